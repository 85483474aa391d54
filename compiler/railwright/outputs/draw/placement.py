"""Finds room for labels in a hex.

Free space is a bitmap of unit cells held in one integer. Shifting it against itself gives at once every
place where a box fits, and the label goes to the one nearest to where it would like to be.
"""

import functools
import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .geometry import APOTHEM, RADIUS

Box = tuple[float, float, float, float]  # left, top, right, bottom
Disc = tuple[complex, float]

_STRIDE = 256  # bits in a row: wide enough that a shifted hex never wraps into itself
_ROW_BYTES = _STRIDE // 8
_ROWS = 201
_NEAREST_FIRST = sorted(range(-_ROWS, _ROWS), key=abs)
_MIDDLE = 100
_MARGIN = 2.0  # kept clear along the hex's edge
_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4)
_PADDINGS = ((5, 0), (3, 6), (1.2, 16))  # clearance, and the detour that is worth avoiding so little


class Want(NamedTuple):
    """A label's needs. Forms are the ways to set it, each a cost and some boxes around its center."""

    forms: tuple[tuple[float, tuple[Box, ...]], ...]
    targets: tuple[tuple[float, complex], ...]  # where it would like to be, with a cost each
    optional: bool = False  # takes what room is left, and is dropped sooner than shrink the others


class Spot(NamedTuple):
    form: int
    center: complex
    scale: float


def overlap(one: Box, other: Box) -> bool:
    left, top, right, bottom = one
    other_left, other_top, other_right, other_bottom = other
    return left < other_right and other_left < right and top < other_bottom and other_top < bottom


@functools.lru_cache(maxsize=2048)
def free_space(pointy: bool, obstacles: tuple[Disc, ...]) -> int:
    blocked = 0
    for center, radius in obstacles:
        # Rounding the center moves it by up to 0.71, and a cell's corner is as far from its middle.
        blocked |= _shift(_disc(math.ceil((radius + 1.2) * 2) / 2), _index(center) - _index(0))
    return _hex(pointy) & ~blocked


@functools.lru_cache(maxsize=4096)
def place(free: int, wants: tuple[Want, ...]) -> tuple[Spot | None, ...]:
    """A spot for each label, or None. All shrink together until those that are not optional fit."""
    needed = [i for i, want in enumerate(wants) if not want.optional]
    optional = [i for i, want in enumerate(wants) if want.optional]
    spots: dict[int, Spot] = {}
    left_free = free
    orders = [needed[start:] + needed[:start] for start in range(min(len(needed), 3))]
    for scale, order in itertools.product(_SCALES, orders):
        placed, still_free = _fill(free, wants, order, (scale,))
        if len(placed) > len(spots):
            spots, left_free = placed, still_free
        if len(spots) == len(needed):
            break
    optional_spots, _ = _fill(left_free, wants, optional, (1, 0.85))
    spots |= optional_spots
    return tuple(spots.get(i) for i in range(len(wants)))


def boxes_at(boxes: Iterable[Box], spot: Spot) -> list[Box]:
    x, y, scale = spot.center.real, spot.center.imag, spot.scale
    return [
        (x + left * scale, y + top * scale, x + right * scale, y + bottom * scale) for left, top, right, bottom in boxes
    ]


def _fill(free: int, wants: Sequence[Want], order: list[int], scales: tuple[float, ...]) -> tuple[dict[int, Spot], int]:
    """Places the labels one by one. Gives the spots of those that fit, and the space that is left."""
    spots = {}
    for index in order:
        want = wants[index]
        attempts = (_find(free, want, scale) for scale in scales)
        spot = next(filter(None, attempts), None)
        if spot:
            spots[index] = spot
            for box in boxes_at(want.forms[spot.form][1], spot):
                left, top, right, bottom = _cells(box, 0)
                row = (1 << right - left + 1) - 1
                free &= ~(_repeat(row, bottom - top + 1) << _index(complex(left, top)))
    return spots, free


def _find(free: int, want: Want, scale: float) -> Spot | None:
    best, found = math.inf, None
    for form, (form_cost, boxes) in enumerate(want.forms):
        for padding, padding_cost in _PADDINGS:
            cost = form_cost + padding_cost
            if cost >= best:
                break
            fits = free
            for box in boxes_at(boxes, Spot(form, 0, scale)):
                if fits:
                    fits &= _erode(free, *_cells(box, padding))
            if not fits:
                continue
            rows = fits.to_bytes(_ROWS * _ROW_BYTES, "little")
            for target_cost, target in want.targets:
                center = _nearest(rows, target, best - cost - target_cost)
                if center is not None:
                    best = cost + target_cost + abs(center - _snap(target))
                    found = Spot(form, center, scale)
    return found


def _nearest(rows: bytes, target: complex, limit: float) -> complex | None:
    """The set cell nearest to the target, if one is closer than `limit`."""
    target = _snap(target)
    column = int(target.real) + _MIDDLE
    found = None
    for down in _NEAREST_FIRST:
        if abs(down) >= limit:
            break
        y = int(target.imag) + _MIDDLE + down
        if not 0 <= y < _ROWS:
            continue
        row = int.from_bytes(rows[y * _ROW_BYTES : (y + 1) * _ROW_BYTES], "little")
        for across in _nearest_bits(row, column):
            step = complex(across, down)
            if abs(step) < limit:
                limit = abs(step)
                found = target + step
    return found


def _nearest_bits(row: int, column: int) -> list[int]:
    """How far it is from a column to the nearest set bit on its right, and on its left."""
    offsets = []
    right = row >> column
    if right:
        lowest_bit = right & -right
        offsets.append(lowest_bit.bit_length() - 1)
    left = row & ((1 << column) - 1)
    if left:
        offsets.append(left.bit_length() - 1 - column)
    return offsets


def _erode(free: int, left: int, top: int, right: int, bottom: int) -> int:
    """The cells from which this block of cells is all free."""
    for length, stride in ((right - left + 1, 1), (bottom - top + 1, _STRIDE)):
        done = 1
        while done < length and free:
            step = min(done, length - done)
            free &= free >> step * stride
            done += step
    return _shift(free, -(top * _STRIDE + left))


def _cells(box: Box, padding: float) -> tuple[int, int, int, int]:
    left, top, right, bottom = box
    return round(left - padding), round(top - padding), round(right + padding), round(bottom + padding)


def _snap(point: complex) -> complex:
    return complex(max(-_MIDDLE, round(point.real)), round(point.imag))


def _index(point: complex) -> int:
    return (round(point.imag) + _MIDDLE) * _STRIDE + round(point.real) + _MIDDLE


def _shift(bits: int, by: int) -> int:
    return bits << by if by >= 0 else bits >> -by


def _repeat(row: int, count: int) -> int:
    return int.from_bytes(row.to_bytes(_ROW_BYTES, "little") * count, "little")


def _centered(halves: Iterable[tuple[int, float]]) -> int:
    """The bitmap whose row y reaches so far to each side of the middle."""
    return sum(((2 << 2 * int(half)) - 1) << _index(complex(-int(half), y)) for y, half in halves if half >= 0)


@functools.cache
def _disc(radius: float) -> int:
    return _centered((y, math.sqrt(radius**2 - y**2)) for y in range(-int(radius), int(radius) + 1))


@functools.cache
def _hex(pointy: bool) -> int:
    apothem = APOTHEM - _MARGIN
    radius = apothem * RADIUS / APOTHEM
    if pointy:
        return _centered((y, min(apothem, (radius - abs(y)) * math.sqrt(3))) for y in range(-_MIDDLE, _MIDDLE))
    return _centered((y, radius - abs(y) / math.sqrt(3)) for y in range(-int(apothem), int(apothem) + 1))
