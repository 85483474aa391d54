"""Drawings measured in pixels, and their PNGs."""

import math
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from railwright.diagnostics import Diagnostic, TitleError
from railwright.outputs.draw import Drawing
from railwright.outputs.draw.fonts import font_folder
from railwright.outputs.draw.svg import UNIT_MM, number, pair, tag
from railwright.outputs.export.fields import Json
from railwright.outputs.sheets.codes import TOO_MUCH

LONGEST_SIDE = 8_000
MOST_PIXELS = 100_000_000  # in all the pictures of a box

_PIXELS_AN_INCH = 72  # so that a point is a pixel


class Picture(NamedTuple):
    drawing: Drawing  # in whole pixels
    fields: Json  # its entry in the control file, apart from the path


def stretched(markup: str, scale: complex, to: complex = 0) -> str:
    """`scale` has a factor for each axis. A hex is not a whole number of pixels both ways until it is stretched."""
    factors = f"{number(scale.real, 7)} {number(scale.imag, 7)}"
    return tag("g", markup, transform=f"translate({pair(to)}) scale({factors})")


def in_pixels(drawing: Drawing, scale: complex) -> Drawing:
    """The frame shrinks to whole pixels, so that the drawing's origin lies at the corner of one."""
    left, right = math.ceil(drawing.left * scale.real), math.floor((drawing.left + drawing.width) * scale.real)
    top, bottom = math.ceil(drawing.top * scale.imag), math.floor((drawing.top + drawing.height) * scale.imag)
    return Drawing(stretched(drawing.body, scale), left, top, right - left, bottom - top, drawing.omitted)


def check_size(what: str, width: float, height: float) -> None:
    if max(width, height) > LONGEST_SIDE:
        size = f"{width:,.0f} by {height:,.0f} pixels"
        _refuse(f"The picture of the {what} would be {size}, and the limit is {LONGEST_SIDE:,} a side.")


def check_area(pixels: float) -> None:
    if pixels > MOST_PIXELS:
        _refuse(f"The pictures of the box would have over {pixels:,.0f} pixels, and the limit is {MOST_PIXELS:,}.")


def _refuse(message: str) -> None:
    raise TitleError([Diagnostic("error", TOO_MUCH.name, message)])


def as_pngs(pictures: list[Picture]) -> list[bytes]:
    """Whatever is not painted stays clear. Texts reach Typst only inside SVG, so none is read as markup."""
    import typst

    check_area(sum(picture.drawing.width * picture.drawing.height for picture in pictures))
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        pages = []
        for index, (drawing, _) in enumerate(pictures):
            padded = _padded(drawing)
            (root / f"{index}.svg").write_text(padded.svg(scale=1 / UNIT_MM, embed_font=False), encoding="utf-8")
            image = f'image("{index}.svg", {_size(padded)}, fit: "stretch")'
            pages.append(f"#page({_size(drawing)}, margin: 0pt, fill: none, place(top + left, {image}))\n")
        main = root / "box.typ"
        main.write_text("".join(pages), encoding="utf-8")
        made: bytes | list[bytes] = typst.compile(
            main, root=root, font_paths=[font_folder()], ignore_system_fonts=True, format="png", ppi=_PIXELS_AN_INCH
        )
    return made if isinstance(made, list) else [made]


def _padded(drawing: Drawing) -> Drawing:
    """Typst rounds the size of an SVG up and then resamples it, which shifts lines by up to a pixel.

    With sides that are powers of two there is nothing to round. The page cuts off the excess.
    """
    width, height = (2 ** math.ceil(math.log2(length)) for length in (drawing.width, drawing.height))
    return replace(drawing, width=width, height=height)


def _size(drawing: Drawing) -> str:
    return f"width: {drawing.width}pt, height: {drawing.height}pt"
