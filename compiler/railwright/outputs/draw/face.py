"""Lays out and paints what one tile or printed hex shows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from railwright.model.colors import TILE_COLORS
from railwright.model.geometry import FIRST_STOP
from railwright_runtime.contract.bundle import Bundle, Company, Face, LabelFrom

from . import labels
from .board import hex_size
from .geometry import APOTHEM, RADIUS, clipped, corners, line, outward, tilt, turn
from .labels import Label, Mark
from .palette import FACES, GRID, WHITE, color_of, ink_on, mix
from .placement import Disc, Spot, free_space, place
from .plan import OUTLINE, Plan, Rail, plan, shape_of
from .svg import Drawing, by_id, moved, polygon, polyline, tag
from .tokens import Token, paint_token
from .track import footprint, paint_stop, paint_track

_STUB = 24.0  # the length of a stub of track
_STRIPE = 13.0  # the width of a stripe, and of the gap after it

Occupant = tuple[Token, bool]  # a company in a city's slot, and whether the slot is only reserved for it


@dataclass(frozen=True)
class Extras:
    """What the map adds to a face."""

    hex: str | None = None
    name: str | None = None
    coordinate: str | None = None
    values: bool = True  # false where another hex of the area prints them
    numbered: bool = True  # false where a caption gives the tile's number
    marks: Sequence[Mark] = ()
    homes: Sequence[Company] = ()  # companies at home in whichever city
    slots: Mapping[int, Sequence[Occupant]] = field(default_factory=dict)  # by stop
    obstacles: tuple[Disc, ...] = ()
    cost_varies: bool = False
    label_from: Sequence[LabelFrom] = ()  # those of the hex under a tile


class Layout(NamedTuple):
    color: str
    plan: Plan
    labels: list[tuple[Label, Spot | None]]
    extras: Extras
    rotation: int  # The plan is drawn turned, but names its sides as at rotation 0.
    striped: bool

    @property
    def omitted(self) -> tuple[str, ...]:
        return tuple(label.words for label, spot in self.labels if not spot and not label.optional)


def tile_number(face: Face) -> str | None:
    """A face with an `id` is a tile."""
    number = face.get("id")
    return number if isinstance(number, str) else None


def is_striped(face: Face) -> bool:
    """An off-board area in a tile's color is striped, so that nobody takes it for a tile."""
    return face["color"] in TILE_COLORS and any(stop["kind"] == "offboard" for stop in face["stops"])


def lay_out(bundle: Bundle, face: Face, rotation: int = 0, extras: Extras | None = None) -> Layout:
    extras = extras or Extras()
    angle = (tilt(bundle["map"]["layout"]) + 60 * rotation) % 360
    track = _track(face, angle)
    color = _ground(face)
    wanted = _labels(face, track, angle, color, extras, bundle["currency"])
    free = free_space(angle % 60 != 0, footprint(track) + extras.obstacles)
    spots = place(free, tuple(label.want() for label in wanted))
    striped = is_striped(face) and tile_number(face) is None
    return Layout(color, track, list(zip(wanted, spots, strict=True)), extras, rotation, striped)


def _track(face: Face, angle: int) -> Plan:
    """Track tapers toward a terminal stop, as it does into an off-board area."""
    planned = plan(shape_of(face), angle)
    terminals = {FIRST_STOP + index for index, stop in enumerate(face["stops"]) if stop.get("terminal")}
    rails = [rail._replace(tapered=True) if rail.ends[1] in terminals else rail for rail in planned.rails]
    for side in face.get("stubs", ()):
        way = outward(side, angle)
        rails.append(Rail((side, side), line(way * APOTHEM, way * (APOTHEM - _STUB))))
    return Plan(planned.sites, tuple(rails))


def _labels(face: Face, track: Plan, angle: int, color: str, extras: Extras, currency: str) -> list[Label]:
    """In the order in which they get their pick of the room."""
    ink, number = ink_on(color), tile_number(face)
    wanted = []
    if extras.name and extras.name.strip():
        # A tile covers the printed name, so there the name takes only what room is left.
        wanted.append(labels.name(extras.name, ink, track.sites, optional=number is not None))
    if extras.values:
        wanted += _values(face, track, angle)
    if face["cost"] or face["terrain"] or extras.cost_varies:
        crowded = bool(face["stops"] or extras.name)
        wanted.append(labels.cost(_price(face, extras, currency), face["terrain"], ink, crowded))
    if face["label"]:
        wanted.append(labels.letter(face["label"], ink, angle))
    wanted += [labels.later_letter(entry, angle) for entry in (*face.get("label_from", ()), *extras.label_from)]
    wanted += map(labels.home, extras.homes)
    wanted += map(labels.mark, extras.marks)
    if number is not None and extras.numbered:
        wanted.append(labels.footnote("number", number, ink, angle, optional=False))
    elif extras.coordinate:
        wanted.append(labels.footnote("coordinate", extras.coordinate, mix(color, ink, 0.55), angle, optional=True))
    return wanted


def _values(face: Face, track: Plan, angle: int) -> list[Label]:
    found = []
    for index, stop in enumerate(face["stops"]):
        others = track.sites[:index] + track.sites[index + 1 :]
        found.append(labels.value(stop, track.sites[index], others, angle))
    return [label for label in found if label]


def _price(face: Face, extras: Extras, currency: str) -> str:
    price = labels.money(currency, face["cost"]) if face["cost"] else ""
    return price + labels.VARIES if extras.cost_varies else price


def _ground(face: Face) -> str:
    """Open country takes a tint of its terrain."""
    color = color_of(face["color"])
    tints = [labels.TINTS[kind] for kind in face["terrain"] if kind in labels.TINTS]
    return mix(color, tints[0], 0.17) if tints and color == FACES["white"] else color


def paint_stripes(layout: Layout, angle: int, center: complex = 0) -> str:
    """The stripes of a striped hex. They are counted from the map's origin, so they run on through an area."""
    if not layout.striped:
        return ""
    across = turn(45)
    first = -RADIUS - ((center / across).real - RADIUS) % (2 * _STRIPE)
    path = ""
    for number in range(math.ceil(RADIUS / _STRIPE) + 1):
        start = first + 2 * _STRIPE * number
        stripe = clipped(clipped(corners(angle), across, start), -across, -start - _STRIPE)
        if stripe:
            path += polyline(stripe) + "Z"
    # The stripes are paler under dark letters, and only a little so under white ones.
    share = 0.15 if ink_on(layout.color) == WHITE else 0.62
    return tag("path", d=path, fill=mix(layout.color, WHITE, share), data_stripes="offboard")


def paint_details(layout: Layout) -> str:
    """All that lies over the track: stops, stations and labels."""
    parts = []
    for index, site in enumerate(layout.plan.sites):
        body = paint_stop(site)
        for disc, (company, reserved) in zip(site.discs, layout.extras.slots.get(index, ()), strict=False):
            body += paint_token(company, disc, site.radius - OUTLINE, reserved=reserved)
        if body:
            stop = f"{layout.extras.hex}-{index}" if layout.extras.hex else str(index)
            parts.append(tag("g", body, data_stop=stop, data_kind="city" if site.form == "city" else "town"))
    for label, spot in layout.labels:
        if spot:
            parts.append(moved(label.forms[spot.form].markup, spot.center, spot.scale, data_label=label.kind))
    return "".join(parts)


def paint_face(bundle: Bundle, layout: Layout, outline: bool = True) -> str:
    """A face by itself, around the origin."""
    angle = tilt(bundle["map"]["layout"])
    markup = polygon(corners(angle), layout.color) + paint_stripes(layout, angle)
    if outline:
        # The line lies just inside the edge, so that the drawing measures exactly one hex.
        markup += polygon([point * 0.992 for point in corners(angle)], "none", stroke=GRID, stroke_width=1.4)
    return markup + paint_track(layout.plan) + paint_details(layout)


def framed(bundle: Bundle, body: str, omitted: tuple[str, ...]) -> Drawing:
    width, height = hex_size(bundle)
    return Drawing(body, -width / 2, -height / 2, width, height, omitted)


def draw_tile(bundle: Bundle, tile: str, rotation: int = 0, *, outline: bool = True) -> Drawing:
    """A tile as it lies on the title's map, with its text upright. Tiles to be cut out look best with no outline."""
    layout = lay_out(bundle, by_id(bundle["tiles"], tile, "tile"), rotation)
    body = tag("g", paint_face(bundle, layout, outline), data_tile=tile, data_rotation=rotation % 6)
    return framed(bundle, body, layout.omitted)
