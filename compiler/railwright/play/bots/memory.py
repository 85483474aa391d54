"""What a bot remembers between its decisions in one game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from railwright_runtime.contract.views import RoundView


@dataclass
class RoundMemory:
    """Opinions and trades that last for one round, so that the bot never undoes its own trade."""

    round: RoundView | None
    preferences: dict[str, float]  # for each company, a factor near 1 on what it seems to be worth
    bought: list[str] = field(default_factory=list)
    sold: list[str] = field(default_factory=list)


class KnownRevenue(NamedTuple):
    position: object  # the parts of the view that the revenue was worked out for
    revenue: int


@dataclass
class Memory:
    this_round: RoundMemory | None = None
    revenues: dict[str, KnownRevenue] = field(default_factory=dict)  # by company
    float_percents: dict[tuple[str, str], float] = field(default_factory=dict)  # by company and phase
    card_preferences: dict[str, float] = field(default_factory=dict)
    last_tried: dict[str, RoundView | None] = field(default_factory=dict)  # the round, by action

    def for_trial(self) -> "Memory":
        """A copy that a trial on a copy of the game may change."""
        return Memory(
            revenues=dict(self.revenues),
            float_percents=dict(self.float_percents),
            card_preferences=dict(self.card_preferences),
            last_tried=dict(self.last_tried),
        )
