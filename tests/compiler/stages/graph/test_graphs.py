import json

import networkx as nx
import pytest

from railwright.graph import board_graph, reachable_stops, track_graph, upgrade_graph
from railwright_runtime import Game
from tests.compiler.stages.tables.boards import board
from tests.support import bundle

HEX = "map.hexes."


def gray(track, **stop):
    return {"color": "gray", "track": track, **stop}


def reach(tables, start, *args, blocked=()):
    return list(reachable_stops(track_graph(tables, *args), [start], blocked))


def test_laid_tiles_join_stops():
    tables = board()
    assert reach(tables, "B3-0") == []
    assert reach(tables, "B3-0", {"B3": ("57", 0)}) == ["B1-0"]
    assert reach(tables, "B3-0", {"B3": ("57", 1)}) == []


def test_no_path_reverses_at_a_fork():
    fork = {HEX + "B3": gray("N-SW N-SE"), HEX + "A4": gray("NE", town=10), HEX + "C4": gray("NW", town=10)}
    tables = board({**fork, "companies": {}})
    assert sorted(reach(tables, "B1-0")) == ["A4-0", "C4-0"]
    assert reach(tables, "A4-0") == ["B1-0"]


@pytest.mark.parametrize(
    ("kind", "blocked", "expected"),
    [("city", (), ["B3-0", "B5-0"]), ("city", ("B3-0", "B1-0"), ["B3-0"]), ("offboard", (), ["B3-0"])],
)
def test_offboards_and_blocked_cities_are_only_ends(kind, blocked, expected):
    tables = board({HEX + "B3": gray("N S", **{kind: 10}), HEX + "B5": gray("N", town=10), "companies": {}})
    assert reach(tables, "B1-0", blocked=blocked) == expected


def test_a_closed_border_is_crossed_only_once_opened():
    tables = board({"map.borders.B1-B3": {"closed": True}})
    laid = {"B3": ("57", 0)}
    assert (reach(tables, "B3-0", laid), reach(tables, "B3-0", laid, ["B1-B3"])) == ([], ["B1-0"])


def test_the_upgrade_graph_leads_from_hexes_through_tiles():
    graph = upgrade_graph(board())
    assert nx.descendants(graph, ("hex", "B3")) == {("tile", "57"), ("tile", "14")}
    assert graph.edges[("tile", "57"), ("tile", "14")]["rotations"] == [0, 2, 3, 5]
    assert graph.nodes["tile", "14"]["color"] == "green"


def test_a_saved_game_gives_its_tiles_and_stations():
    game = Game(bundle("1889"), 2)
    while not game.view(log=False)["tiles"]:
        move = min(game.legal(), key=lambda move: move["do"] in ("pass", "sell_shares", "use"))
        game.apply({key: value[0] if isinstance(value, range) else value for key, value in move.items()})
    table, graph = game.view(log=False), board_graph(Game.load(json.loads(json.dumps(game.save()))))
    assert graph.edges == track_graph(bundle("1889"), table["tiles"]).edges != track_graph(bundle("1889")).edges
    assert {stop: held for stop, held in graph.nodes(data="stations") if held} == table["tokens"] != {}
