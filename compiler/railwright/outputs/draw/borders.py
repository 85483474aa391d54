"""Borders between hexes: water and other costs, walls that no track crosses, and dead ends."""

from railwright_runtime.contract.bundle import Border

from .fonts import fitted
from .geometry import edge
from .labels import TINTS, VARIES
from .palette import BARRIER, FACES, INK, MUTED, WHITE, mix
from .placement import Disc
from .svg import circle, escape, polyline, stroke, tag, text

_WIDTH = 9.0
_BADGE = 12.5  # radius of the circle that holds the cost
_BADGE_AT = 0.23  # along the edge, clear of the track in the middle


def border_footprint(border: Border, angle: int, first: bool) -> list[Disc]:
    """What the border covers, as seen from the first or the second of its hexes."""
    start, end = edge(border["side"], angle)
    origin = 0 if first else start + end
    discs = [(start + (end - start) * step / 25, _WIDTH / 2 + 1) for step in range(26)]
    if border["cost"]:
        discs.append((start + (end - start) * _BADGE_AT, _BADGE + 1))
    if border["closed"]:
        discs += [(start + (end - start) * step / 20, 9) for step in range(6, 15)]
    return [(center - origin, radius) for center, radius in discs]


def paint_border(border: Border, angle: int, opened: bool, cost_varies: bool = False) -> tuple[str, str]:
    """The parts under and over the track, around the center of the border's first hex."""
    start, end = edge(border["side"], angle)
    whole = polyline([start, end])
    color = next((TINTS[kind] for kind in border["terrain"] if kind in TINTS), MUTED)
    under = over = ""
    if border["impassable"]:
        under = stroke(whole, BARRIER, _WIDTH, stroke_linecap="round")
    elif border["cost"] or border["terrain"]:
        under = stroke(whole, color, _WIDTH, stroke_linecap="round")
        under += stroke(whole, mix(color, WHITE, 0.55), 2.2, stroke_linecap="round")
    if border["closed"]:
        gate = polyline([start + (end - start) * 0.33, start + (end - start) * 0.67])
        if opened:
            under += stroke(gate, WHITE, 13, stroke_linecap="round")
            under += stroke(gate, FACES["green"], 9, stroke_linecap="round")
        else:
            under = under or stroke(whole, BARRIER, 3.5, stroke_dasharray="6 4")
            over = stroke(gate, INK, 12, stroke_linecap="round") + stroke(gate, BARRIER, 9, stroke_linecap="round")
            over += stroke(gate, WHITE, 9, stroke_dasharray="6.8")
    if border["cost"]:
        center = start + (end - start) * _BADGE_AT
        figure = f"{border['cost']}{VARIES}" if cost_varies else str(border["cost"])
        over += circle(center, _BADGE, mix(color, INK, 0.25), stroke=WHITE, stroke_width=1.6)
        over += text(figure, center, fitted(figure, 16, 19, bold=True), WHITE, bold=True)
    return _with_name(under, border), _with_name(over, border)


def _with_name(markup: str, border: Border) -> str:
    if not markup or not border["name"]:
        return markup
    return tag("title", escape(border["name"])) + markup
