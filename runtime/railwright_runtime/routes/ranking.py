"""The routes open to one type of train, ranked by revenue.

A set of routes is an integer with a bit for each rank. The poorest route has rank 0, so the best route of a set is
its highest bit.
"""

from railwright_runtime.routes.budget import Budget
from railwright_runtime.routes.lines import Lines
from railwright_runtime.routes.network import Link
from railwright_runtime.routes.pricing import PricedRoutes
from railwright_runtime.routes.route import Route

# For each of a byte's eight bits, a table that turns the byte into the digit "1" if that bit is clear, or else "0".
_DIGIT_IF_CLEAR = [bytes(ord("0" if byte >> bit & 1 else "1") for byte in range(256)) for bit in range(8)]


class RankedRoutes:
    def __init__(self, train: str, lines: Lines, priced: PricedRoutes, budget: Budget) -> None:
        self.train = train
        self.lines = lines
        self.budget = budget
        # Each of these three is indexed by rank.
        self.revenues = priced.revenues
        self.line_numbers = priced.lines
        self._directions = priced.directions
        self._paid = priced.paid
        self.everything = (1 << len(priced.lines)) - 1
        self._mask_table = b""
        self._routes_avoiding: dict[tuple[int, ...], int] = {}  # by a link's track

    def route(self, rank: int) -> Route:
        stops, hexes = self.lines.shape(self.line_numbers[rank])
        direction = self._directions[rank]
        stops = stops[::direction]
        # Lines that are priced alike share their paid stops, which each may pass in another order.
        counted = self._paid[direction].get(self.line_numbers[rank], stops)
        paid = tuple([stop for stop in stops if stop in counted])
        return Route(self.train, stops, hexes[::direction], self.revenues[rank], paid)

    def links(self, rank: int) -> list[Link]:
        return self.lines.links(self.line_numbers[rank])

    def best_revenue(self, routes: int) -> int:
        """The most that one train can add from a set of routes. It may always stay at home."""
        if not routes:
            return 0
        return max(0, self.revenues[routes.bit_length() - 1])

    def avoiding(self, routes: int, links: list[Link]) -> int:
        """Those of a set of routes that share no track with some links."""
        self.budget.left -= 2 + len(links) * (1 + routes.bit_length() // 8192)
        for link in links:
            if not routes:
                break
            avoiding = self._routes_avoiding.get(link.track)
            if avoiding is None:
                avoiding = self._routes_avoiding[link.track] = self._find_avoiding(link.track)
            routes &= avoiding
        return routes

    def _find_avoiding(self, track: tuple[int, ...]) -> int:
        """The set of all the routes that use none of this track.

        The routes' masks are laid out as the rows of a table of bytes, the best route first. One slice then reads the
        column that holds a bit. Translated into binary digits, that column spells the set, with no loop in Python.
        """
        row_length = len(self.lines.network.bits) // 8 + 1
        if not self._mask_table:
            masks = self.lines.masks
            rows = [masks[line].to_bytes(row_length, "little") for line in reversed(self.line_numbers)]
            self._mask_table = b"".join(rows)
        routes = self.everything
        for bit in track:
            column = self._mask_table[bit // 8 :: row_length]
            routes &= int(column.translate(_DIGIT_IF_CLEAR[bit % 8]), 2)
        self.budget.left -= len(track) * (2 + len(self.revenues) // 64)
        return routes
