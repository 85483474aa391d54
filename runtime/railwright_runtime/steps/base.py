"""What all steps share: how one is declared, who decides, when it waits, and passing."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from railwright_runtime.contract import moves, rules
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.types import Field
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import IllegalMove, ItemPath
from railwright_runtime.core.expressions import closure
from railwright_runtime.core.move_words import purpose
from railwright_runtime.core.moves import (
    Decision,
    Filter,
    Plan,
    Verb,
    action_moves,
    has_step_move,
    only_move,
    plan_move,
    verb,
)
from railwright_runtime.core.state import Env
from railwright_runtime.core.turns import trade_as


def do_nothing() -> None:
    """The plan of a move whose whole effect is in its step's `after_move`."""


def no_fields(engine: Engine, decision: Decision, wanted: Filter) -> Iterable[Offer]:
    """The candidates of a verb that has only one move."""
    return ({},)


def _plan_pass(engine: Engine, decision: Decision, move: moves.Pass) -> Plan:
    return decision.duty or do_nothing


PASS = verb(moves.Pass, no_fields, _plan_pass)


def by_name(*verbs: Verb) -> dict[str, Verb]:
    return {each.name: each for each in verbs}


class Step:
    """An item of a flow that asks one player or company for moves.

    A subclass declares a kind of step. The first paragraph of its docstring goes into the reference. The rest says when
    it asks, and goes into docs/steps.md, whose general rule is `decide` below. The class variables tell the compiler
    what a title may write. Unless it keeps a record of its own, its progress is the number of moves made.
    """

    kind: ClassVar[str]  # its name in a title
    verbs: Mapping[str, Verb]
    takes: ClassVar[tuple[str, ...]] = ()  # its fields, from STEP_FIELDS
    requires: ClassVar[tuple[str, ...]] = ()  # those of them that a title must give
    where_facts: ClassVar[Mapping[str, str | Field]] = {}  # what its `where` can read, as in `Forbiddable.facts`
    asks: ClassVar[tuple[str, ...]] = ()  # the values that decide how it plays
    vetoes: ClassVar[tuple[str, ...]] = ()  # what a title can forbid in it
    shows: ClassVar[tuple[str, ...]] = ()  # the `Facts` that its decision may have
    needs: ClassVar[str | None] = None  # the primitive that it belongs to, if format 1 lacked it
    own_syntax: ClassVar[bool] = False  # A title writes it as `KIND: ...` and not as `step: KIND`.

    repeats: ClassVar[bool] = False  # In a flow it goes on for as long as something is legal.
    waits_unchecked: ClassVar[bool] = False  # It waits without first looking for a legal move.
    combines: ClassVar[bool] = False  # One step may take its moves and another kind's, in any order.
    trades: ClassVar[bool] = False  # A player buys or sells shares in it.
    always_secret: ClassVar[bool] = False

    def __init__(self, rule: str, path: ItemPath, item: rules.StepItem) -> None:
        self.rule = rule
        self.path = path
        self.item = item
        self.name = item["window"] or item["step"]
        self.names = (self.name, *item.get("also", ()))
        self.secret = self.always_secret or item["secret"]  # Only the one who makes a move here sees it.
        self.granted = item["within"] != "flow"  # A trigger or an action grants it, outside the usual order of play.
        self.fields = {name: closure(expression) for name, expression in item["args"].items()}
        self.overrides = {each["value"]: closure(each["to"]) for each in item["with"]}
        # Most steps are simply for the company on turn, which may pass.
        says_who = not self.fields.keys().isdisjoint(("by", "for", "optional"))
        self._is_plain_operating_step = not (says_who or self.trades or self.granted)

    def take_moves_of(self, other: type["Step"]) -> None:
        verbs = {**self.verbs, **other.verbs}
        verbs["pass"] = verbs.pop("pass")  # It stays last in the list of moves.
        self.verbs = verbs

    def purpose(self) -> str:
        """What the step is for, in a player's words."""
        return purpose((self.kind, *self.item.get("also", ())), self.verbs)

    def field(self, engine: Engine, env: Env, name: str, default: Any = None) -> Any:
        """What the title gives for one of the step's fields."""
        given = self.fields.get(name)
        return default if given is None else given(engine, env)

    def where_excludes(self, engine: Engine, decision: Decision, **facts: Any) -> bool:
        """Whether the step's own `where` rules out a move with these facts."""
        if "where" not in self.fields:
            return False
        env = decision.env | facts
        for name, fact in self.where_facts.items():
            # A title's own local name wins over a fact that was added later.
            if isinstance(fact, Field) and fact.needs and name in decision.env:
                env[name] = decision.env[name]
        return not self.fields["where"](engine, env)

    def ask(self, engine: Engine, env: Env) -> Decision | None:
        """What the engine calls. With `auto`, a move that is the only one is made here, and nobody is asked."""
        decision = self.decide(engine, env)
        if decision is None or "auto" not in self.fields or not self.field(engine, env, "auto"):
            return decision
        move = only_move(engine, decision)
        if move is None:
            return decision
        make = plan_move(engine, decision, move)
        assert not isinstance(make, str), "it has just been listed as legal"
        make()
        return None

    def decide(self, engine: Engine, env: Env) -> Decision | None:
        """The decision to wait for. With None the engine goes on, and asks this step again unless it was left."""
        decision = self.decision(engine, env) if self._takes_another_move(engine, env) else None
        if decision is not None:
            decision = self._if_worth_asking(engine, decision)
        if decision is None:
            self.finish(engine, env)
        return decision

    def _takes_another_move(self, engine: Engine, env: Env) -> bool:
        if "times" in self.fields:
            times = self.field(engine, env, "times")
            return times is None or self.moves_made(engine) < times
        return (self.repeats and not self.granted) or self.moves_made(engine) == 0

    def moves_made(self, engine: Engine) -> int:
        return engine.progress(int) or 0

    def decision(self, engine: Engine, env: Env) -> Decision | None:
        """Who would decide, for which company, and whether they could pass. None if there is nobody to ask."""
        state = engine.state
        if self._is_plain_operating_step:
            operator = state.operator
            player = engine.controller(operator) if operator else None
            return Decision(self, operator, player, operator, env) if operator and player else None
        by = self.field(engine, env, "by" if "by" in self.fields else "for", state.operator)
        player = engine.controller(by) if by else None
        if player is None:
            return None
        if self.trades:
            trade_as(engine, player)
        company = self.field(engine, env, "for", by if by in state.stocks else state.operator)
        optional_by_default = not self.granted or len(self.verbs) == 1
        duty = None
        if not self.field(engine, env, "optional", optional_by_default):
            duty = f"{engine.rules.name(by)} may not pass, and must {self.purpose()}."
        return Decision(self, by, player, company or "", env, duty)

    def _if_worth_asking(self, engine: Engine, decision: Decision) -> Decision | None:
        """A step with nothing to do is skipped, unless the title has it wait or an action could be used in it."""
        if not decision.duty and self._title_says(engine, decision, "skips"):
            return None
        title_waits = self.waits_anyway(engine, decision)
        if title_waits and not decision.duty:
            return decision
        if self.has_moves(engine, decision):
            return decision
        if "pass" in self.verbs and self.held_open(engine, decision):
            return self.with_only_actions(engine, decision)
        if title_waits:
            return decision.with_duty(None)
        if decision.duty and engine.trial and self.item["within"] == "action":
            raise IllegalMove(self.dead_end())
        return None

    def waits_anyway(self, engine: Engine, decision: Decision) -> bool:
        """Whether the step asks for a pass although nothing else is legal."""
        return self._title_says(engine, decision, "waits")

    def with_only_actions(self, engine: Engine, decision: Decision) -> Decision:
        """With no legal move of the step's own, a duty cannot be met, so passing must be allowed."""
        return decision.with_duty(None)

    def _title_says(self, engine: Engine, decision: Decision, value: str) -> bool:
        """Asks `waits` or `skips`, which are only about a company's steps in the usual order of play."""
        if engine.rules.constants.get(value) is False:
            return False
        if self.granted or engine.state.actions_under_way or not decision.company or "pass" not in self.verbs:
            return False
        return bool(engine.value(value, step=self.name, company=decision.company))

    def dead_end(self) -> str:
        """Why an action is refused that would come to this step with no legal move."""
        return f"That could not be completed: there would be no legal way to {self.purpose()}."

    def has_moves(self, engine: Engine, decision: Decision) -> bool:
        """Whether anything but a pass is legal."""
        return has_step_move(engine, decision, self.verbs.values(), {})

    def held_open(self, engine: Engine, decision: Decision) -> bool:
        """Whether an action that is `at` this step can be used."""
        if self.granted:
            return False
        for name in self.names:
            actions = engine.rules.actions_at.get(name)
            if actions and any(action_moves(engine, decision, actions, {})):
                return True
        return False

    def open_to(self, engine: Engine, decision: Decision, holder: str) -> list[Decision]:
        """What this player or company may decide while the step waits."""
        return [decision] if holder in (decision.by, decision.player) else []

    def after_move(self, engine: Engine, decision: Decision, move: Offer) -> None:
        """Notes the step's progress, once the move's plan has been carried out."""
        state = engine.state
        # Under `turns`, passing every step is passing the turn.
        is_a_pass = move["do"] == "pass" and state.turn.holder is not None
        if not state.turn.acted and not is_a_pass and state.is_turn_of(decision.by):
            engine.update_turn(acted=True)
        if self.ends_with(move):
            self.finish(engine, decision.env)
        else:
            engine.keep_progress(self.moves_made(engine) + 1)

    def ends_with(self, move: Offer) -> bool:
        return bool(move["do"] == "pass")

    def finish(self, engine: Engine, env: Env) -> None:
        engine.leave_step()


class Window(Step):
    """A named moment that waits while an action `at` it can be used.

    It follows the general rule with no move of its own, so it is skipped unless such an action is legal or `waits`
    holds. A pass ends it. After an action it is looked at again.
    """

    kind = "window"
    verbs = by_name(PASS)
    own_syntax = True
    asks = ("waits", "skips")
