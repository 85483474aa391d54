"""The table of phases on a charter. It has a row for each train, and one for a phase that has none."""

from railwright.outputs.draw.palette import INK, MUTED, RULE, WHITE, ink_on
from railwright.outputs.draw.svg import rect
from railwright_runtime.contract.bundle import Company, Phase

from ..rulebook import Rulebook
from .limits import train_limit
from .paper import line

_WIDTH = 73.0
_TALLEST = 44.0
_TALLEST_ROW = 4.6
_SWATCH = 12.0
_COLUMNS = ((6, 11), (19, 12), (33, 15), (50.5, 18), (66.5, 13))  # the middle and the width of each


def phase_table(book: Rulebook, company: Company, left: float, bottom: float) -> str:
    say = book.say
    blocks = [(book.phase_color(phase), _rows(book, company, phase)) for phase in book.bundle["phases"]]
    count = 1 + sum(len(rows) for _, rows in blocks)
    height = min(_TALLEST_ROW, _TALLEST / count)
    corner = complex(left, bottom - count * height)
    headings = [say("Phase"), say("Train"), say("Price"), say("Train limit"), say("Rusts")]
    markup = _block([headings], None, corner, height)
    corner += 1j * height
    for color, rows in blocks:
        markup += _block(rows, color, corner, height)
        corner += 1j * height * len(rows)
    return markup


def _rows(book: Rulebook, company: Company, phase: Phase) -> list[list[str]]:
    trains = [[book.train_name(train["id"]), book.money(train["price"])] for train in book.trains_of(phase)]
    first, *others = trains or [["", ""]]
    limit = train_limit(book, company, phase)
    rusts = ", ".join(book.rusted_by(*phase["on"]))
    return [
        [phase["id"], *first, f"{limit.figure}{'*' if limit.unless else ''}", rusts],
        *(["", *train, "", ""] for train in others),
    ]


def _block(rows: list[list[str]], color: str | None, corner: complex, height: float) -> str:
    """The rows of one phase. The row of headings has no color."""
    left, top, tall = corner.real, corner.imag, height * len(rows)
    markup = rect(left, top, _SWATCH, tall, color or WHITE) + rect(left, top + tall - 0.1, _WIDTH, 0.2, RULE)
    inks = [ink_on(color), *[INK] * 4] if color else [MUTED] * 5
    for number, cells in enumerate(rows):
        for index, (cell, (middle, width)) in enumerate(zip(cells, _COLUMNS, strict=True)):
            at = corner + complex(middle, (number + 0.5) * height)
            markup += line(cell, at, height * 0.68, width, inks[index], index == 0, "middle")
    return markup
