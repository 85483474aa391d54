"""The bot that plays to win, by rules of thumb."""

from railwright_runtime.contract.moves import Offer

from .base import Bot
from .choices import choose
from .financing import financing_move
from .powers import better_action
from .situation import Situation
from .usual import usual_move


class DefaultBot(Bot):
    def _decide(self, situation: Situation) -> Offer:
        if "choose" in situation.pending["verbs"]:
            return choose(situation) or usual_move(situation)
        financing = financing_move(situation)
        if financing:
            return financing
        usual = usual_move(situation)
        return better_action(situation, usual) or usual
