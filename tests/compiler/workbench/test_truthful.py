"""What the workbench shows and writes is true: the inspector, the log, scenarios, the sheet's problems and records."""

import json
import re

import pytest
from click.testing import CliRunner

from railwright import compile_title
from railwright.cli import main
from railwright.stages.pipeline import compile_sources
from railwright.workbench.history import History
from railwright.workbench.lays import hex_offers
from railwright.workbench.pieces import find_hex
from railwright.workbench.preview import inspect_tile
from railwright.workbench.snapshot import snapshot
from railwright.workbench.upgrades import fitting_rotations
from railwright_runtime import Game
from tests.compiler.workbench.games import at_step, played
from tests.support import bundle, shared


def test_the_inspector_lists_just_the_tiles_that_the_runtime_lays_and_turns_them_so(client, tmp_path):
    folder = tmp_path / "mine"
    assert CliRunner().invoke(main, ["new", str(folder)]).exit_code == 0
    bench = client(folder)
    title = compile_title(folder)
    game = played(title, at_step("lay_tile"))
    for place in title["map"]["hexes"]:
        shown = {tile["id"] for tile in bench.get("title/hex", id=place["id"])["upgrades"]}
        rotations = fitting_rotations(title, place["face"], place)
        assert shown == set(rotations)
        for upgrade in place["face"]["upgrades"]:
            lay = {"do": "lay_tile", "hex": place["id"], "tile": upgrade["tile"]}
            reasons = {turn: game.check(lay | {"rotation": turn}) or "" for turn in range(6)}
            fitting = {turn for turn, reason in reasons.items() if "Turned that way" not in reason}
            if "allows no" not in reasons[0]:
                assert set(rotations.get(upgrade["tile"], ())) <= fitting
                assert (upgrade["tile"] in shown) == bool(fitting)
    assert "9" not in [tile["id"] for tile in bench.get("title/hex", id="A4")["upgrades"]]
    assert "A4" not in bench.get("title/tile", id="9")["over_hexes"]
    assert "9" not in [tile["id"] for tile in hex_offers(game, "A4")["others"]]


def test_a_special_tile_is_listed_only_where_a_power_lays_it():
    assert set(inspect_tile(compile_sources("1889"), "437")["over_hexes"]) == {"B11", "G10", "I12", "J9"}
    without_the_ferry = compile_title("1889", ["beginner"])
    place = find_hex(without_the_ferry, "G10")
    assert "437" not in fitting_rotations(without_the_ferry, place["face"], place)


def run_scenario(bench, title, tmp_path, **fields):
    saved = bench.change("scenario", name="Mine", **fields)
    (tmp_path / "written.yaml").write_text(saved["text"], encoding="utf-8")
    result = CliRunner().invoke(main, ["test", str(title), str(tmp_path / "written.yaml")])
    assert result.exit_code == 0, result.output
    return saved


@pytest.mark.parametrize("name", ["Ann B.", "game", "null", "tax_haven", "{a'b\"c}", "players"])
def test_a_scenario_passes_whatever_a_player_is_called(client, tmp_path, name):
    bench = client("18svea")
    bench.open(played("18svea", at_step("run"), (name, "Bo")).save())
    assert run_scenario(bench, "18svea", tmp_path)["warnings"] == []


def test_a_scenario_of_a_game_on_old_rules_passes_or_is_not_written(client, variant, tmp_path):
    folder = variant()
    bench = client(folder)
    bench.open(played(compile_title(folder), at_step("run")).save())
    variant("trains: {2: {price: 40}}\nvalues: {lay_allowance: 2}")
    assert "other rules" in run_scenario(bench, folder, tmp_path)["warnings"][0]
    (folder / "game.yaml").write_text("format: 1\nid: renamed\nextends: 18svea\n")
    assert bench.change("scenario", name="Renamed", in_folder=True)["path"].endswith("renamed.yaml")
    variant("modifiers: {strike: {forbid: lay_tile, because: A strike.}}")
    assert "A strike." in bench.post("scenario", name="Strike", in_folder=True).json["error"]
    assert not (folder / "scenarios/strike.yaml").exists()


def test_a_scenario_of_another_titles_game_is_for_that_title(client, tmp_path):
    bench = client("18svea")
    bench.open(played(compile_title("1889", ["beginner"]), at_step("run")).save())
    assert "with: [beginner]" in run_scenario(bench, "1889", tmp_path, in_folder=True)["text"]


def test_a_position_from_a_record_makes_a_scenario(client, tmp_path):
    bench = client("18svea")
    bench.open(json.loads(shared("reference/games/1889/962.json").read_text()))
    assert run_scenario(bench, "1889", tmp_path, at=80)["warnings"] == []


def test_a_file_with_sealed_bids_in_it_comes_with_a_warning(client, tmp_path):
    bench, game = client("18svea"), played("18svea", at_step("sealed_auction"))
    bench.open(game.save())
    assert bench.get("game/secrets")["warning"] is None
    bench.change("move", move={"do": "bid", "price": 0})
    assert "Sealed bids" in bench.get("game/secrets")["warning"] == bench.get("game/file")["warning"]
    assert "Sealed bids" in run_scenario(bench, "18svea", tmp_path)["warnings"][0]
    bench.change("move", move={"do": "bid", "price": 0})
    assert bench.get("game/secrets")["warning"] is None


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("text/de.yaml", "format: 1\ntxets: {}"),
        ("scenarios/example.yaml", "format: 1\nexample: true\nmoves: [{do: pas}]"),
        ("scenarios/example.yaml", "format: 1\nexmaple: true\nmoves: [{do: pass}]"),
    ],
)
def test_a_mistake_in_a_text_or_an_example_is_shown_until_it_is_mended(client, variant, file, text):
    path = variant() / file
    path.parent.mkdir()
    path.write_text(text)
    bench = client(path.parent.parent)
    sheet = bench.get("title/sheet/problems")
    assert sheet["printed"]
    assert [file in problem["excerpts"][0]["place"] for problem in sheet["problems"]] == [True]
    path.unlink()
    bench.get("pulse")
    assert bench.get("title/sheet/problems") == {"printed": True, "problems": []}


def test_the_log_explains_a_tie_and_a_lone_bidder():
    game = played("18svea", at_step("sealed_auction"))
    while game.pending()["step"] == "sealed_auction":
        game.apply({"do": "bid", "price": 0})
    history = History(game)
    log = [line["text"] for line in history.log]
    assert log.count("Ann and Bo are tied. A tie goes to whoever was asked first.") == 3
    assert len([line for line in log if re.fullmatch("Bo is the only bidder, and gets .* for nothing.", line)]) == 3
    assert len([line for line in log if line.startswith("Bo bid 0")]) == 3
    assert "Auctioned" not in json.dumps(snapshot(history, {})["notes"])


def test_a_refusal_has_no_inner_names(client):
    bench = client("18svea")
    bench.open(played("18svea", at_step("lay_tile")).save())
    error = bench.post("move", move={"do": "buy_train", "train": "2"}).json["error"]
    assert "buy a train" in error and "_" not in error


def test_a_rule_that_fails_names_its_file_and_line(client, variant):
    payment = "{pay: {from: bank, to: actor, amount: 1 // count(market_order)}}"
    bench = client(variant(f"actions:\n  slip: {{at: trading, do: [{payment}]}}"))
    bench.change("start", players=2, seed=0)
    while bench.game()["pending"]["step"] != "trading":
        bench.change("move", move={"do": "pass"})
    assert "mine/game.yaml:5" in bench.post("move", move={"do": "use", "action": "slip"}).json["error"]


def test_a_draw_by_hand_says_whose_hand_it_is():
    game = Game(bundle("18svea"), ["Ann", "Bo"], None)
    for player in game.players:
        assert snapshot(History(game), {})["drawn_for"] == player
        game.apply(next(game.legal(do="draw")))


def test_an_illegal_run_in_a_record_hides_no_other_route(client):
    record = json.loads(shared("reference/games/1889/314.json").read_text())
    runs = [action for action in record["actions"] if action["type"] == "run_routes" and action["routes"]]
    runs[3]["routes"][0]["train"] = "6-0"
    bench = client("18svea")
    bench.open(record)
    made = [move for move in bench.current.game.moves if move["do"] == "run"]
    # The site let one more illegal run through in this game.
    assert len([move for move in made if "routes" not in move]) == 2 < len(made)
    assert len([line for line in bench.game()["log"] if "as recorded" in line["text"]]) == 2
