"""The track on a board, as a directed graph in which no path reverses at a fork."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

import networkx as nx

if TYPE_CHECKING:
    from railwright_runtime import Game

# A stop's id, or a hex and the side over which a train enters it.
Node = str | tuple[str, int]

_FIRST_STOP = 6
_ANY_TRACK = -1  # stands in for a side, in the middle of a hex that may yet get any tile


def track_graph(
    bundle: Mapping[str, Any],
    tiles: Mapping[str, tuple[str, int]] | None = None,
    opened: Collection[str] = (),
) -> nx.DiGraph[Node]:
    """The printed map, with `tiles` (hex to tile and rotation) laid and the closed borders in `opened` open.

    Stops carry `hex`, `index`, `kind`, `name`, `slots` and `revenue` (by phase), and `graph.graph["stops"]` lists them
    by hex. The other nodes carry `hex`, `side` and the `kind` "side".
    """
    return _graph(bundle, tiles or {}, opened, unbuilt=False)


def board_graph(game: Game) -> nx.DiGraph[Node]:
    """The track graph of a game as it stands. Each stop also has the companies of its `stations`."""
    table = game.view(log=False)
    graph = track_graph(game.rules.bundle, table["tiles"], table["opened"])
    for stops in graph.graph["stops"].values():
        for stop in stops:
            graph.nodes[stop]["stations"] = table["tokens"].get(stop, [])
    return graph


def possible_track(bundle: Mapping[str, Any]) -> nx.DiGraph[Node]:
    """All the track that might yet be: every border is open, and a hex that can be upgraded joins all its sides."""
    return _graph(bundle, {}, (), unbuilt=True)


def _graph(
    bundle: Mapping[str, Any], tiles: Mapping[str, tuple[str, int]], opened: Collection[str], *, unbuilt: bool
) -> nx.DiGraph[Node]:
    designs = {tile["id"]: tile for tile in bundle["tiles"]}
    shut = {
        frozenset(border["hexes"])
        for border in bundle["map"]["borders"]
        if border["closed"] and not unbuilt and border["id"] not in opened
    }
    graph: nx.DiGraph[Node] = nx.DiGraph(stops={})
    for place in bundle["map"]["hexes"]:
        here = place["id"]
        laid = tiles.get(here)
        face, rotation = (designs[laid[0]], laid[1]) if laid else (place["face"], 0)
        stops = graph.graph["stops"][here] = [f"{here}-{index}" for index in range(len(face["stops"]))]
        for index, stop in enumerate(stops):
            facts = {key: face["stops"][index][key] for key in ("kind", "slots")}
            revenue = [*face["stops"][index]["revenue"]]
            graph.add_node(stop, hex=here, index=index, name=place["name"], revenue=revenue, **facts)

        # By the number of an end: the node that a train starts from there, and the node that it comes to.
        starts: list[Node] = [*((here, side) for side in range(_FIRST_STOP)), *stops]
        goals: list[Node | None] = [
            (other, (side + 3) % 6) if other and frozenset((here, other)) not in shut else None
            for side, other in enumerate(place["neighbors"])
        ]
        goals += stops
        edges = [(starts[a], goals[b]) for ends in face["segments"][rotation] for a, b in (ends, ends[::-1])]
        if unbuilt and face["upgrades"]:
            middle = (here, _ANY_TRACK)
            edges += [(start, middle) for start in starts]
            edges += [(middle, goal) for goal in goals[:_FIRST_STOP]]
            edges += [(start, stop) for start in starts[:_FIRST_STOP] for stop in stops]
        graph.add_edges_from((start, goal) for start, goal in edges if goal is not None)
    for node, facts in graph.nodes(data=True):
        if not isinstance(node, str):
            facts.update(hex=node[0], side=node[1], kind="side")
    return graph


def reachable_stops(graph: nx.DiGraph[Node], starts: Iterable[str], blocked: Collection[str] = ()) -> Iterator[str]:
    """The other stops that track leads to, nearest first. Off-board areas and `blocked` stops are only ends."""
    sources = list(starts)

    def leads_on(node: Node, _: Node) -> bool:
        if not isinstance(node, str) or node in sources:
            return True
        return node not in blocked and graph.nodes[node]["kind"] != "offboard"

    layers = nx.bfs_layers(nx.subgraph_view(graph, filter_edge=leads_on), sources)
    return (node for layer in layers for node in layer if isinstance(node, str) and node not in sources)
