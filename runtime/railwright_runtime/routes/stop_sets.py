"""The sets of stops that a train with `pays` might be paid for, before any rule is asked about them.

A set of stops is an integer, whose lowest bit is the stop that is taken first. The rules can only tell apart the stops
that they ask about, the marked ones. For each choice among those, the first of the other stops fill the places left.
"""

from collections.abc import Iterable
from itertools import combinations
from math import comb
from typing import TYPE_CHECKING

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.routes.route import stop_revenue

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

MOST_CHOICES = 1_000  # of paid stops, for one route


class StopSets:
    def __init__(self, engine: "Engine", company: str, train: str, places: int, stops: Iterable[str]) -> None:
        board = engine.state.board
        first_kinds = engine.rules.trains[train].pays_first
        self.places = places
        self.revenues = {stop: stop_revenue(engine, company, stop, train) for stop in stops}
        second_choices = {stop for stop in self.revenues if board.stop(stop).kind not in first_kinds}
        # The id settles ties, the same way for every caller.
        self._stops = sorted(self.revenues, key=lambda stop: (stop in second_choices, -self.revenues[stop], stop))
        self.bits = {stop: 1 << place for place, stop in enumerate(self._stops)}
        self._second_choices = self.set_of(second_choices)
        self._stations = self.set_of(stop for stop in self._stops if board.has_station(company, stop))
        self.on_hex: dict[str, int] = {}
        for stop, bit in self.bits.items():
            hex_id, _ = split_stop(stop)
            self.on_hex[hex_id] = self.on_hex.get(hex_id, 0) | bit

    def set_of(self, stops: Iterable[str]) -> int:
        return sum([self.bits[stop] for stop in stops])

    def stops_in(self, stops: int) -> list[str]:
        return [self._stops[bit.bit_length() - 1] for bit in _each(stops)]

    def payable(self, visited: int, marked: int) -> int:
        """The only stops that may be paid: the marked ones, the first of the rest, and the first station of those."""
        if visited.bit_count() <= self.places:
            return visited
        unmarked = visited & ~marked
        stations = unmarked & self._stations
        return visited & marked | _first(unmarked, self.places) | _lowest(stations)

    def choices(self, visited: int, marked: int) -> list[int] | None:
        """The best set of paid stops for each choice among the marked ones, or None if there are too many."""
        if visited.bit_count() <= self.places:
            return [visited]
        plain_best = self._filled(0, visited)
        if not visited & marked:
            return [plain_best]
        candidates = _each(visited & marked)
        unmarked = visited & ~marked
        # How many of the marked stops may be paid.
        counts = range(max(0, self.places - unmarked.bit_count()), min(self.places, len(candidates)) + 1)
        if sum([comb(len(candidates), count) for count in counts]) > MOST_CHOICES:
            return None
        second_choices = (plain_best & self._second_choices).bit_count()
        choices = []
        for count in counts:
            for taken in combinations(candidates, count):
                chosen = self._filled(sum(taken), unmarked)
                if chosen & self._stations and (chosen & self._second_choices).bit_count() == second_choices:
                    choices.append(chosen)
        return choices

    def _filled(self, taken: int, others: int) -> int:
        """Some stops and the first of the others. The last of those gives way to a station, if one is needed."""
        room = self.places - taken.bit_count()
        chosen = taken | _first(others, room)
        stations = others & self._stations
        if room and stations and not chosen & self._stations:
            return taken | _first(others, room - 1) | _lowest(stations)
        return chosen


def _lowest(stops: int) -> int:
    return stops & -stops


def _first(stops: int, count: int) -> int:
    if stops.bit_count() <= count:
        return stops
    later = stops
    for _ in range(count):
        later &= later - 1  # This drops the lowest bit.
    return stops ^ later


def _each(stops: int) -> list[int]:
    """The set of each stop alone, in order."""
    each = []
    while stops:
        later = stops & (stops - 1)
        each.append(stops ^ later)
        stops = later
    return each
