"""Works out what joins what from where a drawing puts its track and stops."""

import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

from railwright.model.geometry import FIRST_STOP, SIDES, Segment
from railwright.outputs.draw.geometry import APOTHEM, Curve, arc, at, distance, line, outward, tilt, turn
from railwright.outputs.maker.conventions import CURVES, SCALE, side_shift

from .values import Json

POINTS = 25  # points along a curve
_TOUCH = 10.0  # an end this near a side or another end meets it
_ON = 15.0  # track this near the middle of a stop runs through it, whatever else is near
# Older names for parts of a curve: how many sides on it reaches, and where it starts and ends.
_PARTS = {
    "stop": (3, 0, 0.25),
    "straightStop": (3, 0, 0.25),
    "mid": (3, 0.25, 0.5),
    "gentleStop": (2, 0, 0.5),
    "gentleStopRev": (4, 0, 0.5),
    "sharpStop": (1, 0, 0.5),
    "sharpStopRev": (5, 0, 0.5),
    **dict.fromkeys(("", "city", "offboard"), (3, 0, 0.5)),
    **{kind: (reach, 0, 1) for kind, reach in CURVES.items()},
}
_BENT = "M 0 75 C 0 30 40 40 40 0 C 40 -40 0 -30 0 -75"


class Site(NamedTuple):
    center: complex
    radius: float


class Network(NamedTuple):
    segments: list[Segment]
    loose: bool  # some track led nowhere, and is left out
    doubtful: bool  # some track had to be joined to a stop that it only comes near


def position(item: Json) -> complex:
    """Angles are measured on the page from straight down, so on a pointy map side 1 is at 90 degrees."""
    offset = complex(item.get("x", 0), item.get("y", 0)) * SCALE
    return complex(offset + turn(90 + item.get("angle", 0)) * APOTHEM * item.get("percent", 0))


def our_side(side: float, layout: str) -> int:
    return (round(side) - 1 + side_shift(layout)) % 6


def side_at(point: complex, layout: str, within: float = _TOUCH) -> int | None:
    """The side whose middle the point is at."""
    gap, side = min((abs(point - outward(side, tilt(layout)) * APOTHEM), side) for side in SIDES)
    return side if gap <= within else None


def trace(track: Json, layout: str) -> list[list[complex]]:
    """The lines that one piece of track draws; none if it cannot be made out."""
    kind = track.get("type", "")
    if kind in _PARTS:
        reach, start, end = _PARTS[kind]
        start, end = (min(max(part, 0), 1) for part in (track.get("start", start), track.get("end", end)))
        lines = [_points(arc(0, reach), start, end)]
    else:
        lines = _svg_lines({"bent": _BENT, "custom": track.get("path", "")}.get(kind, ""))
    degrees = track.get("rotate", track.get("rotation", 0)) + 60 * (track.get("side", 1) - 1)
    rotation = turn(degrees + 90 * side_shift(layout))
    offset = position(track)
    return [[point * rotation + offset for point in points] for points in lines]


def _points(curve: Curve, start: float = 0, end: float = 1) -> list[complex]:
    return [at(curve, start + (end - start) * step / (POINTS - 1)) for step in range(POINTS)]


def _svg_lines(path: str) -> list[list[complex]]:
    from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import-untyped]
    from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

    pen: Any = RecordingPen()
    try:
        parse_path(path, pen)
    except (ValueError, IndexError, ArithmeticError, TypeError, AssertionError):
        return []
    lines: list[list[complex]] = []
    for verb, pairs in pen.value[:12]:
        points = [complex(*pair) * SCALE for pair in pairs]
        if not all(abs(point.real) + abs(point.imag) < 100 * APOTHEM for point in points):
            return []
        if verb == "moveTo":
            lines.append(points)
        elif points and lines:
            start, end = lines[-1][-1], points[-1]
            curve = (start, points[0], points[-2], end) if len(points) > 1 else line(start, end)
            lines[-1] += _points(curve)[1:]
    return [points for points in lines if len(points) > 1]


def connect(lines: Sequence[Sequence[complex]], sites: Sequence[Site], layout: str) -> Network:
    """Ends of the segments are sides, and FIRST_STOP plus the index of a site."""
    junctions: list[complex] = []
    links: list[Segment] = []
    doubtful = False
    for points, stops in zip(lines, _stops_met(lines, sites), strict=True):
        chain = [FIRST_STOP + stop for stop in sorted(stops, key=lambda stop: _along(sites[stop].center, points))]
        for index, point in ((0, points[0]), (len(chain) + 1, points[-1])):
            end = side_at(point, layout)
            if end is None:
                gap, nearest = _nearest_site(point, sites)
                meets_track = sum(abs(point - other[tip]) < _TOUCH for other in lines for tip in (0, -1)) > 1
                # A line that meets nothing at all is taken to aim at the nearest stop.
                if sites and (gap < 0 or not (meets_track or stops)):
                    end = FIRST_STOP + nearest
                    doubtful |= gap > _TOUCH
                elif meets_track or not stops:
                    end = _junction(point, junctions)
            if end is not None and end not in chain:
                chain.insert(index, end)
        links += itertools.pairwise(chain)
    return _without_junctions(links, len(junctions), doubtful)


def _stops_met(lines: Sequence[Sequence[complex]], sites: Sequence[Site]) -> list[set[int]]:
    """For each line, the sites that it runs through."""
    gaps = [[distance(site.center, points) for site in sites] for points in lines]
    met = [{stop for stop, gap in enumerate(row) if gap < _ON} for row in gaps]
    # A city hides the track under it, so a drawing need not aim at its middle.
    for stops, row in zip(met, gaps, strict=True):
        covering = [stop for stop, gap in enumerate(row) if gap < sites[stop].radius]
        if covering and not stops:
            stops.add(min(covering, key=row.__getitem__))
    # A stop that is still without track takes the nearest line, if that touches its rim.
    for stop, site in enumerate(sites):
        if lines and not any(stop in stops for stops in met):
            gap, nearest = min((row[stop], index) for index, row in enumerate(gaps))
            if gap < site.radius + _TOUCH:
                met[nearest].add(stop)
    return met


def _nearest_site(point: complex, sites: Sequence[Site]) -> tuple[float, int]:
    """How far outside the nearest site's rim the point lies, and which site that is."""
    return min(((abs(point - site.center) - site.radius, stop) for stop, site in enumerate(sites)), default=(0, 0))


def _along(center: complex, points: Sequence[complex]) -> int:
    return min(range(len(points)), key=lambda index: abs(points[index] - center))


def _junction(point: complex, junctions: list[complex]) -> int:
    """Junctions count down from -1."""
    for index, other in enumerate(junctions):
        if abs(point - other) < _TOUCH:
            return -1 - index
    junctions.append(point)
    return -len(junctions)


def _without_junctions(links: list[Segment], junctions: int, doubtful: bool) -> Network:
    """All that meets at a junction is joined pair by pair."""
    loose = False
    for junction in range(-junctions, 0):
        ends = dict.fromkeys(b if a == junction else a for a, b in links if junction in (a, b))
        loose |= len(ends) == 1
        links = [link for link in links if junction not in link] + [*itertools.combinations(ends, 2)]
    return Network(list(dict.fromkeys((min(link), max(link)) for link in links)), loose, doubtful)
