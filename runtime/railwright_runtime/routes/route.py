"""Routes and runs, and what they earn. Checking, searching and itemizing all ask here."""

from collections.abc import Iterable
from math import floor
from typing import TYPE_CHECKING, NamedTuple

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.routes.outline import Outline

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

# What the base of `best_route_bonus`, and then each of its modifiers, comes to on one route.
Parts = tuple[int, ...]


class Route(NamedTuple):
    train: str
    stops: tuple[str, ...]
    hexes: tuple[str, ...]  # every hex crossed, in order
    revenue: int  # the paid stops' sum while the route's bonus and vetoes are asked, and the total afterwards
    paid: tuple[str, ...]  # those of the stops that earn, in order

    def serves(self, hex_id: str) -> bool:
        return any(split_stop(stop)[0] == hex_id for stop in self.paid)


class Run(NamedTuple):
    routes: tuple[Route, ...]
    revenue: int
    proven: bool  # a search has shown that no run earns more


def multiplier(engine: "Engine", stop: str, train: str) -> int:
    multipliers = engine.rules.trains[train].multipliers
    return multipliers[engine.state.board.stop(stop).kind] if multipliers else 1


def stop_revenue(engine: "Engine", company: str, stop: str, train: str) -> int:
    value: int = floor(engine.stop_value(company, stop, train))
    bonus: int = floor(engine.value("stop_bonus", company=company, stop=stop, train=train))
    return value * multiplier(engine, stop, train) + bonus


def bonus_or_refusal(engine: "Engine", company: str, route: Route | Outline) -> int | str:
    """A route's bonus, or the reason of a rule that forbids it."""
    reason = engine.veto("route", company=company, route=route)
    if reason:
        return reason
    bonus: int = floor(engine.value("route_bonus", company=company, route=route))
    return bonus


def best_route_parts(engine: "Engine", company: str, route: Route | Outline) -> Parts:
    base, *terms = engine.explain("best_route_bonus", company=company, route=route)
    amounts = {term.rule: floor(term.amount) for term in terms}
    modifiers = engine.rules.values["best_route_bonus"].modifiers
    return (floor(base.amount), *[amounts.get(modifier.id, 0) for modifier in modifiers])


def paid_once(parts_by_route: Iterable[Parts]) -> int:
    """Each part of `best_route_bonus` is paid on the route where it is largest."""
    return sum(map(max, zip(*parts_by_route, strict=True)))


def has_best_route_bonus(engine: "Engine") -> bool:
    return engine.rules.constants.get("best_route_bonus") != 0


def as_rules_see_them(routes: tuple[Route, ...]) -> tuple[Route, ...]:
    """Sorted, so that the order in which a player lists the routes never changes their pay."""
    return tuple(sorted(routes))


def run_revenue(engine: "Engine", company: str, routes: tuple[Route, ...]) -> int:
    """A run without a route earns no bonus, and no penalty takes a run below nothing."""
    if not routes:
        return 0
    bonus: int = floor(engine.value("run_bonus", company=company, routes=as_rules_see_them(routes)))
    if has_best_route_bonus(engine):
        bonus += paid_once([best_route_parts(engine, company, route) for route in routes])
    return max(0, sum(route.revenue for route in routes) + bonus)
