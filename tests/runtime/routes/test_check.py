"""The routes that a player names: refusals that other engines once missed, and malformed requests."""

import pytest

from railwright_runtime import IllegalMove
from tests.boards import board, rules


def track(title, *plans):
    """For each 'HEX A-B A-C', the plainest tile that joins those neighbors of the hex."""
    atlas, tiles = rules(title).atlas, {}
    for hex_id, *pairs in map(str.split, plans):
        here = atlas.hexes[hex_id]
        wanted = [[here.neighbors.index(None if name == "x" else name) for name in pair.split("-")] for pair in pairs]
        fitting = [
            (len(face.segments[0]), tile, turn)
            for tile, face in atlas.tiles.items()
            for turn, onward in enumerate(face.onward)
            if [stop.kind for stop in face.stops] == [stop.kind for stop in here.printed.stops]
            and all(b in onward[a] or any(end >= 6 and b in onward[end] for end in onward[a]) for a, b in wanted)
        ]
        tiles[hex_id] = min(fitting)[1:]
    return tiles


def table(title, trains, stations, *plans, **more):
    company = next(iter(rules(title).companies))
    return board(rules(title), company, trains, stations, track(title, *plans), **more)


def run(game, *routes):
    """Each route is 'TRAIN: STOPS', or 'TRAIN: STOPS: HEXES'."""
    fields = [dict(zip(("train", "stops", "hexes"), map(str.split, each.split(":")), strict=False)) for each in routes]
    return game.run(next(iter(game.rules.companies)), [each | {"train": each["train"][0]} for each in fields])


def refusal(game, *routes):
    with pytest.raises(IllegalMove) as raised:
        run(game, *routes)
    return str(raised.value)


def best(game):
    return sorted(sorted(route["stops"]) for route in game.run(next(iter(game.rules.companies)))["routes"])


def test_one_train_may_not_cross_a_side_twice():
    plans = ("C10 D9-B11", "D9 E8-C10 E8-C8", "E8 D9-F9 D9-F7", "F7 E8-F9", "C8 D9-B7")
    game = table("1889", ["3"], ["F9"], *plans)
    twice = "The 3-train uses the track between D9 and E8 twice."
    assert refusal(game, "3: C10 F9 B7").endswith("twice.")
    assert refusal(game, "3: C10 F9 B7: C10 D9 E8 F9 F7 E8 D9 C8 B7") == twice
    assert best(game) == [["B7-0", "F9-0"]]


def test_two_trains_may_not_share_track():
    game = table("18chesapeake", ["2", "3"], ["G13"], "G13 H14-H12")
    assert (
        refusal(game, "2: G13 H14", "3: H14 G13")
        == "The 3-train shares the track between G13 and H14 with the 2-train."
    )
    assert best(game) == [["G13-0", "H14-0"]]


def test_a_train_may_not_reverse_at_a_fork():
    game = table("1889", ["2"], ["C10"], "C10 C8-B11", "C8 B7-C10 B7-D9", "D9 C8-E8", "E8 D9-F9")
    reverses = "The 2-train would reverse at the fork in C8, between Kubokawa (C10) and Kouchi (F9)."
    assert refusal(game, "2: C10 F9") == refusal(game, "2: C10 F9: C10 C8 D9 E8 F9") == reverses
    assert best(game) == [["B7-0", "C10-0"]]


def test_two_trains_may_not_share_the_stem_of_a_fork():
    game = table("1889", ["2", "2"], ["C10"], "C10 C8-B11", "C8 C10-B7 C10-D9", "D9 C8-E8", "E8 D9-F9")
    assert "shares the track between C10 and C8" in refusal(game, "2: C10 B7", "2: C10 F9")
    assert run(game, "2: C10 F9")["routes"][0]["hexes"] == ["C10", "C8", "D9", "E8", "F9"]
    assert best(game) == [["B7-0", "C10-0"]]


def test_a_route_may_not_start_and_end_at_one_off_board():
    game = table("1889", ["5", "2"], ["I2"], "I2 J1-J3", "J3 I2-J1")
    assert refusal(game, "5: J1 I2 J1") == "The 5-train visits Sakaide & Okayama (J1) twice."
    assert best(game) == [["I2-0", "J1-0"]] * 2


def test_two_hexes_of_one_place_are_not_both_ends_of_a_route():
    game = table("18chesapeake", ["3"], ["A3"], "B4 A3-B2")
    town = next(stop for stop in best(game)[0] if stop.startswith("B4"))
    assert refusal(game, "3: A3 B4 B2") == "The 3-train visits A3 and Pittsburgh (B2), which count as one place."
    assert best(game) == [["A3-0", town]]


def test_a_route_may_visit_both_cities_of_one_tile():
    printed = table("18chesapeake", ["4"], ["H6-0"], "G7 H6-G5", "G5 G7-H4", "H4 G5-I5", "I5 H4-H6")
    assert run(printed, "4: H6 H4 I5 H6")["routes"][0]["stops"] == ["H6-0", "H4-0", "I5-0", "H6-1"]
    assert best(printed) == [["H4-0", "H6-0", "H6-1", "I5-0"]]
    tiles = track("1836jr30", "E7 E5-F6", "F6 E7-F4", "F4 F6-E5") | {"E5": ("59", 4)}
    laid = board(rules("1836jr30"), "B", ["4"], ["E7"], tiles)
    assert run(laid, "4: E5 E7 F4 E5")["routes"][0]["stops"] == ["E5-0", "E7-0", "F4-0", "E5-1"]


def test_no_route_enters_an_off_board_by_a_blank_side():
    tiles = track("18chesapeake", "G13 H12-G11") | {"H12": ("7", 0)}
    game = board(rules("18chesapeake"), "PRR", ["2"], ["G13"], tiles)
    assert refusal(game, "2: G13 H14").startswith("The 2-train finds no track between")
    assert best(game) == []


LINE = ("I2 J1-J3", "J3 I2-K4", "K4 J3-K6", "K6 K4-K8", "K8 K6-L7")


@pytest.mark.parametrize(
    ("routes", "reason"),
    [
        (["3: I2"], "needs at least two stops"),
        (["3: J1 I2 K4 K8"], "may visit at most 3 stops, not 4"),
        (["3: J1 K4"], "cannot skip Marugame (I2)"),
        (["3: I2 K4 K8"], "cannot run through Takamatsu (K4): its slots are full"),
        (["3: K4 K8"], "must visit a city with a station of AR"),
        (["3: I2 J3"], "cannot stop at 'J3'"),
        (["3: I2 K4-1"], "cannot stop at 'K4-1'"),
        (["3: I2 K4: I2 Z9 K4"], "crosses 'Z9', which is not on the map"),
        (["3: I2 K4: K4 J3 I2"], "must list its hexes from its first stop"),
        (["3: I2 K4: I2 I4 K4"], "along the hexes named"),
        (["3: I2 K4: I2 J3 K4 K6"], "lists hexes beyond its last stop"),
        (["4: I2 K4"], "AR owns no 4-train"),
        (["3: I2 K4", "3: I2 J1"], "AR owns only 1 3-train"),
    ],
)
def test_a_refusal_names_its_cause(routes, reason):
    game = table("1889", ["3"], ["I2"], *LINE, rivals={"KO": ["K4"], "UR": ["K4"]})
    assert reason in refusal(game, *routes)


@pytest.mark.parametrize(
    "named",
    [
        "I2 K4",
        [["I2", "K4"]],
        [{"stops": ["I2", "K4"]}],
        [{"train": "3", "stops": "I2"}],
        [{"train": "3", "stops": ["I2", None]}],
        [{"train": "3", "stops": ["I2", "K4"], "hexes": 3}],
        [{"train": "3", "stops": ["I2", "K4"], "hexs": []}],
    ],
)
def test_a_malformed_request_is_refused(named):
    with pytest.raises(IllegalMove):
        table("1889", ["3"], ["I2"], *LINE).run("AR", named)
