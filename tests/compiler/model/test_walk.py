"""The walkers miss nothing that a blind search of the bundle finds."""

import pytest

from railwright.model.walk import all_expressions, all_items, reached_flows, walk_paths
from railwright_runtime.contract.trees import conjuncts, names_in, size, walk_tree
from tests.support import TITLES, bundle


def maps_with(key, data):
    if isinstance(data, dict):
        if key in data:
            yield data
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from maps_with(key, each)


@pytest.mark.parametrize("title", TITLES)
def test_every_item_and_expression_is_found_once(title):
    rules = bundle(title)["rules"]
    assert sorted(map(id, all_items(rules))) == sorted(map(id, maps_with("op", rules)))
    assert sorted(map(id, all_expressions(rules))) == sorted(map(id, maps_with("tree", rules)))


def test_items_come_in_the_order_written_with_their_parents():
    first, second = {"op": "let"}, {"op": "call"}
    branch = {"op": "if", "do": [first], "else": [second]}
    loop = {"op": "repeat", "do": [branch]}
    assert list(walk_paths([loop])) == [
        (loop, ()),
        (branch, (loop,)),
        (first, (loop, branch)),
        (second, (loop, branch)),
    ]


def test_flows_are_reached_once_in_the_order_called():
    calls = {"main": ["a", "c", "a"], "a": ["b"], "b": [], "c": ["b"], "unused": []}
    flows = [{"id": name, "do": [{"op": "call", "flow": each} for each in called]} for name, called in calls.items()]
    assert [flow["id"] for flow in reached_flows({"flows": flows}, "main")] == ["main", "a", "b", "c"]


def test_a_name_in_a_tree_is_not_taken_for_a_literal():
    price = ["call", "Company.price", ["local", "c"]]
    tree = ["and", [">", price, 60], ["and", True, ["value", "open"]]]
    assert [part for part in walk_tree(tree) if not isinstance(part, list)] == [60, True]
    assert (names_in(tree, "local"), names_in(tree, "value")) == (["c"], ["open"])
    assert conjuncts(tree) == [[">", price, 60], True, ["value", "open"]]
    assert size(price) == 4
