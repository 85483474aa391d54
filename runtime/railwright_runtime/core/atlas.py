"""The fixed geography of a title: hexes, borders, tiles and the table of upgrades."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from railwright_runtime.contract import bundle
from railwright_runtime.contract.names import NEUTRAL

SIDES = 6
# An end of a segment of track is a hex side (0 to 5) or a stop (FIRST_STOP + its index).
FIRST_STOP = SIDES

Segment = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Stop:
    """A city, town or off-board, as it is printed."""

    kind: str
    slots: int
    revenue: tuple[int, ...]  # by phase, in the title's order
    by_train: dict[str, int]
    groups: tuple[str, ...]
    tags: tuple[str, ...]
    terminal: bool  # Routes may end here, but not pass through.
    distance: int  # how many of a train's stops it uses, unless the train has its kind free


class Fit(NamedTuple):
    """How one rotation of a tile lies over what it covers."""

    stops: tuple[int, ...]  # the new index of each old stop
    new: tuple[int, ...]  # segments of the new tile that the old one lacked
    moved: tuple[int, ...]  # segments of the old tile that the new one lacks


# upgrades[tile][rotation] tells how that tile fits. The rotation is relative to that of the face that it covers.
Upgrades = dict[str, dict[int, Fit]]


class Face:
    """What a tile or a printed hex shows."""

    def __init__(self, data: bundle.Face) -> None:
        self.color: str = data["color"]
        self.label: str | None = data["label"]
        self.cost: int = data["cost"]
        self.terrain: tuple[str, ...] = tuple(data["terrain"])
        self.stops = tuple(_read_stop(stop) for stop in data["stops"])
        # segments[rotation] lists the track, and exits[rotation] the sides that it touches.
        self.segments: list[list[Segment]] = [[(a, b) for a, b in turned] for turned in data["segments"]]
        self.exits = [_exits(turned) for turned in self.segments]
        # onward[rotation][end] lists the far ends of the segments that touch that end.
        self.onward = [_far_ends(turned, len(self.stops)) for turned in self.segments]
        self.upgrades = _read_upgrades(data["upgrades"])

    @property
    def has_track(self) -> bool:
        return bool(self.segments[0])

    @cached_property
    def looks(self) -> list[object]:
        """A key for each rotation. Two keys are equal if the rotations join the same sides to stops that are alike."""
        return [self._look(rotation) for rotation in range(len(self.segments))]

    def _look(self, rotation: int) -> object:
        plain_track = frozenset(frozenset(ends) for ends in self.segments[rotation] if max(ends) < FIRST_STOP)
        onward = self.onward[rotation]
        stops = frozenset((repr(stop), frozenset(onward[FIRST_STOP + index])) for index, stop in enumerate(self.stops))
        return plain_track, stops


def _read_stop(data: bundle.Stop) -> Stop:
    return Stop(
        kind=data["kind"],
        slots=data["slots"],
        revenue=tuple(data["revenue"]),
        by_train={entry["train"]: entry["value"] for entry in data["by_train"]},
        groups=tuple(data["groups"]),
        tags=tuple(data["tags"]),
        terminal=data.get("terminal", False),
        distance=data.get("distance", 1),
    )


def _read_upgrades(upgrades: list[bundle.Upgrade]) -> Upgrades:
    return {upgrade["tile"]: {fit["rotation"]: _read_fit(fit) for fit in upgrade["fits"]} for upgrade in upgrades}


def _read_fit(data: bundle.Fit) -> Fit:
    return Fit(tuple(data["stops"]), tuple(data["new"]), tuple(data["moved"]))


def _exits(segments: list[Segment]) -> list[int]:
    return sorted({end for segment in segments for end in segment if end < FIRST_STOP})


def _far_ends(segments: list[Segment], stop_count: int) -> list[tuple[int, ...]]:
    far_ends: list[tuple[int, ...]] = [()] * (FIRST_STOP + stop_count)
    for a, b in segments:
        far_ends[a] += (b,)
        far_ends[b] += (a,)
    return far_ends


class Border(NamedTuple):
    id: str
    hexes: tuple[str, ...]
    side: int  # of the first hex
    cost: int
    terrain: tuple[str, ...]
    closed: bool


@dataclass(frozen=True, slots=True)
class Hex:
    name: str
    x: int
    y: int
    printed: Face
    neighbors: tuple[str | None, ...]  # by side; None where track may not point
    borders: dict[int, Border]  # by side
    tags: tuple[str, ...]
    upgrades_here: dict[str, Upgrades]  # for the tiles that have other upgrades on this hex than elsewhere


class Atlas:
    """The map and the tiles, as they come out of the box."""

    def __init__(self, title: bundle.Bundle) -> None:
        self.tiles = {tile["id"]: Face(tile) for tile in title["tiles"]}
        self.supply: dict[str, int | None] = {tile["id"]: tile["count"] for tile in title["tiles"]}
        self.special = frozenset(tile["id"] for tile in title["tiles"] if tile["special"])
        self.layout = title["map"]["layout"]
        # Whose tokens fill a slot and yet block nobody.
        self.neutral = {NEUTRAL, *(each["id"] for each in title["companies"] if each.get("neutral_tokens"))}
        self.hexes = {data["id"]: _read_hex(data) for data in title["map"]["hexes"]}
        self.borders = {data["id"]: _read_border(data) for data in title["map"]["borders"]}
        for border in self.borders.values():
            first, second = border.hexes
            self.hexes[first].borders[border.side] = border
            self.hexes[second].borders[opposite(border.side)] = border
        self.closed_borders = [border for border in self.borders.values() if border.closed]
        # Walks keep here where the track of a hex leads, for each tile and rotation that they have met on it.
        self.onward_tables: dict[tuple[str, tuple[str, int] | None], Any] = {}

    def distance(self, one: str, other: str) -> int:
        """The steps from one hex to another in a straight count, whatever lies between."""
        across = abs(self.hexes[one].x - self.hexes[other].x)
        down = abs(self.hexes[one].y - self.hexes[other].y)
        # Coordinates are doubled along the lines of hexes: the columns of a flat map, and the rows of a pointy one.
        lines_apart, along = (across, down) if self.layout == "flat" else (down, across)
        return lines_apart + max(0, along - lines_apart) // 2


def _read_hex(data: bundle.Hex) -> Hex:
    return Hex(
        name=data["name"] or data["id"],
        x=data["x"],
        y=data["y"],
        printed=Face(data["face"]),
        neighbors=tuple(data["neighbors"]),
        borders={},
        tags=tuple(data["tags"]),
        upgrades_here={laid["tile"]: _read_upgrades(laid["upgrades"]) for laid in data.get("upgrades_here", ())},
    )


def _read_border(data: bundle.Border) -> Border:
    return Border(
        id=data["id"],
        hexes=tuple(data["hexes"]),
        side=data["side"],
        cost=data["cost"],
        terrain=tuple(data["terrain"]),
        closed=data["closed"],
    )


def opposite(side: int) -> int:
    """The side of the next hex that touches this side."""
    return (side + 3) % SIDES


def stop_id(hex_id: str, index: int) -> str:
    return f"{hex_id}-{index}"


@lru_cache(maxsize=20_000)
def stop_ids(hex_id: str, count: int) -> tuple[str, ...]:
    """The stops of a hex that has this many."""
    return tuple(stop_id(hex_id, index) for index in range(count))


@lru_cache(maxsize=20_000)
def split_stop(stop: str) -> tuple[str, int]:
    """A stop's hex, and its index there."""
    hex_id, _, index = stop.rpartition("-")
    return hex_id, int(index)
