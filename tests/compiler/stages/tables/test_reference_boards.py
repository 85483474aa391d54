"""What the tables of a bundled title say. `tests/site` holds them against the facts of 18xx.games."""

from tests.compiler.stages.tables.boards import by_id
from tests.support import bundle


def test_two_cities_fit_in_one_rotation_only():
    """Tile 59 at rotation 1 on E5: at 3 tile 65 would move a city, and at 5 leave the map."""
    ours = bundle("1836jr30")
    tiles, neighbors = by_id(ours["tiles"]), by_id(ours["map"]["hexes"])["E5"]["neighbors"]
    (upgrade,) = (each for each in tiles["59"]["upgrades"] if each["tile"] == "65")
    rotations = [(1 + fit["rotation"]) % 6 for fit in upgrade["fits"]]
    assert rotations == [1, 5]
    assert [all(neighbors[side] for side, _ in tiles["65"]["segments"][turn]) for turn in rotations] == [True, False]
