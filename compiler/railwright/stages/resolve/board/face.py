"""What a tile or a printed hex shows, as the title gives it."""

from dataclasses import dataclass, field

from railwright.model.geometry import Point, Segment
from railwright.stages.resolve.common import Path
from railwright_runtime.contract.bundle import Color, StopKind

# A hex or a tile, as ("hex", id) or ("tile", id). A hex and a tile may have the same id.
FaceId = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Stop:
    kind: StopKind
    slots: int
    value: int | None
    by_color: dict[str, int]  # in the order of TILE_COLORS
    by_train: dict[str, int]
    groups: list[str]
    tags: list[str]
    path: Path  # where its value is written
    terminal: bool = False  # Routes may end here, but not pass through.
    distance: int = 1  # how many of a train's stops it uses


@dataclass(frozen=True, slots=True)
class Face:
    name: str  # for messages: "tile" or "hex", and the id
    path: Path
    fields: dict[str, Path]  # where each field was written, which for a tile may be in the catalog
    color: Color
    label: str | None
    cost: int
    terrain: list[str]
    stops: list[Stop]
    segments: tuple[Segment, ...]
    listed: list[str] | None  # the upgrades, if the title names them itself
    fixed: bool  # never upgraded, by design
    label_from: dict[str, str] = field(default_factory=dict)  # by color, the label that an upgrade needs from then on
    stubs: frozenset[int] = frozenset()  # the sides that a tile laid over this must have track to

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(stop.kind for stop in self.stops)

    @property
    def cities(self) -> list[int]:
        return [index for index, stop in enumerate(self.stops) if stop.kind == "city"]


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    count: int | None
    special: bool
    face: Face

    @property
    def face_id(self) -> FaceId:
        return ("tile", self.id)


@dataclass(frozen=True, slots=True)
class Hex:
    id: str
    name: str | None
    point: Point
    face: Face
    tags: list[str]

    @property
    def face_id(self) -> FaceId:
        return ("hex", self.id)

    @property
    def title(self) -> str:
        return f"{self.id} ({self.name})" if self.name else self.id
