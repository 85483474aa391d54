"""What surrounds a map's hexes: the coordinates, the heading and the legend."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from railwright.model.geometry import printed_parts
from railwright_runtime.contract.bundle import Bundle

from .board import around, hex_boxes, hex_centers
from .fonts import fitted, text_width, wrap
from .labels import Mark, mark_width, paint_mark
from .palette import INK, MUTED, PANEL
from .placement import Box, overlap
from .svg import moved, rect, tag, text

MARGIN = 62.0  # holds the coordinates
_CLEARANCE = 20.0  # between a hex and anything that is written beside it
_HEADING_SIZES = (150, 120, 96, 72)
_SUBTITLE = 0.3  # of the heading's size
_LEGEND_SIZE = 17.0
_LEGEND_LINE = _LEGEND_SIZE * 1.25
_LEGEND_PADDING = 16.0
_LEGEND_WIDTHS = (620.0, 500.0, 400.0)


class LegendEntry(NamedTuple):
    mark: Mark | None
    text: str


def paint_coordinates(bundle: Bundle) -> str:
    hexmap, centers = bundle["map"], hex_centers(bundle)
    columns: dict[float, str] = {}
    rows: dict[float, str] = {}
    for place in hexmap["hexes"]:
        letters, number = printed_parts(hexmap, place)
        center = centers[place["id"]]
        columns[center.real] = letters if hexmap["letters"] == "columns" else number
        rows[center.imag] = number if hexmap["letters"] == "columns" else letters
    left, top, right, bottom = around(hex_boxes(bundle))
    away = MARGIN * 0.62
    places = [(words, complex(x, y)) for x, words in sorted(columns.items()) for y in (top - away, bottom + away)]
    places += [(words, complex(x, y)) for y, words in sorted(rows.items()) for x in (left - away, right + away)]
    return "".join(text(words, at, 24, MUTED, bold=True) for words, at in places)


def paint_heading(title: str, subtitle: str, hexes: list[Box]) -> tuple[str, list[Box]]:
    """The title in an empty corner, or else above the map, and what it covers."""
    if not title:
        return "", []
    left, top, right, _ = bounds = around(hexes)
    lines = 1.45 if subtitle else 1.1

    def written(x: float, y: float, size: float, anchor: str) -> str:
        small = fitted(subtitle, size * _SUBTITLE, right - left)
        below = text(subtitle, complex(x, y + size * 1.2), small, MUTED, anchor=anchor)
        return text(title, complex(x, y + size * 0.5), size, bold=True, anchor=anchor) + below

    for size in _HEADING_SIZES:
        width = max(text_width(title, size, bold=True), text_width(subtitle, size * _SUBTITLE))
        for box in _corners(bounds, width, size * lines):
            if _is_clear(box, hexes):
                markup = written(left, box[1], size, "start") if box[0] == left else written(right, box[1], size, "end")
                return markup, [box]
    fitting = fitted(title, _HEADING_SIZES[-1], right - left, bold=True)
    start = top - MARGIN - fitting * lines
    return written(left, start, fitting, "start"), [(left, start - 16, right, top)]


def paint_legend(entries: Sequence[LegendEntry], hexes: list[Box], taken: list[Box]) -> tuple[str, list[Box]]:
    """The legend in empty space along the top or the bottom, or else below the map, and what it covers."""
    if not entries:
        return "", []
    left, _, right, bottom = bounds = around(hexes)
    widest_mark = max((mark_width(entry.mark) + 10 for entry in entries if entry.mark), default=0)
    unbroken = widest_mark + max(text_width(entry.text, _LEGEND_SIZE) for entry in entries) + 2 * _LEGEND_PADDING + 1
    for width in dict.fromkeys(min(most, unbroken) for most in _LEGEND_WIDTHS):
        markup, height = _legend_panel(entries, width, 1)
        for box in itertools.chain(_corners(bounds, width, height), _along_edges(bounds, width, height)):
            if _is_clear(box, hexes + taken):
                return moved(markup, complex(box[0], box[1])), [box]
    width = max(right - left, _LEGEND_WIDTHS[-1])
    columns = min(len(entries), max(1, int(width // _LEGEND_WIDTHS[1])))
    markup, height = _legend_panel(entries, width, columns)
    top = bottom + MARGIN + 8
    return moved(markup, complex(left, top)), [(left, top, left + width + 16, top + height + 16)]


def _legend_panel(entries: Sequence[LegendEntry], width: float, columns: int) -> tuple[str, float]:
    column_width = (width - _LEGEND_PADDING) / columns
    indent = min(column_width / 2, max((mark_width(entry.mark) + 10 for entry in entries if entry.mark), default=0))
    per_column = -(-len(entries) // columns)
    markup, height = "", 0.0
    for column in range(columns):
        x, y = _LEGEND_PADDING + column * column_width, _LEGEND_PADDING
        for entry in entries[column * per_column : (column + 1) * per_column]:
            start = indent if entry.mark else 0
            if entry.mark:
                markup += moved(paint_mark(entry.mark), complex(x + indent / 2 - 5, y + _LEGEND_LINE / 2))
            for line in wrap(entry.text, _LEGEND_SIZE, column_width - start - _LEGEND_PADDING):
                markup += text(line, complex(x + start, y + _LEGEND_LINE / 2), _LEGEND_SIZE, INK, anchor="start")
                y += _LEGEND_LINE
            y += 6
        height = max(height, y + _LEGEND_PADDING - 6)
    return tag("g", rect(0, 0, width, height, PANEL, rx=10) + markup, data_legend="map"), height


def _corners(bounds: Box, width: float, height: float) -> Iterator[Box]:
    left, top, right, bottom = bounds
    if width <= right - left and height <= bottom - top:
        for x, y in itertools.product((left, right - width), (bottom - height, top)):
            yield x, y, x + width, y + height


def _along_edges(bounds: Box, width: float, height: float) -> Iterator[Box]:
    left, top, right, bottom = bounds
    if width <= right - left and height <= bottom - top:
        for y, x in itertools.product((bottom - height, top), range(int(left), int(right - width), 40)):
            yield x, y, x + width, y + height
        for side, down in itertools.product((left, right - width), range(int(top), int(bottom - height), 40)):
            yield side, down, side + width, down + height


def _is_clear(box: Box, others: list[Box]) -> bool:
    left, top, right, bottom = box
    grown = (left - _CLEARANCE, top - _CLEARANCE, right + _CLEARANCE, bottom + _CLEARANCE)
    return not any(overlap(grown, other) for other in others)
