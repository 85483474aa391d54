"""Paper money that adds up to the bank."""

import itertools
from collections import Counter
from collections.abc import Iterator

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import INK, WHITE, mix
from railwright.outputs.draw.svg import rect
from railwright_runtime.contract.bundle import Bundle

from ..rulebook import Rulebook
from .paper import line, piece
from .supply import bank_size

NOTE = (60.0, 31.5)  # 24 fit on either paper

# Each small note, and how many of it there are for each player and company.
_CHANGE = {1: 3, 5: 2, 10: 2, 20: 2, 50: 1, 100: 3}
_MOST_OF_THE_LARGEST = 30
# These are near the usual colors of poker chips.
_COLORS = ("#8d8a82", "#c9352f", "#1f5f9e", "#2c7a45", "#d9791c", "#2b2b2b", "#7a3f9d", "#b59a00", "#0f7b83", "#c2558f")


def note_counts(bundle: Bundle, bank: int | None) -> dict[int, int]:
    """How many there are of each note: change for everybody, and the rest in large notes."""
    holders = max(game["count"] for game in bundle["players"]) + len(bundle["companies"])
    left = bank or _enough(bundle)
    counts = Counter[int]()
    for value, each in _CHANGE.items():
        counts[value] = min(each * holders, left // value)
        left -= counts[value] * value
    values = list(_CHANGE)
    for value in _large_notes():
        if left < value:
            break
        values.append(value)
        if left // value <= _MOST_OF_THE_LARGEST:
            break
        counts[value] = holders if left >= holders * value else 0
        left -= counts[value] * value
    for value in reversed(values):
        more, left = divmod(left, value)
        counts[value] += more
    return {value: counts[value] for value in values if counts[value]}


def _large_notes() -> Iterator[int]:
    for power in itertools.count():
        yield 500 * 10**power
        yield 2000 * 10**power


def _enough(bundle: Bundle) -> int:
    """For a bank with no limit. One with a limit holds about five times the starting cash, so this is ample."""
    return 20 * max(game["count"] * game["starting_cash"] for game in bundle["players"])


def notes(book: Rulebook) -> dict[int, tuple[Drawing, int]]:
    """By value, each note and its number of copies."""
    counts = note_counts(book.bundle, bank_size(book))
    values = list(dict.fromkeys([*_CHANGE, *counts]))
    return {value: (_note(book, value, _COLORS[values.index(value) % len(_COLORS)]), counts[value]) for value in counts}


def _note(book: Rulebook, value: int, color: str) -> Drawing:
    width, height = NOTE
    markup = rect(1.5, 1.5, width - 3, height - 3, mix(color, WHITE, 0.8), rx=1.5, stroke=color, stroke_width=0.35)
    markup += rect(12, 8.5, width - 24, height - 17, WHITE, rx=7, stroke=color, stroke_width=0.7)
    markup += line(book.money(value), complex(width / 2, height / 2), 11, width - 30, color, True, "middle")
    for y in (5.2, height - 5.2):
        markup += line(str(value), complex(3.8, y), 4.4, 11, INK, True)
        markup += line(str(value), complex(width - 3.8, y), 4.4, 11, INK, True, "end")
    return piece(markup + line(book.title, complex(width / 2, height - 5), 3, 30, INK, anchor="middle"), NOTE)
