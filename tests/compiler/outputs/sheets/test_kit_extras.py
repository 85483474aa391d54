"""The parts of a kit that spare the players a pencil, its other sizes, and what a designer invents."""

import copy
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from railwright.outputs.draw import Position, draw_hex, draw_map, draw_tile
from railwright.outputs.sheets.document import PAPERS
from railwright.outputs.sheets.kit import KitOptions, make_kit
from railwright.outputs.sheets.kit.cards import holding_card, train_cards
from railwright.outputs.sheets.kit.charters import Charters
from railwright.outputs.sheets.kit.money import note_counts
from railwright.outputs.sheets.kit.powers import power_cards
from railwright.outputs.sheets.kit.stickers import Stickers
from railwright.outputs.sheets.kit.supply import bank_size
from railwright.outputs.sheets.kit.variables import labelled_variables
from railwright.outputs.sheets.marks import map_marks
from railwright.outputs.sheets.pictures import map_legend, map_of, market_of
from railwright.outputs.sheets.rounds import company_turn
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.stages.pipeline import compile_sources
from railwright.words import Words
from tests.compiler.outputs.sheets.printing import sheets
from tests.support import bundle


def book_of(title, overlay=None):
    compiled = compile_sources(title, overlay=overlay).require() if overlay else bundle(title)
    return Rulebook(compiled, Words())


def having(drawing, attribute):
    return ElementTree.fromstring(drawing.svg(embed_font=False)).findall(f".//*[@{attribute}]")


def words(drawing):
    return drawing.text.replace("\u00a0", " ")


@pytest.fixture(scope="module")
def kit_1889():
    return make_kit(book_of("1889"), PAPERS["a4"], KitOptions(money=True, outlines=True))


def test_the_par_chart_has_the_markets_par_prices(kit_1889):
    assert re.findall(r"¥(\d+)", words(kit_1889.drawings["pars",])) == ["100", "90", "80", "75", "70", "65"]


def test_a_title_that_forgets_the_par_price_has_no_par_chart_and_no_marker_for_it():
    book = book_of("18svea")
    assert ("pars",) not in make_kit(book, PAPERS["a4"]).drawings
    faces = [words(face) for token in Stickers(book, 11).groups[0] for face in token]
    assert faces == [*["STO"] * 4, "STO Price", "STO Operated", "STO Revenue", "STO +500"]


def test_the_revenue_track_goes_up_by_the_titles_own_step(kit_1889):
    assert words(kit_1889.drawings["revenue",]).split()[2:] == [str(each) for each in range(10, 1001, 10)]


def test_the_payout_table_rounds_down_as_the_game_does():
    book = book_of("18svea", {"company_defaults": {"shares": [25, 25, 25, 25]}})
    table = words(make_kit(book, PAPERS["a4"]).drawings["payouts",])
    assert "25% 50% 75% 100% 5 1 2 3 5 10 2 5 7 10 15 3 7 11 15" in table


def test_the_mats_have_a_space_for_each_company_and_train(kit_1889):
    game, drawings = bundle("1889"), kit_1889.drawings
    for mat in ("new-shares", "pool"):
        assert all(company["name"] in words(drawings["mats", mat]) for company in game["companies"])
    assert "Train 2 (6×) ¥80" in words(drawings["mats", "trains"])
    assert "Train D ¥1100" in words(drawings["mats", "trains"])


def test_seat_cards_share_a_back_and_give_the_starting_cash(kit_1889):
    seats = range(1, 7)
    assert len({kit_1889.drawings["cards", f"seat-{seat}-back"] for seat in seats}) == 1
    assert words(kit_1889.drawings["cards", "seat-5"]).endswith("5 players ¥390 6 players ¥390")


@given(st.integers(1, 10**9))
def test_the_money_adds_up_to_any_bank_in_few_notes(bank):
    counts = note_counts(bundle("1889"), bank)
    assert sum(value * count for value, count in counts.items()) == bank
    assert sum(counts.values()) < 400


def test_the_money_is_printed_only_on_request(kit_1889):
    drawings = {name: words(drawing) for drawing, name in kit_1889.documents["money"].drawings.items()}
    parts = [part for page in kit_1889.documents["money"].content["pages"] for part in page["parts"][:-1]]
    assert sum(int(re.match(r"¥(\d+)", drawings[part["drawing"]])[1]) for part in parts) == 7000
    assert "money" not in make_kit(book_of("18svea"), PAPERS["a4"]).documents


def test_every_piece_has_its_outline_and_nothing_else_is_drawn(kit_1889):
    for name in ("kit", "cards", "money"):
        for number, page in enumerate(kit_1889.documents[name].content["pages"], 1):
            outlines = kit_1889.drawings.get(("outlines", f"{name}-{number:02}"))
            assert bool(outlines) == (page["title"] in ("Tiles", "Tokens", "Charters", "Fronts", "Money"))
            if outlines:
                (cuts,) = having(outlines, "id='cuts'")
                pieces = [part for part in page["parts"] if (part["x"], part["y"]) != (0, 0)]
                assert (outlines.text, outlines.size_mm) == ("", pytest.approx(PAPERS["a4"]))
                for cut, part in zip(cuts, pieces, strict=True):
                    x, y = map(float, re.match(r"M([\d.]+) ([\d.]+)", cut.get("d")).groups())
                    assert -0.01 <= x - part["x"] <= part["width"] + 0.01
                    assert -0.01 <= y - part["y"] <= part["height"] + 0.01


@pytest.mark.parametrize(("hex_mm", "token_mm", "paper"), [(20, 5, "a4"), (50, 15, "a4"), (80, 25, "letter")])
def test_other_sizes_are_true_and_stay_on_the_page(hex_mm, token_mm, paper):
    book = book_of("18svea")
    made = make_kit(book, PAPERS[paper], KitOptions(hex_mm, token_mm))
    assert min(made.drawings["tiles", "S4"].size_mm) == pytest.approx(hex_mm)
    assert made.drawings["tokens", "stockholm"].size_mm == pytest.approx((token_mm, token_mm))
    assert made.drawings["map",].size_mm[0] == pytest.approx(map_of(book, titled=True).size_mm[0] * hex_mm / 38.1)
    for page in made.documents["kit"].content["pages"]:
        for part in page["parts"]:
            width, height = (part["crop"] or [0, 0, part["width"], part["height"]])[2:]
            if (part["x"], part["y"]) != (0, 0):
                assert 6 <= part["x"] <= page["width"] - width - 6
                assert 6 <= part["y"] <= page["height"] - height - 12
        if page["title"] == "Tiles":
            assert page["parts"][1]["height"] == pytest.approx(hex_mm)


@pytest.mark.parametrize("size", ["1.5", "nan", "900", "big"])
def test_a_size_out_of_bounds_is_refused(tmp_path, size):
    result = sheets("18svea", "--hex-size", size, "-o", tmp_path)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "millimeters from 20 to 80" in result.stderr


@pytest.mark.parametrize("token_mm", [11, 15, 25])
@pytest.mark.parametrize("count", [1, 6, 11, 20])
def test_station_spaces_hold_their_stickers_apart(count, token_mm):
    game = copy.deepcopy(bundle("18svea"))
    game["companies"][0]["tokens"] = [0] + [40] * (count - 1)
    charters = Charters(Rulebook(game, Words()), token_mm)
    spaces = having(charters.draw(game["companies"][0]), "data-station")
    centers = [complex(float(space.get("cx")), float(space.get("cy"))) for space in spaces]
    assert len(spaces) == count
    assert all(2 * float(space.get("r")) >= token_mm for space in spaces)
    assert all(abs(one - other) > token_mm for one in centers for other in centers if one != other)
    assert all(token_mm / 2 < center.real < charters.size[0] - token_mm / 2 for center in centers)


def test_a_yellow_offboard_is_striped_and_a_yellow_tile_is_not():
    game = bundle("18svea")
    assert having(draw_hex(game, "E6"), "data-stripes")
    assert not having(draw_tile(game, "S4"), "data-stripes")
    assert not having(draw_hex(game, "D1"), "data-stripes")


HOUSE_RULES = {
    "vars": {
        "target": {"of": "company", "type": "Hex", "label": "Goal"},
        "fines": {"of": "company", "type": "number", "label": "Fines"},
        "plot": {"of": "company", "type": "Hex", "label": "Plot", "visibility": "owner"},
        "tally": {"of": "company", "type": "number"},
    },
    "companies": {"stockholm": {"vars": {"target": "E6", "plot": "C4", "fines": 2}}},
    "triggers": {"fine": {"when": "routes_run", "do": [{"set": {"e.company.fines": 1, "e.company.tally": 1}}]}},
    "modifiers": {
        "fair": {"text": "The fair pays 5 more.", "value": "stop_bonus", "if": "stop.hex in [C6, B9]", "add": 5},
        "mine": {"text": "A mine pays 10 more.", "value": "stop_bonus", "if": "mine in stop.hex.tags", "add": 10},
    },
    "map": {"hexes": {"D5": {"tags": "mine"}}},
}


@pytest.fixture(scope="module")
def house():
    return book_of("18svea", HOUSE_RULES)


def test_a_charter_shows_labelled_variables_but_no_secret(house):
    charter = words(Charters(house, 11).draw(house.bundle["companies"][0]))
    assert "Goal Malmö (E6) Fines At the start: 2 Plot Trains" in charter


def test_a_charter_tells_each_step_with_its_exceptions_and_nothing_that_leads_nowhere():
    rule = {"text": "Lay two in phase 2.", "value": "lay_allowance", "if": "game.phase == 2", "set": 2}
    steps = company_turn(book_of("1889", {"modifiers": {"early": rule}}))
    assert "Lay or upgrade a tile. Lay two in phase 2." in [step.replace("\u00a0", " ") for step in steps]
    assert steps[-1] == "Buy trains, up to the train limit."


def test_a_labelled_counter_gets_markers_and_a_constant_gets_none(house):
    fronts = [words(token.front) for group in Stickers(house, 11).groups for token in group]
    assert fronts.count("1 Fines") == 6 * 5
    assert not any("Goal" in front or "ally" in front for front in fronts)


def test_each_hex_that_a_rule_names_is_marked_and_explained(house):
    marks = {hex_id: [mark.words for mark in found] for hex_id, found in map_marks(house).by_hex.items()}
    assert marks == {"E6": ["STO"], "C6": ["§1"], "B9": ["§1"], "D5": ["mine"]}
    assert [entry.text for entry in map_legend(house) if entry.mark] == [
        "E6: Goal (Stockholm)",
        "C6, B9: The fair pays 5 more.",
        "D5: A mine pays 10 more.",
    ]
    drawing = map_of(house, titled=True)
    assert len(having(drawing, "data-label='mark'")) == 4
    assert "The fair pays 5 more." in words(drawing)


def test_a_place_in_a_hidden_value_is_explained_by_the_rule_that_asks_for_it():
    overlay = {
        "values": {"at_fair": {"type": "bool", "args": {"stop": "Stop"}, "base": "stop.hex == C6"}},
        "modifiers": {"fair": {"text": "The fair pays more.", "value": "stop_bonus", "if": "at_fair(stop)", "add": 5}},
    }
    assert [entry.text for entry in map_marks(book_of("18svea", overlay)).legend] == ["C6: The fair pays more."]


def test_a_tile_with_the_id_of_a_hex_marks_nothing():
    overlay = {
        "tiles": {"C6": {"count": 1, "like": "S4"}},
        "modifiers": {"dear": {"value": "tile_cost", "if": "tile == C6", "add": 5}},
    }
    assert map_marks(book_of("18svea", overlay)).by_hex == {}


def test_cards_drawn_blind_share_a_plain_back_and_show_no_income_of_nothing():
    overlay = {
        "cards": {name: {"name": name.title(), "tags": "weather", "text": "Wait."} for name in ("fog", "frost")},
        "triggers": {
            "forecast": {
                "when": "round_started",
                "do": [{"draw": {"name": "today", "from": "[c for c in deck.cards if weather in c.tags]"}}],
            }
        },
    }
    cards = {card.name: card for card in power_cards(book_of("1889", overlay))}
    assert cards["card-fog"].back == cards["card-frost"].back
    assert (words(cards["card-fog"].front), words(cards["card-fog"].back)) == ("Fog Wait.", "Weather")
    assert "Dougo" in words(cards["card-DR"].back)


def test_the_cards_of_a_named_deck_have_a_back_of_their_own():
    overlay = {
        "cards": {name: {"name": name.title(), "deck": "omens"} for name in ("comet", "eclipse")},
        "triggers": {"omen": {"when": "round_started", "do": [{"draw": {"name": "seen", "from": "omens.cards"}}]}},
    }
    backs = {card.name: words(card.back) for card in power_cards(book_of("18svea", overlay))}
    assert (backs["card-comet"], backs["card-eclipse"]) == ("Omens", "Omens")


def test_the_kit_has_enough_for_the_largest_game():
    overlay = {
        "trains": {"3E": {"side_of": "4", "stops": 3, "price": 250}},
        "values": {"bank_size": "5000 if count(players) < 4 else 9000"},
        "modifiers": {"crowd": {"value": "train_supply", "if": "count(players) > 4 and train == 4", "add": 2}},
        "triggers": {
            "gift": {"when": "game_started", "do": [{"put_neutral": "H7.cities[0]"}, {"add_token": {"company": "IR"}}]}
        },
    }
    book = book_of("1889", overlay)
    trains = {card.name: card for card in train_cards(book)}
    assert (trains["train-3"].copies, trains["train-4"].copies, "train-3E" in trains) == (5, 6, False)
    assert words(trains["train-4"].back).startswith("3E ¥250")
    fronts = [words(token.front) for group in Stickers(book, 11).groups for token in group]
    assert (fronts.count("IR"), fronts.count("AR"), fronts.count("–")) == (3, 2, 6)
    assert bank_size(book) == 9000
    on_the_map = draw_map(book.bundle, Position(tokens={"K4-0": ["(neutral)"]}))
    assert having(on_the_map, "data-company='(neutral)'")


def test_a_supply_that_a_rule_always_changes_is_changed_once():
    book = book_of(
        "1889", {"values": {"train_supply": "train.printed_count + 1", "bank_size": "game.printed_bank * 2"}}
    )
    assert (train_cards(book)[0].copies, bank_size(book)) == (7, 14000)


def test_a_card_whose_rules_are_cut_short_says_so():
    cards = power_cards(book_of("1889", {"cards.SIR.text": "Far too much to say. " * 95}))
    assert [card.name for card in cards if "has the rest" in words(card.front)] == ["card-SIR"]


def costs(book):
    found = having(map_of(book), "data-label='cost'")
    return {"".join(label.itertext()) for label in found}


def test_the_maps_costs_follow_a_rule_that_always_holds():
    assert costs(book_of("1830")) == {"$80", "$120"}
    assert costs(book_of("1830", {"modifiers": {"half": {"value": "terrain_cost", "mul": 0.5}}})) == {"$40", "$60"}


def test_a_cost_that_may_change_in_play_has_an_asterisk_and_its_rule():
    rule = {"text": "Late peaks cost double.", "if": "game.phase >= 4 and mountain in hex.terrain", "mul": 2}
    book = book_of("1830", {"modifiers": {"late": {"value": "terrain_cost", **rule}}})
    assert costs(book) == {"$80", "$120*"}
    assert any(entry.text.startswith("*") and rule["text"] in entry.text for entry in map_legend(book))


def test_a_train_that_a_rule_removes_is_not_called_permanent():
    effect = {"give": {"item": "[t for t in e.company.trains if t == 5]", "from": "e.company", "to": "removed"}}
    book = book_of("1889", {"triggers": {"wear": {"when": "dividend_paid", "do": [effect]}}})
    drawings = make_kit(book, PAPERS["a4"]).drawings
    assert "Permanent" not in words(drawings["cards", "train-5"])
    assert "Permanent" in words(drawings["cards", "train-6"])


def test_a_train_that_rusts_by_a_rule_is_not_called_permanent():
    permanent = [card.name for card in train_cards(book_of("18ms")) if "Permanent" in words(card.front)]
    assert permanent == ["train-5", "train-6", "train-2D", "train-5D"]


def test_a_charter_names_each_train_of_a_phase_beside_its_price():
    book = book_of("18ms")
    charter = " ".join(words(Charters(book, 11).draw(book.bundle["companies"][0])).split())
    assert charter.endswith("6 6 $550 3 D 2D $500 3 4D $750 5D $850")


def test_each_player_gets_a_card_for_a_labelled_variable():
    book = book_of("18ms")
    (debt,) = (holding_card(book, labelled) for labelled in labelled_variables(book, "Player"))
    assert (words(debt.front).strip(), debt.copies) == ("Debt", 4)


def test_the_back_of_a_card_shows_all_of_its_hexes_or_none():
    backs = {card.name: words(card.back) for card in power_cards(book_of("18al"))}
    assert all(hex_id in backs["card-SNAR"] for hex_id in ("E6", "G4", "G6", "H3", "H5"))
    many = book_of("1889", {"cards.SIR.use": {"blocks": ["E4", "F3", "F5", "G4", "H3", "I4"]}})
    assert next(words(card.back) for card in power_cards(many) if card.name == "card-SIR") == "South Iyo Railway"


def test_a_terrain_that_is_written_out_is_translated():
    compiled = compile_sources("18svea", overlay={"map": {"hexes": {"D5": {"terrain": "wall", "cost": 10}}}}).require()
    printed = words(map_of(Rulebook(compiled, Words("sv", {"wall": "muren"}))))
    assert "muren" in printed and "wall" not in printed


def test_the_markets_legend_follows_the_rules():
    usual = words(market_of(book_of("1889"), keyed=True))
    changed = words(market_of(book_of("1889", {"values": {"payout_moves": "3 if paid > 0 else -2"}}), keyed=True))
    assert "3 cells right" in changed
    assert "3 cells right" not in usual


def test_the_map_prints_its_own_coordinates_and_so_do_the_charters():
    book = book_of("18svea", {"map": {"coordinates": {"letters": "V W X Y Z"}}})
    assert "W11" in words(map_of(book))
    assert "B11" not in words(map_of(book))
    assert "Stockholm (W11)" in words(Charters(book, 11).draw(book.bundle["companies"][0]))
