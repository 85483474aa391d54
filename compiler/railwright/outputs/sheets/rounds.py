"""The rounds as they are shown: their colors, the round track, and a company's turn."""

from typing import NamedTuple

from railwright.words import Statement, merged
from railwright.words.course import Entry, Round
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
    """For a charter, which has room for little more than what each step is."""
    played = next((each for each in book.wording.rounds if each.turn), None)
    steps = (_in_short(entry) for entry in (played.turn if played else ()))
    return [step for step in steps if step]


def _in_short(entry: Entry) -> str:
    """How each of its topics opens, and then what is said of this step alone."""
    topics = [] if entry.worded else [each.statements for each in entry.passages if each.topic != "emergency"]
    openings = [statement for statements in (*topics, entry.lead) for statement in _opening(statements)]
    return merged(openings or _opening(entry.actions)).text


def _opening(statements: list[Statement]) -> list[Statement]:
    """The first statement with its exceptions, without which it would mislead."""
    told = [each for each in statements if each.on_aid]
    return told[:1] + [each for each in told[1:] if each.key and each.key == told[0].key]
