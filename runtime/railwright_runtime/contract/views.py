"""What a game shows of itself, as JSON: the pending decision, the table, the result and the working of its sums."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Move
from railwright_runtime.contract.rules import Stage
from railwright_runtime.contract.types import InJson

_Verb = Annotated[str, InJson("Verb")]
_Reservation = Annotated[list[str], InJson(tuple[str, str])]


class Lot(TypedDict):
    """A card in an open auction."""

    price: int
    bids: dict[str, int]


class Amounts(TypedDict):
    """The whole numbers from `min` to `max`, both included, in steps of `step`."""

    min: int
    max: int
    step: int


class Facts(TypedDict, total=False):
    """What everybody may know about a decision. Each kind of step gives only some of these."""

    card: str  # on sale by sealed bids
    lots: dict[str, Lot]  # on sale in an open auction, cheapest first
    name: str  # what the rules call the result of a choice or a draw
    options: Sequence[Any]  # of a choice or a draw
    amounts: Amounts  # in place of the options, where a number is chosen
    count: int  # how many are drawn
    cheapest: int  # the price of the cheapest train, while the president may help to buy one
    revenue: int  # to pay out or withhold


class Pending(Facts):
    """Who must decide what."""

    by: str  # a player, a company or `chance`
    player: str | None  # who decides for it
    company: str | None  # whose step it is
    step: str
    rule: str  # the flow, trigger or action that the step is part of
    verbs: list[_Verb]
    action: str | None  # the action under way
    secret: bool


class Result(TypedDict):
    """How a game ended."""

    reason: str  # one of the title's endings, `agreed` or `finished`
    scores: dict[str, float]
    winners: list[str]


class RoundView(TypedDict):
    kind: str
    number: int


class BankView(TypedDict):
    cash: int
    broken: bool


class PlayerView(TypedDict):
    cash: int
    shares: dict[str, int]  # the percentage of each company
    cards: list[str]
    certificates: int  # how many count toward the limit
    bankrupt: bool


class CompanyView(TypedDict):
    cash: int
    president: str | None
    par: int | None
    price: int | None
    cell: Annotated[list[int], InJson(tuple[int, int])] | None  # row and column
    floated: bool
    operated: bool
    ipo: int
    pool: int
    removed: int
    certificates: list[Annotated[list[Any], InJson(tuple[int, int, str])]]  # each one's number, percentage, holder
    trains: list[str]
    stations: list[str]
    tokens_left: int
    cards: list[str]
    closed: NotRequired[Literal[True]]  # only once it has closed for good
    share_percent: NotRequired[int]  # the size of one share, only where it is less than the smallest certificate


class DepotView(TypedDict):
    next: str | None
    left: dict[str, int | None]  # None where there is no limit
    pool: list[str]


class SecretMove(TypedDict):
    """Another player's move in a secret step."""

    by: str
    do: _Verb
    secret: Literal[True]


class LogEntry(TypedDict):
    move: Move | SecretMove | None  # None for what happened before the first move
    events: list[Event]


class View(TypedDict):
    """The table as one player, or an onlooker, sees it."""

    round: RoundView | None
    phase: str
    priority: str
    operator: str | None
    yet_to_operate: list[str]
    bank: BankView
    players: dict[str, PlayerView]
    companies: dict[str, CompanyView]
    market_order: list[str]
    cards: dict[str, str]  # the holder of each
    depot: DepotView
    tiles: dict[str, Annotated[list[Any], InJson(tuple[str, int])]]  # the tile and its rotation, by hex
    tokens: dict[str, list[str]]  # the companies, by stop
    reserved: dict[str, str]  # the stop or hex still kept for each company's home
    reservations: NotRequired[list[_Reservation]]  # the company and the city of each other slot that is kept, if any
    slotless: NotRequired[dict[str, list[str]]]  # those of the `tokens` that take no slot, if any
    opened: list[str]
    vars: dict[str, Any]
    endings: list[str]
    pending: Pending | None
    result: Result | None
    log: NotRequired[list[LogEntry]]


class ValueTerm(TypedDict):
    """One line in the working of a value."""

    rule: str
    text: str
    stage: Annotated[str, InJson(Literal["base", Stage])]
    amount: Any
    total: Any


class Explanation(TypedDict):
    """A value, with each rule that went into it."""

    value: Any
    terms: list[ValueTerm]


class RevenueTerm(TypedDict):
    """What one rule adds to a stop, a route or a run."""

    value: str
    rule: str
    text: str
    amount: int


class Visit(TypedDict):
    stop: str
    name: str
    revenue: int
    terms: list[RevenueTerm]


class RouteAccount(TypedDict):
    train: str
    revenue: int
    stops: list[str]
    hexes: list[str]
    paid: list[str]  # those of the stops that earn
    visits: list[Visit]
    bonuses: list[RevenueTerm]


class RunAccount(TypedDict):
    """A run, stop by stop."""

    revenue: int
    proven: bool  # a search has shown that no run earns more
    routes: list[RouteAccount]
    bonuses: list[RevenueTerm]
