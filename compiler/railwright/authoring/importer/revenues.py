"""Reads the values in a drawing, and gives each to its stop."""

import itertools
import re
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from railwright.model.colors import TILE_COLORS

from .colors import HEX_COLORS
from .design import Design, Stop, Value
from .geometry import position
from .values import Json, amount, is_plain

# A train's name and then an amount, as in "D80" or "5E: $60".
_TRAIN_VALUE = re.compile(r"(.+?)[:= ]+\D{0,3}(\d+)|(\D+)(\d+)")
# A word, or a plus before the amount. Neither is part of an ordinary value.
_REMARK = re.compile(r"[^\W\d]{4}|^\W*\+")


class _Shown(NamedTuple):
    item: Json  # what draws the value
    value: Value


class RevenueReader:
    """`phases` gives the top tile color by each name that a revenue box might use for a phase."""

    def __init__(self, trains: Collection[str], phases: Mapping[str, str], note: Callable[[str], None]) -> None:
        self._trains = trains
        self._phases = phases
        self._note = note

    def read(self, drawing: Json, design: Design) -> None:
        shown = self._shown(drawing, design)
        design.valued = bool(shown)
        if not shown:
            return
        if not design.stops:
            self._note("A value that belongs to no stop is left out")
        elif len(shown) == len(design.stops):
            _pair_off(shown, design.stops)
        else:
            for stop in design.stops:
                stop.value = shown[0].value if len(design.stops) == 1 else _nearest(shown, stop)
            if any(each.value != shown[0].value for each in shown):
                design.guesses.append("The drawing does not have one value for each stop.")
                self._note("There is not one value for each stop; a bonus needs a rule of your own")

    def caption(self, box: Json) -> str | None:
        """The words in a revenue box, if it holds only a remark and no value."""
        figures = [str(_figure(cell)) for cell in box.get("revenues", ())]
        if all(_REMARK.search(figure) and not self._train_value(figure) for figure in figures):
            return " ".join(figures) or None
        return None

    def _shown(self, drawing: Json, design: Design) -> list[_Shown]:
        shown = []
        box = drawing.get("offBoardRevenue", {})
        revenue = self._box_value(box, design)
        if revenue is not None:
            shown.append(_Shown(box, revenue))
        for item in drawing.get("values", ()):
            value = amount(item.get("value"))
            if value is not None:
                shown.append(_Shown(item, value))
            if not is_plain(item.get("value", 0)):
                design.guesses.append(f"The value {item['value']} is taken as {value or 0}.")
        return shown

    def _box_value(self, box: Json, design: Design) -> Value | None:
        cells = box.get("revenues", ())
        values: dict[str, int] = {}
        for cell in cells:
            color = cell.get("color", "")
            figure = _figure(cell)
            by_train = self._train_value(figure)
            if by_train:
                values |= by_train
                continue
            value = amount(figure)
            start = HEX_COLORS.get(color)
            if len(cells) == 1 and start not in TILE_COLORS:
                if figure != "" and not is_plain(figure):
                    design.guesses.append(f"The value {figure} is taken as {value or 0}.")
                return value
            if start not in TILE_COLORS:
                start = self._phases.get(color.lower().removeprefix("phase")) or _next_color(values)
                design.guesses.append(f"The value on {color or 'no color'} is taken to start with {start} tiles.")
            if value is None or start is None or start in values:
                self._note(f"The revenue '{figure}' on {color or 'no color'} is left out")
                continue
            values[start] = value
            if not is_plain(figure):
                design.guesses.append(f"The value {figure} is taken as {value}.")
        return values or None

    def _train_value(self, figure: object) -> dict[str, int]:
        """The value by its train, if the figure is for one train only."""
        found = _TRAIN_VALUE.fullmatch(str(figure))
        if found is None:
            return {}
        train = found[1] or found[3]
        if train not in self._trains or train in TILE_COLORS:
            return {}
        return {train: amount(found[2] or found[4]) or 0}


def _figure(cell: Json) -> object:
    return next((cell[key] for key in ("value", "revenue", "cost") if key in cell), "")


def _next_color(values: Collection[str]) -> str | None:
    """The tile color after the last that has a value."""
    index = max((TILE_COLORS.index(color) + 1 for color in values if color in TILE_COLORS), default=0)
    return TILE_COLORS[index] if index < len(TILE_COLORS) else None


def _pair_off(shown: list[_Shown], stops: list[Stop]) -> None:
    """Gives each stop a value of its own, so that all lie as near to their stops as can be."""
    remoteness = [[_remoteness(each.item, stop) for each in shown] for stop in stops]
    orders = itertools.permutations(range(len(stops)))
    best = min(orders, key=lambda order: sum(remoteness[stop][index] for stop, index in enumerate(order)))
    for stop, index in zip(stops, best, strict=True):
        stop.value = shown[index].value


def _nearest(shown: list[_Shown], stop: Stop) -> Value:
    return min(shown, key=lambda each: _remoteness(each.item, stop)).value


def _remoteness(item: Json, stop: Stop) -> float:
    """The square of the distance, which makes two fair distances better than a short and a long one."""
    # A value that is placed from the middle of a stop surely belongs to it.
    anchor = position({"x": item.get("x", 0), "y": item.get("y", 0)})
    if anchor and abs(anchor - stop.center) < 1:
        return -1e9
    return abs(position(item) - stop.center) ** 2
