"""The upgrade chart: each tile and kind of hex beside the tiles that may be laid over it."""

import itertools
from collections.abc import Sequence

from .face import Extras, hex_size, lay_out, paint_face
from .fonts import fitted
from .geometry import RADIUS
from .palette import FACES, INK, MUTED, PANEL, WHITE
from .plan import shape_of
from .svg import Drawing, Json, arrow, by_id, moved, rect, tag, text

_PAD = 14.0
_ARROW = 62.0
_CAPTION = 58.0
_MOST_ACROSS = 10  # upgrades in one line


def tile_order(bundle: Json) -> list[Json]:
    """By color in the order that the phases allow them, then as the title lists them."""
    colors = list(dict.fromkeys([*(color for phase in bundle["phases"] for color in phase["tiles"]), *FACES]))
    return sorted(bundle["tiles"], key=lambda tile: colors.index(tile["color"]))


def upgrade_rows(bundle: Json) -> list[Drawing]:
    """One for each kind of hex and each tile that has an upgrade. Hexes that upgrade alike share a row."""
    kinds: dict[object, list[Json]] = {}
    for place in bundle["map"]["hexes"]:
        face = place["face"]
        if face["upgrades"]:
            kind = (face["color"], face["label"], shape_of(face), *(upgrade["tile"] for upgrade in face["upgrades"]))
            kinds.setdefault(kind, []).append(place)
    rows = []
    for places in sorted(kinds.values(), key=lambda places: (places[0]["face"]["color"] != "white", -len(places))):
        caption = " ".join(place["id"] for place in places) if len(places) <= 2 else ""
        rows.append(_row(bundle, places[0]["face"] | {"cost": 0, "terrain": []}, caption))
    return rows + [_row(bundle, tile, tile["id"]) for tile in tile_order(bundle) if tile["upgrades"]]


def draw_upgrades(bundle: Json) -> Drawing:
    return packed(upgrade_rows(bundle), (_MOST_ACROSS + 5) * 2 * RADIUS)


def draw_stock(bundle: Json, tile: Json) -> Drawing:
    """A tile over its number and how many there are."""
    width, height = hex_size(bundle)
    caption = f"{tile['id']} × {'∞' if tile['count'] is None else tile['count']}"
    body = paint_face(bundle, lay_out(bundle, tile))
    body += text(caption, 1j * (height / 2 + 28), fitted(caption, 36, width, bold=True), bold=True)
    return Drawing(tag("g", body, data_tile=tile["id"]), -width / 2, -height / 2, width, height + 52)


def packed(drawings: Sequence[Drawing], width: float, gap: float = 24) -> Drawing:
    """Drawings set in lines, as words are."""
    parts, x, y, bottom = [], gap, gap, gap
    for drawing in drawings:
        if x > gap and x + drawing.width > width:
            x, y = gap, bottom
        parts.append(moved(drawing.body, complex(x - drawing.left, y - drawing.top)))
        x, bottom = x + drawing.width + gap, max(bottom, y + drawing.height + gap)
    return Drawing(rect(0, 0, width + gap, bottom, WHITE) + "".join(parts), 0, 0, width + gap, bottom)


def _row(bundle: Json, face: Json, caption: str) -> Drawing:
    """Each upgrade is turned so that it keeps the track at its left."""
    width, height = hex_size(bundle)
    step = complex(width + _PAD, height + _CAPTION)

    def cell(shown: Json, rotation: int, words: str, at: complex, color: str) -> str:
        bare = {key: value for key, value in shown.items() if key != "id"}
        body = paint_face(bundle, lay_out(bundle, bare, rotation, Extras()))
        body += text(words, 1j * (height / 2 + 30), fitted(words, 44, width, bold=True), color, bold=True)
        return moved(body, at, data_tile=shown.get("id"), data_rotation=rotation)

    parts = [cell(face, 0, caption, 0, INK), arrow(width / 2 + 14, width / 2 + _ARROW, MUTED, 6)]
    places = (
        complex(_ARROW + step.real * (i % _MOST_ACROSS + 1), step.imag * (i // _MOST_ACROSS)) for i in itertools.count()
    )
    for upgrade, at in zip(face["upgrades"], places, strict=False):
        fit = min(upgrade["fits"], key=lambda fit: len(fit["moved"]))
        parts.append(cell(by_id(bundle["tiles"], upgrade["tile"], "tile"), fit["rotation"], upgrade["tile"], at, MUTED))
    count = len(face["upgrades"])
    across, down = min(count, _MOST_ACROSS) + 1, (count - 1) // _MOST_ACROSS + 1
    frame = (-width / 2 - _PAD, -height / 2 - _PAD, step.real * across + _ARROW + _PAD, step.imag * down + _PAD + 4)
    return Drawing(rect(*frame, PANEL, rx=18) + "".join(parts), *frame)
