"""The tiles in the box: the catalog's where the shape is the same, and designs of their own where not."""

import functools
from pathlib import Path
from typing import NamedTuple

import yaml

from railwright.files.resources import resource_folder
from railwright.files.yaml_text import Block, Comment
from railwright.outputs.maker.conventions import SPECIAL, UNLIMITED
from railwright.outputs.maker.drawing import draw_face
from railwright.stages.tables.faces import design_table
from railwright_runtime.contract.bundle import Face

from .design import Design, present, reasons, word_or_list
from .faces import MOST_LABEL, FaceReader, labels_of
from .ids import unique_id
from .notes import Notes
from .values import Json, amount

_MOST_COPIES = 1000
_ORDER = ("white", "yellow", "green", "brown", "gray", "black", "red", "blue")
# Other fields of a stock tile change only how it is printed.
_DRAWN = (
    "track",
    "offBoardTrack",
    "boomtowns",
    "mediumCities",
    "cities",
    "towns",
    "centerTowns",
    "values",
    "labels",
    "terrain",
    "icons",
    "offBoardRevenue",
)


class BoxTile(NamedTuple):
    design: Design
    supply: Json  # its `count`, and `special` with any `assumed` about that


def read_tiles(game: Json, drawings: list[Json], reader: FaceReader, notes: Notes) -> dict[str, BoxTile]:
    """By their ids in the file, the tiles that are in the box."""
    on_map = {label for place in drawings for label in labels_of(place)}
    shown = {card["tile"] for card in game.get("privates", ()) if "tile" in card}
    tiles = {}
    for name, entry in game.get("tiles", {}).items():
        entry = entry if isinstance(entry, dict) else {"quantity": entry}
        design = _design(name, entry, game["tiles"], on_map, reader, notes)
        if design is None:
            notes.add("tiles", "Tiles that the file does not draw, and 18xx-maker's stock lacks, are left out", name)
            continue
        if not design.segments and not design.stops:
            notes.add("tiles", "Tiles with no track and no stop are left out", name)
            continue
        quantity = _quantity(name, entry, notes)
        count = amount(quantity)
        if count is None and quantity != UNLIMITED:
            design.guesses.append(f"The quantity '{quantity}' is taken as unlimited.")
        supply: Json = {"count": "unlimited" if count is None else min(count, _MOST_COPIES)}
        if entry.get("group") == SPECIAL:
            supply["special"] = True
        elif name in shown and count == 1:
            supply |= {"special": True, "assumed": "A private company shows this tile, so only a power lays it."}
        tiles[name] = BoxTile(design, supply)
    return tiles


def _quantity(name: str, entry: Json, notes: Notes) -> object:
    """18xx-maker prints as many copies as `print` says, whatever the quantity, and one for a quantity of 0."""
    quantity = entry.get("quantity", entry.get("print", 1))
    count = amount(quantity)
    if "print" in entry and count is not None and count != amount(entry["print"]):
        notes.add("tiles", "These have their `quantity`, although `print` makes another number of copies", name)
    elif count == 0:
        notes.add("tiles", "These have a quantity of 0, although 18xx-maker prints one copy", name)
    return quantity


def tile_ids(tiles: dict[str, BoxTile]) -> dict[str, str]:
    taken: set[str] = set()
    return {name: unique_id(name, taken, "tile") for name in tiles}


def tiles_source(tiles: dict[str, BoxTile]) -> Block:
    block = Block()
    ids = tile_ids(tiles)
    for name, tile in sorted(tiles.items(), key=lambda entry: _ORDER.index(entry[1].design.color)):
        block.setdefault(Comment(f"{tile.design.color.title()} tiles"))
        fields = _tile_source(ids[name], tile)
        block[ids[name]] = fields["count"] if len(fields) == 1 else fields
    return block


def _tile_source(tile_id: str, tile: BoxTile) -> Json:
    design = tile.design
    like = _catalog_twin(tile_id, design)
    if like is None:
        fields = design.source()
    else:
        # The catalog confirms what was read from the drawing.
        doubts = [guess for guess in design.guesses if "from the drawing" not in guess]
        fields = {"like": None if like == tile_id else like, "tags": word_or_list(design.tags)}
        fields["assumed"] = reasons(doubts)
    supply = dict(tile.supply)
    guesses = [supply.pop("assumed", None), fields.pop("assumed", None)]
    return present(supply | fields | {"assumed": reasons([guess for guess in guesses if guess])})


def _catalog_twin(tile_id: str, design: Design) -> str | None:
    """The catalog's tile of the same id if it has this shape, or else the first that has it in the same rotation."""
    catalog = _catalog()
    if tile_id in catalog and catalog[tile_id].same_tile(design):
        return tile_id
    for other, known in catalog.items():
        if known.segments == design.segments and known.same_tile(design):
            return other
    return None


def _design(name: str, entry: Json, tiles: Json, on_map: set[str], reader: FaceReader, notes: Notes) -> Design | None:
    drawing = entry
    alias = entry.get("tile", name)
    if "color" not in entry or "tile" in entry:
        own = tiles.get(alias)
        stock = _stock().get(alias) or _stock().get(alias.partition("|")[0])
        if isinstance(own, dict) and "color" in own:
            drawing = own | entry
        elif stock:
            face, design = _read(stock)
            if "assumed" in stock:
                notes.add("tiles", "Check these stock tiles, whose gauges or drawings leave doubt", name)
            if not any(key in entry for key in (*_DRAWN, "color")):
                return design
            drawing = draw_face(face, "flat", tags=design.tags) | entry
        elif "color" not in entry:
            return None
    design = reader.read(drawing, "flat", "tiles", [name])
    if "tile" in entry and any(key in entry for key in _DRAWN):
        design.guesses.append(f"It is taken as tile {alias} with changes, although 18xx-maker prints it unchanged.")
        notes.add("tiles", "These copy another `tile` and change its drawing, which 18xx-maker ignores", name)
    _keep_what_a_tile_has(name, drawing, design, on_map, notes)
    return design


def _keep_what_a_tile_has(name: str, drawing: Json, design: Design, on_map: set[str], notes: Notes) -> None:
    """A tile has no name and no borders, and one label: by preference one that the map has too."""
    if design.name:
        notes.add("tiles", "Names on tiles are left out", name)
    design.name = None
    labels = [label for label in labels_of(drawing) if len(label) <= MOST_LABEL]
    design.label = next((label for label in labels if label in on_map), next(iter(labels), None))
    if len(set(labels)) > 1:
        design.guesses.append(f"Of its labels, {design.label} is taken to be the one that counts.")
    if drawing.get("borders"):
        notes.add("tiles", "Borders on tiles are left out", name)


def _read(source: Json) -> tuple[Face, Design]:
    table = design_table(source)
    design = Design.of(table)
    design.segments.sort()
    design.tags = [source["tags"]] if isinstance(source.get("tags"), str) else source.get("tags", [])
    design.guesses = [source["assumed"]] if "assumed" in source else []
    return table, design


def _load(path: Path) -> Json:
    """Our own files, whose only numbers are ids, amounts, slots and lone sides."""

    def typed(value: object, key: str = "") -> object:
        if isinstance(value, dict):
            return {name: typed(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [typed(item, key) for item in value]
        return int(value) if isinstance(value, str) and value.isdigit() and key not in ("track", "label") else value

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return {key: typed(value) for key, value in yaml.load(path.read_bytes(), loader).items()}


@functools.cache
def _catalog_sources() -> Json:
    sources: Json = _load(resource_folder("data") / "standard" / "core" / "catalog.yaml")["catalog"]
    return sources


@functools.cache
def _catalog() -> dict[str, Design]:
    return {tile_id: _read(source)[1] for tile_id, source in _catalog_sources().items()}


@functools.cache
def _stock() -> Json:
    return _catalog_sources() | _load(Path(__file__).with_name("stock.yaml"))
