"""What several exports ask about a bundle's tiles and hexes."""

from collections.abc import Iterator

from railwright.model.geometry import Compass
from railwright.stages.bundle import Json
from railwright.stages.graph.usual import usual_upgrades


def faces(bundle: Json) -> Iterator[tuple[str, Json]]:
    """Every tile and printed hex, with a name for messages."""
    yield from ((f"tile {tile['id']}", tile) for tile in bundle["tiles"])
    yield from ((f"hex {place['id']}", place["face"]) for place in bundle["map"]["hexes"])


def touching(bundle: Json) -> Iterator[tuple[Json, int, Json]]:
    """Each hex, with a side and the hex over it, whether or not track may cross."""
    hexes = bundle["map"]["hexes"]
    at = {(place["x"], place["y"]): place for place in hexes}
    for place in hexes:
        for side, (dx, dy) in enumerate(Compass(bundle["map"]["layout"]).steps):
            if other := at.get((place["x"] + dx, place["y"] + dy)):
                yield place, side, other


def areas(bundle: Json) -> dict[str, tuple[list[int], bool]]:
    """The hexes of each area that covers several: the sides inside the area, and whether this hex shows its value."""

    def area(place: Json) -> object:
        stops = place["face"]["stops"]
        return len(stops) == 1 and stops[0]["groups"] and (stops[0]["groups"], stops[0]["revenue"])

    found: dict[str, tuple[list[int], bool]] = {}
    for place, side, other in touching(bundle):
        if area(place) and area(place) == area(other):
            sides, shown = found.get(place["id"], ([], True))
            found[place["id"]] = [*sides, side], shown and bool(place["name"] or not other["name"])
    return found


def redirects_track(bundle: Json) -> bool:
    return any(fit["moved"] for _, face in faces(bundle) for upgrade in face["upgrades"] for fit in upgrade["fits"])


def listed_upgrades(bundle: Json) -> list[str]:
    """The faces whose upgrades are not those that colors, labels and track would give."""
    usual = usual_upgrades(bundle["tiles"], bundle["map"], redirect=redirects_track(bundle))
    found = []
    for name, table in faces(bundle):
        kind, _, face_id = name.partition(" ")
        if {upgrade["tile"] for upgrade in table["upgrades"]} != {tile for _, tile in usual[kind, face_id]}:
            found.append(name)
    return found
