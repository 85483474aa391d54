"""The examples in docs/api.md and docs/board-tables.md, run as they are printed."""

import doctest
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from railwright_runtime import Game
from tests.support import ROOT, bundle, need

MODULES = Path(__file__).with_name("node_modules")
PAGE = (ROOT / "docs" / "board-tables.md").read_text(encoding="utf-8")


def test_the_python_examples():
    result = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 15) == (0, True)


def test_the_page_names_every_public_member_of_a_game():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in vars(Game) if name[0] != "_" and not re.search(rf"`(Game\.)?{name}[(`]", page)] == []


@pytest.fixture
def upgrades(tmp_path):
    need(shutil.which("node") and (MODULES / "ajv").is_dir(), "needs node, and `npm install --prefix tests/docs`")
    (tmp_path / "upgrades.cjs").write_text(re.search(r"```js\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")

    def run(title, *arguments):
        (tmp_path / "bundle.json").write_text(json.dumps(title))
        command = ["node", "upgrades.cjs", ROOT / "schema", "bundle.json", *arguments]
        environment = os.environ | {"NODE_PATH": str(MODULES)}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)

    return run


def test_the_javascript_example_prints_what_the_page_shows(upgrades):
    hex_id, shown = re.search(r"\$ node upgrades\.cjs schema \S+ (\w+)\n(.*?)```", PAGE, re.DOTALL).groups()
    result = upgrades(bundle("1889"), hex_id)
    assert (result.stderr, result.stdout) == ("", shown)


def test_the_javascript_example_turns_with_the_laid_tile(upgrades):
    assert "65: 1\n" in upgrades(bundle("1836jr30"), "E5", "59", "1").stdout


@pytest.mark.parametrize("title", ["18svea", "18chesapeake"])
def test_ajv_accepts_a_bundle(title, upgrades):
    result = upgrades(bundle(title), bundle(title)["map"]["hexes"][0]["id"])
    assert (result.returncode, result.stderr) == (0, "")


def test_ajv_refuses_a_damaged_bundle(upgrades):
    result = upgrades(bundle("1889") | {"bank": "plenty"}, "K8")
    assert (result.returncode, "bank" in result.stderr) == (1, True)


def test_the_page_names_every_key_of_a_view():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    view = Game(bundle("1889"), ["Ann", "Bo"]).view()
    keys = [*view, *view["bank"], *view["depot"], *view["players"]["Ann"], *view["companies"]["AR"]]
    assert [key for key in keys if f"`{key}`" not in page] == []
