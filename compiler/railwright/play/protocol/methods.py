"""The methods. Each one's signature and docstring are its declaration, from which its schemas are made."""

import inspect
from collections.abc import Callable
from enum import Enum
from itertools import islice
from typing import Annotated, Any, TypedDict

from railwright.play.protocol.errors import ErrorCode, ProtocolError
from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Move, NamedRoute, Offer
from railwright_runtime.contract.types import InJson
from railwright_runtime.contract.views import Amounts, Explanation, Pending, Result, RunAccount, View

MOST_OFFERS = 50_000  # A shuffle of twelve cards has 479 million outcomes.

# These have schemas of their own, which Python's types do not spell out.
GivenMove = Annotated[dict[str, Any], InJson("Move")]
ListedMove = Annotated[Offer, InJson("Offer")]
SavedGame = Annotated[dict[str, Any], InJson("saved-game.schema.json")]


class Absent(Enum):
    """The default of a parameter for which null has a meaning of its own."""

    ABSENT = "absent"


class Started(TypedDict):
    """A game is ready."""

    players: list[str]  # in seat order


def offer_as_json(offer: Offer) -> Offer:
    return {key: _amounts(field) if isinstance(field, range) else field for key, field in offer.items()}


def _amounts(amounts: range) -> Amounts:
    return {"min": amounts[0], "max": amounts[-1], "step": amounts.step}


class Session:
    """One game at a time. Each public method is one of the protocol's, and changes nothing if it raises."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._current: Game | None = None

    @property
    def _game(self) -> Game:
        if self._current is None:
            raise ProtocolError(ErrorCode.NO_GAME, "There is no game yet. Call new or load first.")
        return self._current

    def _start(self, game: Game) -> Started:
        self._current = game
        return {"players": list(game.players)}

    def new(self, players: int | list[str], seed: int | None = 0) -> Started:
        """Starts a game, in place of any other. With a null seed, chance waits for `draw` moves."""
        return self._start(Game(self._rules, players, seed))

    def pending(self, player: str | Absent | None = Absent.ABSENT) -> Pending | None:
        """Who must decide what, or null at the end. With `player`, only what that player, or an onlooker, may know."""
        if player is Absent.ABSENT:
            return self._game.pending()
        return self._game.view(player, log=False)["pending"]

    def legal(self, /, **fields: Any) -> list[ListedMove]:
        """The legal moves that have these fields. With `by`, those of that player or company, even out of turn."""
        if "self" in fields:  # Python would take it for the method's own first argument.
            raise ProtocolError(ErrorCode.INVALID_PARAMS, "No move has a field 'self'.")
        offers = list(islice(self._game.legal(**fields), MOST_OFFERS + 1))
        if len(offers) > MOST_OFFERS:
            message = f"There are more than {MOST_OFFERS:,} such moves. Name some of their fields, or read pending."
            raise ProtocolError(ErrorCode.TOO_LARGE, message)
        return [offer_as_json(offer) for offer in offers]

    def check(self, move: GivenMove) -> str | None:
        """Why the move is refused, or null if it is legal."""
        return self._game.check(_an_object("move", move))

    def apply(self, move: GivenMove) -> list[Event]:
        """Makes the move, and gives the events up to the next decision."""
        return self._game.apply(_an_object("move", move))

    def undo(self) -> Move:
        """Takes back the last move, with any seeded draws that it led to, and gives it."""
        try:
            return self._game.undo()
        except GameError as error:
            raise ProtocolError(ErrorCode.REFUSED, str(error)) from None

    def view(self, player: str | None = None, log: bool = True) -> View:
        """The table as this player sees it, or else as an onlooker does."""
        if not isinstance(log, bool):
            raise ProtocolError(ErrorCode.INVALID_PARAMS, "The parameter log is true or false.")
        return self._game.view(player, log=log)

    def run(self, company: str, routes: list[NamedRoute] | None = None) -> RunAccount:
        """What these routes, or else the best ones, would earn the company now."""
        return self._game.run(company, routes)

    def explain(self, value: str, args: dict[str, Any] | None = None) -> Explanation:
        """A named value now, with each rule that went into it."""
        named = {} if args is None else _an_object("args", args)
        return self._game.explain(value, **named)

    def result(self) -> Result | None:
        """The scores, the winners and why the game ended, or null until it has."""
        return self._game.result()

    def save(self) -> SavedGame:
        """The whole game, with its bundle and its secrets."""
        return self._game.save()

    def load(self, saved: SavedGame, at: int | None = None) -> Started:
        """Opens a saved game by its own bundle, in place of any other: all of it, or its first `at` moves."""
        return self._start(Game.load(saved, at))


def _an_object(name: str, given: object) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise ProtocolError(ErrorCode.INVALID_PARAMS, f"The parameter {name} is an object.")
    return given


METHODS: dict[str, Callable[..., Any]] = {name: work for name, work in vars(Session).items() if name[0] != "_"}

# The parameters of each method, without the session.
PARAMETERS = {name: list(inspect.signature(work).parameters.values())[1:] for name, work in METHODS.items()}
