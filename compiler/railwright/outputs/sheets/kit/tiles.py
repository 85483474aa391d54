"""Tile sheets. Hexes meet at their corners, so that every cut runs straight across the page."""

from collections.abc import Iterator, Sequence

from railwright.outputs.draw import Drawing, draw_tile
from railwright.outputs.draw.geometry import RADIUS, corners, turn
from railwright.outputs.draw.palette import color_of
from railwright.outputs.draw.svg import HEX_MM, UNIT_MM, polygon, tag
from railwright.outputs.draw.upgrades import tile_order

from ..document import Json
from .paper import MARGIN, Page, Size, hairlines, piece, room

UNLIMITED_TILES = 12  # copies printed of a tile that has no limit
_SIDE = RADIUS * UNIT_MM
_BLEED = 1.0


def copies(tile: Json) -> int:
    return UNLIMITED_TILES if tile["count"] is None else int(tile["count"])


def tile_pages(bundle: Json, title: str, paper: Size) -> list[Page]:
    tiles = [(tile, _flat(bundle, tile)) for tile in tile_order(bundle)]
    stock = [each for each in tiles for _ in range(copies(each[0]))]
    places, pages = _places(paper), []
    for start in range(0, len(stock), len(places)):
        page, laid = Page(title, paper), list(zip(places, stock[start:], strict=False))
        reach = (HEX_MM + 2 * _BLEED) / HEX_MM * UNIT_MM
        bleeds = (polygon([at + c * reach for c in corners()], color_of(tile["color"])) for at, (tile, _) in laid)
        page.put(piece("".join(bleeds), paper), 0)
        for at, (_, drawing) in laid:
            page.put(drawing, at - complex(_SIDE, HEX_MM / 2))
        page.marks = hairlines(_cut_marks([at for at, _ in laid]))
        pages.append(page)
    return pages


def _flat(bundle: Json, tile: Json) -> Drawing:
    """Flat side up, but with its text as it will stand on the map."""
    drawing, height = draw_tile(bundle, tile["id"]), HEX_MM / UNIT_MM
    body = tag("g", drawing.body, transform="rotate(-30)") if bundle["map"]["layout"] == "pointy" else drawing.body
    return Drawing(body, -RADIUS, -height / 2, 2 * RADIUS, height, drawing.omitted)


def _places(paper: Size) -> list[complex]:
    width, height = room(paper)
    columns, rows = int(width // (2 * _SIDE)), int(height // HEX_MM)
    left, top = (paper[0] - columns * 2 * _SIDE) / 2, MARGIN + (height - rows * HEX_MM) / 2
    return [
        complex(left + _SIDE * (1 + 2 * column + row % 2), top + HEX_MM * (row + 0.5))
        for row in range(rows)
        for column in range(columns - row % 2)
    ]


def _cut_marks(centers: Sequence[complex]) -> Iterator[tuple[complex, complex]]:
    """A mark beyond each end of every line that a tile's side lies on."""
    for way in (turn(0), turn(60), turn(120)):
        lines: dict[int, list[complex]] = {}
        for center in centers:
            for side in (0.5j, -0.5j):
                middle = center / way + side * HEX_MM
                lines.setdefault(round((middle - centers[0] / way).imag / HEX_MM * 2), []).append(middle)
        for middles in lines.values():
            for sign, pick in ((-1, min), (1, max)):
                end = pick(middles, key=lambda middle: middle.real) + sign * _SIDE / 2
                yield (end + sign * 2) * way, (end + sign * 7) * way
