"""The default bot's move in each kind of step, leaving powers aside."""

from collections.abc import Callable

from railwright_runtime.contract.moves import Offer

from . import auctions, dividends, stock, track, treasury
from .situation import Situation


def _quick_choice(situation: Situation) -> Offer | None:
    """A real choice is weighed in `choices`. This one stands in for it within a trial."""
    return None if situation.may_pass and not situation.pending["action"] else situation.random_move()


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
    "dividend": dividends.dividend,
    "lay_tile": track.lay_tile,
    "place_token": track.place_token,
    "run": lambda situation: {"do": "run"},  # the runtime finds the best routes
    "choose": _quick_choice,
}


def _considered_move(situation: Situation) -> Offer | None:
    """A step may also take the moves of other kinds of step. Its own come first."""
    pending = situation.pending
    also = situation.title.also_taken.get((pending["rule"], pending["step"]), [])
    for step in (pending["step"], *also):
        move = _BY_STEP[step](situation) if step in _BY_STEP else None
        if move:
            return move
    return None


def usual_move(situation: Situation) -> Offer:
    pending = situation.pending
    # A window takes no verb but pass, even if it has the name of a step.
    move = None if pending["verbs"] == ["pass"] else _considered_move(situation)
    if move is None and situation.may_pass:
        move = {"do": "pass"}
    # Inside an action, even a pass may be refused.
    if move is None or (pending["action"] and situation.is_refused(move)):
        return situation.random_move()
    return move
