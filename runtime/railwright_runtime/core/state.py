"""Everything that changes in a game.

The state is a set of flat columns. A move is made on a copy, so a refused move leaves no trace, and undo is going back
to the earlier copy. Only the cash and the stack change in place. Copies share the other columns, which are replaced.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from railwright_runtime.core.board import Board
from railwright_runtime.core.market import Cell
from railwright_runtime.core.rulings import ALL_RULINGS, Ruling
from railwright_runtime.core.stock import Stock

if TYPE_CHECKING:
    from railwright_runtime.core.blocks import Block
    from railwright_runtime.core.moves import Decision
    from railwright_runtime.routes import Route

Env = dict[str, Any]  # the local names that an expression can read, with their values
Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Turn:
    """What has been done in the current turn, a player's or a company's.

    A purchase, tile or station that a rule grants as `extra` is not counted here.
    """

    holder: str | None = None  # whose turn it is, in a stock round or under `turns`
    is_stock_turn: bool = False
    trader: str | None = None  # whose purchases and sales are counted below
    holders_trades: "Turn | None" = None  # the holder's own, while another player is the trader
    acted: bool = False
    purchases: int = 0
    bought: tuple[str, ...] = ()  # the company of each ordinary share bought
    sources: tuple[str, ...] = ()  # where each of those came from
    sold: tuple[str, ...] = ()  # the company of each sale
    sold_first: bool = False  # a sale came before any purchase
    last_sale_price: int = 0
    sold_in_emergency: bool = False
    seller_presided: bool = False  # just before the last sale
    tiles: tuple[str, ...] = ()
    hexes: tuple[str, ...] = ()  # where each of them was laid
    upgrades: int = 0  # how many of them covered a tile or a colored hex
    tokens_placed: int = 0
    bank_trains: tuple[str, ...] = ()  # bought from the depot or the pool
    has_run: bool = False
    has_paid: bool = False
    routes: tuple["Route", ...] = ()
    revenue: int = 0

    def changed(self, facts: dict[str, Any]) -> "Turn":
        """Like `dataclasses.replace`, which takes many times as long."""
        merged = self.__dict__ | facts
        assert len(merged) == len(self.__dict__), "each fact is a field"
        turn = object.__new__(Turn)
        object.__setattr__(turn, "__dict__", merged)
        return turn


NEW_TURN = Turn()


class Frame(NamedTuple):
    """A list of items that has been started and not finished."""

    block: "Block"
    position: int  # of the item to run next, or of the step that is waiting
    env: Env  # states share it, so it is replaced and never changed
    progress: object = None  # how far the step at this position has got; each kind of step has its own record


@dataclass(eq=False, slots=True)
class State:
    players: tuple[str, ...]
    priority: str
    phase: str
    board: Board
    cash: dict[str, int]  # of the bank, each player and each company
    cards: Mapping[str, str]  # the holder of each card
    stocks: Mapping[str, Stock]  # by company
    trains: Mapping[str, tuple[str, ...]]  # of each company and the pool
    trains_sold: Mapping[str, int]  # how many of each type have left the depot
    tokens: Mapping[str, tuple[int, ...]]  # the price of each token on a company's charter, those placed first
    train_supply: Mapping[str, int | None]  # by type; it is fixed as the game starts
    stack: list[Frame] = field(default_factory=list)
    pars: Mapping[str, int] = field(default_factory=dict)
    cells: Mapping[str, Cell] = field(default_factory=dict)  # each company's marker, in order of arrival
    vars: Mapping[tuple[str, str], Any] = field(default_factory=dict)  # by variable and owner, those that have been set
    rounds: Mapping[str, int] = field(default_factory=dict)  # how many of each kind have begun
    floated: frozenset[str] = frozenset()
    operated: frozenset[str] = frozenset()
    routed: frozenset[str] = frozenset()  # the companies that have had a route
    closed: frozenset[str] = frozenset()  # companies
    introduced: frozenset[str] = frozenset()  # the types of train of which one has left the depot
    rusted: frozenset[str] = frozenset()  # types of train
    bankrupt: frozenset[str] = frozenset()
    sales: frozenset[tuple[str, str]] = frozenset()  # the player and company of each sale in this round
    round: str | None = None  # its kind
    operator: str | None = None  # the company on turn
    queue: tuple[str, ...] = ()  # those yet to take their turn
    queue_order: str | None = None  # the value by which they are sorted again when a price moves
    turn: Turn = NEW_TURN
    actions_under_way: tuple[str, ...] = ()  # each interrupted by the next
    draws: int = 0  # how many have been made
    trust_revenue: bool = False  # a run may state its revenue in place of its routes
    on_site: bool = False  # It replays a record, so the habits in the title's `site` data apply.
    rulings: frozenset[Ruling] = ALL_RULINGS
    bank_broken: bool = False
    endings: tuple[str, ...] = ()  # set off, and waiting for their flow to finish
    ended: str | None = None  # the ending, once the game is over
    decision: "Decision | None" = None

    def copy(self) -> "State":
        copied = State(*_columns_of(self))
        copied.cash = self.cash.copy()
        copied.stack = self.stack.copy()
        return copied

    def with_par(self, company: str, price: int, cell: Cell) -> "State":
        """The state as it would be with this par set."""
        parred = self.copy()
        parred.pars = {**self.pars, company: price}
        parred.cells = {**self.cells, company: cell}
        return parred

    @property
    def on_turn(self) -> str | None:
        """The company or player whose turn it is."""
        return self.operator or self.turn.holder

    def follows(self, ruling: Ruling) -> bool:
        """Whether this game is played under a corrected ruling. One that was saved before the correction is not."""
        return ruling in self.rulings

    def is_turn_of(self, holder: str) -> bool:
        """Whether any move by this holder counts as acting. In a stock round only purchases and sales do."""
        if self.turn.holder is None or self.turn.is_stock_turn:
            return holder == self.operator
        return holder == self.turn.holder

    def reset_variables_of(self, kind: str, owners: Container[str]) -> None:
        """Unsets the variables of these cards, companies or players."""
        self.vars = {
            (variable, owner): value
            for (variable, owner), value in self.vars.items()
            if not (variable.startswith(f"{kind}.") and owner in owners)
        }

    def seated_from(self, player: str) -> tuple[str, ...]:
        """All players in seat order, starting with this one."""
        seat = self.players.index(player)
        return self.players[seat:] + self.players[:seat]

    def player_after(self, player: str) -> str:
        seat = self.players.index(player)
        return self.players[(seat + 1) % len(self.players)]

    def cards_of(self, holder: str) -> tuple[str, ...]:
        return tuple([card for card, owner in self.cards.items() if owner == holder])


_columns_of = attrgetter(*(column.name for column in fields(State)))


def without(column: Mapping[str, Entry], key: str) -> dict[str, Entry]:
    return {other: entry for other, entry in column.items() if other != key}
