"""The items of a flow that wait for a decision."""

from railwright_runtime.steps.auctions import SealedAuction, WaterfallAuction
from railwright_runtime.steps.base import Step
from railwright_runtime.steps.building import HomeToken, LayTile, PlaceToken
from railwright_runtime.steps.choices import Choose, Draw
from railwright_runtime.steps.depot import BuyTrain, DiscardTrain
from railwright_runtime.steps.running import Dividend, Run
from railwright_runtime.steps.stock import BuyShare, Issue, Par, SellShares, Trading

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
