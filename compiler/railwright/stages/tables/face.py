"""What a tile or a printed hex shows, and its table in the bundle."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from railwright.model.geometry import FIRST_STOP, Segment, turned

Json = dict[str, Any]
Path = tuple[str | int, ...]
Phases = Sequence[frozenset[str]]  # the tile colors of each phase

TILE_COLORS = ("yellow", "green", "brown", "gray", "black")
NEXT_COLOR = dict(zip(("white", *TILE_COLORS), TILE_COLORS, strict=False))


@dataclass(frozen=True, slots=True)
class Stop:
    kind: str
    slots: int
    value: int | None
    by_color: dict[str, int]  # in the order of TILE_COLORS
    by_train: dict[str, int]
    groups: list[str]
    tags: list[str]
    path: Path  # of its value

    def revenue(self, colors: frozenset[str]) -> int:
        if self.value is not None:
            return self.value
        return next((value for color, value in reversed(self.by_color.items()) if color in colors), 0)

    def table(self, phases: Phases) -> Json:
        return {
            "kind": self.kind,
            "slots": self.slots,
            "value": self.value,
            "by_color": [{"color": color, "value": value} for color, value in self.by_color.items()],
            "by_train": [{"train": train, "value": value} for train, value in self.by_train.items()],
            "revenue": [self.revenue(colors) for colors in phases],
            "groups": self.groups,
            "tags": self.tags,
        }


class Shape(NamedTuple):
    """All that decides how one face lies over another."""

    kinds: tuple[str, ...]
    segments: tuple[Segment, ...]


class Fit(NamedTuple):
    rotation: int
    stops: tuple[int, ...]  # the new index of each old stop
    new: tuple[int, ...]  # segments of the new face that the old one lacks
    moved: tuple[int, ...]  # segments of the old face that the new one lacks

    def table(self) -> Json:
        return {"rotation": self.rotation, "stops": [*self.stops], "new": [*self.new], "moved": [*self.moved]}


class Upgrades(dict[str, list[Fit]]):
    """Like faces share one, and so one table. A table each would grow as the hexes times the tiles."""

    @cached_property
    def table(self) -> list[Json]:
        return [{"tile": tile, "fits": [fit.table() for fit in fits]} for tile, fits in self.items()]


@dataclass(slots=True)
class Face:
    name: str  # for messages: "tile" or "hex", and the id
    path: Path
    fields: dict[str, Path]  # where each field was written, which for a tile may be in the catalog
    color: str
    label: str | None
    cost: int
    terrain: list[str]
    stops: list[Stop]
    segments: tuple[Segment, ...]
    listed: list[str] | None  # the upgrades, if the title names them itself
    fixed: bool  # never upgraded, by design
    upgrades: Upgrades = field(default_factory=Upgrades)
    cramped: bool = False  # it has too few slots for something that it would upgrade

    @property
    def shape(self) -> Shape:
        return Shape(tuple(stop.kind for stop in self.stops), self.segments)

    @property
    def exits(self) -> int:
        """The sides that track runs to, as six bits."""
        return sum({1 << end for segment in self.segments for end in segment if end < FIRST_STOP})

    @property
    def cities(self) -> list[int]:
        return [index for index, stop in enumerate(self.stops) if stop.kind == "city"]

    def table(self, phases: Phases, rotations: int) -> Json:
        return {
            "color": self.color,
            "label": self.label,
            "cost": self.cost,
            "terrain": self.terrain,
            "stops": [stop.table(phases) for stop in self.stops],
            "segments": [[[*turned(segment, rotation)] for segment in self.segments] for rotation in range(rotations)],
            "upgrades": self.upgrades.table,
        }


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    count: int | None
    special: bool
    face: Face

    def table(self, phases: Phases) -> Json:
        return {"id": self.id, "count": self.count, "special": self.special, **self.face.table(phases, 6)}


def words(written: str | list[str] | None) -> list[str]:
    """A field that takes one word or a list of them, as a list without repeats."""
    return [written] if isinstance(written, str) else list(dict.fromkeys(written or ()))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
