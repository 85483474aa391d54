"""One thing that a sheet says about the rules."""

from collections.abc import Iterable
from typing import NamedTuple

from .translation import capitalized


class Statement(NamedTuple):
    text: str  # one or more whole sentences
    key: str = ""  # what it is about, so that a question can find its answer
    on_aid: bool = True  # whether the one-page aid has it too
    usual: bool = False  # whether the standard rules say the same
    assumed: tuple[str, ...] = ()  # the reasons for all that is assumed in it
    heading: str = ""  # of a paragraph of the aid

    def assuming(self, *reasons: str | None) -> "Statement":
        return self._replace(assumed=tuple(dict.fromkeys([*self.assumed, *filter(None, reasons)])))


def sentence(clause: str) -> str:
    """A clause with its capital and its period."""
    if not clause:
        return ""
    return capitalized(clause) if clause.endswith((".", "!", "?")) else f"{capitalized(clause)}."


def merged(statements: Iterable[Statement]) -> Statement:
    """Several statements as one paragraph."""
    parts = distinct(statements)
    return Statement(
        " ".join(part.text for part in parts),
        parts[0].key if parts else "",
        any(part.on_aid for part in parts),
        all(part.usual for part in parts),
    ).assuming(*(reason for part in parts for reason in part.assumed))


def distinct(statements: Iterable[Statement]) -> list[Statement]:
    """Without empty and repeated ones. A template's text, for one, speaks for several rules."""
    found: dict[str, Statement] = {}
    for statement in statements:
        if statement.text:
            found[statement.text] = found.get(statement.text, statement).assuming(*statement.assumed)
    return list(found.values())
