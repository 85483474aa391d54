"""The default bot's move in each kind of step, leaving powers aside."""

from collections.abc import Callable

from railwright_runtime.contract.moves import Offer

from . import auctions, stock, track, treasury
from .situation import Situation

# In a step that is not named here, or where its function gives None, the bot passes if it may, or moves at random.
_BY_STEP: dict[str, Callable[[Situation], Offer | None]] = {
    "trading": stock.trade,
    "par": stock.granted_par,
    "buy_share": stock.granted_purchase,
    "sealed_auction": auctions.sealed_bid,
    "waterfall_auction": auctions.open_bid,
    "issue": treasury.issue,
    "buy_train": treasury.buy_train,
    "discard_train": treasury.discard_train,
    "dividend": treasury.dividend,
    "lay_tile": track.lay_tile,
    "place_token": track.place_token,
    "run": lambda situation: {"do": "run"},  # the runtime finds the best routes
    "choose": Situation.random_move,
}


def usual_move(situation: Situation) -> Offer:
    pending = situation.pending
    move = None
    # A window takes no verb but pass, even if it has the name of a step.
    if pending["step"] in _BY_STEP and pending["verbs"] != ["pass"]:
        move = _BY_STEP[pending["step"]](situation)
    if move is None and situation.may_pass:
        move = {"do": "pass"}
    # Inside an action, even a pass may be refused.
    if move is None or (pending["action"] and situation.is_refused(move)):
        return situation.random_move()
    return move
