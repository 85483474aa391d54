"""Effects: the items of a flow that change the game without asking anybody. Importing a module declares its effects."""

from railwright_runtime.effects import board, holdings, play

__all__ = ["board", "holdings", "play"]
