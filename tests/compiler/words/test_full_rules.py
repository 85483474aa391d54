"""The sheets of the classic titles hold the rules that a referee needs, and answer the usual questions."""

import functools

import pytest

from railwright.words.glossary import glossary
from railwright.words.questions import PARTS, summary
from tests.compiler.words.reading import sheet

CLASSIC = ["1830", "1889", "18chesapeake"]

IN_ALL = [
    "ties up",
    "the lowest bidder tops the best bid or drops out",
    "At zero, the player on turn must take it.",
    "whose turn would be next takes the priority deal",
    "A new share costs the par price, and one from the pool the market price.",
    "The president's certificate costs",
    "a whole lot at the price before it falls",
    "never goes to the pool",
    "the next by seat after the old president",
    "sold out when players hold all",
    "one after another, in operating order",
    "over a limit must sell",
    "counts as one certificate",
    "even before it floats",
    "from the next operating round to begin",
    "the one that got to the cell first",
    "redone if the price of a waiting company moves",
    "last one to buy or sell takes the priority deal",
    "must keep all the old track",
    "Stations stay with their city",
    "No track may run off the map",
    "Reach runs from its stations",
    "The home station is not the turn's station.",
    "A kept space does not block routes.",
    "only one station on a hex",
    "none on the way may be skipped",
    "never reverses at a fork",
    "Two cities on one hex are different stops.",
    "the sum of the stops",
    "need not choose the routes that earn most",
    "unsold shares pay nobody",
    "no revenue counts as withholding",
    "in the order of the table, one at a time",
    "buy trains from each other",
    "from a company or from the pool",
    "traded in goes to the pool",
    "may buy only by trading in",
    "A company has a route once",
    "obey the usual rules of selling",
    "does not close a private company",
    "never sells a private company",
    "still scores what is left",
    "goes on paying",
    "bought, given or exchanged",
    "A share is 10% of a company.",
    "only if another player holds at least as much as it stands for",
    "is sold, private companies pay their income.",
    "closes leaves the game",
    "What ends it",
    "only if the owner agrees",
    "marker goes on its par price as it is founded",
    "a player who has passed may buy or bid in a later turn",
]
BY_TITLE = {
    "1830": [
        "Erie Railroad keeps the whole of",
        "If a home station already stands on a hex with two cities",
        "A route may visit only one of A9 and Canadian West (A11).",
        "from the initial offering or the pool, even before that has a par price",
        "with no par price cannot be sold",
        "tile 3, 4 or 58",
        "paying for any terrain",
        "At once, and never later, it may place a station",
    ],
    "1889": [
        "Each newly floated company places its home station",
        "uses up no turn and no lay",
        "not the turn's purchase",
    ],
    "18chesapeake": ["in steps of $5", "Only the highest bid", "seven shares of 10%", "tile 8 or 9", "exported"],
}


@functools.cache
def printed(title):
    return sheet(title)


@pytest.mark.parametrize("title", CLASSIC)
def test_the_rules_that_come_up_are_there(title):
    text = printed(title).text
    assert [phrase for phrase in (*IN_ALL, *BY_TITLE[title]) if phrase not in text] == []


def test_the_answer_on_towns_points_to_trains_that_do_not_count_them():
    assert "do not count toward its number" in sheet("1830", {"trains.2.free": ["town"]}).summary
    assert "do not count toward its number" not in printed("1830").text


def test_a_rule_is_not_printed_where_it_is_untrue():
    assert "In its first turn" not in printed("1889").text
    assert "A bid ties up" not in printed("18chesapeake").text
    assert "still scores" not in printed("18svea").text
    assert "owner agrees" not in printed("18svea").text


@pytest.mark.parametrize(
    ("phrase", "changes"),
    [
        ("need not lay a tile", {"flows.operating.do": [{"id": "track", "step": "lay_tile", "optional": False}]}),
        (
            "need not place a station",
            {"flows.operating.do": [{"id": "station", "step": "place_token", "optional": False}]},
        ),
        ("may be a new one, or one in the pool", {"values.emergency_ceiling": "2 * cheapest"}),
        ("the latest tile color in play counts", {"values.stop_value": 10}),
        ("not paid again for an upgrade", {"values.terrain_cost": 20}),
        (
            "checked only as the stock round ends",
            {"triggers.again": {"when": "floated", "do": [{"call": "raise_sold_out"}]}},
        ),
        (
            "may change the president of another company",
            {"modifiers.keep": {"forbid": "sell_shares", "if": "emergency and changes_president", "because": "No."}},
        ),
    ],
)
def test_a_corner_case_is_told_only_while_it_holds(phrase, changes):
    assert phrase in printed("1830").rules
    assert phrase in printed("1830").summary
    assert phrase not in sheet("1830", changes).text


@pytest.mark.parametrize("title", CLASSIC)
def test_the_aid_has_the_limits_and_emergency_money(title):
    phrases = ["floats once", "may hold up to 60%", "pool may hold up to 50%", "the money is raised in this order"]
    assert [phrase for phrase in phrases if phrase not in printed(title).aid] == []


def test_1830_answers_every_question_that_arises():
    answered = {answer.question for part in summary(printed("1830").wording) for answer in part.answers}
    unanswered = {question.text for questions in PARTS.values() for question in questions} - answered
    assert unanswered == {"May a company sell its own shares?", "How are they used?", "What else ends the game?"}


def test_the_glossary_has_only_the_terms_of_its_title():
    classic, svea = (dict(glossary(printed(title).wording)) for title in ("1830", "18svea"))
    assert {"Priority deal", "Private company", "Reach", "Sold out"} <= classic.keys()
    assert classic.keys() - svea.keys() >= {"Priority deal", "Private company", "President"}
    assert {"CEO", "Flipped"} <= svea.keys() - classic.keys()


def answers(title, changes=None):
    return {
        each.question: each.statement.text for part in summary(sheet(title, changes).wording) for each in part.answers
    }


def test_a_flat_answer_gives_way_to_a_rule_of_the_titles_own():
    question = "May a train be sold to the bank?"
    scrap = {
        "text": "A company may scrap a train for 20.",
        "at": "buy_train",
        "args": {"old": "actor.trains"},
        "do": [{"give": {"item": "old", "from": "actor", "to": "removed"}}],
    }
    assert answers("1889")[question] == "No."
    changed = answers("1889", {"actions.scrap": scrap})
    assert (changed[question], changed["May a company buy shares?"]) == (scrap["text"], "No.")
    assert "phase 2" in answers("18al")["How many may be bought from the bank in a turn?"]


def test_bookkeeping_is_told_only_where_a_made_sentence_needs_it():
    changes = {
        "vars.paid_out": {"of": "company", "type": "bool"},
        "triggers.note": {"when": "dividend_paid", "do": [{"set": {"e.company.paid_out": True}}]},
        "modifiers.early": {"forbid": "sell_shares", "if": "not company.paid_out", "because": "Too early."},
    }
    assert "Note that" in sheet("1889", changes).rules
    assert "Note that" not in sheet("1889", changes | {"modifiers.early.text": "It must have paid out."}).rules


def test_what_stands_behind_a_designers_text_is_printed_with_it():
    assert "What a hotel adds to each of its company's routes: $10 in phase 2, 3 or 4" in printed("18fl").rules
    assert "Fine print" not in printed("1830").rules
    changes = {"cards.SIR": {"text": "It blocks a hex.", "params": {"place": {"type": "Hex", "value": "G10"}}}}
    changes["cards.SIR"]["modifiers"] = {"block": {"forbid": "lay_tile", "if": "hex == place", "because": "No."}}
    assert "It blocks a hex. This concerns Nangoku (G10)." in sheet("1889", changes).text


def test_a_text_gives_way_when_the_count_that_it_rests_on_changes():
    assert "only once it has operated" in printed("18fl").rules
    assert "only once it has operated" not in sheet("18fl", {"remove": ["triggers.operated"]}).rules
