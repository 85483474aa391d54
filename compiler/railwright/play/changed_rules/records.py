"""Replays a record from 18xx.games under other rules than those of its title."""

import contextlib
from collections import deque
from typing import Any

from railwright.play.records import Replay
from railwright.play.records.actions import Action
from railwright_runtime import Game, GameError, IllegalMove, Rules
from railwright_runtime.contract.events import Event

from .replay import replay_under


def record_replay(record: dict[str, Any], rules: Rules, *, trust_revenue: bool) -> Replay:
    """The actions as they stand, unless they get further when matched to their steps by the record's own title.

    Rules that were written from scratch may have other ids than the bundled title, and then only the first way works.
    """
    refused = _first_refused_action(Replay(record, rules=rules, trust_revenue=trust_revenue))
    if refused is not None:
        # If no bundled title is the record's, there is nothing to match it by.
        with contextlib.suppress(GameError):
            refused_if_matched = _first_refused_action(MatchedReplay(record, rules, trust_revenue))
            if refused_if_matched is None or refused_if_matched >= refused:
                return MatchedReplay(record, rules, trust_revenue)
    return Replay(record, rules=rules, trust_revenue=trust_revenue)


def _first_refused_action(replay: Replay) -> int | None:
    for action in replay.actions:
        try:
            replay.apply(action)
        except GameError:
            return action.id
    return None


class MatchedReplay(Replay):
    """Plays the record by its own title, replays that game under the other rules, and shows it action by action.

    If its own title refuses an action, that one and the rest are played as they stand.
    """

    def __init__(self, record: dict[str, Any], rules: Rules, trust_revenue: bool) -> None:
        super().__init__(record, rules=rules, trust_revenue=trust_revenue)
        own = Replay(record, trust_revenue=trust_revenue)
        self._unplayed = deque(_move_numbers(own))
        self.replayed = replay_under(own.game.save(), rules)
        self._moves = self.replayed.game.moves
        self._events: list[list[Event]] = []  # of each move made so far
        # The own title's table knows which copy of each train and tile is where.
        self.table = own.table
        self.translator = own.translator
        self.table.game = Game.load(self.replayed.game.save(), 0, rules=rules)

    def apply(self, action: Action) -> None:
        if not self._unplayed:
            super().apply(action)
            return
        old_numbers, refusal = self._unplayed.popleft(), self.replayed.refusal
        if refusal and refusal.number < old_numbers.stop:
            raise IllegalMove(f"{action} is refused. {refusal.reason}", action.id) from refusal.broken_rule
        made = [self.replayed.numbers[number] for number in old_numbers if number in self.replayed.numbers]
        until = max(made, default=0) if self._unplayed else len(self._moves)
        for move in self._moves[len(self._events) : until]:
            self._events.append(self.game.apply(move))
        if action.type == "run_routes" and made:
            self.comparison.compare_run(action, self._events[made[0] - 1])


def _move_numbers(replay: Replay) -> list[range]:
    """Plays as many actions as are legal, and gives the numbers of the moves that each one made."""
    numbers = []
    count = len(replay.game.moves)
    with contextlib.suppress(IllegalMove):
        for _ in replay.play():
            before, count = count, len(replay.game.moves)
            numbers.append(range(before + 1, count + 1))
    return numbers
