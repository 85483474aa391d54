"""Lines that a train with `pays` is paid the same for, so that only one of them needs pricing.

A train that passes any number of stops has very many lines, but most differ only in stops too poor to be paid.
"""

from railwright_runtime.routes.lines import Lines
from railwright_runtime.routes.paying import PaidStops

# The revenue, the line and the direction of one route.
Row = tuple[int, int, int]


class AlikeLines:
    """A set of stops is an integer here, whose lowest bit is the stop that is taken first."""

    def __init__(self, paid_stops: PaidStops, lines: Lines, runnable: list[int]) -> None:
        self._paid_stops = paid_stops
        self._stops = paid_stops.ranked(lines.distances)
        self._bits = {stop: 1 << place for place, stop in enumerate(self._stops)}
        self._visited = lines.sums(self._bits, runnable)
        self._stations = sum(self._bits[station] for station in lines.network.stations)
        self._marked = 0
        self._priced: dict[int, Row] = {}

    def priced_twin(self, line: int) -> Row | None:
        """A route that has been priced, and is paid for the same stops as this line."""
        if self._paid_stops.direction_matters:
            return None
        return self._priced.get(self._payable(line))

    def note(self, row: Row) -> None:
        """Keeps a route that has just been priced. Lines that were alike may differ in what the rules now ask about."""
        marked = sum([self._bits[stop] for stop in self._paid_stops.marked(self._stops)])
        if marked != self._marked:
            self._marked = marked
            self._priced.clear()
        self._priced[self._payable(row[1])] = row

    def _payable(self, line: int) -> int:
        """The only stops that may be paid: the marked ones, the first of the rest, and the first station of those."""
        visited = self._visited[line]
        unmarked = visited & ~self._marked
        stations = unmarked & self._stations
        first_station = stations & -stations
        too_poor = unmarked
        for _ in range(self._paid_stops.places):
            too_poor &= too_poor - 1
        return visited & ~too_poor | first_station
