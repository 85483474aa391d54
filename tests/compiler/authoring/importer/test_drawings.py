import pytest

from railwright.authoring.importer import import_game
from tests.compiler.outputs.export.titles import hexes, imported

AROUND = {"color": "plain", "hexes": ["A2", "A4", "B1", "B5", "C2", "C4"], "cities": [{}]}


def files(**parts):
    return import_game({"info": {"title": "Small", "orientation": "horizontal"}, **parts}).files


def line(text, key):
    return " ".join(text.split(f" {key}:")[1].split("\n\n")[0].split("\n  #")[0].split())


def tile(name, entry):
    return line(files(tiles={name: entry})["tiles.yaml"], name)


def middle(**drawing):
    drawing = {"color": "gray", "hexes": ["B3"], **drawing}
    return files(map={"hexes": [drawing, AROUND | {"cities": []}]})["map.yaml"]


def test_a_tile_is_known_by_its_shape_and_not_its_number():
    gentle = {"color": "yellow", "quantity": 3, "track": [{"type": "gentle"}]}
    assert tile("8", gentle | {"track": [{"type": "gentle", "side": 4}]}) == "3"
    assert tile("9", gentle) == "{count: 3, like: 8}"
    assert tile("9", gentle | {"color": "gray"}) == "{count: 3, color: gray, track: 0-2}"


def test_aliases_suffixes_and_overrides_start_from_the_stock():
    assert tile("X", {"tile": "57", "quantity": "∞"}) == "{count: unlimited, like: 57}"
    assert tile("57", {"quantity": 2, "values": [{"value": 35}]}) == "{count: 2, color: yellow, city: 35, track: 0 3}"
    assert line(files(tiles={"57|own": 2})["tiles.yaml"], "57-own") == "{count: 2, like: 57}"


def test_legs_that_meet_in_the_middle_are_a_junction():
    legs = [{"side": side} for side in (2, 3, 4, 6)]
    assert tile("J", {"color": "black", "track": legs}) == "{count: 1, color: black, track: 1 2 3 5}"


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ({"cities": [{"size": "2"}], "track": [{"side": "4"}]}, "city: 0, slots: 2, track: N}"),
        ({"cities": [{}], "track": [{"type": "gentle"}]}, "city: 0, track: S NW}"),
        ({"cities": [{}], "track": [{"type": "straight"}, {"type": "sharp", "side": 2}]}, "track: S N SW-NW}"),
        ({"centerTowns": [{"percent": 0.5}], "track": [{"type": "straight", "end": 0.25}]}, "town: 0, track: S}"),
        ({"cities": [{}], "track": [{"type": "custom", "path": "M 0 75 Q 0 0 65 -37.5"}]}, "track: S NE"),
        ({"track": [{"type": "custom", "sides": [1, 3]}]}, "{color: gray, track: S-NW, assumed"),
        ({"color": "white", "cities": [{}]}, "{city: 0}"),
        ({"color": "plain", "cities": [{}], "track": [{"type": "straight", "end": 0.15}]}, "{city: 0}"),
        ({"color": "plain", "cities": [{"percent": 0.5}], "track": [{"end": 0.15}]}, "{city: 0, track: S}"),
        ({"track": [{"type": "offboard", "side": 4}], "values": [{"value": "$30"}]}, "offboard: 30, track: N}"),
    ],
)
def test_track_is_joined_to_the_stops_that_it_meets(drawing, expected):
    assert expected in line(middle(**drawing), "B3")


def test_two_stops_take_the_nearer_values_and_are_marked_as_a_guess():
    text = middle(
        cities=[{"angle": 30, "percent": 0.5}, {"angle": 210, "percent": 0.5}],
        values=[{"value": 50, "angle": 180, "percent": 0.8}, {"value": 20, "angle": 0, "percent": 0.8}],
        track=[{"type": "sharp", "side": 4}, {"type": "sharp"}],
    )
    assert "stops: [{city: 20, track: S SW}, {city: 50, track: N NE}] assumed: Which track" in line(text, "B3")


@pytest.mark.parametrize("seam", [[1], True])
def test_an_area_over_two_hexes_shares_its_value(seam, tmp_path):
    spike = {"color": "offboard", "track": [{"type": "offboard", "side": 6}]}
    box = {"name": {"name": "West"}, "revenues": [{"color": "yellow", "cost": "20"}, {"color": "brown", "value": 40}]}
    drawings = [
        spike | {"hexes": ["A1"], "offBoardRevenue": box, "removeBorders": seam},
        spike | {"hexes": ["A3"]},
        {"color": "plain", "cities": [{}], "hexes": ["B2", "B4"]},
    ]
    title, _ = imported({"info": {"title": "T", "orientation": "horizontal"}, "map": {"hexes": drawings}}, tmp_path)
    first, second = (hexes(title)[hex_id]["face"]["stops"] for hex_id in ("A1", "A3"))
    assert first == second
    assert (first[0]["groups"], first[0]["revenue"]) == (["West"], [20, 20, 20, 40, 40])
    assert "map.hexes.A3" in [each["path"] for each in title["assumptions"]]


def test_of_two_labels_a_hex_keeps_that_of_its_next_tile():
    def city(*labels):
        return {"cities": [{}], "labels": [{"label": label} for label in labels]}

    tiles = {"1": city("P") | {"color": "gray"}, "2": city("Y") | {"color": "yellow"}}
    text = files(tiles=tiles, map={"hexes": [city("P", "Y") | {"hexes": ["A1"]}]})["map.yaml"]
    assert line(text, "A1").startswith("{label: Y,")


def test_what_is_left_out_is_named(tmp_path):
    drawings = [{"color": "gray", "track": [{"type": "straight"}], "hexes": ["A1"]}, {"hexes": ["B2", "C3", "B3", "7"]}]
    drawings.append({"tile": "57", "hexes": ["D2"]})
    game = {"info": {"title": "T"}, "map": [{"hexes": drawings}, {"name": "Short", "hexes": []}], "tiles": {"Q9": 1}}
    _, warnings = imported(game, tmp_path)
    remarks = ("off the map is left out: A1", "between the others are left out: B3", "variants: Short", ": Q9")
    for remark in (*remarks, "it names: D2"):
        assert remark in warnings
        assert remark in (tmp_path / "TODO.md").read_text(encoding="utf-8")
