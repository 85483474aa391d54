"""The bot that plays to win, by rules of thumb."""

from .base import Bot, Move, Seat
from .habits import habit
from .powers import tempting_power


class DefaultBot(Bot):
    def _decide(self, seat: Seat) -> Move:
        return tempting_power(seat) or habit(seat)
