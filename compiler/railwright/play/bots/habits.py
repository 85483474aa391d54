"""The default bot's move in each kind of step, leaving powers aside."""

from collections.abc import Callable

from . import stock, track, treasury
from .base import Move, Seat

_HABITS: dict[str, Callable[[Seat], Move | None]] = {
    "trading": stock.trade,
    "par": stock.granted_par,
    "buy_share": stock.granted_purchase,
    "sealed_auction": stock.sealed_bid,
    "waterfall_auction": stock.open_bid,
    "issue": treasury.issue,
    "buy_train": treasury.buy_train,
    "discard_train": treasury.discard_train,
    "dividend": treasury.dividend,
    "lay_tile": track.lay_tile,
    "place_token": track.place_token,
    "run": lambda seat: {"do": "run"},  # the runtime finds the best routes
    "choose": Seat.anything,
}


def habit(seat: Seat) -> Move:
    step, verbs = seat.pending["step"], seat.pending["verbs"]
    # A window takes no verb but pass, whatever its name.
    move = _HABITS[step](seat) if step in _HABITS and verbs != ["pass"] else None
    if move is None and seat.may_pass:
        move = {"do": "pass"}
    # Inside an action, even a pass may be refused.
    if move is None or (seat.pending["action"] and seat.refuses(move)):
        return seat.anything()
    return move
