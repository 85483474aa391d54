"""Everything that changes in a game, as flat columns of immutable values."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.core.board import Board
from railwright_runtime.mechanisms.market import Cell
from railwright_runtime.routes import Route

if TYPE_CHECKING:
    from railwright_runtime.core.flow import Block
    from railwright_runtime.core.moves import Decision

Env = dict[str, Any]
Move = dict[str, Any]

BANK, POOL, IPO, DEPOT, DECK, REMOVED, CHANCE = "bank", "pool", "ipo", "depot", "deck", "removed", "chance"
PLACES = dict.fromkeys((BANK, POOL, IPO, DEPOT, DECK, REMOVED))  # a set that keeps its order


class Certificate(NamedTuple):
    number: int  # 0 is the president's
    percent: int
    holder: str


class Stock:
    """One company's certificates, longest held first."""

    __slots__ = ("certificates", "count", "held", "president", "presidents", "unit")

    def __init__(self, certificates: Iterable[Certificate]) -> None:
        self.certificates = tuple(certificates)
        self.held: dict[str, int] = {}
        self.count: dict[str, int] = {}
        for _, percent, holder in self.certificates:
            self.held[holder] = self.held.get(holder, 0) + percent
            self.count[holder] = self.count.get(holder, 0) + 1
        self.presidents, self.unit = min(self.certificates), min(each.percent for each in self.certificates)
        self.president = None if self.presidents.holder in PLACES else self.presidents.holder

    @classmethod
    def unsold(cls, percents: Iterable[int]) -> "Stock":
        return cls(Certificate(number, percent, IPO) for number, percent in enumerate(percents))

    def ordinary(self, holder: str) -> list[Certificate]:
        return [each for each in self.certificates if each.holder == holder and each.number]

    def moved(self, certificates: list[Certificate], holder: str) -> "Stock":
        staying = [each for each in self.certificates if each not in certificates]
        return Stock(staying + [Certificate(each.number, each.percent, holder) for each in certificates])


class Turn(NamedTuple):
    """What has been done in the current turn, a player's or a company's."""

    acted: bool = False
    purchases: int = 0
    bought: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    sold: tuple[str, ...] = ()
    sold_first: bool = False
    last_sale_price: int = 0
    tiles: tuple[str, ...] = ()  # extra ones aside
    tokens_placed: int = 0
    bank_trains: tuple[str, ...] = ()
    has_run: bool = False
    has_paid: bool = False
    routes: tuple[Route, ...] = ()
    revenue: int = 0


class Frame(NamedTuple):
    """A suspended flow."""

    block: "Block"
    position: int
    env: Env  # shared between states, so replaced and never changed
    memo: Any = None  # how far the step at this position has got


@dataclass(eq=False)
class State:
    players: tuple[str, ...]
    priority: str
    phase: str
    board: Board
    cash: dict[str, int]
    cards: dict[str, str]  # card to holder
    stocks: dict[str, Stock]
    trains: dict[str, tuple[str, ...]]  # of each company and the pool
    trains_sold: dict[str, int]  # how many of each type have left the depot
    stack: list[Frame] = field(default_factory=list)
    pars: dict[str, int] = field(default_factory=dict)
    cells: dict[str, Cell] = field(default_factory=dict)  # in order of arrival
    vars: dict[tuple[str, str], Any] = field(default_factory=dict)
    rounds: dict[str, int] = field(default_factory=dict)  # how many of each kind have begun
    floated: frozenset[str] = frozenset()
    operated: frozenset[str] = frozenset()
    routed: frozenset[str] = frozenset()
    bankrupt: frozenset[str] = frozenset()
    sales: frozenset[tuple[str, str]] = frozenset()  # player and company, in this round
    round: str | None = None
    operator: str | None = None
    queue: tuple[str, ...] = ()  # companies yet to operate in this round
    turn: Turn = field(default_factory=Turn)
    using: tuple[str, ...] = ()  # the actions under way, each interrupted by the next
    draws: int = 0
    trusting: bool = False  # a run may state its revenue in place of its routes
    bank_broken: bool = False
    endings: tuple[str, ...] = ()  # set off, and waiting for their flow to finish
    ended: str | None = None
    decision: "Decision | None" = None

    def copy(self) -> "State":
        twin = object.__new__(State)
        columns = twin.__dict__ = self.__dict__.copy()
        for name in _CHANGED_IN_PLACE:
            columns[name] = columns[name].copy()
        return twin

    def seated_from(self, player: str) -> tuple[str, ...]:
        seat = self.players.index(player)
        return self.players[seat:] + self.players[:seat]

    def after(self, player: str) -> str:
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def cards_of(self, holder: str) -> tuple[str, ...]:
        return tuple([card for card, owner in self.cards.items() if owner == holder])

    def controller(self, holder: str) -> str | None:
        """The player who decides for a holder."""
        if holder in self.stocks:
            return self.stocks[holder].president
        return None if holder in PLACES else holder


_CHANGED_IN_PLACE = ("cash", "cards", "stocks", "trains", "trains_sold", "stack", "pars", "cells", "vars", "rounds")
