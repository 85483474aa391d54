"""The types of the rule language, as Python annotations.

A function, an effect, an event or a move is declared by annotating it with these. mypy then checks the code, and the
compiler reads the same annotations to check a title's rules.
"""

from collections.abc import Sequence
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, Union, get_args, get_origin

Number = int | Fraction  # exact, so that every machine gets the same result

PlayerName = Annotated[str, "Player"]
CompanyId = Annotated[str, "Company"]
HolderId = Annotated[str, "Holder"]  # a player, a company or a place such as the bank
CardId = Annotated[str, "Card"]
ShareId = Annotated[str, "Share"]  # the company and the certificate's number, joined by an underscore
TrainId = Annotated[str, "Train"]
PhaseId = Annotated[str, "Phase"]
HexId = Annotated[str, "Hex"]
BorderId = Annotated[str, "Border"]
StopId = Annotated[str, "Stop"]  # the hex and the stop's number there, joined by a hyphen
TileId = Annotated[str, "Tile"]
DeckId = Annotated[str, "Deck"]
StepName = Annotated[str, "Step"]
EndingId = Annotated[str, "Ending"]
Color = Annotated[str, "Color"]
Tag = Annotated[str, "Tag"]
Terrain = Annotated[str, "Terrain"]
Zone = Annotated[str, "Zone"]
RoundKind = Annotated[str, "Round"]
StopKind = Annotated[str, "StopKind"]


class Needs(NamedTuple):
    """Marks a field that came after format 1, as in `Annotated[int, Needs("debts")]`."""

    primitive: str


class InJson(NamedTuple):
    """Marks a field whose form in JSON is narrower than mypy can follow, such as a list that is always a pair."""

    type: Any  # an annotation, or the name of a schema


class Ranged:
    """Marks a field of a move for which an offer may hold a range of amounts."""


class Field(NamedTuple):
    """What an annotation says about one argument, fact or field."""

    type: str  # as the rule language writes it, such as `list[Hex]`
    optional: bool = False  # it may be left out
    nullable: bool = False  # it may be None
    needs: str | None = None  # the primitive that it belongs to, if format 1 lacked it


PLAIN_TYPES = ("number", "bool", "text")  # Their values are never None.

_TYPE_NAMES: dict[object, str] = {bool: "bool", int: "number", Fraction: "number", str: "text", Any: "any"}


def field_of(annotation: Any) -> Field:
    origin = get_origin(annotation)
    parts = get_args(annotation)
    if origin is NotRequired:
        return field_of(parts[0])._replace(optional=True)
    if origin is Annotated:
        return _marked(field_of(parts[0]), parts[1:])
    if origin in (Union, UnionType):
        return field_of(parts[0])._replace(nullable=NoneType in parts)
    if origin is Literal:
        return Field("text")
    if origin in (Sequence, list, tuple):
        return Field(f"list[{field_of(parts[0]).type}]")
    return Field(_TYPE_NAMES.get(annotation) or annotation.__name__)


def _marked(field: Field, marks: Sequence[object]) -> Field:
    for mark in marks:
        if isinstance(mark, Needs):
            field = field._replace(needs=mark.primitive)
        elif isinstance(mark, str):
            field = field._replace(type=mark)
    return field


def tag_of(annotation: Any) -> str:
    """The word in an annotation such as `Literal["paid"]`, by which a move or an event says what it is."""
    while not isinstance(annotation, str):
        annotation = get_args(annotation)[0]
    return annotation
