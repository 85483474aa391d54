import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from railwright.outputs.diff import TOPICS, compare
from railwright.outputs.diff.topics import topic_for
from railwright.stages.pipeline import compile_sources
from railwright.words.topics import TOPICS as WORDS_TOPICS
from tests.compiler.sources import run, variant
from tests.support import TITLES, bundle


def with_plain_spaces(changes):
    return [each._replace(before=" ".join(each.before.split()), after=" ".join(each.after.split())) for each in changes]


def changes_by(overlay, game="18svea"):
    return with_plain_spaces(compare(bundle(game), compile_sources(game, overlay=overlay).require()))


def test_two_titles_differ_in_every_topic_that_a_player_asks_about():
    found = {change.path: change for change in with_plain_spaces(compare(bundle("18svea"), bundle("1830")))}
    assert "goes to its company" in found["use.incremental_capital"].before
    assert "nothing" in found["values.float_capital"].before and "par price" in found["values.float_capital"].after
    assert (found["values.float_percent"].old, found["values.float_percent"].new) == (20, 60)
    assert (found["phases.3.operating_rounds"].old, found["phases.3.operating_rounds"].new) == (None, 2)
    assert found["flows.stock.tax"].kind == "removed" and "10 kr, 20 kr or 30 kr" in found["flows.stock.tax"].before
    assert found["cards"][-2:] == ("cards with no face value (12)", "private companies (6), from $20 to $220")
    assert "initiative" in found["values.turn_order"].before and "priority deal" in found["values.turn_order"].after
    steps = found["flows.operating.turns.do"]
    assert "buy trains, lay track" in steps.before and steps.after.endswith("withhold, buy trains")
    assert "sell its own shares" in found["funding.buy_train"].before
    assert "twice what is missing" in found["funding.lay_tile"].before
    endings = {path: change.kind for path, change in found.items() if path.startswith("endings")}
    assert endings == {"endings.last_round": "removed", "endings.top_price": "removed", "endings.bank": "added"}
    assert [path for path in found if path.startswith(("map.hexes", "tiles."))] == []


@pytest.mark.parametrize("other", TITLES)
def test_swapping_the_games_swaps_each_change(other):
    there, back = compare(bundle("1889"), bundle(other)), compare(bundle(other), bundle("1889"))
    assert {c.path: (c.old, c.new) for c in there} == {c.path: (c.new, c.old) for c in back}
    assert bool(there) == (other != "1889")
    assert all(change.before != change.after for change in there)
    assert json.loads(json.dumps(there)) == [list(change) for change in there]


@pytest.mark.parametrize(
    ("overlay", "path", "before", "after"),
    [
        ({"trains.2.price": 40}, "trains.2.price", "45 kr", "40 kr"),
        ({"trains.6+S.count": "unlimited"}, "trains.6+S.count", "5", "unlimited"),
        ({"starting_cash.2": 130}, "players.2.starting_cash", "120 kr", "130 kr"),
        ({"phases.4.train_limit": 2}, "phases.4.train_limit", "3", "2"),
        ({"companies.orebro.tokens": [0, 15]}, "companies.orebro.tokens", "0 kr / 10 kr", "0 kr / 15 kr"),
        ({"cards.tax_haven.vars.back": 1.5}, "cards.tax_haven.vars.back", "0", "1.5"),
        ({"cards.ferry_contract.params.fare": 20}, "cards.ferry_contract.rules", "company 15 kr", "company 20 kr"),
        ({"cards.tax_haven.modifiers.relief.final": 5}, "cards.tax_haven.rules", "pay no tax", "5"),
        ({"values.hold_limit": 60}, "values.hold_limit", "100%", "60%"),
        ({"values.stock_turn": "sell_buy_sell"}, "values.stock_turn", "sell, then buy", "sell again"),
        ({"modifiers.stations.add": 7}, "values.stop_value", "plus 5 kr", "by 7 kr"),
        (
            {"endings.top_price.after": "stock"},
            "endings.top_price",
            "current operating round",
            "next end of “Stock round”",
        ),
        ({"remove": ["flows.operating.issue"]}, "flows.operating.turns.do", "issue shares", "station, buy trains"),
        ({"map.hexes.C4.cost": 10}, "map.hexes.C4.cost", "0 kr", "10 kr"),
        ({"map.borders.B9-B11.cost": 15}, "map.borders.B9-B11", "water, 5 kr", "water, 15 kr"),
        ({"trains.2.free": ["town"]}, "trains.2.running", "as usual", "towns"),
        ({"map.hexes.C4.label_from": {"brown": "M"}}, "map.hexes.C4.label_from", "none", "brown M"),
        ({"tiles.9": "unlimited"}, "tiles.9.count", "", "unlimited"),
        ({"market.pars": [30, 35, 40]}, "market.pars", "25, 30", "30, 35, 40"),
    ],
)
def test_one_edit_is_told_in_its_place(overlay, path, before, after):
    changes = changes_by(overlay)
    change = next(change for change in changes if change.path == path)
    assert before in change.before and after in change.after and change.kind == "changed"
    assert len(changes) <= 2


def test_a_new_thing_is_told_once():
    changes = changes_by({"cards.bond": {"name": "Bond", "income": 15}, "tiles.X": {"count": 1, "like": 9}})
    assert [(change.path, change.kind) for change in changes] == [("cards.bond", "added"), ("tiles.X", "added")]
    assert changes[0].after == "income 15 kr" and changes[0].old is None


def test_the_same_rules_written_otherwise_are_no_change():
    assert changes_by({"values.hold_limit": "50 * 2", "designer": "Another", "trains.2.assumed": "A guess."}) == []


def _figures(value, path=()):
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _figures(each, (*path, key))
    elif type(value) is int:
        yield path


_PIECES = {key: bundle("18svea")[key] for key in ("players", "trains", "phases", "companies", "cards", "market")}
# 18Svea has a fixed course of rounds, so nothing reads a phase's number of them.
_PLAYED_FIGURES = [path for path in _figures(_PIECES) if path[-1] != "operating_rounds"]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(_PLAYED_FIGURES))
def test_no_changed_figure_goes_untold(path):
    changed = bundle("18svea") | {path[0]: json.loads(json.dumps(_PIECES[path[0]]))}
    holder = changed
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] += 7
    assert [change for change in compare(bundle("18svea"), changed) if change.path != "rules"]


def test_a_change_that_no_fact_covers_is_still_reported():
    changes = changes_by({"values.waits": True})
    assert [(change.path, change.new) for change in changes] == [("rules", ["values.waits"])]


def test_each_topic_of_the_rules_has_its_heading():
    assert {topic for topic in WORDS_TOPICS if topic_for(topic) == "other"} == {"other"}
    assert {topic_for(topic) for topic in WORDS_TOPICS} <= TOPICS.keys()


def test_only_the_tree_of_a_formula_counts():
    assert changes_by({"values.operating_order": "[c   for c in (market_order) if (c.floated)]"}) == []


def test_the_command_compares_a_variant_with_its_base(tmp_path):
    path = variant(tmp_path, 'cards: {TER: {name: "Red\\u202eRailway"}}\ntrains: {2: {price: 70}}')
    said = [run("diff", *games) for games in (["1889", path], [path], ["1889", "--with", path])]
    assert len({result.output for result in said}) == 1 and said[0].exit_code == 0
    assert "~ 2-train: price ¥80 → ¥70" in said[0].output and "\u202e" not in said[0].output
    change = json.loads(run("diff", path, "--format", "json").stdout)["changes"][0]
    assert (change["path"], change["kind"], change["old"], change["new"]) == ("trains.2.price", "changed", 80, 70)


def test_the_command_with_nothing_to_compare():
    assert "play alike" in run("diff", "18svea", "18svea").output
    assert [run("diff", *games).exit_code for games in (["18svea"], ["18svea", "nowhere"])] == [2, 1]


def test_a_discount_is_told_in_the_prices_that_are_paid(tmp_path):
    path = variant(tmp_path, "modifiers: {cheap: {value: train_price, add: -20}}")
    assert "2-train: price ¥80 → ¥60" in run("diff", path).output


def test_a_template_that_is_given_trains_is_told_under_trains():
    found = compare(bundle("18chesapeake"), bundle("18chesapeake/off-the-rails"))
    assert [change.topic for change in found if change.path == "use.exports_trains"] == ["trains"]
