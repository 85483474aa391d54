"""`reachable_stops` against a search that tries every line, and the arguments of the graph functions."""

import random

import pytest

from railwright.graph import board_graph, reachable_stops, track_graph, upgrade_graph
from railwright.stages.graph.reach import connected_stops
from railwright_runtime import GameError
from tests.compiler.stages.tables.boards import board, by_id
from tests.support import bundle


def every_line(title, lays, starts, blocked):
    """The fewest segments to each stop, read from the bundle's tables and not from a graph."""
    hexes, tiles = by_id(title["map"]["hexes"]), by_id(title["tiles"])
    fewest = {}

    def shown(hex_id):
        tile, rotation = lays.get(hex_id, (None, 0))
        face = tiles[tile] if tile else hexes[hex_id]["face"]
        return face["stops"], face["segments"][rotation]

    def follow(hex_id, end, used, length):
        stops, segments = shown(hex_id)
        for far in [one + other - end for one, other in segments if end in (one, other)]:
            stop = f"{hex_id}-{far - 6}"
            if far >= 6 and stop not in used:
                fewest[stop] = min(length, fewest.get(stop, length))
                if stop not in blocked and stops[far - 6]["kind"] != "offboard":
                    follow(hex_id, far, used | {stop}, length + 1)
            elif far < 6 and (beyond := hexes[hex_id]["neighbors"][far]):
                side = frozenset((hex_id, beyond))
                if side not in used:
                    follow(beyond, (far + 3) % 6, used | {side}, length + 1)

    for start in starts:
        hex_id, index = start.split("-")
        follow(hex_id, 6 + int(index), frozenset(starts), 1)
    return fewest


def test_reach_agrees_with_trying_every_line():
    title, chance = bundle("1889"), random.Random(5)
    forks = ["23", "24", "25", "26", "27", "29", "39", "40", "41", "42", "45", "46", "47", "14", "15", "13", "611"]
    land = [place["id"] for place in title["map"]["hexes"] if place["face"]["upgrades"]]
    corrected = 0
    for _ in range(150):
        lays = {hex_id: (chance.choice(forks), chance.randrange(6)) for hex_id in land}
        graph = track_graph(title, lays)
        stops = [node for node in graph if isinstance(node, str)]
        starts, blocked = chance.sample(stops, 2), chance.sample(stops, chance.choice([0, 3]))
        found, fewest = list(reachable_stops(graph, starts, blocked)), every_line(title, lays, starts, blocked)
        assert sorted(found) == sorted(fewest)
        assert [fewest[stop] for stop in found] == sorted(fewest.values())
        corrected += not blocked and set(connected_stops(graph, starts)) != set(found)
    assert corrected > 10


def test_a_line_cannot_turn_back_at_a_stop():
    hexes = {
        "map.hexes.B3": {"color": "gray", "track": "N-SW SE-SW"},
        "map.hexes.A4": {"color": "gray", "town": 10, "track": "NE"},
        "map.hexes.C4": {"color": "gray", "town": 10, "track": "NW"},
    }
    assert list(reachable_stops(track_graph(board({**hexes, "companies": {}})), ["B1-0"])) == ["A4-0"]


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda title: track_graph("1889"), "`bundle` must be what `compile_title` returns, not '1889'"),
        (lambda title: upgrade_graph({"id": "x"}), "`bundle` has no `tiles`"),
        (lambda title: track_graph(title, {"j3": ("8", 3)}), "hex 'j3', which does not exist. Did you mean 'J3'"),
        (lambda title: track_graph(title, {"J3": (8, 3)}), "must be a string, not 8. Write '8'"),
        (lambda title: track_graph(title, {"J3": ("888", 3)}), "tile '888'"),
        (lambda title: track_graph(title, {"J3": ("8", 9)}), "rotation on J3 must be from 0 to 5, not 9"),
        (lambda title: track_graph(title, {"J3": ("8", "3")}), "rotation on J3"),
        (lambda title: track_graph(title, {"J3": "57"}), "J3 must have a tile and a rotation"),
        (lambda title: track_graph(title, [("J3", "8", 3)]), "`tiles` must map"),
        (lambda title: track_graph(title, opened=["J3-K4"]), "`opened` names the border 'J3-K4'"),
        (lambda title: board_graph({"moves": []}), "Game.load"),
        (lambda title: reachable_stops(title, ["K4-0"]), "`graph` must come from"),
        (lambda title: reachable_stops(track_graph(title), ["K4"]), "`starts` names the stop 'K4'.*'K4-0'"),
        (lambda title: reachable_stops(track_graph(title), 4), "`starts` must be a list"),
        (lambda title: reachable_stops(track_graph(title), ["K4-0"], ["K4-1"]), "`blocked` names the stop 'K4-1'"),
    ],
)
def test_a_mistaken_argument_is_named(call, named):
    with pytest.raises(GameError, match=named):
        call(bundle("1889"))
