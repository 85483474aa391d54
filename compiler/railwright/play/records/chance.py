"""The random draws of 18xx.games, repeated from a record's seed."""

import re
from collections.abc import Sequence
from typing import Any

from railwright.play.records.actions import Json

_MODULUS = 2**31


class SiteRandom:
    """The site's linear congruential generator."""

    def __init__(self, record: Json) -> None:
        self.state = _seed(record) % _MODULUS

    def _next(self) -> int:
        self.state = (1103515245 * self.state + 12345) % _MODULUS
        return self.state

    def draw(self, options: Sequence[Any], count: int) -> list[Any]:
        """The site picks one thing by a remainder, and deals several by sorting them on a number each."""
        if count > 1:
            return sorted(options, key=lambda _: self._next())[:count]
        return [options[self._next() % len(options)]]


def _seed(record: Json) -> int:
    """The seed in the settings, or else the first run of digits in the game's id."""
    settings = record.get("settings")
    seed = settings.get("seed") if isinstance(settings, dict) else None
    if type(seed) is int:
        return seed
    if seed in (None, ""):  # The site's form stores a seed that was not typed as empty text.
        seed = record.get("id")
    digits = re.search(r"\d{1,40}", str(seed))
    return int(digits[0]) if digits else 0
