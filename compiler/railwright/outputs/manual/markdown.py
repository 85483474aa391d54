"""The little Markdown that the reference needs."""

import re
from collections.abc import Iterable, Mapping, Sequence


def code(*words: object) -> str:
    return ", ".join(f"`{word}`" for word in words)


def marked(text: str, needs: str | None) -> str:
    """A name, with the primitive that it needs if it came after format 1."""
    return f"{text} (needs {needs})" if needs else text


def link(heading: str, label: str = "") -> str:
    anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    return f"[{label or heading}](#{anchor})"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = "|" + "---|" * len(head)
    return "\n".join([_row(head), rule, *map(_row, rows)])


def glossary(heading: str, meanings: Mapping[str, str]) -> str:
    return table((heading, "Meaning"), [(code(name), meaning) for name, meaning in meanings.items()])


def _row(cells: Sequence[str]) -> str:
    escaped = [" ".join(cell.split()).replace("|", "\\|") for cell in cells]
    return f"| {' | '.join(escaped)} |"
