"""Conformance files, read as docs/conformance.md says and replayed. CONFORMANCE=whole plays their games in full."""

import functools
import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest

from railwright.outputs.export.conformance import as_text, conformance, usual_tables
from railwright.outputs.export.conformance.operator_trees import OPERATOR_TREES
from railwright.stages.load.folders import bundled
from railwright.stages.validate.schemas import validator
from railwright_runtime import Game, RuleError, Rules, inspection
from railwright_runtime.vocabulary import FUNCTIONS, OPERATORS
from tests.compiler.sources import run
from tests.node import ajv_faults
from tests.support import bundle

WHOLE = os.environ.get("CONFORMANCE") == "whole"
TITLES = [game for game in bundled() if "/" not in game and game != "standard"] + ["18chesapeake/off-the-rails"]


@functools.cache
def shortened(game):
    """The usual bots get as far as the first runs in most titles."""
    tables = usual_tables(bundle(game))
    if not WHOLE:
        tables = [table._replace(most_moves=most) for table, most in zip(tables, (70, 10, 10), strict=True)]
    return json.loads(as_text(conformance(bundle(game), tables)))


def listed(offers):
    def amounts(numbers):
        return {"min": min(numbers), "max": max(numbers), "step": numbers.step}

    return sorted(json.dumps(offer, sort_keys=True, default=amounts) for offer in offers)


def state_of(game):
    return {"reservations": [], "slotless": {}} | game.view(log=False) | {"pending": game.pending()}


def after(state, changes):
    by_entry = {key: state[key] | changes.get(key, {}) for key in ("players", "companies")}
    return state | changes | by_entry


def replay(rules, recorded):
    """Gives the game after each number of moves."""
    game = Game(rules, recorded["players"], seed=None)
    state = recorded["opening"]["state"]
    assert (game.view()["log"][0]["events"], state_of(game)) == (recorded["opening"]["events"], state)
    games = [game.copy()]
    for entry in recorded["moves"]:
        deciding = game.pending()["player"]
        if deciding is None:
            assert "legal" not in entry and entry["move"]["do"] == "draw"
        else:
            others = [offer for player in game.players if player != deciding for offer in game.legal(by=player)]
            assert listed(game.legal()) == listed(entry["legal"])
            assert listed(others) == listed(entry.get("out_of_turn", []))
        assert game.apply(entry["move"]) == entry["events"]
        state = after(state, entry["state"])
        assert state_of(game) == state
        games.append(game.copy())
    return games


def exact(value):
    if isinstance(value, list):
        return tuple(map(exact, value))
    if isinstance(value, dict) and "numerator" in value:
        return Fraction(value["numerator"], value["denominator"])
    return tuple(map(exact, value.values())) if isinstance(value, dict) else value


def check(file):
    rules = Rules(file["bundle"])
    assert rules.hash == file["bundle"]["hash"]
    games = [replay(rules, recorded) for recorded in file["games"]]
    for recorded in file["games"]:
        seeded = Game(rules, recorded["players"], recorded["seed"])
        moves = [entry["move"] for entry in recorded["moves"]]
        if any(move["do"] == "draw" for move in moves):
            for move in moves:
                if move["do"] != "draw":
                    seeded.apply(move)
            assert seeded.moves == moves
    for case in file["expressions"]:
        moment = case["state"] or {"game": 0, "moves": 0}
        game = games[moment["game"]][moment["moves"]]
        assert ("value" in case) != ("fails" in case)
        if "fails" in case:
            with pytest.raises(RuleError):
                inspection.evaluate(game, case["tree"])
        else:
            assert inspection.evaluate(game, case["tree"]) == exact(case["value"]), case


@pytest.mark.parametrize("game", TITLES)
def test_a_titles_file_replays_and_has_a_case_for_each_name(game):
    file = shortened(game)
    check(file)
    rules = file["bundle"]["rules"]
    needs = [None, *file["bundle"].get("needs", ())]
    names = {("call", name) for name, function in FUNCTIONS.items() if function.needs in needs}
    names |= {("value", each["id"]) for each in rules["values"]} | {("var", each["id"]) for each in rules["vars"]}
    assert {tuple(case["tree"][:2]) for case in file["expressions"] if case["state"]} == names


def test_every_titles_file_is_valid():
    # The bundle's schema has keywords of our own, which strict mode would refuse.
    faults = ajv_faults([("conformance.schema.json", shortened(game)) for game in TITLES], strict=False)
    assert dict(zip(TITLES, faults, strict=True)) == dict.fromkeys(TITLES)


def test_the_schema_refuses_a_damaged_move_or_case():
    file = shortened("1889")
    entry, case = file["games"][0]["moves"][0], file["expressions"][0]
    is_move, is_case = (
        validator(f"conformance.schema.json#/$defs/{name}").is_valid for name in ("RecordedMove", "Case")
    )
    assert is_move(entry) and is_case(case)
    for damage in ({"events": [{"event": "paid"}]}, {"state": {"bank": 5}}, {"state": {"log": []}}, {"legal": [{}]}):
        assert not is_move(entry | damage)
    assert not is_case(case | {"value": 3.5})


def test_every_operator_has_a_case():
    kinds = {tree[0] for trees in OPERATOR_TREES.values() for tree in trees}
    assert kinds == {*OPERATORS, "and", "or", "if", "for", "sort"}


@pytest.mark.parametrize(
    ("tree", "outcome"),
    [
        (["//", -7, 2], {"value": -4}),
        (["%", 7, -2], {"value": -1}),
        (["/", 7, -2], {"value": {"numerator": -7, "denominator": 2}}),
        (["+", ["/", 1, 2], ["/", 1, 2]], {"value": 1}),
        (["/", 7, 0], {"fails": True}),
    ],
)
def test_a_case_has_the_value_that_the_manual_defines(tree, outcome):
    assert {"tree": tree, "state": None, **outcome} in shortened("1889")["expressions"]


def test_the_command_writes_whole_games_and_the_same_bytes_in_any_process(tmp_path):
    assert run("export", "18svea", "--to", "conformance", "-o", tmp_path / "here").exit_code == 0
    command = [sys.executable, "-c", "from railwright.cli import main; main()", "export", "18svea"]
    command += ["--to", "conformance", "-o", tmp_path / "there"]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "12345"}, check=True, capture_output=True)
    (here,), (there,) = ((tmp_path / folder).iterdir() for folder in ("here", "there"))
    assert (here.name, here.read_bytes()) == (there.name, there.read_bytes())
    file = json.loads(here.read_bytes())
    assert file["bundle"] == bundle("18svea")
    assert file["games"][0]["moves"][-1]["state"]["result"]["winners"]
    assert ajv_faults([("conformance.schema.json", file)], strict=False) == [None]
