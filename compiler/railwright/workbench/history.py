"""Every position of a game at which somebody had to decide, and the log that leads through them."""

from railwright_runtime import Game

from .narration import Narrator
from .pieces import Json


def decision(game: Game) -> Json | None:
    """What is pending, and whether whoever is on turn has `acted`, which makes a pass only the end of the turn."""
    waiting = game.pending()
    return waiting and waiting | {"acted": game._state.turn.acted}


class History:
    def __init__(self, game: Game) -> None:
        self.narrator = Narrator(game.rules)
        saved = game.save()
        moves, seeded = saved["moves"], saved["seed"] is not None
        self.trusting: bool = saved["trust_revenue"]
        # A seeded draw belongs to the move that led to it.
        decided = [index for index, move in enumerate(moves) if not seeded or move["by"] != "chance"]
        self.moves: list[Json] = [moves[index] for index in decided]
        self.positions = [game.copy()]
        for _ in decided:
            self.positions.append(self.positions[-1].copy())
            self.positions[-1].undo()
        self.positions.reverse()

        # The log is an onlooker's, since all seats share one screen.
        self.log: list[Json] = []
        at = 0
        for index, entry in enumerate(game.view()["log"], -1):
            waiting = None
            if at < len(decided) and decided[at] == index:
                waiting = decision(self.positions[at]) if moves[index]["do"] == "pass" else None
                at += 1
            lines = self.narrator.lines(entry["move"], entry["events"], waiting)
            self.log += [line | {"at": at} for line in lines]
        if result := game.result():
            self.log.append(self.narrator.result(result) | {"at": at})
        self._numbers = [index + 1 for index in decided]

    def position_before(self, number: int) -> int:
        """The position before a move, as a saved game numbers its moves."""
        return max(0, sum(each <= number for each in self._numbers) - 1)
