"""What the declarations say of the runtime is what its code does."""

import ast
import random

from railwright_runtime import Game, Rules
from railwright_runtime.contract.names import PRIMITIVES
from railwright_runtime.core.engine import Engine
from railwright_runtime.vocabulary import (
    EFFECTS,
    EVENTS,
    FORBIDDABLE,
    FUNCTIONS,
    LATER_VALUES,
    MOVE_WORDS,
    MOVES,
    STEP_FIELDS,
    STEPS,
)
from tests.support import ROOT, bundle


def test_refusals_have_words_for_every_move():
    assert MOVE_WORDS.keys() == MOVES.keys()


def core_values():
    return {name: value.args for name, value in Rules(bundle("1889")).values.items()}


def calls_on_an_engine(methods):
    """The name and the keywords of each call such as `engine.value("score", player=...)`."""
    for path in (ROOT / "runtime").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_wanted = isinstance(node, ast.Call) and getattr(node.func, "attr", None) in methods
            if is_wanted and node.args and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def test_each_value_is_asked_with_its_declared_arguments():
    declared = core_values()
    asked = list(calls_on_an_engine({"value", "whole"}))
    assert len(asked) > 40
    assert [(name, args) for name, args in asked if args != set(declared[name])] == []


def test_each_veto_is_asked_with_its_declared_facts():
    asked = list(calls_on_an_engine({"veto"}))
    assert {verb for verb, _ in asked} == set(FORBIDDABLE)
    assert [(verb, facts) for verb, facts in asked if facts != set(FORBIDDABLE[verb].facts)] == []


def test_a_step_names_only_what_is_declared():
    values = core_values()
    for step in STEPS.values():
        assert set(step.takes) <= set(STEP_FIELDS), step.kind
        assert set(step.asks) <= set(values), step.kind
        assert set(step.vetoes) <= set(FORBIDDABLE), step.kind
        assert ("where" in step.takes) == bool(step.where_facts), step.kind


def test_every_needs_is_a_listed_primitive():
    tables = (EFFECTS, EVENTS, FORBIDDABLE, FUNCTIONS, LATER_VALUES, STEP_FIELDS, STEPS)
    assert {entry.needs for table in tables for entry in table.values()} - {None} <= set(PRIMITIVES)


def test_a_step_declares_the_vetoes_that_it_asks_in_play(monkeypatch):
    asked = set()
    veto = Engine.veto

    def noting(engine, verb, /, **facts):
        block, position, _, _ = engine.state.stack[-1]
        if verb in FORBIDDABLE and position in block.steps:
            asked.add((block.steps[position].kind, verb))
        return veto(engine, verb, **facts)

    monkeypatch.setattr(Engine, "veto", noting)
    game = Game(bundle("1889"), 3)
    chance = random.Random(0)
    while game.pending() and len(game.moves) < 250:
        move = chance.choice(list(game.legal()))
        game.apply({key: value[0] if isinstance(value, range) else value for key, value in move.items()})
    assert len(asked) > 7
    assert [(kind, verb) for kind, verb in asked if verb not in STEPS[kind].vetoes] == []
