"""docs/steps.md and docs/moves.md, held against the runtime."""

import ast
import hashlib
import inspect
import random
import re

import pytest
import yaml

from railwright_runtime import Game
from railwright_runtime.contract.names import PAYMENT_REASONS
from railwright_runtime.contract.views import Facts
from railwright_runtime.vocabulary import EVENTS, FUNDED_VERBS, MOVES, STEPS
from tests.docs.pages import page
from tests.support import ROOT, bundle

MOVES_PAGE = page("moves.md")
SEQUENCES = dict(re.findall(r"### ([^\n]*)\n[^#]*?```yaml\n(.*?)```", MOVES_PAGE, re.DOTALL))


def test_each_block_of_the_page_is_played():
    assert len(SEQUENCES) == MOVES_PAGE.count("```yaml") >= 3


@pytest.mark.parametrize("heading", SEQUENCES)
def test_a_worked_sequence_is_what_happens(heading):
    sequence = yaml.safe_load(SEQUENCES[heading])
    game = Game(bundle(sequence["game"]), sequence["players"], position=sequence.get("position"))
    for entry in sequence["play"]:
        assert game.apply(entry["move"]) == entry["events"], entry["move"]
        assert [game.pending()["by"], game.pending()["step"]] == entry["asks"], entry["move"]


def test_each_step_says_when_it_asks():
    assert [kind for kind, step in STEPS.items() if "\n\n" not in inspect.getdoc(step)] == []


def test_each_fact_of_a_decision_is_shown_by_some_step():
    assert {fact for step in STEPS.values() for fact in step.shows} == Facts.__annotations__.keys()


def test_each_move_and_event_is_specified():
    text = MOVES_PAGE + page("steps.md") + page("bundle.md")
    assert [name for name in MOVES if not re.search(rf"(?m)^(### .*|\| )`{name}`", MOVES_PAGE)] == []
    assert [name for name in EVENTS if f"`{name}`" not in text] == []


def test_the_listed_reasons_are_those_that_the_runtime_pays_with():
    reasons = set(FUNDED_VERBS)  # A charge has its move's name as its reason.
    for path in (ROOT / "runtime").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "engine.pay":
                reason = node.args[-1]
                if isinstance(reason, ast.Constant):
                    reasons.add(reason.value)
    assert reasons == PAYMENT_REASONS.keys(), "Bring PAYMENT_REASONS in contract/names.py up to date, and regenerate."


@pytest.mark.parametrize("seed", [0, 7, -3, 2**70])
def test_the_recipe_for_a_draw_gives_the_games_own(seed):
    by_hand = Game(bundle("18svea"), 3, seed=None)
    drawn = [move for move in Game(by_hand.rules, 3, seed).moves if move["do"] == "draw"]
    assert drawn
    for number, move in enumerate(drawn):
        text = f"{seed}/{number}".encode()
        # Given a number, Python calls init_by_array with its words, and random() is genrand_res53.
        twister = random.Random(int.from_bytes(text + hashlib.sha512(text).digest(), "big"))
        pending = by_hand.pending()
        ranked = sorted((twister.random(), option) for option in pending["options"])
        assert [option for _, option in ranked[: pending["count"]]] == move["outcome"]
        by_hand.apply(move)
