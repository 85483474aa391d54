"""What 18xx-maker prints from the export. Lengths are the app's: a hex is 150 across, and a market cell 70 by 85."""

import cmath
import functools
import math
import re
from pathlib import Path

import pytest
from PIL import ImageFont

from railwright.authoring.importer.geometry import position
from railwright.outputs.export.maker.page import lay_out
from railwright.outputs.maker.conventions import SCALE
from railwright.outputs.maker.drawing import draw_face
from railwright.outputs.sheets.rounds import company_turn
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.stages.tables.faces import design_table
from railwright.words import Words
from tests.compiler.outputs.export.titles import export, maker_game, maker_validator
from tests.site.titles import TITLES
from tests.support import bundle, need

every_title = pytest.mark.parametrize("title", ["18svea", *(title.game for title in TITLES)])


@functools.cache
def game_of(title):
    return maker_game(bundle(title))


def drawn(title, hex_id):
    return next(each for each in game_of(title)["map"]["hexes"] if hex_id in each["hexes"])


def named(items, name):
    return next(item for item in items if item["name"] == name)


@functools.cache
def wide_font():
    path = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf")
    need(path.exists(), "needs the font DejaVu Sans")
    return ImageFont.truetype(path, 100)


def leaves_its_hex(name, flat):
    size, middle = name["fontSize"], position(name) / SCALE
    half = wide_font().getlength(name["name"]) * size / 200
    corners = [middle + complex(x, y) for x in (-half, half) for y in (-0.75 * size, 0.4 * size)]
    sides = [cmath.rect(1, math.radians(60 * side + (30 if flat else 0))) for side in range(6)]
    return any((corner / side).real > 75 for corner in corners for side in sides)


@every_title
def test_the_export_fits_the_schemas(title):
    assert [error.message for error in maker_validator().iter_errors(game_of(title))] == []


@every_title
def test_the_title_and_the_tables_stand_under_the_map(title):
    game = game_of(title)
    info, flat = game["info"], game["info"]["orientation"] == "horizontal"
    ids = [re.fullmatch(r"([A-Z]+)(\d+)", each).groups() for place in game["map"]["hexes"] for each in place["hexes"]]
    if flat:
        bottom = 75 * (max(int(number) for _, number in ids) + 1)
    else:
        bottom = 129.9 * max(ord(letter) - ord("A") for letter, _ in ids) + 173.2
    strip = info["extraTotalWidth" if flat else "extraTotalHeight"]
    assert (info["titleSize"], info["titleY"]) == (60, pytest.approx(bottom - 60))
    tracker, players = game["map"]["roundTracker"], game["map"]["players"]
    assert all(bottom < part["y"] <= bottom + strip - 120 for part in (tracker, players))
    assert tracker["y"] > bottom + 150 or tracker["x"] > 36 * len(info["title"])
    assert players["y"] >= tracker["y"] + 150 or players["x"] > tracker["x"] + 70 * len(game["rounds"])


def test_a_small_map_makes_room_for_a_long_title_and_many_rounds():
    info = {"title": "A title that is far too long", "subtitle": "More", "orientation": "vertical"}
    page = lay_out(info, ["A1", "B4"], round_count=10, player_counts=2)
    assert page.info["titleSize"] == 21
    assert page.info["extraTotalWidth"] == 25 + 10 * 70 - 375
    assert page.info["extraTotalHeight"] == 190 + 2 * 150


@every_title
def test_the_markets_legend_is_on_the_page_and_covers_no_price(title):
    stock = game_of(title)["stock"]
    if stock["type"] == "1D":
        assert "display" not in stock  # the app puts it under the row
        return
    rows, at = stock["market"], stock["display"]["legend"]
    down = math.ceil(35 * len(stock["legend"]) / 85)
    assert at["y"] + down <= len(rows)
    assert 70 * at["x"] + 7 * max(len(entry["description"]) for entry in stock["legend"]) <= 70 * max(map(len, rows))
    assert not any(cell for row in rows[at["y"] : at["y"] + down] for cell in row[at["x"] :])


@every_title
def test_every_name_is_whole_and_inside_its_hex(title):
    game = game_of(title)
    printed = []
    for place in game["map"]["hexes"]:
        lines = [name for name in place.get("names", ()) if not name.get("hidden")]
        assert not [name for name in lines if leaves_its_hex(name, game["info"]["orientation"] == "horizontal")]
        printed += [" ".join(name["name"] for name in lines)] * len(place["hexes"]) if lines else []
    assert sorted(printed) == sorted(place["name"] for place in bundle(title)["map"]["hexes"] if place["name"])


@pytest.mark.parametrize("layout", ["flat", "pointy"])
@pytest.mark.parametrize("name", ["Llanfairpwllgwyngyllgogerych", "Newcastle upon Tyne & Gateshead & Sunderland"])
def test_a_long_name_stays_inside_a_crowded_hex(name, layout):
    face = design_table({"color": "gray", "stops": [{"city": 40, "slots": 3, "track": "0 1 2 3 4 5"}], "track": []})
    lines = draw_face(face, layout, name=name)["names"]
    assert " ".join(line["name"] for line in lines) == name
    assert not any(leaves_its_hex(line, layout == "flat") for line in lines)


def test_the_cost_of_a_border_leaves_its_track_clear():
    marks = [mark for place in game_of("18svea")["map"]["hexes"] for mark in place.get("bridges", ())]
    aside = [mark for mark in marks if "width" in mark]
    assert len(aside) >= 4
    for mark in aside:
        along_the_side = math.sqrt(abs(position(mark) / SCALE) ** 2 - 75**2)
        assert along_the_side - mark["width"] / 2 > 8 and along_the_side + mark["width"] / 2 < 43


def test_a_black_tile_has_its_number_in_white():
    black = {tile_id: tile for tile_id, tile in game_of("18svea")["tiles"].items() if tile["color"] == "black"}
    assert {tile_id: [(name["name"], name["color"]) for name in tile["names"]] for tile_id, tile in black.items()} == {
        tile_id: [(tile_id, "white")] for tile_id in ("S41", "S42", "S43")
    }


def test_cards_show_their_own_figures_and_no_price_that_they_lack():
    cards = game_of("18svea")["privates"]
    assert not any("price" in card for card in cards)
    assert cards[0]["description"].startswith("Initiative: 10. Initiative when turned over: 3. ")
    assert game_of("1889")["privates"][0]["price"] == 20


def test_only_a_port_on_the_coast_has_an_anchor():
    def anchored(title):
        places = game_of(title)["map"]["hexes"]
        return {place["color"] for place in places if any(not icon.get("hidden") for icon in place.get("icons", ()))}

    assert anchored("1836jr30") == {"water"}
    assert anchored("1889") == {"plain"}


def test_the_market_shows_how_prices_move():
    stock = game_of("1889")["stock"]
    assert [row[0].get("arrow") for row in stock["market"][:11]] == ["down"] * 10 + [None]
    assert (stock["market"][0][-1], stock["market"][1][-1]) == (350, {"value": 315, "arrow": "up"})
    assert stock["movement"]["down"] == ["A sale moves the price down one row for each share."]
    assert set(stock["movement"]) == {"up", "down", "left", "right"}
    assert set(game_of("18fl")["stock"]["movement"]) == {"left", "right"}


def test_a_designers_own_words_for_a_sold_out_company_reach_the_market():
    assert "that players hold whole moves one cell right" in game_of("1846")["stock"]["movement"]["right"][0]


@every_title
def test_each_title_has_its_movement_its_rounds_and_the_short_turn_of_our_own_charters(title):
    game = game_of(title)
    assert {"left", "right"} <= set(game["stock"]["movement"])
    assert any(space["name"].startswith("OR") for space in game["rounds"]) and "Round" in game["tokens"]
    steps = company_turn(Rulebook(bundle(title), Words()))
    assert game["turns"][0]["steps"] == [step.replace("\u00a0", " ") for step in steps]


def test_a_train_that_a_rule_rusts_is_not_permanent():
    assert [train["name"] for train in game_of("18ms")["trains"] if train.get("permanent") is False] == [
        "2+",
        "3+",
        "4+",
    ]


def test_a_card_tells_where_its_hexes_are_on_a_map_that_names_them_otherwise():
    card = named(game_of("18al")["privates"], "South & North Alabama Railroad")
    assert "On this map E6 is F5, G4 is D7" in card["description"]
    assert drawn("18al", "F5")["names"][0]["name"] == "Gadsden"
    assert not any("On this map" in card.get("description", "") for card in game_of("1830")["privates"])


def test_the_round_track_has_its_marker():
    game = game_of("1889")
    assert [space["name"] for space in game["rounds"]][1:] == ["SR", "OR1", "OR2", "OR3"]
    assert game["tokens"] == ["Round"]


def test_charters_and_cards_tell_when_the_diesel_is_sold_and_for_what():
    game, told = game_of("1889"), "On sale from phase 6. Costs ¥800 with a 4, 5 or 6 traded in."
    assert named(game["phases"], "6")["notes"] == f"D: {told}"
    assert named(game["trains"], "D")["description"].endswith(told)


def test_what_depends_on_the_players_is_printed_for_each_number():
    game = game_of("1846")
    assert {row["number"]: row["bank"] for row in game["players"]} == {3: 6500, 4: 7500, 5: 9000}
    assert named(game["phases"], "II")["train"] == "4"
    assert "Other side: 3/5 for $160." in named(game["trains"], "4")["description"]


def test_stubs_and_later_labels_are_drawn():
    face = design_table({"color": "white", "stops": [], "track": []}) | {"stubs": [0]}
    assert draw_face(face, "flat")["track"] == [{"side": 1, "type": "stub"}]
    assert [shape["text"] for shape in drawn("18ga", "G13")["shapes"]] == ["S"]


def test_what_is_not_printed_is_listed():
    def lost(title):
        return " ".join(warning.message for warning in export(bundle(title), "18xx-maker").warnings)

    of_18fl = lost("18fl")
    for remark in ("on their fronts: 3E", "that they start with: LN", "hexes that rules name"):
        assert remark in of_18fl
    assert "no markers for these variables: Named trains" in lost("18al")
