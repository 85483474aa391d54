"""A planted house rule's effect is counted exactly, and leads the report."""

import json

import pytest

from railwright.play.simulate import plan, terminal
from tests.compiler.play.simulate.runs import BRIEF, invoke, row, simulate, variant
from tests.compiler.sources import copy_of

GAMES = 3
HOUSE = """
triggers:
  subsidy:
    text: A company gets 7 kr for each tile that it lays.
    when: tile_laid
    do: [{pay: {from: bank, to: e.company, amount: 7}}]
  windfall:
    when: dividend_paid
    if: e.revenue > 5000
    do: [{pay: {from: bank, to: e.company, amount: 1}}]
modifiers:
  mail: {value: run_bonus, add: 30}
  dear_trains: {value: train_price, add: 1}
  no_sales: {forbid: sell_shares, because: Nobody may sell.}
measures:
  tiles: {when: tile_laid}
  runs: {when: routes_run, if: e.revenue > 0}
  trains: {when: train_moved, if: e.source == depot}
"""


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    rounds = BRIEF.replace("flows.main.sr2, flows.main.or2, ", "")
    folder = tmp_path_factory.mktemp("house")
    report = simulate(variant(folder, HOUSE + rounds), "--games", GAMES, "-o", folder / "report")
    return report, next((folder / "report").glob("*.html")).read_text(encoding="utf-8")


def own(report, name):
    return next(each for each in report["own_rules"] if each["id"] == name)


def gains(rule):
    return {party["id"]: party["gain"] for party in rule["parties"]}


def counted(report, name):
    return pytest.approx(row(report, "own_figures", name)["value"], abs=0.01)


def test_a_trigger_is_counted_with_its_payments(house):
    report, _ = house
    subsidy = own(report, "triggers.subsidy")
    assert 0 < subsidy["times"] == counted(report, "tiles")
    assert subsidy["money"] == pytest.approx(7 * subsidy["times"], abs=0.01)
    assert gains(subsidy)["(companies)"] == subsidy["money"] == -gains(subsidy)["bank"]
    assert sum(gains(subsidy).get(company["id"], 0) for company in report["measures"]["company_wins"]) == (
        pytest.approx(subsidy["money"], abs=0.01)
    )


def test_a_modifier_is_worth_the_difference_that_it_makes(house):
    report, _ = house
    assert 0 < own(report, "modifiers.mail")["money"] / 30 == counted(report, "runs")
    assert 0 < -gains(own(report, "modifiers.dear_trains"))["(companies)"] == counted(report, "trains")


def test_what_one_party_gains_another_loses(house):
    for rule in house[0]["own_rules"]:
        total = sum(gains(rule).get(party, 0) for party in ("(players)", "(companies)", "bank"))
        assert total == pytest.approx(0, abs=0.01), rule["id"]


def test_a_veto_acts_and_moves_no_money(house):
    no_sales = own(house[0], "modifiers.no_sales")
    assert no_sales["times"] > 0
    assert no_sales["money"] == 0


def test_the_first_screen_tells_each_rule_and_what_was_not_measured(house):
    report, page = house
    screen = " ".join(" ".join(terminal.as_text(report).splitlines()[:24]).split())
    assert "triggers.subsidy: A company gets 7 kr for each tile that it lays. It acted" in screen
    assert f"and moved {own(report, 'triggers.subsidy')['money']:.0f} kr a game" in screen
    assert f"It never acted in {GAMES} games." in screen
    assert "other changes (removed rules), compare it with its base" in screen
    assert page.index("triggers.subsidy") < page.index("Wins by seat")


def test_watching_does_not_change_the_games(tmp_path, monkeypatch):
    game = variant(tmp_path, HOUSE + BRIEF)
    watched = simulate(game, "--games", 2)
    monkeypatch.setattr(plan, "own_rules", lambda bundle, base: [])
    unwatched = simulate(game, "--games", 2)
    assert watched["own_rules"]
    for topic, rows in unwatched["measures"].items():
        assert not rows or rows == watched["measures"][topic]


def found(game, **options):
    rule_set = plan.make_plan(game, games=1, **options).rule_sets[-1]
    return [rule["id"] for rule in rule_set.own_rules], list(rule_set.other_changes)


@pytest.mark.parametrize(
    ("text", "rules", "others"),
    [
        ("params: {tax_free_shares: 1}", ["values.tax"], []),
        ("trains: {2: {price: 40}}", [], ["trains"]),
        ("description: Only words.\nmeasures: {cash: bank.cash}", [], []),
        (
            "flows: {main: {do: [{id: gift, after: or1, each: p, in: players,"
            " do: [{pay: {from: bank, to: p, amount: 5}}]}]}}",
            ["flows.main.gift"],
            [],
        ),
        (
            "remove: [flows.deal.do]\nflows: {deal: {do: [{draw: {name: pile, from: cards}}]}}",
            [],
            ["removed rules", "flow items that have no id"],
        ),
    ],
)
def test_a_variants_own_rules_are_those_that_it_changes(tmp_path, text, rules, others):
    assert found(variant(tmp_path, text)) == (rules, others)


def test_a_rule_is_not_tried_in_an_old_form_that_names_a_removed_company(tmp_path):
    """1861 has another national railway than 1867, on which it is built. A user's copy of it is a variant."""
    rules, others = found(copy_of("1861", tmp_path))
    assert "values.spare_national_tokens" in set(others) - set(rules)
    assert "values.national_inherits" in set(rules) - set(others)


def test_a_title_has_no_own_rules_until_it_is_swept():
    assert found("18svea") == found("1861") == ([], [])
    assert found("18svea", sweeps={"params.tax_step": ["20"]}) == (["values.tax"], [])


def test_declared_measures_are_reported_and_swept(tmp_path):
    measures = """
measures:
  richest_at_start: {when: game_started, value: "max(p.cash for p in players)"}
  two_play: {name: <b>Two</b> play, value: count(players) == 2}
  never: {value: 1, if: count(players) > 9}
"""
    game = variant(tmp_path, measures + BRIEF)
    report = simulate(game, "--games", 2, "--sweep", "starting_cash.2=1000,1100", "-o", tmp_path / "report")
    assert row(report, "own_rates", "two_play")["value"] == 1
    assert [each["id"] for each in report["measures"]["own_figures"]] == ["richest_at_start"]
    low, high = (
        next(each["value"] for each in comparison["differences"] if each["id"] == "richest_at_start")
        for comparison in report["comparisons"]
    )
    assert high - low == 100
    assert "<b>Two" not in next((tmp_path / "report").glob("*.html")).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("measure", "cause"),
    [
        ("players", "of the type list"),
        ("{name: Empty}", "nothing to measure"),
        ("e.revenue", "'e'"),
        ("{when: train_bought}", "'train_bought'"),
    ],
)
def test_a_faulty_measure_is_an_error_at_its_place(tmp_path, measure, cause):
    done = invoke("check", variant(tmp_path, f"measures:\n  odd: {measure}"), "--format", "json")
    (error,) = json.loads(done.stdout)["diagnostics"]
    assert cause in error["message"]
    assert error["line"] == 5


def test_a_measure_that_fails_in_play_names_itself(tmp_path):
    game = variant(tmp_path, "measures:\n  odd: 1 / (count(players) - 2)\n" + BRIEF)
    (failure,) = simulate(game, "--games", 1, "-o", tmp_path / "report", status=1)["failures"]
    assert (failure["rule"], failure["source"]["line"]) == ("measures.odd", 5)
