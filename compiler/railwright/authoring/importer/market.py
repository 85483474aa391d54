"""The stock market: its grid, its par prices and its zones."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

from railwright.files.yaml_text import Block, Lines
from railwright.model.colors import MARKET_COLORS
from railwright.stages.tables.market import GAP, PAR

from .colors import color_code
from .design import present, reasons
from .ids import unique_id
from .notes import Notes
from .values import Json, amount, as_list, is_plain

MOST_ROWS = 50
_LONGEST_ROW = 1000  # characters

_STAND_IN = [
    "70 80 90 100p 110 125 140 160 180 200",
    "60 70 80  90p 100 110 125 140 160",
    "50 60 70  80p  90 100 110",
    "40 50 60  70p  80",
    "30 40 50  60p",
]
# The zones that the standard rules act on, and words by which a legend is taken to mean the same.
_STANDARD = {
    "yellow": "cert|limit",
    "orange": "60|% of|hold|own more",
    "brown": "any number|multiple|several|buy|purchase",
}


@dataclass
class _Cell:
    price: int
    par: bool
    legend: list[float]  # the entries of the legend that apply, by their numbers
    color: str | None


def read_market(game: Json, notes: Notes) -> Block:
    stock = game.get("stock", {})
    written = stock.get("market", [])
    grid = [as_list(row) for row in written] if any(isinstance(row, list) for row in written) else [written]
    guesses = []
    if len(grid) > MOST_ROWS:
        notes.add("market", f"Rows after the first {MOST_ROWS} are left out")
    rows = [[_cell(cell, notes) for cell in row] for row in grid[:MOST_ROWS]]
    rows = [row for row in rows if any(row)]
    cells = [cell for row in rows for cell in row if cell]
    if not cells:
        notes.add("market", "The file has no stock market, so this one is a stand-in")
        return Block(assumed="A stand-in: the file has no stock market.", rows=Lines(_STAND_IN))
    if stock.get("type") == "1Diag":
        guesses.append("The zigzag market is taken as one row.")
        notes.add("market", "A zigzag market is one row here; its moves of two cells need a rule")
    if stock.get("movement") or stock.get("ledges") or stock.get("limits"):
        notes.add("market", "How prices move, ledges and limits are only drawn in the file; the standard rules apply")
    if not _mark_pars(stock, cells, notes):
        guesses.append("The file has no par price, so one is chosen.")
    zones, marks = _zones(stock.get("legend", []), cells, game, notes)
    if any(zone in _STANDARD for zone in zones):
        guesses.append("Zones named yellow, orange or brown have their standard meanings.")
    for zone in (zone for zone in zones if zone not in _STANDARD):
        notes.add("market", "These zones mean nothing until you write rules for them", zone)
    words = [[_price_and_marks(cell, marks) for cell in row] for row in rows]
    return Block(present({"assumed": reasons(guesses), "zones": zones or None, "rows": _aligned(words)}))


def _cell(written: object, notes: Notes) -> _Cell | None:
    cell: Json = written if isinstance(written, dict) else {"value": written}
    figure = cell.get("value", cell.get("label"))
    price = amount(figure) if is_plain(figure) or isinstance(figure, float) else None
    if not price:
        if figure not in (None, ""):
            notes.add("market", "Cells that are no price are gaps", str(figure)[:40])
        return None
    return _Cell(price, cell.get("par", False), as_list(cell.get("legend")), cell.get("color"))


def _mark_pars(stock: Json, cells: list[_Cell], notes: Notes) -> bool:
    """Leaves one par cell for each par price, and says whether the file had any."""
    pars: dict[int, _Cell] = {}
    for cell in cells:
        if cell.par and pars.setdefault(cell.price, cell) is not cell:
            cell.par = False
            notes.add("market", "A price can be a par only once, and its highest cell is taken", str(cell.price))
    listed = [_cell(entry, notes) for row in stock.get("par", {}).get("values", ()) for entry in as_list(row)]
    for price in (entry.price for entry in listed if entry and entry.price not in pars):
        places = [cell for cell in cells if cell.price == price]
        if places:
            pars[price] = next((cell for cell in places if cell.color is not None), places[0])
        else:
            notes.add("market", "Par prices that are not on the market are left out", str(price))
    for cell in pars.values():
        cell.par = True
    if not pars:
        min(cells, key=lambda cell: abs(cell.price - 100)).par = True
        notes.add("market", "The file marks no par price; put p after each")
    if any(cell.color is not None and not cell.par for cell in cells):
        notes.add("market", "Colors of cells that the legend does not explain are left out")
    return bool(pars)


def _zones(legend: list[Json], cells: list[_Cell], game: Json, notes: Notes) -> tuple[Block, dict[int, str]]:
    """The zones, and the letter that marks each in the rows, by its number in the legend."""
    used = {index for cell in cells for index in cell.legend}
    zones = Block()
    marks: dict[int, str] = {}
    taken = {PAR}
    for index, entry in enumerate(legend):
        if index not in used:
            notes.add("market", "Legends that no cell uses are left out", entry.get("description", "")[:60] or "blank")
            continue
        color: str = entry.get("color", "gray")
        text = entry.get("description", "")
        zone = unique_id(_zone_name(entry, color, text), taken, "zone")
        marks[index] = next(mark for mark in zone[0] + ascii_lowercase if mark not in ("p", *marks.values()))
        shade = color if color in MARKET_COLORS else color_code(color, game) or "gray"
        fields = {
            "name": entry.get("name", "")[:200].strip() or None,
            "mark": None if marks[index] == zone[0] else marks[index],
            "color": None if shade in (zone, MARKET_COLORS.get(zone)) else shade,
            "text": text or None,
        }
        zones[zone] = present(fields)
    return zones, marks


def _zone_name(entry: Json, color: str, text: str) -> str:
    """A color would give the zone its standard meaning, so it is the name only if the legend's words agree."""
    means_otherwise = color in _STANDARD and text and not re.search(_STANDARD[color], text, re.IGNORECASE)
    if "id" not in entry and (color not in MARKET_COLORS or means_otherwise):
        return "zone"
    return re.sub("[^a-z0-9_]", "", entry.get("id", color).lower()).lstrip("0123456789_")


def _price_and_marks(cell: _Cell | None, marks: dict[int, str]) -> tuple[str, str]:
    if cell is None:
        return GAP, ""
    par = "p" if cell.par else ""
    return str(cell.price), par + "".join(mark for index, mark in marks.items() if index in cell.legend)


def _aligned(rows: list[list[tuple[str, str]]]) -> Lines:
    """Prices line up at their last digit, unless that would make a row too long."""
    columns = [[row[x] for row in rows if x < len(row)] for x in range(max(map(len, rows)))]
    price_widths = [max(len(price) for price, _ in column) for column in columns]
    mark_widths = [max(len(marks) for _, marks in column) for column in columns]
    lines = Lines()
    for row in rows:
        cells = [price.rjust(price_widths[x]) + marks.ljust(mark_widths[x]) for x, (price, marks) in enumerate(row)]
        line = " ".join(cells)
        if len(line) >= _LONGEST_ROW:
            line = " ".join(line.split())[:_LONGEST_ROW].rpartition(" ")[0]
        lines.append(line.rstrip())
    return lines
