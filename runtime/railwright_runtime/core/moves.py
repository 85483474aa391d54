"""Decisions, verbs and checking a move.

A verb has one `plan`, which gives either the reason to refuse a move or the way to make it. Checking, making and
listing moves all ask that plan, so they cannot disagree.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from typing import TYPE_CHECKING, Any, TypeVar

from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import CHANCE
from railwright_runtime.contract.types import Field, field_of, tag_of
from railwright_runtime.contract.views import Facts
from railwright_runtime.core.declarations import meaning_of
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import IllegalMove, RuleError
from railwright_runtime.core.stack import advance
from railwright_runtime.core.state import Env

if TYPE_CHECKING:
    from railwright_runtime.steps.base import Step

TRIAL_COST = 100  # fuel for copying the state

Plan = str | Callable[[], None]  # why a move is refused, or what makes it
Filter = dict[str, Any]  # fields that a listed move must have

MoveType = TypeVar("MoveType")


@dataclass(slots=True)
class Decision:
    """What the game is waiting for. It never changes once it is made, so copies of a state share it."""

    step: "Step"
    by: str  # the player or company that acts
    player: str  # who decides for it
    company: str  # whose tile, station or train it is; empty if nobody's
    env: Env
    duty: str | None = None  # why passing is not allowed
    facts: Facts | None = None

    def with_duty(self, duty: str | None) -> "Decision":
        return Decision(self.step, self.by, self.player, self.company, self.env, duty, self.facts)

    def with_facts(self, facts: Facts | None) -> "Decision":
        return Decision(self.step, self.by, self.player, self.company, self.env, self.duty, facts)

    def verbs(self) -> list[str]:
        """The step's kinds of move, without a pass that is refused."""
        return [verb for verb in self.step.verbs if verb != "pass" or not self.duty]


# The fields of each move that might be legal. It must hold every legal move, and may hold others: the plan judges
# each. A verb may use the filter to skip moves that nobody asked about.
Candidates = Callable[[Engine, Decision, Filter], Iterable[Offer]]


@dataclass(frozen=True, slots=True)
class Verb:
    """One kind of move, as one kind of step takes it."""

    name: str
    meaning: str
    fields: dict[str, Field]
    keys: frozenset[str]  # all that a move may have: its fields, `by` and `do`
    candidates: Candidates
    plan: Callable[[Engine, Decision, Any], Plan]  # It also fills in the fields that were left out.
    quickest_first: Candidates  # the same candidates, in the order that soonest shows whether any is legal


def verb(
    move: type[MoveType],
    candidates: Candidates,
    plan: Callable[[Engine, Decision, MoveType], Plan],
    quickest_first: Candidates | None = None,
) -> Verb:
    """Declares a verb from its type in `contract.moves`."""
    annotations = dict(move.__annotations__)
    name = tag_of(annotations.pop("do"))
    del annotations["by"]
    fields = {key: field_of(annotation) for key, annotation in annotations.items()}
    keys = frozenset(move.__annotations__)
    return Verb(name, meaning_of(move), fields, keys, candidates, plan, quickest_first or candidates)


def plan_move(engine: Engine, decision: Decision, move: Offer) -> Plan:
    """Plans a move that is well formed and comes from the right player.

    An action is all or nothing. So a move that starts one, or is made inside one, must also leave a way to finish it.
    """
    try:
        plan = _plan_alone(engine, decision, move)
        if isinstance(plan, str) or not _needs_trial(engine, decision, move):
            return plan
        return _trial_refusal(engine, decision, move) or plan
    except RuleError as error:
        if move["do"] == "use":
            error.passed_through(engine.rules.actions[move["action"]].body.rule)
        else:
            error.passed_through(decision.step.rule, decision.step.path)
        raise


def _plan_alone(engine: Engine, decision: Decision, move: Offer) -> Plan:
    if move["do"] == "use":
        return engine.rules.actions[move["action"]].plan(engine, move)
    plan = decision.step.verbs[move["do"]].plan(engine, decision, move)
    if isinstance(plan, str):
        return plan

    def make() -> None:
        plan()
        decision.step.after_move(engine, decision, move)

    return make


def _needs_trial(engine: Engine, decision: Decision, move: Offer) -> bool:
    actions = engine.state.actions_under_way
    if move["do"] == "use":
        actions = (*actions, move["action"])
    return decision.by != CHANCE and not engine.rules.actions_that_can_fail.isdisjoint(actions)


def _trial_refusal(engine: Engine, decision: Decision, move: Offer) -> str | None:
    """Makes the move on a copy and plays on. Each step on the way looks for a legal move, and so tries further."""
    engine.burn(TRIAL_COST)
    trial = Engine(engine.rules, engine.state.copy())
    trial.trial = True
    trial.fuel = engine.fuel
    try:
        make = _plan_alone(trial, decision, move)
        assert not isinstance(make, str), "the same plan has just allowed this move"
        make()
        advance(trial)
        waiting = trial.state.decision
        if waiting and waiting.step.waits_unchecked and not any(step_moves(trial, waiting, {})):
            return waiting.step.dead_end()
    except IllegalMove as refusal:
        return str(refusal)
    finally:
        engine.fuel = trial.fuel
    return None


def step_moves(engine: Engine, decision: Decision, wanted: Filter, passing: bool = True) -> Iterator[Offer]:
    """The legal moves of the waiting step that have the wanted fields."""
    for name, each in decision.step.verbs.items():
        if wanted.get("do", name) != name or (name == "pass" and not passing):
            continue
        for fields in each.candidates(engine, decision, wanted):
            yield from _legal_offers(engine, decision, {"by": decision.by, "do": name, **fields}, wanted)


def has_step_move(engine: Engine, decision: Decision, verbs: Iterable[Verb], wanted: Filter) -> bool:
    """Whether `step_moves` would list a move of these verbs, other than a pass. They are tried in order."""
    for each in verbs:
        if each.name == "pass":
            continue
        for fields in each.quickest_first(engine, decision, wanted):
            if _legal_offers(engine, decision, {"by": decision.by, "do": each.name, **fields}, wanted):
                return True
    return False


def only_move(engine: Engine, decision: Decision) -> Offer | None:
    """The step's one legal move besides a pass, if it has exactly one."""
    offers = list(islice(step_moves(engine, decision, {}, passing=False), 2))
    if len(offers) != 1:
        return None
    [move] = offers
    for key, value in move.items():
        if type(value) is range:
            return move | {key: value[0]} if len(value) == 1 else None
    return move


def action_moves(engine: Engine, decision: Decision, actions: Iterable[str], wanted: Filter) -> Iterator[Offer]:
    """The legal ways to start these actions that have the wanted fields."""
    for name in actions:
        action = engine.rules.actions[name]
        if wanted.get("action", name) == name and not action.refusal(engine, decision):
            for move in action.candidates(engine, action.actor(engine, decision)):
                yield from _legal_offers(engine, decision, move, wanted)


def _legal_offers(engine: Engine, decision: Decision, move: Offer, wanted: Filter) -> list[Offer]:
    """The move, if it is legal. If its last field is a range, one offer for each stretch of it that is."""
    if wanted and not _narrow(move, wanted):
        return []
    key = next(reversed(move))
    if type(move[key]) is range:
        return _legal_stretches(engine, decision, move, key)
    return [move] if _is_legal(engine, decision, move.copy()) else []


def _is_legal(engine: Engine, decision: Decision, move: Offer) -> bool:
    """Outside an action a step's move needs no trial, so its verb's plan is all that `plan_move` would ask."""
    if move["do"] == "use" or engine.state.actions_under_way:
        return not isinstance(plan_move(engine, decision, move), str)
    step = decision.step
    try:
        return not isinstance(step.verbs[move["do"]].plan(engine, decision, move), str)
    except RuleError as error:
        error.passed_through(step.rule, step.path)
        raise


def _legal_stretches(engine: Engine, decision: Decision, move: Offer, key: str) -> list[Offer]:
    amounts = move[key]

    def is_legal(amount: int) -> bool:
        return _is_legal(engine, decision, move | {key: amount})

    # A verb offers only amounts that it accepts. Unless a rule tells them apart, the first stands for all.
    if move["do"] not in engine.rules.price_vetoes and not _needs_trial(engine, decision, move):
        return [move] if amounts and is_legal(amounts[0]) else []
    stretches = [list(stretch) for legal, stretch in groupby(amounts, is_legal) if legal]
    return [move | {key: range(stretch[0], stretch[-1] + 1, amounts.step)} for stretch in stretches]


def _narrow(move: Offer, wanted: Filter) -> bool:
    """Whether the move has the wanted fields. A range that holds a wanted amount is replaced by it."""
    for key, value in wanted.items():
        if key not in move:
            return False
        if type(move[key]) is range and type(value) is int and value in move[key]:
            move[key] = value
        elif move[key] != value:
            return False
    return True
