"""Reads a title's hexes and tiles, each by itself. How they fit together is for the graph stage."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from railwright.diagnostics import Report
from railwright.model.geometry import Compass, Layout
from railwright.stages.resolve.common import Json, Path
from railwright_runtime.contract.bundle import PrintedCoordinates

from .coded import CodedFaces
from .coordinates import read_coordinates
from .face import Face, FaceId, Hex, Tile
from .hexes import read_hexes
from .reader import FaceReader
from .supply import read_tiles


@dataclass(frozen=True)
class Board:
    """The hexes and tiles that have no errors."""

    layout: Layout
    compass: Compass
    letters: Literal["columns", "rows"]  # what the letters of an id count
    hexes: dict[str, Hex]
    tiles: dict[str, Tile]
    written_hexes: list[str]  # every id in the title, with or without errors
    written_tiles: list[str]
    phase_colors: list[frozenset[str]]  # the tile colors of each phase
    coordinates: PrintedCoordinates | None = None
    written_at: Callable[[Path], Path] = tuple  # A field that came from a `code` is written there.

    @property
    def faces(self) -> dict[FaceId, Face]:
        pieces: list[Hex | Tile] = [*self.hexes.values(), *self.tiles.values()]
        return {piece.face_id: piece.face for piece in pieces}


def resolve_board(title: Json, report: Report) -> Board:
    """Also writes out each `code` in `title` as ordinary fields, for the later stages."""
    coded = CodedFaces(title, report)
    coded.write_faces()
    source = title.get("map", {})
    layout = source.get("layout", "flat")
    compass = Compass(layout)
    letters = source.get("letters", "columns" if layout == "flat" else "rows")
    reader = FaceReader(compass, title.get("trains", {}), report)
    tiles = read_tiles(title, reader, coded, report)
    hexes = read_hexes(source.get("hexes", {}), letters, reader, coded, report)
    coded.write_borders(hexes, compass)
    return Board(
        layout=layout,
        compass=compass,
        letters=letters,
        hexes=hexes,
        tiles=tiles,
        written_hexes=list(source.get("hexes", {})),
        written_tiles=list(title.get("tiles", {})),
        phase_colors=[frozenset(phase.get("tiles", ())) for phase in title.get("phases", {}).values()],
        coordinates=read_coordinates(source, report),
        written_at=coded.written_at,
    )
