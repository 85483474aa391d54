"""Plays a Railwright bundle. Only the names here are public."""

from railwright_runtime.core.errors import GameError, IllegalMove, RuleError
from railwright_runtime.game import Game
from railwright_runtime.rules import Rules

__all__ = ["Game", "GameError", "IllegalMove", "RuleError", "Rules"]
