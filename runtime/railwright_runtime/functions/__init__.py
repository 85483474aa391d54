"""All that an expression can read about a game. Importing a module declares its functions."""

from railwright_runtime.functions import game, holders, pieces, track

__all__ = ["game", "holders", "pieces", "track"]
