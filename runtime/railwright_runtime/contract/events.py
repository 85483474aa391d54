"""Events: what a move or a flow did. The log shows them, and triggers listen for them.

To add one, declare it here and add it to `Event` at the end. The docstring goes into the reference.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypedDict

from railwright_runtime.contract.types import (
    BorderId,
    CardId,
    CompanyId,
    EndingId,
    HexId,
    HolderId,
    InJson,
    Needs,
    PhaseId,
    PlayerName,
    RoundKind,
    StepName,
    StopId,
    TileId,
    TrainId,
)


class GameStarted(TypedDict):
    """The game is set up, and nothing has been played."""

    event: Literal["game_started"]


class RoundStarted(TypedDict):
    """A round began. `number` counts rounds of its kind."""

    event: Literal["round_started"]
    round: RoundKind
    number: int


class RoundEnded(TypedDict):
    """A round ended."""

    event: Literal["round_ended"]
    round: RoundKind
    number: int


class TurnStarted(TypedDict):
    """A company began its turn."""

    event: Literal["turn_started"]
    company: CompanyId


class TurnEnded(TypedDict):
    """A company ended its turn."""

    event: Literal["turn_ended"]
    company: CompanyId | None


class PhaseStarted(TypedDict):
    """A phase began. A phase that is skipped still starts."""

    event: Literal["phase_started"]
    phase: PhaseId


class Paid(TypedDict):
    """Money changed hands."""

    event: Literal["paid"]
    payer: HolderId
    payee: HolderId
    amount: int
    reason: str


class BankBroke(TypedDict):
    """A limited bank went below nothing for the first time."""

    event: Literal["bank_broke"]


class CardMoved(TypedDict):
    """A card changed hands."""

    event: Literal["card_moved"]
    card: CardId
    source: HolderId
    target: HolderId


class CardClosed(TypedDict):
    """A card left the game."""

    event: Literal["card_closed"]
    card: CardId
    source: HolderId


class AuctionWon(TypedDict):
    """A card was sold at auction."""

    event: Literal["auction_won"]
    card: CardId
    player: PlayerName
    price: int


class BidRevealed(TypedDict):
    """A sealed bid was opened."""

    event: Literal["bid_revealed"]
    card: CardId
    player: PlayerName
    price: int


class AllPassed(TypedDict):
    """Everybody passed in a waterfall auction whose first lot is sold."""

    event: Literal["all_passed"]


class Parred(TypedDict):
    """A company got its first price."""

    event: Literal["parred"]
    company: CompanyId
    price: int


class Floated(TypedDict):
    """A company floated."""

    event: Literal["floated"]
    company: CompanyId


class SharesMoved(TypedDict):
    """Shares changed hands."""

    event: Literal["shares_moved"]
    company: CompanyId
    percent: int
    source: HolderId
    target: HolderId


class SharesSold(TypedDict):
    """A player sold shares."""

    event: Literal["shares_sold"]
    player: PlayerName
    company: CompanyId
    shares: int
    price: int
    emergency: bool


class SharesIssued(TypedDict):
    """A company sold its own shares."""

    event: Literal["shares_issued"]
    company: CompanyId
    shares: int
    price: int
    emergency: bool


class PresidentChanged(TypedDict):
    """A company got a president."""

    event: Literal["president_changed"]
    company: CompanyId
    player: PlayerName | None
    old: PlayerName | None


class PriceMoved(TypedDict):
    """A share price moved."""

    event: Literal["price_moved"]
    company: CompanyId
    old_price: int
    price: int


class TileLaid(TypedDict):
    """A tile was laid. `first_track` says that the hex had no track before."""

    event: Literal["tile_laid"]
    company: CompanyId | None
    hex: HexId
    tile: TileId
    rotation: int
    first_track: bool


class BorderCrossed(TypedDict):
    """Track was joined over a border."""

    event: Literal["border_crossed"]
    company: CompanyId | None
    border: BorderId


class BorderOpened(TypedDict):
    """A dead end was opened."""

    event: Literal["border_opened"]
    border: BorderId


class TokenPlaced(TypedDict):
    """A station was placed."""

    event: Literal["token_placed"]
    company: CompanyId
    city: StopId


class TokenLifted(TypedDict):
    """A station was taken off the map."""

    event: Literal["token_lifted"]
    company: CompanyId
    city: StopId


class RouteRun(TypedDict):
    """One route of a run."""

    train: TrainId
    stops: list[StopId]
    hexes: list[HexId]  # every hex crossed, in order
    revenue: int
    paid: list[StopId]  # those of the stops that earn


class RoutesRun(TypedDict):
    """A company ran its trains."""

    event: Literal["routes_run"]
    company: CompanyId
    routes: Annotated[Sequence[Any], "list[Route]", InJson(list[RouteRun])]
    revenue: int


class DividendPaid(TypedDict):
    """A company paid out or withheld. `paid` is what went to the shares."""

    event: Literal["dividend_paid"]
    company: CompanyId
    revenue: int
    paid: int


class TrainMoved(TypedDict):
    """A train was bought, traded in, discarded or given."""

    event: Literal["train_moved"]
    train: TrainId
    source: HolderId
    target: HolderId


class TrainRusted(TypedDict):
    """A train rusted."""

    event: Literal["train_rusted"]
    train: TrainId
    source: HolderId


class ActionUsed(TypedDict):
    """An action was started."""

    event: Literal["action_used"]
    actor: HolderId
    action: str


class Bankrupt(TypedDict):
    """A president could not pay for a train."""

    event: Literal["bankrupt"]
    player: PlayerName
    company: CompanyId


class EndTriggered(TypedDict):
    """An ending was set off that waits for a round to finish."""

    event: Literal["end_triggered"]
    ending: EndingId


class CompanyClosed(TypedDict):
    """A company closed, for good or to be started again."""

    event: Annotated[Literal["company_closed"], Needs("company_life")]
    company: CompanyId


class TileRemoved(TypedDict):
    """A tile was taken off the map, and its hex is as printed again."""

    event: Annotated[Literal["tile_removed"], Needs("tokens")]
    hex: HexId
    tile: TileId


class TokenRefused(TypedDict):
    """A rule gave a company a station that could not be placed."""

    event: Annotated[Literal["token_refused"], Needs("tokens")]
    company: CompanyId
    city: StopId
    reason: str


class CashShort(TypedDict):
    """A payer needs this `amount` of its `credit`. The triggers run at once, must raise it, and may ask nobody."""

    event: Annotated[Literal["cash_short"], Needs("debts")]
    payer: HolderId
    amount: int
    step: StepName


class Scoring(TypedDict):
    """The game is about to be scored. The triggers run at once, and may ask nobody. Without any, there is no event."""

    event: Annotated[Literal["scoring"], Needs("debts")]
    ending: EndingId


Event = (
    GameStarted
    | RoundStarted
    | RoundEnded
    | TurnStarted
    | TurnEnded
    | PhaseStarted
    | Paid
    | BankBroke
    | CardMoved
    | CardClosed
    | AuctionWon
    | BidRevealed
    | AllPassed
    | Parred
    | Floated
    | SharesMoved
    | SharesSold
    | SharesIssued
    | PresidentChanged
    | PriceMoved
    | TileLaid
    | BorderCrossed
    | BorderOpened
    | TokenPlaced
    | TokenLifted
    | RoutesRun
    | DividendPaid
    | TrainMoved
    | TrainRusted
    | ActionUsed
    | Bankrupt
    | EndTriggered
    | CompanyClosed
    | TileRemoved
    | TokenRefused
    | CashShort
    | Scoring
)
