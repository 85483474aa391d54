"""Works out the values that do not change during a game, such as the price limits of each private company."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from railwright.outputs.export.ledger import Ledger
from railwright_runtime import GameError
from railwright_runtime.contract.rules import Modifier, Tree
from railwright_runtime.vocabulary import OPERATORS, STAGES

# In a case, this key may give the number of players. No argument can have the name.
PLAYERS = "number of players"

Case = Mapping[str, Any]  # a value's arguments


class _DependsOnPlay(Exception):
    pass


def figures(ledger: Ledger, value: str, cases: Sequence[Case], usual: Sequence[Any]) -> list[Any]:
    """The value in each case, by those of its rules that can be worked out in all of them. Those are taken.

    `usual` has what the site gives in each case if it is told nothing.
    """
    key = f"values.{value}"
    if key not in ledger.rules.values or not ledger.is_asked_by_runtime(value):
        return list(usual)
    evaluator = _Evaluator(ledger)
    totals = list(usual)
    try:
        totals = [evaluator.evaluate(ledger.rules.values[key]["base"]["tree"], case) for case in cases]
        ledger.take(key)
    except (_DependsOnPlay, GameError):
        pass
    for key, modifier in ledger.rules.modifiers.items():
        if modifier["value"] != value or ledger.is_standard(key):
            continue
        try:
            totals = [evaluator.modified(total, modifier, case) for total, case in zip(totals, cases, strict=True)]
            ledger.take(key)
        except (_DependsOnPlay, GameError):
            continue
    return totals


def fixed(ledger: Ledger, tree: Tree) -> Any:
    """What an expression comes to, or None if that depends on play."""
    try:
        return _Evaluator(ledger).evaluate(tree, {})
    except (_DependsOnPlay, GameError):
        return None


class _Evaluator:
    def __init__(self, ledger: Ledger) -> None:
        bundle = ledger.bundle
        self._rules = ledger.rules
        cards = {card["id"]: card for card in bundle["cards"]}
        trains = {train["id"]: train for train in bundle["trains"]}
        companies = {company["id"]: company for company in bundle["companies"]}
        self._functions: dict[str, Callable[..., Any]] = {
            "game.printed_bank": lambda: bundle["bank"] or 0,
            "Card.price": lambda card: cards[card]["price"],
            "Card.income": lambda card: cards[card]["income"],
            "Card.tags": lambda card: tuple(cards[card]["tags"]),
            "Company.tags": lambda company: tuple(companies[company]["tags"]),
            "Train.price": lambda train: trains[train]["price"],
            "Train.printed_count": lambda train: trains[train]["count"] or 0,
            "Train.front": lambda train: trains[train].get("side_of", train),
        }

    def modified(self, total: Any, modifier: Modifier, case: Case) -> Any:
        if modifier["if"] and not self.evaluate(modifier["if"]["tree"], case):
            return total
        return STAGES[modifier["stage"]].apply(total, self.evaluate(modifier["amount"]["tree"], case))

    def evaluate(self, tree: Tree, case: Case) -> Any:
        match tree:
            case ["local", name] if name in case:
                return case[name]
            case ["count", ["call", "players"]] if PLAYERS in case:
                return case[PLAYERS]
            case ["and" | "or" | "if", *_]:
                return self._choice(tree, case)
            case ["value", name, *args]:
                return self._value(name, [self.evaluate(arg, case) for arg in args], case)
            case ["call", name, *args] if name in self._functions and None not in args:
                return self._functions[name](*(self._entity(arg, case) for arg in args))
            case [operator, *operands] if operator in OPERATORS:
                return OPERATORS[operator](*(self.evaluate(operand, case) for operand in operands))
            case list():
                raise _DependsOnPlay
        return tree

    def _entity(self, tree: Tree, case: Case) -> Any:
        entity = self.evaluate(tree, case)
        if entity is None:
            raise _DependsOnPlay
        return entity

    def _choice(self, tree: list[Any], case: Case) -> Any:
        holds = self.evaluate(tree[1], case)
        if tree[0] == "if":
            return self.evaluate(tree[2] if holds else tree[3], case)
        is_settled = holds if tree[0] == "or" else not holds
        return holds if is_settled else self.evaluate(tree[2], case)

    def _value(self, name: str, args: list[Any], outer: Case) -> Any:
        value = self._rules.values.get(f"values.{name}")
        if value is None:
            raise _DependsOnPlay
        case = {argument["name"]: given for argument, given in zip(value["args"], args, strict=True)}
        if PLAYERS in outer:
            case[PLAYERS] = outer[PLAYERS]
        total = self.evaluate(value["base"]["tree"], case)
        for modifier in self._rules.modifiers.values():
            if modifier["value"] == name:
                total = self.modified(total, modifier, case)
        return total
