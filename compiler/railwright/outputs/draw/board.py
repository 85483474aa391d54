"""The map, bare or with a game on it."""

import itertools
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from .borders import border_footprint, paint_border
from .face import Extras, Layout, framed, hex_size, lay_out, paint_details, paint_face
from .fonts import fitted, text_width
from .geometry import APOTHEM, RADIUS, corners, edge, outward, tilt
from .palette import GRID, INK, MUTED, ROUTES, WHITE
from .placement import Box
from .plan import FIRST_STOP, TRACK, Rail
from .svg import Drawing, Json, by_id, escape, moved, polygon, polyline, rect, stroke, tag, text
from .track import paint_track, path_of, rails_between

_MARGIN = 62.0  # holds the coordinates
_SHORE = ("#eef4f6", 44), ("#dfebf0", 22)


@dataclass(frozen=True)
class Position:
    """What a game has put on the map. The first four fields are those of the runtime's board."""

    tiles: Mapping[str, tuple[str, int]] = field(default_factory=dict)  # hex to tile and rotation
    tokens: Mapping[str, Sequence[str]] = field(default_factory=dict)  # stop to companies
    homes: Mapping[str, str] | None = None  # company to its reserved stop or hex; by default the printed ones
    opened: Collection[str] = ()  # borders
    routes: Sequence[tuple[Sequence[str], Sequence[str]]] = ()  # the stops and all the hexes of each, in order
    marks: Mapping[str, Sequence[str]] = field(default_factory=dict)  # hex to short texts


def draw_hex(bundle: Json, hex_id: str) -> Drawing:
    """One printed hex by itself, with its name and homes."""
    data = by_id(bundle["map"]["hexes"], hex_id, "hex")
    slots, homes = _occupants(bundle, Position(), hex_id, data["face"])
    layout = lay_out(bundle, data["face"], 0, Extras(hex_id, data["name"], slots=slots, homes=homes))
    return framed(bundle, tag("g", paint_face(bundle, layout), data_hex=hex_id), layout.omitted)


def draw_map(bundle: Json, position: Position | None = None, *, title: str = "", subtitle: str = "") -> Drawing:
    """Hexes carry `data-hex`, stops `data-stop`, borders `data-border` and routes `data-route`."""
    position = position or Position()
    angle = tilt(bundle["map"]["layout"])
    centers, layouts, area = hex_centers(bundle), lay_out_map(bundle, position), areas(bundle)
    outline = corners(angle)
    grounds, tracks, details = [], [], []
    coast: list[str] = []
    grid: list[str] = []
    for hex_id, beside in _adjacent(bundle).items():
        center, layout = centers[hex_id], layouts[hex_id]
        hint = tag("title", escape(f"{hex_id} {layout.extras.name or ''}"))
        ground = polygon(outline, layout.color, stroke=layout.color, stroke_width=0.8)
        laid = position.tiles.get(hex_id)
        grounds.append(moved(hint + ground, center, data_hex=hex_id, data_tile=laid[0] if laid else None))
        tracks.append(moved(paint_track(layout.plan), center))
        details.append(moved(paint_details(layout), center, data_hex=hex_id))
        for side, other in enumerate(beside):
            if other is None or (side < 3 and area[other] != area[hex_id]):
                (grid if other else coast).append(polyline(center + end for end in edge(side, angle)))
    under: list[str] = []
    over: list[str] = []
    for border in bundle["map"]["borders"]:
        parts = paint_border(border, angle, border["id"] in position.opened)
        for layer, part in zip((under, over), parts, strict=True):
            layer.append(moved(part, centers[border["hexes"][0]], data_border=border["id"]))
    lines = stroke("".join(grid), GRID, 1.2, stroke_linecap="round")
    lines += stroke("".join(coast), INK, 2.6, stroke_linecap="round")
    routes = [_paint_route(bundle, layouts, centers, i, *route) for i, route in enumerate(position.routes)]
    left, top, right, bottom = _bounds(bundle, centers)
    heading, extra, titled = _heading(bundle, centers, title, subtitle)
    frame = (left - _MARGIN, top - _MARGIN - extra, right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN + extra)
    body = [
        rect(*frame, WHITE),
        *(stroke("".join(coast), color, width, stroke_linecap="round") for color, width in _SHORE),
        _coordinates(bundle, centers),
        heading,
        *grounds,
        tag("g", lines, pointer_events="none"),
        *under,
        tag("g", "".join(tracks + routes), pointer_events="none"),
        *details,
        *over,
    ]
    omitted = tuple(f"{hex_id}: {words}" for hex_id, layout in layouts.items() for words in layout.omitted)
    half = complex(*hex_size(bundle)) / 2
    inked = [(c.real - half.real, c.imag - half.imag, c.real + half.real, c.imag + half.imag) for c in centers.values()]
    return Drawing("".join(body), *frame, omitted, (*inked, *titled))


def hex_centers(bundle: Json) -> dict[str, complex]:
    across, down = (APOTHEM, 1.5 * RADIUS) if bundle["map"]["layout"] == "pointy" else (1.5 * RADIUS, APOTHEM)
    return {data["id"]: complex(data["x"] * across, data["y"] * down) for data in bundle["map"]["hexes"]}


def areas(bundle: Json) -> dict[str, list[str]]:
    """Each hex's area: touching hexes that never change, of one color, group and value, print as one."""
    faces = {data["id"]: data["face"] for data in bundle["map"]["hexes"]}

    def alike(a: Json, b: Json) -> bool:
        if a["color"] != b["color"] or any(f["upgrades"] or len(f["stops"]) != 1 for f in (a, b)):
            return False
        x, y = a["stops"][0], b["stops"][0]
        same_value = all(x[key] == y[key] for key in ("value", "by_color", "by_train"))
        return same_value and bool(set(x["groups"]) & set(y["groups"]))

    area = {hex_id: [hex_id] for hex_id in faces}
    for hex_id, beside in _adjacent(bundle).items():
        for other in beside:
            if other and area[other] is not area[hex_id] and alike(faces[hex_id], faces[other]):
                joined = area[hex_id] + area[other]
                area |= dict.fromkeys(joined, joined)
    return area


def lay_out_map(bundle: Json, position: Position) -> dict[str, Layout]:
    hexes = {data["id"]: data for data in bundle["map"]["hexes"]}
    angle, area = tilt(bundle["map"]["layout"]), areas(bundle)
    borders: dict[str, list[Json]] = {hex_id: [] for hex_id in hexes}
    for border in bundle["map"]["borders"]:
        for hex_id in border["hexes"]:
            borders[hex_id].append(border)

    def clutter(hex_id: str) -> tuple[int, int]:
        printed = hexes[hex_id]["face"]
        return sum(stop["slots"] for stop in printed["stops"]), len(printed["segments"][0])

    layouts = {}
    for hex_id, data in hexes.items():
        face, rotation = data["face"], 0
        if hex_id in position.tiles:
            tile, rotation = position.tiles[hex_id]
            face = by_id(bundle["tiles"], tile, "tile")
        host = min(area[hex_id], key=clutter) == hex_id
        names = {hexes[member]["name"] for member in area[hex_id]} - {None}
        slots, homes = _occupants(bundle, position, hex_id, face)
        extras = Extras(
            hex_id,
            data["name"] if len(names) != 1 else names.pop() if host else None,
            coordinate=True,
            values=host,
            marks=position.marks.get(hex_id, ()),
            homes=homes,
            slots=slots,
            obstacles=tuple(d for b in borders[hex_id] for d in border_footprint(b, angle, b["hexes"][0] == hex_id)),
        )
        layouts[hex_id] = lay_out(bundle, face, rotation, extras)
    return layouts


def route_rails(
    bundle: Json, layouts: Mapping[str, Layout], stops: Sequence[str], hexes: Sequence[str]
) -> list[tuple[str, Rail]]:
    """The track that a route runs on. It may cross a hex without calling at the stop there."""
    adjacent = _adjacent(bundle)
    path = [hex_id for hex_id, _ in itertools.groupby(hexes)]
    waiting = [(hex_id, int(index)) for hex_id, _, index in (stop.rpartition("-") for stop in stops)]
    found = []
    for i, hex_id in enumerate(path):
        ahead = next((n for n, (where, _) in enumerate(waiting) if where != hex_id), len(waiting))
        here = [index for _, index in waiting[:ahead]]
        sides = [
            (adjacent[hex_id].index(path[j]) - layouts[hex_id].rotation) % 6
            if 0 <= j < len(path) and path[j] in adjacent[hex_id]
            else None
            for j in (i - 1, i + 1)
        ]
        for count in range(len(here), -1, -1):
            via = here[:count]
            if not via and None in sides:
                break
            start = FIRST_STOP + via[0] if sides[0] is None else sides[0]
            goal = FIRST_STOP + via[-1] if sides[1] is None else sides[1]
            if rails := rails_between(layouts[hex_id].plan, start, goal, via):
                found += [(hex_id, rail) for rail in rails]
                del waiting[:count]
                break
    return found


def _paint_route(
    bundle: Json,
    layouts: Mapping[str, Layout],
    centers: Mapping[str, complex],
    index: int,
    stops: Sequence[str],
    hexes: Sequence[str],
) -> str:
    path = ""
    for hex_id, rail in route_rails(bundle, layouts, stops, hexes):
        a, b, c, d = (point + centers[hex_id] for point in rail.curve)
        path += path_of(rail._replace(curve=(a, b, c, d)))
    return stroke(path, ROUTES[index % len(ROUTES)], TRACK - 3, data_route=index)


def _occupants(
    bundle: Json, position: Position, hex_id: str, face: Json
) -> tuple[dict[int, list[tuple[Json, bool]]], list[Json]]:
    """Who is in each city's slots, and who has a home in the hex but no slot of their own."""
    cities = {f"{hex_id}-{i}": i for i, stop in enumerate(face["stops"]) if stop["kind"] == "city"}
    slots = {
        i: [(by_id(bundle["companies"], company, "company"), False) for company in position.tokens.get(stop, ())]
        for stop, i in cities.items()
    }
    loose = []
    for company in bundle["companies"]:
        home = company["home"]
        if position.homes is not None:
            place = position.homes.get(company["id"])
        elif not home or home["hex"] != hex_id or any(company["id"] in held for held in position.tokens.values()):
            place = None
        else:
            # A tile may number its cities anew.
            place = hex_id if home["stop"] is None or hex_id in position.tiles else f"{hex_id}-{home['stop']}"
        if place == hex_id and len(cities) == 1:
            place = next(iter(cities))
        if place in cities and len(slots[cities[place]]) < face["stops"][cities[place]]["slots"]:
            slots[cities[place]].append((company, True))
        elif place == hex_id or place in cities:
            loose.append(company)
    return slots, loose


def _adjacent(bundle: Json) -> dict[str, list[str | None]]:
    """The hex at each side, whether or not track may lead there."""
    pointy = bundle["map"]["layout"] == "pointy"
    ways = [outward(side, 30 if pointy else 0) * 2 * APOTHEM for side in range(6)]
    across, down = (APOTHEM, 1.5 * RADIUS) if pointy else (1.5 * RADIUS, APOTHEM)
    steps = [(round(way.real / across), round(way.imag / down)) for way in ways]
    found = {(data["x"], data["y"]): data["id"] for data in bundle["map"]["hexes"]}
    return {hex_id: [found.get((x + dx, y + dy)) for dx, dy in steps] for (x, y), hex_id in found.items()}


def _bounds(bundle: Json, centers: Mapping[str, complex]) -> tuple[float, float, float, float]:
    width, height = hex_size(bundle)
    xs, ys = [c.real for c in centers.values()] or [0], [c.imag for c in centers.values()] or [0]
    return min(xs) - width / 2, min(ys) - height / 2, max(xs) + width / 2, max(ys) + height / 2


def _coordinates(bundle: Json, centers: Mapping[str, complex]) -> str:
    left, top, right, bottom = _bounds(bundle, centers)
    columns, rows = {}, {}
    for hex_id, center in centers.items():
        if parts := re.fullmatch(r"([A-Za-z]+)(\d+)", hex_id):
            columns[center.real], rows[center.imag] = parts.groups()[
                :: 1 if bundle["map"]["letters"] == "columns" else -1
            ]
    away = _MARGIN * 0.62
    places = [(words, complex(x, y)) for x, words in sorted(columns.items()) for y in (top - away, bottom + away)]
    places += [(words, complex(x, y)) for y, words in sorted(rows.items()) for x in (left - away, right + away)]
    return "".join(text(words, at, 24, MUTED, bold=True) for words, at in places)


def _heading(bundle: Json, centers: Mapping[str, complex], title: str, subtitle: str) -> tuple[str, float, list[Box]]:
    """The title in an empty corner, or else above the map; the height that this adds; and what it covers."""
    if not title:
        return "", 0, []
    left, top, right, bottom = _bounds(bundle, centers)
    half_width, half_height = (length / 2 + 20 for length in hex_size(bundle))

    def written(x: float, y: float, size: float, anchor: str) -> str:
        small = fitted(subtitle, size * 0.3, right - left)
        below = text(subtitle, complex(x, y + size * 1.2), small, MUTED, anchor=anchor)
        return text(title, complex(x, y + size * 0.5), size, bold=True, anchor=anchor) + below

    for size, at_right, at_bottom in itertools.product((150, 120, 96, 72), (False, True), (True, False)):
        width = max(text_width(title, size, bold=True), text_width(subtitle, size * 0.3))
        height = size * (1.45 if subtitle else 1.1)
        x, y = right - width if at_right else left, bottom - height if at_bottom else top
        if width <= right - left and not any(
            x - half_width < c.real < x + width + half_width and y - half_height < c.imag < y + height + half_height
            for c in centers.values()
        ):
            markup = written(right if at_right else left, y, size, "end" if at_right else "start")
            return markup, 0, [(x, y, x + width, y + height)]
    fit = fitted(title, 72, right - left, bold=True)
    extra = fit * (1.45 if subtitle else 1.1) + 16
    return written(left, top - _MARGIN - extra + 16, fit, "start"), extra, [(left, top - _MARGIN - extra, right, top)]
