"""The small boards that markers move on: the round track, the par chart and the revenue track, with its table."""

import math

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import BARRIER, FACES, GRID, INK, MUTED, PANEL, RULE, WHITE, color_of, ink_on
from railwright.outputs.draw.svg import arrow, circle, rect

from ..rounds import track, track_key
from ..rulebook import Rulebook
from .boxes import boxes_height, paint_boxes
from .paper import line, piece
from .variables import labelled_variables

_WIDTH = 190.0  # fits across either paper
_HEADING = 14.0
_MOST_ROUNDS = 80
_REVENUE_SIDE = 10  # The revenue track has this many rows and columns.
_MOST_HOLDINGS = 10  # columns of the payout table
_PAYOUT_ROW = 4.4


def _framed(title: str, markup: str, width: float, height: float, omitted: list[str] | None = None) -> Drawing:
    frame = rect(0.2, 0.2, width - 0.4, height - 0.4, WHITE, stroke=MUTED, stroke_width=0.15)
    heading = line(title, complex(4, _HEADING / 2 + 0.5), 5.5, width - 8, INK, True)
    return piece(frame + heading + markup, (width, height), omitted or ())


def round_track(book: Rulebook, token_mm: float) -> Drawing | None:
    """The rounds in order, and below them a box for each of the game's own labelled variables."""
    spaces = track(book)[:_MOST_ROUNDS]
    variables = labelled_variables(book, "Game")
    if not spaces and not variables:
        return None
    radius = max(8, token_mm / 2 + 1)
    step = 2 * radius + 6
    rows = max(1, math.ceil(len(spaces) / ((_WIDTH - 4) // step)))
    across = math.ceil(len(spaces) / rows)
    markup = ""
    for index, space in enumerate(spaces):
        row, column = divmod(index, across)
        center = complex(2 + step * (column + 0.5), _HEADING - 2 + step * (row + 0.5))
        markup += circle(center, radius, space.color, stroke=INK, stroke_width=0.3)
        markup += line(space.label, center, 5, 1.7 * radius, ink_on(space.color), True, "middle")
        if index + 1 < len(spaces) and column + 1 < across:
            markup += arrow(center + radius + 0.8, center + radius + 5.2, MUTED, 0.5)
    markup += line(track_key(book), complex(_WIDTH - 4, _HEADING / 2 + 0.5), 3.6, _WIDTH - 60, MUTED, anchor="end")
    top = _HEADING + rows * step
    boxes, omitted = paint_boxes(book, variables, None, complex(4, top), _WIDTH - 8, token_mm)
    return _framed(
        book.say("Round track"), markup + boxes, _WIDTH, top + boxes_height(variables, token_mm) + 1, omitted
    )


def uses_par(book: Rulebook) -> bool:
    """Whether a company's par price must be remembered after it is set."""
    return book.reads("share_price", "Company.par") or book.reads("float_capital", "Company.par")


def par_prices(book: Rulebook) -> list[int]:
    """Highest first. There are none to show where nothing depends on a company's par price."""
    if not uses_par(book):
        return []
    cells = (cell for row in book.bundle["market"]["rows"] for cell in row if cell)
    return sorted({cell["price"] for cell in cells if "par" in cell["zones"]}, reverse=True)


def par_chart(book: Rulebook, token_mm: float) -> Drawing | None:
    """A row for each par price, highest first, with a space for each company as far as there is room."""
    market = book.bundle["market"]
    prices = par_prices(book)
    if not prices:
        return None
    color = next(color_of(zone["color"]) for zone in market["zones"] if zone["id"] == "par")
    step = token_mm + 4
    label_width = 30.0
    spaces = min(len(book.bundle["companies"]), int((_WIDTH - 10 - label_width) // step))
    markup = ""
    for row, price in enumerate(prices):
        top = _HEADING + row * step
        markup += rect(4, top, _WIDTH - 8, step, WHITE, stroke=GRID, stroke_width=0.3)
        markup += rect(4, top, label_width, step, color, stroke=BARRIER, stroke_width=0.4)
        middle = complex(4 + label_width / 2, top + step / 2)
        markup += line(book.money(price), middle, 6.5, label_width - 4, ink_on(color), True, "middle")
        for column in range(spaces):
            center = complex(6 + label_width + step * (column + 0.5), top + step / 2)
            markup += circle(center, token_mm / 2 + 0.4, PANEL, stroke=RULE, stroke_width=0.3)
    return _framed(book.say("Par prices"), markup, _WIDTH, _HEADING + len(prices) * step + 4)


def _revenues(book: Rulebook) -> range:
    """The spaces of the revenue track. They go up by what the values of all stops have in common."""
    if "run" not in book.steps:
        return range(0)
    faces = [*book.bundle["tiles"], *(place["face"] for place in book.bundle["map"]["hexes"])]
    stops = [stop for face in faces for stop in face["stops"]]
    values = [value for stop in stops for value in stop["revenue"]]
    values += [entry["value"] for stop in stops for entry in stop["by_train"]]
    # Stops that are all worth 20 or 40 still get a track in tens, since bonuses need not be multiples of 20.
    step = next(step for step in (100, 10, 5, 1) if all(value % step == 0 for value in values))
    return range(step, step * _REVENUE_SIDE**2 + 1, step)


def revenue_lap(book: Rulebook) -> int:
    """What a revenue marker adds when it is turned over. It is 0 if the kit has no revenue track."""
    return max(_revenues(book), default=0)


def revenue_track(book: Rulebook, token_mm: float) -> Drawing | None:
    revenues = _revenues(book)
    if not revenues:
        return None
    width = max((_WIDTH - 8) / _REVENUE_SIDE, token_mm + 2)
    height = max(21, token_mm + 8)
    markup = ""
    for index, revenue in enumerate(revenues):
        row, column = divmod(index, _REVENUE_SIDE)
        x, y = 4 + column * width, _HEADING + row * height
        color = FACES["white"] if row % 2 else WHITE
        markup += rect(x, y, width, height, color, stroke=GRID, stroke_width=0.3)
        markup += line(str(revenue), complex(x + 1.8, y + 4), 5.2, width - 3.6, INK, True)
    size = (width * _REVENUE_SIDE + 8, _HEADING + height * _REVENUE_SIDE + 4)
    return _framed(book.say("Revenue track"), markup, *size)


def payout_table(book: Rulebook) -> Drawing | None:
    """What each holding gets of each amount on the revenue track, in two halves side by side."""
    revenues = _revenues(book)
    if not revenues or "dividend" not in book.steps:
        return None
    unit = math.gcd(*(percent for company in book.bundle["companies"] for percent in company["shares"]))
    holdings = range(unit, 101, unit)[:_MOST_HOLDINGS]
    half = len(revenues) // 2
    width = (_WIDTH - 12) / 2
    note = book.say("Find the amount paid out at the left, and the holding along the top.")
    markup = line(note, complex(4, _HEADING), 3.4, _WIDTH - 8, MUTED)
    for left, amounts in ((4.0, revenues[:half]), (8 + width, revenues[half:])):
        rows = [["", *map(book.percent, holdings)]]
        # The runtime rounds each holder's dividend down.
        rows += [[str(paid), *(str(paid * percent // 100) for percent in holdings)] for paid in amounts]
        markup += _table(rows, complex(left, _HEADING + 4), width)
    return _framed(book.say("Payout table"), markup, _WIDTH, _HEADING + 8 + (half + 1) * _PAYOUT_ROW)


def _table(rows: list[list[str]], corner: complex, width: float) -> str:
    """The first row and the first column are headings."""
    step = width / len(rows[0])
    markup = ""
    for number, cells in enumerate(rows):
        top = corner.imag + number * _PAYOUT_ROW
        if number % 2:
            markup += rect(corner.real, top, width, _PAYOUT_ROW, PANEL)
        if number % 5 == 0:
            markup += rect(corner.real, top + _PAYOUT_ROW - 0.15, width, 0.15, MUTED)
        for column, cell in enumerate(cells):
            at = complex(corner.real + step * (column + 1) - 0.8, top + _PAYOUT_ROW / 2)
            markup += line(cell, at, 3.1, step - 1, INK, number == 0 or column == 0, "end")
    return markup + rect(corner.real + step, corner.imag, 0.2, len(rows) * _PAYOUT_ROW, MUTED)
