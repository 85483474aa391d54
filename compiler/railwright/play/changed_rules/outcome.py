"""What came of a replay under changed rules."""

from typing import NamedTuple

from railwright_runtime import Game, GameError
from railwright_runtime.contract.moves import Offer


class Refusal(NamedTuple):
    number: int  # of the move in the saved game, from 1
    move: Offer
    reason: str
    broken_rule: GameError | None = None  # if one of the new rules went wrong, and did not merely refuse

    def __str__(self) -> str:
        return f"Move {self.number} {'fails' if self.broken_rule else 'is refused'}. {self.reason}"


class Change(NamedTuple):
    """A move, other than a pass or a draw, that is not made as it was."""

    old: Offer | None  # None if only the new rules ask for it
    new: Offer | None  # None if the new rules do not ask for it


class Replayed(NamedTuple):
    game: Game  # as far as it got
    refusal: Refusal | None  # the first move that is no longer legal
    unplayed: int  # how many moves were left, after a refusal or because the game now ends sooner
    changes: list[Change]
    reordered: bool  # whether any company took its turn earlier or later than it had
    numbers: dict[int, int]  # for each old move that was made, apart from passes, its number in the new game

    def remarks(self) -> list[str]:
        """What differs from the saved game, in sentences. Passes come and go without remark."""
        counts = {
            "changed in price, size or seller": sum(1 for old, new in self.changes if old and new),
            "dropped out, being needed no longer": sum(1 for _, new in self.changes if new is None),
            "had to be added, at the least that the new rules allow": sum(1 for old, _ in self.changes if old is None),
        }
        remarks = [f"{_moves(count)} {what}." for what, count in counts.items() if count]
        if self.reordered:
            remarks.append("Companies took their turns in another order.")
        if self.unplayed and not self.refusal:
            remarks.append(f"The game ends sooner under the new rules, with {_moves(self.unplayed)} left unplayed.")
        return remarks


def _moves(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"
