"""The upgrade chart: each tile and kind of hex beside the tiles that may be laid over it."""

from collections.abc import Sequence

from railwright.model.geometry import printed_coordinates
from railwright_runtime.contract.bundle import Bundle, Face, Hex, Tile, Upgrade

from .board import hex_size
from .face import Extras, lay_out, paint_face, tile_number
from .fonts import fitted
from .geometry import RADIUS
from .palette import FACES, INK, MUTED, PANEL, WHITE
from .plan import shape_of
from .svg import Drawing, arrow, by_id, moved, rect, tag, text

_PAD = 14.0
_ARROW = 62.0
_CAPTION = 58.0
_MOST_ACROSS = 10  # upgrades in one line


def tile_order(bundle: Bundle) -> list[Tile]:
    """By color in the order that the phases allow them, then as the title lists them."""
    colors = list(dict.fromkeys([*(color for phase in bundle["phases"] for color in phase["tiles"]), *FACES]))
    return sorted(bundle["tiles"], key=lambda tile: colors.index(tile["color"]))


def upgrade_rows(bundle: Bundle) -> list[Drawing]:
    """One for each kind of hex and each tile that has an upgrade. Hexes that upgrade alike share a row."""
    coordinates = printed_coordinates(bundle["map"])
    rows = []
    for places in _kinds_of_hex(bundle):
        caption = " ".join(coordinates[place["id"]] for place in places) if len(places) <= 2 else ""
        face = places[0]["face"].copy()
        face.update({"cost": 0, "terrain": []})
        rows.append(_row(bundle, face, face["upgrades"], caption))
    rows += [_row(bundle, tile, tile["upgrades"], tile["id"]) for tile in tile_order(bundle) if tile["upgrades"]]
    for place in bundle["map"]["hexes"]:
        for laid in place.get("upgrades_here", ()):
            if laid["upgrades"]:
                tile = by_id(bundle["tiles"], laid["tile"], "tile")
                rows.append(_row(bundle, tile, laid["upgrades"], f"{tile['id']} ({coordinates[place['id']]})"))
    return rows


def _kinds_of_hex(bundle: Bundle) -> list[list[Hex]]:
    """The hexes that take tiles, grouped. Empty ones come first, and the commonest of them first."""
    kinds: dict[object, list[Hex]] = {}
    for place in bundle["map"]["hexes"]:
        face = place["face"]
        if face["upgrades"]:
            tiles = tuple(upgrade["tile"] for upgrade in face["upgrades"])
            later_labels = tuple((entry["color"], entry["label"]) for entry in face.get("label_from", ()))
            kind = (face["color"], face["label"], shape_of(face), tiles, later_labels, tuple(face.get("stubs", ())))
            kinds.setdefault(kind, []).append(place)
    return sorted(kinds.values(), key=lambda places: (places[0]["face"]["color"] != "white", -len(places)))


def draw_upgrades(bundle: Bundle) -> Drawing:
    return packed(upgrade_rows(bundle), (_MOST_ACROSS + 5) * 2 * RADIUS)


def draw_stock(bundle: Bundle, tile: Tile) -> Drawing:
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


def _row(bundle: Bundle, face: Face, upgrades: list[Upgrade], caption: str) -> Drawing:
    """Each upgrade is turned so that it keeps the track at its left."""
    width, height = hex_size(bundle)
    step = complex(width + _PAD, height + _CAPTION)

    def cell(shown: Face, rotation: int, words: str, at: complex, color: str) -> str:
        body = paint_face(bundle, lay_out(bundle, shown, rotation, Extras(numbered=False)))
        body += text(words, 1j * (height / 2 + 30), fitted(words, 44, width, bold=True), color, bold=True)
        return moved(body, at, data_tile=tile_number(shown), data_rotation=rotation)

    parts = [cell(face, 0, caption, 0, INK), arrow(width / 2 + 14, width / 2 + _ARROW, MUTED, 6)]
    for index, upgrade in enumerate(upgrades):
        line, column = divmod(index, _MOST_ACROSS)
        at = complex(_ARROW + step.real * (column + 1), step.imag * line)
        fit = min(upgrade["fits"], key=lambda fit: len(fit["moved"]))
        parts.append(cell(by_id(bundle["tiles"], upgrade["tile"], "tile"), fit["rotation"], upgrade["tile"], at, MUTED))
    across = min(len(upgrades), _MOST_ACROSS) + 1
    down = (len(upgrades) - 1) // _MOST_ACROSS + 1
    frame = (-width / 2 - _PAD, -height / 2 - _PAD, step.real * across + _ARROW + _PAD, step.imag * down + _PAD + 4)
    return Drawing(rect(*frame, PANEL, rx=18) + "".join(parts), *frame)
