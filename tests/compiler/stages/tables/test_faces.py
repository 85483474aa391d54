import pytest

from tests.compiler.stages.tables.boards import board, by_id, compiled


def tile(**fields):
    return by_id(board({"tiles.T": {"count": 1, "color": "yellow", **fields}})["tiles"])["T"]


def test_the_small_board_is_sound():
    assert compiled()[1] == []


@pytest.mark.parametrize(
    ("fields", "segments"),
    [
        ({"track": "0-3 2-0"}, [[0, 3], [0, 2]]),
        ({"track": ["S-n", "NW-0"]}, [[0, 3], [0, 2]]),
        ({"track": "0, 3"}, [[0, 3]]),
        ({"track": "0 2 4"}, [[0, 2], [0, 4], [2, 4]]),
        ({"city": 10, "track": "1 4 1-4"}, [[1, 6], [4, 6], [1, 4]]),
        ({"stops": [{"city": 30, "track": "0 stop1"}, {"town": 10, "track": "3"}]}, [[0, 6], [6, 7], [3, 7]]),
        ({"stops": [{"town": 10}, {"town": 10}], "track": "0-stop1 stop0-stop1"}, [[0, 7], [6, 7]]),
    ],
)
def test_ways_to_write_track(fields, segments):
    assert tile(**fields)["segments"][0] == segments


def test_rotation_turns_sides_and_keeps_stops_and_order():
    assert tile(city=10, track="1 4 0-5")["segments"][2] == [[3, 6], [0, 6], [1, 2]]


def test_a_value_by_color_holds_until_a_later_color_has_one():
    (stop,) = by_id(board()["map"]["hexes"])["B1"]["face"]["stops"]
    assert (stop["value"], stop["revenue"], stop["by_train"]) == (None, [20, 20, 50], [{"train": "D", "value": 90}])


def test_a_value_is_nothing_before_its_first_color_in_whatever_order_it_is_written():
    assert tile(town={"brown": 30, "green": 20}, track="0")["stops"][0]["revenue"] == [0, 20, 30]


def test_groups_and_tags_of_a_face_go_to_each_stop():
    stops = tile(groups="coast", tags=["a"], stops=[{"town": 10, "tags": "b"}, {"city": 20, "slots": 2}])["stops"]
    assert [(stop["groups"], stop["tags"], stop["slots"]) for stop in stops] == [
        (["coast"], ["a", "b"], 0),
        (["coast"], ["a"], 2),
    ]


def test_a_tile_changes_the_design_it_starts_from():
    changes = {
        "tiles.57": {"count": "unlimited", "city": 25},
        "tiles.rich": {"count": 1, "like": "14", "city": 90},
        "tiles.halt": {"count": 1, "like": "14", "town": 10, "special": True},
        "tiles.7": {"count": 1, "color": "yellow", "track": "1-4"},
        "tiles.late": {"count": 1, "like": "7", "color": "green"},
    }
    tiles = by_id(board(changes)["tiles"])
    stops = {name: [(stop["kind"], stop["value"], stop["slots"]) for stop in tiles[name]["stops"]] for name in tiles}
    assert (stops["57"], stops["rich"], stops["halt"]) == ([("city", 25, 1)], [("city", 90, 2)], [("town", 10, 0)])
    assert (tiles["57"]["count"], tiles["halt"]["special"]) == (None, True)
    assert (tiles["late"]["color"], tiles["late"]["segments"][0]) == ("green", [[1, 4]])


def test_a_design_that_no_tile_uses_is_not_read():
    assert compiled({"catalog.odd": {"color": "yellow", "track": "0-9"}})[1] == []
