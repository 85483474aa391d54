"""The parts of a conformance file. schema/conformance.schema.json is made from these, comments and all."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from railwright.play.protocol.methods import ListedMove
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Move
from railwright_runtime.contract.rules import Tree
from railwright_runtime.contract.types import InJson
from railwright_runtime.contract.views import View


class Opening(TypedDict):
    """A game before its first move."""

    events: list[Event]
    state: View


class RecordedMove(TypedDict):
    """One move, with what was legal before it and what followed."""

    legal: NotRequired[list[ListedMove]]  # of whoever must decide; left out for a draw, whose options are pending
    out_of_turn: NotRequired[list[ListedMove]]  # the legal moves of the other players, if any
    move: Move
    events: list[Event]
    state: Annotated[dict[str, Any], InJson("StateChanges")]


class RecordedGame(TypedDict):
    """A game between bots. Its draws are among its moves."""

    players: list[str]
    seed: int  # gives those draws
    opening: Opening
    moves: list[RecordedMove]


class Moment(TypedDict):
    """A state of one of the file's games."""

    game: int  # counting from 0
    moves: int  # how many have been made


class Case(TypedDict):
    """An expression with its value."""

    tree: Annotated[Tree, InJson("bundle-rules.schema.json#/$defs/tree")]
    state: Moment | None  # None if it needs no game
    value: NotRequired[Annotated[Any, InJson("ExactValue")]]
    fails: NotRequired[Literal[True]]  # in place of a value, if it is an error of the rules
    unordered: NotRequired[Literal[True]]  # the list may be in any order


class Conformance(TypedDict):
    """Games and expressions that another runtime must reproduce."""

    format: Literal[1]
    bundle: Annotated[Bundle, InJson("bundle.schema.json")]
    games: list[RecordedGame]
    expressions: list[Case]
