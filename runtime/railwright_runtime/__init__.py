"""Plays a Railwright bundle. Only the names here are public."""

from .errors import GameError, IllegalMove, RuleError
from .game import Game
from .rules import Rules

__all__ = ["Game", "GameError", "IllegalMove", "RuleError", "Rules"]
