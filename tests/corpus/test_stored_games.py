"""A game saved by the release opens whole, at the same position, whatever has been corrected since."""

import functools
import json
import shutil
from pathlib import Path

import click
import pytest

from railwright_runtime import Game, Rules
from tests.corpus.comparing import differences
from tests.corpus.serving import workbench
from tests.corpus.stored import entries, read_json, run_json
from tests.support import bundle

GAMES = [name.removesuffix(".json") for name in entries("games")]

# The release allowed or asked for these moves by mistake.
MISTAKEN_RULINGS = [
    "lay-by-double-crossing",
    "new-track-by-double-crossing",
    "station-by-double-crossing",
    "pass-asked-by-double-crossing",
    "cheap-train-after-sale",
    "rusted-train-bought",
    "bankrupt-again",
    "par-ignores-share-price",
    "pass-after-company-train",
    "no-pass-after-company-train",
    "nested-operate",
    "nested-round",
    "share-offered-to-each",
]


@functools.cache
def compiled_today(title, *variants):
    return Rules(bundle(title, *variants))


def assert_reaches(game, expected):
    assert differences(expected["view"], game.view(log=False)) == []
    assert differences(expected["result"], game.result()) == []
    for player in game.players:
        assert game.view(player, log=False)["vars"] == expected["private_views"][player]
        assert game.explain("score", player=player)["value"] == expected["scores"][player]


@pytest.mark.parametrize("name", GAMES)
def test_it_opens_by_the_rules_that_it_holds(name):
    saved, expected = read_json(f"games/{name}.json"), read_json(f"expected/{name}.json")
    game = Game.load(saved)
    assert_reaches(game, expected)
    assert differences(saved, game.save()) == []


@pytest.mark.parametrize("name", GAMES)
def test_it_opens_by_its_title_as_compiled_today(name):
    saved, expected = read_json(f"games/{name}.json"), read_json(f"expected/{name}.json")
    assert_reaches(Game.load(saved, rules=compiled_today(expected["title"], *expected["variants"])), expected)


def shortest_game_with(ruling):
    holding = [name for name in GAMES if ruling in holds(name)]
    return min(holding, key=lambda name: holds(name)[ruling][0])


@functools.cache
def holds(name):
    return read_json(f"expected/{name}.json")["holds"]


@pytest.mark.parametrize("ruling", MISTAKEN_RULINGS)
def test_it_opens_just_after_a_mistaken_ruling_and_can_be_played_on_and_saved(ruling):
    name = shortest_game_with(ruling)
    at = holds(name)[ruling][0]
    game = Game.load(read_json(f"games/{name}.json"), at)
    assert differences(read_json(f"expected/{name}.json")["earlier"][str(at)], game.view(log=False)) == []

    offer = next(game.legal())
    game.apply({key: value[0] if isinstance(value, range) else value for key, value in offer.items()})
    reopened = Game.load(json.loads(json.dumps(game.save())))
    assert reopened.view(log=False) == game.view(log=False)


@pytest.mark.parametrize("name", ["1889-2", "1836jr30-2", "play-on", "endless-twos", "ceremony", "drawn-by-hand"])
def test_the_replay_command_plays_it(name):
    expected = read_json(f"expected/{name}.json")
    printed = run_json("replay", f"games/{name}.json")
    assert printed["result"] == expected["scores"]
    assert printed["actions"] == len(read_json(f"games/{name}.json")["moves"])


def test_the_replay_command_plays_it_by_its_title_as_compiled_today():
    printed = run_json("replay", "games/1889-2.json", "--game", "titles/1889")
    assert printed["result"] == read_json("expected/1889-2.json")["scores"]


@pytest.mark.parametrize("name", entries("traces"))
def test_a_stored_trace_is_still_the_trace_of_its_game(name, tmp_path):
    stored, written = Path("traces", name), tmp_path / name
    run_json("replay", f"games/{stored.stem}.json", "--trace", written)
    old = [json.loads(line) for line in stored.read_text(encoding="utf-8").splitlines()]
    new = [json.loads(line) for line in written.read_text(encoding="utf-8").splitlines()]
    assert differences(old, new) == []


def test_the_workbench_takes_up_the_game_that_it_saved(tmp_path, monkeypatch):
    for variable in ("HOME", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path))
    shutil.copytree("workbench/games", Path(click.get_app_dir("railwright"), "games"))
    (name,) = entries("workbench/games")
    with workbench("1889") as server:
        reopened = json.loads(server.get("/api/game/file")["text"])
    assert differences(read_json(f"workbench/games/{name}"), reopened) == []
