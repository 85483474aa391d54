"""What a bot remembers between its decisions in one game."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class RoundMemory:
    """Opinions and trades that last for one round, so that the bot never undoes its own trade."""

    round: tuple[str, int] | None
    preferences: dict[str, float] = field(default_factory=dict)  # by company, a factor near 1 on its worth
    share_returns: dict[str, float] = field(default_factory=dict)  # by company
    last_runs: dict[str, tuple[int, list[str]]] | None = None
    bought: list[str] = field(default_factory=list)
    builders: set[str | None] = field(default_factory=set)  # the companies that have been asked to lay a tile
    train_buyers: set[str] = field(default_factory=set)  # the companies that have bought from the bank
    have_pooled: set[str] = field(default_factory=set)  # the companies that have traded a train for its money
    sold: list[str] = field(default_factory=list)
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)  # by action and actor
    rejected: set[tuple[str, str]] = field(default_factory=set)  # each action and actor whose trial showed no gain
    cards_tried: set[str] = field(default_factory=set)


@dataclass
class Memory:
    this_round: RoundMemory | None = None
    card_preferences: dict[str, float] = field(default_factory=dict)
    paid_for_shares: dict[tuple[str, str], bool] = field(default_factory=dict)  # by company and phase
    trials_in_vain: Counter[str] = field(default_factory=Counter)  # by power
    drafted: set[str] = field(default_factory=set)  # the cards that the player has picked
