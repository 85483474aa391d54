"""Formulas as sentences: worked out, known by their shapes, or read out."""

import copy
from fractions import Fraction

import pytest

from railwright.diagnostics import TitleError
from railwright.stages.load.folders import bundled
from railwright.words import Wording, Words, load_words, with_texts
from railwright.words.shapes import fits, match
from tests.compiler.words.reading import CODE, sheet
from tests.support import bundle


@pytest.mark.parametrize(
    ("title", "changes", "told", "gone"),
    [
        ("18svea", {}, "10 kr, 20 kr or 30 kr for 3, 4 or 5 shares", "for every share"),
        ("18svea", {"params.dealt": 8}, "4 with 2 players and 2 with 3 players", "3 with 2 players"),
        (
            "18svea",
            {"values.payout_moves": "1 if paid > 0 else -2"},
            "one cell right if the company pays a dividend; otherwise 2 cells left",
            "twice the company's share price",
        ),
        (
            "18svea",
            {"values.turn_order.base": "sorted(players, key=lambda p: initiative(p))"},
            "in order of initiative, lowest first",
            "initiative, highest first",
        ),
        (
            "18svea",
            {"values.tax.base": "5 * player.shares(company)"},
            "5 kr, 10 kr, 15 kr, 20 kr or 25 kr for 1, 2, 3, 4 or 5 shares",
            "30 kr for",
        ),
        ("18svea", {"values.must_own_train": False}, "A company need not own a train.", "must buy"),
        ("18svea", {"values.lay_allowance": 2}, "up to 2 tiles", "Lay or upgrade a tile."),
        (
            "1830",
            {"values.operating_order": "sorted([c for c in market_order if c.floated], key=lambda c: c.price)"},
            "in order of the company's share price, lowest first",
            "highest price first",
        ),
        ("1889", {"values.sold_out": False}, "Private companies pay", "sold-out"),
        ("1889", {"values.most_price": "card.price"}, "(rounded up) to its face value.", "twice its face value"),
        (
            "1830",
            {"values.hold_limit": "80 if count(players) == 2 else 60"},
            "80% with 2 players and 60% with",
            "to 60%",
        ),
        ("1830", {"values.train_price": "train.price // 2"}, "D | $550", "$1100"),
        ("1830", {"values.train_limit": "game.phase.train_limit + 3"}, "$80 | 6 | 7 |", "$80 | 6 | 4 |"),
        ("1830", {"values.token_cost": 25}, "It costs $25.", "costs $40"),
        ("1830", {"remove": ["modifiers.no_buying_back"]}, "sell any shares", "sold in the same round"),
    ],
)
def test_the_aid_tells_a_changed_rule_and_not_the_old_one(title, changes, told, gone):
    aid = sheet(title, changes).aid
    assert told in aid
    assert gone not in aid


def test_a_zone_of_the_market_says_what_the_rules_do_there():
    def legend(changes):
        return {zone["id"]: zone["text"] for zone in sheet("1830", changes).book.bundle["market"]["zones"]}

    assert legend({})["yellow"] == "Shares do not count toward the certificate limit."
    assert "up to 100%" in legend({})["orange"]
    assert "up to 80%" in legend({"modifiers.uncapped_zones.set": 80})["orange"]
    assert legend({"remove": ["modifiers.uncounted_zones"]})["yellow"] == ""


def test_a_labeled_variable_of_a_company_is_a_column_of_its_table():
    changes = {"vars": {"loans": {"of": "company", "type": "number", "label": "Loans"}}, "companies.AR.vars.loans": 3}
    lines = sheet("1889", changes).text.splitlines()
    assert any(line.endswith("Certificates | Loans") for line in lines)
    assert [line[-1] for line in lines if line.startswith(("AR |", "IR |"))] == ["3", "0"]


def test_a_designers_action_is_on_the_aid_in_its_step():
    action = {
        "name": "Survey",
        "at": "lay_tile",
        "uses": {"count": 1, "per": "turn"},
        "do": [{"pay": {"from": "actor", "to": "bank", "amount": 30}}, {"step": "lay_tile", "extra": True}],
    }
    (track,) = (
        line for line in sheet("1889", {"actions.survey": action}).aid.splitlines() if line.startswith("Track.")
    )
    assert "Survey: in the step “lay track”. Uses in a turn: 1. The company pays the bank ¥30." in track
    assert "It comes on top of what the turn allows." in track


def test_a_variant_is_not_credited_to_the_designer_of_its_base():
    assert sheet("1830").book.credits == ["Francis Tresham", "Avalon Hill"]
    assert sheet("1830/third-6-train").book.credits == ["A variant of 1830, a game by Francis Tresham"]


def without_texts(data):
    if isinstance(data, dict):
        return {key: None if key == "text" else without_texts(each) for key, each in data.items()}
    return [without_texts(each) for each in data] if isinstance(data, list) else data


@pytest.mark.parametrize("title", [game for game in bundled() if "/" not in game])
def test_every_rule_can_be_read_out_without_its_text(title):
    bare = copy.copy(bundle(title))
    bare["rules"] = without_texts(bare["rules"]) | {"texts": []}
    for language in ("en", "cs", "sv"):
        wording = Wording(bare, load_words(language))
        pieces = [(kind, each["id"]) for kind in ("cards", "companies", "trains", "phases") for each in bare[kind]]
        statements = [*wording.statements, *(each for piece in pieces for each in wording.piece(*piece))]
        assert [each.text for each in statements if CODE.search(each.text)] == []
    told = with_texts(bare)
    has_rules = {rule["carrier"] for block in ("vetoes", "actions") for rule in bare["rules"][block]}
    assert [card["id"] for card in told["cards"] if f"cards.{card['id']}" in has_rules and not card["text"]] == []


@pytest.mark.parametrize("language", ["cs", "sv"])
@pytest.mark.parametrize(
    "title", ["18svea", "18svea/express", "1830", "1889", "1889/beginner", "18chesapeake", "1836jr30"]
)
def test_a_translated_sheet_has_no_english_left(title, language):
    translated = sheet(title, language=language)
    assert CODE.findall(translated.text) == []
    assert list(translated.book.say.missing) == []


@pytest.mark.parametrize(
    ("language", "count", "text"),
    [("en", 1, "one row"), ("en", 2, "2 rows"), ("cs", 1, "jednu řadu"), ("cs", 3, "3 řady"), ("cs", 5, "5 řad")],
)
def test_a_count_takes_the_plural_form_of_its_language(language, count, text):
    assert load_words(language).count("one row", "{count} rows", count) == text


def test_numbers_follow_the_language():
    assert [Words(code).show(Fraction(29, 2)) for code in ("en", "cs", "sv", "xx")] == ["14.5", "14,5", "14,5", "14.5"]
    assert [Words(code).show(12_000) for code in ("en", "cs", "de")] == ["12,000", "12\u00a0000", "12.000"]
    assert Words("de", decimal="'").show(2.5) == "2'5"


def test_czech_declines_what_fills_a_placeholder():
    wording = Wording(bundle("1830"), load_words("cs"))
    owner = ["call", "Card.owner", ["local", "card"]]
    assert wording.formula(["*", 2, ["call", "Holder.cash", owner]], facts={"card": "Card"}) == (
        "dvojnásobek hotovosti vlastníka karty"
    )


STOPS = ["count", ["call", "Route.stops", ["local", "route"]]]


@pytest.mark.parametrize(
    ("language", "test", "clause"),
    [
        ("en", [">=", STOPS, 3], "the route has at least 3 stops"),
        ("en", ["not", [">=", STOPS, 3]], "the route has fewer than 3 stops"),
        ("en", ["<", 4, STOPS], "the route has more than 4 stops"),
        ("en", [">", STOPS, 0], "the route has at least one stop"),
        ("en", ["not", [">", STOPS, 0]], "the route has no stop"),
        ("en", ["!=", STOPS, 2], "the number of the route's stops is not 2"),
        ("cs", [">=", STOPS, 3], "trasa má aspoň 3 zastávky"),
        ("cs", ["<=", STOPS, 5], "trasa má nejvýš 5 zastávek"),
        ("sv", ["==", STOPS, 1], "rutten har exakt ett stopp"),
    ],
)
def test_a_count_against_a_figure_is_what_a_thing_has(language, test, clause):
    assert Wording(bundle("1830"), load_words(language)).condition(test, {"route": "Route"}) == clause


@pytest.mark.parametrize(
    ("language", "opening"),
    [
        ("en", "The player's tax for the company is 10"),
        ("cs", "Daň hráče u společnosti je 10"),
        ("sv", "Skatt för spelaren avseende bolaget är 10"),
    ],
)
def test_a_value_of_a_player_and_a_company_is_the_players(language, opening):
    assert sheet("18svea", language=language).wording.value("tax")[0].text.startswith(opening)


def test_a_users_translation_may_have_plural_forms_and_terms(tmp_path):
    path = tmp_path / "pl.yaml"
    forms = '"{count} rows": {one: jeden wiersz, few: "{count} wiersze", other: "{count} wierszy"}'
    path.write_text(f"format: 1\nterms: {{president: prezes}}\ntexts:\n  {forms}\n", encoding="utf-8")
    say = load_words("pl", [path])
    assert [say.count("one row", "{count} rows", n) for n in (1, 22, 5)] == ["jeden wiersz", "22 wiersze", "5 wierszy"]
    assert say("President, presidents and {president}", president="president") == "Prezes, presidents and president"
    path.write_text('format: 1\ntexts:\n  "{count} rows": {one: a, other: "{n} b"}\n', encoding="utf-8")
    with pytest.raises(TitleError, match="which the English lacks"):
        load_words("pl", [path])


def test_a_shape_is_matched_by_the_tree_in_any_order_of_its_operands():
    par, count = (["call", f"Company.{field}", ["local", "c"]] for field in ("par", "share_count"))
    assert match("C.par * C.share_count", ["*", count, par]) == {"C": ["local", "c"]}
    assert not fits("C.par * C.share_count", ["*", par, ["call", "Company.share_count", "PRR"]])
    assert not fits("N * C.par", ["*", count, par])
    assert not fits("C.par - C.share_count", ["-", count, par])
    assert not fits("1", True)


def test_rules_that_call_each_other_many_times_are_each_told_once():
    payment = {"pay": {"from": "bank", "to": "game.priority", "amount": 1}}
    flows = {f"f{n}": {"do": [{"call": f"f{n + 1}"}] * 20} for n in range(9)} | {"f9": {"do": [payment]}}
    declared = {"type": "number", "args": {"company": "Company"}}
    values = {f"v{n}": declared | {"base": " + ".join([f"v{n + 1}(company)"] * 8)} for n in range(9)}
    values |= {"v9": declared | {"base": "company.cash"}, "float_capital": "v0(company)"}
    trigger = {"when": "floated", "do": [{"call": "f0"}]}
    rules = sheet("1889", {"flows": flows, "values": values, "triggers.many": trigger}).rules
    assert "When a company floats: Play this: F0." in rules
    assert "The bank pays the player with the priority deal ¥1." in rules
    assert len(rules) < 40_000
