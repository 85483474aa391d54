"""Which tile may follow which."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import networkx as nx


def upgrade_graph(bundle: Mapping[str, Any]) -> nx.DiGraph[tuple[str, str]]:
    """Nodes are ("hex", id) and ("tile", id), with `kind`, `color` and `label`. Edges have the `rotations` that fit."""
    faces = {("tile", tile["id"]): tile for tile in bundle["tiles"]}
    faces |= {("hex", place["id"]): place["face"] for place in bundle["map"]["hexes"]}
    graph: nx.DiGraph[tuple[str, str]] = nx.DiGraph()
    for node, face in faces.items():
        graph.add_node(node, kind=node[0], color=face["color"], label=face["label"])
    for node, face in faces.items():
        for upgrade in face["upgrades"]:
            graph.add_edge(node, ("tile", upgrade["tile"]), rotations=[fit["rotation"] for fit in upgrade["fits"]])
    return graph


def upgrade_cycle(upgrades: Mapping[str, Iterable[str]]) -> list[str]:
    """Tiles that upgrade to each other in a circle, if any do."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_edges_from((tile, above) for tile, followers in upgrades.items() for above in followers)
    return [] if nx.is_directed_acyclic_graph(graph) else [edge[0] for edge in nx.find_cycle(graph)]
