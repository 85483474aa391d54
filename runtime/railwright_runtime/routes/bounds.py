"""What can be known about the bonus on a whole run before its routes are chosen.

The search calls a run proven on the strength of these answers, so they must never be too low.
"""

from collections.abc import Callable
from math import floor, inf
from typing import TYPE_CHECKING, Any

from railwright_runtime.core.errors import RuleError
from railwright_runtime.routes.budget import RULE_FUEL
from railwright_runtime.routes.outline import DetailNeeded, Outline

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine
    from railwright_runtime.core.expressions import Closure


def _bound_of_product(bound: Any, factor: Any) -> Any:
    """A negative factor turns a low total into a high one, and nothing is known of how low the total can be."""
    if factor < 0 or inf in (bound, factor):
        return inf
    return bound * factor


# For each stage, the most that the total can be after a modifier, from the most before it and the modifier's amount.
BOUND_AFTER: dict[str, Callable[[Any, Any], Any]] = {
    "set": lambda bound, amount: amount,
    "add": lambda bound, amount: bound + amount,
    "mul": _bound_of_product,
    "at_least": max,
    "at_most": min,
    "final": lambda bound, amount: amount,
}


def run_bonus_by_count(engine: "Engine", company: str, most_routes: int) -> dict[int, int] | None:
    """The bonus for each number of routes, or None if it depends on more than their number."""
    engine.fuel = RULE_FUEL
    try:
        return {
            count: floor(engine.value("run_bonus", company=company, routes=Outline(size=count)))
            for count in range(1, most_routes + 1)
        }
    except (DetailNeeded, RuleError):  # A rule may fail for a number of routes that the track does not allow.
        return None


def run_bonus_bound(engine: "Engine", company: str) -> float:
    """The most that the bonus can be, whatever the routes.

    This follows the working of the value. An amount that reads the routes counts as infinite, and a modifier whose
    condition reads them counts only if that gives more.
    """
    if "run_bonus" in engine.rules.overridden:
        return inf
    value = engine.rules.values["run_bonus"]

    def ask(expression: "Closure", if_unknown: Any) -> Any:
        engine.fuel = RULE_FUEL
        try:
            return expression(engine, {"company": company, "routes": Outline()})
        except (DetailNeeded, RuleError):  # An amount may fail where its condition would not have held.
            return if_unknown

    bound: float = ask(value.base, inf)
    for modifier in value.modifiers:
        applies = ask(modifier.applies, None) if engine.in_play(modifier) else False
        if applies is False:
            continue
        if_applied = BOUND_AFTER[modifier.stage](bound, ask(modifier.amount, inf))
        bound = if_applied if applies else max(bound, if_applied)
    return bound
