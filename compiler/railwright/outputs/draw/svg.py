"""Writes SVG, keeping to the features that browsers and typst draw alike."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict, TypeVar

from .fonts import BOLD, CAP_HEIGHT, FAMILY, REGULAR, font_css, printable
from .palette import INK
from .placement import Box

HEX_MM = 38.1  # across flats
# All drawings share one unit, a hundredth of a hex's side, so that a token fits a slot and a market cell.
UNIT_MM = HEX_MM / (100 * 3**0.5)


class _HasId(TypedDict):
    id: str


_Piece = TypeVar("_Piece", bound=_HasId)


@dataclass(frozen=True)
class Drawing:
    """A picture with a true size. `omitted` lists the texts for which there was no room."""

    body: str
    left: float
    top: float
    width: float
    height: float
    omitted: tuple[str, ...] = ()
    inked: tuple[Box, ...] = ()  # the parts worth printing, where that is not all of it

    @property
    def size_mm(self) -> tuple[float, float]:
        return self.width * UNIT_MM, self.height * UNIT_MM

    @property
    def text(self) -> str:
        """All that is printed, for `missing_glyphs` and `font_css`."""
        return html.unescape(" ".join(re.findall(r">([^<]*)</text>", self.body)))

    def scaled(self, factor: float) -> "Drawing":
        """The same picture with another true size."""
        if factor == 1:
            return self
        frame = (length * factor for length in (self.left, self.top, self.width, self.height))
        inked = [
            (left * factor, top * factor, right * factor, bottom * factor) for left, top, right, bottom in self.inked
        ]
        left, top, width, height = frame
        return Drawing(moved(self.body, 0, factor), left, top, width, height, self.omitted, tuple(inked))

    def svg(self, *, scale: float = 1, embed_font: bool | str = True) -> str:
        """The document, sized in mm. In a page that has `font_css` it needs no font of its own.

        Cutting a font down is slow, so many drawings may share one: give all their text as `embed_font`.
        """
        glyphs = self.text if embed_font is True else embed_font
        style = f"<style>{font_css(glyphs)}</style>" if glyphs and self.text else ""
        width, height = self.size_mm
        return tag(
            "svg",
            style + self.body,
            xmlns="http://www.w3.org/2000/svg",
            width=f"{number(width * scale)}mm",
            height=f"{number(height * scale)}mm",
            viewBox=" ".join(map(number, (self.left, self.top, self.width, self.height))),
            font_family=FAMILY,
            font_weight=REGULAR,
            text_anchor="middle",
            text_rendering="geometricPrecision",
        )


def by_id(items: Sequence[_Piece], wanted: str, kind: str) -> _Piece:
    for item in items:
        if item["id"] == wanted:
            return item
    raise ValueError(f"The title has no {kind} {wanted!r}.")


def number(value: float, places: int = 2) -> str:
    digits = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def escape(text: str) -> str:
    return html.escape(printable(text), quote=False).replace('"', "&quot;")


def tag(name: str, inner: str = "", /, **attributes: str | float | None) -> str:
    """An element. Attributes are escaped here; `inner` is markup."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def moved(inner: str, to: complex, scale: float = 1, /, **attributes: str | float | None) -> str:
    transform = f"translate({pair(to)})"
    if scale != 1:
        transform += f" scale({number(scale, 4)})"
    return tag("g", inner, transform=transform, **attributes) if inner else ""


def text(
    words: str, at: complex, size: float, fill: str = INK, *, bold: bool = False, anchor: str | None = None
) -> str:
    """One line, with the middle of its capitals at the height of `at`."""
    inner = escape(words)
    if not inner:
        return ""
    baseline = at.imag + size * CAP_HEIGHT / 2
    weight = BOLD if bold else None
    return tag("text", inner, x=at.real, y=baseline, font_size=size, fill=fill, font_weight=weight, text_anchor=anchor)


def circle(center: complex, radius: float, fill: str, /, **attributes: str | float | None) -> str:
    return tag("circle", cx=center.real, cy=center.imag, r=radius, fill=fill, **attributes)


def rect(x: float, y: float, width: float, height: float, fill: str, /, **attributes: str | float | None) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def stroke(path: str, color: str, width: float, /, **attributes: str | float | None) -> str:
    return tag("path", d=path, fill="none", stroke=color, stroke_width=width, **attributes) if path else ""


def polyline(points: Iterable[complex]) -> str:
    return "M" + "L".join(map(pair, points))


def polygon(points: Iterable[complex], fill: str, /, **attributes: str | float | None) -> str:
    return tag("path", d=polyline(points) + "Z", fill=fill, **attributes)


def arrow(start: complex, end: complex, color: str, width: float) -> str:
    """The head is a shape and not an SVG marker, whose id would clash among the drawings of one page."""
    back = (start - end) / abs(start - end) * width
    head = polygon([end, end + back * (3.6 + 2j), end + back * (3.6 - 2j)], color)
    return stroke(polyline([start, end + back * 3]), color, width) + head
