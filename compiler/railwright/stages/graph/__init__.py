"""Builds the map, the track of each face and the upgrades as networkx graphs, and checks the board on them."""

from railwright.diagnostics import Report
from railwright.stages.resolve.board import Board
from railwright.stages.resolve.board.spelling import Use, check_labels, check_spelling, check_standard_words
from railwright.stages.resolve.common import Json

from .faces import face_graph
from .graphs import BoardGraphs
from .hexmap import add_borders, borders, map_graph
from .homes import check_homes, read_homes
from .playability import check_late_labels, check_printed_track, check_tiles, check_values
from .upgrades import UpgradeLinker

__all__ = ["BoardGraphs", "build_graphs"]


def build_graphs(board: Board, title: Json, report: Report) -> BoardGraphs:
    tracks = {face_id: face_graph(face) for face_id, face in board.faces.items()}
    hexmap = map_graph(board, tracks)
    add_borders(hexmap, title.get("map", {}).get("borders", {}), board, report)
    linker = UpgradeLinker(board, tracks, report, redirect=title.get("redirect_track", False))
    upgrades = linker.link()
    homes = read_homes(title.get("companies", {}), board, hexmap, report)
    graphs = BoardGraphs(board, hexmap, tracks, upgrades, homes)
    check_spelling(board, _border_terrains(graphs), report)
    check_standard_words(title, report)
    _check_playable(graphs, linker, report)
    return graphs


def _border_terrains(graphs: BoardGraphs) -> list[Use]:
    return [
        (word, graphs.board.written_at(("map", "borders", border.id, "terrain")))
        for _, _, border in borders(graphs.map)
        for word in border.terrain
    ]


def _check_playable(graphs: BoardGraphs, linker: UpgradeLinker, report: Report) -> None:
    """Goes only as far as the board is whole: a piece that could not be read makes those around it look wrong too."""
    board = graphs.board
    if len(board.hexes) < len(board.written_hexes) or not report.sound("map"):
        return
    check_printed_track(graphs, report)
    if len(board.tiles) < len(board.written_tiles) or not linker.sound:
        return
    if check_labels(board, report) and all(report.sound(topic) for topic in ("catalog", "tiles", "phases")):
        check_tiles(graphs, linker.cramped, report)
        check_late_labels(graphs, report)
        check_values(board, report)
        check_homes(graphs, report)
