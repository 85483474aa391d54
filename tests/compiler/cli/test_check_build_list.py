import json

import pytest

from tests.compiler.sources import run, variant
from tests.support import TITLES, bundle

WARNING = "starting_cash: {7: 300}"


@pytest.mark.parametrize("game", TITLES)
def test_bundled_titles_have_no_warnings(game):
    result = run("check", game, "--strict", "--format", "json")
    assert json.loads(result.stdout) == {"diagnostics": [], "assumed": len(bundle(game)["assumptions"])}
    assert result.exit_code == 0


def test_check_counts_what_is_assumed():
    assert run("check", "18svea").stdout.endswith(f", {len(bundle('18svea')['assumptions'])} assumed.\n")


def test_the_three_formats(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variant(tmp_path, "trains:\n  2: {prise: 40}")
    text, data, github = (run("check", "v.yaml", "--format", kind) for kind in ("text", "json", "github"))
    assert (text.exit_code, data.exit_code, github.exit_code) == (1, 1, 1)
    assert "v.yaml:5:7\n  |\n5 |   2: {prise: 40}\n  |       ^^^^^\n  = hint: Did you mean 'price'?" in text.stdout
    (found,) = json.loads(data.stdout)["diagnostics"]
    assert [found[key] for key in ("severity", "code", "file", "line", "column")] == [
        "error",
        "unknown-key",
        "v.yaml",
        5,
        7,
    ]
    assert github.stdout.startswith("::error file=v.yaml,line=5,col=7,endColumn=12,title=unknown-key::")


def test_strict_fails_on_a_warning(tmp_path):
    path = variant(tmp_path, WARNING)
    assert (run("check", path).exit_code, run("check", path, "--strict").exit_code) == (0, 1)


def test_wrong_usage_is_status_2():
    assert (run("check").exit_code, run("chekc", "1889").exit_code) == (2, 2)
    assert "Did you mean 'check'?" in run("chekc").stderr


def test_build_writes_the_bundle_and_the_sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("build", "18chesapeake/off-the-rails").exit_code == 0
    page, rules = sorted((tmp_path / "build").iterdir())
    assert (page.name, rules.name) == ("18chesapeake-off-the-rails.html", "18chesapeake-off-the-rails.rules.json")
    assert json.loads(rules.read_bytes()) == bundle("18chesapeake/off-the-rails")
    assert "<svg" in page.read_text(encoding="utf-8")


def test_a_failed_build_leaves_the_earlier_one(tmp_path):
    out = tmp_path / "out"
    assert run("build", variant(tmp_path, WARNING), "-o", out).exit_code == 0
    before = {path: path.read_bytes() for path in out.iterdir()}
    result = run("build", variant(tmp_path, "bank: -1"), "-o", out, "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["diagnostics"][0]["line"]) == (1, 4)
    assert {path: path.read_bytes() for path in out.iterdir()} == before


def test_build_writes_both_files_or_neither(tmp_path):
    (tmp_path / "1889.html").mkdir()
    result = run("build", "1889", "-o", tmp_path)
    assert (result.exit_code, [path.name for path in tmp_path.iterdir()]) == (1, ["1889.html"])
    assert "a folder has that name" in result.stderr


def test_list_agrees_with_the_bundles():
    games = {game["id"]: game for game in json.loads(run("list", "--format", "json").stdout)["games"]}
    assert [game for game, about in games.items() if about["players"].keys() != {"min", "max"}] == []
    for game in [*TITLES, "1861"]:  # which has its counts from a variant of another title
        counts = [seats["count"] for seats in bundle(game)["players"]]
        assert games[game]["players"] == {"min": counts[0], "max": counts[-1]}
        assert games[game]["name"] == bundle(game)["name"]
    assert not any(game.startswith("standard") for game in games)
    assert "18svea " in run("list").stdout


def test_check_reads_the_wording_that_build_needs(tmp_path):
    variant(tmp_path, "", "game")
    (tmp_path / "text").mkdir()
    (tmp_path / "text" / "en.yaml").write_text("a: [")
    result = run("check", tmp_path)
    assert (result.exit_code, "en.yaml:1" in result.stdout) == (1, True)
