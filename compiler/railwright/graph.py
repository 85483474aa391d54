"""A bundle's track and upgrades as networkx graphs."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

import networkx as nx

from railwright.stages.graph.arguments import check_bundle, check_ids, check_lays
from railwright.stages.graph.reach import reached_stops
from railwright.stages.graph.track import Node, add_track, stop_ids
from railwright.stages.graph.upgrades import add_face
from railwright_runtime import Game, GameError
from railwright_runtime.contract.bundle import Hex, Upgrade

__all__ = ["board_graph", "reachable_stops", "track_graph", "upgrade_graph"]


def track_graph(
    bundle: Mapping[str, Any],
    tiles: Mapping[str, tuple[str, int] | list[Any]] | None = None,
    opened: Collection[str] = (),
) -> nx.DiGraph[Node]:
    """The printed map, with `tiles` (hex to tile and rotation) laid and the closed borders in `opened` open.

    Stops carry `hex`, `index`, `kind`, `name`, `slots` and `revenue` (by phase), and `graph.graph["stops"]` lists them
    by hex. The other nodes carry `hex`, `side` and the `kind` "side".
    """
    check_bundle(bundle)
    designs = {tile["id"]: tile for tile in bundle["tiles"]}
    lays = check_lays(tiles, [place["id"] for place in bundle["map"]["hexes"]], designs)
    opened = check_ids("opened", "border", opened or (), [border["id"] for border in bundle["map"]["borders"]])
    closed = [border for border in bundle["map"]["borders"] if border["closed"] and border["id"] not in opened]
    closed_pairs = {frozenset(border["hexes"]) for border in closed}
    graph: nx.DiGraph[Node] = nx.DiGraph(stops={})
    for place in bundle["map"]["hexes"]:
        here = place["id"]
        face, rotation = place["face"], 0
        if here in lays:
            tile_id, rotation = lays[here]
            face = designs[tile_id]
        stops = stop_ids(here, len(face["stops"]))
        graph.graph["stops"][here] = stops
        for index, stop in enumerate(face["stops"]):
            graph.add_node(
                stops[index],
                hex=here,
                index=index,
                name=place["name"],
                revenue=list(stop["revenue"]),
                kind=stop["kind"],
                slots=stop["slots"],
            )
            if stop.get("terminal"):
                graph.nodes[stops[index]]["terminal"] = True
        across = [None if frozenset((here, other)) in closed_pairs else other for other in place["neighbors"]]
        add_track(graph, here, stops, face["segments"][rotation], across)
    for node, attributes in graph.nodes(data=True):
        if not isinstance(node, str):
            attributes.update(hex=node[0], side=node[1], kind="side")
    return graph


def board_graph(game: Game) -> nx.DiGraph[Node]:
    """The track graph of a game as it stands. Each stop also has the companies of its `stations`."""
    if not isinstance(game, Game):
        raise GameError(f"`game` must be a Game, not a {type(game).__name__}. For a saved game, pass Game.load(saved).")
    view = game.view(log=False)
    graph = track_graph(game.rules.bundle, view["tiles"], view["opened"])
    for stops in graph.graph["stops"].values():
        for stop in stops:
            graph.nodes[stop]["stations"] = view["tokens"].get(stop, [])
    return graph


def reachable_stops(graph: nx.DiGraph[Node], starts: Iterable[str], blocked: Collection[str] = ()) -> Iterator[str]:
    """The other stops that track leads to, nearest first, by lines that cross no hex side twice.

    Off-board areas, terminal stops and `blocked` stops are only ends.
    """
    if not isinstance(graph, nx.DiGraph):
        raise GameError(f"`graph` must come from `track_graph` or `board_graph`, not be a {type(graph).__name__}.")
    stops = dict.fromkeys(node for node in graph if isinstance(node, str))
    sources = check_ids("starts", "stop", starts, stops)
    return iter(reached_stops(graph, sources, check_ids("blocked", "stop", blocked, stops)))


def upgrade_graph(bundle: Mapping[str, Any]) -> nx.DiGraph[tuple[str, str]]:
    """Nodes are ("hex", id) and ("tile", id), with `kind`, `color` and `label`. Edges have the `rotations` that fit.

    An edge that holds only on hexes whose label changes with a color has those as `only_on`.
    """
    check_bundle(bundle)
    faces = {("tile", tile["id"]): tile for tile in bundle["tiles"]}
    faces |= {("hex", place["id"]): place["face"] for place in bundle["map"]["hexes"]}
    graph: nx.DiGraph[tuple[str, str]] = nx.DiGraph()
    for face_id, face in faces.items():
        add_face(graph, face_id, face["color"], face["label"])
    for face_id, face in faces.items():
        for upgrade in face["upgrades"]:
            graph.add_edge(face_id, ("tile", upgrade["tile"]), rotations=_rotations(upgrade))
    for place in bundle["map"]["hexes"]:
        _add_upgrades_here(graph, place)
    return graph


def _add_upgrades_here(graph: nx.DiGraph[tuple[str, str]], place: Hex) -> None:
    for laid in place.get("upgrades_here", ()):
        for upgrade in laid["upgrades"]:
            below, above = ("tile", laid["tile"]), ("tile", upgrade["tile"])
            if not graph.has_edge(below, above):
                graph.add_edge(below, above, rotations=_rotations(upgrade), only_on=[])
            if "only_on" in graph[below][above]:
                graph[below][above]["only_on"].append(place["id"])


def _rotations(upgrade: Upgrade) -> list[int]:
    return [fit["rotation"] for fit in upgrade["fits"]]
