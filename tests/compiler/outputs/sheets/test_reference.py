"""The reference sheet, read back from its PDF and its HTML."""

import html
import itertools
import random
import re
import shutil
import subprocess

import pytest

from railwright.outputs.sheets import reference_html
from railwright.outputs.sheets.market import market_moves
from railwright.outputs.sheets.payments import payments
from railwright.outputs.sheets.printing import print_title
from railwright.outputs.sheets.rounds import company_turn, track
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.stages.base import compile_base
from railwright.stages.pipeline import compile_sources
from railwright.words import Words
from railwright_runtime import Game
from tests.compiler.outputs.sheets.printing import pages, printed, sheets, text, write
from tests.support import ROOT, TITLES, bundle, need


def book(title="18svea", **changes):
    return Rulebook(compile_sources(title, overlay=changes).require() if changes else bundle(title), Words())


def section(page, name):
    (found,) = re.findall(rf'<section id="{name}".*?</section>', page, re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", found)).split())


def said(rules):
    return " ".join(" ".join(rule.text for rule in rules).split())


@pytest.mark.parametrize(
    ("title", "options"),
    [*((title, {"paper": "letter"}) for title in TITLES[1:]), ("18svea", {"paper": "letter", "language": "cs"})],
)
def test_the_aid_is_one_page_and_no_page_is_empty_or_overrun(title, options):
    result = printed(title, **options)
    (pdf,) = (data for name, data in result.files.items() if name.endswith(".pdf"))
    read = pages(pdf)
    assert result.warnings == []
    last = bundle(title)["trains"][-1]
    assert bundle(title)["currency"].format(amount=last["price"]) in read[0].text
    assert re.match("The elements|Prvky hry|What differs", read[1].text)
    for page in read:
        assert page.size == pytest.approx((215.9, 279.4), abs=0.05)
        assert len(page.words) > 40
        assert bundle(title)["hash"][:12] in page.text
        assert all(word.left > 11 and word.right < 205 and word.top > 8 and word.bottom < 274 for word in page.words)


@pytest.mark.parametrize("title", TITLES[1:])
def test_a_classic_sheet_has_its_rounds_in_order_and_a_worked_example(title):
    (page,) = (data for name, data in printed(title, paper="letter").files.items() if name.endswith(".html"))
    heads = ["Set-up", "Opening auction", "Stock round", "Operating round", "End of the game", "Phases and trains"]
    found = re.findall(r"<h3[^>]*>([^<]+)</h3>", page)
    # 18Chesapeake's exports belong to no round.
    if title == "18chesapeake":
        heads.insert(4, "Other rules")
    assert found[: found.index(heads[-1]) + 1] == heads
    assert "The first dividend" in section(page, "example")


def test_an_aid_with_far_too_much_to_say_is_still_one_page():
    long = {"trains.2.text": "Much ado about a train. " * 80, "trains.3.text": "More of the same. " * 100}
    long |= {"description": "A long tale. " * 150}
    read = pages(print_title(compile_sources("1830", overlay=long)).files["1830.pdf"])
    assert "$1100" in read[0].text
    assert read[1].text.startswith(("The elements", "What differs"))


def test_a_browser_prints_the_aid_on_one_page_too(tmp_path):
    need(shutil.which("chromium"), "needs chromium")
    page = write(tmp_path / "sheet.html", printed("18svea", paper="letter", language="cs").files["18svea.cs.html"])
    flags = ["--headless", "--no-sandbox", "--no-pdf-header-footer", "--disable-background-networking"]
    places = [f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={tmp_path / 'sheet.pdf'}"]
    subprocess.run(["chromium", *flags, *places, page], check=True, capture_output=True, timeout=60)
    first, second, *_ = pages((tmp_path / "sheet.pdf").read_bytes())
    assert first.size == pytest.approx((215.9, 279.4), abs=0.5)
    assert "190 kr" in first.text
    assert second.text.startswith("Prvky hry")


def test_the_html_stands_alone():
    page = reference_html(bundle("18svea"))
    assert set(re.findall(r'(?:src=|href=|url\()"?(#|data:|[^#d])', page)) == {"#", "data:"}
    assert "<script" not in page
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'id="(\w+)"', page))


def test_a_variants_figures_reach_every_page(tmp_path):
    source = """
format: 1
id: dear
extends: 18svea
trains: {2: {price: 43}}
cards: {ferry_contract: {params: {fare: {value: 17}}}}
"""
    result = sheets(write(tmp_path / "dear.yaml", source), "--kit", "--lang", "sv", "-o", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")
    sheet, kit, cards = ((tmp_path / f"18svea-dear.sv{part}.pdf").read_bytes() for part in ("", ".kit", ".cards"))
    assert "43 kr" in pages(sheet)[0].text
    assert "Tåggräns" in text(kit)
    for pdf in (kit, cards):
        assert "43 kr" in text(pdf)
        assert " 45 kr" not in text(pdf)
    for pdf in (sheet, cards):
        assert "bolaget 17 kr för varje ny förbindelse" in text(pdf)
    page = (tmp_path / "18svea-dear.sv.html").read_text(encoding="utf-8")
    assert "2-tåg pris 45 kr pris 43 kr" in section(page, "changes")
    # 77 kr in the base's example, with 2 kr saved on the train and 2 kr more for the ferry.
    assert "27 kr · Stockholms kassa: 81 kr" in section(page, "example")


def test_the_example_has_the_running_figures_and_the_board():
    page = printed("18svea", kit=True, paper="letter").files["18svea.html"]
    rows = re.findall(r"A's cash: (\d+) kr · Stockholm's treasury: (\d+) kr", section(page, "example"))
    assert [(int(cash), int(treasury)) for cash, treasury in rows] == [
        *[(120, 0), (120, 0), (80, 40), (40, 80), (5, 80), (15, 80), (15, 105), (15, 60), (15, 55)],
        *[(15, 65), (15, 65), (15, 65), (23, 77), (27, 77), (27, 77)],
    ]
    assert "Stockholm (5 + 5 = 10 kr) and Visby (10 kr)" in section(page, "example")
    assert page[page.index("At the end") :].count("data-route") == 2


def test_an_example_that_does_not_play_is_left_out_with_a_warning_to_its_owner(tmp_path):
    write(tmp_path / "game.yaml", "format: 1\nid: poor\nextends: 18svea\nstarting_cash: {2: 30}")
    inherited = print_title(compile_sources(tmp_path), pdf=False)
    write(tmp_path / "scenarios/own.yaml", "format: 1\nexample: true\nmoves:\n  - {do: payout}")
    own = print_title(compile_sources(tmp_path), pdf=False)
    assert inherited.warnings == []
    assert [(warning.code, warning.place.line) for warning in own.warnings] == [("no-example", 4)]
    for result in (inherited, own):
        assert section(result.files["18svea-poor.html"], "example").endswith("so it is left out.")


def test_a_shared_rule_is_printed_only_where_the_board_can_meet_it():
    small, large = (said(book(title).wording.statements) for title in ("1889", "1830"))
    for phrase in ("brown zone", "two cities"):
        assert (phrase in small, phrase in large) == (False, True)


def test_any_scenario_can_be_the_example(tmp_path):
    scenario = write(tmp_path / "s.yaml", "format: 1\nplayers: 3\nmoves:\n  - skip_to: trading\n    text: All is sold.")
    assert sheets("1889/beginner", "--example", scenario, "-o", tmp_path).exit_code == 0
    assert "All is sold. A is dealt" in section((tmp_path / "1889-beginner.html").read_text("utf-8"), "example")
    write(scenario, "format: 1\nmoves:\n  - {do: payout}")
    result = sheets("1889", "--example", scenario, "-o", tmp_path)
    assert (result.exit_code, "s.yaml:3" in result.stderr) == (1, True)


def test_a_title_can_be_compared_with_any_other():
    page = print_title(compile_sources("18svea"), pdf=False, compare=compile_sources("1830")).files["18svea.html"]
    assert "What differs from 1830" in section(page, "changes")
    assert "floats once 60%" in section(page, "changes")
    assert 'id="changes"' not in reference_html(bundle("18svea"))


def test_every_assumption_is_marked_and_explained():
    page = printed("18svea", kit=True, paper="letter").files["18svea.html"]
    reasons = {each["reason"] for each in bundle("18svea")["assumptions"]}
    marked = {int(n) for marks in re.findall(r">†([\d,]+)</a>", page) for n in marks.split(",")}
    assert marked == set(range(1, len(reasons) + 1))
    assert all(reason in section(page, "assumed") for reason in reasons)
    assert "†" not in reference_html(bundle("1889"))


def test_the_round_track_follows_the_flows():
    assert [space.label for space in track(book())] == "SR1 OR1 SR2 OR2 OR3 CA SR3 OR4 OR5 SR4 OR6 OR7".split()  # noqa: SIM905
    assert [space.label for space in track(book(remove=["flows.main.or7"]))][-2:] == ["SR4", "OR6"]
    assert [space.name for space in track(book("1830"))] == ["Opening auction", "SR", "OR1", "OR2", "OR3"]


def test_a_step_without_a_text_is_still_listed():
    steps = [{"operate": "operating_order", "do": [{"step": "run"}, {"step": "dividend"}, {"window": "closing"}]}]
    turn = company_turn(book("1830", **{"flows.operating.do": steps}))
    assert turn == ["Run the trains.", "Pay out all of the revenue, or withhold all of it."]


@pytest.mark.parametrize(
    ("title", "phrases"),
    [
        ("18svea", ["floats as soon as it is founded", "up to 100%", "pool may hold up to 80%", "Cards do not count"]),
        ("1889", ["floats once 50%", "up to 60%", "but not both", "the par price for all its shares"]),
        ("1830", ["floats once 60%", "both before and after", "Nothing is sold in the first"]),
    ],
)
def test_limits_are_read_from_the_rules(title, phrases):
    words = said(book(title).wording.statements)
    assert [phrase for phrase in phrases if phrase not in words] == []
    assert "_" not in words
    assert "The richest player wins" in words
    assert "down one row for each share" in said(market_moves(book(title)))


def test_a_formula_of_a_titles_own_is_told_and_not_the_usual_words():
    changed = book("1830", **{"values.score": "player.cash", "values.sale_moves": "1"})
    assert "The player with the most cash wins." in said(changed.wording.end.statements)
    assert "richest" not in said(changed.wording.statements)
    assert "A sale of any size moves the price down one row." in said(market_moves(changed))


def test_the_money_diagram_of_18svea():
    found = payments(book())
    everyone = ("player", "company", "bank")
    assert found.keys() == {*itertools.product(everyone, everyone)} - {
        ("bank", "bank"),
        ("player", "player"),
        ("company", "player"),
    }
    assert "Tax" in found["player", "bank"]
    assert {"Ferry Contract", "Raising Funds", "Dividends on its own shares"} <= {*found["bank", "company"]}
    assert "Capital on floating" not in found["bank", "company"]
    assert "Ferry Contract" not in payments(book(remove=["cards.ferry_contract"]))["bank", "company"]


@pytest.mark.parametrize("title", TITLES)
def test_every_payment_in_a_game_has_its_arrow(title):
    game, chance, seen = Game(bundle(title), 3, seed=1), random.Random(1), set()
    kinds = {"bank": "bank"} | dict.fromkeys(game.players, "player")
    for _ in range(300):
        if not (verbs := (game.pending() or {}).get("verbs")):
            break
        moves = list(itertools.islice(game.legal(do=chance.choice([*verbs, "use"])), 8)) or [next(game.legal())]
        move = {key: value[0] if isinstance(value, range) else value for key, value in chance.choice(moves).items()}
        paid = (event for event in game.apply(move) if event["event"] == "paid")
        seen |= {(kinds.get(each["payer"], "company"), kinds.get(each["payee"], "company")) for each in paid}
    assert len(seen) >= 2
    assert seen <= payments(book(title)).keys()


def test_a_variant_is_compared_with_its_base_as_that_is_now(tmp_path):
    write(tmp_path / "mine.yaml", "format: 1\nid: mine\nextends: base\ntrains: {2: {price: 70}}")
    base = shutil.copytree(ROOT / "data/1889", tmp_path / "base")
    for price in (80, 85):
        (base / "trains.yaml").write_text((base / "trains.yaml").read_text().replace("price: 80", f"price: {price}", 1))
        compiled = compile_sources(tmp_path / "mine.yaml")
        (page,) = print_title(compiled, pdf=False, compare=compile_base(compiled)).files.values()
        assert f"price ¥{price} price ¥70" in section(page, "changes")
