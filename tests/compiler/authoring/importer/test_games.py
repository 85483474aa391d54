"""The game files and stock tiles of 18xx-maker itself."""

import json

import pytest

from railwright.authoring.importer.design import Design
from railwright.outputs.draw import draw_map, draw_market, draw_tile
from tests.compiler.outputs.export.titles import hexes, imported, tiles
from tests.support import bundle, shared

GAMES = {
    "1858": "one gauge",
    "1861": "Minor companies are left out: RO",
    "1871BC": "Route bonuses",
    "1883ExpressdOrient": "no map",
    "1888": "no companies",
    "1889": "Incomes that change",
    "18GJ": "no stock market",
    "18LA": "Stubs",
    "18NC": "Off-board areas need a value",
    "18Test": "Companies for which the map has no city",
    "18TraXX2020": "Boomtowns",
    "TheOldPrince1871": "do not simply count stops",
}


def game(name):
    return json.loads(shared(f"18xx-maker/games/{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("name", "warning"), GAMES.items())
def test_each_game_compiles_and_draws(name, warning, tmp_path):
    source = game(name)
    title, warnings = imported(source, tmp_path)
    assert warning in warnings
    assert draw_map(title).svg().count("data-hex=") >= len(title["map"]["hexes"])
    assert "data-price" in draw_market(title).svg()
    assert "data-tile" in draw_tile(title, title["tiles"][-1]["id"]).svg()
    if "map" in source:
        assert hexes(title).keys() == {hex_id for drawing in source["map"]["hexes"] for hex_id in drawing["hexes"]}
    assert len(title["tiles"]) == len(source["tiles"]) - ("DB801" in source["tiles"])


def test_their_1889_is_ours(tmp_path):
    theirs, ours = imported(game("1889"), tmp_path)[0], bundle("1889")
    expected = hexes(ours)
    # They draw a river beside Kouchi's cost. No power in the game asks about it.
    expected["F9"]["face"]["terrain"] = ["water"]
    assert hexes(theirs) == expected
    assert tiles(theirs) == tiles(ours)
    assert theirs["market"]["rows"] == ours["market"]["rows"]
    for topic, keys in (("companies", ("id", "home", "tokens", "shares")), ("trains", ("id", "price", "trade_in"))):
        assert [[each[key] for key in keys] for each in theirs[topic]] == [
            [each[key] for key in keys] for each in ours[topic]
        ]


def test_a_pointy_map_measures_angles_on_the_page(tmp_path):
    title, _ = imported(game("18NC"), tmp_path)
    assert hexes(title)["C16"]["face"]["segments"] == [[5, 7]]  # SE, to the second city
    assert {"E16-F15": 40}.items() <= {border["id"]: border["cost"] for border in title["map"]["borders"]}.items()


def test_every_stock_tile_has_the_shape_of_its_drawing(tmp_path):
    """By number from our data, and drawn in full under another id, each is the same tile."""
    stock = {}
    for color in ("yellow", "green", "brown", "gray"):
        stock |= json.loads(shared(f"18xx-maker/tiles/{color}.json").read_text(encoding="utf-8"))
    del stock["919"]  # its drawing has 4 for 40
    names = list(stock)
    for start in range(0, len(names), 130):
        batch = dict(enumerate(names[start : start + 130]))
        box = dict.fromkeys(batch.values(), 1) | {f"drawn{n}": stock[name] for n, name in batch.items()}
        found = {
            tile["id"]: Design.of(tile)
            for tile in imported({"info": {"title": "Stock"}, "tiles": box}, tmp_path / str(start))[0]["tiles"]
        }
        for number, name in batch.items():
            by_number, drawn = found.get(name.replace("|", "-")), found.get(f"drawn{number}")
            assert (by_number is None and drawn is None) or by_number.same_tile(drawn), name
