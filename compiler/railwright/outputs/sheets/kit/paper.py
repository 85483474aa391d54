"""Pages, and what every page has: cut marks, a caption and a ruler. Lengths here are millimeters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.fonts import fitted, wrap
from railwright.outputs.draw.palette import INK, MUTED
from railwright.outputs.draw.svg import UNIT_MM, moved, polyline, stroke, text

from ..document import Document

Size = tuple[float, float]
Area = tuple[float, float, float, float]  # x, y, width, height

MARGIN = 9.0  # beyond what home printers leave blank
FOOT = 16.0
LEADING = 1.2
_PARAGRAPH_GAP = 0.3  # of the size of the type
_SMALLEST_TYPE = 1.7


class Part(NamedTuple):
    drawing: Drawing
    at: complex
    crop: Area | None = None


@dataclass
class Page:
    title: str
    size: Size
    parts: list[Part] = field(default_factory=list)
    marks: str = ""  # markup that lies over the parts
    cuts: list[str] = field(default_factory=list)  # the outline of each piece that is cut out, as the data of a path

    def put(self, drawing: Drawing, at: complex, crop: Area | None = None) -> None:
        self.parts.append(Part(drawing, at, crop))


def room(paper: Size) -> Size:
    return paper[0] - 2 * MARGIN, paper[1] - MARGIN - FOOT


def piece(markup: str, size: Size, omitted: Iterable[str] = ()) -> Drawing:
    """A drawing from markup whose lengths are millimeters."""
    return Drawing(moved(markup, 0, 1 / UNIT_MM), 0, 0, size[0] / UNIT_MM, size[1] / UNIT_MM, tuple(omitted))


def hairlines(lines: Iterable[tuple[complex, complex]], color: str = INK) -> str:
    return stroke("".join(map(polyline, lines)), color, 0.15)


def line(
    words: str, at: complex, size: float, width: float, color: str = INK, bold: bool = False, anchor: str = "start"
) -> str:
    """One line, made smaller if it must be."""
    return text(words, at, fitted(words, size, width, bold), color, bold=bold, anchor=anchor)


def text_height(texts: Sequence[str], size: float, width: float, bold: bool = False) -> float:
    blocks = [wrap(each, size, width, bold) for each in texts if each.strip()]
    return size * (sum(map(len, blocks)) * LEADING + _PARAGRAPH_GAP * (len(blocks) - 1))


def paragraphs(
    texts: Sequence[str], box: Area, size: float, color: str = INK, *, bold: bool = False, middle: bool = False
) -> tuple[str, list[str]]:
    """Text as large as fits in the box, and the lines that do not fit even in the smallest type."""
    x, y, width, height = box
    needed = text_height(texts, size, width, bold)
    while needed > height and size > _SMALLEST_TYPE:
        size = max(_SMALLEST_TYPE, size * 0.95)
        needed = text_height(texts, size, width, bold)
    markup, left_out = "", []
    down = max(0, height - needed) / 2 if middle else 0
    for paragraph in filter(str.strip, texts):
        for each in wrap(paragraph, size, width, bold):
            if down + size * LEADING > height + 0.01:
                left_out.append(each)
            else:
                markup += text(each, complex(x, y + down + size * LEADING / 2), size, color, bold=bold, anchor="start")
            down += size * LEADING
        down += size * _PARAGRAPH_GAP
    return markup, [" ".join(left_out)] if left_out else []


def grid(title: str, paper: Size, pieces: Sequence[Drawing], size: Size, *, backs: bool = False) -> list[Page]:
    """Pieces edge to edge, so that one cut serves two. They are centered across, so that `backs` meet their fronts."""
    width, height = size
    room_across, room_down = room(paper)
    columns, rows = int(room_across // width), int(room_down // height)
    corner = complex((paper[0] - columns * width) / 2, MARGIN + (room_down - rows * height) / 2)
    pages = []
    for start in range(0, len(pieces), columns * rows):
        page = Page(title, paper)
        for index, each in enumerate(pieces[start : start + columns * rows]):
            row, column = divmod(index, columns)
            if backs:
                column = columns - 1 - column
            page.put(each, corner + complex(width * column, height * row))
        if not backs:
            page.marks = _grid_marks(corner, size, columns, (len(page.parts) - 1) // columns + 1)
            page.cuts = [rectangle(part.at, size) for part in page.parts]
        pages.append(page)
    return pages


def _grid_marks(corner: complex, size: Size, columns: int, rows: int) -> str:
    xs = [corner.real + size[0] * column for column in range(columns + 1)]
    ys = [corner.imag + size[1] * row for row in range(rows + 1)]
    ends = [(complex(x, y), way) for x in xs for y, way in ((ys[0], -1j), (ys[-1], 1j))]
    ends += [(complex(x, y), way) for y in ys for x, way in ((xs[0], -1), (xs[-1], 1))]
    return hairlines((end + way, end + way * 4.5) for end, way in ends)


def rectangle(corner: complex, size: Size) -> str:
    """The data of a path."""
    width, height = size
    return polyline([corner, corner + width, corner + complex(width, height), corner + 1j * height]) + "Z"


def ruler(at: complex, steps: int, step: float, longer: Sequence[int], height: float) -> str:
    """A tick grows for each of `longer` that divides its number."""
    lines = [(at, at + steps * step)]
    for number in range(steps + 1):
        grown = len([each for each in longer if number % each == 0])
        foot = at + number * step
        lines.append((foot, foot - 1j * height * (1 + grown) / (1 + len(longer))))
    return hairlines(lines)


def bind(pages: Sequence[Page], title: str, language: str, stamp: str) -> Document:
    document = Document("kit", {"title": title, "language": language, "pages": []})
    for number, page in enumerate(pages, 1):
        foot = _foot(f"{number}/{len(pages)}  ·  {page.title}  ·  {stamp}", page.size)
        parts = []
        for drawing, at, crop in [*page.parts, Part(piece(page.marks + foot, page.size), 0j)]:
            rounded_crop = [round(length, 3) for length in crop] if crop else None
            parts.append(document.use(drawing) | {"x": round(at.real, 3), "y": round(at.imag, 3), "crop": rounded_crop})
        size = {"width": round(page.size[0], 1), "height": round(page.size[1], 1)}
        document.content["pages"].append({"title": page.title, **size, "parts": parts})
    return document


def _foot(caption: str, size: Size) -> str:
    width, height = size
    y = height - 8
    end = width - MARGIN - 1
    markup = line(caption, complex(MARGIN + 1, y), 2.8, width - 2 * MARGIN - 66, MUTED)
    return (
        markup + ruler(complex(end - 50, y + 1), 50, 1, (5, 10), 2.4) + text("50 mm", complex(end - 56, y), 2.8, MUTED)
    )
