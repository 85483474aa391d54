"""What plain `check` tells of a title that compiles and cannot be played."""

import pytest

from railwright.stages.load.folders import bundled
from railwright.stages.pipeline import check_sources
from tests.compiler.sources import copy_of, edit, underlined, variant
from tests.support import checked


def veto(verb):
    return f"modifiers: {{ban: {{forbid: {verb}, because: Not here.}}}}"


def ending(fields):
    return f"endings: {{mine: {{{fields}}}}}"


# An edit, the code of its one warning, words of the message, and the text of the edit that is underlined.
UNPLAYABLE = [
    ("bank: unlimited", "no-ending", "Only a bankruptcy can end this game", "unlimited"),
    ("bank: 7000000", "no-ending", "over 100 times", "7000000"),
    ("remove: [endings]", "no-ending", "Nothing can end this game", "endings"),
    ("remove: [endings.bank]", "no-ending", "Only a bankruptcy", "endings.bank"),
    ("endings: {bank: {after: auction}}", "no-ending", "does not come to an end", "auction"),
    (ending("when: price_moved, if: e.price >= 400"), "no-ending", "the highest is ¥350", "e.price >= 400"),
    (ending("when: round_ended, if: 1 > 2 and e.number == 9"), "no-ending", "never holds", "1 > 2 and e.number == 9"),
    (ending("when: round_ended, if: e.round == auction and e.number == 3"), "no-ending", "no round that", "== 3"),
    (
        "flows: {operating_set: {do: [{id: rounds, repeat: forever, do: [{call: operating}]}]}}",
        "no-ending",
        "the flow 'operating_set', which does not come to an end",
        "do",
    ),
    (veto("bid"), "no-ending", "The auction cannot end", "ban"),
    ("remove: [flows.main.cycle]", "cannot-found", "never reaches a `trading`", "flows.main.cycle"),
    ("remove: [flows.stock.trading]", "cannot-found", "never reaches a `trading`", "flows.stock.trading"),
    ("starting_cash: 42", "cannot-found", "each has ¥42", "starting_cash"),
    ("values: {share_price: 900}", "cannot-found", "costs ¥900", "900"),
    ("values: {hold_limit: 10}", "cannot-found", "a president's certificate is 20%", "10"),
    ("values: {hold_limit: 20}", "cannot-found", "with 2 players each may hold 20%", "20"),
    ("values: {cert_limit: 0}", "cannot-found", "may hold 0 certificates", "0"),
    ("cert_limit: 1", "cannot-found", "No company can float", "cert_limit"),
    (veto("par"), "cannot-found", "forbids every `par`", "ban"),
    (veto("buy_share"), "cannot-found", "forbids every `buy_share`", "ban"),
    ("remove: [flows.main.operating_set]", "cannot-earn", "ever takes a turn", "flows.main.operating_set"),
    ("values: {operates: false}", "cannot-earn", "always false", "false"),
    ("values: {operating_order: []}", "cannot-earn", "is empty", "[]"),
    ("remove: [flows.operating.trains]", "cannot-earn", "`buy_train` step", "flows.operating.trains"),
    ("remove: [flows.operating.track]", "cannot-earn", "`lay_tile` step", "flows.operating.track"),
    ("remove: [flows.operating.run]", "cannot-earn", "`run` step", "flows.operating.run"),
    ("remove: [flows.operating.dividend]", "cannot-earn", "`dividend` step", "flows.operating.dividend"),
    (
        "remove: [flows.operating.home]\nvalues: {early_home_stations: false}",
        "cannot-earn",
        "home station",
        "flows.operating.home",
    ),
    (veto("route"), "cannot-earn", "forbids every `route`", "ban"),
    ("values: {lay_allowance: 0}", "cannot-earn", "'lay_allowance' is 0", "0"),
    ("modifiers: {half: {value: lay_allowance, mul: 0.5}}", "cannot-earn", "'lay_allowance' is 0.5", "half"),
    ("values: {train_limit: 0}", "cannot-earn", "'train_limit' is 0", "0"),
    ("values: {stop_value: 0}", "cannot-earn", "No route earns", "0"),
    ("values: {payout_options: [0]}", "cannot-earn", "can pay a dividend", "[0]"),
    ("flows: {operating: {do: [{id: dividend, before: run}]}}", "step-order", "before any `run`", "dividend"),
    ("flows: {operating: {do: [{id: run, after: trains}]}}", "step-order", "before any `run`", "run"),
    ("flows: {operating: {do: [{id: again, after: trains, step: run}]}}", "step-order", "revenue is lost", "run"),
    ("flows: {operating: {do: [{id: station, after: income}]}}", "step-order", "no company's turn", "station"),
    ("flows: {main: {do: [{id: auction, after: cycle}]}}", "step-order", "never gets to this item", "auction"),
    ("values: {share_price: -1}", "absurd-figure", "'share_price' is -1", "-1"),
    ("params: {aid: 20}\nvalues: {tile_cost: 10 - aid}", "absurd-figure", "'tile_cost' is -10", "10 - aid"),
    ("modifiers: {aid: {value: token_cost, if: game.phase > 3, set: -5}}", "absurd-figure", "negative", "-5"),
    ("values: {score: 100}", "absurd-figure", "every game is a tie", "100"),
    ("values: {payout_options: '[0, revenue, revenue * 2]'}", "absurd-figure", "never offered", "revenue * 2"),
    ("trains: {3: {price: 18000}}", "absurd-figure", "more than the ¥7,000", "18000"),
    ("trains: {2: {price: 5000}}", "absurd-figure", "The first train costs", "5000"),
    ("trains: {3: {stops: 1}}", "absurd-figure", "can never run", "1"),
    ("map: {hexes: {K4: {city: 30000}}}", "absurd-figure", "A stop on hex K4", "K4"),
    ("params: {n: 0}\nvalues: {tile_cost: 10 // n}", "absurd-figure", "divides by zero, and", "10 // n"),
    ("values: {tile_cost: 60 // (count(players) - 2)}", "absurd-figure", "by zero with 2 players", "60 //"),
    ("cards: {SMR: {income: 15000}}", "absurd-figure", "Card SMR pays", "15000"),
    ("cards: {SMR: {price: 500}}", "absurd-figure", "each has ¥420", "500"),
    ("cards: {SMR: {price: 400}, MF: {price: 400}}", "absurd-figure", "together", "400"),
]


@pytest.mark.parametrize(("body", "code", "words", "written"), UNPLAYABLE, ids=[case[0] for case in UNPLAYABLE])
def test_an_unplayable_edit_gets_one_warning_at_its_own_line(tmp_path, body, code, words, written):
    (found,) = check_sources(variant(tmp_path, body)).diagnostics
    assert (found.severity, found.code, found.place.source.layer) == ("warning", code, "v")
    assert words in found.message and found.hint
    assert written in underlined(found.place)


def test_a_deal_that_comes_to_no_cards_with_many_players(tmp_path):
    body = "players: {max: 7}\nstarting_cash: 120\ncert_limit: 8"
    (found,) = check_sources(variant(tmp_path, body, base="18svea")).diagnostics
    assert (found.code, found.place.source.layer) == ("absurd-figure", "v")
    assert "With 7 players" in found.message and underlined(found.also[0][0]) == "draw"


def test_a_title_is_warned_in_its_own_file(tmp_path):
    title = copy_of("18svea", tmp_path)
    edit(title / "rounds.yaml", "step: run", "step: place_token")
    (found,) = check_sources(title).diagnostics
    assert found.code == "cannot-earn" and found.place.source.name.endswith("rounds.yaml")


UNUSUAL = [
    "bank: unlimited\n" + ending("when: price_moved, if: e.price >= 200"),
    "bank: unlimited\n" + ending("when: phase_started, if: e.phase == D, after: operating_set"),
    "bank: unlimited\nflows: {main: {do: [{id: cycle, repeat: 5, do: [{call: stock}, {call: operating_set}]}]}}",
    "starting_cash: 0\nflows: {main: {do: [{id: gift, after: auction, each: p, in: players, "
    "do: [{pay: {from: bank, to: p, amount: 400}}]}]}}",
    "values: {lay_allowance: 0}\nmodifiers: {lays: {value: lay_allowance, if: company.cash > 0, add: 1}}",
    "values: {lay_allowance: 0}\nflows: {operating: {do: [{id: track, step: lay_tile, with: {lay_allowance: 2}}]}}",
    "values: {stop_value: 0, route_bonus: 20 * count(route.hexes)}",
    "values: {payout_options: '[0, 500, revenue]'}",
    "modifiers: {discount: {value: tile_cost, add: -10, if: hex.cost > 0}}",
    "modifiers: {late: {forbid: par, if: game.phase >= 5, because: It is too late.}}",
    "bank: unlimited\nflows: {main: {do: [{id: cycle, while: game.phase < 5, "
    "do: [{call: stock}, {call: operating_set}]}]}}",
    "bank: unlimited\nflows: {main: {do: [{id: last, after: operating_set, return: game.phase >= 5}]}}",
    "flows: {operating: {do: [{id: station, step: place_token, also: lay_tile}]}}\nremove: [flows.operating.track]",
    "flows: {operating: {do: [{id: extra, after: turns, turns: operating_order, as: c, do: [{step: lay_tile}]}]}}",
    "params: {n: 0}\nvalues: {tile_cost: 10 // n if n > 0 else 0}",
    "modifiers: {fee: {value: tile_cost, if: count(players) > 2, add: 60 // (count(players) - 2)}}",
    "remove: [flows.operating.home]",
    "remove: [flows.operating.station]",
    "flows: {operating: {do: [{id: dividend, pay: {from: bank, to: operator.president, amount: turn.revenue}}]}}",
    "flows: {operating: {do: [{id: second, after: dividend, repeat: 1, do: [{step: run}, {step: dividend}]}]}}",
]


@pytest.mark.parametrize("body", UNUSUAL)
def test_an_unusual_but_sound_edit_gets_no_warning(tmp_path, body):
    assert list(map(str, check_sources(variant(tmp_path, body)).diagnostics)) == []


@pytest.mark.parametrize("game", [name for name in bundled() if not name.startswith("standard/")])
def test_a_bundled_title_gets_no_warning(game):
    assert list(map(str, checked(game).diagnostics)) == []


def test_a_warning_can_be_accepted(tmp_path):
    result = check_sources(
        variant(tmp_path, "bank: unlimited\naccept: [{warning: no-ending, because: We agree to stop.}]")
    )
    assert result.diagnostics == [] and len(result.report.accepted) == 1


def test_calls_and_values_that_multiply_are_not_followed_one_by_one(tmp_path):
    """Written out in full, each of these would have ten thousand million parts."""
    flows = [f"  f{n}: {{do: [{', '.join([f'{{call: f{n + 1}}}'] * 10)}]}}" for n in range(10)]
    values = [f"  v{n}: {{type: number, base: {' + '.join([f'v{n + 1}'] * 10)}}}" for n in range(10)]
    trigger = "triggers: {t: {when: bankrupt, do: [{call: f0}]}}"
    last_flow = "  f10: {do: [{call: pay_income}]}"
    last_values = ["  v10: {type: number, base: 1}", "  token_cost: v0"]
    body = "\n".join(["flows:", *flows, last_flow, "values:", *values, *last_values, trigger])
    assert check_sources(variant(tmp_path, body)).diagnostics == []
