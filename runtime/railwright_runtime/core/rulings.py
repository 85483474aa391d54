"""Rulings that were corrected after a release.

A correction changes who is asked and what is legal, so an older saved game could not be replayed under it. A saved
game therefore lists the corrections that it was played under, and keeps to those. A new game has them all.
"""

from enum import StrEnum
from typing import Any

from railwright_runtime.core.errors import GameError


class Ruling(StrEnum):
    """The values are written in saved games, so they never change."""

    # A company's reach follows only lines that cross no hex side twice.
    SINGLE_CROSSING = "single_crossing"
    # After an emergency sale, another company's train may not cost so little that the sale was needless.
    PRICE_FLOOR = "price_floor"
    # A rusted type of train leaves the depot even if its supply is unlimited.
    RUSTED_OFF_SALE = "rusted_off_sale"
    # A player goes bankrupt only once.
    ONE_BANKRUPTCY = "one_bankruptcy"
    # The value `share_price` also prices the president's certificate.
    PRESIDENT_PRICE = "president_price"
    # A round or a set of turns inside a turn leaves that turn as it was, and each player's purchases are their own.
    NESTED_TURNS = "nested_turns"
    # A company that must own a train may not pass while an action of the train step is open to it.
    DUTY_SURVIVES = "duty_survives"
    # A station that a rule cannot place is reported by an event.
    REFUSED_TOKENS = "refused_tokens"
    # The depot starts full even if the first phase names a train under `on`.
    FULL_DEPOT = "full_depot"


ALL_RULINGS = frozenset(Ruling)


def read_rulings(listed: Any) -> frozenset[Ruling]:
    """The `rulings` of a saved game."""
    if not isinstance(listed, list) or not all(isinstance(name, str) for name in listed):
        raise GameError("The rulings of a saved game must be a list of names.")
    for name in listed:
        if name not in ALL_RULINGS:
            raise GameError(f"This game was played under the ruling '{name:.40}', which needs a later Railwright.")
    return frozenset(map(Ruling, listed))
