"""Moves: what a player, a company or chance may do. A move is checked against the fields declared here.

A caller may leave out `by`, and any field that is marked as not required. The log holds the move in its full form.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from railwright_runtime.contract.types import CardId, CompanyId, HexId, HolderId, Ranged, StopId, TileId, TrainId

# A move as it is listed. It has the fields of a move, but its last one may hold a `range` of amounts to pick from.
Offer = dict[str, Any]


class _Made(TypedDict):
    by: HolderId  # the player or company that makes it, or `chance`


class Pass(_Made):
    """Declines the rest of a step, or ends a stock turn."""

    do: Literal["pass"]


class Par(_Made):
    """Founds a company by buying its president's certificate."""

    do: Literal["par"]
    company: CompanyId
    price: int


class BuyShare(_Made):
    """Buys one certificate. By default it is the first in the initial offering, or else in the pool."""

    do: Literal["buy_share"]
    company: CompanyId
    source: NotRequired[HolderId]
    certificate: NotRequired[int]


class SellShares(_Made):
    """Sells shares of one company to the pool. The `certificates` with these numbers go before any others."""

    do: Literal["sell_shares"]
    company: CompanyId
    shares: int
    certificates: NotRequired[Sequence[int]]


class Issue(_Made):
    """Sells a company's own shares to the pool."""

    do: Literal["issue"]
    shares: int


class LayTile(_Made):
    """Lays or upgrades a tile."""

    do: Literal["lay_tile"]
    hex: HexId
    tile: TileId
    rotation: int


class PlaceToken(_Made):
    """Places a station. A hex with one city may stand for that city."""

    do: Literal["place_token"]
    city: StopId


class NamedRoute(TypedDict):
    """A route as a player names it. The hexes are needed only where the stops leave a choice of track."""

    train: TrainId
    stops: list[StopId]
    hexes: NotRequired[list[HexId]]


class Run(_Made):
    """Runs the trains. Without `routes` they take the best ones."""

    do: Literal["run"]
    routes: NotRequired[Sequence[NamedRoute]]
    revenue: NotRequired[int]


class Payout(_Made):
    """Pays a dividend: by default the largest that the rules allow."""

    do: Literal["payout"]
    amount: NotRequired[int]


class Withhold(_Made):
    """Keeps the revenue in the company."""

    do: Literal["withhold"]


class BuyTrain(_Made):
    """Buys a train: by default from the depot, or else from the pool. Only another company's train needs a price."""

    do: Literal["buy_train"]
    train: TrainId
    source: NotRequired[HolderId]
    trade_in: NotRequired[TrainId]
    price: NotRequired[Annotated[int, Ranged]]


class DiscardTrain(_Made):
    """Gives up a train of a company that is over its limit."""

    do: Literal["discard_train"]
    train: TrainId


class Bankrupt(_Made):
    """Declares that the president cannot pay for a train that the company must have."""

    do: Literal["bankrupt"]


class Bid(_Made):
    """Bids for a card. Where only one card is on sale, it need not be named."""

    do: Literal["bid"]
    card: NotRequired[CardId]
    price: Annotated[int, Ranged]


class Use(_Made):
    """Starts one of the title's actions. The move has one more field for each of the action's arguments."""

    do: Literal["use"]
    action: str


class Choose(_Made):
    """Picks one of the options that a rule offers."""

    do: Literal["choose"]
    choice: Annotated[Any, Ranged]


class Draw(_Made):
    """Says how a random draw came out."""

    do: Literal["draw"]
    outcome: Sequence[Any]


class EndGame(_Made):
    """Ends the game by agreement. Any player may make it at any time."""

    do: Literal["end_game"]


Move = (
    Pass
    | Par
    | BuyShare
    | SellShares
    | Issue
    | LayTile
    | PlaceToken
    | Run
    | Payout
    | Withhold
    | BuyTrain
    | DiscardTrain
    | Bankrupt
    | Bid
    | Use
    | Choose
    | Draw
    | EndGame
)
