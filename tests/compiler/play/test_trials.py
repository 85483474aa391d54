"""`check --play`, and how each command that plays shows a rule that fails."""

import json
import os

import pytest

from railwright import compile_title
from railwright.play import trials
from railwright.play.simulate import progress
from railwright.play.simulate.play import Finished, Simulator
from railwright.play.trials import Trials
from railwright.stages.pipeline import check_sources
from railwright.stages.rule_places import RulePlaces
from tests.compiler.play.edits import edited
from tests.compiler.sources import run, underlined, variant
from tests.corpus.stored import contents

# 1889 with a bank that breaks early, so that each game is short.
SHORT = "players: 3\nbank: 2000\n"


@pytest.fixture(autouse=True)
def _few_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(trials, "MOVES_IN_ALL", 0)
    monkeypatch.setattr(trials, "LONGEST_RANDOM_GAME", 120)
    monkeypatch.setattr(progress, "MOST_IDLE_MOVES", 200)
    monkeypatch.setattr(progress, "MOST_PASSES", 30)


def played(game):
    result = check_sources(game)
    if not result.report.failed:
        Trials(result.bundle, result.report).play()
    return result


def test_a_sound_title_passes_and_gives_the_same_result_each_time():
    assert run("new", "mine").exit_code == 0
    first, second = (run("check", "mine", "--play", "--strict", "--format", "json") for _ in range(2))
    assert (first.exit_code, json.loads(first.stdout)) == (0, {"diagnostics": [], "assumed": 0, "trial_games": 4})
    assert first.stdout == second.stdout


ZERO = "count(company.cards)"
TEMPLATE = f"""\
templates:
  fee: {{of: card, modifiers: {{fee: {{value: tile_cost, add: 1 // {ZERO}}}}}}}
cards: {{SMR: {{use: {{fee: {{}}}}}}}}"""
NESTED = """\
triggers:
  levy:
    when: tile_laid
    do:
      - {let: {n: 1}}
      - if: n == 2
        then: [{let: {m: 1}}]
        else:
          - {let: {k: 1}}
          - {if: n == 1, each: p, in: players, do: [{let: {j: 1}}, {set_priority: "players[9]"}]}"""
ACTION = """\
actions:
  loan:
    at: lay_tile
    uses: 5
    do:
      - pay: {from: bank, to: actor, amount: 1}
      - move_price: {company: operator, up: 1 // count(operator.cards)}"""

# An edit, the rule that fails, words of the cause, and what is underlined.
FAILING = [
    ("values: {payout_moves: paid // revenue}", "values.payout_moves", "divides by zero", "paid // revenue"),
    (f"modifiers: {{fee: {{value: tile_cost, add: 1 // {ZERO}}}}}", "modifiers.fee", "divides by zero", "fee"),
    (f"modifiers: {{ban: {{forbid: lay_tile, if: 1 // {ZERO} > 5, because: No.}}}}", "modifiers.ban", "zero", "ban"),
    (TEMPLATE, "cards.SMR.use.fee.modifiers.fee", "divides by zero", "fee"),
    (NESTED, "triggers.levy", "None", "players[9]"),
    ("triggers: {again: {when: turn_started, do: [{call: operating}]}}", "triggers.again", "without stopping", "again"),
    (ACTION, "actions.loan", "divides by zero", "move_price"),
    ("endings: {odd: {when: dividend_paid, if: 5 // e.paid > 9}}", "endings.odd", "zero", "5 // e.paid > 9"),
    (
        "flows: {operating: {do: [{id: tax, after: run, if: 1 // turn.revenue > 9, call: pay_income}]}}",
        "flows.operating",
        "divides by zero",
        "1 // turn.revenue > 9",
    ),
    (
        "triggers: {burn: {when: round_ended, do: [{give: {item: ipo.certificates(KU), to: removed}}]}}",
        "triggers.burn",
        "it is the president's",
        "give",
    ),
]


@pytest.mark.parametrize(("body", "rule", "cause", "written"), FAILING, ids=[case[1] for case in FAILING])
def test_a_rule_that_fails_names_itself_its_place_and_why(tmp_path, body, rule, cause, written):
    (found,) = played(variant(tmp_path, SHORT + body)).diagnostics
    assert (found.severity, found.code, found.place.source.layer) == ("error", "rule-failed", "v")
    assert f"The rule {rule} fails." in found.message and cause in found.message
    assert underlined(found.place).strip('"') == written


def test_the_hint_says_how_to_get_the_game_and_simulate_shows_the_same_line(tmp_path):
    broken = variant(tmp_path, SHORT + FAILING[0][0])
    (found,) = played(broken).diagnostics
    options = found.hint.split("`")[-2].split()
    (failure,) = json.loads(run("simulate", broken, *options, "--workers", 1, "--format", "json").stdout)["failures"]
    assert f"at move {failure['moves']} " in found.message
    assert failure["rule"] == "values.payout_moves"
    assert failure["source"] == {"file": found.place.source.name, "line": 6, "column": 24}
    assert f"See values.payout_moves, at {found.place}" in run("simulate", broken, *options, "--workers", 1).stdout


@pytest.mark.parametrize(
    ("value", "scenario"),
    [
        ("payout_moves: paid // revenue", "moves: [{skip_to: buy_train}]"),
        ("operates: 1 // count(company.cards) > 0", "moves: [{do: pass}]"),
        ("score: 1 // count(player.cards)", "moves: [{expect: {score(A): 1}}]"),
    ],
    ids=["in a move", "in the set-up", "in an expectation"],
)
def test_a_scenario_shows_the_rule_that_fails(tmp_path, value, scenario):
    broken = variant(tmp_path, f"values:\n  {value}")
    position = "{start: turns, players: {A: {shares: {TR: 50}}}, companies: {TR: {par: 100, cash: 200}}}"
    (tmp_path / "case.yaml").write_text(f"format: 1\nposition: {position}\n{scenario}\n", encoding="utf-8")
    (found,) = json.loads(run("test", broken, "case.yaml", "--format", "json").stdout)["diagnostics"]
    (note,) = found["also"]
    assert found["file"] == "case.yaml" and "divides by zero" in found["message"]
    assert note["file"].endswith("v.yaml") and note["line"] == 5 and value.partition(":")[0] in note["message"]


@pytest.mark.parametrize("value", ["payout_moves: paid // revenue", "score: player.cash // (game.rounds(auction) - 1)"])
def test_a_replay_under_other_rules_shows_the_rule_that_fails(tmp_path, value):
    (tmp_path / "game.json").write_bytes(contents()["games/agreed.json"])
    result = run("replay", "game.json", "--game", variant(tmp_path, f"values:\n  {value}"), "--format", "json")
    (found,) = json.loads(result.stdout)["diagnostics"]
    assert (result.exit_code, found["file"], found["line"]) == (1, "v.yaml", 5)
    assert "divides by zero" in found["message"] and f"values.{value.partition(':')[0]}" in found["message"]


STUCK = [
    ("modifiers: {ban: {forbid: par, if: price > 10, because: Too dear.}}", "cannot-found", "ended (bank)"),
    ("modifiers: {ban: {forbid: bid, if: price > 0, because: Too dear.}}", "no-ending", "waterfall_auction step"),
    ("values: {operates: count(company.trains) > 0}", "cannot-earn", "no company had earned"),
    ("endings: {soon: {when: round_ended, if: e.round == stock}}", "cannot-earn", "ended (soon)"),
    ("endings: {bank: {if: game.rounds(auction) > 1}}\nremove: [endings.bankrupt]", "no-ending", "No ending has come"),
]


@pytest.mark.parametrize(("body", "code", "words"), STUCK)
def test_a_fault_that_only_play_shows(tmp_path, body, code, words):
    game = variant(tmp_path, SHORT + body)
    assert check_sources(game).diagnostics == []
    (found,) = played(game).diagnostics
    assert (found.severity, found.code) == ("warning", code) and words in found.message
    assert found.place.source.layer == "v"


def test_a_warning_from_play_can_be_accepted_and_plain_check_does_not_call_that_unused(tmp_path):
    game = variant(
        tmp_path, f"{SHORT}{STUCK[3][0]}\naccept: [{{warning: cannot-earn, because: It is a demonstration.}}]"
    )
    assert run("check", game, "--strict").exit_code == 0
    result = run("check", game, "--strict", "--play")
    assert result.exit_code == 0 and "1 accepted" in result.stdout


def test_what_the_rules_alone_show_is_not_told_twice(tmp_path):
    (found,) = played(variant(tmp_path, SHORT + "remove: [flows.operating.trains]")).diagnostics
    assert "`buy_train` step" in found.message


def check_an_edit(folder, base, seed):
    """Says what became of the edit. Fails if one that passes the check cannot be played by other dice."""
    path = folder / "edited.yaml"
    path.write_text(edited(base, seed), encoding="utf-8")
    result = played(path)
    if result.diagnostics:
        assert all(found.place and found.hint for found in result.diagnostics)
        return "refused"
    bundle = compile_title(path)
    seats = bundle["players"][seed % len(bundle["players"])]
    game = Simulator(bundle, ["default"] * seats["count"], seed + 1).play(1)
    if isinstance(game, Finished):
        return "ended"
    assert game.failed_rule, f"{game.message}\n{edited(base, seed)}"
    assert game.locate(RulePlaces(bundle, result.report))[1].source.layer == "edited"
    return "failed at its rule"


def test_a_plausible_edit_that_passes_the_check_can_be_played(tmp_path, monkeypatch):
    """RAILWRIGHT_EDITS=20 makes twenty times as many edits."""
    times = int(os.environ.get("RAILWRIGHT_EDITS", "1"))
    edits = {"18svea": 8, "1889": 3, "1836jr30": 1, "18chesapeake": 1, "1830": 1}
    monkeypatch.setattr(trials, "MOST_PLAYER_COUNTS", 2)
    outcomes = {check_an_edit(tmp_path, base, seed) for base, count in edits.items() for seed in range(count * times)}
    assert {"refused", "ended"} <= outcomes
