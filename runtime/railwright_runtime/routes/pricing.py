"""What the rules allow and pay on each line, for one type of train. They are asked as seldom as possible."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.routes.budget import RULE_FUEL, Budget
from railwright_runtime.routes.lines import Lines
from railwright_runtime.routes.outline import DetailNeeded, Outline
from railwright_runtime.routes.route import Route, route_bonus, stop_revenue

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

# A direction is the step of the slice that puts a line's stops in that order.
FORWARD, BACKWARD = 1, -1
DIRECTIONS = (FORWARD, BACKWARD)

# The bonus and the direction, for each direction in which a line may be run.
Allowed = list[tuple[int, int]]


class PricedRoutes(NamedTuple):
    """Routes in columns, from the poorest to the richest."""

    revenues: list[int]
    lines: list[int]
    directions: list[int]


class Pricer:
    def __init__(
        self, engine: "Engine", company: str, train: str, lines: Lines, budget: Budget, both_directions: bool
    ) -> None:
        """With `both_directions`, a line's poorer direction is kept too, since a bonus on the run may favor it."""
        self.engine = engine
        self.company = company
        self.train = train
        self.lines = lines
        self.budget = budget
        self.both_directions = both_directions
        self._answers: dict[Hashable, Allowed | None] = {}  # by what the outline showed

    def price(self, most_stops: int) -> PricedRoutes:
        """Every route that the train may run, as far as the budget goes."""
        self.engine.fuel = RULE_FUEL
        stops = self.lines.network.stop_masks
        values = {stop: stop_revenue(self.engine, self.company, stop, self.train) for stop in stops}
        runnable = self.lines.within(most_stops)
        sums = self.lines.sums(values, runnable)
        self.budget.left -= len(sums) + 2 * len(runnable)

        # In most titles the rules need to know only the train, and one answer holds for all its routes.
        allowed = self._ask(Outline(train=self.train))
        if allowed and not self.both_directions:
            bonus, _ = allowed[0]
            runnable.sort(key=sums.__getitem__)
            return PricedRoutes([sums[line] + bonus for line in runnable], runnable, [FORWARD] * len(runnable))

        rows = sorted(self._price_each(runnable, sums))
        return PricedRoutes([row[0] for row in rows], [row[1] for row in rows], [row[2] for row in rows])

    def _price_each(self, runnable: list[int], sums: list[int]) -> list[tuple[int, int, int]]:
        """The revenue, line and direction of each route. The rules see more of a line only when they need to."""
        lines, budget = self.lines, self.budget
        first_stops = lines.first_stops()
        rows = []
        for line in runnable:
            if budget.left < 0:
                break
            allowed = self._ask_by_ends(first_stops[line], lines.last_links[line].stop, lines.sizes[line])
            if allowed is None:
                allowed = self._ask_in_detail(line, sums[line])
            for bonus, direction in allowed:
                rows.append((sums[line] + bonus, line, direction))
                budget.left -= 8
        return rows

    def _ask_by_ends(self, first: str, last: str, size: int) -> Allowed | None:
        """Asks once for all the lines with these ends and this number of stops."""
        key = (first, last, size)
        if key not in self._answers:
            forward = Outline(train=self.train, stops=Outline(size=size, ends=(first, last)))
            backward = Outline(train=self.train, stops=Outline(size=size, ends=(last, first)))
            self._answers[key] = self._ask(forward, backward)
        return self._answers[key]

    def _ask_in_detail(self, line: int, revenue: int) -> Allowed:
        """Asks once for all the lines with the same stops or, if that is not enough, about this very line."""
        stops, hexes = self.lines.shape(line)
        self.budget.left -= 2 * len(hexes)
        if stops not in self._answers:
            self._answers[stops] = self._ask(*[Outline(train=self.train, stops=stops[::step]) for step in DIRECTIONS])
        allowed = self._answers[stops]
        if allowed is None:
            allowed = self._ask(*[Route(self.train, stops[::step], hexes[::step], revenue) for step in DIRECTIONS])
        return allowed or []

    def _ask(self, *routes: Any) -> Allowed | None:
        """What the rules say of a route and its reverse, or None if these are outlines that show too little."""
        engine, company = self.engine, self.company
        engine.fuel = RULE_FUEL
        try:
            allowed = [
                (route_bonus(engine, company, route), direction)
                for direction, route in zip(DIRECTIONS, routes, strict=False)
                if not engine.veto("route", company=company, route=route)
            ]
        except DetailNeeded:
            return None
        finally:
            self.budget.left -= 40 + RULE_FUEL - engine.fuel
        if allowed and not self.both_directions:
            return [max(allowed)]
        return allowed
