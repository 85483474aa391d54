"""Between the exact values of expressions and the JSON of moves and views."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

_ALREADY_PLAIN = {str, int, bool, type(None)}
_LISTS = (tuple, list)

NOT_FOUND = object()  # None will not do, since it can be an option


def plain(value: Any) -> Any:
    """A value as JSON. A number that is not whole becomes a float, which is for display only."""
    if type(value) in _ALREADY_PLAIN:
        return value
    if type(value) is Fraction:
        return int(value) if value.denominator == 1 else float(value)
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if hasattr(value, "_fields"):
        return dict(zip(value._fields, map(plain, value), strict=True))
    if isinstance(value, _LISTS):
        return list(value) if _ALREADY_PLAIN.issuperset(map(type, value)) else list(map(plain, value))
    return value


def find_option(options: Sequence[Any], named: Any) -> Any:
    """The option that a move names in its plain form, or NOT_FOUND."""
    if isinstance(options, range):
        return named if type(named) is int and named in options else NOT_FOUND
    for option in options:
        # Python holds True equal to 1, and a move must not.
        same_kind = (type(option) is bool) == (type(named) is bool)
        if same_kind and plain(option) == named:
            return option
    return NOT_FOUND
