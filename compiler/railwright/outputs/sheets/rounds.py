"""The rounds as they are shown: their colors, the round track, and a company's turn."""

from typing import NamedTuple

from railwright.words import Statement, merged
from railwright.words.course import Round
from railwright_runtime.contract.rules import Flow

from .rulebook import Rulebook

_COLORS = {"stock": "#2c6e49", "operating": "#a8481f"}
_OTHER_COLOR = "#6b4a8f"


class Space(NamedTuple):
    label: str
    name: str  # where there is room for more than the label
    color: str


def round_color(kind: str) -> str:
    return _COLORS.get(kind, _OTHER_COLOR)


def space_of(book: Rulebook, flow: Flow) -> Space:
    kind, label, name = book.wording.course.space(flow)
    return Space(label, name, round_color(kind))


def track(book: Rulebook) -> list[Space]:
    """Each round of the game, or of one lap where it repeats. Sets are shown at their longest."""
    spaces = book.wording.course.track()
    return [Space(label, label if kind in _COLORS else name, round_color(kind)) for kind, label, name in spaces]


def track_key(book: Rulebook) -> str:
    """What the track's less usual labels stand for."""
    names = {space.label.rstrip("0123456789"): space.name for space in track(book) if space.name != space.label}
    return " · ".join(f"{label}: {name}" for label, name in names.items())


def turn_steps(played: Round) -> list[Statement]:
    """A paragraph for each step of a company's turn, as the aid has them."""
    steps = ([each for each in entry.brief() if each.key != "emergency"] for entry in played.turn)
    return [merged(paragraphs)._replace(heading=paragraphs[0].heading) for paragraphs in steps if paragraphs]


def emergency_money(played: Round) -> list[Statement]:
    """This is too long to stand in its step."""
    return [each for entry in played.turn for each in entry.brief() if each.key == "emergency"]


def company_turn(book: Rulebook) -> list[str]:
    """For a charter, which has room for only the first statement of each step."""
    played = next((each for each in book.wording.rounds if each.turn), None)
    firsts = ([each.text for each in entry.statements if each.on_aid][:1] for entry in (played.turn if played else ()))
    return [text for first in firsts for text in first]
