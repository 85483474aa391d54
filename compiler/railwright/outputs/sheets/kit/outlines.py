"""The outlines of a page's pieces and nothing else, for a cutting machine."""

from collections.abc import Mapping, Sequence

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.svg import stroke, tag

from .paper import Page, piece, rectangle

# The programs of cutting machines tell operations apart by color.
_CUT_COLOR = "#ff0000"
_PAPER_COLOR = "#0000ff"


def outline_drawings(files: Mapping[str, Sequence[Page]]) -> dict[str, Drawing]:
    """A drawing for each page that has pieces to cut out, named for its file and its number there."""
    drawings = {}
    for name, pages in files.items():
        for number, page in enumerate(pages, 1):
            if page.cuts:
                drawings[f"{name}-{number:02}"] = _outlines(page)
    return drawings


def _outlines(page: Page) -> Drawing:
    """Some programs crop a file to what is drawn, so the edge of the paper is there to line the print up by."""
    paper = tag("g", stroke(rectangle(0, page.size), _PAPER_COLOR, 0.1), id="paper")
    cuts = tag("g", "".join(stroke(path, _CUT_COLOR, 0.1) for path in page.cuts), id="cuts")
    return piece(paper + cuts, page.size)
