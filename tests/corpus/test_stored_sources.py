"""What users wrote for the release, and the bundles that it built, still open whole."""

import hashlib
import html
import re
from pathlib import Path

import pytest
import yaml

from railwright_runtime import Game
from tests.corpus.comparing import differences
from tests.corpus.stored import ARCHIVE, SHA256, entries, read_json, run, run_json

# Each of these folders has scenarios. The stored games compile the other titles and the house rules.
WITH_SCENARIOS = [
    *(f"titles/{name}" for name in entries("titles") if name != "imported"),
    *(f"variants/{name}" for name in entries("variants")),
    "titles/18svea/variants/short",
]


def test_the_corpus_has_not_been_made_again():
    assert hashlib.sha256(ARCHIVE.read_bytes()).hexdigest() == SHA256


def test_the_comparison_allows_a_new_key_and_nothing_else():
    stored = {"bank": {"cash": 5}, "tiles": {"A1": ["7", 0]}}
    assert differences(stored, stored | {"loans": 0, "bank": {"cash": 5, "debt": 0}}) == []
    assert differences(stored, stored | {"bank": {}}) == [".bank.cash is gone"]
    assert differences(stored, stored | {"tiles": {"A1": ["7", 1]}}) == [".tiles.A1[1] was 0 and is 1"]
    assert differences(stored, stored | {"tiles": {"A1": ["7", 0], "A3": ["8", 0]}}) == [".tiles.A3 is new"]


def assert_scenarios_pass(*arguments):
    result = run("test", *arguments)
    assert result.exit_code == 0, result.output
    assert re.search(r"\b[1-9]\d* (scenarios? )?passed", result.output), result.output


@pytest.mark.parametrize("game", WITH_SCENARIOS)
def test_a_title_or_variant_compiles_and_passes_its_scenarios(game):
    assert_scenarios_pass(game)


@pytest.mark.parametrize("name", entries("recipes/scenarios"))
def test_a_recipe_compiles_and_passes_its_scenario(name):
    assert_scenarios_pass(f"recipes/{name}", f"recipes/scenarios/{name}")


@pytest.mark.parametrize("name", entries("scenarios"))
def test_a_scenario_for_a_bundled_title_passes(name):
    assert_scenarios_pass("1889", f"scenarios/{name}")


@pytest.mark.parametrize("name", entries("bundles"))
def test_a_bundle_starts_a_new_game_with_each_number_of_players(name):
    bundle = read_json(f"bundles/{name}")
    for seats in bundle["players"]:
        game = Game(bundle, seats["count"])
        assert next(game.legal())["by"] == game.pending()["by"]
    assert Game.load(game.save()).rules.bundle == bundle


def printed_sheet(folder, *arguments):
    """The texts of a reference sheet, one for each element of its HTML."""
    run_json("sheets", *arguments, "-o", folder)
    (page,) = folder.glob("*.html")
    markup = re.sub(r"<style.*?</style>", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    return {html.unescape(text).strip() for text in re.split(r"<[^>]*>", markup)}


@pytest.mark.parametrize("title", ["titles/1889", "titles/18svea"])
def test_a_users_translation_is_used_for_each_of_its_sentences(title, tmp_path):
    """This translation was complete for the release. Each of its texts is the English one after "De: "."""
    texts = yaml.safe_load(Path("translations/de.yaml").read_text(encoding="utf-8"))["texts"]
    printed = printed_sheet(tmp_path, title, "--lang", "de", "--text", "translations/de.yaml")
    assert {"De: Set-up", "De: Stock round"} <= printed
    assert sorted(text for text in printed if text in texts and " " in text) == []


@pytest.mark.parametrize("language", ["cs", "sv"])
def test_a_copy_of_a_bundled_translation_is_used(language, tmp_path):
    texts = yaml.safe_load(Path(f"translations/{language}.yaml").read_text(encoding="utf-8"))["texts"]
    printed = printed_sheet(tmp_path, "titles/starter", "--lang", "eo", "--text", f"translations/{language}.yaml")
    assert {texts["Set-up"], texts["Stock round"]} <= printed


@pytest.mark.parametrize("name", entries("templates"))
def test_a_users_templates_print_the_sheet_and_the_kit(name, tmp_path):
    run_json("sheets", "titles/starter", "--kit", "--templates", f"templates/{name}", "-o", tmp_path)
    for stem in ("starter", "starter.kit", "starter.cards", "starter.boards"):
        assert (tmp_path / f"{stem}.pdf").read_bytes().startswith(b"%PDF")
        page = (tmp_path / f"{stem}.html").read_text(encoding="utf-8")
        assert ("<svg" if name == "copied" else "Club copy") in page
