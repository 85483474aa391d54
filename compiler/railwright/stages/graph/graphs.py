"""What the graph stage hands on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import networkx as nx

from railwright.stages.resolve.board import Board
from railwright.stages.resolve.board.face import FaceId


class Home(NamedTuple):
    hex: str
    stop: int | None  # None for a hex with several cities, of which the company will choose one


@dataclass(frozen=True)
class BoardGraphs:
    board: Board
    map: nx.DiGraph[str]  # See `hexmap.map_graph`.
    tracks: dict[FaceId, nx.Graph[int]]  # See `faces.face_graph`.
    upgrades: nx.DiGraph[FaceId]  # See `upgrades.UpgradeLinker`.
    homes: dict[str, Home]  # by company
