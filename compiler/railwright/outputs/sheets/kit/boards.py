"""The map and the market at true size: on one large page, and tiled over ordinary ones."""

import math

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import MUTED
from railwright.outputs.draw.svg import UNIT_MM
from railwright.words import Words

from .paper import FOOT, MARGIN, Crop, Page, Size, hairlines, room

OVERLAP = 10.0


def whole(title: str, drawing: Drawing) -> Page:
    width, height = drawing.size_mm
    page = Page(title, (max(180, math.ceil(width + 2 * MARGIN)), math.ceil(height + MARGIN + FOOT)))
    page.put(drawing, complex((page.size[0] - width) / 2, MARGIN))
    return page


def tiled(title: str, drawing: Drawing, paper: Size, say: Words) -> list[Page]:
    """Upright or lying, whichever takes fewer pages. Pages that would show nothing are left out."""
    size = min((paper, (paper[1], paper[0])), key=lambda size: len(windows(drawing, size)))
    found, pages = windows(drawing, size), []
    for (row, column), crop in found.items():
        place = say("{board}: row {row}, column {column}", board=title, row=row + 1, column=column + 1)
        page = Page(place if len(found) > 1 else title, size)
        left, top, width, height = MARGIN, MARGIN, crop[2], crop[3]
        page.put(drawing, complex(left, top), crop)
        # A page is cut at its left and top marks, and laid up to the right and bottom marks of its neighbors.
        xs = [x for x, step in ((OVERLAP / 2, -1), (width - OVERLAP / 2, 1)) if (row, column + step) in found]
        ys = [y for y, step in ((OVERLAP / 2, -1), (height - OVERLAP / 2, 1)) if (row + step, column) in found]
        ends = [(complex(left + x, y), way) for x in xs for y, way in ((top, -1j), (top + height, 1j))]
        ends += [(complex(x, top + y), way) for y in ys for x, way in ((left, -1), (left + width, 1))]
        page.marks = hairlines(((end + way * 0.5, end + way * 4.5) for end, way in ends), MUTED)
        pages.append(page)
    return pages


def windows(drawing: Drawing, paper: Size) -> dict[tuple[int, int], Crop]:
    """The part of the drawing on each page, by row and column."""
    across, down = (_spans(length, most) for length, most in zip(drawing.size_mm, room(paper), strict=True))
    origin = (drawing.left, drawing.top) * 2
    inked = [[(edge - start) * UNIT_MM for edge, start in zip(box, origin, strict=True)] for box in drawing.inked]
    half = OVERLAP / 2
    return {
        (row, column): (x, y, width, height)
        for row, (y, height) in enumerate(down)
        for column, (x, width) in enumerate(across)
        if not inked
        or any(a < x + width - half and c > x + half and b < y + height - half and d > y + half for a, b, c, d in inked)
    }


def _spans(length: float, most: float) -> list[tuple[float, float]]:
    count = max(1, math.ceil((length - OVERLAP) / (most - OVERLAP)))
    step = (length - OVERLAP) / count
    return [(i * step, step + OVERLAP) for i in range(count)]
