"""The items of a flow that wait for a decision."""

from .auctions import SealedAuction, WaterfallAuction
from .base import Step
from .building import HomeToken, LayTile, PlaceToken
from .choices import Choose, Draw
from .depot import BuyTrain, DiscardTrain
from .running import Dividend, Run
from .stock import BuyShare, Issue, Par, SellShares, Trading

STEPS: dict[str, type[Step]] = {
    "trading": Trading,
    "par": Par,
    "buy_share": BuyShare,
    "sell_shares": SellShares,
    "issue": Issue,
    "home_token": HomeToken,
    "lay_tile": LayTile,
    "place_token": PlaceToken,
    "run": Run,
    "dividend": Dividend,
    "buy_train": BuyTrain,
    "discard_train": DiscardTrain,
    "sealed_auction": SealedAuction,
    "waterfall_auction": WaterfallAuction,
    "window": Step,
    "choose": Choose,
    "draw": Draw,
}
