"""Every position of a game at which somebody had to decide, and the log that leads through them."""

from functools import lru_cache

from railwright.words import Wording
from railwright.words.names import spelled
from railwright.words.narration import Line, Narrator, pass_context
from railwright_runtime import Game, Rules
from railwright_runtime.contract.moves import Move
from railwright_runtime.contract.names import CHANCE

from .names import ScreenNames
from .waiting import choice_type


class LogLine(Line):
    at: int  # the first position at which it is shown


class History:
    def __init__(self, game: Game) -> None:
        saved = game.save()
        self.narrator = Narrator(ScreenNames(game.rules.bundle))
        self.wording = _wording(game.rules)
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
            passed = choice = None
            if at < len(self._numbers) and self._numbers[at] == number:
                passed = pass_context(self.positions[at]) if self.moves[at]["do"] == "pass" else None
                choice = self._choice(at) if entry["move"] and "choice" in entry["move"] else None
                at += 1
            lines = self.narrator.lines(entry["move"], entry["events"], passed)
            if choice:
                lines[0]["text"] = choice
            log += [{**line, "at": at} for line in lines]
        if result := game.result():
            log.append({**self.narrator.result(result), "at": at})
        return log

    def _choice(self, at: int) -> str | None:
        """A move does not say what its choice is about, but the position before it does."""
        move, pending, names = self.moves[at], self.positions[at].pending(), self.narrator.names
        if move["do"] != "choose" or pending is None:
            return None
        kind, chosen = choice_type(self.wording, pending) or "", move["choice"]
        told = names.money(chosen) if kind == "money" else names.bare(chosen, kind)
        by, what = names.bare(move["by"], "Holder"), spelled(pending["name"])
        if kind == "bool":
            return f"{what.capitalize()}? {by} says {'yes' if chosen else 'no'}."
        return f"{by} bids {told}." if what == "bid" else f"{by} chooses the {what}: {told}."


@lru_cache(maxsize=2)
def _wording(rules: Rules) -> Wording:
    """A history is made anew after each move, and the rules are mostly the same."""
    return Wording(rules.bundle)


def _positions(game: Game, moves: int) -> list[Game]:
    positions = [game.copy()]
    for _ in range(moves):
        earlier = positions[-1].copy()
        earlier.undo()
        positions.append(earlier)
    return positions[::-1]
