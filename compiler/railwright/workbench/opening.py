"""Opens a saved game or an 18xx.games record, which a stranger may have written."""

import json
from typing import Any

from railwright.play.records import Replay, is_record, open_game
from railwright_runtime import Game, GameError, IllegalMove

from .history import History
from .pieces import manifest
from .seats import checked_bots
from .snapshot import snapshot


def open_upload(text: str, name: str) -> tuple[Game, dict[str, str]]:
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise GameError(f"{name}:{error.lineno}:{error.colno}: this is not JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise GameError(f"{name}: the JSON is nested too deeply, or has a number with too many digits.") from None
    try:
        return open_saved(data)
    except GameError as error:
        raise GameError(f"{name}: {error}") from None


def open_saved(data: Any) -> tuple[Game, dict[str, str]]:
    """The game and its bots."""
    try:
        game = open_game(data)
    except IllegalMove:
        if not is_record(data):
            raise
        game = _open_trusting(data)
    bots = checked_bots(game, data.get("bots", {}))
    try:
        # The runtime reads only part of a bundle. One that cannot be shown must not take the table.
        json.dumps([snapshot(History(game), bots), manifest(game.rules.bundle)], allow_nan=False)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        raise GameError(f"The rules in this game are damaged ({type(error).__name__}: {error}).") from error
    return game, bots


def _open_trusting(record: Any) -> Game:
    """The site has let some illegal runs through. Those are paid as recorded, and the others keep their routes."""
    replay = Replay(record, trust_revenue=True, keep_routes=True)
    for _ in replay.play():
        pass
    return replay.game
