"""The tables and the checks are read off the graphs: change an edge, and they change."""

import subprocess
import sys

import pytest

from railwright.diagnostics import Report
from railwright.stages.graph import build_graphs
from railwright.stages.graph.fitting import Fit
from railwright.stages.graph.homes import check_homes
from railwright.stages.graph.playability import check_tiles
from railwright.stages.resolve import resolve_board
from railwright.stages.tables import compile_tables
from tests.compiler.stages.tables.boards import by_id, small


@pytest.fixture
def graphs():
    title, report = small(), Report()
    built = build_graphs(resolve_board(title, report), title, report)
    assert report.diagnostics == []
    return built


def hex_table(graphs, hex_id):
    return by_id(compile_tables(graphs, small(), Report())["map"]["hexes"])[hex_id]


def tile_table(graphs, tile_id):
    return by_id(compile_tables(graphs, small(), Report())["tiles"])[tile_id]


def test_neighbors_follow_the_map_graph(graphs):
    assert hex_table(graphs, "B3")["neighbors"] == ["B5", "A4", "A2", "B1", "C2", "C4"]
    graphs.map.remove_edge("B3", "A4")
    graphs.map["B3"]["C2"]["passable"] = False
    assert hex_table(graphs, "B3")["neighbors"] == ["B5", None, "A2", "B1", None, "C4"]


def test_segments_follow_the_track_graph(graphs):
    assert tile_table(graphs, "8")["segments"][:2] == [[[0, 2]], [[1, 3]]]
    graphs.tracks["tile", "8"].add_edge(5, 3, index=1)
    assert tile_table(graphs, "8")["segments"][:2] == [[[0, 2], [3, 5]], [[1, 3], [0, 4]]]


def test_upgrades_follow_the_upgrade_graph(graphs):
    assert [upgrade["tile"] for upgrade in hex_table(graphs, "A2")["face"]["upgrades"]] == ["7", "8"]
    graphs.upgrades.remove_edge(("hex", "A2"), ("tile", "7"))
    graphs.upgrades.add_edge(("hex", "A2"), ("tile", "57"), fits=(Fit(4, (), (0, 1), ()),))
    upgrades = hex_table(graphs, "A2")["face"]["upgrades"]
    assert [upgrade["tile"] for upgrade in upgrades] == ["8", "57"]
    assert upgrades[1]["fits"] == [{"rotation": 4, "stops": [], "new": [0, 1], "moved": []}]
    assert [upgrade["tile"] for upgrade in hex_table(graphs, "A4")["face"]["upgrades"]] == ["7", "8"]


def test_a_home_is_isolated_once_the_map_graph_says_so(graphs):
    graphs.map.remove_edge("B3", "B1")
    report = Report()
    check_homes(graphs, report)
    assert [found.code for found in report.diagnostics] == ["isolated-home"]


def test_a_tile_is_unusable_once_the_upgrade_graph_says_so(graphs):
    graphs.upgrades.remove_edge(("tile", "57"), ("tile", "14"))
    report = Report()
    check_tiles(graphs, (), report)
    assert [found.message for found in report.diagnostics] == ["Tile 14 fits nowhere on the map."]


def test_check_fails_without_networkx():
    program = "import sys; sys.modules['networkx'] = None; from railwright.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", program, "check", "18svea"], capture_output=True, text=True)
    assert done.returncode != 0
    assert "networkx" in done.stderr
