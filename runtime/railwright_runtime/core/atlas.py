"""The fixed geography of a title: hexes, borders, tiles and the table of upgrades."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

Json = dict[str, Any]

# An end of a piece of track is a hex side (0 to 5) or a stop (FIRST_STOP + its index).
FIRST_STOP = 6


class Stop(NamedTuple):
    kind: str
    slots: int
    revenue: tuple[int, ...]  # by phase, in the title's order
    by_train: dict[str, int]
    groups: tuple[str, ...]
    tags: tuple[str, ...]


class Fit(NamedTuple):
    """How one rotation of a tile lies over what it covers."""

    stops: tuple[int, ...]  # the new index of each old stop
    new: tuple[int, ...]  # segments of the new tile that the old one lacked
    moved: tuple[int, ...]  # segments of the old tile that the new one lacks


class Face:
    """What a tile or a printed hex shows."""

    def __init__(self, data: Json) -> None:
        self.color: str = data["color"]
        self.label: str | None = data["label"]
        self.cost: int = data["cost"]
        self.terrain: tuple[str, ...] = tuple(data["terrain"])
        self.stops = tuple(
            Stop(
                stop["kind"],
                stop["slots"],
                tuple(stop["revenue"]),
                {entry["train"]: entry["value"] for entry in stop["by_train"]},
                tuple(stop["groups"]),
                tuple(stop["tags"]),
            )
            for stop in data["stops"]
        )
        self.segments: list[list[tuple[int, int]]] = [[(a, b) for a, b in turned] for turned in data["segments"]]
        self.exits = [sorted({end for pair in turned for end in pair if end < FIRST_STOP}) for turned in self.segments]
        # onward[rotation][end] lists the far ends of the segments that touch that end.
        self.onward = [
            [
                tuple(b if a == end else a for a, b in turned if end in (a, b))
                for end in range(FIRST_STOP + len(self.stops))
            ]
            for turned in self.segments
        ]
        # upgrades[tile][rotation relative to this face]
        self.upgrades: dict[str, dict[int, Fit]] = {
            upgrade["tile"]: {
                fit["rotation"]: Fit(tuple(fit["stops"]), tuple(fit["new"]), tuple(fit["moved"]))
                for fit in upgrade["fits"]
            }
            for upgrade in data["upgrades"]
        }

    @cached_property
    def looks(self) -> list[object]:
        """By rotation; equal where two join the same sides to stops that are alike."""
        return [
            (
                frozenset(frozenset(pair) for pair in turned if max(pair) < FIRST_STOP),
                frozenset((repr(stop), frozenset(onward[FIRST_STOP + at])) for at, stop in enumerate(self.stops)),
            )
            for turned, onward in zip(self.segments, self.onward, strict=True)
        ]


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
    printed: Face
    neighbors: tuple[str | None, ...]  # by side; None where track may not point
    borders: dict[int, Border]
    tags: tuple[str, ...]


class Atlas:
    def __init__(self, bundle: Json) -> None:
        self.tiles = {tile["id"]: Face(tile) for tile in bundle["tiles"]}
        self.supply: dict[str, int | None] = {tile["id"]: tile["count"] for tile in bundle["tiles"]}
        self.special = frozenset(tile["id"] for tile in bundle["tiles"] if tile["special"])
        self.hexes = {
            data["id"]: Hex(
                data["name"] or data["id"], Face(data["face"]), tuple(data["neighbors"]), {}, tuple(data["tags"])
            )
            for data in bundle["map"]["hexes"]
        }
        self.borders: dict[str, Border] = {}
        for data in bundle["map"]["borders"]:
            first, second = data["hexes"]
            border = Border(
                data["id"], (first, second), data["side"], data["cost"], tuple(data["terrain"]), data["closed"]
            )
            self.borders[border.id] = border
            self.hexes[first].borders[border.side] = self.hexes[second].borders[opposite(border.side)] = border


def opposite(side: int) -> int:
    return (side + 3) % 6


def stop_id(hex_id: str, index: int) -> str:
    return f"{hex_id}-{index}"


@lru_cache(maxsize=20_000)
def split_stop(stop: str) -> tuple[str, int]:
    hex_id, _, index = stop.rpartition("-")
    return hex_id, int(index)
