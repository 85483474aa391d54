"""Lays out and paints what one tile or printed hex shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from . import labels
from .geometry import APOTHEM, RADIUS, corners, tilt
from .labels import Label
from .palette import FACES, GRID, color_of, ink_on, mix
from .placement import Disc, Spot, free_space, place
from .plan import OUTLINE, Plan, plan, shape_of
from .svg import Drawing, Json, by_id, moved, polygon, tag
from .tokens import paint_token
from .track import footprint, paint_stop, paint_track


@dataclass(frozen=True)
class Extras:
    """What the map adds to a face."""

    hex: str | None = None
    name: str | None = None
    coordinate: bool = False
    values: bool = True  # false where another hex of the area prints them
    marks: Sequence[str] = ()
    homes: Sequence[Json] = ()  # companies at home in whichever city
    slots: Mapping[int, Sequence[tuple[Json, bool]]] = field(default_factory=dict)  # by stop: company, only reserved
    obstacles: tuple[Disc, ...] = ()


class Layout(NamedTuple):
    color: str
    plan: Plan
    labels: list[tuple[Label, Spot | None]]
    extras: Extras
    rotation: int  # the plan is drawn turned, but names its sides as at rotation 0

    @property
    def omitted(self) -> tuple[str, ...]:
        return tuple(label.words for label, spot in self.labels if not spot and not label.optional)


def lay_out(bundle: Json, face: Json, rotation: int = 0, extras: Extras | None = None) -> Layout:
    """A face with an `id` is a tile, and shows it as its number."""
    extras = extras or Extras()
    angle = (tilt(bundle["map"]["layout"]) + 60 * rotation) % 360
    track = plan(shape_of(face), angle)
    color = _ground(face)
    ink, is_tile = ink_on(color), "id" in face
    wanted: list[Label | None] = []
    if extras.name and extras.name.strip():
        # A tile covers the printed name, so there the name takes only what room is left.
        wanted.append(labels.name(extras.name, ink, track.sites, optional=is_tile))
    if extras.values:
        for i, stop in enumerate(face["stops"]):
            wanted.append(labels.value(stop, track.sites[i], track.sites[:i] + track.sites[i + 1 :], angle))
    if face["cost"] or face["terrain"]:
        price = labels.money(bundle["currency"], face["cost"]) if face["cost"] else ""
        wanted.append(labels.cost(price, face["terrain"], ink, crowded=bool(face["stops"] or extras.name)))
    if face["label"]:
        wanted.append(labels.letter(face["label"], ink, angle))
    wanted += map(labels.home, extras.homes)
    wanted += map(labels.mark, extras.marks)
    if is_tile:
        wanted.append(labels.footnote("number", face["id"], ink, angle, optional=False))
    elif extras.coordinate and extras.hex:
        wanted.append(labels.footnote("coordinate", extras.hex, mix(color, ink, 0.55), angle, optional=True))
    present = [label for label in wanted if label]
    free = free_space(angle % 60 != 0, footprint(track) + extras.obstacles)
    spots = place(free, tuple(label.want() for label in present))
    return Layout(color, track, list(zip(present, spots, strict=True)), extras, rotation)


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


def paint_face(bundle: Json, layout: Layout, outline: bool = True) -> str:
    """A face by itself, around the origin."""
    points = corners(tilt(bundle["map"]["layout"]))
    # The line lies just inside the edge, so that the drawing measures exactly one hex.
    rim = polygon([point * 0.992 for point in points], "none", stroke=GRID, stroke_width=1.4) if outline else ""
    return polygon(points, layout.color) + rim + paint_track(layout.plan) + paint_details(layout)


def hex_size(bundle: Json) -> tuple[float, float]:
    return (2 * APOTHEM, 2 * RADIUS) if bundle["map"]["layout"] == "pointy" else (2 * RADIUS, 2 * APOTHEM)


def framed(bundle: Json, body: str, omitted: tuple[str, ...]) -> Drawing:
    width, height = hex_size(bundle)
    return Drawing(body, -width / 2, -height / 2, width, height, omitted)


def draw_tile(bundle: Json, tile: str, rotation: int = 0, *, outline: bool = True) -> Drawing:
    """A tile as it lies on the title's map, with its text upright. Tiles to be cut out look best with no outline."""
    layout = lay_out(bundle, by_id(bundle["tiles"], tile, "tile"), rotation)
    body = tag("g", paint_face(bundle, layout, outline), data_tile=tile, data_rotation=rotation % 6)
    return framed(bundle, body, layout.omitted)


def _ground(face: Json) -> str:
    """Open country takes a tint of its terrain."""
    color = color_of(face["color"])
    tints = [labels.TINTS[kind] for kind in face["terrain"] if kind in labels.TINTS]
    return mix(color, tints[0], 0.17) if tints and color == FACES["white"] else color
