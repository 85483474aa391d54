"""The track of one hex or tile, as a graph."""

from __future__ import annotations

import networkx as nx

from railwright.model.geometry import FIRST_STOP, Segment, segment_between
from railwright.stages.resolve.board.face import Face


def face_graph(face: Face) -> nx.Graph[int]:
    """A node is an end: a side that has track, or a stop. An edge is a segment, with its `index` as written."""
    track: nx.Graph[int] = nx.Graph()
    track.add_nodes_from(FIRST_STOP + index for index in range(len(face.stops)))
    for index, (one, other) in enumerate(face.segments):
        track.add_edge(one, other, index=index)
    return track


def segments_of(track: nx.Graph[int]) -> tuple[Segment, ...]:
    edges = sorted(track.edges(data=True), key=lambda edge: edge[2]["index"])
    return tuple(segment_between(one, other) for one, other, _ in edges)


def exits_of(track: nx.Graph[int]) -> frozenset[int]:
    """The sides that track runs to."""
    return frozenset(end for end in track if end < FIRST_STOP and track[end])
