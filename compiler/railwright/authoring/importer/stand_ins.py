"""What takes the place of a map or tiles that a file lacks, so that the title compiles and can be drawn."""

import math
from string import ascii_uppercase

from .design import Design, Stop
from .hexmap import HexMap
from .notes import Notes
from .tiles import BoxTile
from .values import Json

_ROW = 4  # cities


def stand_in_tiles(notes: Notes) -> Json:
    notes.add("tiles", "The file has no tiles, so these are stand-ins")
    return {"tiles": dict.fromkeys(("3", "4", "5", "6", "7", "8", "9", "57", "58"), 4)}


def stand_in_map(companies: int, tiles: dict[str, BoxTile], notes: Notes) -> list[Json]:
    """Open land around a city for each company, and a place for each family of tiles."""
    notes.add("map", "The file has no map, so this one is a stand-in")
    families: dict[object, Json] = {}
    for design, _ in sorted(tiles.values(), key=lambda tile: tile.design.color != "yellow"):
        kinds = [stop.kind for stop in design.stops]
        if kinds and "offboard" not in kinds:
            drawing: Json = {"cities": [{}] * kinds.count("city"), "centerTowns": [{}] * kinds.count("town")}
            drawing["labels"] = [{"label": design.label}] if design.label else []
            families.setdefault(design.label or tuple(sorted(kinds)), drawing)
    places: list[Json] = [{"cities": [{}]}] * max(companies, 2) + list(families.values())[:20]
    drawings = []
    width = _ROW if len(places) <= 40 else 12
    # Every second hex of every second row is a place.
    for letter in range(math.ceil(len(places) / width) * 2 + 1):
        for step in range(2 * width + 1):
            drawing = places.pop(0) if places and letter % 2 and step % 2 else {}
            hex_id = f"{ascii_uppercase[letter]}{2 * step + 1 + letter % 2}"
            drawings.append({"color": "plain", "hexes": [hex_id], **drawing})
    return drawings


def ensure_city(hexmap: HexMap, notes: Notes) -> None:
    """A title needs one company at least, and that needs a home."""
    if not hexmap.room():
        place = min(hexmap.hexes.values(), key=lambda place: (bool(place.design.stops), place.design.color != "white"))
        place.design = Design("white", [Stop("city", slots=1)], guesses=["A stand-in: the map has no city."])
        notes.add("map", "The map has no city, so one is added", place.id)
