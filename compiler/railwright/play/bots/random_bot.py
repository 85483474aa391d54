"""The bot with no plan. It reaches cases of the rules that sensible play never does."""

from railwright_runtime.contract.moves import Offer

from .base import Bot
from .situation import Situation


class RandomBot(Bot):
    def _decide(self, situation: Situation) -> Offer:
        return situation.random_move()
