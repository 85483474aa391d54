"""Tile sheets. Hexes meet at their corners, so that every cut runs straight across the page."""

from collections.abc import Iterator, Sequence

from railwright.outputs.draw import Drawing, draw_tile
from railwright.outputs.draw.geometry import APOTHEM, RADIUS, corners, turn
from railwright.outputs.draw.palette import color_of
from railwright.outputs.draw.svg import HEX_MM, polygon, polyline, tag
from railwright.outputs.draw.upgrades import tile_order
from railwright_runtime.contract.bundle import Bundle, Tile

from .paper import MARGIN, Page, Size, hairlines, piece, room

UNLIMITED_TILES = 12  # copies printed of a tile that has no limit
_BLEED = 1.0


def copies(tile: Tile) -> int:
    return UNLIMITED_TILES if tile["count"] is None else tile["count"]


def tile_pages(bundle: Bundle, title: str, paper: Size, hex_mm: float) -> list[Page]:
    stock: list[tuple[Tile, Drawing]] = []
    for tile in tile_order(bundle):
        stock += [(tile, _flat(bundle, tile).scaled(hex_mm / HEX_MM))] * copies(tile)
    places = tile_places(paper, hex_mm)
    pages = []
    for start in range(0, len(stock), len(places)):
        laid = list(zip(places, stock[start:], strict=False))
        page = Page(title, paper)
        bleeds = [polygon(_outline(at, hex_mm + 2 * _BLEED), color_of(tile["color"])) for at, (tile, _) in laid]
        page.put(piece("".join(bleeds), paper), 0)
        for at, (_, drawing) in laid:
            page.put(drawing, at - complex(_side(hex_mm), hex_mm / 2))
            page.cuts.append(polyline(_outline(at, hex_mm)) + "Z")
        page.marks = hairlines(_cut_marks([at for at, _ in laid], hex_mm))
        pages.append(page)
    return pages


def _side(hex_mm: float) -> float:
    return hex_mm * RADIUS / (2 * APOTHEM)


def _outline(center: complex, hex_mm: float) -> list[complex]:
    return [center + corner * _side(hex_mm) / RADIUS for corner in corners()]


def _flat(bundle: Bundle, tile: Tile) -> Drawing:
    """Flat side up, but with its text as it will stand on the map."""
    drawing = draw_tile(bundle, tile["id"])
    body = tag("g", drawing.body, transform="rotate(-30)") if bundle["map"]["layout"] == "pointy" else drawing.body
    return Drawing(body, -RADIUS, -APOTHEM, 2 * RADIUS, 2 * APOTHEM, drawing.omitted)


def tile_places(paper: Size, hex_mm: float) -> list[complex]:
    """The centers of the tiles on a page. Every other row is moved by half a tile, and is one shorter."""
    width, height = room(paper)
    side = _side(hex_mm)
    columns, rows = int(width // (2 * side)), int(height // hex_mm)
    left, top = (paper[0] - columns * 2 * side) / 2, MARGIN + (height - rows * hex_mm) / 2
    return [
        complex(left + side * (1 + 2 * column + row % 2), top + hex_mm * (row + 0.5))
        for row in range(rows)
        for column in range(columns - row % 2)
    ]


def _cut_marks(centers: Sequence[complex], hex_mm: float) -> Iterator[tuple[complex, complex]]:
    """A mark beyond each end of every line that a tile's side lies on."""
    for way in (turn(0), turn(60), turn(120)):
        # Turned so that these cuts are level, the middles of the sides that lie on each.
        lines: dict[int, list[complex]] = {}
        for center in centers:
            for offset in (0.5j, -0.5j):
                middle = center / way + offset * hex_mm
                level = round((middle - centers[0] / way).imag / hex_mm * 2)
                lines.setdefault(level, []).append(middle)
        for middles in lines.values():
            middles.sort(key=lambda middle: middle.real)
            for outermost, outward in ((middles[0], -1), (middles[-1], 1)):
                end = outermost + outward * _side(hex_mm) / 2
                yield (end + outward * 2) * way, (end + outward * 7) * way
