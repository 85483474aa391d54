"""Boards to run trains on, for the tests and benchmarks of routes."""

import csv
import functools
import json

from railwright.play.positions import PositionFile, at_rest
from railwright_runtime import Game
from tests.support import bundle, shared

RECORDED = ["1830", "1836Jr30", "1889", "18Chesapeake", "18ChesapeakeOfftheRails"]


@functools.cache
def rules(title, *variants):
    return at_rest(bundle(title, *variants))


def board(rules, company, trains, stations, tiles, *, rivals=None, cards=(), **more):
    """A game in its last phase, unless `phase` says otherwise."""
    companies = {rival: {"stations": cities} for rival, cities in (rivals or {}).items()}
    companies[company] = {"trains": list(trains), "stations": list(stations), "cards": list(cards)}
    position = {"phase": list(rules.phases)[-1], "tiles": tiles, "companies": companies, **more}
    return Game(rules, max(rules.seats), position=position)


def open_grid(trains, rules_=None):
    """1830 with a six-way city on every hex that takes a tile: more routes than could ever be listed."""
    hexes = [each["id"] for each in bundle("1830")["map"]["hexes"] if each["face"]["color"] in ("white", "yellow")]
    return board(rules_ or rules("1830"), "PRR", trains, ["F12", "G9", "H16"], dict.fromkeys(hexes, ("63", 0)))


def reference_positions(name):
    """Each position of a shared file as it is written, and as it is set up."""
    read = PositionFile(shared(f"reference/positions/{name}.jsonl"))
    return list(zip((entry.data for entry in read.entries), read.positions(), strict=True))


# routes-18xx turns the map by 30 degrees, and has its own rotation zero for each tile.
_TURNS = {"14": 1, "41": 5, "206": 5, "465": 1, "466": 5, "611": 1}
_COMPANIES = {
    "Awa Railroad": "AR",
    "Iyo Railroad": "IR",
    "Sanuki Railways": "SR",
    "Takamatsu-Kotohira Electric Rail": "KO",
    "Tosa Electric Rail": "TR",
    "Tosa Kuroshio Railroad": "KU",
    "Uwajima Railroad": "UR",
}


def _hex(name):
    row, column = ord(name[0]) - ord("A"), int(name[1:])
    return f"{chr(ord('A') + (column - row) // 2 + 3)}{(column + 3 * row) // 2 - 5}"


def _rows(path):
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines(), delimiter=";", skipinitialspace=True))


def peer_cases():
    """The 1889 cases of routes-18xx: its arguments, its expected revenue, and our game, company and trains."""
    folder = shared("routes-18xx")
    for case in json.loads((folder / "route-regressions.json").read_text(encoding="utf-8"))["tests"]["1889"]:
        files = [folder / "1889" / case[key] for key in ("board-state", "railroads")]
        tiles = {_hex(at): (tile, (int(turn) + _TURNS.get(tile, 2) + 1) % 6) for at, tile, turn in _rows(files[0])}
        trains, stations = {}, {}
        for name, owned, cities in _rows(files[1]):
            company = _COMPANIES[name]
            trains[company] = owned.replace("diesel", "D").split(", ")
            stations[company] = sorted({rules("1889").companies[company].home, *map(_hex, cities.split(", "))})
        for name, revenue in case["active"].items():
            company = _COMPANIES[name]
            game = board(rules("1889"), company, trains[company], stations[company], tiles, rivals=stations)
            yield ("1889", name, *map(str, files)), revenue, game, company, trains[company]
