"""The tiles in the box, each designed in place or taken from the catalog."""

from railwright.diagnostics import Report
from railwright.stages.resolve.common import Json, Path

from .coded import CODED_FIELDS, CodedFaces, under
from .codes import BAD_TILE
from .face import Tile
from .reader import FaceReader


def read_tiles(title: Json, reader: FaceReader, coded: CodedFaces, report: Report) -> dict[str, Tile]:
    """Leaves out the tiles that have errors. Designs that no tile uses are never read."""
    tiles = {}
    for tile_id, own in title.get("tiles", {}).items():
        path = ("tiles", tile_id)
        base = _base(tile_id, title, report)
        if base is None:
            continue
        design, origin = base
        if "code" in own:
            design = {key: value for key, value in design.items() if key not in CODED_FIELDS}
        design = under(design, own)
        fields = coded.fields(origin, design) | coded.fields(path, own)
        face = reader.read(f"tile {tile_id}", design | own, path, fields, printed=False)
        if face is None:
            continue
        if not face.segments and not face.stops:
            hint = "Add `track`."
            if tile_id in title.get("catalog", {}):
                hint += f" To recolor the catalog's tile, add `like: {tile_id}`."
            report.error(BAD_TILE, path, f"Tile {tile_id} has no track and no stop.", hint=hint, key=True)
            continue
        count = own["count"]
        tiles[tile_id] = Tile(tile_id, None if count == "unlimited" else count, own.get("special", False), face)
    return tiles


def _base(tile_id: str, title: Json, report: Report) -> tuple[Json, Path] | None:
    """The design that a tile's own fields are laid over, and where it is written."""
    tiles, catalog = title["tiles"], title.get("catalog", {})
    own = tiles[tile_id]
    if _designed(own):
        return {}, ()
    like = own.get("like", tile_id)
    if _designed(tiles.get(like, {})):
        return tiles[like], ("tiles", like)
    if like in catalog:
        return catalog[like], ("catalog", like)
    if "like" not in own and any(key in own for key in ("track", "stops", "code")):
        hint = "Add one, such as `color: yellow`."
        report.error(BAD_TILE, ("tiles", tile_id), f"Tile {tile_id} has no color.", hint=hint, key=True)
    elif "like" not in own:
        report.unknown(("tiles", tile_id), "tile", tile_id, list(catalog), key=True)
    elif like in tiles:
        message = f"Tile {tile_id} is like tile {like}, which has no design of its own."
        hint = "Name a tile of the catalog, or one with its own color and track."
        report.error(BAD_TILE, ("tiles", tile_id, "like"), message, hint=hint)
    else:
        designed = [other for other, source in tiles.items() if _designed(source)]
        report.unknown(("tiles", tile_id, "like"), "tile", like, [*designed, *catalog])
    return None


def _designed(source: Json) -> bool:
    return "color" in source and "like" not in source
