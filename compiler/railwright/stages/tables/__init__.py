"""Reads the bundle's lookup tables off the board's graphs, and the market off its grid."""

from typing import TypedDict

from railwright.diagnostics import Report
from railwright.stages.graph import BoardGraphs
from railwright.stages.resolve.common import Json
from railwright_runtime.contract.bundle import Home, Map, Market, Tile

from .faces import FaceTables
from .hexmap import map_table
from .market import read_market

__all__ = ["BoardTables", "compile_tables"]


class BoardTables(TypedDict):
    tiles: list[Tile]
    map: Map
    market: Market
    homes: dict[str, Home]  # by company


def compile_tables(graphs: BoardGraphs, title: Json, report: Report) -> BoardTables:
    faces = FaceTables(graphs)
    return {
        "tiles": [faces.tile(tile) for tile in graphs.board.tiles.values()],
        "map": map_table(graphs, faces),
        "market": read_market(title.get("market"), report),
        "homes": {company: {"hex": home.hex, "stop": home.stop} for company, home in graphs.homes.items()},
    }
