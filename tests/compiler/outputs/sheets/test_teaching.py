"""The parts of the sheet that teach: the elements, the tips, the worked example and the comparison."""

import html
import re
import shutil

import pytest

from railwright.outputs.sheets.printing import print_title
from railwright.stages.base import compile_base
from railwright.stages.pipeline import compile_sources
from tests.compiler.sources import only, variant
from tests.support import need

LEFT_OUT = "Worked example Contents The worked example does not fit these rules, so it is left out."


def page_of(game, compare=None, language="en"):
    compiled = compile_sources(game)
    other = compile_sources(compare) if compare else compile_base(compiled)
    printed = print_title(compiled, pdf=False, compare=other, language=language)
    assert printed.warnings == []
    return next(iter(printed.files.values()))


def markup_of(page, name):
    found = re.search(rf'<section id="{name}".*?</section>', page, re.DOTALL)
    return found[0] if found else ""


def words_of(markup):
    return " ".join(html.unescape(re.sub(r"<svg.*?</svg>|<[^>]*>", " ", markup, flags=re.DOTALL)).split())


def section(page, name):
    return words_of(markup_of(page, name))


@pytest.fixture(scope="module")
def svea():
    return page_of("18svea", "1830")


@pytest.fixture(scope="module")
def czech():
    return page_of("18svea", "1830", "cs")


def test_each_step_has_sentences_a_reason_and_figures(svea):
    steps = markup_of(svea, "example").split("<h3>")[1:-1]
    told = [words_of(step) for step in steps]
    assert len(steps) == 15 and all("Why:" in step and "A's cash" in step for step in told)
    assert "Raising Funds (initiative 8)" in told[0] and "Tax Haven (initiative 8.5)" in told[0]
    assert "A's initiative: 34.5" in told[0] and "B's initiative: 36.5" in told[0]
    assert "B founds Göteborg at 35 kr" in told[1] and "in order of initiative" in told[1]
    assert "its initiative goes from 8 to 0" in told[6]
    assert "Stockholm (5 + 5 = 10 kr)" in told[11] and "4 kr for each 20%" in told[12]
    assert [number for number, step in enumerate(steps, 1) if "<figure" in step] == [9, 10, 12, 14]


def test_a_variant_keeps_the_steps_with_its_own_figures_and_drops_the_authors_reasons(tmp_path):
    page = page_of(variant(tmp_path, "values: {payout_moves: 2 if paid > 0 else -1}", base="18svea"))
    example = section(page, "example")
    assert "Stockholm rises to 50 kr" in example and "Paying out" in example
    assert "only one cell" not in example and "Why:" not in example


def test_an_authors_story_gives_way_only_where_its_step_has_changed(tmp_path):
    page = page_of(variant(tmp_path, "cards: {SV: {income: 10}}", base="1830"))
    assert "Nobody bids ahead" in section(page, "example") and "Ann gets $30" in section(page, "example")
    page = page_of(variant(tmp_path, "cards: {ferry_contract: {vars: {back: 40}}}", base="18svea"))
    assert "fallen far behind" not in section(page, "example")


@pytest.mark.parametrize(
    ("base", "body"),
    [
        ("18svea", "remove: [cards.ferry_contract]"),
        ("1830", "flows: {operating: {do: [{id: trains, before: track}]}}"),
    ],
)
def test_an_example_that_no_longer_fits_is_left_out_with_a_line(tmp_path, base, body):
    assert section(page_of(variant(tmp_path, body, base=base)), "example") == LEFT_OUT


def test_the_elements_follow_the_rules(svea, tmp_path):
    told = section(svea, "elements")
    assert all(words in told for words in ("12 cards", "10 hexes", "2 stations", "up to 3 trains", "no limit"))
    changed = section(page_of(variant(tmp_path, "bank: 900\nvalues: {hold_limit: 80}", base="18svea")), "elements")
    assert "900 kr" in changed and "hold up to 80%" in changed and "100%" not in changed


def test_a_variant_prints_only_its_own_play_time_tips_and_notes(svea, tmp_path):
    assert "Play time: under two hours" in section(svea, "aid") and "each tile" in section(svea, "tips")
    body = "notes: [{heading: Origin, text: From our <b>club</b>.}, {text: Unlike it., compared_with: 1830}]"
    page = page_of(variant(tmp_path, body, base="18svea"))
    assert section(page, "tips") == "Notes Contents Origin. From our <b>club</b>."
    assert "Play time" not in page and "Unlike it." not in page


def test_a_note_needs_a_text(tmp_path):
    assert "text" in only(variant(tmp_path, "notes: [{heading: Origin}]")).message


def test_the_comparison_has_each_games_own_terms_and_the_authors_notes(svea):
    changes = section(svea, "changes")
    assert changes.index("1. Size") < changes.index("Each decision weighs more") < changes.index("In detail")
    assert "The president's certificate is 20%" in changes and "The CEO share is 20%" in changes


def test_the_czech_page_has_no_english(czech):
    for name in ("elements", "tips", "example", "changes"):
        told = section(czech, name)
        assert len(told) > 200
        assert re.findall(r"\b(?:the|of|is|and|if|with|for|price|player|train)\b|\w_\w", told) == [], name


def test_nothing_runs_off_a_phone_and_the_comparison_names_both_games(czech):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    need(program, "needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=program).new_page(viewport={"width": 375, "height": 700})
        page.set_content(czech)
        too_wide = page.eval_on_selector_all(
            "html, .table, .panel", "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.innerText)"
        )
        labels = page.eval_on_selector_all(
            "#changes tbody tr:first-child td", "all => all.map(e => getComputedStyle(e, '::before').content)"
        )
        targets = page.eval_on_selector_all("nav a", "all => all.map(a => Boolean(document.querySelector(a.hash)))")
    assert too_wide == []
    assert "1830" in labels[1] and "18Svea" in labels[2]
    assert len(targets) > 10 and all(targets)
