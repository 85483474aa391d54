"""Named routes of trains with free stops or `pays`, and the limits of the search for them."""

import pytest

from railwright.play.positions import at_rest
from railwright.stages.pipeline import compile_sources
from railwright_runtime import IllegalMove
from tests.boards import board, open_grid

LINE = ["F9", "G10", "G12", "G14"]  # a city of 30, a town of 10, a city of 20 and a town of 20


def changed(title, **changes):
    return at_rest(compile_sources(title, overlay=changes).require())


def on_the_line(train, **changes):
    title = changed("1889", trains={"2": train}, **changes)
    return board(title, "TR", ["2"], ["F9"], {"G10": ("58", 0), "G12": ("57", 0)})


def test_a_route_that_is_too_long_says_what_its_stops_count_as():
    with pytest.raises(IllegalMove, match="at most 1 stops, and these count as 2"):
        on_the_line({"stops": 1, "free": "town"}).run("TR", [{"train": "2", "stops": LINE}])


def test_the_station_is_paid_however_poor_and_ties_go_to_the_earlier_id():
    poor = {"value": "stop_value", "if": "stop.hex == F9", "set": 0}
    game = on_the_line({"stops": 4, "pays": 2}, modifiers={"poor": poor})
    for stops in (LINE, LINE[::-1]):
        (route,) = game.run("TR", [{"train": "2", "stops": stops}])["routes"]
        assert (sorted(route["paid"]), route["revenue"]) == (["F9-0", "G12-0"], 20)


def test_a_rule_that_needs_too_many_sets_of_paid_stops_leaves_the_run_unproven_but_legal():
    reads_paid = {"value": "route_bonus", "add": "count(route.paid)"}
    title = changed("1830", trains={"D": {"pays": 6}}, modifiers={"reads_paid": reads_paid})
    game = open_grid(["D"], title)
    found = game.run("PRR", budget=400_000)
    assert not found["proven"]
    assert game.run("PRR", found["routes"]) == found
    long_route = open_grid(["D"]).run("PRR", budget=50_000)["routes"]
    with pytest.raises(IllegalMove, match="more than 1,000 ways"):
        game.run("PRR", long_route)


def test_a_bonus_for_hexes_served_is_proven_where_a_look_through_the_stops_is_too_slow():
    def found(condition):
        bonus = {"value": "route_bonus", "if": condition, "add": 50}
        run = open_grid(["5"], changed("1830", modifiers={"bonus": bonus})).run("PRR", budget=300_000)
        return run["revenue"], run["proven"]

    assert found("route.serves(G9) and route.serves(F12)") == (5 * 40 + 50, True)
    assert not found("G9 in [s.hex for s in route.stops] and F12 in [s.hex for s in route.stops]")[1]
