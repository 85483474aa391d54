import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from railwright.play.simulate import invariants
from railwright.play.simulate.play import Finished, Simulator
from railwright.stages.validate import validator
from railwright_runtime import Game, inspection
from tests.compiler.play.simulate.runs import BRIEF, invoke, reference, row, simulate, variant
from tests.support import TITLES, bundle


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("title", TITLES)
def test_the_bots_finish_every_title(title):
    game = Simulator(bundle(title), ["default", "default", "random"], 0).play(1)
    assert isinstance(game, Finished), game.message
    assert game.measures["length", "operating_rounds"] >= 3


def test_the_default_bot_beats_the_random_one():
    report = simulate("18svea", "--games", 20, "--bots", "default,random")
    assert row(report, "bot_wins", "default")["value"] >= 0.9
    assert {each["topic"] for each in report["imbalances"]} == {"bot_wins"}  # they take turns in each seat


def test_a_planted_imbalance_is_found(tmp_path):
    brief = variant(tmp_path, BRIEF, "brief")
    rich = variant(tmp_path, BRIEF + "\ncards: {tax_haven: {income: 50}}")
    report = simulate(rich, "--against", brief, "--games", 80)
    assert (report["imbalances"][0]["topic"], report["imbalances"][0]["id"]) == ("card_wins", "tax_haven")
    assert "tax_haven" not in [each["id"] for each in report["other_rule_sets"][0]["imbalances"]]
    moved = {
        (each["topic"], each["id"]): each for each in report["comparisons"][0]["differences"] if each["significant"]
    }
    assert moved["scores", "winner"]["change"]["low"] > 0 and moved["card_wins", "tax_haven"]["change"]["low"] > 0


def test_a_title_does_not_differ_from_itself(tmp_path):
    brief = variant(tmp_path, BRIEF)
    (comparison,) = simulate(brief, "--against", brief, "--games", 20)["comparisons"]
    assert len(comparison["differences"]) > 100
    assert {(each["change"]["value"], each["significant"]) for each in comparison["differences"]} == {(0, False)}


def test_a_sweep_plays_every_combination(tmp_path):
    sweeps = ["--sweep", "starting_cash.2=120,500", "--sweep", "trains.2.price=45,44"]
    report = simulate(variant(tmp_path, BRIEF), *sweeps, "--games", 25)
    assert [list(each["changes"].values()) for each in report["other_rule_sets"]] == [
        [cash, price] for cash in ("120", "500") for price in ("45", "44")
    ]
    same, _, richer, _ = ({(d["topic"], d["id"]): d for d in each["differences"]} for each in report["comparisons"])
    assert not any(each["change"]["value"] for each in same.values())
    assert richer["scores", "mean"]["significant"] and richer["scores", "mean"]["change"]["low"] > 200


def test_the_figures_add_up():
    _, report = reference()
    measures = report["measures"]
    assert (report["games"], report["finished"], report["errors"], report["complete"]) == (10, 10, 0, True)
    for topic in ("seat_wins", "endings"):
        assert sum(each["value"] for each in measures[topic]) == pytest.approx(1)
    assert sum(each["games"] for each in measures["card_wins"]) == 6 * 10
    assert sum(bar["count"] for bar in report["score_histogram"]) == 2 * 10
    assert all(
        each["low"] <= each["value"] <= each["high"] for rows in measures.values() for each in rows if each["games"] > 1
    )


def test_the_measures_are_those_of_the_game_that_was_played(monkeypatch):
    games, observed_game = [], inspection.observed_game
    monkeypatch.setattr(inspection, "observed_game", lambda *args: games.append(observed_game(*args)) or games[0])
    measures = Simulator(bundle("18svea"), ["default"] * 2, 3).play(1).measures
    moves, result = games[0].moves, games[0].result()

    def total(topic):
        return sum(value for (each, _), value in measures.items() if each == topic)

    assert total("tiles_laid") == sum(move["do"] == "lay_tile" for move in moves)
    assert total("train_runs") == sum(len(move.get("routes", ())) for move in moves)
    assert total("trains_bought") == sum(move.get("source") == "depot" for move in moves)
    for player, hand in zip(games[0].players, moves[:2], strict=True):
        assert {measures["card_wins", card] for card in hand["outcome"]} == {player in result["winners"]}
    for move in (each for each in moves if each["do"] == "par"):
        assert measures["company_wins", move["company"]] == (move["by"] in result["winners"])
    assert measures["scores", "winner"] == max(result["scores"].values())


def test_rules_that_never_fired(tmp_path):
    rules = """
modifiers:
  idle: {value: tile_cost, if: company.cash > 9000, add: 1, text: Only for the very rich.}
  busy: {value: tile_cost, if: company.cash < 9000, add: 1}
  prize: {value: score, add: 1}
"""
    never = {
        each["id"]: each["text"] for each in simulate(variant(tmp_path, BRIEF + rules), "--games", 3)["never_fired"]
    }
    assert never["modifiers.idle"] == "Only for the very rich."
    assert "endings.top_price" in never and not {"modifiers.busy", "modifiers.prize", "endings.last_round"} & set(never)


LOOP = """
flows: {spin: {do: [{repeat: forever, do: [{let: {x: 1}}]}]}}
triggers: {runaway: {when: %s, do: [{call: spin}]}}
"""


def replayed(failure):
    saved = json.loads(Path(failure["file"]).read_text(encoding="utf-8"))
    assert validator("saved-game").is_valid(saved | {"bundle": bundle("18svea")})
    return invoke("replay", failure["file"])


COSTLY = "count(a for a in range(900) if count(b for b in range(900) if count(range(a + b)) > 0) > 0)"
BROKEN = {event: LOOP % event for event in ("game_started", "card_moved", "tile_laid", "action_used")} | {
    value: f"modifiers: {{slow: {{value: {value}, add: '{COSTLY}'}}}}" for value in ("tile_cost", "stop_bonus")
}


@pytest.mark.parametrize("where", BROKEN)
def test_a_crash_is_saved_and_replay_reproduces_it(tmp_path, where):
    report = simulate(variant(tmp_path, BROKEN[where]), "--games", 1, status=1)
    (failure,) = report["failures"]
    assert (report["errors"], report["finished"], failure["kind"]) == (1, 0, "crash")
    done = replayed(failure)
    assert done.exit_code == 1 and failure["message"] in " ".join(done.stderr.split())


def test_a_dead_end_is_saved_and_replay_reproduces_it(tmp_path, monkeypatch):
    # The runtime skips a step in which nothing is legal, so only a fault in it can make a dead end.
    legal, check = Game.legal, Game.check
    monkeypatch.setattr(Game, "legal", lambda g, **given: iter(()) if g.pending()["secret"] else legal(g, **given))
    monkeypatch.setattr(Game, "check", lambda g, move: "No." if g.pending()["secret"] else check(g, move))
    (failure,) = simulate("18svea", "--games", 1, status=1)["failures"]
    done = replayed(failure)
    assert failure["kind"] == "dead_end" and done.exit_code == 1 and failure["message"] in done.stderr


def test_a_broken_invariant_is_saved_and_replay_reproduces_it(tmp_path, monkeypatch):
    from railwright_runtime.core.engine import Engine

    def leaky(engine, payer, payee, amount, reason, pay=Engine.pay):
        pay(engine, payer, payee, amount, reason)
        engine.state.cash["bank"] += reason == "income"

    monkeypatch.setattr(Engine, "pay", leaky)
    report = simulate("18svea", "--games", 12, "-o", "out", status=1)
    assert (report["errors"], len(report["failures"]), len(list(tmp_path.glob("out/*error*")))) == (12, 10, 10)
    failure = report["failures"][0]
    done = replayed(failure)
    assert failure["kind"] == "invariant" and done.exit_code == 1 and failure["message"] in done.stderr
    assert (
        f"railwright replay {failure['file']}"
        in invoke("simulate", "18svea", "--games", 1, "--workers", 1, "-o", "out").stdout
    )


def test_a_game_that_never_ends_is_an_error():
    failure = Simulator(bundle("18svea"), ["default"] * 2, 0).play(1, most_moves=20)
    assert (failure.kind, len(failure.saved["moves"])) == ("endless", 20)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("players", "A", "cash"), -1, "A has -1"),
        (("companies", "orebro", "certificates"), [[0, 20, "ipo"]], "come to 20%"),
        (("companies", "orebro", "trains"), ["4"] * 3, "3 copies of train 4"),
        (("companies", "orebro", "tokens_left"), -1, "more stations"),
        (("companies", "stockholm", "president"), "B", "another player holds more"),
        (("tiles",), {"C4": ["81", 0], "D5": ["81", 0]}, "2 copies of tile 81"),
    ],
)
def test_each_invariant(monkeypatch, path, value, words):
    game = Game(bundle("18svea"), ["A", "B"], position={"start": "sr1"})
    game.apply({"by": "A", "do": "par", "company": "stockholm", "price": 40})
    assert invariants.fault(game) is None
    view = part = game.view(log=False)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    monkeypatch.setattr(game, "view", lambda log: view)
    assert words in invariants.fault(game)


def test_the_terminal_and_the_page_show_a_titles_text_as_text(tmp_path):
    name = "<script>x</script> [bold]{0}{{ 1 }}"
    changed = variant(tmp_path, f"{BRIEF}\nname: '{name}'\ncards: {{tax_haven: {{name: '{name}'}}}}")
    done = invoke("simulate", changed, "--games", 6, "--workers", 1, "--sweep", "trains.2.price=9,99", "-o", "out")
    (page,), (stored,) = tmp_path.glob("out/*.html"), tmp_path.glob("out/*.json")
    tags, words, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), words.append
    parser.feed(page.read_text(encoding="utf-8"))
    assert done.exit_code == 0 and "script" not in tags and json.loads(stored.read_text())["games"] == 6
    for text in (done.stdout, "".join(words)):
        for expected in (name, "Bots are not people", "Rules that never fired", "Wins by seat", "trains.2.price=99"):
            assert expected in text


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--games", "0"], 2, "--games"),
        (["--players", "9"], 1, "for 2 to 3 players, not 9"),
        (["--bots", "clever"], 1, "no bot 'clever'"),
        (["--bots", "random,random,random", "--players", "2"], 1, "3 bots for 2 seats"),
        (["--sweep", "trains.2.price"], 2, "PATH=VALUE"),
        (["--sweep", "trains.2.price=1", "--sweep", "trains.2=2"], 2, "swept twice"),
        (["--sweep", "trains.2.prise=1,2"], 1, "'price'"),
        (["--sweep", "trains.2.price=40,cheap"], 1, "cheap"),
        (["--sweep", "trains.2.price=" + ",".join(map(str, range(65)))], 1, "limit is 64"),
        (["--against", "nowhere"], 1, "nowhere"),
        (["--against", "18svea/four-players", "--players", "5"], 1, "not 5"),
        (["--scheduler", " "], 2, "needs an address"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, status, words):
    done = invoke("simulate", "18svea", *arguments)
    assert done.exit_code == status and words in done.stderr and not done.stdout


def test_no_interval_of_a_margin_or_a_price_reaches_below_nothing():
    report = simulate("18svea/short", "--games", 2)
    assert row(report, "scores", "margin")["low"] == 0
    assert min(each["low"] for each in report["measures"]["share_prices"] if each["games"] > 1) >= 0


@pytest.mark.parametrize(
    "rules",
    [
        "bank: 3000\nvalues: {bank_size: 2500, train_supply: train.printed_count + 2}",
        "trains: {2E: {side_of: 2, stops: 3, price: 45}}",
        "triggers: {more: {when: round_started, if: e.round == stock, do: [{add_train: 2}, {add_train: 2}]}}",
    ],
)
def test_rules_that_change_the_supply_break_no_invariant(tmp_path, rules):
    assert simulate(variant(tmp_path, rules), "--games", 2, "--players", 3)["errors"] == 0
