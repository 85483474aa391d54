"""The stock market."""

import itertools
import math

from railwright.model.colors import MARKET_COLORS
from railwright.outputs.draw.market import arrows
from railwright.outputs.export.fields import Json, one_or_list, present
from railwright.outputs.export.losses import Losses
from railwright.outputs.sheets.market import moves_by_direction
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.stages.tables.market import PAR
from railwright_runtime.contract.bundle import Bundle, Cell

_CELL_WIDTH, _CELL_HEIGHT = 70, 85
_ENTRY_HEIGHT = 35  # of the legend
_SWATCH_WIDTH = 50
_LETTER_WIDTH = 7

_Row = list[Json | int | None]


def draw_market(bundle: Bundle, book: Rulebook, losses: Losses) -> Json:
    market = bundle["market"]
    zones = [zone for zone in market["zones"] if zone["id"] != PAR]
    numbers = {zone["id"]: index for index, zone in enumerate(zones)}
    named = {code: name for name, code in MARKET_COLORS.items()}
    legend = [
        {
            "id": zone["id"],
            "name": zone["name"],
            "color": named.get(zone["color"], zone["color"]),
            "description": zone["text"],
        }
        for zone in zones
    ]
    cells = {(y, x): cell for y, row in enumerate(market["rows"]) for x, cell in enumerate(row) if cell}
    rows: list[_Row] = [
        [_cell(cell, arrows((y, x), cells), numbers, losses) if cell else None for x, cell in enumerate(row)]
        for y, row in enumerate(market["rows"])
    ]
    stock: Json = {
        "type": "2D" if len(rows) > 1 else "1D",
        "par": {"values": sorted((cell["price"] for cell in cells.values() if PAR in cell["zones"]), reverse=True)},
        "movement": moves_by_direction(book),
        "legend": legend,
    }
    if len(rows) == 1:
        return stock | {"market": rows[0]}
    if legend:
        stock["display"] = {"legend": _make_room([zone["text"] for zone in zones], rows)}
    return stock | {"market": rows}


def _cell(cell: Cell, ways: list[str], legend: dict[str, int], losses: Losses) -> Json | int:
    zones = [zone for zone in cell["zones"] if zone != PAR]
    if len(zones) > 1:
        losses.add("A market cell shows only its first zone", str(cell["price"]))
    marks = {
        "par": PAR in cell["zones"] or None,
        "legend": legend[zones[0]] if zones else None,
        "arrow": one_or_list(ways),
    }
    return {"value": cell["price"], **present(marks)} if present(marks) else cell["price"]


def _make_room(texts: list[str], rows: list[_Row]) -> Json:
    """The cell where the legend starts. The page does not grow for a legend, so gaps are added to `rows` for it."""
    across = math.ceil((_SWATCH_WIDTH + _LETTER_WIDTH * max(map(len, texts))) / _CELL_WIDTH)
    down = math.ceil(_ENTRY_HEIGHT * (len(texts) + 0.5) / _CELL_HEIGHT)
    columns = max(across, *map(len, rows))
    # It stands as high as it can, a cell clear of the prices on its left.
    for y in itertools.count():
        x = max((len(row) + 1 for row in rows[y : y + down]), default=0)
        if x + across <= columns:
            break
    rows += [[None] for _ in range(len(rows), y + down)]
    if columns > max(map(len, rows)):
        rows[-1] += [None] * (columns - len(rows[-1]))
    return {"x": x, "y": y}
