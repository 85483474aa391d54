import copy
import json
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from railwright.authoring.importer.game_file import GameFileError, check_game
from railwright.cli import main
from tests.compiler.outputs.export.titles import imported, maker_game
from tests.support import bundle

TANGLE = {"color": "gray", "track": [{}] * 40}
ODD = [
    None,
    True,
    -1,
    0,
    2,
    7,
    0.5,
    999_999,
    "",
    " ",
    "∞",
    "4",
    "3/5",
    "a: #{b}",
    "A1",
    "bank",
    "x" * 300,
    [],
    {},
    [{}],
]


def run(*arguments):
    return CliRunner().invoke(main, ["import", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ('{"info": ', "game.json:1:10: this is not JSON"),
        ("[1]", "The file must be an object, not a list"),
        ("{}", "no info.title"),
        ("[" * 100_000, "nested too deeply"),
        ('{"info": {"title": "T"}, "bank": 1e999}', "bank is beyond the limit"),
        ('{"info": {"title": "T"}, "map": {"hexes": [{"track": [{"side": "N"}]}]}}', "map.hexes[0].track[0].side must"),
        ('{"info": {"title": ["T"]}}', "info.title must be text, not a list"),
        ('{"map": {"hexes": [{"names": {"x": "left"}}]}}', "hexes[0].names.x must be a number, not the text 'left'"),
        (json.dumps({"notes": [0] * 250_000}), "too many values: the limit is 250,000"),
        (json.dumps({"info": {"title": "T"}, "trains": [{}] * 51}), "trains has 51 entries, and the limit is 50"),
        (json.dumps({"info": {"title": "T"}, "tiles": dict.fromkeys(range(300), TANGLE)}), "limit is 10,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_file_is_refused_with_its_place(content, message, tmp_path):
    (tmp_path / "game.json").write_text(content)
    result = run(tmp_path / "game.json", "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert message in " ".join(result.output.split())
    assert not (tmp_path / "out").exists()


def test_an_authors_changes_are_replaced_only_by_force(tmp_path):
    (tmp_path / "game.json").write_text('{"info": {"title": "Göta"}}', encoding="utf-16")
    arguments, trains = (tmp_path / "game.json", "-o", tmp_path / "out"), tmp_path / "out" / "trains.yaml"
    assert [run(*arguments).exit_code for _ in range(2)] == [0, 0]
    trains.write_text("mine")
    refused = run(*arguments)
    assert (refused.exit_code, "trains.yaml" in refused.output, trains.read_text()) == (1, True, "mine")
    result = json.loads(run(*arguments, "--force", "--format", "json").stdout)
    assert str(trains) in result["files"]
    assert {found["code"] for found in result["diagnostics"]} == {"not-imported"}


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@settings(max_examples=settings.default.max_examples // 5)
@given(st.randoms(use_true_random=True))
def test_a_damaged_game_is_refused_or_compiles(random):
    game = copy.deepcopy(maker_game(bundle(random.choice(["18svea", "1889"]))))
    for _ in range(12):
        trial = copy.deepcopy(game)
        topic = random.choice(list(trial))
        holder, key = random.choice([(trial, topic), *places(trial[topic])])
        holder[key] = copy.deepcopy(random.choice(ODD))
        try:
            check_game(trial)
        except GameFileError:
            continue
        game = trial if trial.get("info") and trial["info"].get("title", "") not in (None, "", " ") else game
    with tempfile.TemporaryDirectory() as folder:
        title, _ = imported(game, Path(folder))
    assert title["companies"] and title["map"]["hexes"]


def test_names_that_yaml_would_misread_are_mended(tmp_path):
    cards = [{"name": "GÃ¶ta", "sym": "“G”"}, {"name": "null", "sym": "bank"}]
    title, _ = imported({"info": {"title": "T"}, "privates": cards}, tmp_path)
    assert [(card["id"], card["name"]) for card in title["cards"]] == [("G", "Göta"), ("bank-2", "bank-2")]
