"""Which players are bots, and their moves."""

import secrets
from typing import Any

from railwright.play.bots import BOTS
from railwright_runtime import Game, GameError
from railwright_runtime.contract.moves import Offer


def checked_bots(game: Game, bots: Any) -> dict[str, str]:
    kinds = list(BOTS)  # a list, since what is looked for may be unhashable
    if not isinstance(bots, dict) or any(name not in game.players or kind not in kinds for name, kind in bots.items()):
        raise GameError(f"A bot takes the seat of one of the players, and is one of: {', '.join(BOTS)}.")
    return dict(bots)


def bot_move(kind: str, game: Game, player: str) -> Offer:
    """A fresh bot makes each move, so there is nothing of it to save or to undo."""
    return BOTS[kind](secrets.randbits(32)).move(game, player)
