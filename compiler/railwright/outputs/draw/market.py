"""The stock market, with price markers and a key."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from railwright_runtime.contract.bundle import Bundle, Cell, Market, Zone

from .fonts import fitted, text_width, wrap
from .palette import BARRIER, FACES, GRID, INK, MUTED, WHITE, color_of, ink_on
from .placement import Box
from .plan import SLOT
from .svg import Drawing, arrow, by_id, moved, rect, tag, text
from .tokens import paint_token

CELL_WIDTH, CELL_HEIGHT = 78.0, 96.0
_MARGIN = 16.0
_KEY_WIDTH = 540.0
_KEY_SIZES = (17.0, 15.0)

Square = tuple[int, int]  # a cell's row and column


class _HasMarket(TypedDict):
    market: Market


def draw_market(
    bundle: Bundle,
    markers: Mapping[str, Sequence[int]] | None = None,
    *,
    title: str = "",
    key: bool = False,
    notes: Sequence[str] = (),
) -> Drawing:
    """Cells carry `data-cell="ROW,COLUMN"` and `data-price`. `markers` gives companies' cells, in order of arrival."""
    cells = {(y, x): cell for y, row in enumerate(bundle["market"]["rows"]) for x, cell in enumerate(row) if cell}
    zones = {zone["id"]: zone for zone in bundle["market"]["zones"]}
    letters = zone_letters(bundle)
    body = [_paint_cell(at, cells, zones, letters) for at in cells]
    stacks: dict[Square, list[str]] = {}
    for company, (row, column) in (markers or {}).items():
        stacks.setdefault((row, column), []).append(company)
    for at, stack in stacks.items():
        body.append(_paint_stack(bundle, at, stack))
    inked = [_box(at) for at in cells]
    width = max((right for _, _, right, _ in inked), default=CELL_WIDTH)
    height = max((bottom for _, _, _, bottom in inked), default=CELL_HEIGHT)
    if key or notes:
        shown = [zones[zone] for zone in letters] if key else []
        # The key goes in the lower right corner, which most markets leave empty.
        x = max(0, width - _KEY_WIDTH)
        free_from = max((bottom + 24 for _, _, right, bottom in inked if right > x - 5), default=0)
        # Where it would make the board taller, it is set in smaller type.
        for size in _KEY_SIZES:
            markup, key_height = _paint_key(shown, letters, notes, size)
            if free_from + key_height <= height:
                break
        y = max(height - key_height, free_from)
        body.append(moved(markup, complex(x, y)))
        inked.append((x, y, x + _KEY_WIDTH, y + key_height))
        width, height = max(width, _KEY_WIDTH), y + key_height
    top = -64 if title else 0
    if title:
        size = fitted(title, 44, width, bold=True)
        body.append(text(title, -36j, size, bold=True, anchor="start"))
        inked.append((0, top, text_width(title, size, bold=True), 0))
    frame = (-_MARGIN, top - _MARGIN, width + 2 * _MARGIN, height - top + 2 * _MARGIN)
    return Drawing(rect(*frame, WHITE) + "".join(body), *frame, inked=tuple(inked))


def zone_letters(bundle: _HasMarket) -> dict[str, str]:
    """A letter for each zone in use, so that it can be told without color."""
    used = {zone for row in bundle["market"]["rows"] for cell in row if cell for zone in cell["zones"]}
    letters: dict[str, str] = {}
    for zone in bundle["market"]["zones"]:
        if zone["id"] in used:
            wished = zone["name"].upper() + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
            letters[zone["id"]] = next((char for char in wished if char.isalpha() and char not in letters.values()), "")
    return letters


def _box(at: Square) -> Box:
    return at[1] * CELL_WIDTH, at[0] * CELL_HEIGHT, (at[1] + 1) * CELL_WIDTH, (at[0] + 1) * CELL_HEIGHT


def arrows(at: Square, cells: Mapping[Square, Cell]) -> list[str]:
    """Where a price goes from this cell when it cannot go sideways: up in place of right, and down in place of left."""
    row, column = at
    ways = {"up": ((row, column + 1), (row - 1, column)), "down": ((row, column - 1), (row + 1, column))}
    return [way for way, (beside, instead) in ways.items() if beside not in cells and instead in cells]


def _paint_cell(at: Square, cells: Mapping[Square, Cell], zones: Mapping[str, Zone], letters: Mapping[str, str]) -> str:
    row, column = at
    cell = cells[at]
    left, top, right, bottom = _box(at)
    colors = [color_of(zones[zone]["color"]) for zone in cell["zones"]] or [FACES["white"]]
    band = CELL_HEIGHT / len(colors)
    ink = ink_on(colors[0])
    price = str(cell["price"])
    parts = [rect(left, top + i * band, CELL_WIDTH, band, color) for i, color in enumerate(colors)]
    parts.append(rect(left, top, CELL_WIDTH, CELL_HEIGHT, "none", stroke=GRID, stroke_width=1.4))
    if "par" in cell["zones"]:
        parts.append(rect(left + 3, top + 3, CELL_WIDTH - 6, CELL_HEIGHT - 6, "none", stroke=BARRIER, stroke_width=2.4))
    marks = "".join(letters[zone] for zone in cell["zones"])
    room = CELL_WIDTH - 18 - text_width(marks, 14)
    parts.append(
        text(price, complex(left + 8, top + 18), fitted(price, 26, room, True), ink, bold=True, anchor="start")
    )
    parts.append(text(marks, complex(right - 7, top + 14), 14, ink, anchor="end"))
    if "up" in arrows(at, cells):
        parts.append(arrow(complex(right - 10, bottom - 8), complex(right - 10, bottom - 28), ink, 2.2))
    if "down" in arrows(at, cells):
        parts.append(arrow(complex(left + 10, bottom - 28), complex(left + 10, bottom - 8), ink, 2.2))
    return tag("g", "".join(parts), data_cell=f"{row},{column}", data_price=price)


def _paint_stack(bundle: Bundle, at: Square, stack: Sequence[str]) -> str:
    """The first to arrive lies on top, at the left."""
    left, _, _, bottom = _box(at)
    radius = SLOT if len(stack) == 1 else 19
    across, down = CELL_WIDTH - 2 * radius - 6, CELL_HEIGHT - 2 * radius - 34
    tokens = []
    for i, company in enumerate(stack):
        share = i / (len(stack) - 1) if len(stack) > 1 else 0.5
        center = complex(left + radius + 3 + across * share, bottom - radius - 3 - down * (1 - share))
        tokens.append(paint_token(by_id(bundle["companies"], company, "company"), center, radius))
    return tag("g", "".join(reversed(tokens)), data_cell=f"{at[0]},{at[1]}")


def _paint_key(
    zones: Sequence[Zone], letters: Mapping[str, str], notes: Sequence[str], size: float
) -> tuple[str, float]:
    """The key's markup, and its height."""
    parts = []
    y = 0.0
    line = size * 1.25

    def write(words: str, indent: float, color: str, bold: bool = False) -> None:
        nonlocal y
        for each in wrap(words, size, _KEY_WIDTH - indent, bold):
            parts.append(text(each, complex(indent, y + line / 2), size, color, bold=bold, anchor="start"))
            y += line

    for zone in zones:
        color, start = color_of(zone["color"]), y
        parts.append(rect(0, y + 3, 34, 34, color, stroke=BARRIER if zone["id"] == "par" else GRID, stroke_width=1.6))
        parts.append(text(letters[zone["id"]], complex(17, y + 20), 18, ink_on(color)))
        write(zone["name"], 46, INK, bold=True)
        write(zone["text"], 46, INK)
        y = max(y, start + 40) + 8
    for note in notes:
        parts.append(rect(14, y + line / 2 - 3, 6, 6, MUTED))
        write(note, 46, INK)
        y += 5
    return "".join(parts), y
