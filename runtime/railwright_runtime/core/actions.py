"""Actions: flows that a player or company may choose to start."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from typing import Any

from railwright_runtime.contract import rules
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import CHANCE, DECK, PLACES
from railwright_runtime.core.blocks import Block, Role, own_block
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.expressions import Closure, closure
from railwright_runtime.core.moves import Decision, Plan
from railwright_runtime.core.plain import NOT_FOUND, find_option, plain
from railwright_runtime.core.state import Env

ANY_MOMENT_OF_A_TURN = "company_turn"  # may stand in an action's `at`, beside the names of steps
MOST_CHOICES_SHOWN = 12


class Action:
    def __init__(self, data: rules.Action, body: Block) -> None:
        self.id = data["id"]
        self.name = data["name"]
        self.card = data["card"]  # whose holder may use it; without one, whoever must decide may
        self.at = data["at"]
        self.counts_as = data["counts_as"]
        self.can_fail = data["conditional"]  # It might be started and not finished, so each use is tried first.
        self.cost = data["cost"]
        self.out_of_turn = closure(data["out_of_turn"], absent=False)
        self.conditions = [(closure(each["if"]), each["because"]) for each in data["conditions"]]
        self.args = {arg["name"]: _choices_of(arg) for arg in data["args"]}
        self.body = body
        self._ending = own_block(body.rule, self._finish, role=Role.RULE_END)

    def actor(self, engine: Engine, decision: Decision) -> str:
        return engine.state.cards.get(self.card, DECK) if self.card else decision.by

    def refusal(self, engine: Engine, decision: Decision) -> str | None:
        """Why it cannot be started now, whatever its arguments."""
        actor = self.actor(engine, decision)
        if actor in PLACES:
            return f"Nobody holds the card that allows {self.name}."
        engine.burn(self.cost)
        try:
            return self._timing_refusal(engine, decision, actor) or self._condition_refusal(engine, decision, actor)
        except RuleError as error:
            error.passed_through(self.body.rule)
            raise

    def _timing_refusal(self, engine: Engine, decision: Decision, actor: str) -> str | None:
        under_way = engine.state.actions_under_way
        env = {"actor": actor}
        never_now = decision.by == CHANCE or self.id in under_way
        if never_now or (under_way and not self.out_of_turn(engine, env)):
            return f"{self.name} must wait until what is under way is finished."
        if not self._is_its_moment(engine, decision, actor) and not self.out_of_turn(engine, env):
            return f"{self.name} cannot be used at this point."
        return None

    def _is_its_moment(self, engine: Engine, decision: Decision, actor: str) -> bool:
        if actor not in (decision.by, decision.player):
            return False
        if not decision.step.granted and any(name in self.at for name in decision.step.names):
            return True
        return ANY_MOMENT_OF_A_TURN in self.at and decision.by == engine.state.operator

    def _condition_refusal(self, engine: Engine, decision: Decision, actor: str) -> str | None:
        is_purchase = self.counts_as == "purchase"
        if is_purchase and engine.state.turn.purchases:
            return f"{engine.rules.name(actor)} has already bought in this turn."
        env = {"actor": actor}
        for holds, because in self.conditions:
            if not holds(engine, env):
                return engine.fill(because, env)
        # A player who must sell may not buy first.
        return decision.duty if is_purchase else None

    def _choices(self, engine: Engine, arg: str, env: Env) -> Sequence[Any]:
        engine.burn(self.cost)
        try:
            choices: Sequence[Any] = self.args[arg](engine, env)
        except RuleError as error:
            error.passed_through(self.body.rule, ("args", list(self.args).index(arg)))
            raise
        return choices

    def candidates(self, engine: Engine, actor: str) -> Iterator[Offer]:
        """Each way to fill in the arguments. The choices for one may depend on those before it."""

        def complete(env: Env, open_args: list[str]) -> Iterator[Offer]:
            if not open_args:
                yield {"by": actor, "do": "use", "action": self.id} | {arg: plain(env[arg]) for arg in self.args}
                return
            arg, *later_args = open_args
            choices = self._choices(engine, arg, env)
            if isinstance(choices, range):
                yield from complete(env | {arg: choices}, later_args)  # A range of amounts is offered whole.
                return
            for choice in dict.fromkeys(choices):
                yield from complete(env | {arg: choice}, later_args)

        return complete({"actor": actor}, list(self.args))

    def plan(self, engine: Engine, move: Offer) -> Plan:
        if move.keys() != {"by", "do", "action", *self.args}:
            return f"{self.name} takes {', '.join(self.args) or 'nothing more'}."
        actor = move["by"]
        env = {"actor": actor}
        for arg in self.args:
            choices = self._choices(engine, arg, env)
            env[arg] = find_option(choices, move[arg])
            if env[arg] is NOT_FOUND:
                return f"{self.name} cannot have {move[arg]!s:.40} as its {arg}. {describe_choices(choices)}"
        return lambda: self._start(engine, actor, env)

    def _start(self, engine: Engine, actor: str, env: Env) -> None:
        state = engine.state
        state.actions_under_way += (self.id,)
        if self.counts_as == "purchase":
            engine.update_turn(acted=True, purchases=state.turn.purchases + 1)
        elif self.counts_as == "action" or state.is_turn_of(actor):
            engine.update_turn(acted=True)
        engine.note_fired(self.body.rule)
        engine.emit({"event": "action_used", "actor": actor, "action": self.id})
        engine.push(self._ending, env)
        engine.push(self.body, env)

    def _finish(self, engine: Engine, env: Env) -> None:
        """An action with a `commit` has left the list already."""
        state = engine.state
        state.actions_under_way = tuple(action for action in state.actions_under_way if action != self.id)


def _choices_of(arg: rules.ActionArgument) -> Closure:
    if "from" in arg:
        return closure(arg["from"])
    return amounts_between(closure(arg["min"]), closure(arg["max"]), closure(arg["step"]))


def amounts_between(least: Closure, most: Closure, step: Closure) -> Closure:
    def amounts(engine: Engine, env: Env) -> range:
        return range(ceil(least(engine, env)), floor(most(engine, env)) + 1, max(1, floor(step(engine, env))))

    return amounts


def describe_choices(choices: Sequence[Any]) -> str:
    if not choices:
        return "There is nothing to choose."
    if isinstance(choices, range):
        steps = f" in steps of {choices.step}" if choices.step > 1 else ""
        return f"It must be from {choices[0]} to {choices[-1]}{steps}."
    shown = ", ".join(str(plain(each)) for each in choices[:MOST_CHOICES_SHOWN])
    more = " and more" if len(choices) > MOST_CHOICES_SHOWN else ""
    return f"The choices are {shown}{more}."
