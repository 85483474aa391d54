"""The hex and curves across it. A point is a complex number with y downward, so multiplying turns it clockwise."""

import cmath
import functools
import itertools
import math
from collections.abc import Sequence

RADIUS = 100.0
APOTHEM = RADIUS * math.sqrt(3) / 2

Curve = tuple[complex, complex, complex, complex]  # a cubic Bézier curve


def turn(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if abs(vector) > 1e-9 else 1


def tilt(layout: str) -> int:
    """How many degrees a layout turns the flat hex."""
    return 30 if layout == "pointy" else 0


def outward(side: float, angle: int = 0) -> complex:
    """The direction of a side from the center. Halves are corners."""
    return turn(90 + 60 * side + angle)


def edge(side: int, angle: int = 0) -> tuple[complex, complex]:
    return outward(side - 0.5, angle) * RADIUS, outward(side + 0.5, angle) * RADIUS


def corners(angle: int = 0) -> list[complex]:
    return [edge(side, angle)[0] for side in range(6)]


_NORMALS = [outward(side).conjugate() for side in range(6)]


def depth(point: complex) -> float:
    """How far inside the flat hex a point lies."""
    return APOTHEM - max((point * normal).real for normal in _NORMALS)


def clipped(polygon: Sequence[complex], way: complex, least: float) -> list[complex]:
    """The part of a convex polygon that lies at least so far from the origin in a direction."""
    kept = []
    for point, following in zip(polygon, [*polygon[1:], *polygon[:1]], strict=True):
        here, there = (point / way).real - least, (following / way).real - least
        if here >= 0:
            kept.append(point)
        if here * there < 0:
            kept.append(point + (following - point) * here / (here - there))
    return kept


def line(start: complex, end: complex) -> Curve:
    return start, start + (end - start) / 3, end + (start - end) / 3, end


def arc(first: int, second: int) -> Curve:
    """The circular arc, or the straight, that meets two sides squarely."""
    a, b = outward(first), outward(second)
    bend = math.radians(60 * abs((second - first) % 6 - 3))
    if not bend:
        return line(a * APOTHEM, b * APOTHEM)
    inner = APOTHEM - 4 / 3 * math.tan(bend / 4) * APOTHEM / math.tan(bend / 2)
    return a * APOTHEM, a * inner, b * inner, b * APOTHEM


def at(curve: Curve, t: float) -> complex:
    a, b, c, d = curve
    s = 1 - t
    return a * s**3 + b * (3 * s * s * t) + c * (3 * s * t * t) + d * t**3


def heading(curve: Curve, t: float) -> complex:
    return unit(at(curve, t + 1e-3) - at(curve, t - 1e-3))


def head(curve: Curve, t: float) -> Curve:
    """The part of the curve before `t`."""
    a, b, c, _ = curve
    ab, bc = a + (b - a) * t, b + (c - b) * t
    return a, ab, ab + (bc - ab) * t, at(curve, t)


def backward(curve: Curve) -> Curve:
    return curve[3], curve[2], curve[1], curve[0]


def turned(curve: Curve, by: complex) -> Curve:
    return curve[0] * by, curve[1] * by, curve[2] * by, curve[3] * by


@functools.lru_cache(maxsize=4096)
def sample(curve: Curve, step: float) -> tuple[complex, ...]:
    """Points along the curve, about `step` apart."""
    length = sum(abs(at(curve, (i + 1) / 4) - at(curve, i / 4)) for i in range(4))
    count = max(1, math.ceil(length / step))
    return tuple(at(curve, i / count) for i in range(count + 1))


def distance(point: complex, points: Sequence[complex]) -> float:
    """From a point to a polyline."""
    best = abs(point - points[0])
    for start, end in itertools.pairwise(points):
        if start != end:
            along = min(1.0, max(0.0, ((point - start) / (end - start)).real))
            best = min(best, abs(point - start - (end - start) * along))
    return best


def crossing(first: Sequence[complex], second: Sequence[complex]) -> complex | None:
    """Where two polylines first meet."""
    for a, b in itertools.pairwise(first):
        if a == b:
            continue
        # Measured so that this piece runs from 0 to 1, the other line meets it where it crosses the real axis.
        for c, d in itertools.pairwise((point - a) / (b - a) for point in second):
            if (c.imag > 0) != (d.imag > 0):
                along = c.real + (d.real - c.real) * c.imag / (c.imag - d.imag)
                if -1e-6 <= along <= 1 + 1e-6:
                    return a + (b - a) * along
    return None
