"""Turns a title's tiles, map and market into the lookup tables of the bundle."""

from typing import Any

from railwright.diagnostics import Report
from railwright.model.geometry import Compass

from .hexmap import read_map
from .homes import read_homes
from .market import read_market
from .playability import check_homes, check_printed_track, check_tiles
from .reader import FaceReader
from .spelling import check_labels, check_spelling, check_standard_words
from .supply import read_tiles
from .upgrades import link_upgrades

__all__ = ["compile_board"]


def compile_board(title: dict[str, Any], report: Report) -> dict[str, Any]:
    """The bundle's `tiles`, `map` and `market`, and each company's home."""
    source = title.get("map", {})
    phases = [frozenset(phase.get("tiles", ())) for phase in title.get("phases", {}).values()]
    reader = FaceReader(Compass(source.get("layout", "flat")), title.get("trains", {}), report)
    tiles = read_tiles(title, reader, report)
    hexmap = read_map(source, reader, report)
    printed = [place.face for place in hexmap.hexes.values()]
    linked = link_upgrades(printed, tiles, title, report)
    board = {
        "tiles": [tile.table(phases) for tile in tiles.values()],
        "map": hexmap.table(phases),
        "market": read_market(title.get("market"), report),
        "homes": read_homes(title, hexmap, report),
    }
    check_spelling(hexmap, tiles, report)
    check_standard_words(title, report)
    # A piece that could not be read would make its neighbors look wrong too.
    if hexmap.sound and report.sound("map"):
        check_printed_track(hexmap, reader.compass, report)
        complete = linked and len(tiles) == len(title.get("tiles", {})) and check_labels(hexmap, tiles, report)
        if complete and all(report.sound(topic) for topic in ("catalog", "tiles", "phases")):
            check_tiles(hexmap, tiles, frozenset().union(*phases), report)
            check_homes(board, report)
    return board
