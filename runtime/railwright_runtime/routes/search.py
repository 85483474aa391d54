"""The best run: branch and bound over each train's ranked routes."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from railwright_runtime.mechanisms.trains import running
from railwright_runtime.routes.best_route import BestRouteBonus
from railwright_runtime.routes.bounds import run_bonus_bound, run_bonus_by_count
from railwright_runtime.routes.budget import RULE_FUEL, Budget
from railwright_runtime.routes.lines import Lines
from railwright_runtime.routes.network import network_of
from railwright_runtime.routes.pricing import Pricer
from railwright_runtime.routes.ranking import RankedRoutes
from railwright_runtime.routes.route import Run, has_best_route_bonus, run_revenue

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

DEFAULT_BUDGET = 10_000_000

# The search makes millions of these, so they are plain tuples.
# The routes chosen so far, each by its rank among those of its type of train.
Chosen = tuple[tuple[RankedRoutes, int], ...]
# For each type of train that has yet to run: its routes, how many such trains are left, and the routes still open.
Waiting = list[tuple[RankedRoutes, int, int]]
# A run in the making: what is chosen, what that earns, and what is waiting.
Node = tuple[Chosen, int, Waiting]


def best_run(engine: "Engine", company: str, budget: int = DEFAULT_BUDGET) -> Run:
    """The run that earns most. If the budget of steps is too small to prove that, the best one found.

    An eighth of the budget is for the network, three quarters for the exact search, and an eighth for a greedy
    search in case the exact one does not finish.
    """
    trains = running(engine, company)
    if not trains:
        return Run((), 0, True)
    fuel_before = engine.fuel
    engine.stop_values = {}
    try:
        search = _Search(engine, company, budget // 8)
        finished = search.exact(Budget(budget * 3 // 4))
        if not finished:
            search.greedy(budget // 8)
        routes = [ranked.route(rank) for ranked, rank in search.best]
        routes.sort(key=lambda route: trains.index(route.train))
        return Run(tuple(routes), search.best_revenue, finished and search.complete)
    finally:
        # The search has a budget of its own, so it is not charged to the move.
        engine.fuel = fuel_before
        engine.stop_values = None


class _Search:
    def __init__(self, engine: "Engine", company: str, network_steps: int) -> None:
        self.engine = engine
        self.company = company
        self.network = network_of(engine.state.board, company, network_steps)
        self.counts = Counter(running(engine, company))
        self.complete = self.network.complete  # whether no route has been left out
        self.distances = {train: self.distances_for(train) for train in self.counts}
        # A train without a limit is as long as the whole network.
        self.lengths = {
            train: engine.rules.trains[train].stops or sum(self.distances[train].values()) for train in self.counts
        }
        # The longest trains go first, since their routes rule out the most.
        self.trains = sorted(self.counts, key=lambda train: (-self.lengths[train], train))
        self.bonus_by_count = run_bonus_by_count(engine, company, self.counts.total())
        self.best_route_bonus = None
        if has_best_route_bonus(engine):
            bonus = BestRouteBonus(engine, company, self.trains)
            self.best_route_bonus = bonus if bonus.applies else None
        self.best: Chosen = ()
        self.best_revenue = 0

    def distances_for(self, train: str) -> dict[str, int]:
        board, train_type = self.engine.state.board, self.engine.rules.trains[train]
        return {stop: train_type.distance_of(board.stop(stop)) for stop in self.network.stop_masks}

    def list_lines(self, train: str, budget: Budget, barred: int = 0) -> Lines:
        return Lines(self.network, self.distances[train], self.lengths[train], budget, barred)

    def rank_routes(self, train: str, lines: Lines, budget: Budget) -> RankedRoutes:
        # A bonus that is paid after the routes are chosen may favor a line's poorer direction.
        both_directions = not self.bonus_by_count or bool(self.best_route_bonus and self.best_route_bonus.reads_routes)
        pricer = Pricer(self.engine, self.company, train, lines, budget, both_directions)
        ranked = RankedRoutes(train, lines, pricer.price(self.lengths[train]), budget)
        self.complete = self.complete and pricer.complete
        return ranked

    def exact(self, budget: Budget) -> bool:
        """Tries every run that might be the best, and says whether the budget lasted."""
        # Trains that have the same kinds of stop free share the lines of the longest of them.
        lines: dict[frozenset[str], Lines] = {}
        waiting: Waiting = []
        for train in self.trains:
            free = self.engine.rules.trains[train].free
            if free not in lines:
                lines[free] = self.list_lines(train, budget)
            if budget.spent:
                return False
            ranked = self.rank_routes(train, lines[free], budget)
            waiting.append((ranked, self.counts[train], self.routes_to_try(ranked, budget)))
        for bound in self.bonus_bounds([ranked for ranked, _, _ in waiting], budget):
            self.explore(waiting, bound, budget)
        return not budget.spent

    def routes_to_try(self, ranked: RankedRoutes, budget: Budget) -> int:
        if self.bonus_by_count and self.best_route_bonus:
            return self.best_route_bonus.without_twins(ranked, budget)
        return ranked.everything

    def bonus_bounds(self, rankings: list[RankedRoutes], budget: Budget) -> list[float]:
        """The bound for each pass of the search. The last is the most that a run can earn on top of its routes."""
        if self.bonus_by_count and not self.best_route_bonus:
            return [max(self.bonus_by_count.values())]
        bound = max(self.bonus_by_count.values()) if self.bonus_by_count else run_bonus_bound(self.engine, self.company)
        if self.best_route_bonus:
            bound += self.best_route_bonus.bound(rankings, budget)
        # A loose bound may use up the budget. A quick pass that expects no bonus first puts a good run in hand.
        return [0, bound]

    def explore(self, waiting: Waiting, bonus_bound: float, budget: Budget) -> None:
        """Goes depth first through the runs that could beat the best, if their bonus is at most `bonus_bound`."""
        stack = [self.branch(((), 0, waiting), bonus_bound, budget)]
        while stack and budget.left >= 0:
            node = next(stack[-1], None)
            if node is None:
                stack.pop()
            else:
                stack.append(self.branch(node, bonus_bound, budget))

    def branch(self, node: Node, bonus_bound: float, budget: Budget) -> Iterator[Node]:
        """Gives the next train each route that might beat the best run, best first, and then leaves it at home."""
        chosen, earned, waiting = node
        (ranked, count, open_routes), *other_types = waiting
        # The other trains can do no better than if each had its best open route to itself.
        others_bound = sum([number * other.best_revenue(routes) for other, number, routes in other_types])
        while open_routes and budget.left >= 0:
            rank = open_routes.bit_length() - 1
            revenue = ranked.revenues[rank]
            # Trains of one type take their routes in falling order, so none of them earns more than this one.
            own_bound = count * revenue if revenue > 0 else revenue
            if earned + own_bound + others_bound + bonus_bound <= self.best_revenue:
                break
            open_routes ^= 1 << rank
            budget.left -= 8 + rank // 8192
            with_route = (*chosen, (ranked, rank))
            self.consider(with_route, earned + revenue, budget)
            still_waiting = [(ranked, count - 1, open_routes), *other_types] if count > 1 else other_types
            if still_waiting:
                links = ranked.links(rank)
                narrowed = [(other, number, other.avoiding(routes, links)) for other, number, routes in still_waiting]
                yield with_route, earned + revenue, narrowed
        if other_types and earned + others_bound + bonus_bound > self.best_revenue:
            yield chosen, earned, other_types

    def consider(self, chosen: Chosen, earned: int, budget: Budget) -> None:
        """Keeps a run if, with its bonus, it is the best so far."""
        if self.bonus_by_count:
            revenue = earned + self.bonus_by_count[len(chosen)]
            if self.best_route_bonus:
                revenue += self.best_route_bonus.of_run(chosen, budget)
        else:
            self.engine.fuel = RULE_FUEL
            routes = tuple(ranked.route(rank) for ranked, rank in chosen)
            revenue = run_revenue(self.engine, self.company, routes)
            budget.left -= sum(16 + len(route.hexes) for route in routes)
            budget.left -= RULE_FUEL - self.engine.fuel
        if revenue > self.best_revenue:
            self.best = chosen
            self.best_revenue = revenue

    def greedy(self, steps: int) -> None:
        """Gives each train in turn the best route that a short look finds on the track still free."""
        chosen: Chosen = ()
        earned = 0
        used_track = 0
        steps_each = steps // (2 * self.counts.total())  # for each train, once to list lines and once to price them
        for train in self.trains:
            for _ in range(self.counts[train]):
                lines = self.list_lines(train, Budget(steps_each), used_track)
                ranked = self.rank_routes(train, lines, Budget(steps_each))
                if not ranked.best_revenue(ranked.everything):
                    break
                rank = len(ranked.revenues) - 1
                chosen = (*chosen, (ranked, rank))
                earned += ranked.revenues[rank]
                used_track |= sum(1 << bit for link in ranked.links(rank) for bit in link.track)
                self.consider(chosen, earned, ranked.budget)
