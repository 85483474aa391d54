"""The routes open to one type of train, ranked by revenue. A set of them is an integer with a bit for each."""

from typing import TYPE_CHECKING, Any

from railwright_runtime.routes.network import Lines, Link
from railwright_runtime.routes.outline import Hidden, Outline
from railwright_runtime.routes.route import Route, route_bonus, stop_revenue
from railwright_runtime.routes.track import Budget

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

FUEL = 1_000_000  # for the rules' answer to one question of a search

# For each bit of a byte, a table that turns the byte into the digit 1 if that bit is clear.
_CLEAR = [bytes(b"10"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]

Ways = list[tuple[int, int]]  # a line's bonus in each direction allowed: 1 forward, -1 backward


class Menu:
    """With `directed`, a line's poorer direction is kept too, since a bonus on the whole run may favor it."""

    def __init__(self, g: "Engine", company: str, train: str, lines: Lines, budget: Budget, directed: bool) -> None:
        self.g, self.company, self.train, self.lines, self.budget = g, company, train, lines, budget
        self.directed, g.fuel = directed, FUEL
        values = {stop: stop_revenue(g, company, stop, train) for stop in lines.network.marks}
        fitting, sums = lines.priced(values, g.rules.trains[train].stops)
        budget.left -= len(sums) + 2 * len(fitting)
        # Worst first, so that the best route of a set is its highest bit.
        if (ways := self._ways(Outline(train=train))) and not directed:
            self.order = sorted(fitting, key=sums.__getitem__)
            bonus = ways[0][0]
            self.revenue, self.way = [sums[line] + bonus for line in self.order], [1] * len(fitting)
        else:
            ranked = sorted(self._ask(fitting, sums))
            self.revenue, self.order, self.way = ([each[column] for each in ranked] for column in range(3))
        self.all = (1 << len(self.order)) - 1
        self._masks = b""
        self._avoiding: dict[tuple[int, ...], int] = {}

    def _ways(self, *directions: Any) -> Ways | None:
        """What the rules say of a route and its reverse, or None if these are outlines that show too little."""
        g, company = self.g, self.company
        g.fuel = FUEL
        try:
            ways = [
                (route_bonus(g, company, route), way)
                for way, route in zip((1, -1), directions, strict=False)
                if not g.veto("route", company=company, route=route)
            ]
        except Hidden:
            return None
        finally:
            self.budget.left -= 40 + FUEL - g.fuel
        return ways if self.directed or not ways else [max(ways)]

    def _ask(self, fitting: list[int], sums: list[int]) -> list[tuple[int, int, int]]:
        """Asks the rules about each line, but only once for lines that differ in nothing that the rules read."""
        lines, train, found = self.lines, self.train, list[tuple[int, int, int]]()
        firsts, known = lines.firsts(), dict[object, Ways | None]()
        for line in fitting:
            if self.budget.left < 0:
                break
            key = first, last, size = firsts[line], lines.lasts[line].stop, lines.sizes[line]
            if key not in known:
                outlines = (Outline(size=size, ends=ends) for ends in ((first, last), (last, first)))
                known[key] = self._ways(*[Outline(train=train, stops=stops) for stops in outlines])
            if (ways := known[key]) is None:
                stops, hexes = lines.shape(line)
                self.budget.left -= 2 * len(hexes)
                if stops not in known:
                    known[stops] = self._ways(*[Outline(train=train, stops=stops[::way]) for way in (1, -1)])
                if (ways := known[stops]) is None:
                    ways = self._ways(*[Route(train, stops[::way], hexes[::way], sums[line]) for way in (1, -1)])
            for bonus, way in ways or ():
                found.append((sums[line] + bonus, line, way))
                self.budget.left -= 8
        return found

    def route(self, rank: int) -> Route:
        stops, hexes = self.lines.shape(self.order[rank])
        return Route(self.train, stops[:: self.way[rank]], hexes[:: self.way[rank]], self.revenue[rank])

    def best(self, routes: int) -> int:
        """The most that one train can add from a set of routes. It may always stay at home."""
        return max(0, self.revenue[routes.bit_length() - 1]) if routes else 0

    def beside(self, routes: int, links: list[Link]) -> int:
        """Those of a set of routes that share no track with some links."""
        self.budget.left -= 2 + len(links) * (1 + routes.bit_length() // 8192)
        for link in links:
            if not routes:
                break
            avoiding = self._avoiding.get(link.track)
            routes &= self._avoid(link.track) if avoiding is None else avoiding
        return routes

    def _avoid(self, track: tuple[int, ...]) -> int:
        # The routes' masks are the rows of a table of bits. Slicing it as bytes reads a column without a Python loop.
        width, masks = len(self.lines.network.bits) // 8 + 1, self.lines.masks
        if not self._masks:
            self._masks = b"".join([masks[line].to_bytes(width, "little") for line in reversed(self.order)])
        routes = self.all
        for bit in track:
            routes &= int(self._masks[bit // 8 :: width].translate(_CLEAR[bit % 8]), 2)
        self.budget.left -= len(track) * (2 + len(self.order) // 64)
        self._avoiding[track] = routes
        return routes
