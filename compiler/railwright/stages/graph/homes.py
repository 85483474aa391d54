"""Finds the city that is kept for each company's first station, and checks that track can lead somewhere from it."""

from __future__ import annotations

from collections import defaultdict

import networkx as nx

from railwright.diagnostics import Report
from railwright.stages.resolve.board import Board
from railwright.stages.resolve.board.face import Hex
from railwright.stages.resolve.common import Json

from .codes import BAD_HOME, ISOLATED_HOME
from .graphs import BoardGraphs, Home
from .reach import connected_stops
from .track import possible_track, stop_ids

NO_HOME = "none"


def read_homes(companies: Json, board: Board, hexmap: nx.DiGraph[str], report: Report) -> dict[str, Home]:
    """Leaves out the homes that have errors."""
    homes = {}
    residents: defaultdict[Home, list[str]] = defaultdict(list)
    for company, source in companies.items():
        if source.get("home", NO_HOME) == NO_HOME:
            continue
        home = _locate(company, source["home"], board, hexmap, report)
        if home is None:
            continue
        homes[company] = home
        # A company whose id is misspelled would seem to crowd the one that was meant.
        if ("companies", company) not in report.broken:
            _take_room(company, home, board.hexes[home.hex], residents, report)
    return homes


def check_homes(graphs: BoardGraphs, report: Report) -> None:
    track = possible_track(graphs)
    for company, home in graphs.homes.items():
        starts = stop_ids(home.hex, len(graphs.board.hexes[home.hex].face.stops))
        if home.stop is not None:
            starts = [starts[home.stop]]
        if not any(next(connected_stops(track, [start]), None) for start in starts):
            report.warning(
                ISOLATED_HOME,
                ("companies", company, "home"),
                f"No track can ever lead from {home.hex}, the home of {company}, to a second stop.",
                hint="Look for a missing hex or tile, or an impassable border, around it.",
            )


def _take_room(company: str, home: Home, place: Hex, residents: defaultdict[Home, list[str]], report: Report) -> None:
    """A home takes room in its city, and in the hex as a whole."""
    slots_in = {Home(place.id, index): stop.slots for index, stop in enumerate(place.face.stops)}
    whole_hex = Home(place.id, None)
    slots_in[whole_hex] = sum(slots_in.values())
    for space in dict.fromkeys((home, whole_hex)):
        others = residents[space]
        if len(others) >= slots_in[space]:
            report.error(
                BAD_HOME,
                ("companies", company, "home"),
                f"{place.title} has no room for the home of {company} beside {', '.join(others)}.",
                hint=f"Move one of them, or give the city `slots: {slots_in[space] + 1}`.",
                also=[(("companies", others[0], "home"), f"the home of {others[0]} is here")],
            )
            return
        others.append(company)


def _locate(company: str, written: str, board: Board, hexmap: nx.DiGraph[str], report: Report) -> Home | None:
    path = ("companies", company, "home")
    hex_id, hyphen, index = written.partition("-")
    place = board.hexes.get(hex_id)
    if place is None:
        named = next((other for other in board.hexes.values() if other.name == written), None)
        if named is not None:
            message = f"The home of {company} is given by its name, not by its hex."
            report.error(BAD_HOME, path, message, hint=f"Did you mean '{named.id}'?")
        elif hex_id not in board.written_hexes:
            report.unknown(path, "hex", hex_id, board.written_hexes)
        return None
    cities = place.face.cities
    if not cities:
        near = [other for other in hexmap[hex_id] if board.hexes[other].face.cities]
        hint = f"Did you mean '{near[0]}'?" if near else "Choose a hex with a city, or add `city: 0` to this one."
        report.error(BAD_HOME, path, f"The home of {company}, {place.title}, has no city.", hint=hint)
        return None
    if not hyphen:
        return Home(hex_id, cities[0] if len(cities) == 1 else None)
    if index not in map(str, cities):
        hint = f"Stops count from 0: write {' or '.join(f'{hex_id}-{city}' for city in cities)}."
        report.error(BAD_HOME, path, f"The home of {company}, {written}, is not a city of {place.title}.", hint=hint)
        return None
    return Home(hex_id, int(index))
