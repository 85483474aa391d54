"""Draws a tile or a printed hex in 18xx-maker's terms, with everything where our own sheets would put it."""

import cmath
import math
from collections.abc import Mapping, Sequence
from typing import Any

from railwright.model.geometry import FIRST_STOP
from railwright.outputs.draw import labels
from railwright.outputs.draw.geometry import APOTHEM, arc, distance, heading, outward, sample, tilt, turn, turned
from railwright.outputs.draw.placement import Disc, Spot, Want, free_space, place
from railwright.outputs.draw.plan import OUTLINE, Plan, Rail, Site, plan, shape_of
from railwright.outputs.draw.track import footprint
from railwright_runtime.contract.bundle import Face, Stop

from .conventions import COLOR_NAMES, CURVES, SCALE, TERRAIN_NAMES, side_shift
from .lettering import Setting, settings

Json = dict[str, Any]  # a part of a drawing

MOST_SLOTS = 6

_CURVE_NAMES = {reach: name for name, reach in CURVES.items()}
_ICONS = ("port",)  # tags that 18xx-maker has a picture of
_DARK = ("brown", "black")
_CITY = 25 * SCALE
_NAME_TARGETS = ((0, -42j), (4, 42j), (8, 0j))


def draw_face(
    face: Face,
    layout: str,
    *,
    name: str | None = None,
    tags: Sequence[str] = (),
    homes: Mapping[int | None, Sequence[str]] = {},
) -> Json:
    """`homes` has the companies of each city, and under None those that may settle in any."""
    track = plan(shape_of(face), tilt(layout))
    canvas = _Canvas(track, layout)
    drawing = canvas.drawing
    drawing["color"] = COLOR_NAMES.get(face["color"], face["color"])
    drawing["track"] = _track(track, layout)
    drawing["track"] += [{"side": their_side(side, layout), "type": "stub"} for side in face.get("stubs", ())]
    ink = {"color": "white"} if face["color"] == "black" else {}
    values = {stop["value"] for stop in face["stops"]}
    for index, (stop, site) in enumerate(zip(face["stops"], track.sites, strict=True)):
        item = canvas.stop(stop, site, index)
        if homes.get(index):
            item["companies"] = list(homes[index])
        others = track.sites[:index] + track.sites[index + 1 :]
        # Where cities crowd a hex, one figure does for all that are worth the same.
        repeated = index > 0 and len(values) == 1 and sum(other["slots"] for other in face["stops"]) > 2
        canvas.value(stop, site, others, shown=values != {0} and not repeated)
    if face["label"]:
        label = {"label": face["label"], **ink}
        canvas.add("labels", label, _box(22 * len(face["label"][:3]), 26), *_corners(layout, 195))
    for later in face.get("label_from", ()):
        shape = {"type": "square", "text": later["label"], "color": later["color"], "dashed": True}
        sizes = {"width": 28, "fontSize": max(6, 18 - 3 * len(later["label"]))}
        canvas.add("shapes", shape | sizes, _box(34, 34), *_corners(layout, 195))
    canvas.terrain(face)
    # An off-board area that is not sea stands for a distant city, where an anchor would mislead.
    inland = face["color"] != "blue" and any(stop["kind"] == "offboard" for stop in face["stops"])
    for tag in tags:
        if tag in _ICONS and not inland:
            canvas.add("icons", {"type": tag}, _box(36, 36), 50j, -50j)
        else:
            drawing.setdefault("icons", []).append({"type": tag, "hidden": True, "percent": 2})
    for company in homes.get(None, ()):
        canvas.add("tokens", {"company": company, "width": 15}, _box(36, 36), 60j, -60j, 60, -60)
    canvas.settle(name, ink)
    return {key: value for key, value in drawing.items() if value != []}


def placed(point: complex) -> Json:
    """The fields that put a thing at this point of its hex."""
    if abs(point) < 0.5:
        return {}
    angle = round(math.degrees(cmath.phase(point)) - 90, 1) % 360
    return {"angle": _short(angle, 1), "percent": _short(abs(point) / APOTHEM, 3)}


def their_side(side: int, layout: str) -> int:
    return (side - side_shift(layout)) % 6 + 1


class _Canvas:
    """Gathers what is written in a hex, and then finds room for all of it at once."""

    def __init__(self, track: Plan, layout: str) -> None:
        self.drawing: Json = {}
        self._track = track
        self._layout = layout
        self._waiting: list[tuple[Json, Want]] = []
        # Their cities are a little wider than ours, and stay so where there is room.
        self._crowded = len(track.sites) > 1 or any(rail.ends[1] < FIRST_STOP for rail in track.rails)
        roomy = [site for site in track.sites if site.form == "city" and not self._crowded]
        self._cities: tuple[Disc, ...] = tuple((disc, _CITY + 2) for site in roomy for disc in site.discs)

    def add(self, key: str, item: Json, box: tuple[float, float, float, float], *targets: complex) -> None:
        self.drawing.setdefault(key, []).append(item)
        self._waiting.append((item, Want(((0, (box,)),), tuple((4 * rank, at) for rank, at in enumerate(targets)))))

    def stop(self, stop: Stop, site: Site, index: int) -> Json:
        groups = {"groups": stop["groups"]} if stop["groups"] else {}
        if stop["kind"] == "offboard":
            box: Json = self.drawing.setdefault("offBoardRevenue", {})
            box |= groups
            return box
        item = placed(site.center) | groups
        key = "centerTowns"
        if stop["kind"] == "city":
            key = "cities"
            if self._crowded:
                item["width"] = round((site.radius - OUTLINE) / SCALE)
            if stop["slots"] > 1:
                item["size"] = min(stop["slots"], MOST_SLOTS)
            if stop["slots"] == 2:
                item |= _rotation(site.discs[1] - site.discs[0])
        elif site.form == "bar" and self._layout == "flat":
            key = "towns"
            rail = next(rail for rail in self._track.rails if FIRST_STOP + index in rail.ends)
            item |= _rotation(heading(rail.curve, 1) * 1j)
        self.drawing.setdefault(key, []).append(item)
        return item

    def value(self, stop: Stop, site: Site, others: Sequence[Site], *, shown: bool) -> None:
        cells: list[Json] = [{"color": entry["color"], "cost": entry["value"]} for entry in stop["by_color"]]
        for entry in stop["by_train"]:
            gap = "" if entry["train"].isalpha() else ": "
            cells.append({"color": "black", "cost": f"{entry['train']}{gap}{entry['value']}"})
        if not cells and stop["kind"] == "offboard":
            cells = [{"color": "white", "cost": stop["value"]}]
        label = labels.value(stop | {"value": 1}, site, others, tilt(self._layout))
        targets = [point for _, point in label.targets] if label else [0]
        if cells:
            self._revenue_box(cells, targets)
        elif shown:
            # Among several stops, a value is placed from its own, so that it moves with it.
            anchor = site.center / SCALE if others else 0j
            offset = {
                key: _short(part, 1) for key, part in (("x", anchor.real), ("y", anchor.imag)) if abs(part) > 0.05
            }
            self.add("values", {"value": stop["value"], **offset}, _box(30, 30), *targets[:6])

    def _revenue_box(self, cells: list[Json], targets: Sequence[complex]) -> None:
        for cell in cells:
            if cell["color"] in _DARK:
                cell["textColor"] = "white"
        box = self.drawing.setdefault("offBoardRevenue", {})
        box["revenues"] = cells
        rows = 1
        if len(cells) >= 4:
            rows = box["rows"] = 2
        size = _box(30 * math.ceil(len(cells) / rows), 24 * rows)
        self._waiting.append((box, Want(((0, (size,)),), tuple((0, point) for point in targets))))

    def terrain(self, face: Face) -> None:
        items: list[Json] = [{"type": TERRAIN_NAMES.get(kind, kind)} for kind in face["terrain"]]
        if face["cost"]:
            items = items or [{}]
            items[-1]["cost"] = face["cost"]
        crowded = bool(self._track.rails or self._track.sites)
        for item in items:
            lines = len(item)  # one for the picture and one for the cost
            if crowded:
                self.add("terrain", item | {"size": "tiny"}, _box(38, 18 * lines), 52j, -52j, 58, -58)
            else:
                self.add("terrain", item, _box(44, 26 * lines), 0)

    def settle(self, name: str | None, ink: Json) -> None:
        """The name takes the room that the rest leaves."""
        free = free_space(self._layout == "pointy", footprint(self._track) + self._cities)
        ways = settings(name) if name else []
        for_name = Want(tuple((way.cost, way.boxes()) for way in ways), _NAME_TARGETS, optional=True)
        *spots, name_spot = place(free, (*(want for _, want in self._waiting), for_name))
        for (item, want), spot in zip(self._waiting, spots, strict=True):
            anchor = complex(item.get("x", 0), item.get("y", 0)) * SCALE
            item |= placed((spot.center if spot else want.targets[0][1]) - anchor)
        if ways:
            # Where there is none, it lies over the track sooner than leave the hex.
            name_spot = name_spot or place(free_space(self._layout == "pointy", ()), (for_name,))[0]
            self._write(ways, name_spot or Spot(len(ways) - 1, 0, 1), ink)

    def _write(self, ways: list[Setting], spot: Spot, ink: Json) -> None:
        way = ways[spot.form]
        self.drawing["names"] = [
            {"name": line, "fontSize": int(way.size * spot.scale), **ink, **placed(spot.center + offset * spot.scale)}
            for line, offset in zip(way.lines, way.offsets(), strict=True)
        ]


def _track(track: Plan, layout: str) -> list[Json]:
    """Two rails that make one ordinary curve through a stop are drawn as that curve."""
    rails = list(track.rails)
    for end, site in enumerate(track.sites, FIRST_STOP):
        own = [rail for rail in rails if rail.ends[1] == end and rail.ends[0] < FIRST_STOP and not rail.tapered]
        if len(own) == 2 and abs(site.center) > 0.5:
            sides = own[0].ends[0], own[1].ends[0]
            whole = Rail(sides, turned(arc(*sides), turn(tilt(layout))))
            if distance(site.center, sample(whole.curve, 5)) < 1:
                rails = [rail for rail in rails if rail not in own] + [whole]
    return [_piece(rail, layout) for rail in sorted(rails, key=lambda rail: rail.ends)]


def _piece(rail: Rail, layout: str) -> Json:
    first, second = rail.ends
    if second < FIRST_STOP:
        if second - first > 3:
            first, second = second, first
        return {"side": their_side(first, layout), "type": _CURVE_NAMES[(second - first) % 6]}
    if first < FIRST_STOP:
        side = {"side": their_side(first, layout)}
        tip = rail.curve[3]
        inward = tip / outward(first, tilt(layout))
        if rail.tapered:
            return side | {"type": "offboard"}
        if abs(tip) < 0.5:
            return side
        if abs(inward.imag) < 0.5:
            return side | {"type": "straight", "end": _short((1 - inward.real / APOTHEM) / 2, 3)}
    # A path is turned with the hex.
    points = (point / SCALE for point in turned(rail.curve, turn(-90 * side_shift(layout))))
    path = "M {} C {} {} {}".format(*(f"{_short(point.real, 1)} {_short(point.imag, 1)}" for point in points))
    piece: Json = {"type": "custom", "path": path}
    if first < FIRST_STOP:
        piece["sides"] = [their_side(first, layout)]
    return piece


def _rotation(across: complex) -> Json:
    """For a thing that lies level when it is not turned."""
    degrees = round(math.degrees(cmath.phase(across))) % 180
    if degrees > 90:
        degrees -= 180
    return {"rotation": degrees} if degrees else {}


def _box(width: float, height: float) -> tuple[float, float, float, float]:
    return -width / 2, -height / 2, width / 2, height / 2


def _corners(layout: str, first: int) -> list[complex]:
    corners = (outward(side + 0.5, tilt(layout)) for side in range(6))
    return [corner * 66 for corner in sorted(corners, key=lambda corner: round(abs(corner - turn(first)), 6))]


def _short(number: float, digits: int) -> float:
    number = round(number, digits)
    return int(number) if number == int(number) else number
