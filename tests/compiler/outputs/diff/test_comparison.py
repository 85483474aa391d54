"""The comparison for readers."""

import json
import re

import pytest

from railwright.outputs.diff import comparison
from railwright.stages.pipeline import compile_sources
from railwright.words import Wording, Words
from tests.compiler.sources import run
from tests.support import TITLES, bundle

CODE = re.compile(r"[a-z]_[a-z]|[a-z]\.[a-z]{2}|[a-z]\(|[=\[\]{}*]|\blambda\b")


def compared(old, new):
    say = Words()
    return comparison(Wording(old, say), Wording(new, say))


def by_variant(overlay, game="18svea"):
    return compared(bundle(game), compile_sources(game, overlay=overlay).require())


def test_a_loop_that_plays_no_round_leaves_the_length_of_the_game_alone():
    loop = {"each": "player", "in": "players", "do": [{"call": "pay_income"}]}
    found = by_variant({"flows": {"main": {"do": [{"after": "sr2", **loop}]}}})
    assert found.highlights and "Length" not in [each.heading for each in found.highlights]


def test_it_leads_with_what_changes_how_one_plays():
    found = {each.heading: each for each in compared(bundle("1830"), bundle("18svea")).highlights}
    assert list(found)[:5] == ["Size", "Length", "Private companies and cards", "Turn order", "Charges"]
    assert "10 hexes" in found["Size"].after and "under two hours" in found["Size"].after
    assert "4 stock rounds and 7 operating rounds" in found["Length"].after
    assert "6 private companies" in found["Private companies and cards"].before
    assert found["Charges"].before == "There is no such rule." and "3, 4 or 5 shares" in found["Charges"].after
    assert "60%" in found["Capitalization and floating"].before


@pytest.mark.parametrize("title", [title for title in TITLES if title != "1830"])
def test_the_lead_is_half_a_page_of_sentences_and_nothing_is_code(title):
    highlights, details = compared(bundle("1830"), bundle(title))
    assert len(highlights) > 3 and sum(max(len(each.before), len(each.after)) for each in highlights) < 1700
    assert all(
        words[0] not in "abcdefghijklmnopqrstuvwxyz" and words[-1] == "." for _, *both in highlights for words in both
    )
    words = [text for each in details for text in (each.subject, each.field, each.before, each.after)]
    assert [text for text in [*words, *(text for each in highlights for text in each)] if CODE.search(text)] == []


def test_a_game_with_fixed_rounds_has_no_operating_rounds_in_its_phases():
    details = compared(bundle("1830"), bundle("18svea")).details
    assert {each.after for each in details if each.field == "operating rounds"} == {"not set by the phase"}
    assert not any("operating rounds 1" in each.after for each in details)


def test_another_currency_is_no_other_rule():
    highlights, details = by_variant({"currency": "€{amount}"})
    assert highlights == [] and [each.path for each in details] == ["currency"]


@pytest.mark.parametrize(
    ("overlay", "heading", "before", "after"),
    [
        ({"values.hold_limit": 60}, "Limits", "100%", "60%"),
        ({"values.payout_moves": "1 if paid > 0 else -2"}, "Dividends", "one cell left", "2 cells left"),
        ({"values.lay_allowance": 2}, "Track", "a tile", "2"),
        ({"trains.2.count": 3}, "Trains", "there are 4", "there are 3"),
        ({"remove": ["flows.main.or7"]}, "Length", "7 operating", "6 operating"),
        ({"cards.ferry_contract.params.fare": 20}, "Ferry Contract", "15", "20"),
    ],
)
def test_a_variant_leads_with_its_change(overlay, heading, before, after):
    first = by_variant(overlay).highlights[0]
    assert first.heading == heading and before in first.before and after in first.after
    assert first.before != first.after


def test_the_command_leads_with_the_same():
    highlights = json.loads(run("diff", "1830", "18svea", "--format", "json").stdout)["highlights"]
    assert highlights == [each._asdict() for each in compared(bundle("1830"), bundle("18svea")).highlights]
    lead, details = run("diff", "1830", "18svea").output.split("In detail")
    assert "1. Size" in lead and "2-train: price $80 → 45 kr" in details
