"""Which stops a track graph leads to."""

from __future__ import annotations

from collections.abc import Collection, Iterator

import networkx as nx

from .track import Node


def open_track(graph: nx.DiGraph[Node], starts: Collection[str], blocked: Collection[str]) -> nx.DiGraph[Node]:
    """A view of the graph in which nothing leads on from an off-board area or a blocked city, unless it is a start."""

    def leads_on(node: Node, _: Node) -> bool:
        if not isinstance(node, str) or node in starts:
            return True
        return node not in blocked and graph.nodes[node]["kind"] != "offboard"

    view: nx.DiGraph[Node] = nx.subgraph_view(graph, filter_edge=leads_on)
    return view


def connected_stops(graph: nx.DiGraph[Node], starts: list[str]) -> Iterator[str]:
    """The other stops that any path leads to, nearest first."""
    for layer in nx.bfs_layers(graph, starts):
        yield from (node for node in layer if isinstance(node, str) and node not in starts)
