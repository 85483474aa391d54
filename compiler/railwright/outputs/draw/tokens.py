"""A company's round token, as a station, as a reserved home and as a market marker."""

from typing import TypedDict

from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import NEUTRAL

from .fonts import fitted
from .palette import INK, WHITE, bold_ink_on, color_of, mix
from .plan import SLOT
from .svg import UNIT_MM, Drawing, by_id, circle, moved, text

TOKEN_MM = 2 * SLOT * UNIT_MM


class Token(TypedDict):
    """What a token shows. Every company is one."""

    id: str
    abbreviation: str
    color: str


NEUTRAL_TOKEN: Token = {"id": NEUTRAL, "abbreviation": "–", "color": "#d9d6cd"}


def token_of(bundle: Bundle, owner: str) -> Token:
    """The token of a company, or the one that is nobody's."""
    return NEUTRAL_TOKEN if owner == NEUTRAL else by_id(bundle["companies"], owner, "company")


def paint_token(company: Token, center: complex, radius: float, *, reserved: bool = False) -> str:
    """A reserved home is pale inside a colored ring, so that nobody takes it for a station."""
    color = color_of(company["color"])
    letters = company["abbreviation"] or company["id"]
    if reserved:
        disc = circle(0, SLOT - 3.6, mix(WHITE, color, 0.2), stroke=color, stroke_width=5)
        body = disc + text(letters, 0, fitted(letters, 20, 32, bold=True), INK, bold=True)
        return moved(body, center, radius / SLOT, data_home=company["id"])
    disc = circle(0, SLOT - 0.4, color, stroke=INK, stroke_width=1.6)
    disc += circle(0, SLOT - 3.6, "none", stroke=bold_ink_on(color), stroke_width=1, stroke_opacity=0.7)
    body = disc + text(letters, 0, fitted(letters, 20, 35, bold=True), bold_ink_on(color), bold=True)
    return moved(body, center, radius / SLOT, data_company=company["id"])


def draw_token(company: Token, *, diameter_mm: float = TOKEN_MM, bleed_mm: float = 0) -> Drawing:
    """A station token, by default as wide as a city's slot. The bleed is spare color for the punch to miss into."""
    radius = diameter_mm / 2 / UNIT_MM
    outer = radius + bleed_mm / UNIT_MM
    bleed = circle(0, outer, color_of(company["color"])) if bleed_mm else ""
    return Drawing(bleed + paint_token(company, 0, radius * 0.98), -outer, -outer, 2 * outer, 2 * outer)
