"""A board at true size: on one large page, and tiled over ordinary ones."""

import math

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import MUTED
from railwright.outputs.draw.placement import Box, overlap
from railwright.outputs.draw.svg import UNIT_MM
from railwright.words import Words

from .paper import FOOT, MARGIN, Area, Page, Size, hairlines, room

OVERLAP = 10.0
_NARROWEST_PAGE = 180  # leaves room for the caption and the ruler

Windows = dict[tuple[int, int], Area]  # the part of a drawing on each page, by row and column


def whole(title: str, drawing: Drawing) -> Page:
    width, height = drawing.size_mm
    page = Page(title, (max(_NARROWEST_PAGE, math.ceil(width + 2 * MARGIN)), math.ceil(height + MARGIN + FOOT)))
    page.put(drawing, complex((page.size[0] - width) / 2, MARGIN))
    return page


def tiled(title: str, drawing: Drawing, paper: Size, say: Words) -> list[Page]:
    """Upright or lying, whichever takes fewer pages. Pages that would show nothing are left out."""
    size = min((paper, (paper[1], paper[0])), key=lambda size: len(windows(drawing, size)))
    found = windows(drawing, size)
    if len(found) == 1:
        (crop,) = found.values()
        page = Page(title, size)
        page.put(drawing, complex((size[0] - crop[2]) / 2, MARGIN), crop)
        return [page]
    pages = []
    for (row, column), crop in found.items():
        page = Page(say("{board}: row {row}, column {column}", board=title, row=row + 1, column=column + 1), size)
        page.put(drawing, complex(MARGIN, MARGIN), crop)
        page.marks = _joining_marks(found, row, column)
        pages.append(page)
    return pages


def _joining_marks(found: Windows, row: int, column: int) -> str:
    """A page is cut at its left and top marks, and laid up to the right and bottom marks of its neighbors."""
    _, _, width, height = found[row, column]
    xs = [x for x, step in ((OVERLAP / 2, -1), (width - OVERLAP / 2, 1)) if (row, column + step) in found]
    ys = [y for y, step in ((OVERLAP / 2, -1), (height - OVERLAP / 2, 1)) if (row + step, column) in found]
    ends = [(complex(x, y), way) for x in xs for y, way in ((0, -1j), (height, 1j))]
    ends += [(complex(x, y), way) for y in ys for x, way in ((0, -1), (width, 1))]
    corner = complex(MARGIN, MARGIN)
    return hairlines(((corner + end + way * 0.5, corner + end + way * 4.5) for end, way in ends), MUTED)


def windows(drawing: Drawing, paper: Size) -> Windows:
    across, down = (_spans(length, most) for length, most in zip(drawing.size_mm, room(paper), strict=True))
    inked = [_in_mm(box, drawing) for box in drawing.inked]
    half = OVERLAP / 2
    found = {}
    for row, (y, height) in enumerate(down):
        for column, (x, width) in enumerate(across):
            kept = (x + half, y + half, x + width - half, y + height - half)
            if not inked or any(overlap(box, kept) for box in inked):
                found[row, column] = (x, y, width, height)
    return found


def _in_mm(box: Box, drawing: Drawing) -> Box:
    """A box as measured from the drawing's top left corner."""
    left, top, right, bottom = box
    x, y = drawing.left, drawing.top
    return (left - x) * UNIT_MM, (top - y) * UNIT_MM, (right - x) * UNIT_MM, (bottom - y) * UNIT_MM


def _spans(length: float, most: float) -> list[tuple[float, float]]:
    """The start and the length of each of the fewest equal parts that cover a length, and overlap."""
    count = max(1, math.ceil((length - OVERLAP) / (most - OVERLAP)))
    step = (length - OVERLAP) / count
    return [(number * step, step + OVERLAP) for number in range(count)]
