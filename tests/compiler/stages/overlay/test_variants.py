import pytest

from railwright.stages.overlay.steps import lists_by_step
from railwright.stages.pipeline import compile_sources
from tests.compiler.sources import by_id, clean, copy_of, edit, only, problems, underlined, variant
from tests.support import bundle


def test_maps_merge_by_id_and_the_rest_stays(tmp_path):
    changed = clean(variant(tmp_path, "trains:\n  '2': {price: 40}\ntiles: {57: 9, 437: 2}"))
    trains, tiles = by_id(changed["trains"]), by_id(changed["tiles"])
    assert trains == by_id(bundle("1889")["trains"]) | {"2": bundle("1889")["trains"][0] | {"price": 40}}
    assert (tiles["57"]["count"], tiles["437"]["count"], tiles["437"]["special"]) == (9, 2, True)
    assert (changed["id"], changed["name"]) == ("1889/v", "1889: v")


def test_remove_takes_entries_fields_and_items(tmp_path):
    changed = clean(variant(tmp_path, "remove: [companies.KU, trains.2.rusts_on, phases.5.tiles.brown]"))
    assert "KU" not in by_id(changed["companies"])
    assert changed["trains"][0]["rusts_on"] == []
    assert by_id(changed["phases"])["5"]["tiles"] == ["yellow", "green"]


@pytest.mark.parametrize("body", ["remove: trains.3\ntrains: {3: {%s}}", "trains: {3: {replace: true, %s}}"])
def test_a_thing_written_afresh_keeps_its_place(tmp_path, body):
    train = clean(variant(tmp_path, body % "price: 1, count: 1"))["trains"][1]
    assert (train["id"], train["price"], train["rusts_on"]) == ("3", 1, [])


@pytest.mark.parametrize("use", ["incremental_capital", "[incremental_capital]"])
def test_a_use_that_drops_the_templates_of_the_base_gets_a_warning(tmp_path, use):
    warning = only(variant(tmp_path, f"use: {use}"))
    assert warning.code == "lost-template" and "sells_in_blocks" in warning.message
    assert "`use: {incremental_capital: {}}`" in warning.hint


@pytest.mark.parametrize("body", ["use: {incremental_capital: {}}", "use: incremental_capital\nremove: [use]"])
def test_either_way_that_the_hint_gives_ends_that_warning(tmp_path, body):
    clean(variant(tmp_path, body))


def test_trains_go_before_and_after_others(tmp_path):
    new = {"2a": "after: 2", "2b": "after: 2", "5x": "before: 5"}
    body = "trains:\n" + "".join(f"  {name}: {{price: 1, count: 1, {where}}}\n" for name, where in new.items())
    assert list(by_id(clean(variant(tmp_path, body))["trains"])) == ["2", "2a", "2b", "3", "4", "5x", "5", "6", "D"]


@pytest.mark.parametrize(
    ("path", "wrong", "meant"),
    [("companies.KO2", "KO2", "companies.KO"), ("KO", "KO", "companies.KO"), ("train.2", "train", "trains.2")],
)
def test_removing_what_is_not_there(tmp_path, path, wrong, meant):
    found = only(variant(tmp_path, f"remove: [{path}]"))
    assert (underlined(found.place), found.hint) == (wrong, f"Did you mean '{meant}'?")


def test_removing_what_the_base_needs_shows_both_places(tmp_path):
    found = only(variant(tmp_path, "remove: [trains.4]"))
    assert underlined(found.place) == "trains.4"
    assert {(place.source.layer, underlined(place)) for place, _ in found.also} == {("1889", "4")}


def test_a_fault_that_shows_in_the_base_points_to_the_variant(tmp_path):
    found = problems(variant(tmp_path, "bank: 9000\nmap:\n  hexes:\n    K8: {replace: true}"))[0]
    assert (found.code, found.place.source.layer) == ("bad-home", "1889")
    assert [underlined(place) for place, _ in found.also] == ["K8"]


def test_each_value_remembers_its_layers(tmp_path):
    root = compile_sources("18chesapeake/off-the-rails", overlay={"bank": 5000}).root
    history = [(node.value, node.place.source.layer) for node in root.get("bank").history()]
    assert history == [("8000", "18chesapeake"), ("12000", "off-the-rails"), ("5000", "")]


def test_changes_in_memory_equal_a_variant(tmp_path):
    changed = compile_sources("1889", overlay={"trains.2.price": 40, "remove": ["companies.KU"]}).require()
    written = clean(variant(tmp_path, "trains: {2: {price: 40}}\nremove: companies.KU"))
    assert [changed[key] for key in ("trains", "companies")] == [written[key] for key in ("trains", "companies")]


def test_variants_stack_in_any_order(tmp_path):
    a = variant(tmp_path, "name: A\ntrains: {2: {price: 40}}", "a")
    b = variant(tmp_path, "name: B\ntrains: {2: {count: 9}}", "b")
    both = clean("1889", a, b)
    assert (both["id"], both["name"]) == ("1889/a+b", "A + B")
    assert (both["trains"][0]["price"], both["trains"][0]["count"]) == (40, 9)
    assert clean(b, a)["trains"] == both["trains"]


def test_a_variant_by_name_is_the_same_game():
    assert clean("18chesapeake", "off-the-rails") == bundle("18chesapeake/off-the-rails")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("trains: {2: {price: 40}}", "trains: {2: {price: 50}}"),
        ("companies: {KU: {color: red}}", "remove: companies.KU"),
        ("remove: companies.KU", "remove: companies.KU"),
        ("starting_cash: 300", "starting_cash: {2: 1, 3: 1, 4: 1, 5: 1, 6: 1}"),
        ("tiles: {57: 1}", "tiles: {57: {count: 3}}"),
    ],
)
def test_two_variants_cannot_change_one_thing(tmp_path, first, second):
    a, b = variant(tmp_path, first, "a"), variant(tmp_path, second, "b")
    for stack in ((a, b), (b, a)):
        found = only("1889", *stack)
        assert found.code == "conflict"
        assert {found.place.source.layer, found.also[0][0].source.layer} == {"a", "b"}


def test_a_variant_may_change_what_it_requires_or_extends(tmp_path):
    a = variant(tmp_path, "bank: 8000", "a")
    b = variant(tmp_path, "requires: a\nbank: 9000", "b")
    c = variant(tmp_path, "bank: 9500", "c", base="a.yaml")
    assert (clean("1889", b, a)["bank"], clean("1889", c)["bank"], clean(c)["id"]) == (9000, 9500, "1889/a+c")
    assert (only(b).code, underlined(only(b).place)) == ("missing-variant", "a")


def test_excludes(tmp_path):
    a, b = variant(tmp_path, "excludes: [b]", "a"), variant(tmp_path, "", "b")
    assert clean(a)["id"] == "1889/a"
    assert only("1889", a, b).code == only("1889", b, a).code == "excluded-variant"


def test_stacked_variants_allow_the_counts_that_all_allow(tmp_path):
    a, b = variant(tmp_path, "players: {min: 3, max: 5}", "a"), variant(tmp_path, "players: {min: 2, max: 4}", "b")
    assert [seats["count"] for seats in clean("1889", a, b)["players"]] == [3, 4]
    assert only("1889", a, variant(tmp_path, "players: 2", "c")).code == "player-count"


def test_a_variant_keeps_to_its_title(tmp_path):
    assert only("1830", variant(tmp_path, "bank: 9000")).code == "wrong-base"
    assert only("1830", "1889").code == "wrong-base"
    family = variant(tmp_path, "bank: 9000", base="standard/classic")
    assert (clean("1830", family)["bank"], only("18svea", family).code) == (9000, "wrong-base")


def test_a_circle_of_bases(tmp_path):
    variant(tmp_path, "", "a", base="b")
    assert only(variant(tmp_path, "", "b", base="a")).message == "b extends a extends b, in a circle."


def test_a_copied_title_keeps_its_variants(tmp_path):
    folder = copy_of("18chesapeake", tmp_path)
    edit(folder / "trains.yaml", "price: 80", "price: 81")
    assert clean(folder / "off-the-rails")["trains"][0]["price"] == 81
    assert clean(folder, "off-the-rails") == clean(folder / "variants" / "off-the-rails")


def test_a_misspelled_extends_is_one_error(tmp_path):
    path = variant(tmp_path, "bank: 9000")
    edit(path, "extends", "extend")
    assert only(path).hint == "Did you mean 'extends'?"


def test_removing_what_a_rule_names_shows_the_rule(tmp_path):
    found = only(variant(tmp_path, "remove: companies.IR"))
    assert (underlined(found.place), underlined(found.also[0][0])) == ("companies.IR", "IR")
    assert found.also[0][0].source.name.endswith("cards.yaml")


def test_a_flow_is_changed_for_this_variant_alone(tmp_path):
    body = "remove: flows.stock.sold_out\nflows:\n  main:\n    do:\n      - {id: gift, call: pay_income, after: stock}"
    steps = lists_by_step(compile_sources(variant(tmp_path, body)).root.get("flows"))
    assert [step.text("id") for step in steps["gift"]] == ["stock", "gift", "operating_set"]
    assert "sold_out" not in steps
    assert clean(tmp_path / "v.yaml")["rules"] != bundle("1889")["rules"]
    assert clean("1889") == bundle("1889")
