"""Translations: ours, and those that users add."""

import pytest
import yaml

from railwright.diagnostics import TitleError
from railwright.outputs.sheets.printing import print_title
from railwright.stages.load.folders import bundled
from railwright.stages.pipeline import compile_sources
from railwright.words import Words, load_words
from tests.compiler.outputs.sheets.printing import printed, sheets, text, write
from tests.support import ROOT


@pytest.mark.parametrize("game", [game for game in bundled() if game.startswith("18svea")])
def test_18svea_and_its_variants_are_complete_in_czech(game):
    assert print_title(compile_sources(game), pdf=False, language="cs").warnings == []


def test_czech_and_swedish_have_the_same_texts():
    for czech in ROOT.glob("data/**/text/cs.yaml"):
        ours, theirs = (yaml.safe_load(path.read_bytes())["texts"] for path in (czech, czech.with_stem("sv")))
        assert ours.keys() == theirs.keys(), czech


def test_letters_and_decimals_survive_in_the_pdf():
    words = text(printed("18svea", paper="letter", language="cs").files["18svea.cs.pdf"])
    assert all(each in words for each in ["Göteborg", "Kapellskär", "Příprava", "Hráči", "14,5", "Skövde", "Västervik"])


def test_a_new_language_falls_back_to_english_and_gets_a_worksheet(tmp_path):
    own = write(tmp_path / "de.yaml", "format: 1\ntexts:\n  Set-up: Aufbau\n  Trains:\n")
    result = sheets("1889", "--lang", "de", "--text", own, "-o", tmp_path)
    assert result.exit_code == 0
    assert "warning[untranslated]" in result.stderr
    words = text((tmp_path / "1889.de.pdf").read_bytes())
    assert "Aufbau" in words
    assert "Phases and trains" in words

    worksheet = tmp_path / "1889.de.untranslated.yaml"
    content = yaml.safe_load(worksheet.read_bytes())
    assert "Set-up" not in content["texts"]
    content["texts"] = {english: f"Ü {english}" for english in content["texts"]}
    write(worksheet, yaml.safe_dump(content))
    result = print_title(compile_sources("1889"), pdf=False, language="de", texts=[own, worksheet])
    assert result.warnings == []
    assert "Ü Phases and trains" in result.files["1889.de.html"]


def test_a_worksheet_that_is_half_done_is_not_overwritten(tmp_path):
    begun = "format: 1\ntexts:\n  Set-up: Aufbau\n  Trains: ''\n"
    worksheet = write(tmp_path / "1889.de.untranslated.yaml", begun)
    assert sheets("1889", "--lang", "de", "--text", worksheet, "-o", tmp_path).exit_code == 0
    assert worksheet.read_text(encoding="utf-8") == begun


@pytest.mark.parametrize(("language", "usual"), [("en", "Certificate limit"), ("sv", "Certifikatgräns")])
def test_a_compared_game_does_not_lend_its_own_words(language, usual):
    result = print_title(compile_sources("1889"), pdf=False, language=language, compare=compile_sources("18svea"))
    assert usual in next(iter(result.files.values()))


def test_a_text_that_a_variant_rewrites_loses_its_old_translation(tmp_path):
    write(tmp_path / "v/game.yaml", "format: 1\nid: v\nextends: 18svea\ncards: {tax_haven: {text: Never pay tax.}}")
    result = print_title(compile_sources(tmp_path / "v"), pdf=False, language="sv")
    assert "“Never pay tax.”" in result.warnings[0].message
    assert "Never pay tax." in result.files["18svea-v.sv.html"]
    write(tmp_path / "v/text/sv.yaml", "format: 1\ntexts: {Never pay tax.: Betala aldrig skatt.}")
    result = print_title(compile_sources(tmp_path / "v"), pdf=False, language="sv")
    assert result.warnings == []
    assert "Betala aldrig skatt." in result.files["18svea-v.sv.html"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"Home: {place}": Heim', "lacks {place}"),
        ('"Home: {place}": "Heim: {place} {ort}"', "has {ort}"),
        ("Trains: [a, b]", "list"),
    ],
)
def test_a_faulty_translation_is_named_with_its_line(tmp_path, line, cause):
    with pytest.raises(TitleError) as caught:
        load_words("de", [write(tmp_path / "de.yaml", f"format: 1\ntexts:\n  {line}\n")])
    (error,) = caught.value.diagnostics
    assert (error.place.line, cause in error.message) == (3, True)


def test_a_language_that_nobody_has_written_is_an_error(tmp_path):
    result = sheets("1889", "--lang", "cz", "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert "cs, en and sv" in result.stderr
    assert sheets("1889", "--lang", "../x", "-o", tmp_path / "out").exit_code == 2
    assert not (tmp_path / "out").exists()


def test_what_fills_a_placeholder_is_not_searched_for_more():
    assert Words()("{a} {b} {c}", a="{b}", b=1) == "{b} 1 {c}"
