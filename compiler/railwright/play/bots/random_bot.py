"""The bot with no plan. It strays into corners of the rules that sensible play never visits."""

from .base import Bot, Move, Seat


class RandomBot(Bot):
    def _decide(self, seat: Seat) -> Move:
        return seat.anything()
