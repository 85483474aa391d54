"""The game at the workbench, without a browser."""

import json
import re

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from railwright import compile_title
from railwright.cli import main
from railwright.workbench.autosave import default_path
from railwright.workbench.commands import COMMANDS
from railwright.workbench.history import History
from railwright.workbench.lays import hex_offers
from railwright.workbench.snapshot import snapshot
from railwright.workbench.sources import Sources
from railwright_runtime import Game
from railwright_runtime.vocabulary import EVENTS, MOVES, Field, Record
from tests.compiler.workbench.games import at_step, played, reaching
from tests.support import TITLES

PASS = {"do": "pass"}


@pytest.mark.parametrize("title", TITLES)
def test_every_title_is_told_and_offered_only_what_is_legal(title):
    game = played(title, lambda game: len(game.moves) > 150, ("Ann", "Bo", "Cy"))
    history = History(game)
    assert {line["at"] for line in history.log} >= set(range(1, len(history.positions)))
    assert [line["text"] for line in history.log if re.search(r"None|[{}_]|\bipo\b", line["text"])] == []
    for position in history.positions[:-1:30]:
        player = position.pending()["player"]
        offers = snapshot(History(position), {}, seat=player)["offers"]
        assert offers
        for offer in offers:
            move = {key: value["max"] if isinstance(value, dict) else value for key, value in offer["move"].items()}
            if move["do"] != "lay_tile":
                assert (position.check(move) is None) == ("refused" not in offer), move


@pytest.mark.parametrize("name", EVENTS)
def test_every_event_can_be_told(name):
    examples = {"number": 1, "bool": True, "Card": "tax_haven", "Hex": "B7", "Stop": "B7-0", "list[Route]": []}
    event = {"event": name} | {field: examples.get(kind.type, "orebro") for field, kind in EVENTS[name].fields.items()}
    told_otherwise = {"game_started", "round_ended", "turn_ended", "border_crossed", "dividend_paid"}
    lines = History(played("18svea", lambda game: True)).narrator.lines(None, [event])
    assert bool(lines) == (name not in {*told_otherwise, "action_used"})


def test_a_move_or_an_event_without_words_of_its_own_is_told_from_its_declaration(monkeypatch):
    monkeypatch.setitem(MOVES, "take_loan", Record("Takes loans.", {"count": Field("number")}, None))
    monkeypatch.setitem(
        EVENTS,
        "loan_taken",
        Record("A loan was taken.", {"company": Field("Company"), "amount": Field("number")}, None),
    )
    narrator = History(played("18svea", lambda game: True)).narrator
    move = {"by": "orebro", "do": "take_loan", "count": 2}
    lines = narrator.lines(move, [{"event": "loan_taken", "company": "orebro", "amount": 100}])
    assert [line["text"] for line in lines] == [
        "Örebro: take loan (count: 2).",
        "A loan was taken (company: Örebro, amount: 100 kr).",
    ]


def told(game):
    return [line["text"] for line in History(game).log]


def test_a_pass_after_a_purchase_is_told_as_the_end_of_the_turn():
    game = played("1830", lambda game: game.moves[-1:] and game.moves[-1]["do"] == "buy_share" and goes_on(game))
    buyer = game.pending()["player"]
    assert snapshot(History(game), {})["pending"]["acted"]
    game.apply(PASS)
    assert not snapshot(History(game), {})["pending"]["acted"]
    waiting = game.pending()["player"]
    game.apply(PASS)
    assert [line for line in told(game) if line.endswith(("turn.", "passes."))][-2:] == [
        f"{buyer} ends the turn.",
        f"{waiting} passes.",
    ]


def goes_on(game):
    return game.pending()["by"] == game.moves[-1]["by"] and game.view(log=False)["round"]["number"] > 1


def test_the_log_tells_a_turn_without_track_or_revenue_and_the_end():
    game = played("1889", at_step("lay_tile"))
    company = game.pending()["by"]
    while game.pending()["step"] != "buy_train":
        game.apply(PASS)
    assert {f"{company} lays no track.", f"{company} earns nothing."} <= set(told(game))
    game = played("18svea")
    assert any(re.fullmatch(r"The 2-trains rust: .+ loses \d.*\.", line) for line in told(game))
    assert re.fullmatch(rf"The game ends\. .* with {max(game.result()['scores'].values())} kr\.", told(game)[-1])


def test_a_forced_sale_is_told_as_the_presidents():
    move = {"by": "orebro", "do": "sell_shares", "company": "stockholm", "shares": 1}
    sold = {"event": "shares_sold", "player": "Ann", "company": "stockholm", "shares": 1, "emergency": True}
    narrator = History(played("18svea", lambda game: True)).narrator
    assert narrator.move(move, [sold]) == "Ann sells 1 share of Stockholm."


def test_a_lay_shows_its_stations_and_what_the_president_adds():
    def short(game):
        company = game.pending()["step"] == "lay_tile" and game.view(log=False)["companies"][game.pending()["by"]]
        return company and company["cash"] < 5 and any(game.legal(do="lay_tile", hex=home(company)))

    def home(company):
        return company["stations"][0].partition("-")[0]

    game = reaching("18svea", short)
    before, waiting = game.view(), game.pending()
    lay = hex_offers(game, home(before["companies"][waiting["by"]]))["lays"][0]
    assert f'data-company="{waiting["by"]}"' in lay["svg"]
    game.apply(lay["move"])
    cash = [view["players"][waiting["player"]]["cash"] for view in (before, game.view())]
    assert lay["add"] == cash[0] - cash[1] > 0


def test_a_run_leaves_the_map_with_its_company():
    game = played("18svea", at_step("dividend"))
    assert "data-route" in snapshot(History(game), {})["map"]
    game.apply({"do": "payout"})
    assert "data-route" not in snapshot(History(game), {})["map"]


def test_a_step_in_a_loop_shows_the_rule_of_the_loop():
    assert "by sealed bid" in snapshot(History(played("18svea", at_step("sealed_auction"))), {})["rule"]


def test_a_refused_or_unsaved_move_changes_nothing(client, tmp_path):
    bench = client("1889")
    bench.change("start", players=2)
    before = bench.get("game")
    assert "must be from" in bench.post("move", move={"do": "bid", "card": "DR", "price": 1}).json["error"]
    (tmp_path / "saved").rename(tmp_path / "moved")
    (tmp_path / "saved").write_text("A file in the folder's place.")
    assert "Nothing was changed" in bench.post("move", move=PASS).json["error"]
    assert bench.get("game") == before


def test_two_workbenches_on_one_file_lose_no_move(client):
    first = client("1889")
    first.change("start", players=3)
    second = client("1889")
    stale = second.get("pulse")["revision"]
    first.change("move", move=PASS)
    assert second.http.post("/api/game/move", json={"revision": stale, "move": PASS}).status_code == 409
    second.change("move", move=PASS)
    first.get("pulse")
    assert first.game()["last"] == 2


def test_the_autosave_replays_and_a_replaced_game_is_kept(client, tmp_path):
    bench, game = client("18svea"), played("18svea")
    bench.open(game.save() | {"bots": {"Bo": "default"}})
    replayed = CliRunner().invoke(main, ["replay", str(tmp_path / "saved/game.json"), "--format", "json"])
    assert json.loads(replayed.stdout)["result"] == game.result()["scores"]
    bench.change("start", players=2)
    assert json.loads((tmp_path / "saved/game.previous.json").read_text())["moves"] == game.moves


def test_a_damaged_autosave_is_reported_and_kept(client, tmp_path):
    (tmp_path / "saved").mkdir()
    (tmp_path / "saved/game.json").write_text("{")
    bench = client("18svea")
    assert "cannot be opened" in bench.get("game")["trouble"]
    bench.change("start", players=2)
    assert (tmp_path / "saved/game.previous.json").read_text() == "{"


def test_each_title_has_its_own_autosave_wherever_it_is_named_from(variant, monkeypatch):
    folder = variant()
    paths = [default_path(Sources(*names)) for names in ([str(folder)], ["1889"], ["1889", ["beginner"]])]
    assert len(set(paths)) == 3
    monkeypatch.chdir(folder)
    assert [default_path(Sources(*names)) for names in (["."], ["1889"], ["1889", ["beginner"]])] == paths


def test_undo_goes_back_over_the_bots_moves(client):
    bench = client("1889")
    bench.change("start", players=["Ann", "Bo", "Cy"], bots={"Bo": "default", "Cy": "random"})
    assert "not a bot's turn" in bench.post("bot").json["error"]
    bench.change("move", move=PASS)
    assert bench.game()["offers"] == []
    bench.change("bot", hurry=True)
    assert bench.game()["last"] >= 2
    bench.change("undo")
    assert (bench.game()["last"], bench.game()["can_undo"]) == (0, False)


def test_a_replay_takes_the_new_prices_and_revenues(client, variant):
    folder = variant()
    game = played(compile_title(folder), lambda game: game.moves[-1]["do"] == "payout")
    bench = client(folder)
    bench.open(game.save())
    variant("modifiers:\n  rebate: {value: train_price, add: -1}\n  boom: {value: run_bonus, add: 5}\n")
    bench.get("pulse")
    assert bench.get("game/replay")["refusal"] is None
    bench.change("adopt")
    assert bench.current.game.moves[-1]["amount"] == game.moves[-1]["amount"] + 5
    prices = [[m["price"] for m in each.moves if m["do"] == "buy_train"] for each in (game, bench.current.game)]
    assert [price - 1 for price in prices[0]] == prices[1]


def test_no_view_of_a_game_depends_on_a_sealed_bid():
    game = played("18svea", at_step("sealed_auction"))
    views = []
    for price in next(game.legal(do="bid"))["price"][:2]:
        twin = game.copy()
        twin.apply({"do": "bid", "price": price})
        history = History(twin)
        last = len(history.positions) - 1
        views.append([snapshot(history, {}, at, seat) for at in (last - 1, last) for seat in (None, "Ann", "Bo")])
    assert views[0] == views[1]


def test_a_private_variable_is_shown_only_to_its_owner(client, variant):
    secret = "vars: {plan: {of: player, type: number, visibility: owner}}\n"
    setter = "triggers: {plan: {when: game_started, do: [{each: p, in: players, do: [{set: {p.plan: 4321}}]}]}}\n"
    bench = client(variant(secret + setter))
    bench.change("start", players=2)
    player = bench.game()["pending"]["player"]
    assert (bench.game()["curtain"], bench.game()["notes"]["Player"]) == (True, {})
    assert bench.game(seat=player)["notes"]["Player"] == {player: ["Plan: 4321"]}


@pytest.mark.parametrize(
    ("title", "variants", "players"),
    [("18svea", (), ("Åsa O'Neil", "no")), ("1889", ("beginner",), ("Player 1", "7", 'a: "b" #c'))],
)
def test_a_saved_scenario_passes_and_notices_a_change(client, tmp_path, title, variants, players):
    bench = client(title, variants)
    bench.open(played(compile_title(title, variants), lambda game: len(game.moves) > 250, players).save())
    saved = bench.change("scenario", name="../A: game", in_folder=True)
    assert saved["name"] == "a-game.yaml"
    file = tmp_path / saved["name"]
    for text, status in ((saved["text"], 0), (saved["text"].replace("cash: ", "cash: 1"), 1)):
        file.write_text(text, encoding="utf-8")
        result = CliRunner().invoke(main, ["test", title, str(file)])
        assert result.exit_code == status, result.output


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "not JSON"), ("[" * 100_000, "too deeply"), ("[]", "not a saved"), ('{"title": 1}', "not a saved")],
    ids=["empty", "deep", "list", "other"],
)
def test_a_bad_upload_is_refused_by_name(client, text, reason):
    error = client("18svea").post("open", name="mine.json", text=text).json["error"]
    assert error.startswith("mine.json") and reason in error


def test_a_game_that_cannot_be_drawn_does_not_take_the_table(client):
    saved = json.loads(json.dumps(played("18svea", lambda game: True).save()))
    saved["bundle"]["map"]["hexes"][0]["x"] = "west"
    bench = client("18svea")
    assert "damaged" in bench.post("open", name="game.json", text=json.dumps(saved)).json["error"]
    assert bench.game() is None


def test_odd_requests_get_a_reason(client):
    bench = client("18svea")
    bench.change("start", players=["Ann", "Bo"])
    leaves = st.none() | st.booleans() | st.integers() | st.sampled_from(["Ann", "pass", "default", "", "\ud800"])
    keys = st.sampled_from(["Ann", "do", "by"])
    values = st.recursive(
        leaves, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner), max_leaves=4
    )
    names = ["players", "bots", "seed", "move", "at", "name", "text", "routes"]

    @given(st.sampled_from([*COMMANDS, "priced"]), st.fixed_dictionaries({}, optional=dict.fromkeys(names, values)))
    def ask(command, fields):
        assert bench.post(command, **fields).status_code in (200, 422)

    ask()
    assert Game.load(json.loads(bench.get("game/file")["text"])).players
