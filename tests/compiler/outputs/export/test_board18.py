import cmath
import copy
import functools
import json
import math
import re

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from railwright import compile_title
from railwright.diagnostics import TitleError
from railwright.model.symmetry import distinct_rotations
from railwright.outputs.draw import Position
from railwright.outputs.draw.palette import color_of
from railwright.outputs.draw.upgrades import tile_order
from railwright.outputs.export.board18 import boards, box_name, trays
from railwright.outputs.sheets.pictures import map_of
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.stages.tables.faces import design_table
from railwright.words import Words
from tests.compiler.outputs.export.box import Box, corner
from tests.compiler.outputs.export.titles import awkward_title
from tests.support import bundle, shared

# A pointy map and a flat one, each with a line of track: hex, tile and rotation.
LAID = {
    "1830": {"G7": ("8", 1), "H4": ("57", 4), "I7": ("23", 5)},
    "1889": {"E4": ("8", 1), "F3": ("57", 4), "F5": ("23", 5)},
}


@functools.cache
def box_of(title):
    return Box(bundle(title))


def tile_places(box, title):
    """The tray and the column of each tile."""
    tiles = sorted(tile_order(bundle(title)), key=lambda tile: tile["special"])
    places = [(tray, column) for tray in box.trays("tile") for column in range(len(tray["tile"]))]
    return dict(zip((tile["id"] for tile in tiles), places, strict=True))


def difference(one, other):
    """The mean over all pixels, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


def is_dark(picture, point):
    return max(picture.getpixel((math.floor(point.real), math.floor(point.imag)))[:3]) < 110


def kinds(value, path=""):
    """Each path in a control file with the type of its value. A tray goes by its type."""
    if isinstance(value, dict):
        return {kind for key, each in value.items() for kind in kinds(each, f"{path}{value.get('type', '')}.{key}")}
    if isinstance(value, list):
        return {kind for each in value for kind in kinds(each, path)}
    return {(path, type(value))}


@pytest.mark.parametrize("title", LAID)
def test_the_control_file_has_the_shape_of_real_ones(title):
    real = [json.loads(path.read_text(encoding="utf-8")) for path in shared("board18").glob("*.json")]
    ours = kinds(box_of(title).control)
    assert set.intersection(*map(kinds, real)) <= ours <= set.union(*map(kinds, real))


@pytest.mark.parametrize("title", LAID)
def test_the_zip_holds_just_what_the_control_file_names(title):
    box = box_of(title)
    control = box.control
    assert box.id == f"{control['bname']}-{control['version']}" == f"{title}-{bundle(title)['hash'][:12]}"
    named = [entry["imgLoc"] for entry in (control["board"], control["market"], *control["tray"])]
    assert all(re.fullmatch(rf"images/{box.id}/\w+\.png", path) for path in named)
    pictures = [path.replace("images", f"board18-{box.id}") for path in named]
    assert box.zip.namelist() == [f"board18-{box.id}/{box.id}.json", *pictures]
    assert box.zip.testzip() is None


@pytest.mark.parametrize("title", LAID)
def test_laid_tiles_lie_where_our_own_map_draws_them(title, monkeypatch):
    box, places = box_of(title), tile_places(box_of(title), title)
    board, indexes = box.control["board"], box.indexes(bundle(title))
    monkeypatch.setattr(boards, "map_of", functools.partial(map_of, position=Position(tiles=LAID[title])))
    drawn = Box(bundle(title)).picture(board)
    for hex_id, (tile, rotation) in LAID[title].items():
        tray, column = places[tile]
        sprite = box.sprite(tray, column, rotation % tray["tile"][column]["rots"])
        x, y = corner(board, *indexes[hex_id])

        def misfit(right, down, sprite=sprite, x=x, y=y):
            under = drawn.crop((x + right, y + down, x + right + sprite.width, y + down + sprite.height))
            return difference(Image.alpha_composite(under, sprite), under)

        shifts = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)]
        assert min(shifts, key=lambda shift: misfit(*shift)) == (0, 0), hex_id
        assert misfit(0, 0) < 8, hex_id


@pytest.mark.parametrize("title", [*LAID, "18al", "18ga"])
def test_the_grid_fits_every_hex_of_the_map(title):
    """Each side of a hex is a line, and track that is printed there crosses it in the middle."""
    box, layout = box_of(title), bundle(title)["map"]["layout"]
    board, tray = box.control["board"], box.trays("tile")[0]
    picture, indexes = box.picture(board), box.indexes(bundle(title))
    assert board["orientation"] == layout[0].upper()
    for place in bundle(title)["map"]["hexes"]:
        center = complex(*corner(board, *indexes[place["id"]])) + complex(tray["xSize"], tray["ySize"]) / 2
        for side in exits(place["face"], 0):
            assert is_dark(picture, center + 47 * toward(side, layout)), (place["id"], side)


def exits(face, rotation):
    return {end for segment in face["segments"][rotation] for end in segment if end < 6}


def toward(side, layout):
    return cmath.rect(1, math.radians(90 + 60 * side + (30 if layout == "pointy" else 0)))


@pytest.mark.parametrize("title", LAID)
def test_every_rotation_of_every_tile_has_a_sprite_with_its_track(title):
    box, layout = box_of(title), bundle(title)["map"]["layout"]
    places = tile_places(box, title)
    for tile in bundle(title)["tiles"]:
        tray, column = places[tile["id"]]
        entry = tray["tile"][column]
        assert entry["dups"] == (tile["count"] or 0)
        for rotation in range(6):
            sprite = box.sprite(tray, column, rotation % entry["rots"])
            center = complex(*sprite.size) / 2
            track = {side for side in range(6) if is_dark(sprite, center + 47 * toward(side, layout))}
            assert track == exits(tile, rotation), (tile["id"], rotation)
            assert sprite.getpixel((2, 2))[3] == 0


@pytest.mark.parametrize(
    ("source", "rotations"),
    [
        ({"track": "0-3"}, 3),
        ({"track": "0-2"}, 6),
        ({"track": "0-2 2-4 0-4"}, 2),
        ({"stops": [{"city": 40, "track": "0 1 2 3 4 5"}]}, 1),
        ({"stops": [{"city": 40, "track": "0 1"}, {"city": 40, "track": "3 4"}]}, 3),
        ({"stops": [{"city": 40, "track": "0 1"}, {"city": 50, "track": "3 4"}]}, 6),
        ({"stops": [{"city": 10, "track": "0 3"}, {"town": 10, "track": "1 4"}]}, 3),
        ({"track": "0-1 2-3 4-5"}, 2),
    ],
)
def test_rotations_come_from_symmetry(source, rotations):
    assert distinct_rotations(design_table({"color": "green", "stops": [], "track": [], **source})) == rotations


@pytest.mark.parametrize("title", LAID)
def test_market_tokens_fall_inside_their_cells(title):
    box, market = box_of(title), bundle(title)["market"]
    grid, prices = box.control["market"], box.tray("Prices")
    colors = {zone["id"]: color_of(zone["color"]) for zone in market["zones"]}
    token = box.sprite(prices, 0, 0)
    for row, cells in enumerate(market["rows"]):
        for column, cell in ((column, cell) for column, cell in enumerate(cells) if cell):
            x, y = corner(grid, column, row)
            seen = box.picture(grid).crop((x, y, x + grid["xStep"], y + grid["yStep"]))
            seen.alpha_composite(token, ((seen.width - token.width) // 2, seen.height - token.height - 4))
            ground = ImageColor.getrgb(colors[cell["zones"][0]] if cell["zones"] else color_of("white"))
            assert seen.getpixel((26, 25))[:3] == ground
            # The cell's outline runs through the outermost pixels on all four sides, so the token is within it.
            for point in ((0, 25), (seen.width - 1, 25), (26, 0), (26, seen.height - 1)):
                assert sum(seen.getpixel(point)[:3]) < sum(ground) - 30, (row, column, point)


@pytest.mark.parametrize("title", LAID)
def test_a_station_covers_its_city(title):
    box, ours = box_of(title), bundle(title)
    board, stations, tiles = box.control["board"], box.tray("Stations"), box.trays("tile")[0]
    tray, column = tile_places(box, title)["57"]
    x, y = corner(board, *box.indexes(ours)[next(iter(LAID[title]))])
    middle = x + tiles["xSize"] // 2, y + tiles["ySize"] // 2
    for row, company in enumerate(ours["companies"]):
        table = box.picture(board).copy()
        table.alpha_composite(box.sprite(tray, column, 0), (x, y))
        assert table.getpixel((middle[0], middle[1] + 9)) == (255, 255, 255, 255)
        table.alpha_composite(box.sprite(stations, 0, row), (middle[0] - 15, middle[1] - 15))
        assert table.getpixel((middle[0], middle[1] + 9))[:3] == ImageColor.getrgb(color_of(company["color"]))
        assert stations["token"][row]["dups"] >= len(company["tokens"])


def test_the_trays_hold_all_the_tokens_that_a_table_needs():
    def counts(title, name):
        return [token.get("dups") for token in box_of(title).tray(name)["token"]]

    companies = bundle("1889")["companies"]
    assert counts("1889", "Stations") == [len(company["tokens"]) for company in companies]
    assert len(counts("1889", "Prices")) == len(companies) + 1  # and the round marker
    assert len(counts("1889", "Par Prices")) == len(companies)
    assert len(counts("18ga", "Stations")) == len(bundle("18ga")["companies"]) + 1  # and the neutral ones
    assert counts("18al", "Markers") == [1, len(bundle("18al")["companies"])]  # of a card and of a variable


def test_the_legend_lists_the_borders_that_tiles_will_hide():
    legend = boards.map_picture(Rulebook(bundle("1830"), Words())).drawing.text
    assert "Impassable borders: " in legend
    assert all("–".join(border["hexes"]) in legend for border in bundle("1830")["map"]["borders"])


def test_the_same_title_gives_the_same_bytes():
    assert Box(bundle("1889")).data == box_of("1889").data
    assert {entry.date_time for entry in box_of("1889").zip.infolist()} == {(1980, 1, 1, 0, 0, 0)}


@pytest.mark.parametrize(
    ("title", "name"),
    [("18AL", "18AL"), ("18Svea: Götaland", "18SveaGotaland"), ("鉄道", "Game"), ("x" * 99, "X" + "x" * 24)],
)
def test_a_box_is_named_in_plain_letters(title, name):
    assert box_name(title) == name


def test_no_name_reaches_a_path_or_the_control_file(tmp_path):
    box = Box(awkward_title(tmp_path) | {"name": '../鉄 "b"</text>#panic()'})
    assert box.control["bname"] == "BTextPanic"
    assert all(re.fullmatch(r"[\w-]+(/[\w-]+)+\.(png|json)", path, re.ASCII) for path in box.zip.namelist())
    assert not re.search(r"[#<&'\\]", json.dumps(box.control))
    assert "The typeface of the pictures lacks these characters: 鉄." in box.losses


def test_counts_at_the_edges(tmp_path, monkeypatch):
    path = tmp_path / "counts.yaml"
    path.write_text("format: 1\nid: counts\nextends: 1889\ntiles: {7: 0, 8: unlimited}\n")
    monkeypatch.setattr(trays, "MOST_IN_A_TRAY", 5)
    box = Box(compile_title(path))
    assert "Tiles of which there are none are left out: 7." in box.losses
    assert [tile["dups"] for tray in box.trays("tile") for tile in tray["tile"]].count(0) == 1
    assert [len(box.tray(name)["token"]) for name in ("Stations", "Stations 2")] == [5, 2]


def test_a_map_that_is_too_large_is_refused():
    title = copy.deepcopy(bundle("1889"))
    title["map"]["hexes"][-1]["x"] += 400
    with pytest.raises(TitleError, match=r"picture of the map would be .* limit is 8,000 a side"):
        Box(title)
