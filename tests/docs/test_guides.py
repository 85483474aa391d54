"""The tutorial and the other guides, followed from top to bottom."""

import re
from pathlib import Path

import pytest

from railwright import compile_title
from railwright.stages.load.folders import libraries
from railwright.stages.pipeline import check_sources
from tests.docs.pages import follow, page


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_tutorial():
    assert {"new", "check", "diff", "explain", "test", "simulate", "serve"} <= set(follow(page("tutorial.md")))
    assert Path("print/18svea-lean-years.html").is_file()


def test_the_tutorial_shows_what_new_writes():
    text = page("tutorial.md")
    follow(text.partition("## Change a number")[0])
    lines = [line for line in Path("lean-years/game.yaml").read_text("utf-8").splitlines() if line[:1] not in "#"]
    assert lines == [line for line in re.search(r"```text\n(.*?)```", text, re.DOTALL)[1].splitlines() if line]


def test_entering_the_real_board_leaves_nothing_of_the_stand_in():
    assert "test" in follow(page("real-board.md"))
    real = compile_title("real-board")
    guesses = {each["path"] for each in real["assumptions"]}
    assert not {path for path in guesses if path.startswith(("map", "tiles", "market", "values.pool_limit"))}
    assert (len(real["map"]["hexes"]), len(real["tiles"]), len(real["market"]["rows"])) == (10, 8, 4)


def test_the_page_on_new_diff_and_explain():
    assert set(follow(page("authoring.md"))) == {"new", "diff", "explain"}


def test_the_section_on_libraries():
    assert follow(page("variants.md").partition("## Libraries")[2]) == ["check", "explain"]


def test_the_page_on_the_bundled_libraries():
    text = page("libraries.md")
    assert follow(text) == ["check"]
    for path in Path().glob("*.yaml"):
        assert list(map(str, check_sources(path).diagnostics)) == []
    assert [name for name in libraries() if f"`{name.removeprefix('standard/')}`" not in text] == []
