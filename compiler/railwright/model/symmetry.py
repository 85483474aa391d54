"""How many of a tile's six rotations differ."""

import operator

import networkx as nx

from railwright_runtime.contract.bundle import Face

from .geometry import FIRST_STOP, SIDES, turned_end, turned_sides


def distinct_rotations(face: Face) -> int:
    """It is 1, 2, 3 or 6: the first rotation that is the same as none. Stops that are alike may change places."""
    unturned = _track(face, 0)
    alike = (turn for turn in (1, 2, 3) if nx.is_isomorphic(unturned, _track(face, turn), node_match=operator.eq))
    return next(alike, len(SIDES))


def _track(face: Face, rotation: int) -> "nx.Graph[int]":
    """A side matches only itself, and a stop matches any with the same facts."""
    stubs = turned_sides(face.get("stubs", ()), rotation)
    graph: nx.Graph[int] = nx.Graph()
    graph.add_nodes_from((side, {"side": side, "stub": side in stubs}) for side in SIDES)
    graph.add_nodes_from((end, dict(stop)) for end, stop in enumerate(face["stops"], FIRST_STOP))
    graph.add_edges_from((turned_end(one, rotation), turned_end(other, rotation)) for one, other in face["segments"][0])
    return graph
