"""A company's round token, as a station, as a reserved home and as a market marker."""

from .fonts import fitted
from .palette import INK, WHITE, bold_ink_on, color_of, mix
from .plan import SLOT
from .svg import UNIT_MM, Drawing, Json, circle, moved, text

TOKEN_MM = 2 * SLOT * UNIT_MM


def paint_token(company: Json, center: complex, radius: float, *, reserved: bool = False) -> str:
    """A reserved home is pale inside a colored ring, so that nobody takes it for a station."""
    color, letters = color_of(company["color"]), company["abbreviation"] or company["id"]
    if reserved:
        disc = circle(0, SLOT - 3.6, mix(WHITE, color, 0.2), stroke=color, stroke_width=5)
    else:
        disc = circle(0, SLOT - 0.4, color, stroke=INK, stroke_width=1.6)
        disc += circle(0, SLOT - 3.6, "none", stroke=bold_ink_on(color), stroke_width=1, stroke_opacity=0.7)
    size = fitted(letters, 20, 32 if reserved else 35, bold=True)
    body = disc + text(letters, 0, size, INK if reserved else bold_ink_on(color), bold=True)
    return moved(body, center, radius / SLOT, **{"data-home" if reserved else "data-company": company["id"]})


def draw_token(company: Json, *, diameter_mm: float = TOKEN_MM, bleed_mm: float = 0) -> Drawing:
    """A station token, by default as wide as a city's slot. The bleed is spare color for the punch to miss into."""
    radius = diameter_mm / 2 / UNIT_MM
    outer = radius + bleed_mm / UNIT_MM
    bleed = circle(0, outer, color_of(company["color"])) if bleed_mm else ""
    return Drawing(bleed + paint_token(company, 0, radius * 0.98), -outer, -outer, 2 * outer, 2 * outer)
