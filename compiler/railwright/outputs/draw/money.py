"""Who pays whom: a ring of parties, and a numbered arrow for each way that money goes."""

from collections.abc import Mapping, Sequence

from .fonts import fitted
from .geometry import turn, unit
from .palette import PARTIES, WHITE, mix
from .svg import Drawing, arrow, circle, pair, stroke, text

_RING, _NODE = 150.0, 54.0


def draw_money(parties: Mapping[str, str], arrows: Sequence[tuple[str, str]]) -> Drawing:
    """`parties` gives each one's name. An arrow has its payer's color, and the number of its place in `arrows`."""
    centers = {party: turn(-150 + 360 * i / len(parties)) * _RING for i, party in enumerate(parties)}
    colors = {party: PARTIES[i % len(PARTIES)] for i, party in enumerate(parties)}
    parts = []
    extremes = [center + way * _NODE for center in centers.values() for way in (1, 1j, -1, -1j)]
    for index, (payer, payee) in enumerate(arrows, 1):
        start, end, color = centers[payer], centers[payee], colors[payer]
        if payer == payee:
            out = -1j if start.imag < 0 else 1j
            first, last = (start + out * turn(angle) * (_NODE + 3) for angle in (-26, 26))
            bend = last + out * 13
            loop = f"M{pair(first)}C{pair(first + out * 52)} {pair(last + out * 52)} {pair(bend)}"
            parts.append(stroke(loop, color, 4) + arrow(bend, last, color, 4))
            badge = start + out * (_NODE + 39)
        else:
            way = unit(end - start)
            start, end = start + way * (_NODE + 3 - 17j), end - way * (_NODE + 3 + 17j)
            parts.append(arrow(start, end, color, 4))
            badge = start + (end - start) * 0.33
        parts.append(
            circle(badge, 14, color, stroke=WHITE, stroke_width=2) + text(str(index), badge, 18, WHITE, bold=True)
        )
        extremes += [badge + 14j, badge - 14j]
    for party, center in centers.items():
        parts.append(circle(center, _NODE, mix(colors[party], WHITE, 0.88), stroke=colors[party], stroke_width=3))
        parts.append(text(parties[party], center, fitted(parties[party], 20, 1.7 * _NODE, bold=True), bold=True))
    left, top = min(point.real for point in extremes) - 6, min(point.imag for point in extremes) - 6
    right, bottom = max(point.real for point in extremes) + 6, max(point.imag for point in extremes) + 6
    return Drawing("".join(parts), left, top, right - left, bottom - top)
