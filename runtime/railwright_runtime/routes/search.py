"""The best run: branch and bound over each train's ranked routes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from math import floor, inf
from typing import TYPE_CHECKING

from railwright_runtime.routes.menu import FUEL, Menu
from railwright_runtime.routes.network import Lines, contract
from railwright_runtime.routes.outline import Hidden, Outline
from railwright_runtime.routes.route import Run, run_revenue
from railwright_runtime.routes.track import Budget

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

DEFAULT_BUDGET = 10_000_000

Chosen = tuple[tuple[Menu, int], ...]  # routes, each by its rank in a menu
# The routes chosen, their revenue, and for each type of train still to run: its menu, its number and its open routes.
Node = tuple[Chosen, int, list[tuple[Menu, int, int]]]


def best_run(g: "Engine", company: str, budget: int = DEFAULT_BUDGET) -> Run:
    """The run that earns most. If the budget of steps is too small to prove that, the best one found."""
    if not g.state.trains[company]:
        return Run((), 0, True)
    fuel, g.stop_values = g.fuel, {}
    try:
        search = _Search(g, company, budget // 8)
        proven = search.exactly(Budget(budget * 3 // 4))
        if not proven:
            search.greedily(budget // 8)
        order = g.state.trains[company].index
        routes = sorted((menu.route(rank) for menu, rank in search.chosen), key=lambda route: order(route.train))
        return Run(tuple(routes), search.revenue, proven and search.network.complete)
    finally:
        g.fuel, g.stop_values = fuel, None


class _Search:
    def __init__(self, g: "Engine", company: str, steps: int) -> None:
        self.g, self.company = g, company
        self.network = contract(g.state.board, company, steps)
        self.counts = Counter(g.state.trains[company])
        everywhere = len(self.network.marks)
        self.length = {train: g.rules.trains[train].stops or everywhere for train in self.counts}
        self.trains = sorted(self.counts, key=lambda train: (-self.length[train], train))
        self.chosen: Chosen = ()
        self.revenue, g.fuel = 0, FUEL
        self.bonuses: list[int] = []  # on the whole run, by its number of routes, if nothing else about them matters
        with suppress(Hidden):
            outlines = [Outline(size=size + 1) for size in range(self.counts.total())]
            self.bonuses = [floor(g.value("run_bonus", company=company, routes=each)) for each in outlines]

    def ceiling(self) -> float:
        """The most that the bonus on the whole run can be, going by an `at_most` that does not read the routes."""
        g, top, args = self.g, inf, {"company": self.company, "routes": Outline()}
        g.fuel = FUEL
        for modifier in g.rules.values["run_bonus"].modifiers:
            if modifier.stage == "final" or "run_bonus" in g.rules.overridden:
                return inf
            with suppress(Hidden):
                if modifier.stage == "at_most" and modifier.applies(g, args):
                    top = min(top, modifier.amount(g, args))
        return top

    def menu(self, train: str, lines: Lines, budget: Budget) -> Menu:
        return Menu(self.g, self.company, train, lines, budget, directed=not self.bonuses)

    def exactly(self, budget: Budget) -> bool:
        lines = Lines(self.network, self.length[self.trains[0]], budget)
        waiting = []
        for train in self.trains:
            if budget.left < 0:
                return False
            menu = self.menu(train, lines, budget)
            waiting.append((menu, self.counts[train], menu.all))
        # With no ceiling, every run must be tried. A pass that expects no bonus goes first, to have a good run in
        # hand if the budget ends.
        for hope in (max(self.bonuses),) if self.bonuses else (0, self.ceiling()):
            stack = [self.branch(((), 0, waiting), hope, budget)]
            while stack and budget.left >= 0:
                if node := next(stack[-1], None):
                    stack.append(self.branch(node, hope, budget))
                else:
                    stack.pop()
        return budget.left >= 0

    def branch(self, node: Node, hope: float, budget: Budget) -> Iterator[Node]:
        """Gives the next train each route that might beat the best run, and then none. `hope` bounds the bonus."""
        chosen, earned, ((menu, count, routes), *others) = node
        rest = sum([number * other.best(free) for other, number, free in others])
        while routes and budget.left >= 0:
            rank = routes.bit_length() - 1
            revenue = menu.revenue[rank]
            # Like trains take their routes in falling order, so none earns more than this one.
            if earned + max(revenue, count * revenue) + rest + hope <= self.revenue:
                break
            routes ^= 1 << rank
            budget.left -= 8 + rank // 8192
            taken = (*chosen, (menu, rank))
            self.consider(taken, earned + revenue, budget)
            if waiting := [(menu, count - 1, routes), *others] if count > 1 else others:
                links = menu.lines.links(menu.order[rank])
                yield taken, earned + revenue, [(each, n, each.beside(free, links)) for each, n, free in waiting]
        if others and earned + rest + hope > self.revenue:
            yield chosen, earned, others

    def consider(self, chosen: Chosen, earned: int, budget: Budget) -> None:
        if self.bonuses:
            earned += self.bonuses[len(chosen) - 1]
        else:
            self.g.fuel = FUEL
            routes = tuple(menu.route(rank) for menu, rank in chosen)
            earned = run_revenue(self.g, self.company, routes)
            budget.left -= sum(16 + len(route.hexes) for route in routes) + FUEL - self.g.fuel
        if earned > self.revenue:
            self.chosen, self.revenue = chosen, earned

    def greedily(self, steps: int) -> None:
        """Gives each train in turn the best route that a short look finds on the track still free."""
        chosen: Chosen = ()
        earned = used = 0
        share = steps // (2 * self.counts.total())
        for train in self.trains:
            for _ in range(self.counts[train]):
                lines = Lines(self.network, self.length[train], Budget(share), used)
                menu = self.menu(train, lines, Budget(share))
                if not menu.best(menu.all):
                    break
                chosen, earned = (*chosen, (menu, len(menu.order) - 1)), earned + menu.revenue[-1]
                used |= sum(1 << bit for link in lines.links(menu.order[-1]) for bit in link.track)
                self.consider(chosen, earned, menu.budget)
