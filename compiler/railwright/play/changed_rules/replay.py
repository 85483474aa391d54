"""Matches the moves of a saved game to the decisions that the new rules ask.

An edit changes which steps wait: with a cheaper train, a company that could buy no more is now asked whether it will.
So the old game is played beside the new, and each move goes to the decision at which it was made. Passes are supplied
and dropped to get there.
"""

import contextlib
from collections import deque
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.moves import Offer

from . import intent
from .occasions import Occasion, OldMove, companies_to_come, occasion_of, round_kinds
from .outcome import Change, Refusal, Replayed
from .reasons import find_skipped_step
from .walking import Stage, Walker


def replay_under(saved: dict[str, Any], rules: Rules, *, as_new_game: bool = False) -> Replayed:
    """Raises GameError if the saved game fails under its own rules, or if the new ones cannot even set it up.

    A game that an earlier version saved keeps that version's rulings, unless it is played `as_new_game`.
    """
    # Without a seed, the logged draws are made as moves like any other.
    unseeded = saved | {"seed": None}
    old_game = Game.load(unseeded, 0)
    if as_new_game:
        new_game = Game(rules, old_game.players, None, position=saved.get("position"))
    else:
        new_game = Game.load(unseeded, 0, rules=rules)
    return _Replay(old_game, new_game, saved["moves"], saved.get("seed")).play()


def replay_if_changed(saved: Any, rules: Rules) -> Replayed | None:
    """None if these are the game's own rules, or if it fails by its own. Its moves then count as they stand."""
    try:
        own_rules = Game.load(saved).rules
    except GameError:
        return None
    return None if own_rules.bundle["hash"] == rules.bundle["hash"] else replay_under(saved, rules)


class _Replay:
    def __init__(self, old_game: Game, new_game: Game, moves: Sequence[Offer], seed: int | None) -> None:
        self.game = new_game
        self.old_game = old_game
        self.walker = Walker(round_kinds(self.game) & round_kinds(self.old_game), seed)
        self.remaining: deque[OldMove] = deque()
        self.changes: list[Change] = []
        self.reordered = False
        self.numbers: dict[int, int] = {}
        self.move_count = 0  # of the new game
        for number, move in enumerate(moves, 1):
            before = self.old_game.copy()
            occasion = occasion_of(before, self.walker.kinds)
            self.old_game.apply(move)
            assert occasion is not None  # or the move would have been refused
            # Undoing a move gives its full form, which a saved game that was written by hand may lack.
            self.remaining.append(OldMove(number, dict(self.old_game.copy().undo()), occasion, before))
        self.last_occasion = occasion_of(self.old_game, self.walker.kinds)
        self.unfinished_turns = companies_to_come(self.old_game)

    def play(self) -> Replayed:
        refusal = None
        while refusal is None and self.game.pending() and (old := self._next_real_move()):
            try:
                refusal = self._make(old)
            except GameError as error:
                refusal = Refusal(old.number, old.move, str(error), broken_rule=error)
        if refusal is None and not self._next_real_move():
            self._catch_up()
        return Replayed(
            self.game.copy(self.walker.seed), refusal, len(self.remaining), self.changes, self.reordered, self.numbers
        )

    def _next_real_move(self) -> OldMove | None:
        return next((old for old in self.remaining if old.move["do"] != "pass"), None)

    def _leading_passes(self) -> list[Occasion]:
        return [old.occasion for old in takewhile(lambda old: old.move["do"] == "pass", self.remaining)]

    def _make(self, old: OldMove) -> Refusal | None:
        """Makes the move or drops it, or else puts moves before it that the new rules ask for first."""
        stages: list[Stage] = []
        for stage in self.walker.walk(self.game, self._leading_passes()):
            stages.append(stage)
            if _is_beyond(stage, stages, old):
                break
            if stage.occasion == old.occasion and not stage.passed_before:
                if self._try(old, stage):
                    return None
                if old.occasion.operator is None:
                    break  # only in a company's turn may the same step come a second time
            elif self._bring_forward(stage, old):
                return None
            elif self._turn_is_unplayed(stage, old):
                self._advance(stage)
                return Refusal(old.number, old.move, f"{self._name(stage)} now takes its turn first.")
        if any(self._try(old, stage) for stage in stages if _may_stand_in(stage, old)):
            return None
        return self._give_up(old, stages)

    def _try(self, old: OldMove, stage: Stage) -> bool:
        if intent.is_needless(old, stage.game):
            self._drop(old)
            return True
        dropped = [change.old for change in self.changes if change.old and change.new is None]
        if intent.lost_its_share(old, stage.game, dropped):
            self._drop(old)
            return True
        for move in intent.readings(old, stage.game, after_a_drop=bool(dropped)):
            if stage.game.check(move) is None:
                self._advance(stage)
                self.game.apply(move)
                self.move_count += 1
                self.numbers[old.number] = self.move_count
                self._discard_through(old)
                made = dict(self.game.copy().undo())
                if any(made.get(field) != old.move.get(field) for field in ("price", "amount", "shares", "source")):
                    self.changes.append(Change(old.move, made))
                return True
        return False

    def _give_up(self, old: OldMove, stages: list[Stage]) -> Refusal | None:
        """Goes as near to the move as the new rules allow, and says why it cannot be made."""
        asked = [stage for stage in stages if stage.occasion == old.occasion]
        if asked:
            stage = next((each for each in asked if not each.passed_before), asked[-1])
            self._advance(stage)
            return Refusal(old.number, old.move, self.game.check(intent.closest_reading(old, self.game)) or "")
        if intent.is_imposed(old):
            self._drop(old)
            return None
        if skipped := find_skipped_step(self.game, old, self.walker):
            reason, on_the_way = skipped
            self._advance(next((stage for stage in stages if stage.occasion not in on_the_way), stages[-1]))
            return Refusal(old.number, old.move, reason)
        last = stages[-1]
        if last.occasion is None:
            self._advance(last)
            return None
        if _is_beyond(last, stages, old):
            self._advance(_after_old_passes(stages))
            who = self.game.rules.name(old.move["by"])
            return Refusal(old.number, old.move, f"The new rules do not ask {who} for such a move at that point.")
        self._advance(last)
        return Refusal(old.number, old.move, self._new_decision(last))

    def _new_decision(self, stage: Stage) -> str:
        pending = stage.game.pending()
        assert pending is not None
        step = pending["step"].replace("_", " ")
        waits = f"The new rules first ask {self._name(stage)} for a move in the {step} step, which the old game lacks."
        may_pass_sometimes = pending["step"] in ("trading", "buy_train")
        duty = stage.game.check({"do": "pass"}) if may_pass_sometimes else None
        return f"{waits} {duty}" if duty else waits

    def _name(self, stage: Stage) -> str:
        pending = stage.game.pending()
        return stage.game.rules.name(pending["by"]) if pending else ""

    def _bring_forward(self, stage: Stage, old: OldMove) -> bool:
        """Companies operate by price, and sealed bids go in any order, so moves from later in the round may be due."""
        now = stage.occasion
        if now is None or now.in_turn_of(old.occasion):
            return False
        if now.operator:
            due = [each for each in self.remaining if each.occasion.in_turn_of(now)]
        elif now.step == "sealed_auction":
            due = [each for each in self.remaining if each.occasion == now]
        else:
            return False
        if all(each.move["do"] == "pass" for each in due):
            return False
        self.reordered |= now.operator is not None
        numbers = {each.number for each in due}
        self.remaining = deque([*due, *(each for each in self.remaining if each.number not in numbers)])
        return True

    def _turn_is_unplayed(self, stage: Stage, old: OldMove) -> bool:
        """Whether this is a turn that the old game had not finished, and that must therefore not be passed away."""
        now, last = stage.occasion, self.last_occasion
        if now is None or last is None or now.in_turn_of(old.occasion):
            return False
        return now.rounds == last.rounds and now.operator in self.unfinished_turns

    def _catch_up(self) -> None:
        """After the last real move, passes on to where the old game stood, as far as the new rules allow."""
        stages: list[Stage] = []
        # If a pass sets off a broken rule, the game waits before that pass, and whoever makes it is told.
        with contextlib.suppress(GameError):
            for stage in self.walker.walk(self.game, self._leading_passes()):
                stages.append(stage)
                if self._is_caught_up(stage) or self._has_overshot(stage):
                    break
        if stages:
            self._advance(stages[-1] if self._is_caught_up(stages[-1]) else _after_old_passes(stages))
        self.remaining.clear()

    def _is_caught_up(self, stage: Stage) -> bool:
        now, last = stage.occasion, self.last_occasion
        if now is None:
            return last is None
        if now == last:
            return not stage.passed_before
        if last is None or now.in_turn_of(last):
            return False
        return now.rounds == last.rounds and now.operator in self.unfinished_turns

    def _has_overshot(self, stage: Stage) -> bool:
        now, last = stage.occasion, self.last_occasion
        return now is not None and last is not None and now.in_later_round_than(last)

    def _advance(self, stage: Stage) -> None:
        self.game = stage.game.copy()
        self.move_count += stage.distance
        self.changes += [Change(None, move) for move in stage.added]

    def _drop(self, old: OldMove) -> None:
        self.remaining = deque(each for each in self.remaining if each.number != old.number)
        if old.move["do"] != "draw":
            self.changes.append(Change(old.move, None))

    def _discard_through(self, old: OldMove) -> None:
        while self.remaining.popleft().number != old.number:
            pass


def _is_beyond(stage: Stage, stages: list[Stage], old: OldMove) -> bool:
    """Whether the game has left the round or the turn in which the move was made."""
    now = stage.occasion
    if now is None or now.in_later_round_than(old.occasion):
        return True
    was_in_turn = any(each.occasion and each.occasion.in_turn_of(old.occasion) for each in stages)
    return was_in_turn and not now.in_turn_of(old.occasion)


def _may_stand_in(stage: Stage, old: OldMove) -> bool:
    """Whether a move may be made here although it is not its own decision, which the new rules did not ask."""
    now = stage.occasion
    if now is None:
        return False
    if old.move["do"] == "use" and now.in_turn_of(old.occasion):
        return True
    is_out_of_turn = old.move["do"] == "use" and old.move["by"] != old.occasion.by
    if is_out_of_turn or old.move["do"] == "end_game":
        return now.rounds == old.occasion.rounds
    # Where a turn has the same step twice, the old pass may have been for the other one.
    return now == old.occasion and now.operator is not None


def _after_old_passes(stages: list[Stage]) -> Stage:
    passed = [index for index, stage in enumerate(stages[:-1]) if stage.passed_before]
    return stages[passed[-1] + 1] if passed else stages[0]
