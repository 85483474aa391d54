"""Paints a plan's track and stops."""

import functools
import itertools
from collections.abc import Sequence

from railwright.model.geometry import FIRST_STOP

from .geometry import Curve, crossing, distance, sample, unit
from .palette import INK, WHITE
from .placement import Disc
from .plan import HALF, OUTLINE, TRACK, Plan, Rail, Site
from .svg import circle, pair, polygon, polyline, stroke, tag

_SPIKE_BASE = TRACK * 0.62  # half the width of off-board track at the side


def path_of(rail: Rail) -> str:
    """Runs a hair past each end, so that no seam shows where two pieces meet."""
    start, first_handle, second_handle, end = rail.curve
    before = start + unit(start - first_handle) * 0.4
    after = end + unit(end - second_handle) * 0.4
    return f"M{pair(before)}L{pair(start)}C{pair(first_handle)} {pair(second_handle)} {pair(end)}L{pair(after)}"


@functools.lru_cache(maxsize=2048)
def paint_track(plan: Plan) -> str:
    """All the white lies under all the black, so junctions merge. Crossings then get their edges back."""
    rails = [rail for rail in plan.rails if not rail.tapered]
    spikes = [rail.curve for rail in plan.rails if rail.tapered]
    path = "".join(map(path_of, rails))
    return "".join(
        [
            stroke(path, WHITE, 2 * HALF),
            *(_spike(curve, WHITE, OUTLINE) for curve in spikes),
            *(_town(site, WHITE, OUTLINE) for site in plan.sites),
            stroke(path, INK, TRACK),
            *(_spike(curve, INK, 0) for curve in spikes),
            stroke("".join(map(polyline, bridges(rails))), WHITE, OUTLINE),
        ]
    )


def bridges(rails: Sequence[Rail]) -> list[list[complex]]:
    """The white edges of each track where it passes over another, broken where a third one joins it."""
    edges = []
    # The longer track goes on top.
    ordered = sorted(rails, key=lambda rail: -round(abs(rail.curve[0] - rail.curve[3])))
    for upper, lower in itertools.combinations(ordered, 2):
        if set(upper.ends) & set(lower.ends):
            continue
        below = sample(lower.curve, 12)
        meeting = crossing(sample(upper.curve, 12), below)
        if meeting is None:
            continue
        below = tuple(point for point in below if abs(point - meeting) < 48)
        joining = [sample(rail.curve, 12) for rail in rails if rail != upper and set(rail.ends) & set(upper.ends)]
        near = [point for point in sample(upper.curve, 1.5) if abs(point - meeting) < 32]
        for hand in (1j, -1j):
            side = (a + unit(b - a) * hand * (HALF - OUTLINE / 2) for a, b in itertools.pairwise(near))
            for shown, run in itertools.groupby(side, functools.partial(_shows, below, joining)):
                points = list(run)
                if shown and len(points) > 1:
                    edges.append([*points[:-1:3], points[-1]])
    return edges


def _shows(below: Sequence[complex], joining: list[tuple[complex, ...]], point: complex) -> bool:
    return distance(point, below) < HALF + 1 and all(distance(point, other) > TRACK / 2 for other in joining)


def paint_stop(site: Site) -> str:
    if site.form != "city":
        ring = circle(site.center, site.radius, WHITE) if site.form == "dot" else ""
        return ring + _town(site, INK, 0)
    radius = site.radius - OUTLINE
    slots = "".join(circle(disc, radius - 0.4, WHITE, stroke=INK, stroke_width=2) for disc in site.discs)
    if len(site.discs) == 1:
        return circle(site.center, site.radius, WHITE) + slots
    hull = polyline(site.discs) + "Z"
    layers = ((WHITE, site.radius), (INK, radius + 0.6), (WHITE, radius - 1.4))
    body = "".join(tag("path", d=hull, fill=color, stroke=color, stroke_width=2 * half) for color, half in layers)
    return tag("g", body, stroke_linejoin="round", stroke_linecap="round") + slots


def footprint(plan: Plan) -> tuple[Disc, ...]:
    """Discs that cover all that is painted."""
    discs: list[Disc] = []
    for rail in plan.rails:
        points = sample(rail.curve, 4)
        for i, point in enumerate(points):
            discs.append((point, 3.5 + _SPIKE_BASE * (1 - i / len(points)) if rail.tapered else HALF + 0.3))
    for site in plan.sites:
        if site.form == "bar":
            discs += [(disc, site.radius * 1.42) for disc in site.discs]
        elif site.discs:
            rim = zip(site.discs, (*site.discs[1:], site.discs[0]), strict=True)
            discs += [(a + (b - a) * step / 6, site.radius + 0.4) for a, b in rim for step in range(6)]
            discs.append((site.center, site.radius))
    return tuple(dict.fromkeys(discs))


def rails_between(plan: Plan, start: int, goal: int, via: Sequence[int]) -> list[Rail]:
    """The track from one end to another over exactly these stops, or nothing if there is none."""
    ends = [end for end, _ in itertools.groupby([start, *(FIRST_STOP + stop for stop in via), goal])]
    rails = {rail.ends: rail for rail in plan.rails}
    found = [rails.get((min(step), max(step))) for step in itertools.pairwise(ends)]
    return [] if None in found else [rail for rail in found if rail]


def _spike(curve: Curve, color: str, grow: float) -> str:
    start, inward = curve[0], unit(curve[3] - curve[0])
    across = inward * 1j * (_SPIKE_BASE + grow)
    base = start - inward * (0 if grow else 0.4)
    shoulder = inward * 1j * grow * 0.6
    tip = curve[3] + inward * grow
    return polygon([base + across, tip + shoulder, tip - shoulder, base - across], color)


def _town(site: Site, color: str, grow: float) -> str:
    if site.form == "dot":
        return circle(site.center, site.radius - OUTLINE + grow, color)
    if site.form == "bar":
        return stroke(polyline(site.discs[::2]), color, TRACK + 2 * grow, stroke_linecap="square")
    return ""
