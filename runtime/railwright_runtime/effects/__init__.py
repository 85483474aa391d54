"""Effects: the items of a flow that change the game without asking anybody. Importing a module declares its effects."""

from railwright_runtime.effects import board, companies, holdings, play, tokens

__all__ = ["board", "companies", "holdings", "play", "tokens"]
