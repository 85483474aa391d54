import copy
import itertools
from xml.etree import ElementTree

import pytest

from railwright.outputs.draw import Position, draw_hex, draw_map, draw_market, draw_tile, draw_upgrades
from railwright.outputs.draw.fonts import missing_glyphs, text_width, wrap
from railwright.outputs.draw.palette import FACES, luminance
from railwright.outputs.draw.upgrades import upgrade_rows
from tests.support import TITLES, bundle


def having(drawing, attribute):
    return ElementTree.fromstring(drawing.svg(embed_font=False)).findall(f".//*[@{attribute}]")


def values(drawing, attribute):
    return [element.get(attribute) for element in having(drawing, attribute)]


@pytest.mark.parametrize("title", TITLES)
def test_every_hex_city_and_cell_can_be_found(title):
    game = bundle(title)
    drawing, hexes = draw_map(game), game["map"]["hexes"]
    assert set(values(drawing, "data-hex")) == {place["id"] for place in hexes}
    stops = {f"{h['id']}-{i}": stop["kind"] for h in hexes for i, stop in enumerate(h["face"]["stops"])}
    cities = {each.get("data-stop") for each in having(drawing, "data-kind='city'")}
    assert cities == {stop for stop, kind in stops.items() if kind == "city"}
    assert sorted(values(drawing, "data-home")) == sorted(company["id"] for company in game["companies"])
    prices = {
        f"{y},{x}": str(c["price"]) for y, row in enumerate(game["market"]["rows"]) for x, c in enumerate(row) if c
    }
    assert {each.get("data-cell"): each.get("data-price") for each in having(draw_market(game), "data-price")} == prices


@pytest.mark.parametrize("title", ["18svea", "1889"])
def test_a_tile_measures_38_1_mm_across_its_flats(title):
    assert sorted(draw_tile(bundle(title), "9").size_mm) == pytest.approx([38.1, 43.99], abs=0.01)


def test_a_game_shows_its_tiles_stations_and_routes():
    position = Position(
        tiles={"B11": ("S4", 1)}, tokens={"B11-0": ["stockholm"]}, routes=[(["B11-0", "A10-0"], ["B11", "A10"])]
    )
    drawing = draw_map(bundle("18svea"), position)
    assert values(drawing, "data-tile") == ["S4"]
    assert values(drawing, "data-company") == ["stockholm"]
    assert "stockholm" not in values(drawing, "data-home")
    (route,) = having(drawing, "data-route")
    assert route.get("d").count("M") == 2


def test_the_first_marker_to_arrive_lies_on_top():
    drawing = draw_market(bundle("1830"), {"PRR": (0, 6), "NYC": (0, 6)})
    assert values(drawing, "data-company") == ["NYC", "PRR"]


@pytest.mark.parametrize("title", TITLES)
def test_the_upgrade_chart_is_the_table_that_the_runtime_reads(title):
    game = bundle(title)
    rows = [values(row, "data-tile") for row in upgrade_rows(game)]
    for tile in game["tiles"]:
        above = [upgrade["tile"] for upgrade in tile["upgrades"]]
        assert not above or [tile["id"], *above] in rows
    for place in game["map"]["hexes"]:
        above = [upgrade["tile"] for upgrade in place["face"]["upgrades"]]
        assert not above or above in rows
    assert values(draw_upgrades(game), "data-tile") == [tile for row in rows for tile in row]


def test_tile_colors_differ_in_grayscale():
    def lightness(color):
        return 116 * luminance(FACES[color]) ** (1 / 3) - 16

    steps = sorted(map(lightness, ["white", "yellow", "green", "brown", "gray", "red", "black"]))
    assert min(b - a for a, b in itertools.pairwise(steps)) > 8


def test_markup_in_a_name_stays_text():
    game, name = copy.deepcopy(bundle("18svea")), '<b>B&O "#1"'
    game["map"]["hexes"][0]["name"] = name + "\x00"
    root = ElementTree.fromstring(draw_hex(game, "B7").svg())
    assert name + "\ufffd" in " ".join(each.text for each in root.iter("{http://www.w3.org/2000/svg}text"))


def test_a_name_with_no_room_is_reported():
    game = copy.deepcopy(bundle("18svea"))
    game["map"]["hexes"][0]["name"] = "W" * 90
    assert draw_map(game).omitted == ("B7: " + "W" * 90,)


def test_the_typeface_covers_european_latin_and_knows_what_it_lacks():
    assert missing_glyphs("åäöčřůěłőșßōñ ¥€ƒ£ ×∞†–") == []
    assert missing_glyphs("東 Ж a") == ["Ж", "東"]


def test_wrapping_loses_nothing_and_keeps_to_the_width():
    words = "Norrköping " * 5 + "x" * 80
    lines = wrap(words, 10, 70)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert max(text_width(line, 10) for line in lines) <= 70


def test_a_long_word_breaks_at_a_hyphen_before_it_breaks_anywhere():
    width = text_width("Noord-Brabantsch-Duit", 10)
    assert wrap("Noord-Brabantsch-Duitsche Spoorweg", 10, width) == ["Noord-Brabantsch-", "Duitsche Spoorweg"]
    assert wrap("m" * 7, 10, text_width("mmm", 10)) == ["mmm", "mmm", "m"]
