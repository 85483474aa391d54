"""The operators of expressions. Numbers and lists are bounded, so that no rule can use up the machine."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from railwright_runtime.contract.types import Number
from railwright_runtime.core.errors import RuleError, RunawayError

LONGEST_LIST = 2_000
LARGEST_NUMBER = 10**15

_EMPTY_VALUES = {"number": 0, "bool": False, "text": ""}


def empty_of(type_name: str) -> Any:
    """What stands for nothing in a type. For a company, a hex and the like it is None."""
    return () if type_name.startswith("list") else _EMPTY_VALUES.get(type_name)


def _bounded(number: Number) -> Number:
    if type(number) is int and -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        return number
    if abs(number.numerator) > LARGEST_NUMBER or number.denominator > LARGEST_NUMBER:
        raise RunawayError(f"A number has grown past {LARGEST_NUMBER:,}.")
    return number


def _bounded_list(items: Sequence[Any]) -> tuple[Any, ...]:
    if len(items) > LONGEST_LIST:
        raise RunawayError(f"A list has grown past {LONGEST_LIST:,} items.")
    return tuple(items)


def _divisor(number: Number) -> Number:
    if number == 0:
        raise RuleError("A rule divides by zero.")
    return number


def _divide(a: Number, b: Number) -> Number:
    """Exact division. The result stays an int where it can, since fractions are slow."""
    has_remainder = a % _divisor(b) != 0
    return _bounded(Fraction(a) / b if has_remainder else a // b)


def _index(items: Sequence[Any], position: Number, otherwise: Any) -> Any:
    return items[position // 1] if -len(items) <= position < len(items) else otherwise


def _range(start: Number, stop: Number, step: Number) -> tuple[int, ...]:
    return _bounded_list(range(start // 1, stop // 1, _divisor(step // 1) // 1))


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": lambda a, b: _bounded(a + b),
    "-": lambda a, b: _bounded(a - b),
    "*": lambda a, b: _bounded(a * b),
    "/": _divide,
    "//": lambda a, b: _bounded(a // _divisor(b)),
    "%": lambda a, b: _bounded(a % _divisor(b)),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "in": lambda item, items: item in items,
    "list": lambda *items: items,
    "join": lambda a, b: _bounded_list(a + b),
    "index": _index,
    "range": _range,
    "unique": lambda items: tuple(dict.fromkeys(items)),
    "reversed": lambda items: items[::-1],
    "slice": lambda items, start, stop: items[start // 1 : stop // 1],
    "count": len,
    "sum": lambda items: _bounded(sum(map(_bounded, items))),
    "min": lambda items: min(items, default=0),
    "max": lambda items: max(items, default=0),
    "any": any,
    "all": all,
    "abs": abs,
}
