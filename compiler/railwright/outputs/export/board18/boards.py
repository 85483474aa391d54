"""The map and the market, each with the grid that Board18 lays pieces on."""

import math
from typing import NamedTuple

from railwright.model.geometry import printed_coordinates
from railwright.outputs.draw import Drawing
from railwright.outputs.draw.board import around, hex_boxes, hex_size
from railwright.outputs.draw.fonts import fitted
from railwright.outputs.draw.market import CELL_HEIGHT, CELL_WIDTH
from railwright.outputs.draw.palette import GRID, INK, PANEL, WHITE, mix
from railwright.outputs.draw.svg import rect, text
from railwright.outputs.sheets.kit.charts import par_prices
from railwright.outputs.sheets.pictures import map_of, market_of
from railwright.outputs.sheets.rounds import track, track_key
from railwright.outputs.sheets.rulebook import Rulebook
from railwright_runtime.contract.bundle import Bundle

from .pictures import Picture, check_size, in_pixels


class HexGrid(NamedTuple):
    """In pixels. A step is from one column or row of doubled coordinates to the next."""

    orientation: str
    width: int
    height: int
    x_step: int
    y_step: int


# These are the sizes of Board18's own boxes.
HEX_GRIDS = {"pointy": HexGrid("P", 100, 116, 50, 87), "flat": HexGrid("F", 116, 100, 87, 50)}

_CELL_WIDTH, _CELL_HEIGHT = 52, 64  # in pixels
_MARGIN = 16


def hex_scale(bundle: Bundle) -> complex:
    grid = HEX_GRIDS[bundle["map"]["layout"]]
    width, height = hex_size(bundle)
    return complex(grid.width / width, grid.height / height)


def map_picture(book: Rulebook) -> Picture:
    bundle = book.bundle
    grid, scale, hexes = HEX_GRIDS[bundle["map"]["layout"]], hex_scale(bundle), bundle["map"]["hexes"]
    # Drawing a map is slow, so one that is surely too large is refused first.
    left, top, right, bottom = around(hex_boxes(bundle))
    check_size("map", (right - left) * scale.real, (bottom - top) * scale.imag)
    drawing = in_pixels(map_of(book, titled=True, notes=_borders(book)), scale)
    check_size("map", drawing.width, drawing.height)
    first_column, first_row = min(place["x"] for place in hexes), min(place["y"] for place in hexes)
    # Board18 has hexes only where the column and the row add up to an even number.
    first_column -= (hexes[0]["x"] - first_column + hexes[0]["y"] - first_row) % 2
    fields = {
        "orientation": grid.orientation,
        "xStart": first_column * grid.x_step - grid.width // 2 - drawing.left,
        "xStep": grid.x_step,
        "yStart": first_row * grid.y_step - grid.height // 2 - drawing.top,
        "yStep": grid.y_step,
    }
    return Picture(drawing, fields)


def _borders(book: Rulebook) -> list[str]:
    """Tiles on both sides hide a border, and cannot be lifted for a look as at a table, so the legend lists them."""
    coordinates = printed_coordinates(book.bundle["map"])
    by_kind: dict[str, list[str]] = {}
    for border in book.bundle["map"]["borders"]:
        kinds = {
            "Impassable borders": border["impassable"],
            "Borders that are closed at first": border["closed"],
            f"Borders that cost {book.money(border['cost'])}": border["cost"] > 0,
        }
        for kind, applies in kinds.items():
            if applies:
                by_kind.setdefault(kind, []).append("–".join(coordinates[hex_id] for hex_id in border["hexes"]))
    return [f"{kind}: {', '.join(borders)}" for kind, borders in by_kind.items()]


def market_picture(book: Rulebook) -> Picture:
    """The par prices and the rounds are cells of the same grid, so that market tokens can mark them."""
    drawing = market_of(book, keyed=True)
    drawing = _with_track(drawing, book.say("Par prices"), [(str(price), PANEL) for price in par_prices(book)])
    rounds = [(space.label, mix(space.color, WHITE, 0.75)) for space in track(book)]
    drawing = _with_track(drawing, " · ".join(filter(None, [book.say("Round track"), track_key(book)])), rounds)
    drawing = in_pixels(drawing, complex(_CELL_WIDTH / CELL_WIDTH, _CELL_HEIGHT / CELL_HEIGHT))
    check_size("market", drawing.width, drawing.height)
    fields = {"xStart": -drawing.left, "xStep": _CELL_WIDTH, "yStart": -drawing.top, "yStep": _CELL_HEIGHT}
    return Picture(drawing, fields)


def _with_track(market: Drawing, heading: str, cells: list[tuple[str, str]]) -> Drawing:
    """Adds cells, each a label and a color, in the first rows that leave room for their heading."""
    if not cells:
        return market
    bottom = market.top + market.height
    first_row = math.ceil((bottom + 2 * _MARGIN) / CELL_HEIGHT)
    across = max(1, int(market.width // CELL_WIDTH) - 1)
    heading_size = fitted(heading, 24, market.width - 2 * _MARGIN, bold=True)
    markup = text(heading, complex(0, first_row * CELL_HEIGHT - 20), heading_size, bold=True, anchor="start")
    for index, (label, color) in enumerate(cells):
        row, column = divmod(index, across)
        x, y = column * CELL_WIDTH, (first_row + row) * CELL_HEIGHT
        markup += rect(x, y, CELL_WIDTH, CELL_HEIGHT, color, stroke=GRID, stroke_width=1.4)
        size = fitted(label, 26, CELL_WIDTH - 14, bold=True)
        markup += text(label, complex(x + 8, y + 18), size, INK, bold=True, anchor="start")
    height = (first_row + math.ceil(len(cells) / across)) * CELL_HEIGHT + _MARGIN - market.top
    frame = (market.left, market.top, market.width, height)
    return Drawing(rect(*frame, WHITE) + market.body + markup, *frame, market.omitted)
