"""The bot that plays to win, by rules of thumb."""

from .base import Bot, Move, Seat
from .habits import habit
from .powers import tempting_power


class DefaultBot(Bot):
    def _decide(self, seat: Seat) -> Move:
        usual = habit(seat)
        return tempting_power(seat, usual) or usual
