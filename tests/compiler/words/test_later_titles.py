"""The sheets of the titles that are built on the libraries read as a rulebook does."""

import functools
import re

import pytest

from railwright.outputs.sheets import reference
from railwright.outputs.sheets.aid import player_aid
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.words import Words
from railwright.words.questions import summary
from tests.compiler.words.reading import CODE, flattened
from tests.support import bundle


@functools.cache
def book(title):
    return Rulebook(bundle(title), Words())


def answers(title):
    return {each.question: each.statement.text for part in summary(book(title).wording) for each in part.answers}


def fine_print(title):
    passage = next(each for each in book(title).wording.further if each.topic == "fine_print")
    return "\n".join(statement.text for statement in passage.statements)


@pytest.mark.parametrize("title", ["1846", "1861", "1867"])
def test_the_fine_print_has_no_unexplained_name_and_no_idle_switch(title):
    assert not re.search(r"” holds|the number of|: no\.|: none\.|÷", fine_print(title))
    assert not CODE.search(fine_print(title))


@pytest.mark.parametrize(
    ("title", "phrase"),
    [
        ("1867", "for a private company: $1."),
        ("1867", "two thirds of the card's face value"),
        ("1867", "half of the bid (but at most $135)"),
        ("1867", "only if the ending “final phase” has been set off"),
        ("1846", "the price one cell left of the company's share price"),
    ],
)
def test_the_fine_print_keeps_its_figures(title, phrase):
    assert phrase in fine_print(title)


def test_a_condition_that_is_named_for_a_quality_is_a_clause():
    wording, is_minor = book("1846").wording, ["value", "is_minor", ["local", "company"]]
    assert wording.condition(is_minor, {"company": "Company"}) == "the company is minor"
    assert wording.condition(["not", is_minor], {"company": "Company"}) == "the company is not minor"


def test_a_rule_answers_the_question_that_it_is_about():
    canada = answers("1867")
    assert canada["How many may be bought from the bank in a turn?"] == "Any number."
    assert "No train is traded in before phase 8" in canada["May a train be traded in?"]
    assert "M13" in canada["Where may a tile go?"]
    assert "different hexes" in canada["How many tiles in a turn?"]
    assert "May a train be traded in?" not in answers("1846")
    assert "moves one cell right" in answers("1846")["Does a sold-out company rise?"]


def test_a_text_may_join_a_list_with_or():
    told = " ".join(statement.text for statement in book("1830").wording.piece("cards", "BO"))
    texts = [power["text"] for power in bundle("1830")["rules"]["powers"]]
    assert "While a player owns it, no tile may be laid on I13 or I15." in texts
    assert "I13 or I15" in told


def test_an_order_of_turns_that_is_only_noted_is_not_told_again():
    wording = book("18svea").wording
    stock = next(flow for flow in wording.bundle["rules"]["flows"] if flow["id"] == "stock")
    assert "is the order of turns" not in wording.items(stock["do"]).text


def test_the_aid_says_what_each_sentence_is_about():
    aid = flattened(player_aid(book("1846")))
    assert "private companies. 2: Obsolete from phase III." in aid
    assert "may be mixed in any order: lay track and place a station." in aid
    assert "may be used at this point" not in aid


def test_a_stop_is_called_by_its_hex():
    assert book("1867").names.bare("E15-0") == "Guelph (E15)"


def test_stations_that_are_all_free_are_counted():
    assert "| 8, all free |" in flattened(reference._companies(book("1867")))
