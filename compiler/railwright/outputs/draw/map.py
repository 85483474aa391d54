"""The map, bare or with a game on it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from railwright.model.colors import TILE_COLORS
from railwright.model.geometry import printed_coordinates
from railwright_runtime.contract.bundle import Border, Bundle, Company, Face, Hex, LabelFrom

from .board import adjacent, areas, around, hex_boxes, hex_centers
from .borders import border_footprint, paint_border
from .face import Extras, Layout, Occupant, framed, lay_out, paint_details, paint_face, paint_stripes
from .geometry import corners, edge, tilt
from .labels import Mark
from .margins import MARGIN, LegendEntry, paint_coordinates, paint_heading, paint_legend
from .palette import GRID, INK, WHITE
from .routes import paint_route
from .svg import Drawing, by_id, escape, moved, polygon, polyline, rect, stroke, tag
from .tokens import token_of
from .track import paint_track

_SHORE = ("#eef4f6", 44), ("#dfebf0", 22)  # the color and the width of each band around the land


@dataclass(frozen=True)
class Position:
    """What a game has put on the map. The first four fields are those of the runtime's board."""

    tiles: Mapping[str, tuple[str, int] | list[Any]] = field(default_factory=dict)  # hex to tile and rotation
    tokens: Mapping[str, Sequence[str]] = field(default_factory=dict)  # stop to companies
    homes: Mapping[str, str] | None = None  # company to its reserved stop or hex; by default the printed ones
    opened: Collection[str] = ()  # borders
    routes: Sequence[tuple[Sequence[str], Sequence[str]]] = ()  # the stops and all the hexes of each, in order
    marks: Mapping[str, Sequence[Mark | str]] = field(default_factory=dict)  # by hex
    varying_costs: Collection[str] = ()  # the hexes and borders whose cost gets an asterisk


def draw_hex(bundle: Bundle, hex_id: str) -> Drawing:
    """One printed hex by itself, with its name and homes."""
    place = by_id(bundle["map"]["hexes"], hex_id, "hex")
    slots, homes = _occupants(bundle, Position(), hex_id, place["face"])
    layout = lay_out(bundle, place["face"], 0, Extras(hex_id, place["name"], slots=slots, homes=homes))
    return framed(bundle, tag("g", paint_face(bundle, layout), data_hex=hex_id), layout.omitted)


def draw_map(
    bundle: Bundle,
    position: Position | None = None,
    *,
    title: str = "",
    subtitle: str = "",
    legend: Sequence[LegendEntry] = (),
) -> Drawing:
    """Hexes carry `data-hex`, stops `data-stop`, borders `data-border` and routes `data-route`."""
    position = position or Position()
    centers, layouts = hex_centers(bundle), lay_out_map(bundle, position)
    grid, coast = _outlines(bundle)
    lines = stroke(grid, GRID, 1.2, stroke_linecap="round") + stroke(coast, INK, 2.6, stroke_linecap="round")
    tracks = [moved(paint_track(layout.plan), centers[hex_id]) for hex_id, layout in layouts.items()]
    tracks += [paint_route(bundle, layouts, number, *route) for number, route in enumerate(position.routes)]
    details = [moved(paint_details(layout), centers[hex_id], data_hex=hex_id) for hex_id, layout in layouts.items()]
    under_track, over_track = _paint_borders(bundle, position)

    hexes = hex_boxes(bundle)
    left, top, right, bottom = around(hexes)
    heading, heading_boxes = paint_heading(title, subtitle, hexes)
    key, key_boxes = paint_legend(legend, hexes, heading_boxes)
    left, top, right, bottom = around(
        [(left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN), *heading_boxes, *key_boxes]
    )
    frame = (left, top, right - left, bottom - top)
    body = [
        rect(*frame, WHITE),
        *(stroke(coast, color, width, stroke_linecap="round") for color, width in _SHORE),
        paint_coordinates(bundle),
        heading,
        key,
        *(_paint_ground(bundle, position, layout, hex_id, centers[hex_id]) for hex_id, layout in layouts.items()),
        tag("g", lines, pointer_events="none"),
        under_track,
        tag("g", "".join(tracks), pointer_events="none"),
        *details,
        over_track,
    ]
    omitted = tuple(f"{hex_id}: {words}" for hex_id, layout in layouts.items() for words in layout.omitted)
    return Drawing("".join(body), *frame, omitted, (*hexes, *heading_boxes, *key_boxes))


def _paint_ground(bundle: Bundle, position: Position, layout: Layout, hex_id: str, center: complex) -> str:
    angle = tilt(bundle["map"]["layout"])
    hint = tag("title", escape(f"{hex_id} {layout.extras.name or ''}"))
    ground = polygon(corners(angle), layout.color, stroke=layout.color, stroke_width=0.8)
    tile = position.tiles[hex_id][0] if hex_id in position.tiles else None
    return moved(hint + ground + paint_stripes(layout, angle, center), center, data_hex=hex_id, data_tile=tile)


def _outlines(bundle: Bundle) -> tuple[str, str]:
    """The paths of the lines between hexes, and of those around the map. There is none inside an area."""
    angle, centers, area = tilt(bundle["map"]["layout"]), hex_centers(bundle), areas(bundle)
    grid = coast = ""
    for hex_id, beside in adjacent(bundle).items():
        for side, other in enumerate(beside):
            if other is None:
                coast += polyline(centers[hex_id] + end for end in edge(side, angle))
            elif side < 3 and other not in area[hex_id]:  # The other hex has this line as one of its last three.
                grid += polyline(centers[hex_id] + end for end in edge(side, angle))
    return grid, coast


def _paint_borders(bundle: Bundle, position: Position) -> tuple[str, str]:
    """The parts under and over the track."""
    angle, centers = tilt(bundle["map"]["layout"]), hex_centers(bundle)
    all_under = all_over = ""
    for border in bundle["map"]["borders"]:
        border_id = border["id"]
        under, over = paint_border(border, angle, border_id in position.opened, border_id in position.varying_costs)
        center = centers[border["hexes"][0]]
        all_under += moved(under, center, data_border=border_id)
        all_over += moved(over, center, data_border=border_id)
    return all_under, all_over


def lay_out_map(bundle: Bundle, position: Position) -> dict[str, Layout]:
    hexes = {place["id"]: place for place in bundle["map"]["hexes"]}
    angle, area, coordinates = tilt(bundle["map"]["layout"]), areas(bundle), printed_coordinates(bundle["map"])
    borders: dict[str, list[Border]] = {hex_id: [] for hex_id in hexes}
    for border in bundle["map"]["borders"]:
        for hex_id in border["hexes"]:
            borders[hex_id].append(border)
    layouts = {}
    for hex_id, place in hexes.items():
        face, rotation = place["face"], 0
        if hex_id in position.tiles:
            tile, rotation = position.tiles[hex_id]
            face = by_id(bundle["tiles"], tile, "tile")
        members = [hexes[member] for member in area[hex_id]]
        speaks_for_area = min(members, key=_clutter) is place
        slots, homes = _occupants(bundle, position, hex_id, face)
        footprints = [border_footprint(border, angle, border["hexes"][0] == hex_id) for border in borders[hex_id]]
        extras = Extras(
            hex=hex_id,
            name=_name(place, members, speaks_for_area),
            coordinate=coordinates[hex_id],
            values=speaks_for_area,
            marks=[Mark(mark) if isinstance(mark, str) else mark for mark in position.marks.get(hex_id, ())],
            homes=homes,
            slots=slots,
            obstacles=tuple(disc for footprint in footprints for disc in footprint),
            cost_varies=hex_id in position.varying_costs,
            label_from=_labels_to_come(place, face),
        )
        layouts[hex_id] = lay_out(bundle, face, rotation, extras)
    return layouts


def _labels_to_come(place: Hex, face: Face) -> list[LabelFrom]:
    """A hex's later labels stay in sight on the tiles laid over it, until they apply."""
    if face is place["face"] or face["color"] not in TILE_COLORS:
        return []
    later = TILE_COLORS[TILE_COLORS.index(face["color"]) + 1 :]
    return [entry for entry in place["face"].get("label_from", []) if entry["color"] in later]


def _clutter(place: Hex) -> tuple[int, int]:
    face = place["face"]
    return sum(stop["slots"] for stop in face["stops"]), len(face["segments"][0])


def _name(place: Hex, area: list[Hex], speaks_for_area: bool) -> str | None:
    """An area with a single name prints it once."""
    names = {member["name"] for member in area if member["name"] is not None}
    if len(names) != 1:
        return place["name"]
    return names.pop() if speaks_for_area else None


def _occupants(
    bundle: Bundle, position: Position, hex_id: str, face: Face
) -> tuple[dict[int, list[Occupant]], list[Company]]:
    """Who is in each city's slots, and who has a home in the hex but no slot of their own."""
    cities = {f"{hex_id}-{index}": index for index, stop in enumerate(face["stops"]) if stop["kind"] == "city"}
    slots: dict[int, list[Occupant]] = {}
    for stop, index in cities.items():
        stations = position.tokens.get(stop, ())
        slots[index] = [(token_of(bundle, company), False) for company in stations]
    without_slot = []
    for company in bundle["companies"]:
        reserved = _reservation(company, position)
        if reserved == hex_id and len(cities) == 1:
            reserved = next(iter(cities))
        if reserved in cities and len(slots[cities[reserved]]) < face["stops"][cities[reserved]]["slots"]:
            slots[cities[reserved]].append((company, True))
        elif reserved == hex_id or reserved in cities:
            without_slot.append(company)
    return slots, without_slot


def _reservation(company: Company, position: Position) -> str | None:
    """The stop or the whole hex that is still kept for a company."""
    if position.homes is not None:
        return position.homes.get(company["id"])
    home = company["home"]
    if not home or any(company["id"] in stations for stations in position.tokens.values()):
        return None
    # A tile may number its cities anew.
    if home["stop"] is None or home["hex"] in position.tiles:
        return home["hex"]
    return f"{home['hex']}-{home['stop']}"
