"""The routes open to one type of train, ranked by revenue. A set of them is an integer with a bit for each."""

from typing import TYPE_CHECKING

from .network import Lines, Link
from .route import Route, route_bonus
from .track import Budget

if TYPE_CHECKING:
    from ..engine import Engine

FUEL = 1_000_000  # for the rules' answer to one question of a search

# For each bit of a byte, a table that turns the byte into the digit 1 if that bit is clear.
_CLEAR = [bytes(b"10"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class Menu:
    def __init__(
        self, g: "Engine", company: str, train: str, lines: Lines, values: dict[str, int], budget: Budget
    ) -> None:
        self.train, self.lines, self.budget = train, lines, budget
        rows, limit, sums = lines.rows, g.rules.trains[train].stops, lines.sums(values)
        budget.left -= len(rows)
        fitting = [line for line, row in enumerate(rows) if limit is None or row[1] <= limit]
        self.backward: list[bool] = []
        # Worst first, so that the best route of a set is its highest bit.
        if g.rules.fixed("route_bonus") and g.rules.fixed("run_bonus") and not g.rules.vetoes.get("route"):
            self.order = sorted(fitting, key=sums.__getitem__)
            bonus = route_bonus(g, company, Route(train, *lines.shape(0), sums[0])) if rows else 0
            self.revenue = [sums[line] + bonus for line in self.order]
        else:
            ranked = sorted(self._ask(g, company, fitting, sums))
            self.revenue, self.order = [each[0] for each in ranked], [each[1] for each in ranked]
            self.backward = [each[2] for each in ranked]
        self.all = (1 << len(self.order)) - 1
        self._masks = b""
        self._avoiding: dict[tuple[int, ...], int] = {}

    def _ask(self, g: "Engine", company: str, fitting: list[int], sums: list[int]) -> list[tuple[int, int, bool]]:
        """Puts each line to the rules, in both directions, since a rule may tell the first stop from the last."""
        found = []
        vetoes, keep_both = g.rules.vetoes.get("route"), not g.rules.fixed("run_bonus")
        for line in fitting:
            if self.budget.left < 0:
                break
            g.fuel = FUEL
            stops, hexes = self.lines.shape(line)
            ways = []
            for backward in (False, True):
                route = Route(self.train, stops, hexes, sums[line])
                if not (vetoes and g.veto("route", company=company, route=route)):
                    ways.append((route.revenue + route_bonus(g, company, route), line, backward))
                stops, hexes = stops[::-1], hexes[::-1]
            found += ways if keep_both or not ways else [max(ways)]
            self.budget.left -= 40 + len(hexes) + FUEL - g.fuel
        return found

    def route(self, rank: int) -> Route:
        stops, hexes = self.lines.shape(self.order[rank])
        step = -1 if self.backward and self.backward[rank] else 1
        return Route(self.train, stops[::step], hexes[::step], self.revenue[rank])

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
        width, rows = len(self.lines.network.bits) // 8 + 1, self.lines.rows
        if not self._masks:
            self._masks = b"".join([rows[line][0].to_bytes(width, "little") for line in reversed(self.order)])
        routes = self.all
        for bit in track:
            routes &= int(self._masks[bit // 8 :: width].translate(_CLEAR[bit % 8]), 2)
        self.budget.left -= len(track) * (2 + len(self.order) // 64)
        self._avoiding[track] = routes
        return routes
