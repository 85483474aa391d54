"""The `op` of each effect, for mypy. `python -m railwright.outputs.manual` generates this file: do not edit it."""

from typing import Literal

EffectOp = Literal[
    "put_token",
    "lift_token",
    "put_tile",
    "open",
    "pay",
    "give_cards",
    "give_shares",
    "give_trains",
    "close",
    "move_price",
    "reshape",
    "reset",
    "set_phase",
    "set_priority",
    "end_game",
]
