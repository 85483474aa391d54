"""Places the title, the round track and the table of players under the map. Lengths are 18xx-maker's."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from railwright.outputs.export.fields import Json
from railwright.outputs.sheets.rounds import round_color, track
from railwright.outputs.sheets.rulebook import Rulebook

_TITLE_SIZE = 60
_SUBTITLE_SIZE = 20
_LETTER = 0.62  # the width of a letter of the title, as a part of its size
_TITLE_RISE = 60  # The app draws the title well below its `titleY`.
_ROW = 150
_SUBTITLE_ROW = 190
_ROUND = 70  # from one space of the track to the next
_CELL = 70  # of the table, whose headings take about two more
_GAP = 50
_ROUND_COLORS = {round_color("stock"): "white", round_color("operating"): "yellow"}


class Page(NamedTuple):
    """Further fields of the game's `info` and `map`."""

    info: Json
    map: Json


def rounds(book: Rulebook) -> list[Json]:
    return [{"name": space.label, "color": _ROUND_COLORS.get(space.color, "gray")} for space in track(book)]


def lay_out(info: Json, hex_ids: Iterable[str], round_count: int, player_counts: int) -> Page:
    """The parts stand side by side in a strip, which gets another row when one is full."""
    flat = info["orientation"] == "horizontal"
    width, height = _map_size(hex_ids, flat)
    title_size = max(_SUBTITLE_SIZE, min(_TITLE_SIZE, int(width / (_LETTER * len(info["title"])))))
    small_letters = max(len(info.get("subtitle", "")), len(f"by {info.get('designer', '')}"))
    right = widest = _LETTER * max(title_size * len(info["title"]), _SUBTITLE_SIZE * small_letters)
    top, strip = height, _SUBTITLE_ROW if "subtitle" in info else _ROW
    parts: list[tuple[str, Json, int]] = [("players", {"cellWidth": _CELL}, _CELL * (player_counts + 2))]
    if round_count:
        parts.insert(0, ("roundTracker", {"type": "row"}, _ROUND * round_count))
    placed = {}
    for key, fields, length in parts:
        left = right + _GAP
        if left + length > width:
            left, top, strip = _GAP / 2, height + strip, strip + _ROW
        placed[key] = fields | {"x": round(left), "y": round(top + _GAP / 2)}
        right = left + length
        widest = max(widest, right)
    # On a flat map the app swaps the two.
    taller, wider = ("extraTotalWidth", "extraTotalHeight") if flat else ("extraTotalHeight", "extraTotalWidth")
    fields = {"titleSize": title_size, "titleY": round(height - _TITLE_RISE, 1), taller: strip}
    if "subtitle" in info:
        fields["subtitleSize"] = _SUBTITLE_SIZE
    if widest > width:
        fields[wider] = math.ceil(widest - width)
    return Page(fields, placed)


def _map_size(hex_ids: Iterable[str], flat: bool) -> tuple[float, float]:
    """The app draws every line from A and from 1, whether or not it has a hex."""
    ids = list(hex_ids)
    last_letter = max(_letter_index(re.sub("[^A-Z]", "", hex_id)) for hex_id in ids)
    last_number = max(int(re.sub("[^0-9]", "", hex_id)) for hex_id in ids)
    along_letters, along_numbers = 129.9 * last_letter + 173.2, 75 * (last_number + 1)
    return (along_letters, along_numbers) if flat else (along_numbers, along_letters)


def _letter_index(letters: str) -> int:
    """0 for A, and 26 for AA."""
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1
