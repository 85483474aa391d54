"""The things written in a hex, each in the several forms from which placement picks one."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from railwright_runtime.contract.bundle import Company, LabelFrom, Stop

from .fonts import printable, text_width
from .geometry import corners, turn
from .palette import BARRIER, INK, WATER, WHITE, bold_ink_on, color_of, ink_on
from .placement import Box, Spot, Want, boxes_at
from .plan import Site
from .svg import circle, moved, rect, stroke, tag, text
from .tokens import paint_token

VARIES = "*"  # follows a cost that the rules may change

Targets = tuple[tuple[float, complex], ...]

_MOST_BREAKS = 8  # places in a name at which breaking it is tried
_WAVE = "q3.5 -4.5 7 0t7 0t7 0t7 0"
_PEAKS = tag("path", d="M-15 8L-4 -9L3 1L7 -4L15 8Z", fill="#8b6239", stroke="#4d3319", stroke_linejoin="round")
ICONS = {  # each within 32 by 20
    "mountain": _PEAKS + tag("path", d="M-4 -8.2L-7.6 -2.6L-5 -3.6L-3.4 -1.6L-2 -3.8L0 -2.6Z", fill=WHITE),
    "hill": tag("path", d="M-15 7Q-6 -12 3 3Q9 -6 15 7Z", fill="#b99a62", stroke="#4d3319", stroke_linejoin="round"),
    "water": stroke(f"M-14 -3.5{_WAVE}M-14 4{_WAVE}", "#1c6cb0", 2.6, stroke_linecap="round"),
    "forest": tag("path", d="M-7 -9L0 5H-6V9H-8V5H-14ZM7 -9L14 5H8V9H6V5H0Z", fill="#2c6b3c"),
    "swamp": stroke("M-13 7H13M0 7V-8M-4 7L-8 -5M4 7L8 -5", "#3d6b55", 2.2, stroke_linecap="round"),
}
ICONS |= dict.fromkeys(("river", "lake", "sea"), ICONS["water"])
TINTS = {"mountain": "#a9793f", "hill": "#c9a45c", "forest": "#4f9a4a", "swamp": "#4f9a80"}
TINTS |= dict.fromkeys(("water", "river", "lake", "sea"), WATER)


class Mark(NamedTuple):
    """A small tag on a hex that a rule names."""

    words: str
    color: str | None = None  # It is filled with a company's color, or else white with red letters.


class Form(NamedTuple):
    cost: float  # how far the label would rather move than take this form
    boxes: tuple[Box, ...]
    markup: str


class Label(NamedTuple):
    kind: str
    words: str
    forms: tuple[Form, ...]
    targets: Targets
    optional: bool = False

    def want(self) -> Want:
        return Want(tuple((form.cost, form.boxes) for form in self.forms), self.targets, self.optional)


def money(currency: str, amount: int) -> str:
    return currency.replace("{amount}", str(amount))


def name(words: str, ink: str, sites: Sequence[Site], optional: bool) -> Label:
    forms = [
        _lines(lines, size, ink, (19 - size) * 7 + (len(lines) - 1) * 9)
        for size in (19, 16, 13.5, 11.5)
        for lines in _breaks(printable(words))
    ]
    drawn = [site for site in sites if site.discs]
    targets: Targets = ((0, -20j), (10, 20j))
    if drawn:
        x = sum(site.center.real for site in drawn) / len(drawn)
        top = min(disc.imag - site.radius for site in drawn for disc in site.discs)
        bottom = max(disc.imag + site.radius for site in drawn for disc in site.discs)
        targets = ((0, complex(x, top - 16)), (4, complex(x, bottom + 16)))
    return Label("name", words, tuple(sorted(forms, key=lambda form: form.cost)), targets, optional)


def value(stop: Stop, site: Site, others: Sequence[Site], angle: int) -> Label | None:
    """A plain value in a circle; one that changes, in a strip with a cell for each color or train."""
    cells = [(str(entry["value"]), color_of(entry["color"])) for entry in stop["by_color"]]
    if not cells and stop["value"]:
        cells = [(str(stop["value"]), WHITE)]
    cells += [(f"{entry['train']}: {entry['value']}", INK) for entry in stop["by_train"]]
    if not cells:
        return None
    words = " ".join(figure for figure, _ in cells)
    if len(cells) == 1 and cells[0][1] == WHITE and len(words) <= 3:
        size = 20 if len(words) < 3 else 16.5
        markup = circle(0, 15, WHITE, stroke=INK, stroke_width=1.5) + text(words, 0, size, bold=True)
        forms: tuple[Form, ...] = (Form(0, _round(16), markup),)
    else:
        counts = dict.fromkeys((len(cells), math.ceil(len(cells) / 2), 1))
        forms = tuple(_strip(cells, columns, 22 * rank) for rank, columns in enumerate(counts))
    return Label("value", words, forms, _beside(site, others, angle))


def letter(words: str, ink: str, angle: int) -> Label:
    forms = tuple(_lines([words], size, ink, (27 - size) * 4) for size in (27, 22))
    return Label("label", words, forms, _corners(angle, 66, turn(195)))


def later_letter(entry: LabelFrom, angle: int) -> Label:
    """A label that applies from a color on, in a box of that color."""
    words, color = entry["label"], color_of(entry["color"])
    half = max(12, text_width(words, 19, bold=True) / 2 + 5)
    markup = rect(-half, -12, 2 * half, 24, color, rx=3, stroke=INK, stroke_width=1, stroke_dasharray="3 2")
    form = Form(0, ((-half - 1, -13, half + 1, 13),), markup + text(words, 0, 19, ink_on(color), bold=True))
    return Label("later-label", words, (form,), _corners(angle, 66, turn(195)))


def cost(words: str, terrain: Sequence[str], ink: str, crowded: bool) -> Label:
    """Terrain that has no picture is written out."""
    icons = list(dict.fromkeys(ICONS[kind] for kind in terrain if kind in ICONS))
    lines = [line for line in (", ".join(kind for kind in terrain if kind not in ICONS), words) if line]
    row = "".join(moved(icon, 33 * (i - (len(icons) - 1) / 2)) for i, icon in enumerate(icons))
    art = Form(0, ((-16.5 * len(icons), -10, 16.5 * len(icons), 10),), row)
    if not icons or not lines:
        forms: tuple[Form, ...] = (art if icons else _lines(lines, 19, ink, 0),)
    else:
        figure = _lines(lines, 19, ink, 0)
        width = max(box[2] for box in figure.boxes)
        stacked = _join(0, (art, -10j * len(lines)), (figure, 11j))
        forms = (stacked, _join(10, (art, -width - 1), (figure, 16.5 * len(icons) + 1)))
    targets: Targets = ((0, 52j), (12, -52j), (14, 58), (14, -58)) if crowded else ((0, 0),)
    return Label("cost", " ".join(lines), forms, targets)


def mark_width(shown: Mark) -> float:
    return max(20, text_width(shown.words, 14, bold=True) + 12)


def paint_mark(shown: Mark) -> str:
    width = mark_width(shown)
    fill, rim, ink = WHITE, BARRIER, BARRIER
    if shown.color:
        fill, rim, ink = shown.color, INK, bold_ink_on(shown.color)
    ground = rect(-width / 2, -9.5, width, 19, fill, rx=9.5, stroke=rim, stroke_width=1.6)
    return ground + text(shown.words, 0, 14, ink, bold=True)


def mark(shown: Mark) -> Label:
    half = mark_width(shown) / 2 + 1
    form = Form(0, ((-half, -10.5, half, 10.5),), paint_mark(shown))
    return Label("mark", shown.words, (form,), ((0, 48j), (6, -48j), (8, 56), (8, -56)))


def home(company: Company) -> Label:
    """A home that may be any city of the hex."""
    form = Form(0, _round(18), paint_token(company, 0, 18, reserved=True))
    return Label("home", company["id"], (form,), ((0, 50j), (4, -50j), (8, 56), (8, -56)))


def footnote(kind: str, words: str, ink: str, angle: int, optional: bool) -> Label:
    """A tile's number, or a hex's coordinate, small in a corner."""
    size = 11 if optional else 13
    # Rounding the width lets hexes of one shape share a placement.
    half = math.ceil(text_width(words, size) / 12) * 6 if optional else text_width(words, size) / 2
    form = Form(0, ((-half, -size * 0.42, half, size * 0.5),), text(words, 0, size, ink))
    targets = ((0, -76j), (30, 76j)) if optional else _corners(angle, 84, turn(65))
    return Label(kind, words, (form,), targets, optional)


def _breaks(words: str) -> list[list[str]]:
    """The words on one, two and three lines, as even as can be."""
    parts = words.replace("-", "-\0").replace(" ", " \0").split("\0")
    if len(parts) > _MOST_BREAKS:
        parts[_MOST_BREAKS:] = ["".join(parts[_MOST_BREAKS:])]
    ways = []
    for count in range(min(3, len(parts))):
        splits = (
            ["".join(parts[a:b]).strip() for a, b in itertools.pairwise((0, *cuts, len(parts)))]
            for cuts in itertools.combinations(range(1, len(parts)), count)
        )
        ways.append(min(splits, key=lambda lines: max(text_width(line, 1, bold=True) for line in lines)))
    return ways


def _lines(lines: Sequence[str], size: float, ink: str, cost: float) -> Form:
    boxes, markup = [], ""
    for i, line in enumerate(lines):
        y, half = (i - (len(lines) - 1) / 2) * size * 1.05, text_width(line, size, bold=True) / 2
        accents = 0.42 if line.isascii() else 0.62
        tails = 0.4 if line.isascii() and not set(line) & set("gjpqyQ$,;()[]{}/|@_") else 0.56
        boxes.append((-half, y - size * accents, half, y + size * tails))
        markup += text(line, y * 1j, size, ink, bold=True)
    return Form(cost, tuple(boxes), markup)


def _strip(cells: list[tuple[str, str]], columns: int, cost: float) -> Form:
    rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    widths = [[max(27, text_width(figure, 19, bold=True) + 9) for figure, _ in row] for row in rows]
    width, height = max(map(sum, widths)), 24 * len(rows)
    markup = rect(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4, WHITE, rx=2.5)
    for number, row in enumerate(rows):
        x, y = -width / 2, 24 * number - height / 2
        for (figure, color), natural in zip(row, widths[number], strict=True):
            wide = natural * width / sum(widths[number])
            markup += rect(x, y, wide, 24, color, stroke=INK, stroke_width=1)
            markup += text(figure, complex(x + wide / 2, y + 12), 19, ink_on(color), bold=True)
            x += wide
    return Form(cost, ((-width / 2 - 2, -height / 2 - 2, width / 2 + 2, height / 2 + 2),), markup)


def _join(cost: float, *parts: tuple[Form, complex]) -> Form:
    """Forms as one, each moved by its offset."""
    boxes = tuple(box for form, by in parts for box in boxes_at(form.boxes, Spot(0, by, 1)))
    return Form(cost, boxes, "".join(moved(form.markup, by) for form, by in parts))


def _round(radius: float) -> tuple[Box, ...]:
    """Boxes that together cover a circle."""
    steps = ((1, 0.38), (0.93, 0.71), (0.71, 0.93), (0.38, 1))
    return tuple((-x * radius, -y * radius, x * radius, y * radius) for x, y in steps)


def _corners(angle: int, radius: float, liked: complex) -> Targets:
    ranked = sorted(corners(angle % 60), key=lambda corner: round(abs(corner / 100 - liked), 6))
    return tuple((3 * rank, corner * radius / 100) for rank, corner in enumerate(ranked))


def _beside(site: Site, others: Sequence[Site], angle: int) -> Targets:
    """Places near a stop that nobody could take for another stop's."""
    if not site.discs:
        return ((0, 12j),)
    rivals = [other for other in others if other.discs]
    if not rivals and abs(site.center) < 1 and site.form == "city":
        return _corners(angle, 62, turn(-50))
    targets = []
    for step in range(12):
        way = turn(30 * step)
        extent = max(((disc - site.center) / way).real for disc in site.discs) + site.radius
        point = site.center + way * (extent + 24)
        doubt = sum(max(0, 30 + abs(point - site.center) - abs(point - rival.center)) for rival in rivals)
        targets.append((round(doubt + abs(point) / 8 + point.imag / 50, 3), point))
    return tuple(sorted(targets, key=lambda target: target[0]))
