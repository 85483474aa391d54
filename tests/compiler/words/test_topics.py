"""A title's own topics, and the sheet of a title that is made of libraries."""

import functools

import pytest

from tests.compiler.words.reading import CODE, sheet

STRIKE = {
    "modifiers": {
        "idle": {"topic": "Strikes", "text": "Strikers lay nothing.", "forbid": "lay_tile", "because": "A strike."},
        "dear": {"topic": "Strikes", "value": "token_cost", "if": "company.cash > 500", "add": 7},
        "late": {"topic": "Emergency money", "text": "No help comes.", "forbid": "bankrupt", "because": "No."},
    },
    "triggers": {"pay": {"topic": "Strikes", "text": "Wages rise.", "when": "floated", "do": [{"call": "pay_income"}]}},
    "actions": {"talk": {"topic": "Strikes", "text": "Talks may be held.", "do": [{"call": "pay_income"}]}},
    "flows.operating.do": [
        {"id": "back_pay", "after": "run", "topic": "Strikes", "text": "Back pay is due.", "call": "pay_income"}
    ],
}
shared_sheet = functools.cache(sheet)


def test_rules_with_a_topic_are_told_once_under_it_and_not_on_the_aid():
    changed = sheet("1889", STRIKE)
    before, _, under = changed.rules.partition("\nStrikes\n")
    for told in ("Strikers lay nothing.", "increased by ¥7", "Wages rise.", "Talks may be held.", "Back pay is due."):
        assert (before.count(told), under.count(told), changed.aid.count(told)) == (0, 1, 0), told
    assert "See the full rules for: Strikes." in changed.aid
    assert changed.rules.count("Emergency money") == 1
    assert before.index("Emergency money") < before.index("No help comes.") < before.index("At any point")


@pytest.mark.parametrize(
    "rule",
    [
        "A minor pays 50% of its revenue to its owner",  # which companies are minors is said on the companies
        "may put its marker on a hex",  # a library's text outlives an exception that has a text of its own
        "A company in receivership buys no private company.",
        "only one stop on this hex: Chicago (D6)",
        "A president's sale of any size moves the price one cell left.",
        "The president's certificate costs twice the par price.",
        "A bankrupt player scores nothing.",
        "Blank card ×3",
    ],
)
def test_1846_tells(rule):
    assert rule in shared_sheet("1846").text


@pytest.mark.parametrize("falsehood", ["never goes to the pool", "keeps what is left", "sets the number of operating"])
def test_1846_does_not_tell(falsehood):
    assert falsehood not in shared_sheet("1846").text


def test_1846s_aid_reads_out_no_formula_and_tells_each_step_once():
    aid = shared_sheet("1846").aid
    assert CODE.findall(aid) == []
    assert "only where" not in aid and "such a thing" not in aid
    assert aid.count("Buy trains, up to the train limit.") == 1
