"""Finds parts of a board that are well formed but cannot be played."""

from collections.abc import Iterable

from railwright.diagnostics import Report
from railwright.model.geometry import FIRST_STOP, SIDES, Compass, opposite, turned_sides

from .codes import BLOCKED_TRACK, ISOLATED_HOME, NO_UPGRADE, TRACK_OFF_MAP, TRACKLESS_STOP, UNUSABLE_TILE, UNUSED_VALUE
from .face import NEXT_COLOR, Face, Json, Tile, sentence
from .hexmap import Hex, HexMap

# A tile on the map, with the sides that its track may use, counted from its own side 0.
_Placing = tuple[str, int]


def check_printed_track(hexmap: HexMap, compass: Compass, report: Report) -> None:
    for place in hexmap.hexes.values():
        face, exits = place.face, place.face.exits
        if face.fixed and face.stops and not exits:
            message = f"No train can reach {face.name}: it has no track and takes no tiles."
            report.warning(TRACKLESS_STOP, face.path, message, hint=_ways(place, compass, "Add `track`"), key=True)
        for side in SIDES:
            if not exits >> side & 1 or place.neighbors[side]:
                continue
            path = face.fields.get("track") or face.fields["stops"]
            start = f"The track on {face.name} runs {compass.name(side)}"
            other = hexmap.hexes.get(place.touching[side] or "")
            if other is None:
                hint = _ways(place, compass, "Add a hex there, or turn the track")
                report.error(TRACK_OFF_MAP, path, f"{start}, off the map.", hint=hint)
            elif other.face.fixed and not other.face.exits >> opposite(side) & 1:
                hint = f"Turn it, or give {other.id} track to {compass.name(opposite(side))}."
                report.warning(BLOCKED_TRACK, path, f"{start}, into a blank side of {other.title}.", hint=hint)
            else:
                hint = "Turn it, or make the border `closed` if a rule opens it later."
                report.warning(BLOCKED_TRACK, path, f"{start}, into the impassable border with {other.id}.", hint=hint)


def check_tiles(hexmap: HexMap, tiles: dict[str, Tile], colors: frozenset[str], report: Report) -> None:
    """Follows every upgrade from every hex, minding the edges of the map. `colors` are those of all phases."""
    exits = {tile.id: tile.face.exits for tile in tiles.values() if tile.count != 0}

    def placings(face: Face, sides: int) -> set[_Placing]:
        views = [turned_sides(sides, -rotation) for rotation in SIDES]
        return {
            (tile, views[fit.rotation])
            for tile, fits in face.upgrades.items()
            for fit in fits
            if tile in exits and not exits[tile] & ~views[fit.rotation]
        }

    seen: set[_Placing] = set()
    stuck: dict[object, list[Hex]] = {}
    for place in hexmap.hexes.values():
        face = place.face
        first = placings(face, sum(1 << side for side in SIDES if place.neighbors[side]))
        seen |= first
        if not first and not face.fixed and NEXT_COLOR.get(face.color) in colors:
            likeness = (face.color, face.label, face.shape, bool(face.upgrades), any(place.touching))
            stuck.setdefault(likeness, []).append(place)
    ahead = list(seen)
    while ahead:
        tile_id, sides = ahead.pop()
        found = placings(tiles[tile_id].face, sides) - seen
        seen |= found
        ahead += found

    for places in stuck.values():
        _report_stuck_hexes(places, report)
    laid = {tile for tile, _ in seen}
    # Labeled cities should keep pace with the ordinary ones, up to brown; many titles let them stop there.
    paced = {tile.face.color for tile in tiles.values() if tile.face.cities and not tile.face.label} - {"gray", "black"}
    for tile in tiles.values():
        face = tile.face
        if tile.count == 0:
            continue
        if face.color not in colors and not tile.special:
            hint = f"Add {face.color} to the `tiles` of a phase, or mark the tile `special: true`."
            message = f"Tile {tile.id} is {face.color}, which no phase allows."
            report.warning(UNUSABLE_TILE, face.path, message, hint=hint, key=True)
        elif tile.id not in laid and not face.cramped:
            _report_unusable(tile, hexmap, report)
        elif (
            face.label
            and not face.fixed
            and NEXT_COLOR.get(face.color) in paced
            and exits.keys().isdisjoint(face.upgrades)
        ):
            report.warning(NO_UPGRADE, face.path, f"No tile upgrades tile {tile.id}.", hint=_wanted(face), key=True)
    for face in [*(place.face for place in hexmap.hexes.values()), *(tile.face for tile in tiles.values())]:
        _check_values(face, colors, report)


def check_homes(board: Json, report: Report) -> None:
    hexes = {place["id"]: place for place in board["map"]["hexes"]}
    doubtful = {name: home for name, home in board["homes"].items() if not _plainly_connected(home, hexes)}
    if not doubtful:
        return
    # Importing networkx takes longer than compiling a title, so it is left until there is a doubt.
    from railwright.stages.graph.track import possible_track, reachable_stops

    graph = possible_track(board)
    for company, home in doubtful.items():
        starts = [
            stop for stop in graph.graph["stops"][home["hex"]] if home["stop"] in (None, graph.nodes[stop]["index"])
        ]
        if not any(next(reachable_stops(graph, [start]), None) for start in starts):
            report.warning(
                ISOLATED_HOME,
                ("companies", company, "home"),
                f"No track can ever lead from {home['hex']}, the home of {company}, to a second stop.",
                hint="Look for a missing hex or tile, or an impassable border, around it.",
            )


def _plainly_connected(home: Json, hexes: dict[str, Json]) -> bool:
    """Whether hexes that still take tiles lead from a home to a stop on another of them."""
    start = hexes[home["hex"]]
    sides: Iterable[int] = SIDES
    if not start["face"]["upgrades"]:
        own = [ends for ends in start["face"]["segments"][0] if FIRST_STOP + (home["stop"] or 0) in ends]
        sides = [end for ends in own for end in ends if end < FIRST_STOP]
    ahead, seen = [start["neighbors"][side] for side in sides], {None, start["id"]}
    for name in ahead:
        if name not in seen and hexes[name]["face"]["upgrades"]:
            if hexes[name]["face"]["stops"]:
                return True
            ahead += hexes[name]["neighbors"]
        seen.add(name)
    return False


def _ways(place: Hex, compass: Compass, advice: str) -> str:
    ways = ", ".join(f"{compass.points[side]} to {other}" for side, other in enumerate(place.neighbors) if other)
    return f"{advice}: it can run {ways}." if ways else f"{advice}."


def _report_stuck_hexes(places: list[Hex], report: Report) -> None:
    face, more = places[0].face, len(places) - 1
    message = f"No tile can be laid on {face.name}" + (f", nor on {more} more like it." if more else ".")
    hint = _wanted(face)
    if not any(places[0].touching):
        hint = "It touches no other hex. Check its id, and the map's `layout` and `letters`."
    elif face.upgrades:
        hint = f"Each of {', '.join(face.upgrades)} has no copies, or would point where track may not. {hint}"
    report.warning(NO_UPGRADE, face.path, message, hint=hint, key=True)


def _report_unusable(tile: Tile, hexmap: HexMap, report: Report) -> None:
    face = tile.face
    below = next((color for color, above in NEXT_COLOR.items() if above == face.color), None)
    if face.label and all(place.face.label != face.label for place in hexmap.hexes.values()):
        hint = f"No hex has the label {face.label}. Correct the label, or remove the tile."
    elif below:
        hint = f"It needs a {below} hex or tile with {_contents(face)}, whose track it keeps, and room for its exits."
    else:
        hint = "Name it in the `upgrades` of a hex or tile."
    report.warning(UNUSABLE_TILE, face.path, f"Tile {tile.id} fits nowhere on the map.", hint=hint, key=True)


def _check_values(face: Face, colors: frozenset[str], report: Report) -> None:
    for stop in face.stops:
        if stop.by_train and not stop.by_color:
            message = f"{sentence(face.name)} has values by train, not by phase, and is worth 0 to any other train."
            hint = "Give values by tile color, as in {yellow: 20, green: 30}. If trains are meant, add `yellow: 0`."
            report.warning(UNUSED_VALUE, stop.path, message, hint=hint, key=True)
        elif stop.value and face.color == "white" and not face.segments and not face.fixed:
            message = (
                f"The {stop.value} on {face.name} is never earned: a tile with a value of its own covers it first."
            )
            two = f"{{{stop.kind}: 0}}"
            hint = f"For an empty {stop.kind} write `{stop.kind}: 0`, and for two, `stops: [{two}, {two}]`."
            report.warning(UNUSED_VALUE, stop.path, message, hint=hint)
        for color in stop.by_color:
            if color not in colors:
                message = f"{sentence(face.name)} has a value for {color}, which no phase allows."
                hint = f"Add {color} to the `tiles` of a phase, or give the value to another color."
                report.warning(UNUSED_VALUE, (*stop.path, color), message, hint=hint, key=True)


def _wanted(face: Face) -> str:
    keeps = " that keeps its track" if face.segments else ""
    return (
        f"Add a {NEXT_COLOR[face.color]} tile with {_contents(face)}{keeps}, or write `upgrades: []` if none is meant."
    )


def _contents(face: Face) -> str:
    if face.label:
        return f"the label {face.label}"
    kinds = face.shape.kinds
    names = {"city": ("a city", "cities"), "town": ("a town", "towns"), "offboard": ("an off-board", "off-boards")}
    parts = [
        one if kinds.count(kind) == 1 else f"{kinds.count(kind)} {many}"
        for kind, (one, many) in names.items()
        if kind in kinds
    ]
    return " and ".join(parts) or "plain track"
