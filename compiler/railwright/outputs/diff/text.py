"""Changes laid out for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from railwright.diagnostics.render import printable
from railwright.outputs.diff.model import Change

_BRIEF = 40  # two wordings this short go on one line


def _is_brief(change: Change) -> bool:
    short = all(len(words) <= _BRIEF and not words.endswith(".") for words in (change.before, change.after))
    return short and change.kind == "changed" and not change.path.endswith(".do")


def as_lines(changes: Sequence[Change], names: tuple[str, str], width: int) -> Iterator[str]:
    """`names` are what to call the two games."""

    def wrapped(start: str, words: str) -> list[str]:
        indent = " " * min(len(start), width // 3)
        return textwrap.wrap(
            printable(start + words), width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )

    for heading, of_topic in groupby(changes, lambda change: change.heading):
        yield from ("", heading)
        for subject, grouped in groupby(of_topic, lambda change: change.subject):
            group = list(grouped)
            brief = [each for each in group if _is_brief(each)]
            if brief:
                said = (f"{each.field} {each.before} → {each.after}".lstrip() for each in brief)
                yield from wrapped("  ~ ", f"{subject}: {'; '.join(said)}")
            for change in (each for each in group if each not in brief):
                title = f"{subject}, {change.field}" if change.field else subject
                if change.kind == "changed":
                    yield from wrapped("  ~ ", title)
                    for name, words in zip(names, (change.before, change.after), strict=True):
                        yield from wrapped(f"      {name + ':':{max(map(len, names)) + 2}}", words)
                else:
                    yield from wrapped(
                        "  + " if change.kind == "added" else "  - ", f"{title}: {change.after or change.before}"
                    )
