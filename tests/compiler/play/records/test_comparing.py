"""`railwright replay` holds a record against its own revenues and result, and says what a file from the site is."""

import json

import pytest
from click.testing import CliRunner

from railwright.cli import main
from railwright.play.records import Replay
from tests.compiler.play.records.making import OPENING, a_record, by, replayed, up_to_a_run

RUN = len(up_to_a_run())  # the id of the action
END = by(1, "end_game")


def flat(text):
    return " ".join(text.split())


def as_json(tmp_path, record, *options):
    result = replayed(tmp_path, record, "--format", "json", *options)
    return result.exit_code, json.loads(result.stdout)


def codes(answer):
    return [diagnostic["code"] for diagnostic in answer["diagnostics"]]


def changed_1889(tmp_path, text):
    path = tmp_path / "changed.yaml"
    path.write_text(f"format: 1\nid: changed\nname: Changed\nextends: 1889\n{text}\n")
    return path


@pytest.mark.parametrize("route", [{"revenue": 40}, {"revenue": "40"}, {"revenue": 40.0}, {"revenue": None}, {}])
def test_a_record_that_agrees_or_is_silent_passes_strictly(tmp_path, route):
    status, answer = as_json(tmp_path, a_record(*up_to_a_run(**route)), "--strict")
    assert (status, answer["diagnostics"], answer["first_differing_run"]) == (0, [], None)


def test_a_run_that_differs_is_a_warning_and_fails_only_strictly(tmp_path):
    record = a_record(*up_to_a_run(revenue=50))
    text = replayed(tmp_path, record)
    assert text.exit_code == 0
    expected = f"Action {RUN} is the first run that differs: Sanuki Railway earns ¥40 by these rules, and ¥50 in the"
    assert expected in flat(text.stderr)
    assert replayed(tmp_path, record, "--strict").exit_code == 1
    status, answer = as_json(tmp_path, record, "--strict")
    assert (status, codes(answer), answer["actions"]) == (1, ["run-differs"], RUN)
    assert answer["first_differing_run"] == {"action": RUN, "company": "SR", "recorded": 50, "revenue": 40}


@pytest.mark.parametrize("value", ["stop_bonus", "route_bonus", "run_bonus"])
def test_a_bonus_that_the_record_lacks_is_found_at_the_first_run(tmp_path, value):
    game = changed_1889(tmp_path, f"modifiers: {{extra: {{value: {value}, add: 10}}}}")
    _, answer = as_json(tmp_path, a_record(*up_to_a_run(revenue=40)), "--game", game)
    assert answer["first_differing_run"]["action"] == RUN


def test_a_records_extra_revenue_counts_toward_its_run(tmp_path):
    game = changed_1889(tmp_path, "modifiers: {extra: {value: run_bonus, add: 10}}")
    *before, run = up_to_a_run(revenue=40)
    assert as_json(tmp_path, a_record(*before, run | {"extra_revenue": 10}), "--game", game, "--strict")[0] == 0


def test_the_run_is_still_named_when_a_later_action_is_refused(tmp_path):
    record = a_record(*up_to_a_run(revenue=50), by(1, "pass"))
    text = replayed(tmp_path, record)
    assert text.exit_code == 1
    assert text.stderr.index("warning[run-differs]") < text.stderr.index("error[bad-input]")
    status, answer = as_json(tmp_path, record)
    assert (status, codes(answer), answer["first_differing_run"]["action"]) == (1, ["bad-input", "run-differs"], RUN)


def test_runs_that_are_trusted_are_paid_as_recorded(tmp_path):
    assert as_json(tmp_path, a_record(*up_to_a_run(revenue=50)), "--trust-revenue", "--strict")[0] == 0


def test_keeping_routes_trusts_only_the_runs_that_are_refused():
    def last_move(**route):
        replay = Replay(a_record(*up_to_a_run(revenue=70, **route)), trust_revenue=True, keep_routes=True)
        list(replay.play())
        return replay.game.moves[-1]

    assert last_move()["routes"][0]["stops"] == ["I2-0", "J1-0"]
    assert last_move(connections=[["I2", "I4"]]) == {"by": "SR", "do": "run", "revenue": 70}


@pytest.mark.parametrize(
    ("recorded", "words"),
    [
        ({"result": {"1": 420, "2": 420}, "game_end_reason": "manually_ended"}, None),
        ({"result": {"Seat 1": 420, "Seat 2": "420"}}, None),
        ({"result": {}}, None),
        ({"result": {"1": 420, "2": 430}}, "Seat 2 has ¥420 here, and ¥430 in the record."),
        ({"result": {"1": 420}}, "Seat 2 has ¥420 here, and no score in the record."),
        ({"result": {"1": 420, "2": 420, "3": 5}}, "a score for '3', who does not play"),
        ({"game_end_reason": "bank"}, "the ending is manually_ended here, and bank in the record"),
    ],
)
def test_the_result_is_compared(tmp_path, recorded, words):
    status, answer = as_json(tmp_path, a_record(*OPENING, END) | recorded, "--strict")
    assert (status, codes(answer)) == ((1, ["result-differs"]) if words else (0, []))
    assert not words or words in answer["diagnostics"][0]["message"]


def test_a_finished_game_whose_actions_stop_early(tmp_path):
    record = a_record(*OPENING) | {"status": "finished"}
    assert codes(as_json(tmp_path, record)[1]) == ["record-not-finished"]
    _, answer = as_json(tmp_path, record | {"result": {"1": 900, "2": 800}})
    assert codes(answer) == ["record-not-finished", "result-differs"]
    assert answer["recorded_result"] == {"1": 900, "2": 800}


SUMMARY = {key: value for key, value in a_record().items() if key != "actions"}


@pytest.mark.parametrize("command", ["replay", "routes"])
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (
            a_record() | {"status": "archived", "result": {"1": 900, "2": 800}},
            "only the result: Seat 1 900, Seat 2 800.",
        ),
        (SUMMARY | {"status": "archived", "title": "18Nowhere"}, "18xx.games has deleted its moves"),
        (a_record() | {"loaded": False}, "/api/game/7, or from Tools, Game Data"),
        (SUMMARY, "the summary of a game, without its moves"),
        ({"games": [SUMMARY]}, "a list of games"),
        ({"error": "Game does not exist"}, "an error from 18xx.games: Game does not exist"),
    ],
)
def test_a_file_without_moves_is_told_for_what_it_is(tmp_path, command, data, words):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(data))
    for options in ([], ["--game", "1889"]):
        result = CliRunner().invoke(main, [command, str(path), *options])
        assert result.exit_code == 1
        assert words in flat(result.stderr)


def test_a_game_that_has_only_begun_is_replayed(tmp_path):
    assert as_json(tmp_path, a_record() | {"status": "active", "loaded": True}, "--strict")[0] == 0


def test_a_pin_is_mentioned_but_is_no_warning(tmp_path):
    sound = replayed(tmp_path, a_record(*OPENING, pin="0a1b2c"), "--strict")
    refused = replayed(tmp_path, a_record(OPENING[0], OPENING[0], pin="0a1b2c"))
    assert (sound.exit_code, refused.exit_code) == (0, 1)
    assert all(
        "pinned to an old version of the site's engine (0a1b2c)" in flat(each.stderr) for each in (sound, refused)
    )


def test_a_dash_reads_standard_input():
    def piped(text, *options):
        return CliRunner().invoke(main, ["replay", "-", *options], input=text)

    record = json.dumps(a_record(*OPENING))
    assert "2 actions replayed" in piped(record).stdout
    assert len(piped(record, "--trace").stdout.splitlines()) == 3
    assert "standard input:1:1: this is not JSON" in flat(piped("").stderr)


def test_a_game_of_an_exported_title_names_companies_by_their_abbreviations(tmp_path):
    game = changed_1889(tmp_path, "companies: {SR: {abbreviation: SAN}}")
    record = a_record(*up_to_a_run("SAN", revenue=40), title="Changed")
    status, answer = as_json(tmp_path, record, "--game", game, "--strict")
    assert (status, answer["actions"]) == (0, RUN)


def test_an_optional_rule_that_the_given_game_lacks_is_pointed_out(tmp_path):
    """A renamed export keeps the title's optional rules, and its records come back with --game."""
    record = a_record(title="1830 House Rules") | {"settings": {"seed": 1, "optional_rules": ["optional_6_train"]}}
    note = "The record has the optional rule optional_6_train. To play it, add --with third-6-train."
    assert "For an export, give the title with --game" in flat(replayed(tmp_path, record).stderr)
    assert note in flat(replayed(tmp_path, record, "--game", "1830").stderr)
    played = replayed(tmp_path, record, "--game", "1830", "--with", "third-6-train")
    assert (played.exit_code, played.stderr) == (0, "")
