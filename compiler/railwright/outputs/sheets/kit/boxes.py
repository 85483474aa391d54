"""The labelled boxes in which a charter or a chart shows variables."""

from collections.abc import Sequence

from railwright.outputs.draw.palette import INK, MUTED, RULE, WHITE
from railwright.outputs.draw.svg import rect

from ..rulebook import Rulebook
from .paper import line, paragraphs
from .variables import Labelled, first_value

_MOST_ACROSS = 4
_GAP = 3.0
_HEADING = 7.0


def boxes_height(variables: Sequence[Labelled], token_mm: float) -> float:
    rows = -(-len(variables) // _MOST_ACROSS)
    return rows * (_box_height(variables, token_mm) + _GAP)


def _box_height(variables: Sequence[Labelled], token_mm: float) -> float:
    """A variable that changes needs room for its markers."""
    return _HEADING + (token_mm + 2 if any(each.changes for each in variables) else 8)


def paint_boxes(
    book: Rulebook, variables: Sequence[Labelled], holder: str | None, corner: complex, width: float, token_mm: float
) -> tuple[str, list[str]]:
    """The markup, and the texts that did not fit."""
    markup, omitted = "", []
    across = min(len(variables), _MOST_ACROSS)
    height = _box_height(variables, token_mm)
    for index, each in enumerate(variables):
        row, column = divmod(index, across)
        step = (width + _GAP) / across
        x, y = corner.real + column * step, corner.imag + row * (height + _GAP)
        inner = step - _GAP - 5
        markup += rect(x, y, step - _GAP, height, WHITE, rx=1.5, stroke=RULE, stroke_width=0.4)
        markup += line(each.label, complex(x + 2.5, y + 4), 4, inner, MUTED, True)
        color, size = (MUTED, 3.4) if each.changes else (INK, 4.6)
        area = (x + 2.5, y + _HEADING, inner, height - _HEADING - 1)
        value, left_out = paragraphs([first_value(book, each, holder)], area, size, color, bold=not each.changes)
        markup += value
        omitted += left_out
    return markup, omitted
