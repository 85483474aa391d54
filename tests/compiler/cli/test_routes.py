import json
import re

import pytest

from railwright.play.scenarios import Table, read_scenarios
from tests.compiler.sources import run, variant
from tests.support import ROOT, shared

POSITION = {
    "title": "1889",
    "phase": "2",
    "corporation": "SR",
    "trains": ["2", "3"],
    "tiles": {"I2": ["5", 4], "J3": ["9", 2]},
    "tokens": {"I2": {"0": ["SR"]}},
}
LINE = json.dumps(POSITION)
PAGE = (ROOT / "docs" / "routes.md").read_text(encoding="utf-8")


@pytest.fixture
def routes(tmp_path):
    def routes(content, *options):
        content = json.dumps(content) if isinstance(content, dict) else content
        (tmp_path / "in.jsonl").write_bytes(content.encode() if isinstance(content, str) else content)
        return run("routes", tmp_path / "in.jsonl", *options)

    return routes


def lines(result, status=0):
    assert result.exit_code == status, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def revenues(result):
    return [(each["company"], each["revenue"]) for each in lines(result)]


def test_a_line_of_json_for_each_position(routes):
    first, second = lines(routes(f"{LINE}\n{json.dumps(POSITION | {'trains': []})}\n", "--format", "json"))
    assert (first["revenue"], first["proven"], first["seconds"] > 0) == (90, True, True)
    assert sorted(sorted(route["stops"]) for route in first["routes"]) == [["I2-0", "J1-0"], ["I2-0", "K4-0"]]
    assert (second["revenue"], second["proven"], second["routes"]) == (0, True, [])


def test_the_example_in_the_manual(routes):
    position, shown = (re.search(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL)[1] for kind in ("json", "text"))
    assert routes(position).stdout == shown


def test_the_rule_in_the_manual(routes, tmp_path):
    war = variant(tmp_path, re.search(r"```yaml\n(modifiers:.*?)```", PAGE, re.DOTALL)[1])
    (run_found,) = lines(routes(POSITION, "--with", war, "--format", "json"))
    assert (run_found["revenue"], run_found["proven"]) == (50, True)


@pytest.mark.parametrize("name", ["free-towns.yaml", "express.yaml", "mail.yaml"])
def test_the_scenarios_in_the_manual(tmp_path, name):
    (tmp_path / name).write_text(re.search(rf"```yaml\n(# {name}\n.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    result = run("test", "1889", tmp_path / name)
    assert "1 passed, 0 failed" in result.stdout, result.output


def test_the_account_shows_a_multiplier_and_a_stop_that_is_not_paid(routes, tmp_path):
    express = variant(tmp_path, "trains: {3: {pays: 2, multiplier: 2}}")
    shown = " ".join(routes(POSITION | {"trains": ["3"]}, "--with", express).stdout.split())
    assert "earns ¥100" in shown and "0 not paid" in shown and "60 30, +30 Multiplied by 2" in shown


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{LINE}\r\n\r\n{LINE}\r\n",
        f"{LINE}\r{LINE}",
        f"{LINE}\n{LINE}\n".encode("utf-16"),
        json.dumps([POSITION, POSITION], indent="\t"),
        LINE + "\n" + json.dumps(POSITION | {"title": 1889, "phase": 2, "trains": [2, 3], "note": "mine"}),
    ],
    ids=["windows", "old mac", "utf-16", "list", "numbers"],
)
def test_other_ways_to_save_positions(routes, content):
    assert revenues(routes(content, "--format", "json")) == [("SR", 90)] * 2


@pytest.mark.parametrize(
    ("change", "message", "hint"),
    [
        ({"title": "1898"}, "no bundled title '1898'", "1889"),
        ({"title": str(ROOT / "data" / "1889")}, "no bundled title", ""),
        ({"phase": "7"}, "no phase '7'", "Choose from"),
        ({"phase": None}, "named by its id", ""),
        ({"corporation": "sr"}, "no company 'sr'", "'SR'"),
        ({"trains": "2"}, "'trains' must be written [", ""),
        ({"trains": ["2"] * 51}, "at most 50 trains", ""),
        ({"tiles": {"I2": ["5", 6]}}, "rotation from 0 to 5", ""),
        ({"tiles": {"I2": ["5777", 0]}}, "no tile '5777'", "'57'"),
        ({"tiles": {"Z2": ["5", 0]}}, "no hex 'Z2'", ""),
        ({"tokens": {"J3": {"0": ["SR"]}}}, "J3 has no city", "tile"),
        ({"tokens": {"I2": {"1": ["SR"]}}}, "I2 has no city numbered '1'", "0"),
        ({"tokens": {"I2": ["SR"]}}, "The stations on I2 must be written", ""),
        ({"tokens": {"I2": {"0": ["SR", "KO"]}}}, "2 stations, and room for 1", ""),
        ({"tokens": {"B7": {"0": ["SR", "SR"]}}}, "two stations of one company", ""),
        ({"vars": {"game.nothing": 1}}, "variable 'game.nothing'", ""),
        ({"revenue": "90 yen"}, "'revenue' must be a whole number", "leave it out"),
        ({"card": ["ER"]}, "no field 'card'", "'cards'"),
    ],
)
def test_a_faulty_position_is_named_before_any_search(routes, change, message, hint):
    (output,) = lines(routes(f"{LINE}\n\n{json.dumps(POSITION | change)}", "--format", "json"), 1)
    (error,) = output["diagnostics"]
    assert (error["line"], message in error["message"], hint in (error["hint"] or "")) == (3, True, True), error


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\n", "holds no position"),
        (LINE[:-9], "not JSON"),
        ("title: 1889", "not JSON"),
        (f"```json\n{LINE}\n```", "code fence"),
        (f"// mine\n{LINE}", "cannot hold comments"),
        (LINE[:-1] + ", }", "no comma may follow"),
        (LINE.replace('"', "'"), "straight double quotes"),
        (LINE[:-1], "cut short"),
        ("7", "A position must be written"),
        ("{}", "has no 'title'"),
        (LINE.replace('"J3"', '"I2"'), "'I2' is written twice"),
        ('{"a":' * 100_000, "too deep"),
        ("{}\n" * 10_001, "at most 10,000 positions"),
        (b"\x89PNG\r\n", "not text"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_file_that_is_not_positions(routes, content, message):
    result = routes(content)
    assert (result.exit_code, result.stdout, message in result.stderr) == (1, "", True), result.stderr


@pytest.mark.parametrize("revenue", [90, 90.0, "90"], ids=repr)
def test_the_recorded_revenue_as_other_programs_write_it(routes, revenue):
    assert "The recorded run earned ¥90." in routes(POSITION | {"revenue": revenue}).stdout


def test_a_variant_changes_the_run_and_is_itemized(routes, tmp_path):
    mail = variant(tmp_path, "modifiers:\n  mail: {name: Mail, value: run_bonus, add: 15 * count(routes)}")
    untitled = {key: value for key, value in POSITION.items() if key != "title"}
    assert revenues(routes(untitled, "--game", mail, "--format", "json")) == [("SR", 120)]
    assert re.search(r"\n  Mail +\+30\n", routes(POSITION, "--with", mail).stdout)


def test_no_rule_sets_up_a_position(routes, tmp_path):
    late = variant(tmp_path, "triggers:\n  late: {when: game_started, do: [{set_phase: 5}]}")
    assert revenues(routes(POSITION, "--with", late, "--format", "json")) == [("SR", 90)]


def test_an_accent_typed_apart_from_its_letter(routes, tmp_path):
    named = variant(tmp_path, "trains:\n  2É: {price: 900, count: 1}")
    assert revenues(routes(POSITION | {"trains": ["2E\u0301"]}, "--with", named, "--format", "json")) == [("SR", 50)]


def test_a_spent_budget_is_told(routes):
    assert "not proven best" in routes(POSITION, "--budget", 1).stdout
    assert lines(routes(POSITION, "--budget", 1, "--format", "json"))[0]["proven"] is False


def test_a_saved_game_at_a_move(routes):
    (scenario,) = read_scenarios(ROOT / "data" / "18svea" / "scenarios" / "worked-example.yaml")
    saved = list(Table("18svea", ()).play(scenario))[-1].game.save()
    at = next(number for number, move in enumerate(saved["moves"]) if move["do"] == "run")
    assert revenues(routes(saved, "--at", at, "--format", "json")) == [("stockholm", 20)]
    assert revenues(routes(saved, "--at", at, "--company", "orebro", "--format", "json")) == [("orebro", 0)]
    assert "Did you mean 'orebro'?" in routes(saved, "--company", "Örebro").stderr
    assert "cannot be opened at 999" in routes(saved, "--at", 999).stderr


def test_a_record_at_an_action():
    positions = map(json.loads, shared("reference/positions/1889.jsonl").read_text(encoding="utf-8").splitlines())
    said = next(each for each in positions if each["source"][0] == "962" and each["optimum"] > each["revenue"])
    record = shared("reference/games/1889/962.json")
    found = run("routes", record, "--at", said["source"][1] - 1, "--format", "json")
    assert revenues(found) == [(said["corporation"], said["optimum"])]
    assert "No company has a train" in run("routes", record, "--at", 1).stderr


def test_options_for_a_game_are_refused_on_positions(routes):
    assert routes(POSITION, "--at", 3).exit_code == routes(POSITION, "--company", "SR").exit_code == 2
