"""Reads the grid of the stock market and its zones."""

import re
from dataclasses import dataclass

from railwright.diagnostics import Report, suggest
from railwright.model.colors import MARKET_COLORS
from railwright.stages.resolve.common import Json, Path, capitalized
from railwright_runtime.contract.bundle import Cell, Market, Zone

from .codes import BAD_CELL, BAD_PAR, BAD_ZONE, PRICE_ORDER, UNUSED_ZONE

PAR = "par"
GAP = "."

_PAR_ZONE = {"color": "pink", "text": "A company may start at this price."}
_CELL = re.compile(r"([0-9]{1,7})([a-z]*)")
_WORD = re.compile(r"[^\s,]+")
_ITEM = re.compile(" *- ")
_LOOK_ALIKES = str.maketrans("OIl", "011")


@dataclass(slots=True)
class _Cell:
    price: int
    zones: list[str]
    path: Path
    span: tuple[int, int]


def read_market(source: Json | None, report: Report) -> Market:
    if source is None:
        return {"rows": [], "zones": []}
    written = {PAR: {}} | source.get("zones", {})
    written[PAR] = _PAR_ZONE | written[PAR]
    zones = [_zone(zone, own, report) for zone, own in written.items()]
    marks = _marks(written, report)
    texts = [list(_WORD.finditer(row)) for row in source["rows"]]
    unknown_marks: set[str] = set()
    rows = [[_cell(word, index, marks, unknown_marks, report) for word in row] for index, row in enumerate(texts)]
    cells = [cell for row in rows for cell in row if cell]
    prices = [word for row in texts for word in row if word[0] != GAP]
    all_were_read = len(marks) == len(zones) and len(cells) == len(prices)
    if all_were_read:
        _settle_pars(source.get("pars"), cells, report)
        if _check_indents(texts, report):
            _check_order(rows, report)
        if report.sound("market"):
            _check_zones(marks, cells, report)
    return {"rows": [[_cell_table(cell) for cell in row] for row in rows], "zones": zones}


def _cell_table(cell: _Cell | None) -> Cell | None:
    return None if cell is None else {"price": cell.price, "zones": cell.zones}


def _zone(zone: str, own: Json, report: Report) -> Zone:
    color = own.get("color", zone if zone in MARKET_COLORS else "gray")
    if color not in MARKET_COLORS and not re.fullmatch(r"#[0-9a-fA-F]{6}", color):
        hint = suggest(color, MARKET_COLORS) or f'Write "#rrggbb" in quotes, or one of {", ".join(MARKET_COLORS)}.'
        report.error(
            BAD_ZONE, ("market", "zones", zone, "color"), f"Zone {zone} has the unknown color '{color}'.", hint=hint
        )
    name = own.get("name", capitalized(zone.replace("_", " ")))
    return {"id": zone, "name": name, "color": MARKET_COLORS.get(color, color.lower()), "text": own.get("text", "")}


def _marks(written: Json, report: Report) -> dict[str, str]:
    marks: dict[str, str] = {}
    for zone, own in written.items():
        mark = own.get("mark", zone[:1].lower())
        if not "a" <= mark <= "z":
            message = f"Zone {zone} has no mark."
        elif mark in marks:
            message = f"Zones {marks[mark]} and {zone} both have the mark {mark}."
        else:
            marks[mark] = zone
            continue
        hint = "Give it a small letter of its own with `mark`."
        report.error(BAD_ZONE, ("market", "zones", zone), message, hint=hint, key=True)
    return marks


def _cell(
    word: re.Match[str], row: int, marks: dict[str, str], unknown_marks: set[str], report: Report
) -> _Cell | None:
    """`unknown_marks` gathers the marks of no zone, so that each is reported once."""
    if word[0] == GAP:
        return None
    path = ("market", "rows", row)
    match = _CELL.fullmatch(word[0])
    if match and all(mark in marks for mark in match[2]):
        zones = [zone for mark, zone in marks.items() if mark in match[2]]
        # A bare 0 is more likely meant as a gap. In a zone it is a cell where companies close.
        if int(match[1]) or (zones and "par" not in zones):
            return _Cell(int(match[1]), zones, path, word.span())
        message = f"The market has a price of 0 in row {row + 1}."
        hint = f"Write `{GAP}` for a gap. A price of 0 needs the mark of a zone, and cannot be a par price."
    elif match:
        unknown = next(mark for mark in match[2] if mark not in marks)
        if unknown in unknown_marks:
            return None
        unknown_marks.add(unknown)
        message = f"The market cell {word[0]} has the mark {unknown}, which belongs to no zone."
        hint = (
            f"The marks are {', '.join(f'{mark} ({zone})' for mark, zone in marks.items())}. Add others under `zones`."
        )
    else:
        message = f"The market cell '{word[0]}' is not a price."
        hint = f"Write a whole number and then any marks in small letters, or `{GAP}` for a gap."
        if word[0] in marks:
            hint = "Put the mark straight after its price, with no space."
        for guess in (word[0].translate(_LOOK_ALIKES), word[0].lower()):
            if _CELL.fullmatch(guess):
                hint = f"Did you mean '{guess}'?"
                break
    report.error(BAD_CELL, path, message, hint=hint, span=word.span())
    return None


def _settle_pars(listed: list[int] | None, cells: list[_Cell], report: Report) -> None:
    """A par is chosen by its price alone, so each price may have only one par cell."""
    pars: dict[int, _Cell] = {}
    for cell in cells:
        if PAR in cell.zones and pars.setdefault(cell.price, cell) is not cell:
            message = f"The par price {cell.price} is on the market twice."
            report.error(BAD_PAR, cell.path, message, hint="Take the par mark off one of them.", span=cell.span)
    if listed is None:
        if not pars:
            hint = "Put p after each price at which a company may start, such as 100p."
            report.error(BAD_PAR, ("market", "rows"), "The market has no par price.", hint=hint, key=True)
        return
    for price in pars.keys() - listed:
        pars[price].zones.remove(PAR)
    highest = {cell.price: cell for cell in reversed(cells)}
    for index, price in enumerate(listed):
        if price not in highest:
            nearest = min(highest, key=lambda other: (abs(other - price), other), default=None)
            hint = "Add it to a row." if nearest is None else f"Did you mean {nearest}?"
            report.error(BAD_PAR, ("market", "pars", index), f"The par price {price} is not on the market.", hint=hint)
        elif pars.setdefault(price, highest[price]).zones[:1] != [PAR]:
            pars[price].zones.insert(0, PAR)


def _check_indents(texts: list[list[re.Match[str]]], report: Report) -> bool:
    """False for a row that is pushed under a later cell with spaces, which YAML drops."""

    def column(row: int, cell: int) -> int:
        place = report.locate(("market", "rows", row), span=texts[row][cell].span())
        return place.column if place and _ITEM.match(place.source.lines[place.line - 1]) else 0

    for row in range(1, len(texts)):
        if not texts[row] or len(texts[row - 1]) < 2:
            continue
        starts_under_second_cell = 0 < column(row - 1, 1) <= column(row, 0)
        if starts_under_second_cell:
            message = f"Spaces do not move row {row + 1} of the market to the right: it starts in the first column."
            hint = f"Write `{GAP}` for each gap before it, or take the spaces out."
            report.warning(BAD_CELL, ("market", "rows", row), message, hint=hint, span=texts[row][0].span())
            return False
    return True


def _check_order(rows: list[list[_Cell | None]], report: Report) -> None:
    """Warns once only: a single wrong price puts several cells out of order."""
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            left = row[x - 1] if x else None
            above = rows[y - 1][x] if y and x < len(rows[y - 1]) else None
            if cell and left and cell.price < left.price:
                message = f"The market price {cell.price} is lower than the {left.price} to its left."
            elif cell and above and cell.price > above.price:
                message = f"The market price {cell.price} is higher than the {above.price} above it."
            else:
                continue
            hint = f"Look for a mistyped price, or a missing cell or gap (`{GAP}`)."
            report.warning(PRICE_ORDER, cell.path, message, hint=hint, span=cell.span)
            return


def _check_zones(marks: dict[str, str], cells: list[_Cell], report: Report) -> None:
    used = {zone for cell in cells for zone in cell.zones}
    for mark, zone in marks.items():
        if zone not in used and zone != PAR:
            hint = f"Put {mark} after the prices that belong to it, or remove the zone."
            report.warning(UNUSED_ZONE, ("market", "zones", zone), f"No cell is in zone {zone}.", hint=hint, key=True)
