"""The `op` of each effect, for mypy. `python -m railwright.outputs.manual` generates this file: do not edit it."""

from typing import Literal

EffectOp = Literal[
    "pay",
    "give_cards",
    "give_shares",
    "give_trains",
    "close",
    "reset",
    "move_price",
    "reshape",
    "put_token",
    "lift_token",
    "put_tile",
    "open",
    "set_phase",
    "set_priority",
    "end_game",
]
