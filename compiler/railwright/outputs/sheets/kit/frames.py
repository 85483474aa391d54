"""What all cards share: their size and their frames. Nothing is near an edge, so a loose cut does no harm."""

from typing import NamedTuple

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import WHITE, ink_on
from railwright.outputs.draw.svg import circle, moved, rect, tag

from .paper import line, piece

WIDTH = 67.5
HEIGHT = 44.0
CARD = (WIDTH, HEIGHT)
EDGE = 2.0
LEFT = 4.6
RIGHT = WIDTH - LEFT
SLATE = "#27405c"

_ENGINE = "M0 2H9V3H8.4V6H13V5Q14.2 3.4 15.4 5V6H18.4L17.8 2.4H21L20.4 6Q22.4 6 22.4 8.2T20.4 10.6L24 13H1V3H0Z"
_WINDOW = "M2.6 4V7H6.6V4Z"
_WHEELS = ((5 + 12.4j, 3.2), (12 + 13.4j, 2.2), (17.2 + 13.4j, 2.2))


class PrintedCard(NamedTuple):
    name: str  # of its files
    front: Drawing
    back: Drawing
    copies: int = 1


def panel(color: str, rim: str | None = None) -> str:
    return rect(EDGE, EDGE, WIDTH - 2 * EDGE, HEIGHT - 2 * EDGE, color, rx=2, stroke=rim or color, stroke_width=0.35)


def banded(color: str, band: float) -> str:
    """A white panel under a colored band of this height."""
    width = WIDTH - 2 * EDGE
    return panel(WHITE, color) + rect(EDGE, EDGE, width, band, color, rx=2) + rect(EDGE, band, width, EDGE, color)


def engine(at: complex, scale: float, ground: str) -> str:
    ink = ink_on(ground)
    body = tag("path", d=_ENGINE + _WINDOW, fill=ink, fill_rule="evenodd")
    for center, radius in _WHEELS:
        body += circle(center, radius, ink, stroke=ground, stroke_width=0.6) + circle(center, 0.6, ground)
    return moved(body, at, scale)


def plain_face(words: str, color: str, rim: str | None = None) -> Drawing:
    """An engine over a word or two."""
    markup = panel(color, rim) + engine(21.7 + 8j, 1, color)
    return piece(markup + line(words, complex(WIDTH / 2, 32), 7, 58, ink_on(color), True, "middle"), CARD)
