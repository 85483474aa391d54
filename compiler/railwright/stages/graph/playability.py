"""Finds parts of a board that are well formed but cannot be played."""

import functools
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

import networkx as nx

from railwright.diagnostics import Report
from railwright.model.colors import NEXT_COLOR, TILE_COLORS
from railwright.model.geometry import SIDES, opposite, turned_sides
from railwright.stages.resolve.board import Board
from railwright.stages.resolve.board.face import Face, FaceId, Hex, Stop, Tile
from railwright.stages.resolve.common import capitalized

from .codes import BLOCKED_TRACK, NO_UPGRADE, TRACK_OFF_MAP, TRACKLESS_STOP, UNUSABLE_TILE, UNUSED_VALUE
from .faces import exits_of
from .graphs import BoardGraphs
from .hexmap import neighbors, touching

_STOP_NAMES = {"city": ("a city", "cities"), "town": ("a town", "towns"), "offboard": ("an off-board", "off-boards")}

# The sides at which a face's track may point where it lies on the map, counted from the face's own side 0.
_OpenSides = frozenset[int]


def check_printed_track(graphs: BoardGraphs, report: Report) -> None:
    for place in graphs.board.hexes.values():
        face = place.face
        exits = exits_of(graphs.tracks[place.face_id])
        if face.fixed and face.stops and not exits:
            message = f"No train can reach {face.name}: it has no track and takes no tiles."
            report.warning(TRACKLESS_STOP, face.path, message, hint=_ways(place, graphs, "Add `track`"), key=True)
        for side in sorted(exits - _open_sides(place, graphs)):
            _report_dead_end(place, side, graphs, report)


def _open_sides(place: Hex, graphs: BoardGraphs) -> _OpenSides:
    return frozenset(side for side, other in enumerate(neighbors(graphs.map, place.id)) if other)


def _report_dead_end(place: Hex, side: int, graphs: BoardGraphs, report: Report) -> None:
    compass = graphs.board.compass
    path = place.face.fields.get("track") or place.face.fields["stops"]
    start = f"The track on {place.face.name} runs {compass.name(side)}"
    beyond = touching(graphs.map, place.id).get(side)
    if beyond is None:
        hint = _ways(place, graphs, "Add a hex there, or turn the track")
        report.error(TRACK_OFF_MAP, path, f"{start}, off the map.", hint=hint)
        return
    other = graphs.board.hexes[beyond]
    if other.face.fixed and opposite(side) not in exits_of(graphs.tracks[other.face_id]):
        hint = f"Turn it, or give {other.id} track to {compass.name(opposite(side))}."
        report.warning(BLOCKED_TRACK, path, f"{start}, into a blank side of {other.title}.", hint=hint)
    else:
        hint = "Turn it, or make the border `closed` if a rule opens it later."
        report.warning(BLOCKED_TRACK, path, f"{start}, into the impassable border with {other.id}.", hint=hint)


def _ways(place: Hex, graphs: BoardGraphs, advice: str) -> str:
    points = graphs.board.compass.points
    ways = [f"{points[side]} to {other}" for side, other in enumerate(neighbors(graphs.map, place.id)) if other]
    return f"{advice}: it can run {', '.join(ways)}." if ways else f"{advice}."


def check_tiles(graphs: BoardGraphs, cramped: Collection[str], report: Report) -> None:
    """Finds hexes that take no tile, and tiles that fit nowhere. The `cramped` tiles have their warning already."""
    board = graphs.board
    colors = _allowed_colors(board)
    possible = _possible_upgrades(graphs)
    _check_hexes_take_tiles(graphs, possible, report)
    # Labeled cities should keep pace with the ordinary ones up to brown. Many titles let them stop there.
    city_colors = {tile.face.color for tile in board.tiles.values() if tile.face.cities and not tile.face.label}
    city_colors -= {"gray", "black"}
    for tile in board.tiles.values():
        face = tile.face
        if tile.count == 0:
            continue
        needs_upgrade = face.label and not face.fixed and NEXT_COLOR.get(face.color) in city_colors
        if face.color not in colors and not tile.special:
            hint = f"Add {face.color} to the `tiles` of a phase, or mark the tile `special: true`."
            message = f"Tile {tile.id} is {face.color}, which no phase allows."
            report.warning(UNUSABLE_TILE, face.path, message, hint=hint, key=True)
        elif not possible.pred[tile.face_id] and tile.id not in cramped:
            _report_unusable(tile, board, report)
        elif needs_upgrade and all(board.tiles[above].count == 0 for _, above in graphs.upgrades[tile.face_id]):
            report.warning(NO_UPGRADE, face.path, f"No tile upgrades tile {tile.id}.", hint=_wanted(face), key=True)


def _allowed_colors(board: Board) -> frozenset[str]:
    return frozenset().union(*board.phase_colors)


def _possible_upgrades(graphs: BoardGraphs) -> "nx.DiGraph[FaceId]":
    """The upgrade graph with only those edges that can be played somewhere, given the edges of the map."""
    board = graphs.board
    exits = {tile.face_id: exits_of(graphs.tracks[tile.face_id]) for tile in board.tiles.values() if tile.count != 0}
    situations: defaultdict[FaceId, set[_OpenSides]] = defaultdict(set)
    for place in board.hexes.values():
        situations[place.face_id].add(_open_sides(place, graphs))
    for face_id, node in graphs.upgrades.nodes(data=True):
        if node["kind"] == "laid":
            views = {_seen_at(rotation, _open_sides(board.hexes[node["hex"]], graphs)) for rotation in SIDES}
            situations[face_id] = {sides for sides in views if exits_of(graphs.tracks["tile", node["tile"]]) <= sides}
    possible: nx.DiGraph[FaceId] = nx.DiGraph()
    possible.add_nodes_from(graphs.upgrades)
    # In this order, every place where a face can lie is known before its own upgrades are tried.
    for below in nx.topological_sort(graphs.upgrades):
        seen_at = [{_seen_at(rotation, sides) for sides in situations[below]} for rotation in SIDES]
        for above, edge in graphs.upgrades[below].items():
            if above not in exits:
                continue
            fitting = {sides for fit in edge["fits"] for sides in seen_at[fit.rotation] if exits[above] <= sides}
            if fitting:
                possible.add_edge(below, above)
                situations[above] |= fitting
    return possible


@functools.cache
def _seen_at(rotation: int, sides: _OpenSides) -> _OpenSides:
    """The same sides, as a tile that lies at a rotation counts them."""
    return turned_sides(sides, -rotation)


def _check_hexes_take_tiles(graphs: BoardGraphs, possible: "nx.DiGraph[FaceId]", report: Report) -> None:
    """Hexes that take no tile for the same reason get one warning together."""
    colors = _allowed_colors(graphs.board)
    stuck: defaultdict[object, list[Hex]] = defaultdict(list)
    for place in graphs.board.hexes.values():
        face = place.face
        if possible[place.face_id] or face.fixed or NEXT_COLOR.get(face.color) not in colors:
            continue
        has_upgrades = bool(graphs.upgrades[place.face_id])
        touches_another = bool(graphs.map[place.id])
        stuck[face.color, face.label, face.kinds, face.segments, has_upgrades, touches_another].append(place)
    for places in stuck.values():
        _report_stuck_hexes(places, graphs, report)


def _report_stuck_hexes(places: list[Hex], graphs: BoardGraphs, report: Report) -> None:
    first, *others = places
    message = f"No tile can be laid on {first.face.name}"
    message += f", nor on {len(others)} more like it." if others else "."
    upgrades = [tile_id for _, tile_id in graphs.upgrades[first.face_id]]
    hint = _wanted(first.face)
    if not graphs.map[first.id]:
        hint = "It touches no other hex. Check its id, and the map's `layout` and `letters`."
    elif upgrades:
        hint = f"Each of {', '.join(upgrades)} has no copies, or would point where track may not. {hint}"
    report.warning(NO_UPGRADE, first.face.path, message, hint=hint, key=True)


def _report_unusable(tile: Tile, board: Board, report: Report) -> None:
    face = tile.face
    below = next((color for color, above in NEXT_COLOR.items() if above == face.color), None)
    labels = {place.face.label for place in board.hexes.values()}
    labels.update(label for other in board.faces.values() for label in other.label_from.values())
    if face.label and face.label not in labels:
        hint = f"No hex has the label {face.label}. Correct the label, or remove the tile."
    elif below:
        hint = f"It needs a {below} hex or tile with {_contents(face)}, whose track it keeps, and room for its exits."
    else:
        hint = "Name it in the `upgrades` of a hex or tile."
    report.warning(UNUSABLE_TILE, face.path, f"Tile {tile.id} fits nowhere on the map.", hint=hint, key=True)


def check_late_labels(graphs: BoardGraphs, report: Report) -> None:
    """Finds a `label_from` that no tile answers, or that comes too early or too late to matter."""
    board = graphs.board
    on_tiles = {(tile.face.color, tile.face.label) for tile in board.tiles.values()}
    for (kind, _), face in board.faces.items():
        later = _colors_after(face.color)
        # A tile is gone once it is covered, so it can decide only the next one.
        decided = later if kind == "hex" else later[:1]
        for color, label in face.label_from.items():
            path = (*face.fields["label_from"], color)
            if color not in decided:
                message = f"{capitalized(face.name)} cannot decide the label of a {color} tile."
                hint = "A hex may name any color after its own, and a tile only the next one."
                report.warning(NO_UPGRADE, path, message, hint=hint, key=True)
            elif (color, label) not in on_tiles:
                message = f"No {color} tile has the label {label}, which {face.name} asks for."
                report.warning(NO_UPGRADE, path, message, hint="Add such a tile, or correct the label.", key=True)


def _colors_after(color: str) -> tuple[str, ...]:
    if color not in NEXT_COLOR:
        return ()
    return TILE_COLORS[TILE_COLORS.index(NEXT_COLOR[color]) :]


def _wanted(face: Face) -> str:
    face = replace(face, label=face.label_from.get(NEXT_COLOR[face.color], face.label))
    wanted = f"a {NEXT_COLOR[face.color]} tile with {_contents(face)}"
    if face.segments:
        wanted += " that keeps its track"
    elif face.stubs:
        wanted += " that joins its stubs"
    return f"Add {wanted}, or write `upgrades: []` if none is meant."


def _contents(face: Face) -> str:
    if face.label:
        return f"the label {face.label}"
    parts = []
    for kind, (one, several) in _STOP_NAMES.items():
        count = face.kinds.count(kind)
        if count:
            parts.append(one if count == 1 else f"{count} {several}")
    return " and ".join(parts) or "plain track"


def check_values(board: Board, report: Report) -> None:
    """Finds values of stops that no train can ever earn."""
    colors = _allowed_colors(board)
    for face in board.faces.values():
        for stop in face.stops:
            _check_value(stop, face, colors, report)


def _check_value(stop: Stop, face: Face, colors: frozenset[str], report: Report) -> None:
    empty_hex = face.color == "white" and not face.segments and not face.fixed
    if stop.by_train and not stop.by_color:
        message = f"{capitalized(face.name)} has values by train, not by phase, and is worth 0 to any other train."
        hint = "Give values by tile color, as in {yellow: 20, green: 30}. If trains are meant, add `yellow: 0`."
        report.warning(UNUSED_VALUE, stop.path, message, hint=hint, key=True)
    elif stop.value and empty_hex:
        message = f"The {stop.value} on {face.name} is never earned: a tile with a value of its own covers it first."
        empty = f"{{{stop.kind}: 0}}"
        hint = f"For an empty {stop.kind} write `{stop.kind}: 0`, and for two, `stops: [{empty}, {empty}]`."
        report.warning(UNUSED_VALUE, stop.path, message, hint=hint)
    for color in stop.by_color:
        if color not in colors:
            message = f"{capitalized(face.name)} has a value for {color}, which no phase allows."
            hint = f"Add {color} to the `tiles` of a phase, or give the value to another color."
            report.warning(UNUSED_VALUE, (*stop.path, color), message, hint=hint, key=True)
