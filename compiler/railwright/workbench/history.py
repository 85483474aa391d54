"""Every position of a game at which somebody had to decide, and the log that leads through them."""

from railwright.words.narration import Line, Narrator, pass_context
from railwright_runtime import Game
from railwright_runtime.contract.moves import Move
from railwright_runtime.contract.names import CHANCE

from .names import ScreenNames


class LogLine(Line):
    at: int  # the first position at which it is shown


class History:
    def __init__(self, game: Game) -> None:
        saved = game.save()
        self.narrator = Narrator(ScreenNames(game.rules.bundle))
        self.trusting: bool = saved["trust_revenue"]
        # A seeded draw belongs to the move that led to it.
        is_seeded = saved["seed"] is not None
        decided = {number: move for number, move in enumerate(game.moves, 1) if not is_seeded or move["by"] != CHANCE}
        self._numbers = list(decided)
        self.moves: list[Move] = list(decided.values())
        self.positions = _positions(game, len(decided))
        self.log = self._log(game)

    def position_before(self, number: int) -> int:
        """The position before a move, as a saved game numbers its moves."""
        return max(0, sum(each <= number for each in self._numbers) - 1)

    def _log(self, game: Game) -> list[LogLine]:
        """The log is an onlooker's, since all seats share one screen."""
        log: list[LogLine] = []
        at = 0
        for number, entry in enumerate(game.view()["log"]):
            passed = None
            if at < len(self._numbers) and self._numbers[at] == number:
                passed = pass_context(self.positions[at]) if self.moves[at]["do"] == "pass" else None
                at += 1
            log += [{**line, "at": at} for line in self.narrator.lines(entry["move"], entry["events"], passed)]
        if result := game.result():
            log.append({**self.narrator.result(result), "at": at})
        return log


def _positions(game: Game, moves: int) -> list[Game]:
    positions = [game.copy()]
    for _ in range(moves):
        earlier = positions[-1].copy()
        earlier.undo()
        positions.append(earlier)
    return positions[::-1]
