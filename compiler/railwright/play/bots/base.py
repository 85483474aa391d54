"""What every bot has."""

from abc import ABC, abstractmethod

from railwright_runtime import Game, GameError
from railwright_runtime.contract.moves import Offer

from .dice import Dice
from .memory import Memory
from .situation import Situation


class Bot(ABC):
    """Keep one for each seat and game. The same seed and the same positions give the same moves."""

    def __init__(self, seed: int | str = 0) -> None:
        self._dice = Dice(seed)
        self._memory = Memory()

    def move(self, game: Game, player: str) -> Offer:
        """A move for `game.apply`. The game is left as it was."""
        pending = game.pending()
        if pending is None or pending["player"] != player:
            raise GameError(f"The game is not waiting for {player}.")
        situation = Situation(game, pending, player, self._dice, self._memory)
        return {"by": pending["by"], **self._decide(situation)}

    @abstractmethod
    def _decide(self, situation: Situation) -> Offer: ...
