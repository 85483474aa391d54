"""A title's values with their modifiers, its vetoes and its variables, ready to be asked."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from railwright_runtime.contract import rules
from railwright_runtime.core.expressions import Closure, Constant, as_closure, build, build_part
from railwright_runtime.core.operators import OPERATORS, empty_of


class Stage(NamedTuple):
    meaning: str
    apply: Callable[[Any, Any], Any]  # gives the new total from the total so far and the modifier's amount


def _replace(total: Any, amount: Any) -> Any:
    return amount


def _add(total: Any, amount: Any) -> Any:
    return OPERATORS["join" if type(total) is tuple else "+"](total, amount)


# A value's modifiers apply in this order.
STAGES = {
    "set": Stage("Replaces the base.", _replace),
    "add": Stage("Is added, after every `set`. Added to a list, it lengthens the list.", _add),
    "mul": Stage("Multiplies, after every `add`.", OPERATORS["*"]),
    "at_least": Stage("A floor, after every `mul`.", max),
    "at_most": Stage("A ceiling, after every floor.", min),
    "final": Stage("Replaces the result, whatever else applies.", _replace),
}


@dataclass(frozen=True, slots=True)
class Modifier:
    id: str
    stage: str
    card: str | None  # It applies only while this card is held. That is the commonest test, so it is made apart.
    applies: Closure  # the rest of its condition
    amount: Closure
    constant_amount: Constant | None  # if the amount ignores the game
    text: str


@dataclass(frozen=True, slots=True)
class Value:
    id: str
    args: tuple[str, ...]
    arg_types: tuple[str, ...]
    base: Closure
    constant_base: Constant | None  # if the base ignores the game
    modifiers: list[Modifier]
    cost: int


class Term(NamedTuple):
    """One line in the working of a value."""

    rule: str
    text: str
    stage: str
    amount: Any
    total: Any


@dataclass(frozen=True, slots=True)
class Veto:
    id: str
    card: str | None  # as in a modifier
    applies: Closure
    because: str
    cost: int


class Variable(NamedTuple):
    type: str
    initial: Any
    initials: dict[str, Any]  # of the owners whose first value differs
    reset: str | None  # `turn`, `round` or a flow, with each of which it starts again
    visibility: str


def read_values(values: list[rules.Value], modifiers: list[rules.Modifier]) -> dict[str, Value]:
    found = {}
    for data in values:
        args = tuple(arg["name"] for arg in data["args"])
        arg_types = tuple(arg["type"] for arg in data["args"])
        base = build_part(data["base"]["tree"])
        constant_base = base if isinstance(base, Constant) else None
        found[data["id"]] = Value(data["id"], args, arg_types, as_closure(base), constant_base, [], data["cost"])
    for modifier in modifiers:
        found[modifier["value"]].modifiers.append(_read_modifier(modifier))
    return found


def _read_modifier(data: rules.Modifier) -> Modifier:
    card, applies = _read_condition(data["if"])
    amount = build_part(data["amount"]["tree"])
    constant_amount = amount if isinstance(amount, Constant) else None
    return Modifier(data["id"], data["stage"], card, applies, as_closure(amount), constant_amount, data["name"])


def least_result(value: Value) -> Any:
    """A number that the value is never below, whichever modifiers apply. It is minus infinity if none is known."""
    if value.constant_base is None:
        return -inf
    least = value.constant_base.value
    for modifier in value.modifiers:
        if modifier.constant_amount is None or modifier.stage == "mul":
            return -inf
        # In every other stage, a lower total so far never gives a higher one afterwards.
        least = min(least, STAGES[modifier.stage].apply(least, modifier.constant_amount.value))
    return least


def read_veto(data: rules.Veto) -> Veto:
    card, applies = _read_condition(data["if"])
    return Veto(data["id"], card, applies, data["because"], data["cost"])


def _read_condition(expression: rules.Expression | None) -> tuple[str | None, Closure]:
    """The card that must be held, if the condition starts with that, and the rest of it."""
    condition = True if expression is None else expression["tree"]
    match condition:
        case ["and", ["call", "Card.held", str(card)], rest]:
            return card, build(rest)
    return None, build(condition)


def read_variable(data: rules.Variable) -> Variable:
    return Variable(
        type=data["type"],
        initial=_first_value(data["init"], data["type"]),
        initials={own["entity"]: _first_value(own["init"], data["type"]) for own in data["inits"]},
        reset=data["reset"],
        visibility=data["visibility"],
    )


def _first_value(expression: rules.Expression | None, type_name: str) -> Any:
    if expression is None:
        return empty_of(type_name)
    built = build_part(expression["tree"])
    if not isinstance(built, Constant):
        raise ValueError("a variable's initial value is not a constant")
    return built.value
