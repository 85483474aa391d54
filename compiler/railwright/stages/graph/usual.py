"""The upgrades that a compiled board would have if its title listed none."""

from __future__ import annotations

import networkx as nx

from railwright.diagnostics import Report
from railwright.model.geometry import Compass
from railwright.stages.resolve.board import Board
from railwright.stages.resolve.board.face import Face, FaceId, Hex, Stop, Tile
from railwright.stages.resolve.board.reader import is_final
from railwright_runtime.contract import bundle as contract

from .faces import face_graph
from .upgrades import UpgradeLinker


def usual_upgrades(tiles: list[contract.Tile], hexmap: contract.Map, *, redirect: bool) -> nx.DiGraph[FaceId]:
    """The upgrade graph that colors, labels and track give by themselves, as other engines would work it out."""
    usual_tiles = {tile["id"]: Tile(tile["id"], 1, False, _unlisted(tile, printed=False)) for tile in tiles}
    hexes = {
        place["id"]: Hex(place["id"], None, (place["x"], place["y"]), _unlisted(place["face"], printed=True), [])
        for place in hexmap["hexes"]
    }
    board = Board(hexmap["layout"], Compass(hexmap["layout"]), hexmap["letters"], hexes, usual_tiles, [], [], [])
    tracks = {face_id: face_graph(face) for face_id, face in board.faces.items()}
    return UpgradeLinker(board, tracks, Report(), redirect=redirect).link()


def _unlisted(table: contract.Face, *, printed: bool) -> Face:
    """A face with only what decides its upgrades."""
    stops = [Stop(stop["kind"], stop["slots"], 0, {}, {}, [], [], ()) for stop in table["stops"]]
    return Face(
        name="",
        path=(),
        fields={},
        color=table["color"],
        label=table["label"],
        cost=0,
        terrain=[],
        stops=stops,
        segments=tuple((one, other) for one, other in table["segments"][0]),
        listed=None,
        fixed=is_final(table["color"], stops, printed=printed),
    )
