"""The bundled titles against the facts that 18xx.games has of them."""

import json

import pytest

from tests.compiler.stages.tables.boards import by_id
from tests.support import bundle, shared

FILES = {
    "1889": "1889",
    "1830": "1830",
    "18chesapeake": "18Chesapeake",
    "18chesapeake/off-the-rails": "18ChesapeakeOfftheRails",
    "1836jr30": "1836Jr30",
}
ZONES = {"par": "par", "no_cert_limit": "yellow", "unlimited": "orange", "multiple_buy": "brown", "endgame": "end"}


@pytest.fixture(params=FILES)
def pair(request):
    facts = json.loads(shared(f"reference/titles/{FILES[request.param]}.json").read_text(encoding="utf-8"))
    return bundle(request.param), facts


def our_face(face, special):
    def revenue(stop):
        by_train = {{"D": "diesel"}[entry["train"]]: entry["value"] for entry in stop["by_train"]}
        return {entry["color"]: entry["value"] for entry in stop["by_color"]} | by_train or stop["value"]

    return {
        "color": face["color"],
        "label": face["label"],
        "cost": (face["cost"], face["terrain"]),
        "stops": [(stop["kind"], revenue(stop), stop["slots"], stop["groups"]) for stop in face["stops"]],
        "track": sorted(face["segments"][0]),
        "upgrades": {upgrade["tile"] for upgrade in face["upgrades"]} - special,
    }


def their_face(face):
    (terrain,) = face.get("terrain", [{"cost": 0}])
    stops = face.get("stops", [])
    return {
        "color": face["color"],
        "label": face.get("label"),
        "cost": (terrain["cost"], terrain.get("types", [])),
        "stops": [(stop["kind"], stop["revenue"], stop.get("slots", 0), stop.get("groups", [])) for stop in stops],
        "track": sorted(sorted(int(end[1]) + 6 * (end[0] == "s") for end in path) for path in face.get("paths", [])),
        "upgrades": set(face["upgrades_to"]),
    }


def test_hexes(pair):
    ours, facts = pair
    special = {tile["id"] for tile in ours["tiles"] if tile["special"]}
    hexes = by_id(ours["map"]["hexes"])
    assert hexes.keys() == facts["hexes"].keys()
    assert ours["map"]["layout"] == facts["layout"]
    for hex_id, theirs in facts["hexes"].items():
        place = hexes[hex_id]
        neighbors = {str(side): other for side, other in enumerate(place["neighbors"]) if other}
        assert our_face(place["face"], special) == their_face(theirs), hex_id
        assert neighbors == theirs.get("neighbors", {}), hex_id
        assert (place["name"], place["x"], place["y"]) == (theirs.get("name"), theirs["x"], theirs["y"])


def test_tiles(pair):
    ours, facts = pair
    tiles = by_id(ours["tiles"])
    assert tiles.keys() == facts["tiles"].keys()
    for tile_id, theirs in facts["tiles"].items():
        tile = tiles[tile_id]
        assert our_face(tile, set()) == their_face(theirs), tile_id
        assert (tile["count"] or "unlimited", tile["special"]) == (theirs["count"], theirs.get("private_only", False))


def test_market(pair):
    ours, facts = pair
    assert ours["market"]["rows"] == [
        [cell and {"price": cell["price"], "zones": [ZONES[cell["zone"]]] if cell.get("zone") else []} for cell in row]
        for row in facts["market"]
    ]


def test_money_and_companies(pair):
    ours, facts = pair
    assert ours["bank"] == facts["bank"]
    assert {str(each["count"]): each["starting_cash"] for each in ours["players"]} == facts["starting_cash"]
    assert {str(each["count"]): each["cert_limit"] for each in ours["players"]} == facts["cert_limit"]
    assert [(each["id"], each["name"], each["home"], each["tokens"], each["shares"]) for each in ours["companies"]] == [
        (
            each["id"],
            each["name"],
            {"hex": each["home"], "stop": each["home_stop"]},
            each["token_costs"],
            each["shares"],
        )
        for each in facts["corporations"]
    ]


def test_trains_and_phases(pair):
    ours, facts = pair
    for train, theirs in zip(ours["trains"], facts["trains"], strict=True):
        assert (train["id"], train["price"], train["stops"] or 999) == (
            theirs["name"],
            theirs["price"],
            theirs["distance"],
        )
        assert (train["count"] or "unlimited", train["available_in"]) == (theirs["count"], theirs.get("available_on"))
        assert train["rusts_on"] == ([theirs["rusts_on"]] if "rusts_on" in theirs else [])
        assert {deal["train"]: train["price"] - deal["price"] for deal in train["trade_in"]} == theirs.get(
            "discount", {}
        )
    for phase, theirs in zip(ours["phases"], facts["phases"], strict=True):
        assert (phase["id"], phase["on"]) == (theirs["name"], [theirs["on"]] if "on" in theirs else [])
        assert all(phase[key] == theirs[key] for key in ("tiles", "train_limit", "operating_rounds"))


def test_two_cities_fit_in_one_rotation_only():
    """Tile 59 at rotation 1 on E5: at 3 tile 65 would move a city, and at 5 leave the map."""
    ours = bundle("1836jr30")
    tiles, neighbors = by_id(ours["tiles"]), by_id(ours["map"]["hexes"])["E5"]["neighbors"]
    (upgrade,) = (each for each in tiles["59"]["upgrades"] if each["tile"] == "65")
    rotations = [(1 + fit["rotation"]) % 6 for fit in upgrade["fits"]]
    assert rotations == [1, 5]
    assert [all(neighbors[side] for side, _ in tiles["65"]["segments"][turn]) for turn in rotations] == [True, False]


def test_each_printed_city_can_be_told_from_its_id_in_a_record(pair):
    ours, facts = pair
    listed = ours["site"].get("printed_tiles", {})
    for hex_id, theirs in facts["hexes"].items():
        if any(stop["kind"] == "city" for stop in theirs.get("stops", ())):
            assert listed.get(theirs["tile_id"], theirs["tile_id"].rpartition("-")[0]) == hex_id
