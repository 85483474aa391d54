import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from railwright import compile_title
from railwright.play.bots import BOTS
from railwright_runtime import Game
from tests.compiler.sources import clean, run, variant


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def passes(game):
    return json.loads(run("test", game, "--format", "json").stdout)["passed"] == 1 and clean(game)


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("base", ["18svea/gotaland", "1889/beginner", "18chesapeake/off-the-rails"])
def test_a_new_variant_passes_a_scenario_that_buys_its_train(base):
    assert run("new", "mine", "--extends", base).exit_code == 0
    assert passes("mine")["trains"][0]["price"] == compile_title(base)["trains"][0]["price"] - 5
    assert "do: buy_train" in Path("mine/scenarios/first.yaml").read_text(encoding="utf-8")


def test_a_base_in_which_no_train_is_bought_still_gets_a_passing_scenario():
    base = variant(Path("odd bases"), "remove: [flows.operating.trains]", base="18svea")
    assert run("new", "deep/down/mine", "--extends", base).exit_code == 0
    assert passes("deep/down/mine")["id"] == "18svea/v+mine"


def test_every_commented_idea_works():
    run("new", "mine", "--extends", "18svea")
    path = Path("mine/game.yaml")
    start, mark, ideas = path.read_text(encoding="utf-8").partition("\n## ")
    path.write_text(start + mark + re.sub(r"(?m)^# ", "", ideas), encoding="utf-8")
    assert passes("mine")["players"][0] == {"count": 2, "starting_cash": 140, "cert_limit": 12}


def test_a_new_title_plays_to_its_end():
    assert run("new", "Malmö: 1: #2").exit_code == 0
    title = passes("Malmö: 1: #2")
    assert (title["id"], title["name"]) == ("malmö-1-2", "Malmö: 1: #2")
    game, bot = Game(title, 2), BOTS["default"](1)
    while waiting := game.pending():
        game.apply(bot.move(game, waiting["player"]))
    assert min(game.result()["scores"].values()) > 600


@pytest.mark.parametrize(
    "arguments",
    [
        ["taken"],
        ["taken/notes.txt"],
        ["taken/notes.txt/under"],
        ["hidden"],
        ["---"],
        ["mine.yaml"],
        ["mine", "--extends", "18sveaa"],
        ["mine", "--extends", "standard/core"],
        ["short", "--extends", "18svea/short"],
    ],
)
def test_a_refusal_writes_nothing(arguments):
    for path in map(Path, ("taken/notes.txt", "hidden/.schema/title.schema.json")):
        path.parent.mkdir(parents=True)
        path.write_text("mine")
    before = contents()
    result = run("new", *arguments[1:], "--", arguments[0])
    assert (result.exit_code, contents()) == (1, before) and "error[" in result.output


def test_a_fresh_repository_counts_as_empty(monkeypatch):
    Path("mine/.git").mkdir(parents=True)
    monkeypatch.chdir("mine")
    assert run("new", ".").exit_code == 0 and passes(".")["id"] == "mine"


@pytest.mark.parametrize("arguments", [[], ["--extends", "18svea"]])
def test_each_file_names_a_schema_that_needs_nothing_outside_the_folder(arguments):
    run("new", "mine", *arguments)
    schemas = {path.name: json.loads(path.read_bytes()) for path in Path("mine/.schema").iterdir()}
    registry = Registry().with_resources((name, Resource.from_contents(each)) for name, each in schemas.items())
    for path in Path("mine").rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        named = path.parent / re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
        validator = Draft202012Validator(json.loads(named.read_bytes()), registry=registry)
        # An editor reads YAML 1.2, in which `on` is a word, and every key is text.
        data = json.loads(json.dumps(yaml.safe_load(text.replace("{on:", '{"on":'))))
        assert [error.message for error in validator.iter_errors(data)] == []
        assert not validator.is_valid(data | {"trians": {}})
    assert "hold_limit" in schemas["rules.schema.json"]["$defs"]["values"]["properties"]
