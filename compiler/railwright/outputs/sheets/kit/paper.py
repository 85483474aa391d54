"""Pages, and what every page has: cut marks, a caption and a ruler. Lengths here are millimeters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.fonts import fitted, wrap
from railwright.outputs.draw.palette import INK, MUTED
from railwright.outputs.draw.svg import UNIT_MM, moved, polyline, stroke, text

from ..document import Document

Size = tuple[float, float]
Crop = tuple[float, float, float, float]  # x, y, width, height

MARGIN = 9.0  # beyond what home printers leave blank
FOOT = 16.0
LEADING = 1.2


@dataclass
class Page:
    title: str
    size: Size
    parts: list[tuple[Drawing, complex, Crop | None]] = field(default_factory=list)
    marks: str = ""  # markup that lies over the parts

    def put(self, drawing: Drawing, at: complex, crop: Crop | None = None) -> None:
        self.parts.append((drawing, at, crop))


def room(paper: Size) -> Size:
    return paper[0] - 2 * MARGIN, paper[1] - MARGIN - FOOT


def piece(markup: str, size: Size, omitted: Iterable[str] = ()) -> Drawing:
    return Drawing(moved(markup, 0, 1 / UNIT_MM), 0, 0, size[0] / UNIT_MM, size[1] / UNIT_MM, tuple(omitted))


def hairlines(lines: Iterable[tuple[complex, complex]], color: str = INK) -> str:
    return stroke("".join(map(polyline, lines)), color, 0.15)


def line(
    words: str, at: complex, size: float, width: float, color: str = INK, bold: bool = False, anchor: str = "start"
) -> str:
    """One line, made smaller if it must be."""
    return text(words, at, fitted(words, size, width, bold), color, bold=bold, anchor=anchor)


def paragraphs(
    texts: Sequence[str],
    box: Crop,
    size: float,
    color: str = INK,
    *,
    bold: bool = False,
    middle: bool = False,
    least: float = 1.7,
) -> tuple[str, list[str]]:
    """Text as large as fits in the box, and the lines that do not fit even at the least size."""
    x, y, width, height = box
    while True:
        blocks = [wrap(each, size, width, bold) for each in texts if each.strip()]
        needed = size * (sum(map(len, blocks)) * LEADING + 0.3 * (len(blocks) - 1))
        if needed <= height or size <= least:
            break
        size = max(least, size * 0.95)
    markup, rest = "", []
    down = max(0, height - needed) / 2 if middle else 0
    for block in blocks:
        for each in block:
            if down + size * LEADING > height + 0.01:
                rest.append(each)
            else:
                markup += text(each, complex(x, y + down + size * LEADING / 2), size, color, bold=bold, anchor="start")
            down += size * LEADING
        down += size * 0.3
    return markup, [" ".join(rest)] if rest else []


def grid(title: str, paper: Size, pieces: Sequence[Drawing], size: Size, mirrored: bool = False) -> list[Page]:
    """Pieces edge to edge, so that one cut serves two. Centered across, so that a mirrored back meets its front."""
    (width, height), pages = size, []
    columns, rows = (int(length // each) for length, each in zip(room(paper), size, strict=True))
    left, top = (paper[0] - columns * width) / 2, MARGIN + (room(paper)[1] - rows * height) / 2
    for start in range(0, len(pieces), columns * rows):
        page, some = Page(title, paper), pieces[start : start + columns * rows]
        for i, each in enumerate(some):
            row, column = divmod(i, columns)
            page.put(each, complex(left + width * (columns - 1 - column if mirrored else column), top + height * row))
        if not mirrored:
            xs = [left + width * i for i in range(columns + 1)]
            ys = [top + height * i for i in range((len(some) - 1) // columns + 2)]
            ends = [(complex(x, y), way) for x in xs for y, way in ((ys[0], -1j), (ys[-1], 1j))]
            ends += [(complex(x, y), way) for y in ys for x, way in ((xs[0], -1), (xs[-1], 1))]
            page.marks = hairlines((end + way, end + way * 4.5) for end, way in ends)
        pages.append(page)
    return pages


def ruler(at: complex, steps: int, step: float, longer: Sequence[int], height: float) -> str:
    """Every tick whose number divides by one of `longer` grows for each."""
    lengths = (height * (1 + sum(i % each == 0 for each in longer)) / (1 + len(longer)) for i in range(steps + 1))
    ticks = [(at + i * step, at + i * step - 1j * length) for i, length in enumerate(lengths)]
    return hairlines([(at, at + steps * step), *ticks])


def bind(pages: Sequence[Page], title: str, language: str, stamp: str) -> Document:
    document = Document("kit", {"title": title, "language": language, "pages": []})
    for number, page in enumerate(pages, 1):
        width, height = page.size
        y, end = height - 8, width - MARGIN - 1
        caption = f"{number}/{len(pages)}  ·  {page.title}  ·  {stamp}"
        foot = line(caption, complex(MARGIN + 1, y), 2.8, width - 2 * MARGIN - 66, MUTED)
        foot += ruler(complex(end - 50, y + 1), 50, 1, (5, 10), 2.4) + text("50 mm", complex(end - 56, y), 2.8, MUTED)
        parts = [
            document.use(drawing)
            | {"x": round(at.real, 3), "y": round(at.imag, 3), "crop": crop and [round(each, 3) for each in crop]}
            for drawing, at, crop in [*page.parts, (piece(page.marks + foot, page.size), 0j, None)]
        ]
        size = {"width": round(width, 1), "height": round(height, 1)}
        document.content["pages"].append({"title": page.title, **size, "parts": parts})
    return document
