"""Facts about the map and the tiles that follow from the bundle alone. Each is worked out once."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from railwright.model.geometry import FIRST_STOP, opposite
from railwright_runtime.contract.bundle import Border, Bundle, Face, Stop

PRINTED = -1
CHANGES_KEPT = 4096  # so that memory does not grow with the number of games

# A tile and its rotation, or a hex and PRINTED for what is printed there.
Laid = tuple[str, int]


class Change(NamedTuple):
    """What a lay does for the trains that come onto its hex."""

    value: int  # added to the stops that they get to
    opened: frozenset[int]  # the new sides that they can leave by
    closed: frozenset[int]


# Many lays do the same, and are judged together.
Changes = dict[Change, list[Laid]]


class MapIndex:
    def __init__(self, bundle: Bundle) -> None:
        self.phases = bundle["phases"]
        self.tiles = {tile["id"]: tile for tile in bundle["tiles"]}
        self.hexes = {each["id"]: each for each in bundle["map"]["hexes"]}
        self.borders: dict[tuple[str, int], Border] = {}  # by hex and side
        for border in bundle["map"]["borders"]:
            first, second = border["hexes"]
            self.borders[first, border["side"]] = border
            self.borders[second, opposite(border["side"])] = border
        self.typical_stop_values = [self._typical_stop_value(phase) for phase in range(len(self.phases))]

        # The caches belong to the instance, so that they go when it does.
        self.connections = cache(self._connections)
        self.served = cache(self._served)
        self.upgrades = cache(self._upgrades)
        self.likely_changes = lru_cache(CHANGES_KEPT)(self._likely_changes)
        self.revenue_nearby = cache(self._revenue_nearby)
        self.station_worth = cache(self._station_worth)

    def face(self, laid: Laid) -> Face:
        name, rotation = laid
        return self.hexes[name]["face"] if rotation == PRINTED else self.tiles[name]

    def _typical_stop_value(self, phase: int) -> float:
        newest_colors = self.phases[phase]["tiles"][-2:]
        faces: list[Face] = [tile for tile in self.tiles.values() if tile["color"] in newest_colors]
        faces += [each["face"] for each in self.hexes.values()]
        values = [stop["revenue"][phase] for face in faces for stop in face["stops"] if stop["revenue"][phase]]
        return sum(values) / len(values) if values else 1.0

    def _connections(self, laid: Laid) -> dict[int, list[int]]:
        """For each end of track, the ends that it is joined to."""
        joined: dict[int, list[int]] = {}
        for first, second in self.face(laid)["segments"][_rotation(laid)]:
            joined.setdefault(first, []).append(second)
            joined.setdefault(second, []).append(first)
        return joined

    def _served(self, laid: Laid, starts: tuple[int, ...], phase: int) -> tuple[int, frozenset[int]]:
        """The value of the stops on a hex that trains get to from these ends, and the sides that they leave by."""
        joined = self.connections(laid)
        ends = {end for start in starts for end in joined.get(start, ())}
        ends |= {start for start in starts if start >= FIRST_STOP}
        ends |= {end for stop in ends if stop >= FIRST_STOP for end in joined.get(stop, ())}
        stops = self.face(laid)["stops"]
        value = sum(stop["revenue"][phase] for index, stop in enumerate(stops) if FIRST_STOP + index in ends)
        return value, frozenset(end for end in ends if end < FIRST_STOP)

    def _upgrades(self, hex_id: str, old: Laid, phase: int) -> list[Laid]:
        """The ordinary upgrades of this phase that stay on the map."""
        lays = []
        # On some hexes, a tile has other upgrades than elsewhere.
        here = {laid["tile"]: laid["upgrades"] for laid in self.hexes[hex_id].get("upgrades_here", ())}
        for upgrade in here.get(old[0], self.face(old)["upgrades"]):
            tile = self.tiles[upgrade["tile"]]
            if tile["color"] in self.phases[phase]["tiles"] and not tile["special"]:
                lays += [(tile["id"], (_rotation(old) + fit["rotation"]) % 6) for fit in upgrade["fits"]]
        neighbors = self.hexes[hex_id]["neighbors"]
        return [lay for lay in lays if all(end >= FIRST_STOP or neighbors[end] for end in self.connections(lay))]

    def changes(self, old: Laid, lays: Iterable[Laid], starts: tuple[int, ...], phase: int) -> Changes:
        old_value, old_exits = self.served(old, starts, phase)
        changes: Changes = {}
        for lay in lays:
            value, exits = self.served(lay, starts, phase)
            changes.setdefault(Change(value - old_value, exits - old_exits, old_exits - exits), []).append(lay)
        return changes

    def _likely_changes(self, hex_id: str, old: Laid, starts: tuple[int, ...], phase: int) -> Changes:
        """Those of the ordinary upgrades. Only the rules can say which of these are legal."""
        return self.changes(old, self.upgrades(hex_id, old, phase), starts, phase)

    def _revenue_nearby(self, phase: int) -> dict[str, float]:
        """For each hex, the value of the best stop within three hexes, which counts for less with each step."""
        values = {}
        for hex_id, each in self.hexes.items():
            values[hex_id] = max((self._likely_value(stop, phase) for stop in each["face"]["stops"]), default=0)
        for _ in range(3):
            values = {
                hex_id: max([values[hex_id], *(0.6 * values[other] for other in each["neighbors"] if other)])
                for hex_id, each in self.hexes.items()
            }
        return values

    def _station_worth(self, hex_id: str, phase: int) -> float:
        """About what a short route from this hex would earn."""
        nearby = self.revenue_nearby(phase)
        neighbors = [nearby[other] for other in self.hexes[hex_id]["neighbors"] if other]
        return nearby[hex_id] + max(neighbors, default=0)

    def _likely_value(self, stop: Stop, phase: int) -> float:
        """A printed stop without a value gets one from its first tile."""
        if stop["revenue"][phase]:
            return stop["revenue"][phase]
        typical = self.typical_stop_values[phase]
        return typical if stop["kind"] == "city" else typical / 2


def _rotation(laid: Laid) -> int:
    return 0 if laid[1] == PRINTED else laid[1]
