"""The words of the language that only the compiler knows. All others are in `railwright_runtime.vocabulary`."""

from typing import NamedTuple


class Builtin(NamedTuple):
    """A function of numbers or lists. `checker.calls.LOWERINGS` turns each into a tree."""

    usage: str
    meaning: str
    needs: str | None = None


BUILTINS = {
    "count": Builtin("count(list) -> number", "how many items. `len` is the same."),
    "sum": Builtin("sum(numbers) -> number", "their total."),
    "min": Builtin("min(numbers) or min(a, b, ...) -> number", "the least; 0 if there are none."),
    "max": Builtin("max(numbers) or max(a, b, ...) -> number", "the greatest; 0 if there are none."),
    "any": Builtin("any(conditions) -> bool", "whether one holds."),
    "all": Builtin("all(conditions) -> bool", "whether each holds."),
    "abs": Builtin("abs(number) -> number", "without its sign."),
    "floor": Builtin("floor(number) -> number", "rounded down."),
    "ceil": Builtin("ceil(number) -> number", "rounded up."),
    "range": Builtin(
        "range(stop), range(start, stop) or range(start, stop, step) -> list", "whole numbers, without `stop`."
    ),
    "unique": Builtin("unique(list) -> list", "each item once."),
    "reversed": Builtin("reversed(list) -> list", "last first.", needs="procedures"),
    "sorted": Builtin("sorted(list, key=lambda x: number) -> list", "lowest first; ties keep their order."),
}

PERCENTS = ("hold_limit", "pool_limit", "float_percent")  # the core values that are percentages

# Stands for a missing `because` until the bundle is whole, and its condition can be read out.
NO_REASON = "The rules do not allow this now."
