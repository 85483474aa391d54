"""What is written is used as it was meant, or else reported."""

from pathlib import Path

import pytest

from railwright import TitleError, compile_title
from railwright.stages.documents import load_document
from tests.compiler.sources import by_id, clean, only, variant


@pytest.mark.parametrize(
    "body",
    [
        "cards: {TER: {text: ~}}",
        "cards: {TER: {text: null}}",
        "map: {hexes: {K4: {name: NULL}}}",
        "map: {hexes: {K4: {tags: [~]}}}",
        "modifiers: {cheap: {forbid: par, because: Null}}",
    ],
)
def test_null_is_never_taken_for_a_word(tmp_path, body):
    found = only(variant(tmp_path, body))
    assert (found.code, found.place.line) == ("wrong-type", 4)
    assert "no value" in found.message


def test_null_in_quotes_is_a_word(tmp_path):
    assert by_id(clean(variant(tmp_path, "map: {hexes: {K4: {name: 'null'}}}"))["map"]["hexes"])["K4"]["name"] == "null"


def test_null_in_a_translation_is_a_text_left_out(tmp_path):
    (tmp_path / "de.yaml").write_text("format: 1\ntexts:\n  A: ~\n  B: null\n  C: 'null'\n  D: >\n    Züge\n", "utf-8")
    assert load_document(tmp_path / "de.yaml", "text")[0]["texts"] == {"A": "", "B": "", "C": "null", "D": "Züge"}


def test_a_block_is_one_line_where_only_one_belongs(tmp_path):
    body = "name: |\n  My\n  game\nbank: >\n  5000\ncompanies:\n  AR:\n    name: >\n      Awa\ndescription: |\n  A\n  B"
    bundle = clean(variant(tmp_path, body, base=">\n  1889"))
    assert (bundle["name"], bundle["bank"], by_id(bundle["companies"])["AR"]["name"]) == ("My game", 5000, "Awa")
    assert bundle["description"] == "A\nB\n"


def test_trains_from_a_merge_key_are_sold_in_the_order_written(tmp_path):
    body = "trains:\n  D: {count: 6}\n  <<: {7: {price: 1200, count: 1}}\n  8: {price: 1400, count: 1}"
    assert [train["id"] for train in clean(variant(tmp_path, body))["trains"]][-2:] == ["7", "8"]


@pytest.mark.parametrize("name", ["cards.yaml.txt", "cards.ymal"])
def test_a_source_with_the_wrong_suffix_is_pointed_out(tmp_path, name):
    variant(tmp_path, "bank: 5000", "game")
    (tmp_path / name).write_text("cards: {}")
    found = only(tmp_path)
    assert (found.severity, found.hint) == ("warning", "Rename it to cards.yaml.")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((1889,), 'Put it in quotes: "1889"'),
        ((None,), "not by None"),
        ((b"1889",), "not by b'1889'"),
        (({"id": "1889"},), "compiled already"),
        (("1889", None), "The variants must be a list"),
        (("1889", [Path("a"), 5]), "A variant must be named"),
    ],
)
def test_a_mistaken_argument_is_named(arguments, words):
    with pytest.raises(TitleError) as raised:
        compile_title(*arguments)
    assert words in str(raised.value)
    assert isinstance(raised.value, TypeError)
