"""A read-only look inside a game and its expressions, for the compiler's own tools. It is not public API."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import CHANCE
from railwright_runtime.contract.rules import Tree
from railwright_runtime.core.engine import Observer
from railwright_runtime.core.errors import RunawayError
from railwright_runtime.core.expressions import Constant, build, build_part
from railwright_runtime.core.own_values import with_later_values
from railwright_runtime.core.plain import plain
from railwright_runtime.core.state import Frame
from railwright_runtime.core.stock import Certificate
from railwright_runtime.game import Game
from railwright_runtime.routes import DEFAULT_BUDGET
from railwright_runtime.rules import Rules
from railwright_runtime.table import Charter, Table, as_known_to

__all__ = [
    "DEFAULT_BUDGET",
    "Certificate",
    "Charter",
    "Folded",
    "Frame",
    "RunawayError",
    "Table",
    "as_known_to",
    "card_holder",
    "certificate",
    "certificates",
    "evaluate",
    "event_names",
    "fold",
    "has_acted",
    "last_events",
    "observed_game",
    "operator",
    "plain",
    "rounds_begun",
    "scenario_names",
    "share_percent",
    "stops_on",
    "under_rules",
    "waiting_step",
    "waits_for_chance",
    "with_later_values",
]


class Folded(NamedTuple):
    value: Any  # exact: a number is an int or a Fraction, and a list is a tuple


def fold(tree: Tree) -> Folded | None:
    """The value of an expression's tree, if it is the same in every game."""
    built = build_part(tree)
    return Folded(built.value) if isinstance(built, Constant) else None


def evaluate(game: Game, tree: Tree, names: Mapping[str, Any] | None = None) -> Any:
    """The exact value of a tree in a game as it stands, with these local names. `plain` turns it into JSON."""
    return build(tree)(game._engine(), dict(names or {}))


def observed_game(rules: Rules, players: list[str], fired: set[str], observer: Observer | None) -> Game:
    """A new game with no seed, whose rules tell an observer what they do."""
    return Game(rules, players, None, fired=fired, _observer=observer)


def under_rules(game: Game, rules: Rules) -> Game:
    """A copy that goes on under other rules. They may differ only in their values, modifiers and vetoes."""
    other = game.copy()
    other.rules = rules
    other._state = game._state.copy()
    other._state.board = game._state.board.changed()  # What a board has cached may depend on the values.
    return other


def last_events(game: Game) -> list[Event]:
    """The events of the last move or of the start, with their exact values, as triggers read them."""
    return game._log.events if game._log else game._opening_events


def event_names(event: Event) -> dict[str, Any]:
    """The local names by which an expression reads one of `last_events`."""
    return {f"e.{name}": fact for name, fact in event.items()}


def has_acted(game: Game) -> bool:
    """Whether the player or company on turn has made a move in this turn."""
    return game._state.turn.acted


def rounds_begun(game: Game) -> Mapping[str, int]:
    """How many rounds of each kind have begun."""
    return dict(game._state.rounds)


def operator(game: Game) -> str | None:
    """The company whose turn it is. This costs much less than a view."""
    return game._state.operator


def scenario_names(game: Game) -> dict[str, str | None]:
    """The step that waits, who must decide in it, and how the game ended. This costs much less than `pending`."""
    decision = game._state.decision
    return {
        "step": decision.step.name if decision else None,
        "deciding": decision.by if decision else None,
        "ending": game._state.ended,
    }


def waiting_step(game: Game) -> str | None:
    decision = game._state.decision
    return decision.step.name if decision else None


def certificate(game: Game, company: str, number: int) -> Certificate | None:
    return game._state.stocks[company].numbered.get(number)


def certificates(game: Game, company: str) -> list[Certificate]:
    """A company's certificates, longest held first."""
    return list(game._state.stocks[company].certificates)


def share_percent(game: Game, company: str) -> int:
    """The size of one share of a company."""
    return game._state.stocks[company].unit


def card_holder(game: Game, card: str) -> str | None:
    """Who has a card, or None if this game is played without it."""
    return game._state.cards.get(card)


def stops_on(game: Game, hex_id: str) -> list[str]:
    """The stops on a hex now. A hex that the map lacks has none."""
    board = game._state.board
    return board.stops_on(hex_id) if hex_id in board.atlas.hexes else []


def waits_for_chance(game: Game) -> bool:
    """Whether the next move is a draw. This costs less than `Game.pending`."""
    decision = game._state.decision
    return decision is not None and decision.by == CHANCE
