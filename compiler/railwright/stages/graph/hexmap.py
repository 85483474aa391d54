"""The map as a graph: which hexes touch, where track may cross, and the borders between them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import networkx as nx

from railwright.diagnostics import Report
from railwright.model.geometry import SIDES, opposite
from railwright.stages.resolve.board import Board
from railwright.stages.resolve.board.face import FaceId
from railwright.stages.resolve.common import Json, unique_words

from .codes import BAD_BORDER
from .faces import exits_of


@dataclass(frozen=True, slots=True)
class Border:
    id: str
    number: int  # its place among the borders as they are written
    name: str | None
    cost: int
    terrain: list[str]
    impassable: bool
    closed: bool


def map_graph(board: Board, tracks: Mapping[FaceId, nx.Graph[int]]) -> nx.DiGraph[str]:
    """A node is a hex's id. An edge leads to a hex that it touches, over the `side` that it gives.

    An edge is `passable` if track may point along it. `add_borders` gives some edges a `border`.
    """
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(board.hexes)
    at = {place.point: place for place in board.hexes.values()}
    for (x, y), place in at.items():
        for side, (right, down) in enumerate(board.compass.steps):
            other = at.get((x + right, y + down))
            if other is not None:
                blank_side = other.face.fixed and opposite(side) not in exits_of(tracks[other.face_id])
                graph.add_edge(place.id, other.id, side=side, passable=not blank_side)
    return graph


def touching(graph: nx.DiGraph[str], hex_id: str) -> dict[int, str]:
    """By side, the hexes that a hex touches."""
    return {edge["side"]: other for other, edge in graph[hex_id].items()}


def neighbors(graph: nx.DiGraph[str], hex_id: str) -> list[str | None]:
    """For each side, the hex that track may point at."""
    passable = {edge["side"]: other for other, edge in graph[hex_id].items() if edge["passable"]}
    return [passable.get(side) for side in SIDES]


def borders(graph: nx.DiGraph[str]) -> list[tuple[str, str, Border]]:
    """Each border with its two hexes, in the order in which they are written."""
    found = [(first, second, edge["border"]) for first, second, edge in graph.edges(data=True) if "border" in edge]
    return sorted(found, key=lambda each: each[2].number)


def add_borders(graph: nx.DiGraph[str], written: Json, board: Board, report: Report) -> None:
    """Puts each border on the edge from its first hex to its second. Leaves out those that have errors."""
    for number, (border_id, source) in enumerate(written.items()):
        pair = _hexes_of(border_id, graph, board, report)
        if pair is None:
            continue
        first, second = pair
        twin = f"{second}-{first}"
        if twin in written and twin < border_id:
            _report_twin(border_id, twin, report)
            continue
        border = Border(
            id=border_id,
            number=number,
            name=source.get("name"),
            cost=source.get("cost", 0),
            terrain=unique_words(source.get("terrain")),
            impassable=source.get("impassable", False),
            closed=source.get("closed", False),
        )
        graph[first][second]["border"] = border
        if border.impassable:
            graph[first][second]["passable"] = False
            graph[second][first]["passable"] = False
            _check_impassable(border, report)


def _hexes_of(border_id: str, graph: nx.DiGraph[str], board: Board, report: Report) -> tuple[str, str] | None:
    path = ("map", "borders", border_id)
    ends = border_id.split("-")
    if len(ends) != 2 or "" in ends:
        hint = "Join the ids of two neighboring hexes with a hyphen."
        report.error(BAD_BORDER, path, f"'{border_id}' does not name a border.", hint=hint, key=True)
        return None
    for end in ends:
        if end not in board.written_hexes:
            report.unknown(path, "hex", end, board.written_hexes, key=True)
    first, second = ends
    if first not in graph or second not in graph:
        return None
    if not graph.has_edge(first, second):
        around = ", ".join(graph[first]) or "no other hex"
        message = f"Hexes {first} and {second} share no border."
        report.error(BAD_BORDER, path, message, hint=f"{first} touches {around}.", key=True)
        return None
    return first, second


def _report_twin(border_id: str, twin: str, report: Report) -> None:
    report.error(
        BAD_BORDER,
        ("map", "borders", border_id),
        f"Borders {border_id} and {twin} are the same.",
        hint="Keep one. A variant changes a border by naming its hexes in the same order.",
        key=True,
        also=[(("map", "borders", twin), f"{twin} is here")],
    )


def _check_impassable(border: Border, report: Report) -> None:
    if not border.closed and not border.cost:
        return
    needless = "closed" if border.closed else "cost"
    message = f"Border {border.id} is impassable, so `{needless}` would never matter."
    hint = f"Remove `{needless}` or `impassable`."
    report.error(BAD_BORDER, ("map", "borders", border.id, needless), message, hint=hint, key=True)
