"""A rule that a designer changes is written, or else listed as lost in a sentence."""

import re

import pytest

from railwright import compile_title
from tests.compiler.outputs.export.site.installed import Installed, installed
from tests.compiler.outputs.export.site.test_facts import GAMES
from tests.compiler.outputs.export.site.test_hooks import revenues, route, stop
from tests.compiler.outputs.export.titles import export

_SECOND_TILE = "values: {lay_allowance: 2}\nmodifiers: {fee: {value: tile_cost, if: turn.tiles_laid == 1, add: 20}}"


def changed(change, folder):
    path = folder / "variant.yaml"
    path.write_text(f"format: 1\nid: changed\nextends: 1889\n{change}\n", encoding="utf-8")
    return compile_title(path)


def losses(title):
    """Without the optional rule of 1889."""
    return [line for line in title.lost if "beginner_game" not in line]


@pytest.mark.parametrize("game", ["1830", "1836jr30", "1889", "18chesapeake", "18chesapeake/off-the-rails"])
def test_the_classic_titles_lose_no_rule_but_do_not_claim_to_play_alike(game):
    title = installed(game)
    assert losses(title) == []
    assert "departs from the rules in four rare cases" in list(title.files.values())[-1]


@pytest.mark.parametrize("game", GAMES)
def test_each_loss_is_a_sentence_about_the_game(game):
    for line in installed(game).lost:
        assert re.search(r"(^|: )[A-Z]\S*( \S+){3,}\.$", line)
        assert not re.search(r"[{}]|\bNone\b(?! of)|It is the title's own", line)


def test_a_library_is_listed_only_as_far_as_the_title_uses_it():
    title = installed("18fl")
    assert title.lists("flows.auction.bidding: Each player secretly bids")
    assert not title.lists("hidden_draft")


def test_a_changed_round_is_told_item_by_item():
    canada, midwest = installed("1861"), installed("1846")
    assert canada.lists("flows.operating.interest: The company pays ₽5 for each loan")
    assert canada.lists("The order of play is: Opening auction, Stock round, Operating round, Merger round")
    assert midwest.lists("flows.operating.home: The title does without this:")
    # Its stations are placed in the track step.
    assert not midwest.lists("flows.operating.station")


def test_a_limit_on_a_lost_second_lay_is_lost_too():
    assert installed("18ms").lists("only one may be an upgrade")


def test_a_title_of_its_own_kind_loads_and_lists_every_power_that_is_lost():
    title = installed("18svea")
    found = title.constants
    assert (found["CAPITALIZATION"], found["MUST_BUY_TRAIN"]) == ("incremental", "always")
    assert [each["always_market_price"] for each in found["CORPORATIONS"]] == [True] * 5
    assert "border=edge:4,type:water,cost:5" in found["HEXES"]["B9"]["code"]
    for name in (*(f"cards.{card['id']} " for card in title.bundle["cards"]), "flows.main", "funding.lay_tile"):
        assert title.lists(name)
    assert all(each["desc"].endswith("not played here.)") for each in found["COMPANIES"])


@pytest.mark.parametrize(
    ("change", "written", "lost"),
    [
        ("map: {hexes: {F1: {replace: true, offboard: {green: 30}, track: S}}}", "revenue:green_30|brown_30", ""),
        ("values: {pool_limit: 80, lay_allowance: 2}", "MARKET_SHARE_LIMIT = 80", ""),
        ("values: {pool_limit: 10 * count(players)}", "MARKET_SHARE_LIMIT = 50", "values.pool_limit"),
        ("templates: {blocks: {modifiers: {block: {if: hex in places}}}}", "", "cards.TER (blocks)"),
        ("templates: {blocks: {modifiers: {block: {if: (hex in places) and (self.owner.is_player)}}}}", "blocks_h", ""),
        ("remove: [modifiers.no_buying_back]", "", "does not have: modifiers.no_buying_back. A player cannot buy"),
        ("remove: [flows.operating.station]", "", "The title does without this: The company on turn places a station"),
        ("companies: {AR: {shares: [40, 20, 10, 10, 10, 10]}}", "forced_share_percent: 10,", ""),
        ("market: {rows: [30o 40y 50 60p 70]}", "%w[30o 40y 50 60p 70]", ""),
        ("cards: {TER: {price: 200}}", "value: 200", "auctions private companies by price"),
        ("remove: [endings.bankrupt]", "GAME_END_CHECK = { bank: :full_or }", "goes on after a bankruptcy"),
        ("modifiers: {cap: {value: hold_limit, at_most: 50}}", "max_ownership_percent: 50", "zones: modifiers.cap"),
        ("flows: {operating: {do: [{id: trains, before: track}]}}", "", "order: home, trains, track, station, run"),
        (_SECOND_TILE, "{ lay: true, upgrade: true, cost: 20 }", ""),
        ("text: No talking.", "", "text: No talking."),
        ("tiles: {5: {upgrades: [12]}}", "", "not those that the title lists: tile 5"),
        ("modifiers: {late: {value: route_bonus, if: company.cash > 50, add: 10}}", "", "modifiers.late: A route"),
        ("values: {unused: {base: 3, text: Nothing asks for this.}}", "", ""),
    ],
)
def test_a_changed_rule_is_written_or_listed(change, written, lost, tmp_path):
    title = Installed(changed(change, tmp_path))
    assert written in title.code
    assert title.lists(lost) if lost else losses(title) == []


def test_a_designers_own_route_rules_are_translated(tmp_path):
    change = """modifiers:
  doubled: {value: stop_value, if: stop.kind == city and company in stop.tokens, mul: 2}
  small: {value: stop_value, if: stop.kind != offboard and game.phase >= 3, add: 5}
  long: {value: route_bonus, add: 10 * (count(route.stops) // 2)}
  capped: {value: route_bonus, if: company == AR, at_most: 10}
  towns:
    forbid: route
    if: all(each.kind == town for each in route.stops)
    because: "{company} needs a 'city' #1."
"""
    title = Installed(changed(change, tmp_path))
    city, town = stop("K8", "city", 20, tokens=["AR"]), stop("J9", "town", 10)
    four = (city, town, town, stop("F1", "offboard", 30))
    routes = [route("AR", *four), route("AR", *four, phase="3"), route("IR", *four), route("AR", town, town)]
    assert revenues(title, routes) == [100, 120, 90, "The company needs a 'city' #1."]
    assert [line.rpartition(": ")[2] for line in losses(title)] == ["the rules about routes."]


def test_stubs_future_labels_and_terminals_are_written_or_listed(tmp_path):
    change = "map: {hexes: {A10: {label_from: {brown: H}}, B5: {stubs: S}, B7: {terminal: true}}}"
    title = changed(change, tmp_path)
    ruby = "".join(export(title, "18xx.games").files.values())
    for code in ("future_label=label:H,color:brown", "stub=edge:0", "b:_0,terminal:1"):
        assert code in ruby
    in_maker, in_csv = (str(export(title, target).warnings) for target in ("18xx-maker", "csv"))
    assert "ordinary ones: hex B7" in in_maker
    for remark in ("on are left out: hex A10", "Stubs are left out: hex B5", "ordinary ones: hex B7"):
        assert remark in in_csv
