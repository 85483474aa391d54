"""Rules and a state together: asks values, checks vetoes, moves money and runs the stack of flows."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.state import BANK, PLACES, Env, Frame, State, Turn
from railwright_runtime.functions import OPERATORS

if TYPE_CHECKING:
    from railwright_runtime.core.flow import Block
    from railwright_runtime.rules import Rules, Value

FUEL = 1_000_000  # units of work that the rules may do for one move
DEEPEST_STACK = 20_000

_STAGES: dict[str, Callable[[Any, Any], Any]] = {
    "set": lambda total, amount: amount,
    "add": lambda total, amount: OPERATORS["join" if type(total) is tuple else "+"](total, amount),
    "mul": OPERATORS["*"],
    "at_least": max,
    "at_most": min,
    "final": lambda total, amount: amount,
}


class Event(NamedTuple):
    name: str
    facts: Env


class Term(NamedTuple):
    """One line in the working of a value."""

    rule: str
    text: str
    stage: str
    amount: Any
    total: Any


class Engine:
    __slots__ = ("events", "fired", "fuel", "heard", "rules", "state", "stop_values", "trial")

    def __init__(self, rules: "Rules", state: State, fired: set[str] | None = None) -> None:
        self.rules, self.state, self.fired = rules, state, fired
        self.events: list[Event] = []
        self.heard = 0  # events up to here have started their triggers
        self.fuel = FUEL
        self.trial = False  # only looking ahead, to the end of an action
        self.stop_values: dict[tuple[str, str, str], Any] | None = None  # kept while a search holds the state still

    def burn(self, units: int) -> None:
        self.fuel -= units
        if self.fuel < 0:
            raise RuleError("The rules ran past their budget of work without stopping.")

    def note(self, rule: str) -> None:
        if self.fired is not None:
            self.fired.add(rule)

    def value(self, name: str, /, **args: Any) -> Any:
        constants = self.rules.constants
        return constants[name] if name in constants else self.evaluate(self.rules.values[name], args)

    def whole(self, name: str, /, **args: Any) -> int:
        """A value that counts money or pieces: rounded down, and never negative."""
        constants = self.rules.constants
        found = constants[name] if name in constants else self.evaluate(self.rules.values[name], args)
        return found // 1 if found > 0 else 0

    def stop_value(self, company: str, stop: str, train: str) -> Any:
        """Rules for a route's bonus ask this about the same few stops, for thousands of routes."""
        known, key = {} if self.stop_values is None else self.stop_values, (company, stop, train)
        if key not in known:
            known[key] = self.value("stop_value", company=company, stop=stop, train=train)
        return known[key]

    def explain(self, name: str, /, **args: Any) -> list[Term]:
        terms: list[Term] = []
        self.evaluate(self.rules.values[name], args, terms)
        return terms

    def evaluate(self, value: "Value", args: Env, terms: list[Term] | None = None) -> Any:
        self.fuel -= value.cost
        if self.fuel < 0:
            self.burn(0)
        total = value.base(self, args)
        if terms is not None:
            terms.append(Term(f"values.{value.id}", value.id, "base", total, total))
        for modifier in value.modifiers:
            if modifier.card and self.state.cards.get(modifier.card, BANK) in PLACES:
                continue
            if modifier.applies(self, args):
                amount = modifier.amount(self, args)
                total = _STAGES[modifier.stage](total, amount)
                if self.fired is not None:
                    self.fired.add(modifier.id)
                if terms is not None:
                    terms.append(Term(modifier.id, modifier.text, modifier.stage, amount, total))
        if value.id in self.rules.overridden and self.state.stack:
            block, position, env, _ = self.state.stack[-1]
            step = block.steps.get(position)
            if step and value.id in step.overrides:
                total = step.overrides[value.id](self, env | args)
                if terms is not None:
                    terms.append(Term(block.rule, block.rule, "final", total, total))
        return total

    def veto(self, verb: str, /, **args: Any) -> str | None:
        for veto in self.rules.vetoes.get(verb, ()):
            self.burn(veto.cost)
            if veto.applies(self, args):
                self.note(veto.id)
                return self.phrase(veto.because, args)
        return None

    def phrase(self, text: str, env: Env) -> str:
        if "{" not in text:
            return text
        return re.sub(r"\{(\w+)\}", lambda m: self.rules.name(str(env[m[1]])) if m[1] in env else m[0], text)

    def reset(self, scope: str) -> None:
        if self.state.vars:
            self.state.vars = {key: v for key, v in self.state.vars.items() if self.rules.vars[key[0]].reset != scope}

    def new_turn(self) -> None:
        self.state.turn = Turn()
        self.reset("turn")

    def record(self, **facts: Any) -> None:
        self.state.turn = self.state.turn._replace(**facts)

    def emit(self, name: str, /, **facts: Any) -> None:
        self.events.append(Event(name, facts))

    def pay(self, payer: str, payee: str, amount: int, reason: str) -> None:
        """The depot, the pool and the like keep their money in the bank."""
        payer, payee = (BANK if payer in PLACES else payer), (BANK if payee in PLACES else payee)
        if amount <= 0 or payer == payee:
            return
        state = self.state
        state.cash[payer] -= amount
        state.cash[payee] += amount
        self.emit("paid", payer=payer, payee=payee, amount=amount, reason=reason)
        if state.cash[BANK] < 0 and not state.bank_broken and self.rules.bundle["bank"] is not None:
            state.bank_broken = True
            self.emit("bank_broke")

    def end(self, reason: str) -> None:
        self.state.ended, self.state.decision = reason, None

    def push(self, block: "Block", env: Env) -> None:
        self.burn(1)
        self.state.stack.append(Frame(block, 0, env))

    def remember(self, memo: Any) -> None:
        """Keeps the progress of the waiting step."""
        block, position, env, _ = self.state.stack[-1]
        self.state.stack[-1] = Frame(block, position, env, memo)

    def bind(self, names: Env) -> None:
        block, position, env, memo = self.state.stack[-1]
        self.state.stack[-1] = Frame(block, position, env | names, memo)

    def leave_step(self) -> None:
        block, position, env, _ = self.state.stack[-1]
        self.state.stack[-1] = Frame(block, position + 1, env)

    def advance(self) -> None:
        """Runs flows until somebody must decide or the game is over."""
        state, stack = self.state, self.state.stack
        state.decision = None
        try:
            while not state.ended and not (self.trial and not state.using):
                if self.heard < len(self.events):
                    self._start_triggers()
                if not stack:
                    self.end(state.endings[0] if state.endings else "finished")
                elif self.run_one():
                    return
        except RecursionError:
            raise self._located(RuleError("An action has too many steps to look through.")) from None
        except RuleError as error:
            raise self._located(error) from None

    def run_one(self) -> bool:
        """Runs the next item of the top flow, and says whether it waits for a decision."""
        stack = self.state.stack
        block, position, env, memo = stack[-1]
        if position == len(block.items):
            stack.pop()
            return False
        self.burn(block.cost)
        step = block.steps.get(position)
        if step is None:
            stack[-1] = Frame(block, position + 1, env)
            block.items[position](self, env)
            return False
        self.state.decision = step.decide(self, env, memo)
        return self.state.decision is not None

    def _start_triggers(self) -> None:
        fresh, self.heard = self.events[self.heard :], len(self.events)
        for name, facts in reversed(fresh):
            if name in self.rules.triggers:
                env = {f"e.{key}": fact for key, fact in facts.items()}
                for trigger in reversed(self.rules.triggers[name]):
                    self.push(trigger, env)
        if len(self.state.stack) > DEEPEST_STACK:
            raise RuleError("Triggers keep setting each other off.")

    def _located(self, error: RuleError) -> RuleError:
        chain = list(dict.fromkeys(frame.block.rule for frame in self.state.stack if frame.position))[-8:]
        if error.rule or not chain:
            return error
        return RuleError(f"{error} The chain of rules: {' > '.join(chain)}.", chain[-1])
