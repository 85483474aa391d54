"""The rules and a state together, for the length of one move or one question.

Every step, effect and function is handed an engine. Through it they ask values and vetoes, move money, report events
and work on the stack of flows.
"""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import BANK, PLACES
from railwright_runtime.core.blocks import Block
from railwright_runtime.core.errors import RuleError, RunawayError
from railwright_runtime.core.state import NEW_TURN, Env, Frame, State
from railwright_runtime.core.values import STAGES, Modifier, Term, Value, Veto

if TYPE_CHECKING:
    from railwright_runtime.rules import Rules

FUEL = 1_000_000  # units of work that the rules may do for one move

Progress = TypeVar("Progress")


class Observer(Protocol):
    """Is told what the rules do in the real game, and nothing of the trials that look ahead."""

    def item_starts(self, stack: Sequence[Frame], on_turn: str | None) -> None:
        """The item is the next of the top frame. A step starts again each time that it is asked."""

    def rule_fires(self, rule: str, on_turn: str | None) -> None: ...

    def money_moves(self, payer: str, payee: str, amount: int) -> None: ...


class Engine:
    __slots__ = ("events", "events_heard", "fired", "fuel", "observer", "rules", "state", "stop_values", "trial")

    def __init__(self, rules: "Rules", state: State, fired: set[str] | None = None) -> None:
        self.rules = rules
        self.state = state
        self.fired = fired  # collects the id of each rule that applies, if the caller wants to know
        self.observer: Observer | None = None
        self.events: list[Event] = []
        self.events_heard = 0  # how many of them have started their triggers
        self.fuel = FUEL
        self.trial = False  # It is only looking ahead, to see whether an action can be finished.
        self.stop_values: dict[tuple[str, str, str], Any] | None = None  # kept while a search holds the state still

    def burn(self, units: int) -> None:
        """Counting work, not seconds, stops a runaway rule at the same point on every machine."""
        self.fuel -= units
        if self.fuel < 0:
            raise _out_of_fuel()

    def note_fired(self, rule: str) -> None:
        if self.fired is not None:
            self.fired.add(rule)
        if self.observer:
            self.observer.rule_fires(rule, self.state.on_turn)

    # Asking the rules

    def value(self, name: str, /, **args: Any) -> Any:
        constants = self.rules.constants
        return constants[name] if name in constants else self.evaluate(self.rules.values[name], args)

    def whole(self, name: str, /, **args: Any) -> int:
        """A value that counts money or pieces: rounded down, and never negative."""
        constants = self.rules.constants
        found = constants[name] if name in constants else self.evaluate(self.rules.values[name], args)
        return found // 1 if found > 0 else 0

    def stop_value(self, company: str, stop: str, train: str) -> Any:
        """During a search, rules for a route's bonus ask this about the same few stops for thousands of routes."""
        known = self.stop_values
        if known is None:
            return self.value("stop_value", company=company, stop=stop, train=train)
        key = (company, stop, train)
        if key not in known:
            known[key] = self.value("stop_value", company=company, stop=stop, train=train)
        return known[key]

    def explain(self, name: str, /, **args: Any) -> list[Term]:
        terms: list[Term] = []
        self.evaluate(self.rules.values[name], args, terms)
        return terms

    def evaluate(self, value: Value, args: Env, terms: list[Term] | None = None) -> Any:
        """The value's base, then its modifiers, then the waiting step's `with`. Each adds a line to `terms`."""
        self.fuel -= value.cost
        if self.fuel < 0:
            raise _out_of_fuel()
        try:
            total = value.base(self, args)
        except RuleError as error:
            error.passed_through(f"values.{value.id}")
            raise
        if terms is not None:
            terms.append(Term(f"values.{value.id}", value.id, "base", total, total))
        if value.modifiers:
            total = self._modified(value, total, args, terms)
        if value.id in self.rules.overridden:
            total = self._overridden(value, total, args, terms)
        return total

    def in_play(self, rule: Modifier | Veto) -> bool:
        """Whether the rule's card, if it has one, is held. Only then is `rule.applies` to be asked."""
        return not rule.card or self.state.cards.get(rule.card, BANK) not in PLACES

    def _modified(self, value: Value, total: Any, args: Env, terms: list[Term] | None) -> Any:
        for modifier in value.modifiers:
            if modifier.card and not self.in_play(modifier):
                continue
            try:
                if not modifier.applies(self, args):
                    continue
                amount = modifier.amount(self, args)
                total = STAGES[modifier.stage].apply(total, amount)
            except RuleError as error:
                error.passed_through(modifier.id)
                raise
            self.note_fired(modifier.id)
            if terms is not None:
                terms.append(Term(modifier.id, modifier.text, modifier.stage, amount, total))
        return total

    def _overridden(self, value: Value, total: Any, args: Env, terms: list[Term] | None) -> Any:
        if not self.state.stack:
            return total
        block, position, env, _ = self.state.stack[-1]
        step = block.steps.get(position)
        if step is None or value.id not in step.overrides:
            return total
        total = step.overrides[value.id](self, env | args)
        if terms is not None:
            terms.append(Term(block.rule, block.rule, "final", total, total))
        return total

    def controller(self, holder: str) -> str | None:
        """The player who decides for a holder."""
        if holder in self.state.stocks:
            player: str | None = self.value("controller", company=holder)
            return player
        return None if holder in PLACES else holder

    def veto(self, verb: str, /, **facts: Any) -> str | None:
        """The reason of the first rule that forbids this, if one does."""
        for veto in self.rules.vetoes.get(verb, ()):
            if veto.card and not self.in_play(veto):
                continue
            self.burn(veto.cost)
            try:
                forbidden = veto.applies(self, facts)
            except RuleError as error:
                error.passed_through(veto.id)
                raise
            if forbidden:
                self.note_fired(veto.id)
                return self.fill(veto.because, facts)
        return None

    def fill(self, text: str, env: Env) -> str:
        """A title's text with each {name} replaced. One that is not known here stays as it is."""
        return self._filled(text, env) if "{" in text else text

    def _filled(self, text: str, env: Env) -> str:
        def shown(placeholder: re.Match[str]) -> str:
            name = placeholder[1]
            return self.rules.name(str(env[name])) if name in env else placeholder[0]

        return re.sub(r"\{(\w+)\}", shown, text)

    # Changing the game

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def pay(self, payer: str, payee: str, amount: int, reason: str) -> None:
        """All money moves through here. The depot, the pool and the other places keep theirs in the bank."""
        if payer in PLACES:
            payer = BANK
        if payee in PLACES:
            payee = BANK
        if amount <= 0 or payer == payee:
            return
        state = self.state
        state.cash[payer] -= amount
        state.cash[payee] += amount
        if self.observer:
            self.observer.money_moves(payer, payee, amount)
        self.emit({"event": "paid", "payer": payer, "payee": payee, "amount": amount, "reason": reason})
        if state.cash[BANK] < 0 and not state.bank_broken and self.rules.bank is not None:
            state.bank_broken = True
            self.emit({"event": "bank_broke"})

    def reset_variables(self, period: str) -> None:
        """Unsets the variables that start again with each `turn`, each `round` or each run of the flow with this id."""
        resetting = self.rules.resetting.get(period)
        if resetting:
            self.state.vars = {key: value for key, value in self.state.vars.items() if key[0] not in resetting}

    def new_turn(self) -> None:
        self.state.turn = NEW_TURN
        self.reset_variables("turn")

    def update_turn(self, **facts: Any) -> None:
        self.state.turn = self.state.turn.changed(facts)

    def end_game(self, ending: str) -> None:
        self.state.ended = ending
        self.state.decision = None

    # The stack of flows

    def push(self, block: Block, env: Env) -> None:
        """Has a block run next, before the rest of the one that is running."""
        self.fuel -= 1  # Running the block finds out whether any is left.
        self.state.stack.append(Frame(block, 0, env))

    def bind(self, names: Env) -> None:
        """Adds local names for the rest of the running block."""
        block, position, env, progress = self.state.stack[-1]
        self.state.stack[-1] = Frame(block, position, env | names, progress)

    def progress(self, kind: type[Progress]) -> Progress | None:
        """The record that the waiting step keeps, or None if it has just begun."""
        progress = self.state.stack[-1].progress
        return progress if isinstance(progress, kind) else None

    def keep_progress(self, progress: object) -> None:
        block, position, env, _ = self.state.stack[-1]
        self.state.stack[-1] = Frame(block, position, env, progress)

    def leave_step(self) -> None:
        block, position, env, _ = self.state.stack[-1]
        self.state.stack[-1] = Frame(block, position + 1, env)


def _out_of_fuel() -> RunawayError:
    return RunawayError("The rules ran past their budget of work without stopping.")
