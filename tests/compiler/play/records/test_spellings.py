"""A title's spellings, and the usual readings that only later titles need, on small variants of 1889."""

import pytest
import yaml

from railwright.model.site import FACTS
from railwright.play.records import Replay, rules_for
from railwright.play.records.facts import facts_of
from railwright.stages.pipeline import compile_sources
from railwright_runtime import IllegalMove, Rules
from tests.compiler.play.records.making import a_record, up_to_a_run
from tests.support import ROOT

BORROW = {
    "borrow": {
        "args": {"amount": {"min": 50, "max": 100, "step": 50}},
        "do": [{"pay": {"from": "bank", "to": "actor", "amount": "amount"}}],
    }
}
BEFORE_THE_RUN = up_to_a_run()[:-1]


def by_sr(kind, /, **fields):
    return {"type": kind, "entity": "SR", "entity_type": "corporation", **fields}


def by_card(card, kind, **fields):
    return {"type": kind, "entity": card, "entity_type": "company", **fields}


def played(overlay, *actions):
    replay = Replay(a_record(*actions), rules=Rules(compile_sources("1889", overlay=overlay).require()))
    list(replay.play())
    return replay


def spelled(*spellings, **overlay):
    return {"site": {"spellings": {f"s{number}": each for number, each in enumerate(spellings)}}, **overlay}


def loan(amount, **match):
    return {"match": {"type": "take_loan", **match}, "moves": [{"do": "use", "action": "borrow", "amount": amount}]}


def with_a_choice(choice):
    """SR is asked before its run, and the answer is the game's last move."""
    item = {"id": "ask", "before": "run", "if": "count(operator.trains) > 0", "choose": {"name": "answer", **choice}}
    return {"flows": {"operating": {"do": [item]}}}


def test_a_spelling_makes_its_moves_with_the_facts_of_the_action():
    replay = played(spelled(loan("$price"), actions=BORROW), *BEFORE_THE_RUN, by_sr("take_loan", cost=100))
    assert replay.game.moves[-1] == {"by": "SR", "do": "use", "action": "borrow", "amount": 100}


@pytest.mark.parametrize(
    "miss",
    [
        {"entity": "IR"},
        {"entity_type": ["player", "minor"]},
        {"has": "shares"},
        {"lacks": "loan"},
        {"fields": {"loan": 4}},
        {"step": "dividend"},
        {"round": "stock"},
        {"during": "borrow"},
    ],
)
def test_a_spelling_needs_all_of_its_match(miss):
    hit = {"entity": "SR", "has": "loan", "lacks": "cost", "fields": {"loan": 3}, "step": "run", "round": "operating"}
    overlay = spelled(loan(100, **miss), loan("$price"), loan(50, **hit), actions=BORROW)
    assert played(overlay, *BEFORE_THE_RUN, by_sr("take_loan", loan=3)).game.moves[-1]["amount"] == 50


def test_the_first_legal_spelling_is_made_and_a_refused_one_leaves_nothing():
    half_legal = loan(100)
    half_legal["moves"].append({"do": "withhold"})
    lenient = loan(50)
    lenient["moves"].append({"do": "withhold", "optional": True})
    before = played({}, *BEFORE_THE_RUN).game.view()["companies"]["SR"]["cash"]
    replay = played(spelled(half_legal, lenient, actions=BORROW), *BEFORE_THE_RUN, by_sr("take_loan"))
    assert replay.game.view()["companies"]["SR"]["cash"] == before + 50
    with pytest.raises(IllegalMove, match="cannot withhold"):
        played(spelled(half_legal, loan(70), actions=BORROW), *BEFORE_THE_RUN, by_sr("take_loan"))


def test_a_spelling_may_add_to_the_usual_reading():
    moves = [{"do": "pass"}, {"do": "usual"}]
    overlay = spelled({"match": {"type": "run_routes", "step": "lay_tile"}, "moves": moves})
    *opening, _, run = up_to_a_run()
    assert played(overlay, *opening, run).game.pending()["revenue"] == 40


@pytest.mark.parametrize(
    ("options", "action", "choice"),
    [
        ("companies", by_sr("merge", corporation="IR"), "IR"),
        ("cards", by_sr("bid", company="TR", price=20), "TER"),
        ([10, 20], by_sr("bid", company="TR", price=20), 20),
        ("hexes", by_sr("hex_token", hex="I2"), "I2"),
        ("I2.cities", by_sr("remove_token", city="5-0-0", slot=0), "I2-0"),
        ([5, 10], by_sr("choose", choice="10"), 10),
        ([True, False], by_sr("convert"), True),
        ([True, False], by_sr("pass"), False),
    ],
)
def test_an_action_answers_a_waiting_choice(options, action, choice):
    replay = played(with_a_choice({"from": options}), *BEFORE_THE_RUN, action)
    assert replay.game.moves[-1] == {"by": "SR", "do": "choose", "choice": choice}


def test_a_private_starts_the_action_that_fits_its_target():
    def marking(argument, options):
        return {"out_of_turn": True, "args": {argument: options}, "do": []}

    overlay = {"cards": {"DR": {"actions": {"a": marking("place", "hexes"), "b": marking("owner", "companies")}}}}
    to_hex = by_card("DR", "assign", target="I2", target_type="hex")
    to_company = by_card("DR", "assign", target="IR", target_type="corporation")
    first, second = played(overlay, *BEFORE_THE_RUN, to_hex, to_company).game.moves[-2:]
    assert (first["action"], first["place"], second["action"], second["owner"]) == ("DR.a", "I2", "DR.b", "IR")


def test_half_is_the_nearest_payout():
    half = by_sr("dividend", kind="half")
    overlay = {"values": {"payout_options": "[0, 10, 18, revenue]"}}
    assert played(overlay, *up_to_a_run(), half).game.moves[-1]["amount"] == 18
    with pytest.raises(IllegalMove, match="No half dividend"):
        played({}, *up_to_a_run(), half)


def test_a_copy_is_followed_when_a_rule_moves_it():
    give = {"give": {"item": "SR.trains", "from": "SR", "to": "pool"}}
    overlay = {"triggers": {"scrap": {"when": "dividend_paid", "if": "e.revenue > 0", "do": [give]}}}
    actions = [*up_to_a_run(), by_sr("dividend", kind="withhold"), by_sr("buy_train", train="2-0", price=80)]
    assert played(overlay, *actions).game.moves[-1]["source"] == "pool"


def test_every_fact_is_found_and_is_in_the_manual():
    table = played({}, *BEFORE_THE_RUN).table
    fields = {"company": "MF", "shares": ["SR_1"], "price": 5, "train": "3-0", "exchange": "2-0", "tile": "5-0"}
    fields |= {"rotation": 1, "city": "5-0-0", "slot": 0, "target": "IR", "choice": 1}
    facts = facts_of(table, by_card("DR", "assign", **fields))
    assert facts.keys() == FACTS.keys()
    assert (facts["occupant"], facts["owner"], facts["trade_in"]) == ("SR", "Seat 1", "2")
    manual = (ROOT / "docs/site.md").read_text(encoding="utf-8")
    assert all(f"| `${name}` | {meaning} |" in manual for name, meaning in FACTS.items())


@pytest.mark.parametrize(
    ("match", "move", "words"),
    [
        ({"step": "lay_tiles"}, {"do": "pass"}, "Did you mean 'lay_tile'"),
        ({"tpye": "pass"}, {"do": "pass"}, "Did you mean 'type'"),
        ({"entity_type": ["player", "private"]}, {"do": "pass"}, "no kind of entity 'private'"),
        ({}, {"do": "pas"}, "Did you mean 'pass'"),
        ({}, {"do": "place_token"}, "needs its 'city'"),
        ({}, {"do": "place_token", "city": "$citty"}, "Did you mean '$city'"),
        ({}, {"do": "use", "action": "borow"}, "Did you mean 'borrow'"),
        ({}, {"do": "use", "action": "borrow", "amout": 50}, "Did you mean 'amount'"),
    ],
)
def test_a_mistaken_spelling_is_named(match, move, words):
    compiled = compile_sources("1889", overlay=spelled({"match": match, "moves": [move]}, actions=BORROW))
    [error] = [each for each in compiled.diagnostics if each.severity == "error"]
    assert words in f"{error.message} {error.hint}"


@pytest.mark.parametrize(
    ("options", "players", "game"),
    [
        (["small_bank", "north"], 3, "1888/north"),
        (["small_bank", "north"], 2, "1888/small-bank"),
        (["north"], 2, "1888"),
    ],
)
def test_options_go_together_and_by_the_number_of_players(options, players, game):
    assert rules_for(a_record(title="1888", players=players, optional_rules=options)).bundle["id"] == game


def test_the_manuals_example_reads_a_record():
    manual = (ROOT / "docs/site.md").read_text(encoding="utf-8")
    overlay = yaml.safe_load(manual.split("```yaml")[1].split("```")[0])
    assert played(overlay, *BEFORE_THE_RUN, by_sr("take_loan", price=50)).game.moves[-1]["amount"] == 50
