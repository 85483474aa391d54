"""Free stops, paid stops, multipliers and the bonus on one route: from the YAML to the bundle, words and exports."""

import functools

import pytest

from railwright.outputs.export import BASELINE
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright.outputs.export.site.draft import Draft
from railwright.outputs.export.site.names import Names
from railwright.outputs.export.site.trains import distance_fields
from railwright.stages.pipeline import compile_sources
from railwright.words import Wording, Words
from railwright.words.running import running_rules
from tests.support import bundle


def changed(changes):
    return compile_sources("1889", overlay=changes)


@functools.cache
def with_trains():
    trains = {
        "2": {"free": "town"},
        "3": {"stops": 5, "pays": 3},
        "4": {"free": "town", "multiplier": {"city": 2, "offboard": 2, "town": 0}},
        "5": {"free": ["town", "city"], "pays": 5, "pays_first": "offboard", "multiplier": 2},
        "6": {"multiplier": {"town": 3}},
    }
    hexes = {"L7": {"distance": 0}, "J1": {"distance": 2}}
    return changed({"trains": trains, "map": {"hexes": hexes}}).require()


def train(name):
    return next(each for each in with_trains()["trains"] if each["id"] == name)


def test_the_fields_reach_the_bundle():
    fields = {key: train("5")[key] for key in ("free", "pays", "pays_first", "multipliers")}
    multipliers = {"city": 2, "town": 2, "offboard": 2}
    assert fields == {"free": ["city", "town"], "pays": 5, "pays_first": ["offboard"], "multipliers": multipliers}
    assert train("D").keys().isdisjoint(fields)


@pytest.mark.parametrize(
    ("changes", "needs"),
    [
        ({"trains": {"2": {"free": "town"}}}, ["route_length"]),
        ({"map": {"hexes": {"L7": {"code": "offboard=revenue:10,visit_cost:0;path=a:1,b:_0"}}}}, ["route_length"]),
        ({"trains": {"3": {"pays": 2}}}, ["paid_stops"]),
        ({"modifiers": {"a": {"value": "route_bonus", "if": "route.serves(K4)", "add": 5}}}, ["paid_stops"]),
        ({"trains": {"3": {"multiplier": 2}}}, ["multipliers"]),
        ({"modifiers": {"a": {"value": "best_route_bonus", "add": 5}}}, ["best_route_bonus"]),
        ({"trains": {"3": {"multiplier": 1, "free": []}}, "map": {"hexes": {"L7": {"distance": 1}}}}, None),
        (
            {
                "values": {"best_route_bonus": {"type": "number", "base": 1}},
                "modifiers": {
                    "a": {"value": "best_route_bonus", "mul": 5},
                    "b": {"value": "run_bonus", "add": "best_route_bonus"},
                },
            },
            None,
        ),
    ],
)
def test_a_bundle_needs_only_what_it_uses(changes, needs):
    bundle = changed(changes).require()
    assert (bundle["format"], bundle.get("needs")) == (2 if needs else 1, needs)


@pytest.mark.parametrize(
    ("changes", "severity", "words"),
    [
        ({"trains": {"2": {"free": "towns"}}}, "error", "Did you mean 'town'?"),
        ({"trains": {"2": {"multiplier": {"cities": 2}}}}, "error", "city"),
        ({"trains": {"2": {"pays": 0}}}, "error", "pays"),
        ({"trains": {"3": {"pays": 3}}}, "warning", "stops: 5"),
        ({"trains": {"3": {"pays_first": "city"}}}, "warning", "Add `pays`"),
        ({"trains": {"D": {"free": "town"}}}, "warning", "`free` changes nothing"),
        ({"modifiers": {"a": {"value": "best_route_bonus", "at_most": 5}}}, "error", "min() or max()"),
    ],
)
def test_a_mistake_is_named(changes, severity, words):
    (found,) = changed(changes).diagnostics
    assert found.severity == severity
    assert words in f"{found.message} {found.hint}"


def test_the_rules_are_put_into_words():
    assert running_rules(train("4"), Words()) == [
        "Not counted toward its length: towns.",
        "Values ×2, without bonuses: cities and off-boards.",
        "Worth nothing to it: towns.",
    ]
    assert running_rules(train("D"), Words()) == []
    text = " ".join(statement.text for statement in Wording(with_trains()).statements)
    assert "Not counted toward any train's length: Naruto" in text
    assert "Counted ×2 toward a train's length: Sakaide" in text
    assert "all count as stops" not in text


COUNTED = {"nodes": ["city", "offboard"], "pay": 4, "visit": 4}
TOWNS = {"nodes": ["town"], "pay": 99, "visit": 99}


@pytest.mark.parametrize(
    ("name", "distance", "lost"),
    [
        ("D", 999, False),
        ("2", [COUNTED | {"pay": 2, "visit": 2}, TOWNS], False),
        ("3", [{"nodes": ["city", "offboard", "town"], "pay": 3, "visit": 5}], False),
        ("4", [COUNTED | {"multiplier": 2}, TOWNS | {"multiplier": 0}], False),
        ("5", [{"nodes": ["offboard"], "pay": 5, "visit": 5}, TOWNS | {"nodes": ["city", "town"], "pay": 0}], True),
        ("6", 6, True),
    ],
)
def test_the_site_gets_the_distance_or_the_loss_is_listed(name, distance, lost):
    losses = Losses()
    draft = Draft(Ledger(with_trains(), bundle(BASELINE)), Names(with_trains()), losses)
    assert distance_fields(draft, train(name))["distance"] == distance
    assert bool(losses.lines()) == lost
