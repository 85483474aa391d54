"""Which stops a track graph leads to."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator
from itertools import pairwise, product

import networkx as nx

from railwright.model.geometry import opposite

from .track import Node

_START = ("start",)
# Perfect matchings all have as many edges, so the heaviest is the one with the least track in it.
_TRACK_WEIGHT = 1
_UNUSED_WEIGHT = 2


def connected_stops(graph: nx.DiGraph[Node], starts: list[str]) -> Iterator[str]:
    """The other stops that any path leads to, nearest first, even one that a train may not take."""
    for layer in nx.bfs_layers(graph, starts):
        yield from (node for node in layer if isinstance(node, str) and node not in starts)


def reached_stops(graph: nx.DiGraph[Node], starts: list[str], blocked: Collection[str]) -> list[str]:
    """The other stops that a line leads to, nearest first. No line crosses a hex side twice, or visits a stop twice."""
    track = _open_track(graph, starts, blocked)
    paths = _shortest_paths(track, starts)
    distances = {}
    for stop in [node for node in paths if isinstance(node, str) and node not in starts]:
        if stop not in paths:
            continue
        # The shortest path is nearly always a line, and only where it is not does the slower search run.
        length = len(paths[stop]) - 1 if _is_line(paths[stop]) else _shortest_line(track, starts, stop)
        if length is not None:
            distances[stop] = length
        else:
            # No line passes this stop either, so whatever lies only beyond it needs no search.
            track.remove_node(stop)
            paths = _shortest_paths(track, starts)
    return sorted(distances, key=distances.__getitem__)


def _open_track(graph: nx.DiGraph[Node], starts: list[str], blocked: Collection[str]) -> nx.DiGraph[Node]:
    """The edges that lead on from the starts. None leads back to a start, or on from a stop that is only an end."""

    def usable(node: Node, following: Node) -> bool:
        if following in starts:
            return False
        if not isinstance(node, str) or node in starts:
            return True
        stop = graph.nodes[node]
        return node not in blocked and stop["kind"] != "offboard" and not stop.get("terminal")

    track: nx.DiGraph[Node] = nx.DiGraph()
    track.add_nodes_from(starts)
    track.add_edges_from(nx.edge_bfs(nx.subgraph_view(graph, filter_edge=usable), starts))
    return track


def _shortest_paths(track: nx.DiGraph[Node], starts: list[str]) -> dict[Node, list[Node]]:
    paths: dict[Node, list[Node]] = {start: [start] for start in starts}
    for node, following in nx.edge_bfs(track, starts):
        if following not in paths:
            paths[following] = [*paths[node], following]
    return paths


def _hex_of(node: Node) -> str:
    return node.rpartition("-")[0] if isinstance(node, str) else node[0]


def _left_by(node: Node, following: tuple[str, int]) -> tuple[str, int]:
    """The hex and the side that a train leaves on its way from one node to the next."""
    return _hex_of(node), opposite(following[1])


def _is_line(path: list[Node]) -> bool:
    """A shortest path repeats no node, so it can only cross a side twice by crossing it both ways."""
    nodes = set(path)
    return not any(
        _left_by(node, following) in nodes for node, following in pairwise(path) if isinstance(following, tuple)
    )


def _shortest_line(track: nx.DiGraph[Node], starts: list[str], goal: str) -> int | None:
    """How many segments the shortest line to a stop has, if there is one.

    Each hex side and each stop on the way becomes two nodes with an edge between them, and the segments join those.
    A perfect matching then pairs the two nodes of everything that a line leaves unused, and has the line's segments
    for its other edges. Since no node is matched twice, the line uses nothing twice.
    """

    def ends(node: Node) -> list[Hashable]:
        if node in starts:
            return [_START]
        if isinstance(node, str) and node != goal:
            return [(node, "in"), (node, "out")]
        return [node]

    on_the_way = nx.ancestors(track, goal) | {goal}
    pairs: nx.Graph[Hashable] = nx.Graph()
    for node, following in track.edges:
        if node == goal or following not in on_the_way:
            continue
        segment_ends = ends(following)
        if isinstance(following, tuple):
            segment_ends = [_left_by(node, following)]
            pairs.add_edge(_left_by(node, following), following, weight=_UNUSED_WEIGHT)
        elif following != goal:
            pairs.add_edge((following, "in"), (following, "out"), weight=_UNUSED_WEIGHT)
        pairs.add_edges_from(product(ends(node), segment_ends), weight=_TRACK_WEIGHT)
    matching = nx.max_weight_matching(pairs, maxcardinality=True)
    if not nx.is_perfect_matching(pairs, matching):
        return None
    return sum(pairs.edges[edge]["weight"] == _TRACK_WEIGHT for edge in matching)
