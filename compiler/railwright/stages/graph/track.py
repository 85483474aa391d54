"""The track of a whole board, as a directed graph in which no path reverses at a fork."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import networkx as nx

from railwright.model.geometry import SIDES, opposite

from .faces import segments_of
from .graphs import BoardGraphs
from .hexmap import neighbors

# A stop's id, or a hex and the side over which a train enters it.
Node = str | tuple[str, int]

_ANY_TRACK = -1  # This stands in for a side, in the middle of a hex that may yet get any tile.


def stop_ids(hex_id: str, count: int) -> list[str]:
    return [f"{hex_id}-{index}" for index in range(count)]


def add_track(
    graph: nx.DiGraph[Node],
    hex_id: str,
    stops: Sequence[str],
    segments: Iterable[Sequence[int]],
    across: Sequence[str | None],
) -> None:
    """Adds an edge each way along each segment of a hex. `across` has, by side, the hex that a train crosses into."""
    # Both lists are indexed by the number of an end.
    departures = [*_entries(hex_id), *stops]
    arrivals = [*_exits(across), *stops]
    for one, other in segments:
        for start, end in ((one, other), (other, one)):
            arrival = arrivals[end]
            if arrival is not None:
                graph.add_edge(departures[start], arrival)


def possible_track(graphs: BoardGraphs) -> nx.DiGraph[Node]:
    """All the track that might yet be: every border is open, and a hex that can be upgraded joins all its sides."""
    graph: nx.DiGraph[Node] = nx.DiGraph()
    for place in graphs.board.hexes.values():
        stops = stop_ids(place.id, len(place.face.stops))
        for stop, kind in zip(stops, place.face.kinds, strict=True):
            graph.add_node(stop, kind=kind)
        across = neighbors(graphs.map, place.id)
        add_track(graph, place.id, stops, segments_of(graphs.tracks[place.face_id]), across)
        if graphs.upgrades[place.face_id]:
            _add_any_track(graph, place.id, stops, across)
    return graph


def _add_any_track(graph: nx.DiGraph[Node], hex_id: str, stops: list[str], across: list[str | None]) -> None:
    middle = (hex_id, _ANY_TRACK)
    entries = _entries(hex_id)
    graph.add_edges_from((start, middle) for start in (*entries, *stops))
    graph.add_edges_from((middle, beyond) for beyond in _exits(across) if beyond is not None)
    graph.add_edges_from((entry, stop) for entry in entries for stop in stops)


def _entries(hex_id: str) -> list[Node]:
    return [(hex_id, side) for side in SIDES]


def _exits(across: Sequence[str | None]) -> list[Node | None]:
    """By side, the node that a train comes to when it leaves a hex."""
    return [None if other is None else (other, opposite(side)) for side, other in enumerate(across)]
