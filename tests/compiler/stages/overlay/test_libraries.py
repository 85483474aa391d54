"""`include` stacks libraries between a layer and its base."""

import json
import shutil

import pytest

from railwright.stages.load import folders
from railwright.stages.pipeline import compile_sources
from tests.compiler.sources import clean, copy_of, edit, only, run, variant
from tests.support import ROOT

SUBSIDY = """description: Companies get a subsidy.
params: {subsidy: 10}
flows:
  operating:
    do: [{id: subsidy, before: track, text: Take the subsidy., pay: {from: bank, to: operator, amount: subsidy}}]
"""
SCENARIO = """format: 1
players: [A, B]
position: {start: operating, players: {A: {shares: {AR: 60}}}, companies: {AR: {price: 100, cash: 5}}}
moves: [{expect: {step: lay_tile, AR.cash: 15}}]
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def library(folder, name, body=""):
    return write(folder / f"{name}.yaml", f"format: 1\nid: {name}\n{body}\n")


def stack(*game):
    compiled = compile_sources(*game)
    assert compiled.diagnostics == []
    return [layer.full_id for layer in compiled.layers[2:]]


@pytest.fixture
def subsidy(tmp_path):
    folder = tmp_path / "libraries" / "subsidy"
    write(folder / "game.yaml", f"format: 1\nid: subsidy\n{SUBSIDY}")
    write(folder / "scenarios" / "paid.yaml", SCENARIO)
    write(folder / "text" / "sv.yaml", "format: 1\ntexts: {Take the subsidy.: Ta bidraget.}")
    return folder


@pytest.fixture
def bundled_subsidy(tmp_path, subsidy, monkeypatch):
    standard = shutil.copytree(ROOT / "data" / "standard", tmp_path / "data" / "standard")
    shutil.move(subsidy, standard)
    monkeypatch.setattr(folders, "standard_folder", lambda: standard)
    # The list of libraries is kept between compilations.
    folders._in_standard.cache_clear()
    yield
    folders._in_standard.cache_clear()


def test_a_title_with_a_library_is_still_a_title(tmp_path, subsidy):
    title = copy_of("1889", tmp_path)
    before = clean(title)
    edit(title / "game.yaml", "id:", "include: ../libraries/subsidy\nid:")
    after = clean(title)
    assert {key for key in before if before[key] != after[key]} == {"hash", "rules"}
    assert run("test", title, subsidy / "scenarios" / "paid.yaml").exit_code == 0
    assert "is not a variant" in run("diff", title).output


def test_a_variant_is_compared_with_its_title_and_keeps_its_description(tmp_path, subsidy):
    path = variant(tmp_path, "include: libraries/subsidy")
    bundle = clean(path)
    assert (bundle["id"], bundle["description"]) == ("1889/v", clean("1889")["description"])
    assert "subsidy" in run("diff", path).output


def test_a_library_has_scenarios_and_translations(tmp_path, subsidy):
    assert "1 passed" in run("test", "1889", "--with", subsidy, subsidy / "scenarios").output
    run("sheets", variant(tmp_path, "include: libraries/subsidy"), "--lang", "sv", "-o", tmp_path / "out")
    (page,) = (tmp_path / "out").glob("*.html")
    assert "Ta bidraget." in page.read_text(encoding="utf-8")


def test_a_library_is_stacked_once_and_under_all_that_include_it(tmp_path):
    library(tmp_path, "common", SUBSIDY)
    library(tmp_path, "left", "include: common")
    library(tmp_path, "right", "include: common\nparams: {subsidy: 20}")
    first = variant(tmp_path, "include: [left, right, left]", "first")
    second = variant(tmp_path, "include: [right]\nparams: {subsidy: 30}", "second")
    assert stack(first) == ["1889", "common", "left", "right", "first"]
    assert stack("1889", [first, second]) == ["1889", "common", "left", "right", "first", "second"]


def test_a_variant_for_a_family_includes_a_library_above_the_title(tmp_path):
    library(tmp_path, "rich", "extends: standard/classic\nbank: 9000")
    assert clean("1889", variant(tmp_path, "include: rich", base="standard/classic"))["bank"] == 9000


def test_two_libraries_may_not_undo_each_other(tmp_path):
    library(tmp_path, "left", "values: {float_percent: 20}")
    library(tmp_path, "right", "values: {float_percent: 30}")
    found = only(variant(tmp_path, "include: [left, right]"))
    assert (found.code, found.hint) == (
        "conflict",
        "Leave one out. Or, if right is meant to win, have it include left.",
    )


@pytest.mark.usefixtures("bundled_subsidy")
def test_a_bundled_library(tmp_path):
    path = variant(tmp_path, "include: [standard/subsidy]")
    assert stack(path) == ["1889", "standard/subsidy", "v"]
    assert "standard/subsidy" in run("explain", path, "params.subsidy").output
    assert clean("1889", "standard/subsidy")["id"] == "1889/subsidy"
    assert "Companies get a subsidy." in run("list").output.partition("Libraries")[2]
    assert "standard/subsidy" in [
        each["id"] for each in json.loads(run("list", "--format", "json").output)["libraries"]
    ]
    assert only(variant(tmp_path, "include: subsidy")).hint == "Did you mean 'standard/subsidy'?"
    assert "That is a library" in only(variant(tmp_path, "", base="standard/subsidy")).hint
    assert "is a library, not a game" in only("standard/subsidy").message


@pytest.mark.parametrize(
    ("name", "code", "file", "words"),
    [
        ("libraries/subsidi", "no-such-game", "v", "Did you mean 'libraries/subsidy'?"),
        ("standard/classic", "no-such-game", "v", "extends: standard/classic"),
        ("notes", "no-such-game", "v", "needs the keys 'format' and 'id'"),
        ("hen", "circular-base", "egg", "hen includes egg includes hen"),
        ("v", "circular-base", "v", "v includes v"),
        ("other", "wrong-base", "v", "written for 1830"),
        ("whole", "wrong-base", "v", "a complete title"),
        ("misnamed", "wrong-type", "misnamed", "'name' must be text"),
        ("lost", "unknown-id", "lost", "Did you mean 'track'?"),
    ],
)
@pytest.mark.usefixtures("subsidy")
def test_a_mistake_is_named_where_it_is(tmp_path, name, code, file, words):
    write(tmp_path / "notes.yaml", "params: {}")
    library(tmp_path, "hen", "include: egg")
    library(tmp_path, "egg", "include: hen")
    library(tmp_path, "other", "extends: 1830")
    library(tmp_path, "whole", "map: {}\ntrains: {2: {price: 1}}")
    library(tmp_path, "misnamed", "name: [a]")
    library(tmp_path, "lost", SUBSIDY.replace("before: track", "before: trak"))
    found = only(variant(tmp_path, f"include: [{name}]"))
    assert (found.code, found.place.source.name) == (code, (tmp_path / f"{file}.yaml").as_posix())
    assert words in str(found)


def test_libraries_count_toward_the_limit_of_layers(tmp_path):
    for number in range(60):
        library(tmp_path, f"l{number}", f"include: l{number + 1}")
    assert only(variant(tmp_path, "include: l0")).code == "too-big"


def test_changes_made_in_memory_cannot_include():
    (found,) = compile_sources("1889", overlay={"include": "x"}).diagnostics
    assert "cannot be included from here" in found.message
