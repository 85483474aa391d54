"""Decides where a face's stops stand and how its track runs, from nothing but what joins what."""

import functools
import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from railwright.model.geometry import FIRST_STOP
from railwright_runtime.contract.bundle import Face

from .geometry import (
    APOTHEM,
    Curve,
    arc,
    at,
    backward,
    crossing,
    depth,
    distance,
    head,
    heading,
    line,
    outward,
    sample,
    turn,
    turned,
    unit,
)

TRACK = 11.0  # width of the rail
OUTLINE = 2.2  # of the white on each side
HALF = TRACK / 2 + OUTLINE
SLOT = 25.0  # radius of a station's place
DOT = 10.0  # radius of a town's dot
BAR = 16.0  # half the length of a town's bar
SPIKE = 40.0  # length of off-board track
_CLASH = 100.0  # the least that an overlap costs; matters of taste cost about 1
_TRIES = 1200  # placings of a stop tried at one scale

Ends = tuple[int, int]


class Shape(NamedTuple):
    stops: tuple[tuple[str, int], ...]  # kind and slots
    segments: tuple[Ends, ...]


class Site(NamedTuple):
    """A stop as drawn."""

    form: str  # city, bar, dot, or none for an off-board area
    center: complex
    discs: tuple[complex, ...]  # a city's slots, or the ends and middle of a bar
    radius: float  # of each disc


class Rail(NamedTuple):
    ends: Ends
    curve: Curve
    tapered: bool = False


class Plan(NamedTuple):
    sites: tuple[Site, ...]
    rails: tuple[Rail, ...]


class _Option(NamedTuple):
    cost: float
    site: Site
    rails: tuple[Rail, ...]


class _Style(NamedTuple):
    scale: float  # of the stops
    bent: bool = False  # whether track may turn a corner under a city


# A token must cover its place, so track is bent before cities get much smaller.
_STYLES = (_Style(1), _Style(0.85), _Style(0.85, True), _Style(0.7), _Style(0.7, True), _Style(0.55), _Style(0.4))


def shape_of(face: Face) -> Shape:
    return Shape(
        tuple((stop["kind"], stop["slots"]) for stop in face["stops"]),
        tuple(sorted({(min(ends), max(ends)) for ends in face["segments"][0] if ends[0] != ends[1]})),
    )


@functools.lru_cache(maxsize=4096)
def plan(shape: Shape, angle: int = 0) -> Plan:
    """Every angle is one plan turned, as a cardboard tile would be."""
    if angle:
        return _turned_plan(plan(shape, 0), turn(angle))
    plain = tuple(Rail((a, b), arc(a, b)) for a, b in shape.segments if b < FIRST_STOP)
    found = []
    for style in _STYLES:
        search = _Search(shape, plain, style)
        found.append(search)
        if search.cost < _CLASH:
            break
    return min(found, key=lambda search: search.cost).best


def _turned_plan(flat: Plan, by: complex) -> Plan:
    sites = [
        site._replace(center=site.center * by, discs=tuple(disc * by for disc in site.discs)) for site in flat.sites
    ]
    rails = [rail._replace(curve=turned(rail.curve, by)) for rail in flat.rails]
    return Plan(tuple(sites), tuple(rails))


class _Search:
    """Branch and bound over each stop's options, cheapest first. It leaves the `best` plan and its `cost`."""

    def __init__(self, shape: Shape, plain: tuple[Rail, ...], style: _Style) -> None:
        self._shape = shape
        self._options = [
            sorted(_options(shape, index, style), key=lambda option: round(option.cost, 6))
            for index in range(len(shape.stops))
        ]
        self._tries = 0
        self.cost = math.inf
        self.best = Plan((), plain)
        self._extend(0, self.best)

    def _improves(self, cost: float) -> bool:
        return cost < self.cost - 1e-6

    def _extend(self, cost: float, so_far: Plan) -> None:
        index = len(so_far.sites)
        if index == len(self._options):
            self.cost, self.best = cost, so_far
            return
        least_to_come = sum(later[0].cost for later in self._options[index + 1 :])
        branches = []
        for option in self._options[index]:
            if not self._improves(cost + option.cost + least_to_come):
                break
            self._tries += 1
            rails = (*option.rails, *self._links(so_far, option.site))
            total = cost + option.cost + _cost_of_adding(so_far, option.site, rails)
            grown = Plan((*so_far.sites, option.site), so_far.rails + rails)
            if index + 1 < len(self._options):
                branches.append((total, grown))
            elif self._improves(total):
                self.cost, self.best = total, grown
        for total, grown in sorted(branches, key=lambda branch: round(branch[0], 6)):
            out_of_tries = self._tries >= _TRIES and self.cost < math.inf
            if self._improves(total + least_to_come) and not out_of_tries:
                self._extend(total, grown)

    def _links(self, so_far: Plan, site: Site) -> list[Rail]:
        """The track from the stops that are placed already to the next one."""
        end = FIRST_STOP + len(so_far.sites)
        linked = [other for other, last in self._shape.segments if last == end and other >= FIRST_STOP]
        return [Rail((other, end), line(so_far.sites[other - FIRST_STOP].center, site.center)) for other in linked]


def _cost_of_adding(so_far: Plan, site: Site, rails: tuple[Rail, ...]) -> float:
    """What it costs to add a stop and its track to those already there."""
    end = FIRST_STOP + len(so_far.sites)
    cost = 0.0
    for index, other in enumerate(so_far.sites, FIRST_STOP):
        if site.discs and other.discs:
            gap = min(abs(a - b) for a in site.discs for b in other.discs) - site.radius - other.radius
            cost += _crowding(gap - (8 if any(rail.ends == (index, end) for rail in rails) else 0), 22)
        cost += sum(_crowding(_gap(other, rail), 7) for rail in rails if index not in rail.ends)
    for old in so_far.rails:
        cost += _crowding(_gap(site, old), 7)
        for rail in rails:
            if not set(old.ends) & set(rail.ends) and crossing(sample(old.curve, 30), sample(rail.curve, 30)):
                cost += 1.5
    return cost


def _gap(site: Site, rail: Rail) -> float:
    points = sample(rail.curve, 15)
    return min((distance(disc, points) for disc in site.discs), default=math.inf) - site.radius - HALF


def _crowding(gap: float, comfort: float) -> float:
    """What a gap costs. One of the `comfort` or wider costs nothing."""
    return _CLASH + 10 * (2 - gap) if gap < 2 else max(0.0, 1 - gap / comfort)


def _options(shape: Shape, index: int, style: _Style) -> Iterator[_Option]:
    kind, slots = shape.stops[index]
    end = FIRST_STOP + index
    sides = [a for a, b in shape.segments if b == end and a < FIRST_STOP]
    links = sum(end in ends for ends in shape.segments) - len(sides)
    if kind == "offboard" and not links:
        spikes = (line(outward(side) * APOTHEM, outward(side) * (APOTHEM - SPIKE)) for side in sides)
        tapered = tuple(Rail((side, end), spike, tapered=True) for side, spike in zip(sides, spikes, strict=True))
        yield _Option(0, Site("none", 0, (), 0), tapered)
        return
    form = _form(kind, len(sides), links)
    alone = sum(other != "offboard" for other, _ in shape.stops) == 1
    # Stops that no track pulls aside stand evenly around the center.
    apart = 0 if alone else turn(210 + 360 * index / len(shape.stops)) * 36
    spots = _spots(sides, apart, central=alone and form != "bar")
    if style.bent and form == "city" and sides:
        spots = _bent_spots(sides)
    # With nothing to avoid, the first place is the best.
    unhindered = len(shape.stops) == 1 and len(sides) == len(shape.segments) and (form != "bar" or len(sides) == 2)
    for cost, center, curves in itertools.islice(spots, 1 if unhindered else None):
        along = heading(curves[0], 1) if curves else 1
        rails = tuple(Rail((side, end), curve) for side, curve in zip(sides, curves, strict=True))
        for extra, site in _sites(form, slots, center, along, sides, style.scale):
            room = min(map(depth, site.discs)) - site.radius
            yield _Option(cost + extra + _crowding(room - 2, 8), site, rails)


def _form(kind: str, sides: int, links: int) -> str:
    """A town on a single line is a bar across it. Any other is a dot."""
    if kind == "city":
        return "city"
    return "bar" if sides in (1, 2) and not links else "dot"


def _spots(sides: list[int], apart: complex, central: bool) -> Iterator[tuple[float, complex, list[Curve]]]:
    """Places for a stop, each with its cost and the track from every side."""
    if central:
        yield -1, 0, [line(outward(side) * APOTHEM, 0) for side in sides]
    if len(sides) == 2:
        whole = arc(*sides)
        for t in (0.5, 0.42, 0.58, 0.34, 0.66, 0.28, 0.72, 0.24, 0.76):
            yield abs(t - 0.5), at(whole, t), [head(whole, t), head(backward(whole), 1 - t)]
    pull = sum(outward(side) for side in sides) / len(sides) * 42 if sides else apart
    for center in (0j, *(turn(30 * step) * radius for radius in (34, 44, 54) for step in range(12))):
        through = unit(outward(sides[1]) - outward(sides[0])) if len(sides) == 2 else 0
        curves = [_approach(side, center, through * (-1) ** i) for i, side in enumerate(sides)]
        yield (2 if through else 0) + abs(center - pull) / (40 if sides else 100), center, curves


def _bent_spots(sides: list[int]) -> Iterator[tuple[float, complex, list[Curve]]]:
    """A city stands by one of its sides or in the middle, and its other track heads inward and then makes for it."""
    for center in (0j, *(outward(side + part) * 57 for side in sides for part in (0, -0.2, 0.2, -0.4, 0.4))):
        curves = []
        for side in sides:
            start = outward(side) * APOTHEM
            bend = start - outward(side) * min(APOTHEM, 0.6 * abs(center - start))
            curves.append((start, bend, center + (bend - center) * 0.6, center))
        yield 0, center, curves


def _approach(side: int, center: complex, through: complex) -> Curve:
    """Track that leaves a side squarely and reaches a stop, along `through` if that is given."""
    start = outward(side) * APOTHEM
    reach = abs(center - start) / 3
    bend = start - outward(side) * reach
    return start, bend, center - (through or unit(center - bend)) * reach, center


def _sites(
    form: str, slots: int, center: complex, along: complex, sides: list[int], scale: float
) -> Iterator[tuple[float, Site]]:
    if form == "dot":
        yield 0, Site(form, center, (center,), (DOT + OUTLINE) * max(scale, 0.8))
    elif form == "bar":
        across = along * 1j * (BAR - TRACK / 2) * max(scale, 0.8)
        yield 0, Site(form, center, (center - across, center, center + across), HALF)
    elif slots <= 1:
        yield 0, Site(form, center, (center,), SLOT * scale + OUTLINE)
    else:
        # Slots stand in a ring, and shrink when it would leave no room for the value.
        spread = 1 / math.sin(math.pi / slots)
        radius = min(SLOT, 58 / (1 + spread)) * scale
        for step in range(12 // math.gcd(12, slots)):
            ring = [turn(30 * step + 360 * i / slots) for i in range(slots)]
            discs = tuple(center + way * radius * spread for way in ring)
            # A slot that faces a side hides the track there.
            hidden = sum(
                max(0.0, 60 - abs(disc - outward(side) * APOTHEM * 0.9)) ** 2 for disc in discs for side in sides
            )
            yield hidden / 4000, Site(form, center, discs, radius + OUTLINE)
