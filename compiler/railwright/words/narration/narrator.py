"""Tells one game from its start, move by move."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypedDict

from railwright.words.definitions import Definitions
from railwright.words.names import Names
from railwright.words.reader import Reader
from railwright.words.translation import mark
from railwright_runtime import Game, inspection
from railwright_runtime.contract import events
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Move
from railwright_runtime.contract.views import Pending, Result, SecretMove

from .events import EventLines
from .lines import Line, Untold, of_kind
from .moves import MoveSentences

# What a pass means before the step's own move has been made, and after.
_PASSES = {
    "lay_tile": (mark("{by} lays no track."), mark("{by} lays no more track.")),
    "place_token": (mark("{by} places no station."), mark("{by} places no more stations.")),
    "buy_train": (mark("{by} buys no train."), mark("{by} buys no more trains.")),
    "issue": (mark("{by} issues no shares."), mark("{by} issues no more shares.")),
}


class PassContext(TypedDict):
    """The decision that a pass ends."""

    pending: Pending
    acted: bool


def pass_context(game: Game) -> PassContext | None:
    pending = game.pending()
    return {"pending": pending, "acted": inspection.has_acted(game)} if pending else None


class Narrator:
    def __init__(self, names: Names) -> None:
        self.names = names
        self._moves = MoveSentences(names)
        self._events = EventLines(Reader(names, Definitions(names.bundle)))
        self._verbs_of_turn: set[str] = set()

    def lines(
        self, move: Move | SecretMove | None, happened: Sequence[Event], passed: PassContext | None = None
    ) -> list[Line]:
        """The move in one sentence, and then whatever else it led to."""
        untold = Untold(happened)
        lines: list[Line] = []
        if move and move["do"] == "pass":
            text = self._pass(move["by"], passed) if passed and "secret" not in move else self.move(move)
            lines.append({"kind": "pass", "text": text})
        elif move:
            lines.append({"kind": "move", "text": self._moves.sentence(move, untold)})
            self._verbs_of_turn.add(move["do"])
        if of_kind(happened, events.TurnStarted):
            self._verbs_of_turn.clear()
        lines += self._events.lines(untold.events)
        return [line for line in lines if line["text"]]

    def move(self, move: Mapping[str, object], happened: Sequence[Event] = ()) -> str:
        return self._moves.sentence(move, Untold(happened))

    def ending(self, reason: str) -> str:
        return self._events.ending(reason)

    def result(self, result: Result) -> Line:
        say, winners = self.names.say, result["winners"]
        best = result["scores"][winners[0]]
        score = best if isinstance(best, int) else Fraction(str(best))
        facts = {"players": say.each(winners), "score": self.names.money(score)}
        if len(winners) > 1:
            return {"kind": "news", "text": say("The game ends. {players} share the win with {score}.", **facts)}
        return {"kind": "news", "text": say("The game ends. {players} wins with {score}.", **facts)}

    def _pass(self, holder: str, passed: PassContext) -> str:
        say, step = self.names.say, passed["pending"]["step"]
        by = self.names.bare(holder, "Holder")
        if step in _PASSES:
            at_once, later = _PASSES[step]
            return say(later if step in self._verbs_of_turn else at_once, by=by)
        if step == "trading" and passed["acted"]:
            return say("{by} ends the turn.", by=by)
        if passed["pending"]["verbs"] == ["pass"]:
            return say("{by} uses no power.", by=by)
        return say("{by} passes.", by=by)
