"""Steps: the items of a flow that wait for a decision. To add a kind, subclass `Step` and list it here."""

from railwright_runtime.steps.auctions import SealedAuction, WaterfallAuction
from railwright_runtime.steps.base import Step, Window
from railwright_runtime.steps.choices import Choose, Draw
from railwright_runtime.steps.running import Dividend, Run
from railwright_runtime.steps.shares import BuyShare, Issue, Par, SellShares
from railwright_runtime.steps.stations import HomeToken, PlaceToken
from railwright_runtime.steps.track import LayTile
from railwright_runtime.steps.trading import Trading
from railwright_runtime.steps.trains import BuyTrain, DiscardTrain

_KINDS: list[type[Step]] = [
    Trading,
    Par,
    BuyShare,
    SellShares,
    Issue,
    HomeToken,
    LayTile,
    PlaceToken,
    Run,
    Dividend,
    BuyTrain,
    DiscardTrain,
    SealedAuction,
    WaterfallAuction,
    Window,
    Choose,
    Draw,
]

STEPS = {step.kind: step for step in _KINDS}
