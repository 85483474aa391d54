"""Finds out why the new rules never ask for a move.

A step in which nothing is legal is skipped, so there is no decision at which the move could be refused. Here the game
is played once more with every step held open, and the step is asked.
"""

from typing import NamedTuple

from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.rules import Action

from .intent import closest_reading
from .occasions import Occasion, OldMove, occasion_of
from .walking import Walker

_IDLE_ACTION = "replay.idle"  # no title can have this id, since it names no card


class SkippedStep(NamedTuple):
    reason: str  # why the step refuses the move
    on_the_way: list[Occasion | None]  # the decisions between the game's position and the step


def find_skipped_step(game: Game, old: OldMove, walker: Walker) -> SkippedStep | None:
    try:
        return _find(game, old, walker)
    except GameError:
        return None  # a rule that goes wrong only when a step is held open is no fault of the title


def _find(game: Game, old: OldMove, walker: Walker) -> SkippedStep | None:
    held_open, passed_by = _with_step_held_open(game, old.occasion, walker)
    on_the_way: list[Occasion | None] = []
    for stage in walker.walk(held_open, ()):
        if stage.occasion == old.occasion:
            return _refusal(stage.game, old, on_the_way)
        if stage.occasion is None or stage.occasion.in_later_round_than(old.occasion):
            break
        on_the_way.append(stage.occasion)
    return _refusal(passed_by, old, []) if passed_by else None


def _refusal(game: Game, old: OldMove, on_the_way: list[Occasion | None]) -> SkippedStep | None:
    reason = game.check(closest_reading(old, game))
    return SkippedStep(reason, on_the_way) if reason else None


def _with_step_held_open(game: Game, sought: Occasion, walker: Walker) -> tuple[Game, Game | None]:
    """The same game with the step held open, and its position at the decision sought if it has come by there."""
    saved = game.save()
    saved["seed"] = None
    original = Game.load(saved, 0, rules=game.rules)
    held_open = Game.load(saved, 0, rules=_rules_with_idle_action(game.rules, sought.step))
    passed_by = None
    for move in saved["moves"]:
        occasion = occasion_of(original, walker.kinds)
        for stage in walker.walk(held_open, ()):
            if stage.occasion == occasion:
                held_open = stage.game
                break
            if stage.occasion == sought:
                passed_by = stage.game.copy()
        held_open.apply(move)
        original.apply(move)
    return held_open, passed_by


def _rules_with_idle_action(rules: Rules, step: str) -> Rules:
    """A step waits for as long as an action could be used in it, so one that does nothing holds it open."""
    idle: Action = {
        "id": _IDLE_ACTION,
        "rule": _IDLE_ACTION,
        "name": "Wait",
        "label": "Wait",
        "carrier": None,
        "text": None,
        "assumed": None,
        "card": None,
        "at": [step],
        "out_of_turn": None,
        "conditions": [],
        "counts_as": None,
        "args": [],
        "do": [],
        "conditional": False,
        "cost": 0,
    }
    written = rules.bundle["rules"]
    return Rules(rules.bundle | {"rules": written | {"actions": [*written["actions"], idle]}})
