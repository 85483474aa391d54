"""Which tiles can ever be laid over a face, and how they must be turned."""

from railwright.model.walk import all_items
from railwright.outputs.draw.upgrades import tile_order
from railwright_runtime import inspection
from railwright_runtime.contract.bundle import Bundle, Face, Hex, Tile
from railwright_runtime.contract.rules import Expression

from .pieces import TilePicture, tile_picture

SIDES = 6  # the ends of track with higher numbers are stops


def upgrades(bundle: Bundle, face: Face, place: Hex | None = None, turned: int = 0) -> list[TilePicture]:
    rotations = fitting_rotations(bundle, face, place, turned)
    tiles = [tile for tile in tile_order(bundle) if tile["id"] in rotations]
    return [tile_picture(bundle, tile, rotations[tile["id"]][0]) for tile in tiles]


def fitting_rotations(bundle: Bundle, face: Face, place: Hex | None = None, turned: int = 0) -> dict[str, list[int]]:
    """For each tile, the rotations that keep the face's track and stay on the map. Those that move no track are first.

    `place` is the hex on which the face lies, at the rotation `turned`. Without it, the face may lie anywhere.
    """
    tiles = {tile["id"]: tile for tile in bundle["tiles"]}
    found = {}
    for upgrade in face["upgrades"]:
        tile = tiles[upgrade["tile"]]
        fits = sorted(upgrade["fits"], key=lambda fit: len(fit["moved"]))
        rotations = [(fit["rotation"] + turned) % SIDES for fit in fits]
        if place:
            rotations = [rotation for rotation in rotations if _stays_on_the_map(tile, rotation, place)]
        if rotations and _is_ever_laid(bundle, tile, place):
            found[tile["id"]] = rotations
    return found


def _stays_on_the_map(tile: Tile, rotation: int, place: Hex) -> bool:
    sides = [end for segment in tile["segments"][rotation] for end in segment if end < SIDES]
    return all(place["neighbors"][side] for side in sides)


def _is_ever_laid(bundle: Bundle, tile: Tile, place: Hex | None) -> bool:
    """A special tile is laid only by a step that names it, and such a step may also name its hexes."""
    if tile["count"] == 0 or not any(tile["color"] in phase["tiles"] for phase in bundle["phases"]):
        return False
    if not tile["special"]:
        return True
    steps = [item["args"] for item in all_items(bundle["rules"]) if item["op"] == "step" and item["step"] == "lay_tile"]
    naming = [step for step in steps if "tiles" in step and _may_include(step["tiles"], tile["id"])]
    return any(place is None or "hexes" not in step or _may_include(step["hexes"], place["id"]) for step in naming)


def _may_include(expression: Expression, item: str) -> bool:
    folded = inspection.fold(expression["tree"])
    return folded is None or item in folded.value
