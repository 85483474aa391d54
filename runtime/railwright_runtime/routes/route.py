"""Routes and runs, and what they earn. Checking, searching and itemizing all ask here."""

from math import floor
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


class Route(NamedTuple):
    train: str
    stops: tuple[str, ...]
    hexes: tuple[str, ...]  # every hex crossed, in order
    revenue: int  # the stops' sum while the route's bonus and vetoes are asked, and the total afterwards


class Run(NamedTuple):
    routes: tuple[Route, ...]
    revenue: int
    proven: bool  # a search has shown that no run earns more


def stop_revenue(engine: "Engine", company: str, stop: str, train: str) -> int:
    value: int = floor(engine.stop_value(company, stop, train))
    bonus: int = floor(engine.value("stop_bonus", company=company, stop=stop, train=train))
    return value + bonus


def route_bonus(engine: "Engine", company: str, route: Route) -> int:
    bonus: int = floor(engine.value("route_bonus", company=company, route=route))
    return bonus


def as_rules_see_them(routes: tuple[Route, ...]) -> tuple[Route, ...]:
    """Sorted, so that the order in which a player lists the routes never changes their pay."""
    return tuple(sorted(routes))


def run_revenue(engine: "Engine", company: str, routes: tuple[Route, ...]) -> int:
    """A run without a route earns no bonus, and no penalty takes a run below nothing."""
    if not routes:
        return 0
    bonus: int = floor(engine.value("run_bonus", company=company, routes=as_rules_see_them(routes)))
    return max(0, sum(route.revenue for route in routes) + bonus)
