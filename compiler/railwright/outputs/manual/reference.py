"""The text of docs/reference.md."""

from railwright.outputs.manual import names, standard
from railwright.outputs.manual.fields import field_tables
from railwright.outputs.manual.markdown import link

_OPENING = """\
# Reference

Every name that a title, a variant or a scenario can use. [titles.md](titles.md), [board.md](board.md) and
[rules.md](rules.md) explain how they fit together. In a heading, `ID` stands for an id of your own and `ITEM` for an
item of a list. A required field may come from the base: a variant gives only what it changes. A name that
[came after format 1](rules.md#names-that-came-later) is marked with the primitive that it needs.

This page is generated. To bring it up to date, run `python -m railwright.outputs.manual`."""


def reference() -> str:
    sections = {
        "Fields of a title": field_tables("title", "The top level of a title"),
        "Fields of a scenario": field_tables("scenario", "The top level of a scenario"),
        "Fields of a translation": field_tables("text", "The top level of a translation"),
        "Values": standard.values(),
        "Templates": standard.templates(),
        "Standard flows and rules": standard.rules(),
        "Types": names.types(),
        "Functions": names.functions(),
        "Events": names.events(),
        "Verbs": names.verbs(),
        "Effects": names.effects(),
        "Steps": names.steps(),
        "Sources of money": names.funding(),
        "Error codes": names.codes(),
    }
    contents = "\n".join(f"- {link(heading)}" for heading in sections)
    blocks = [_OPENING, contents]
    for heading, paragraphs in sections.items():
        blocks += [f"## {heading}", *paragraphs]
    return "\n\n".join(blocks) + "\n"
