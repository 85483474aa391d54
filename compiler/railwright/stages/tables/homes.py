"""Finds the city that is kept for each company's first station."""

from collections import defaultdict

from railwright.diagnostics import Report

from .codes import BAD_HOME
from .face import Json
from .hexmap import Hex, HexMap


def read_homes(title: Json, hexmap: HexMap, report: Report) -> dict[str, Json]:
    """Leaves out the homes that have errors."""
    homes = {}
    residents: defaultdict[tuple[str, int | None], list[str]] = defaultdict(list)
    for company, source in title.get("companies", {}).items():
        found = _locate(company, source["home"], hexmap, report) if "home" in source else None
        if found is None:
            continue
        place, stop = found
        homes[company] = {"hex": place.id, "stop": stop}
        if ("companies", company) in report.broken:
            continue  # a misspelled id would seem to crowd the company that was meant
        # A home takes room in its city, and in the hex as a whole.
        for within in dict.fromkeys((stop, None)):
            others = residents[place.id, within]
            slots = sum(city.slots for index, city in enumerate(place.face.stops) if within in (index, None))
            if len(others) >= slots:
                report.error(
                    BAD_HOME,
                    ("companies", company, "home"),
                    f"{place.title} has no room for the home of {company} beside {', '.join(others)}.",
                    hint=f"Move one of them, or give the city `slots: {slots + 1}`.",
                    also=[(("companies", others[0], "home"), f"the home of {others[0]} is here")],
                )
                break
            others.append(company)
    return homes


def _locate(company: str, home: str, hexmap: HexMap, report: Report) -> tuple[Hex, int | None] | None:
    path = ("companies", company, "home")
    hex_id, hyphen, index = home.partition("-")
    place = hexmap.hexes.get(hex_id)
    if place is None:
        named = next((other for other in hexmap.hexes.values() if other.name == home), None)
        if named is not None:
            message = f"The home of {company} is given by its name, not by its hex."
            report.error(BAD_HOME, path, message, hint=f"Did you mean '{named.id}'?")
        elif hex_id not in hexmap.written:
            report.unknown(path, "hex", hex_id, hexmap.written)
        return None
    cities = place.face.cities
    if not cities:
        near = [other for other in place.touching if other and hexmap.hexes[other].face.cities]
        hint = f"Did you mean '{near[0]}'?" if near else "Choose a hex with a city, or add `city: 0` to this one."
        report.error(BAD_HOME, path, f"The home of {company}, {place.title}, has no city.", hint=hint)
        return None
    if not hyphen:
        return place, cities[0] if len(cities) == 1 else None
    if index not in map(str, cities):
        hint = f"Stops count from 0: write {' or '.join(f'{hex_id}-{city}' for city in cities)}."
        report.error(BAD_HOME, path, f"The home of {company}, {home}, is not a city of {place.title}.", hint=hint)
        return None
    return place, int(index)
