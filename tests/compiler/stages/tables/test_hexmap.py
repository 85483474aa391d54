import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.compiler.stages.tables.boards import board, by_id


def hexes(changes=None):
    return by_id(board(changes)["map"]["hexes"])


def open_land(ids, **fields):
    return hexes({"companies": {}, "map": {"hexes": {hex_id: {} for hex_id in ids}, **fields}})


def test_track_may_point_at_a_fixed_hex_only_where_it_has_track():
    found = hexes()
    assert found["B3"]["neighbors"] == ["B5", "A4", "A2", "B1", "C2", "C4"]
    assert found["A2"]["neighbors"] == ["A4", None, None, None, None, "B3"]


@pytest.mark.parametrize("color", ["yellow", "green", "blue"])
def test_an_offboard_of_any_color_takes_no_tiles(color):
    found = hexes({"map.hexes.B1.color": color, "tiles.T": {"count": 1, "color": "green", "offboard": 9, "track": "0"}})
    assert found["B1"]["face"]["upgrades"] == []
    assert "B1" not in found["A2"]["neighbors"]


def test_only_an_impassable_border_parts_neighbors():
    tables = board({"map.borders": {"B3-B5": {"impassable": True}, "C2-B3": {"closed": True, "terrain": "water"}}})
    found = by_id(tables["map"]["hexes"])
    assert (found["B3"]["neighbors"][0], found["B5"]["neighbors"][3], found["B3"]["neighbors"][4]) == (None, None, "C2")
    border = by_id(tables["map"]["borders"])["C2-B3"]
    assert (border["hexes"], border["side"], border["terrain"], border["closed"]) == (["C2", "B3"], 1, ["water"], True)


@pytest.mark.parametrize(
    ("layout", "letters", "neighbors"),
    [
        ("flat", "columns", ["Z5", None, None, None, None, "AA4"]),
        ("flat", "rows", ["AB3", None, None, None, None, "AA4"]),
        ("pointy", "rows", [None, None, None, None, "Z5", "AA4"]),
        ("pointy", "columns", [None, None, None, None, "AB3", "AA4"]),
    ],
)
def test_either_axis_convention_and_two_letters(layout, letters, neighbors):
    corner = open_land(["Z3", "Z5", "AA4", "AB3"], layout=layout, letters=letters)["Z3"]
    assert (corner["x"], corner["y"], corner["neighbors"]) == (0, 0, neighbors)


@given(
    st.sets(st.tuples(st.integers(0, 5), st.integers(0, 4)), min_size=1),
    st.integers(0, 1),
    st.sampled_from(["flat", "pointy"]),
    st.sampled_from(["rows", "columns"]),
)
def test_neighbors_face_each_other(cells, parity, layout, letters):
    found = open_land([f"{'ABCDEF'[x]}{2 * y + (x + parity) % 2}" for x, y in cells], layout=layout, letters=letters)
    assert len(found) == len(cells)
    for hex_id, place in found.items():
        for side, other in enumerate(place["neighbors"]):
            assert other is None or found[other]["neighbors"][(side + 3) % 6] == hex_id


@pytest.mark.parametrize(
    ("stops", "home", "stop"),
    [(["town", "city"], "B3", 1), (["city", "city"], "B3", None), (["city", "city"], "B3-1", 1)],
)
def test_a_home_is_one_city_or_a_whole_hex(stops, home, stop):
    changes = {"map.hexes.B3": {"stops": [{kind: 0} for kind in stops]}, "companies.red.home": home}
    assert board(changes)["homes"] == {"red": {"hex": "B3", "stop": stop}}
