"""Which players are bots, and their moves."""

import secrets
from typing import Any

from railwright.play.bots import BOTS
from railwright_runtime import Game, GameError

from .pieces import Json


def checked_bots(game: Game, bots: Any) -> dict[str, str]:
    if not isinstance(bots, dict) or not all(
        name in game.players and kind in list(BOTS) for name, kind in bots.items()
    ):
        raise GameError(f"A bot takes the seat of one of the players, and is one of: {', '.join(BOTS)}.")
    return dict(bots)


def bot_move(kind: str, game: Game, player: str) -> Json:
    """A fresh bot makes each move, so there is nothing of it to save or to undo."""
    return BOTS[kind](secrets.randbits(32)).move(game, player)
