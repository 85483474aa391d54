"""A title accepts warnings, and like warnings are shown together."""

import json
import re

import pytest

from railwright.diagnostics import CODES, Code
from railwright.stages.pipeline import check_sources
from tests.compiler.sources import run, variant

UNUSED = "params: {first: 1, second: 2}\n"


def left(*game):
    return [(found.code, found.place.line) for found in check_sources(*game).diagnostics]


def test_an_accepted_warning_passes_strict_and_leaves_the_bundle_alone(tmp_path):
    before = check_sources(variant(tmp_path, UNUSED)).bundle
    path = variant(tmp_path, UNUSED + "accept: [{warning: unused-name, because: For later.}]")
    assert check_sources(path).bundle == before
    result = run("check", path, "--strict")
    assert (result.exit_code, result.output) == (0, f"{path}: 0 errors, 0 warnings, 2 accepted.\n")
    printed = json.loads(run("check", path, "--format", "json").output)
    assert (printed["diagnostics"], printed["assumed"]) == ([], 0)
    assert [(each["code"], each["because"]) for each in printed["accepted"]] == [("unused-name", "For later.")] * 2


def test_a_place_covers_only_what_is_written_there(tmp_path):
    path = variant(tmp_path, UNUSED + "accept: [{warning: unused-name, at: params.first, because: x}]")
    (found,) = check_sources(path).diagnostics
    assert "second" in found.message


@pytest.mark.parametrize("body", ["params: {first: 1}", "map:\n  hexes:\n    K4:\n      name: Pier #2"])
def test_the_entry_that_strict_offers_works(tmp_path, body):
    result = run("check", variant(tmp_path, body), "--strict")
    assert result.exit_code == 1
    offered = re.search(r"accept:\n.* at: .*", result.output)[0]
    assert run("check", variant(tmp_path, f"{body}\n{offered}"), "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("{warning: unused-name, because: x}", "no warning 'unused-name' to accept"),
        ("{warning: unused-names, because: x}", "Did you mean 'unused-name'?"),
        ("{warning: unused-name, at: trains.2, because: x}", "at trains.2"),
        ("{warning: unused-name, at: [cards.TERR], because: x}", "Did you mean 'TER'?"),
        ("{warning: unused-name}", "has no 'because'"),
    ],
)
def test_an_entry_that_does_nothing_is_reported(tmp_path, entry, words):
    (found,) = check_sources(variant(tmp_path, f"accept: [{entry}]")).diagnostics
    assert found.place.line == 4
    assert words in str(found)


def test_an_error_cannot_be_accepted(tmp_path):
    path = variant(tmp_path, "bnak: 1\naccept: [{warning: unknown-key, because: x}]")
    assert left(path) == [("unknown-key", 4)]


def test_a_base_answers_for_its_own_lines_only(tmp_path):
    accept = "accept: [{warning: needs-quotes, because: x}, {warning: unused-name, because: x}]"
    variant(tmp_path, f"name: Lot #1\n{accept}", "base")
    assert left(variant(tmp_path, "\ndesigner: Me #2", base="base.yaml")) == [("needs-quotes", 5)]


def test_accepted_warnings_do_not_count_toward_the_limit(tmp_path):
    result = check_sources(variant(tmp_path, UNUSED + "accept: [{warning: unused-name, because: x}]"))
    for number in range(150):
        result.report.warning(CODES["unused-name"], ("params", "first"), f"Warning {number}.")
    assert (result.diagnostics, len(result.report.accepted)) == ([], 152)


@pytest.mark.parametrize("comes", [True, False])
def test_a_warning_from_trial_games_is_waited_for(tmp_path, monkeypatch, comes):
    monkeypatch.setattr("railwright.diagnostics.model.CODES", {})
    code = Code("seen-in-play", "Only trial games show it.", from_play=True)
    monkeypatch.setitem(CODES, code.name, code)
    result = check_sources(variant(tmp_path, "accept: [{warning: seen-in-play, at: bank, because: x}]"))
    assert result.diagnostics == []
    if comes:
        result.report.warning(code, ("bank",), "The bank never breaks.")
    result.report.warn_of_unused_acceptances(played=True)
    assert [found.code for found in result.diagnostics] == ([] if comes else ["unused-acceptance"])


def test_like_warnings_are_grouped_and_errors_come_last(tmp_path):
    cards = "".join(f"  C{number}:\n    name: Lot #{number}\n" for number in range(25))
    path = variant(tmp_path, f"bank: lots\ncards:\n{cards}")
    output = run("check", path).output
    assert re.findall(r"(?m)^(\w+)\[", output) == ["warning", "error"]
    assert "24 more like it" in output
    assert output.endswith("1 error, 25 warnings.\n")
    assert len(json.loads(run("check", path, "--format", "json").output)["diagnostics"]) == 26
