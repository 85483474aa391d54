"""The bot that plays to win, by rules of thumb."""

from railwright_runtime.contract.moves import Offer

from .base import Bot
from .powers import better_power
from .situation import Situation
from .usual import usual_move


class DefaultBot(Bot):
    def _decide(self, situation: Situation) -> Offer:
        usual = usual_move(situation)
        return better_power(situation, usual) or usual
