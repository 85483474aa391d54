"""What several exports ask about a bundle's tiles and hexes."""

from collections.abc import Iterator
from typing import NamedTuple

from railwright.model.geometry import Compass
from railwright.stages.graph.usual import usual_upgrades
from railwright_runtime.contract.bundle import Bundle, Face, Hex

from .losses import Losses


class AreaPart(NamedTuple):
    """One hex of an off-board area that covers several."""

    inner_sides: list[int]
    shows_value: bool


def faces(bundle: Bundle) -> Iterator[tuple[str, Face]]:
    """Every tile and printed hex, with a name for messages."""
    yield from ((f"tile {tile['id']}", tile) for tile in bundle["tiles"])
    yield from ((f"hex {place['id']}", place["face"]) for place in bundle["map"]["hexes"])


def touching(bundle: Bundle) -> Iterator[tuple[Hex, int, Hex]]:
    """Each hex, with a side and the hex over it, whether or not track may cross."""
    hexes = bundle["map"]["hexes"]
    at = {(place["x"], place["y"]): place for place in hexes}
    for place in hexes:
        for side, (dx, dy) in enumerate(Compass(bundle["map"]["layout"]).steps):
            other = at.get((place["x"] + dx, place["y"] + dy))
            if other:
                yield place, side, other


def areas(bundle: Bundle) -> dict[str, AreaPart]:
    """The hexes of the areas that cover several. Where one hex has the area's name, only that shows its value."""
    found: dict[str, AreaPart] = {}
    for place, side, other in touching(bundle):
        if _same_area(place, other):
            so_far = found.get(place["id"], AreaPart([], True))
            yields_to_other = bool(other["name"]) and not place["name"]
            found[place["id"]] = AreaPart([*so_far.inner_sides, side], so_far.shows_value and not yields_to_other)
    return found


def _same_area(first: Hex, second: Hex) -> bool:
    match first["face"]["stops"], second["face"]["stops"]:
        case [one], [other]:
            return bool(one["groups"]) and one["groups"] == other["groups"] and one["revenue"] == other["revenue"]
    return False


def note_board_losses(bundle: Bundle, losses: Losses, *, drawn: bool = False) -> None:
    """Lists the facts of the board that a table has no place for. A target that is `drawn` shows some of them."""
    for name, face in faces(bundle):
        if face.get("stubs") and not drawn:
            losses.add("Stubs are left out", name)
        if face.get("label_from") and not drawn:
            losses.add("Labels that apply only from a later color on are left out", name)
        if any("distance" in stop for stop in face["stops"]):
            losses.add("Stops with a `distance` of their own are written as ordinary ones", name)
        if any(stop.get("terminal") for stop in face["stops"]):
            losses.add("Stops that a route cannot pass through are written as ordinary ones", name)
    if "coordinates" in bundle["map"]:
        losses.add("Hexes go by their ids, and not by the map's printed `coordinates`")


def redirects_track(bundle: Bundle) -> bool:
    return any(fit["moved"] for _, face in faces(bundle) for upgrade in face["upgrades"] for fit in upgrade["fits"])


def listed_upgrades(bundle: Bundle) -> list[str]:
    """The faces whose upgrades are not those that colors, labels and track would give."""
    usual = usual_upgrades(bundle["tiles"], bundle["map"], redirect=redirects_track(bundle))
    found = []
    for name, table in faces(bundle):
        kind, _, face_id = name.partition(" ")
        if {upgrade["tile"] for upgrade in table["upgrades"]} != {tile for _, tile in usual[kind, face_id]}:
            found.append(name)
    return found
