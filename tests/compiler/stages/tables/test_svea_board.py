"""What the stand-in board of 18Svea promises."""

import pytest

from railwright.graph import reachable_stops, track_graph
from tests.compiler.stages.tables.boards import by_id
from tests.support import bundle


@pytest.fixture
def svea():
    return bundle("18svea")


def lays(svea, place, face, rotation):
    """The upgrades that keep all track and stay on the map."""
    tiles = by_id(svea["tiles"])
    for upgrade in face["upgrades"]:
        for fit in upgrade["fits"]:
            tile, turn = tiles[upgrade["tile"]], (rotation + fit["rotation"]) % 6
            if not fit["moved"] and all(
                end > 5 or place["neighbors"][end] for ends in tile["segments"][turn] for end in ends
            ):
                yield tile, turn


def test_it_has_what_the_summary_tells_of(svea):
    hexes = svea["map"]["hexes"]
    areas = [place for place in hexes if not place["face"]["upgrades"]]
    assert len(hexes) - len(areas) == 10
    assert sum(border["closed"] for border in svea["map"]["borders"]) == 3
    assert {(border["cost"], *border["terrain"]) for border in svea["map"]["borders"]} == {(5, "water"), (0,)}
    for place in areas:
        (stop,) = place["face"]["stops"]
        assert stop["tags"] == [place["face"]["color"]]
        assert stop["revenue"] == sorted(set(stop["revenue"]))
        assert stop["tags"] == ["yellow"] or (stop["tags"], stop["revenue"][0]) == (["blue"], 10)
    assert "not the published one" in svea["notice"]


def test_a_fifth_of_every_value_is_whole(svea):
    faces = [*svea["tiles"], *(place["face"] for place in svea["map"]["hexes"])]
    assert {value % 5 for face in faces for stop in face["stops"] for value in stop["revenue"]} == {0}


def test_every_city_can_reach_black_and_every_other_hex_brown(svea):
    for place in svea["map"]["hexes"]:
        last = "black" if any(stop["kind"] == "city" for stop in place["face"]["stops"]) else "brown"
        ahead, seen = list(lays(svea, place, place["face"], 0)), set()
        while ahead:
            tile, turn = ahead.pop()
            if (tile["id"], turn) not in seen:
                seen.add((tile["id"], turn))
                above = list(lays(svea, place, tile, turn))
                assert above or tile["color"] == last, (place["id"], tile["id"], turn)
                ahead += above


def test_every_company_has_a_run_after_one_tile(svea):
    hexes = by_id(svea["map"]["hexes"])
    for company in svea["companies"]:
        home = hexes[company["home"]["hex"]]
        boards = [{home["id"]: (tile["id"], turn)} for tile, turn in lays(svea, home, home["face"], 0)]
        assert any(list(reachable_stops(track_graph(svea, laid), [f"{home['id']}-0"])) for laid in boards)


def test_the_worked_example_gives_each_company_one_run(svea):
    graph = track_graph(svea, {"B11": ("S4", 0), "C10": ("8", 3), "D3": ("S5", 2)})
    assert [list(reachable_stops(graph, [home])) for home in ("B11-0", "D3-0")] == [["D11-0"], ["C2-0"]]
