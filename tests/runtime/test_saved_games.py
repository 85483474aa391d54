"""Whole games by the bots, saved in format 1. They stand for users' files, so they are never made again."""

import functools
import json
import lzma
from pathlib import Path

import pytest

from railwright.stages.validate import validator
from railwright_runtime import Game
from tests.compiler.sources import run
from tests.support import TITLES, bundle

FOLDER = Path(__file__).with_name("saved")
RESULTS = json.loads((FOLDER / "results.json").read_bytes())


@functools.cache
def saved(name):
    return json.loads(lzma.decompress((FOLDER / f"{name}.json.xz").read_bytes()))


def test_there_is_one_of_each_title():
    assert {saved(name)["bundle"]["id"] for name in RESULTS} == set(TITLES)


@pytest.mark.parametrize("name", RESULTS)
def test_it_replays_by_the_rules_that_it_holds(name, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(saved(name)))
    printed = json.loads(run("replay", tmp_path / "game.json", "--format", "json").output)
    assert {key: printed[key] for key in RESULTS[name]} == RESULTS[name]
    assert printed["actions"] == len(saved(name)["moves"])


@pytest.mark.parametrize("name", RESULTS)
def test_it_replays_by_the_title_as_it_is_now(name):
    result = Game.load(saved(name), rules=bundle(saved(name)["bundle"]["id"])).result()
    assert {"end_reason": result["reason"], "result": result["scores"]} == RESULTS[name]


def test_it_fits_the_schema_and_is_saved_again_unchanged():
    game = saved("18svea-3")
    assert [error.message for error in validator("saved-game").iter_errors(game)] == []
    assert Game.load(game).save() == game
