"""What the rules allow and pay on each line, for one type of train. They are asked as seldom as possible."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.routes.budget import RULE_FUEL, Budget
from railwright_runtime.routes.lines import Lines
from railwright_runtime.routes.outline import DetailNeeded, Outline
from railwright_runtime.routes.paying import TOO_MANY_CHOICES, PaidStops, Payment
from railwright_runtime.routes.route import Route, bonus_or_refusal, stop_revenue

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

# A direction is the step of the slice that puts a line's stops in that order.
FORWARD, BACKWARD = 1, -1
DIRECTIONS = (FORWARD, BACKWARD)

# The bonus and the direction, for each direction in which a line may be run.
Allowed = list[tuple[int, int]]

# The revenue, the line and the direction of one route.
Row = tuple[int, int, int]


class PricedRoutes(NamedTuple):
    """Routes in columns, from the poorest to the richest."""

    revenues: list[int]
    lines: list[int]
    directions: list[int]
    paid: dict[int, dict[int, list[str]]]  # by direction and line, for a train with `pays`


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
        self.complete = True  # False if some line was too hard to price
        self._answers: dict[Hashable, Allowed | None] = {}  # by what the outline showed
        self._paid: dict[int, dict[int, list[str]]] = {FORWARD: {}, BACKWARD: {}}
        self._asks_serves = False
        self._asked_stops = 0  # the bits of the stops on every hex that the rules have asked `serves` about

    def price(self, longest: int) -> PricedRoutes:
        """Every route that the train may run, as far as the budget goes."""
        runnable = self.lines.within(longest)
        places = self.engine.rules.trains[self.train].pays
        if places is not None:
            return self._in_columns(self._price_paid_stops(runnable, places))
        self.engine.fuel = RULE_FUEL
        stops = self.lines.network.stop_masks
        values = {stop: stop_revenue(self.engine, self.company, stop, self.train) for stop in stops}
        sums = self.lines.sums(values, runnable)
        self.budget.left -= len(sums) + 2 * len(runnable)

        # In most titles the rules need to know only the train, and one answer holds for all its routes.
        allowed = self._ask(Outline(train=self.train, serves=self._note_serves))
        if allowed and not self.both_directions:
            bonus, _ = allowed[0]
            runnable.sort(key=sums.__getitem__)
            revenues = [sums[line] + bonus for line in runnable]
            return PricedRoutes(revenues, runnable, [FORWARD] * len(runnable), self._paid)
        return self._in_columns(self._price_each(runnable, sums))

    def _in_columns(self, rows: list[Row]) -> PricedRoutes:
        rows.sort()
        return PricedRoutes([row[0] for row in rows], [row[1] for row in rows], [row[2] for row in rows], self._paid)

    def _note_serves(self, hex_id: str) -> bool:
        self._asks_serves = True
        raise DetailNeeded

    def _price_each(self, runnable: list[int], sums: list[int]) -> list[Row]:
        """The rules see more of a line only when they need to."""
        lines, budget = self.lines, self.budget
        first_stops = lines.first_stops()
        sizes = lines.sums(dict.fromkeys(lines.distances, 1), runnable)
        visited = []
        if self._asks_serves:
            visited = lines.sums({stop: 1 << lines.network.bits[stop] for stop in lines.distances}, runnable)
        rows = []
        for line in runnable:
            if budget.left < 0:
                break
            allowed = self._ask_by_hexes_served(visited[line]) if visited else None
            if allowed is None:
                allowed = self._ask_by_ends(first_stops[line], lines.last_links[line].stop, sizes[line])
            if allowed is None:
                allowed = self._ask_in_detail(line, sums[line])
            for bonus, direction in allowed:
                rows.append((sums[line] + bonus, line, direction))
                budget.left -= 8
        return rows

    def _ask_by_hexes_served(self, visited: int) -> Allowed | None:
        """Asks once for all the lines that visit the same stops on the hexes which the rules ask about.

        An answer stays good when they later ask about more hexes, since it did not depend on those.
        """
        key = visited & self._asked_stops
        if key in self._answers:
            return self._answers[key]
        network = self.lines.network

        def serves(hex_id: str) -> bool:
            on_hex = sum(1 << network.bits[stop] for stop in network.stop_masks if split_stop(stop)[0] == hex_id)
            self._asked_stops |= on_hex
            return bool(visited & on_hex)

        outline = Outline(train=self.train, serves=serves)
        allowed = self._ask(outline, outline)
        self._answers[visited & self._asked_stops] = allowed
        return allowed

    def _ask_by_ends(self, first: str, last: str, size: int) -> Allowed | None:
        """Asks once for all the lines with these ends and this number of stops."""
        key = (first, last, size)
        if key not in self._answers:
            outlines = [Outline(size=size, ends=ends) for ends in ((first, last), (last, first))]
            answers = self._answers_about([Outline(train=self.train, stops=each, paid=each) for each in outlines])
            self._answers[last, first, size] = self._allowed(answers and answers[::-1])
            self._answers[key] = self._allowed(answers)
        return self._answers[key]

    def _ask_in_detail(self, line: int, revenue: int) -> Allowed:
        """Asks once for all the lines with the same stops or, if that is not enough, about this very line."""
        stops, hexes = self.lines.shape(line)
        self.budget.left -= 2 * len(hexes)
        allowed = self._answers.get(stops)
        if allowed is None:
            routes = [Route(self.train, stops[::step], hexes[::step], revenue, stops[::step]) for step in DIRECTIONS]
            if stops not in self._answers:
                allowed = self._answers[stops] = self._ask(*map(_by_stops_alone, routes))
            if allowed is None:
                allowed = self._ask(*routes)
        return allowed or []

    def _ask(self, *routes: Route | Outline) -> Allowed | None:
        """What the rules say of a route and its reverse, or None if these are outlines that show too little."""
        return self._allowed(self._answers_about(routes))

    def _answers_about(self, routes: Sequence[Route | Outline]) -> list[int | str] | None:
        engine = self.engine
        engine.fuel = RULE_FUEL
        try:
            return [bonus_or_refusal(engine, self.company, route) for route in routes]
        except DetailNeeded:
            return None
        finally:
            self.budget.left -= 40 + RULE_FUEL - engine.fuel

    def _allowed(self, answers: list[int | str] | None) -> Allowed | None:
        if answers is None:
            return None
        allowed = [(bonus, step) for bonus, step in zip(answers, DIRECTIONS, strict=False) if isinstance(bonus, int)]
        if allowed and not self.both_directions:
            return [max(allowed)]
        return allowed

    def _price_paid_stops(self, runnable: list[int], places: int) -> list[Row]:
        """For a train that is paid for only some of its stops."""
        engine, budget = self.engine, self.budget
        engine.fuel = RULE_FUEL
        paid_stops = PaidStops(engine, self.company, self.train, places, self.lines.distances)
        visited = self.lines.sums(paid_stops.sets.bits, runnable)
        budget.left -= len(visited)
        rows: list[Row] = []
        for line in runnable:
            if budget.left < 0:
                break
            engine.fuel = RULE_FUEL
            paid_stops.sets_tried = 0
            for direction, payment in self._payments(paid_stops, line, visited[line]):
                if isinstance(payment, Payment):
                    self._paid[direction][line] = payment.stops
                    rows.append((payment.revenue, line, direction))
                elif payment == TOO_MANY_CHOICES:
                    self.complete = False
            budget.left -= 8 + 16 * paid_stops.sets_tried + RULE_FUEL - engine.fuel
        return rows

    def _payments(self, paid_stops: PaidStops, line: int, visited: int) -> list[tuple[int, Payment | str]]:
        """For each direction that is worth keeping, what the line is paid or why it is refused."""
        if payment := paid_stops.by_stops_visited(visited):
            return [(FORWARD, payment), (BACKWARD, payment)] if self.both_directions else [(FORWARD, payment)]
        stops, hexes = self.lines.shape(line)
        self.budget.left -= 40 + 2 * len(hexes)
        forward, backward = [paid_stops.in_detail(stops[::step], hexes[::step]) for step in DIRECTIONS]
        if self.both_directions or isinstance(forward, str) or isinstance(backward, str):
            return [(FORWARD, forward), (BACKWARD, backward)]
        return [(FORWARD, forward)] if forward.revenue >= backward.revenue else [(BACKWARD, backward)]


def _by_stops_alone(route: Route) -> Outline:
    return Outline(train=route.train, stops=route.stops, paid=route.paid, serves=route.serves)
