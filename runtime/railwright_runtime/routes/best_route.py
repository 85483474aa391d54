"""The search's knowledge of `best_route_bonus`, each part of which is paid on the one route where it is largest."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from railwright_runtime.routes.budget import RULE_FUEL, Budget
from railwright_runtime.routes.outline import DetailNeeded, Outline
from railwright_runtime.routes.ranking import RankedRoutes
from railwright_runtime.routes.route import Parts, best_route_parts, paid_once

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


class BestRouteBonus:
    def __init__(self, engine: "Engine", company: str, trains: Iterable[str]) -> None:
        self.engine = engine
        self.company = company
        # For a train's routes, and for those with one number of stops: their parts, or None if those differ.
        self._by_train = {train: self._ask_outline(Outline(train=train)) for train in trains}
        self._by_size: dict[tuple[str, int], Parts | None] = {}
        self._by_rank: dict[tuple[RankedRoutes, int], Parts] = {}
        self.reads_routes = None in self._by_train.values()
        self.applies = self.reads_routes or any(any(parts or ()) for parts in self._by_train.values())

    def of_run(self, chosen: Iterable[tuple[RankedRoutes, int]], budget: Budget) -> int:
        budget.left -= 8
        return paid_once([self._parts(ranked, rank, budget) for ranked, rank in chosen])

    def bound(self, rankings: Iterable[RankedRoutes], budget: Budget) -> int:
        """The most that any run can get: each part on its best route, whether or not they can all be run."""
        different = set()
        for ranked in rankings:
            for rank in range(len(ranked.revenues)):
                if budget.spent:
                    return 0
                different.add(self._parts(ranked, rank, budget))
        return paid_once(different)

    def without_twins(self, ranked: RankedRoutes, budget: Budget) -> int:
        """The set of all the routes, but with one direction only of a line that earns the same in both."""
        seen = set()
        digits = []
        for rank in reversed(range(len(ranked.revenues))):
            if budget.spent:
                return 0
            key = (ranked.line_numbers[rank], ranked.revenues[rank], self._parts(ranked, rank, budget))
            digits.append("0" if key in seen else "1")
            seen.add(key)
        return int("".join(digits) or "0", 2)

    def _parts(self, ranked: RankedRoutes, rank: int, budget: Budget) -> Parts:
        parts = self._by_train[ranked.train] or self._by_rank.get((ranked, rank))
        if parts is None:
            parts = self._by_rank[ranked, rank] = self._ask_about(ranked, rank, budget)
        return parts

    def _ask_about(self, ranked: RankedRoutes, rank: int, budget: Budget) -> Parts:
        route = ranked.route(rank)
        budget.left -= 16 + len(route.hexes)
        key = (route.train, len(route.stops))
        if key not in self._by_size:
            self._by_size[key] = self._ask_outline(Outline(train=route.train, stops=Outline(size=len(route.stops))))
        parts = self._by_size[key]
        if parts is None:
            self.engine.fuel = RULE_FUEL
            parts = best_route_parts(self.engine, self.company, route)
            budget.left -= 20 + RULE_FUEL - self.engine.fuel
        return parts

    def _ask_outline(self, outline: Any) -> Parts | None:
        self.engine.fuel = RULE_FUEL
        try:
            return best_route_parts(self.engine, self.company, outline)
        except DetailNeeded:
            return None
