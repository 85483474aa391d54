"""The trays of tiles and tokens. Each is one picture with its pieces in a grid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from railwright.model.symmetry import distinct_rotations
from railwright.outputs.draw import Drawing, draw_tile, draw_token
from railwright.outputs.draw.palette import WHITE, color_of, mix
from railwright.outputs.draw.tokens import NEUTRAL_TOKEN, TOKEN_MM
from railwright.outputs.draw.upgrades import tile_order
from railwright.outputs.export.fields import Json
from railwright.outputs.export.losses import Losses
from railwright.outputs.sheets.kit.charts import par_prices
from railwright.outputs.sheets.kit.stickers import Stickers, Token
from railwright.outputs.sheets.kit.supply import neutral_copies, station_copies
from railwright.outputs.sheets.rulebook import Rulebook
from railwright_runtime.contract.bundle import Bundle, Company, Tile

from .boards import HEX_GRIDS
from .pictures import Picture, check_area, stretched

MOST_IN_A_TRAY = 40

_UNLIMITED = 0
_TOKEN = 30  # pixels across
_MARKER = 44  # is wider, so that its caption can be read
_GAP = 10  # between pieces, and around them

_Piece = TypeVar("_Piece")


def tile_trays(bundle: Bundle, losses: Losses) -> list[Picture]:
    """A tray for each color, with a column for each tile and a row for each rotation."""
    for tile in bundle["tiles"]:
        if tile["count"] == 0:
            losses.add("Tiles of which there are none are left out", tile["id"])
        elif tile["special"]:
            losses.add("Tiles that only a power may lay are in a tray that is open to all", tile["id"])
    tiles = sorted((tile for tile in tile_order(bundle) if tile["count"] != 0), key=lambda tile: tile["special"])
    grid = HEX_GRIDS[bundle["map"]["layout"]]
    rotations = {tile["id"]: distinct_rotations(tile) for tile in tiles}
    check_area(sum(rotations.values()) * grid.width * grid.height)
    trays = []
    for title, alike in groupby(tiles, _tray_title):
        for name, part in _parts(title, list(alike)):
            sprites = {
                (column, rotation): draw_tile(bundle, tile["id"], rotation)
                for column, tile in enumerate(part)
                for rotation in range(rotations[tile["id"]])
            }
            listed = [{"dups": tile["count"] or _UNLIMITED, "rots": rotations[tile["id"]]} for tile in part]
            trays.append(_tray({"type": "tile", "tName": name, "tile": listed}, sprites, grid.width, grid.height))
    return trays


def _tray_title(tile: Tile) -> str:
    return "Special Tiles" if tile["special"] else f"{tile['color'].capitalize()} Tiles"


def token_trays(book: Rulebook) -> list[Picture]:
    companies = book.bundle["companies"]
    stations = [(_company_token(company), station_copies(book, company)) for company in companies]
    stations.append((_one_sided(draw_token(NEUTRAL_TOKEN)), neutral_copies(book)))
    stickers = Stickers(book, TOKEN_MM, bleed_mm=0)
    prices = [_company_token(company) for company in companies]
    pars = prices if par_prices(book) else []
    return [
        *_token_trays("btok", "Stations", stations, _TOKEN),
        *_token_trays("btok", "Markers", list(Counter(stickers.markers).items()), _MARKER),
        *_token_trays("mtok", "Prices", [(token, 1) for token in (*prices, stickers.round_marker)], _TOKEN),
        *_token_trays("mtok", "Par Prices", [(_one_sided(token.front), 1) for token in pars], _TOKEN),
    ]


def _company_token(company: Company) -> Token:
    """The back is pale. On the market it shows that the company has operated."""
    pale = company | {"color": mix(color_of(company["color"]), WHITE, 0.75)}
    return Token(draw_token(company), draw_token(pale))


def _one_sided(face: Drawing) -> Token:
    return Token(face, face)


def _token_trays(kind: str, title: str, supply: list[tuple[Token, int]], size: int) -> Iterator[Picture]:
    """A row for each token, with its front and then its back. To Board18, no copies would mean no limit."""
    for name, part in _parts(title, [(token, copies) for token, copies in supply if copies]):
        sprites = {(column, row): face for row, (token, _) in enumerate(part) for column, face in enumerate(token)}
        listed = []
        for token, copies in part:
            count: Json = {"dups": copies} if kind == "btok" else {}
            listed.append(count | {"flip": token.front != token.back})
        yield _tray({"type": kind, "tName": name, "token": listed}, sprites, size, size)


def _parts(title: str, pieces: Sequence[_Piece]) -> Iterator[tuple[str, Sequence[_Piece]]]:
    """The name and the pieces of each tray that they fill."""
    for number, start in enumerate(range(0, len(pieces), MOST_IN_A_TRAY), 1):
        yield title if number == 1 else f"{title} {number}", pieces[start : start + MOST_IN_A_TRAY]


def _tray(fields: Json, sprites: dict[tuple[int, int], Drawing], width: int, height: int) -> Picture:
    """`sprites` are by column and row. Each is stretched to this width and height."""
    x_step, y_step = width + _GAP, height + _GAP
    markup = ""
    for (column, row), sprite in sprites.items():
        scale = complex(width / sprite.width, height / sprite.height)
        corner = complex(_GAP + column * x_step, _GAP + row * y_step)
        markup += stretched(sprite.body, scale, corner - complex(sprite.left * scale.real, sprite.top * scale.imag))
    columns, rows = (max(indexes) + 1 for indexes in zip(*sprites, strict=True))
    omitted = tuple(words for sprite in sprites.values() for words in sprite.omitted)
    drawing = Drawing(markup, 0, 0, _GAP + columns * x_step, _GAP + rows * y_step, omitted)
    grid = {"xStart": _GAP, "xSize": width, "xStep": x_step, "yStart": _GAP, "ySize": height, "yStep": y_step}
    return Picture(drawing, grid | fields)
