"""Seeded random numbers for the bots."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from railwright_runtime.contract.moves import Offer

_T = TypeVar("_T")


class Dice:
    """Built on random() alone, which gives the same numbers in every version of Python."""

    def __init__(self, seed: int | str) -> None:
        self.roll = random.Random(f"bot/{seed}").random

    def seed(self) -> int:
        return int(self.roll() * 2**53)

    def pick(self, options: Sequence[_T]) -> _T:
        return options[int(self.roll() * len(options))]

    def factor(self, spread: float) -> float:
        """A number within `spread` of 1."""
        return 1 + spread * (2 * self.roll() - 1)

    def shuffled(self, options: Iterable[_T]) -> list[_T]:
        return sorted(options, key=lambda _: self.roll())

    def pick_amount(self, offer: Offer) -> Offer:
        """The move with a number in place of its range, if it has one."""
        return {key: self.pick(field) if isinstance(field, range) else field for key, field in offer.items()}
