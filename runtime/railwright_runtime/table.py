"""A position as one player may know it, read one fact at a time. This costs much less than a view."""

from collections.abc import Mapping, Sequence
from typing import Any

from railwright_runtime import routes
from railwright_runtime.contract.events import RoutesRun
from railwright_runtime.contract.names import IPO, POOL
from railwright_runtime.core.engine import FUEL, Engine
from railwright_runtime.core.state import State
from railwright_runtime.core.stock import share_id
from railwright_runtime.game import Game
from railwright_runtime.mechanisms import limits, trains
from railwright_runtime.view import may_see


class Charter:
    """One company in one position."""

    __slots__ = ("_engine", "_stock", "cash", "name", "president", "price", "trains")

    def __init__(self, engine: Engine, name: str) -> None:
        state = engine.state
        cell = state.cells.get(name)
        self._engine = engine
        self._stock = state.stocks[name]
        self.name = name
        self.cash = state.cash[name]
        self.president = self._stock.president
        self.price = engine.rules.market.prices[cell] if cell else None
        self.trains = state.trains[name]

    @property
    def par(self) -> int | None:
        return self._engine.state.pars.get(self.name)

    @property
    def cell(self) -> tuple[int, int] | None:
        return self._engine.state.cells.get(self.name)

    @property
    def floated(self) -> bool:
        return self.name in self._engine.state.floated

    @property
    def operated(self) -> bool:
        return self.name in self._engine.state.operated

    @property
    def closed(self) -> bool:
        return self.name in self._engine.state.closed

    @property
    def stations(self) -> list[str]:
        return self._engine.state.board.stations(self.name)

    @property
    def ipo(self) -> int:
        return self._stock.held.get(IPO, 0)

    @property
    def pool(self) -> int:
        return self._stock.held.get(POOL, 0)

    @property
    def share_percent(self) -> int:
        return self._stock.unit

    @property
    def presidents_shares(self) -> int:
        return self._stock.presidents_certificate.percent // self._stock.unit

    def percent(self, holder: str) -> int:
        return self._stock.held.get(holder, 0)

    def unsold_share(self) -> str | None:
        """The last of the certificates in the initial offering."""
        unsold = [each.number for each in self._stock.certificates if each.holder == IPO]
        return share_id(self.name, max(unsold)) if unsold else None


class Table:
    """It stays as it is when the game moves on. Even its values and vetoes read no variable hidden from the player."""

    def __init__(self, game: Game, player: str) -> None:
        state = _without_secrets(game, player)
        self._engine = Engine(game.rules, state)
        self._log = game._log
        self.players = state.players
        self.phase = state.phase
        self.endings = state.endings
        self.is_over = state.ended is not None
        self.cash: Mapping[str, int] = state.cash  # of the bank, each player and each company
        self.cards: Mapping[str, str] = state.cards  # the holder of each
        self.tiles: Mapping[str, tuple[str, int]] = state.board.tiles
        self.tokens: Mapping[str, Sequence[str]] = state.board.tokens
        self.opened = state.board.opened

    @property
    def round(self) -> tuple[str, int] | None:
        """Its kind and its number."""
        state = self._engine.state
        return (state.round, state.rounds.get(state.round, 0)) if state.round else None

    @property
    def depth(self) -> int:
        """How many lists of items are under way. An action is over once this is back to what it was."""
        return len(self._engine.state.stack)

    def is_company(self, name: str) -> bool:
        return name in self._engine.state.stocks

    def company(self, name: str) -> Charter:
        return Charter(self._engine, name)

    def companies(self) -> list[Charter]:
        return [Charter(self._engine, name) for name in self._engine.state.stocks]

    def next_train(self) -> str | None:
        return trains.next_in_depot(self._engine)

    def trains_left(self, train: str) -> int | None:
        return trains.left_in_depot(self._engine, train)

    def bank_trains(self) -> Sequence[tuple[str, str]]:
        """Each type that the bank sells, with the depot or the pool as its source."""
        return trains.bank_offers(self._engine)

    def value(self, name: str, /, **args: Any) -> Any:
        """One of the core values, exactly."""
        self._engine.fuel = FUEL
        return self._engine.value(name, **args)

    def is_vetoed(self, verb: str, /, **facts: Any) -> bool:
        self._engine.fuel = FUEL
        return self._engine.veto(verb, **facts) is not None

    def has_room_for_certificate(self, player: str) -> bool:
        self._engine.fuel = FUEL
        return not limits.over_certificate_limit(self._engine, player, adding=1)

    def best_revenue(self, company: str, budget: int) -> int:
        return routes.best_run(self._engine, company, budget).revenue

    def last_runs(self) -> dict[str, tuple[int, list[str]]]:
        """What each company earned in the latest operating round, and the trains that it ran."""
        runs: dict[str, tuple[int, list[str]]] = {}
        played = self._log
        while played:
            for event in reversed(played.events):
                if event["event"] == "routes_run":
                    runs.setdefault(event["company"], (event["revenue"], _trains_run(event)))
                elif event["event"] == "round_started" and runs:
                    return runs
            played = played.earlier
        return runs

    def has_bound(self, names: frozenset[str]) -> bool:
        """Whether any flow that is under way has one of these local names."""
        return any(not names.isdisjoint(frame.env) for frame in self._engine.state.stack)


def _trains_run(event: RoutesRun) -> list[str]:
    """Inside the runtime, an event holds its routes as they were found, and not as JSON."""
    found: Sequence[Any] = event["routes"]
    return [route.train for route in found]


def as_known_to(game: Game, player: str, seed: int) -> Game:
    """A copy that draws afresh, and keeps nothing in a variable that the player may not see."""
    copied = game.copy(seed=seed)
    copied._state = _without_secrets(copied, player)
    return copied


def _without_secrets(game: Game, player: str) -> State:
    """The state, in which each variable that the player may not see has its first value."""
    state = game._state
    if not game.rules.has_hidden_variables:
        return state
    engine = game._engine()
    known = state.copy()
    known.vars = {key: value for key, value in state.vars.items() if may_see(engine, player, *key)}
    return known
