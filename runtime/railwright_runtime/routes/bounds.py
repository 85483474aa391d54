"""What can be known about the bonus on a whole run before its routes are chosen."""

from contextlib import suppress
from math import floor, inf
from typing import TYPE_CHECKING

from railwright_runtime.routes.budget import RULE_FUEL
from railwright_runtime.routes.outline import DetailNeeded, Outline

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


def run_bonus_by_count(engine: "Engine", company: str, most_routes: int) -> dict[int, int] | None:
    """The bonus for each number of routes, or None if it depends on more than their number."""
    engine.fuel = RULE_FUEL
    try:
        return {
            count: floor(engine.value("run_bonus", company=company, routes=Outline(size=count)))
            for count in range(1, most_routes + 1)
        }
    except DetailNeeded:
        return None


def run_bonus_bound(engine: "Engine", company: str) -> float:
    """The most that the bonus can be, going by an `at_most` that does not read the routes."""
    engine.fuel = RULE_FUEL
    args = {"company": company, "routes": Outline()}
    bound = inf
    for modifier in engine.rules.values["run_bonus"].modifiers:
        if modifier.stage == "final" or "run_bonus" in engine.rules.overridden:
            return inf
        with suppress(DetailNeeded):
            if modifier.stage == "at_most" and modifier.applies(engine, args):
                bound = min(bound, modifier.amount(engine, args))
    return bound
