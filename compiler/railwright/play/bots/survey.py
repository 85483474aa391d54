"""A company's track, and what lies just past its ends.

Running the trains after each possible lay would be slow, so a lay is judged by what it leads to.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from railwright.model.geometry import FIRST_STOP, opposite
from railwright_runtime.inspection import Charter, Table

from .map_index import PRINTED, Change, Changes, Laid
from .situation import Situation


def laid_on(table: Table, hex_id: str) -> Laid:
    return table.tiles.get(hex_id) or (hex_id, PRINTED)


def hex_and_index(stop: str) -> tuple[str, int]:
    hex_id, _, index = stop.rpartition("-")
    return hex_id, int(index)


def ways_out(situation: Situation, company: Charter) -> int:
    """How many lines leave the company's stations and join track on the next hex."""
    connections = situation.title.map.connections
    ways = 0
    for hex_id, index in map(hex_and_index, company.stations):
        neighbors = situation.title.map.hexes[hex_id]["neighbors"]
        for end in connections(laid_on(situation.table, hex_id)).get(FIRST_STOP + index, ()):
            other = neighbors[end] if end < FIRST_STOP else None
            ways += end >= FIRST_STOP or bool(other and opposite(end) in connections(laid_on(situation.table, other)))
    return ways


class Survey:
    def __init__(self, situation: Situation, company: str | None) -> None:
        self.map = situation.title.map
        self.table = situation.table
        self.phase = situation.phase
        self.starts: dict[str, tuple[int, ...]] = {}  # for each hex, the ends where trains come onto it
        self.distance: dict[str, int] = {}  # for each hex, in stops from a station
        self.stops: set[tuple[str, int]] = set()  # those that are reached, as a hex and an end
        self.longest_train = 2
        self._values_beyond: dict[tuple[str, int], float] = {}
        if company:
            owned = self.table.company(company)
            self.longest_train = max(map(situation.title.length, owned.trains), default=2)
            self._walk(owned.stations)

    def _across(self, hex_id: str, side: int) -> str | None:
        border = self.map.borders.get((hex_id, side))
        if border and border["closed"] and border["id"] not in self.table.opened:
            return None
        return self.map.hexes[hex_id]["neighbors"][side]

    def _walk(self, stations: Iterable[str]) -> None:
        """Follows track from the stations, to the nearest stops first."""
        waiting: deque[tuple[str, int, int]] = deque()
        for hex_id, index in map(hex_and_index, stations):
            self.stops.add((hex_id, FIRST_STOP + index))
            self.starts[hex_id] = (FIRST_STOP + index,)
            self.distance[hex_id] = 0
            waiting.append((hex_id, FIRST_STOP + index, 1))
        while waiting:
            hex_id, start, distance = waiting.popleft()
            for end in self.map.connections(laid_on(self.table, hex_id)).get(start, ()):
                if end < FIRST_STOP:
                    other = self._across(hex_id, end)
                    side = opposite(end)
                    if other and side not in self.starts.get(other, ()):
                        self.starts[other] = (*self.starts.get(other, ()), side)
                        self.distance.setdefault(other, distance)
                        waiting.appendleft((other, side, distance))
                elif (hex_id, end) not in self.stops:
                    self.stops.add((hex_id, end))
                    if self._passable(hex_id, end - FIRST_STOP):
                        waiting.append((hex_id, end, distance + 1))

    def _passable(self, hex_id: str, index: int) -> bool:
        stop = self.map.face(laid_on(self.table, hex_id))["stops"][index]
        if stop["kind"] == "city":
            return len(self.table.tokens.get(f"{hex_id}-{index}", ())) < stop["slots"]
        return stop["kind"] == "town"

    def _value_beyond(self, hex_id: str, side: int) -> float:
        """What track over this side is worth: in full if it gets to a new stop, and in part if it might later."""
        if (hex_id, side) not in self._values_beyond:
            # A loop of plain track comes back to this zero, and ends there.
            self._values_beyond[hex_id, side] = 0.0
            other = self._across(hex_id, side)
            if other:
                self._values_beyond[hex_id, side] = self._value_of_entering(other, opposite(side))
        return self._values_beyond[hex_id, side]

    def _value_of_entering(self, hex_id: str, side: int) -> float:
        laid = laid_on(self.table, hex_id)
        connections = self.map.connections(laid)
        if side in connections:
            return max(self._value_of_end(hex_id, laid, end) for end in connections[side])
        if not self.map.face(laid)["upgrades"]:
            return 0.0
        # A later lay may carry the track on. That is likelier on an empty hex.
        chance = 0.15 if connections else 0.4
        value = chance * self.map.revenue_nearby(self.phase)[hex_id]
        return value * 0.5 if hex_id in self.starts else value

    def _value_of_end(self, hex_id: str, laid: Laid, end: int) -> float:
        if end < FIRST_STOP:
            return self._value_beyond(hex_id, end)
        revenue = self.map.face(laid)["stops"][end - FIRST_STOP]["revenue"][self.phase]
        return revenue * (0.4 if (hex_id, end) in self.stops else 1.2)

    def changes(self, hex_id: str, lays: Iterable[Laid] | None = None) -> Changes:
        """What these lays would do, or else the hex's ordinary upgrades."""
        old = laid_on(self.table, hex_id)
        starts = tuple(sorted(self.starts.get(hex_id, ())))
        if lays is None:
            return self.map.likely_changes(hex_id, old, starts, self.phase)
        return self.map.changes(old, lays, starts, self.phase)

    def gain(self, hex_id: str, change: Change) -> float:
        """Roughly what a change adds to a run."""
        distance = self.distance.get(hex_id, self.longest_train)
        # Several trains may run to a hex with a station.
        gain = change.value * (1.5 if distance == 0 else 1.0)
        opened = sorted([self._value_beyond(hex_id, side) for side in change.opened], reverse=True)
        for rank, value_beyond in enumerate(opened, 1):
            gain += value_beyond / rank
        for side in change.closed:
            gain -= self._value_beyond(hex_id, side)
        return gain * 0.4 if distance >= self.longest_train else gain

    def cost(self, hex_id: str, lay: Laid) -> int:
        """What the map says that the lay costs."""
        old = laid_on(self.table, hex_id)
        added = self.map.connections(lay).keys() - self.map.connections(old).keys()
        borders = [self.map.borders.get((hex_id, side)) for side in added]
        return self.map.face(old)["cost"] + sum(border["cost"] for border in borders if border)

    def may_fit(self, hex_id: str, lays: Iterable[Laid]) -> Iterator[Laid]:
        """Those whose tile is not used up, and that cut no track which leads on."""
        old_ends = self.map.connections(laid_on(self.table, hex_id))
        joined = {end for end in old_ends if end < FIRST_STOP and self._joined(hex_id, end)}
        on_the_map = [tile for tile, _ in self.table.tiles.values()]
        for lay in lays:
            tile, _ = lay
            if joined <= self.map.connections(lay).keys() and on_the_map.count(tile) != self.map.tiles[tile]["count"]:
                yield lay

    def _joined(self, hex_id: str, side: int) -> bool:
        other = self._across(hex_id, side)
        return other is not None and opposite(side) in self.map.connections(laid_on(self.table, other))
