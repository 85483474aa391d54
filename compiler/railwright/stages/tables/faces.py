"""The table of a tile or a printed hex: its stops, its track at each rotation, and its upgrades."""

from __future__ import annotations

from collections.abc import Sequence

import networkx as nx

from railwright.diagnostics import Report
from railwright.model.geometry import Compass, turned
from railwright.stages.graph import BoardGraphs
from railwright.stages.graph.faces import face_graph, segments_of
from railwright.stages.graph.fitting import Fit
from railwright.stages.graph.upgrades import laid_id
from railwright.stages.resolve.board.face import Face, FaceId, Stop, Tile
from railwright.stages.resolve.board.reader import FaceReader
from railwright.stages.resolve.common import Json
from railwright_runtime.contract import bundle as contract

PhaseColors = Sequence[frozenset[str]]


class FaceTables:
    def __init__(self, graphs: BoardGraphs) -> None:
        self._graphs = graphs
        self._faces = graphs.board.faces
        # Like faces share one table of upgrades. A table each would grow as the hexes times the tiles.
        self._shared: dict[tuple[tuple[str, tuple[Fit, ...]], ...], list[contract.Upgrade]] = {}

    def tile(self, tile: Tile) -> contract.Tile:
        return {"id": tile.id, "count": tile.count, "special": tile.special, **self.face(tile.face_id, rotations=6)}

    def face(self, face_id: FaceId, *, rotations: int) -> contract.Face:
        table = _face_table(
            self._faces[face_id], self._graphs.tracks[face_id], self._graphs.board.phase_colors, rotations
        )
        table["upgrades"] = self._upgrades(face_id)
        return table

    def upgrades_here(self, hex_id: str) -> list[contract.UpgradesHere]:
        """The tiles that have other upgrades on this hex than elsewhere."""
        nodes = {tile_id: laid_id(hex_id, tile_id) for tile_id in self._graphs.board.tiles}
        laid = {tile_id: node for tile_id, node in nodes.items() if node in self._graphs.upgrades}
        return [{"tile": tile_id, "upgrades": self._upgrades(node)} for tile_id, node in laid.items()]

    def _upgrades(self, face_id: FaceId) -> list[contract.Upgrade]:
        edges = tuple((tile_id, edge["fits"]) for (_, tile_id), edge in self._graphs.upgrades[face_id].items())
        if edges not in self._shared:
            self._shared[edges] = [{"tile": tile, "fits": [_fit_table(fit) for fit in fits]} for tile, fits in edges]
        return self._shared[edges]


def design_table(design: Json) -> contract.Face:
    """The table of a design that is known to be sound, such as one of the catalog, apart from any title."""
    reader = FaceReader(Compass("flat"), (), Report())
    face = reader.read("", design, (), dict.fromkeys(design, ()), printed=False)
    assert face is not None
    return _face_table(face, face_graph(face), [], rotations=1)


def _face_table(face: Face, track: nx.Graph[int], phases: PhaseColors, rotations: int) -> contract.Face:
    segments = segments_of(track)
    table: contract.Face = {
        "color": face.color,
        "label": face.label,
        "cost": face.cost,
        "terrain": face.terrain,
        "stops": [_stop_table(stop, phases) for stop in face.stops],
        "segments": [[list(turned(segment, rotation)) for segment in segments] for rotation in range(rotations)],
        "upgrades": [],
    }
    if face.label_from:
        table["label_from"] = [{"color": color, "label": label} for color, label in face.label_from.items()]
    if face.stubs:
        table["stubs"] = sorted(face.stubs)
    return table


def _stop_table(stop: Stop, phases: PhaseColors) -> contract.Stop:
    table: contract.Stop = {
        "kind": stop.kind,
        "slots": stop.slots,
        "value": stop.value,
        "by_color": [{"color": color, "value": value} for color, value in stop.by_color.items()],
        "by_train": [{"train": train, "value": value} for train, value in stop.by_train.items()],
        "revenue": [_revenue(stop, colors) for colors in phases],
        "groups": stop.groups,
        "tags": stop.tags,
    }
    if stop.terminal:
        table["terminal"] = True
    if stop.distance != 1:
        table["distance"] = stop.distance
    return table


def _revenue(stop: Stop, colors: frozenset[str]) -> int:
    """A stop's value in a phase, which uses the latest of its tile colors that has one."""
    if stop.value is not None:
        return stop.value
    values = [value for color, value in stop.by_color.items() if color in colors]
    return values[-1] if values else 0


def _fit_table(fit: Fit) -> contract.Fit:
    return {"rotation": fit.rotation, "stops": list(fit.stops), "new": list(fit.new), "moved": list(fit.moved)}
