"""The 1846 boards of routes-18xx, with the revenues that it expects."""

import csv
import json
import re

from tests.boards import board, rules
from tests.support import shared

# routes-18xx has its own rotation zero for each tile. For most it is two sides further round than ours.
_TURNS = {"14": 1, "19": 0, "20": 1, "51": 1, "290": 1, "294": 1, "297": 1, "300": 0, "611": 1, "619": 0}
_COMPANIES = {
    "Baltimore & Ohio": "B&O",
    "Chesapeake & Ohio": "C&O",
    "Erie": "ERIE",
    "Grand Trunk": "GT",
    "Illinois Central": "IC",
    "New York Central": "NYC",
    "Pennsylvania": "PRR",
}
# It names each city of Chicago by the hex that its track leads to.
_CHICAGO = {"E5": "D6-0", "C7": "D6-1", "D8": "D6-2", "E7": "D6-3"}


def _rows(path):
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines(), delimiter=";", skipinitialspace=True))


def _city(name):
    toward = [place for place in re.findall(r"[A-Z]\d+", name)[1:] if place in _CHICAGO]
    return _CHICAGO[toward[0]] if toward else name


def _companies(path):
    """Each company's trains and stations. One that is removed has only its home station."""
    trains, stations = {}, {}
    for name, owned, *cities in _rows(path):
        company = _COMPANIES[name]
        trains[company] = [] if owned in ("", "removed") else owned.replace(" / ", "of").split(", ")
        named = cities[0].split(", ") if cities else []
        stations[company] = sorted({rules("1846").companies[company].home, *map(_city, named)})
    return trains, stations


def _phase(trains):
    """It takes the phase from the newest train that any company has."""
    phases = {"2": "I", "4": "II", "3of5": "II", "5": "III", "4of6": "III", "6": "IV", "7of8": "IV"}
    return max((phases[train] for owned in trains.values() for train in owned), key=list(rules("1846").phases).index)


def peer_cases():
    """Its arguments, its expected revenue, and our game, company and trains. One case's files are not published."""
    folder = shared("routes-18xx")
    for case in json.loads((folder / "route-regressions.json").read_text(encoding="utf-8"))["tests"]["1846"]:
        files = [folder / "1846" / case[key] for key in ("board-state", "railroads")]
        if not all(file.exists() for file in files):
            continue
        tiles = {at: (tile, (int(turn) + _TURNS.get(tile, 2)) % 6) for at, tile, turn in _rows(files[0])}
        trains, stations = _companies(files[1])
        privates = _rows(folder / "1846" / case["private-companies"]) if "private-companies" in case else []
        for name, revenue in case["active"].items():
            company = _COMPANIES[name]
            cards = ["MAIL"] if ["Mail Contract", name] in [row[:2] for row in privates] else []
            pieces = (company, trains[company], stations[company], tiles)
            game = board(rules("1846"), *pieces, rivals=stations, cards=cards, phase=_phase(trains))
            yield ("1846", name, *map(str, files)), revenue, game, company, trains[company]
