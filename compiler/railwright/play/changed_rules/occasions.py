"""Names each decision of a game, so that the same decision can be recognized under other rules."""

from typing import NamedTuple

from railwright_runtime import Game, inspection
from railwright_runtime.contract.moves import Offer

Rounds = frozenset[tuple[str, int]]


class Occasion(NamedTuple):
    """When a decision is asked, and of whom."""

    rounds: Rounds  # how many rounds of each kind have begun
    operator: str | None
    step: str
    by: str | None
    action: str | None  # the action that is under way
    subject: str | None  # the card on sale, or the name of what is chosen or drawn
    acted: bool  # whether a player is in the middle of a turn

    def in_turn_of(self, other: "Occasion") -> bool:
        """Whether both are in one and the same turn of a company."""
        return self.operator is not None and (self.rounds, self.operator) == (other.rounds, other.operator)

    def in_later_round_than(self, other: "Occasion") -> bool:
        begun = dict(other.rounds)
        return any(count > begun.get(kind, 0) for kind, count in self.rounds)


class OldMove(NamedTuple):
    number: int  # in the saved game, from 1
    move: Offer  # in its full form
    occasion: Occasion
    before: Game  # the old game as it stood


def round_kinds(game: Game) -> frozenset[str]:
    return frozenset(flow["round"] for flow in game.rules.bundle["rules"]["flows"] if flow["round"])


def occasion_of(game: Game, kinds: frozenset[str]) -> Occasion | None:
    """None once the game is over. Only rounds of these kinds count, since an edit may add or remove a kind."""
    pending = game.pending()
    if pending is None:
        return None
    return Occasion(
        rounds=frozenset((kind, count) for kind, count in inspection.rounds_begun(game).items() if kind in kinds),
        operator=inspection.operator(game),
        step=pending["step"],
        # Companies that must discard need not wait for each other, so it does not matter which of them is asked.
        by=None if pending["step"] == "discard_train" else pending["by"],
        action=pending["action"],
        subject=pending.get("card") or pending.get("name"),
        acted=pending["step"] == "trading" and inspection.has_acted(game),
    )


def companies_to_come(game: Game) -> list[str]:
    """The companies whose turn in the current round is not over."""
    view = game.view(log=False)
    return [view["operator"], *view["yet_to_operate"]] if view["operator"] else []
