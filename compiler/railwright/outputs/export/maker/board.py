"""The map and the tiles."""

import json
from string import ascii_uppercase

from railwright.model.companies import abbreviations
from railwright.model.geometry import opposite
from railwright.outputs.draw.geometry import APOTHEM, outward, tilt
from railwright.outputs.export.faces import areas, faces, listed_upgrades
from railwright.outputs.export.fields import Json
from railwright.outputs.export.losses import Losses
from railwright.outputs.maker.conventions import BARRIER, SPECIAL, UNLIMITED, keeps_ids
from railwright.outputs.maker.drawing import MOST_SLOTS, draw_face, placed, their_side
from railwright_runtime.contract.bundle import Border, Bundle, Map

_PRINTED = 12  # copies of a tile that never runs out
_LINES = ("water", "mountain")  # terrains that are also colors there
_SMALL_MARK = {"width": 30, "fontSize": 10}
_ASIDE = 0.32 * APOTHEM  # along the side, and near enough to its middle for the import


def draw_tiles(bundle: Bundle, losses: Losses) -> Json:
    tiles = {}
    for tile in bundle["tiles"]:
        if tile["count"] == 0:
            losses.add("Tiles of which there are none are left out", tile["id"])
            continue
        supply: Json = {"quantity": tile["count"]} if tile["count"] else {"quantity": UNLIMITED, "print": _PRINTED}
        if tile["special"]:
            supply["group"] = SPECIAL
        tags = list(dict.fromkeys(tag for stop in tile["stops"] for tag in stop["tags"]))
        # The app prints a tile's number in black, so a black tile has it again as a name.
        number = tile["id"] if tile["color"] == "black" else None
        tiles[tile["id"]] = supply | draw_face(tile, "flat", name=number, tags=tags)
    for name, face in faces(bundle):
        if any(stop["slots"] > MOST_SLOTS for stop in face["stops"]):
            losses.add(f"A city has at most {MOST_SLOTS} slots", name)
        if sum(stop["value"] is None or stop["kind"] == "offboard" for stop in face["stops"]) > 1:
            losses.add("A hex has only one off-board area or value that changes", name)
    for name in listed_upgrades(bundle):
        losses.add("Upgrades that are listed by hand are left out", name)
    return tiles


def draw_map(bundle: Bundle, losses: Losses) -> Json:
    layout = bundle["map"]["layout"]
    short_names = abbreviations(bundle)
    homes: dict[str, dict[int | None, list[str]]] = {}
    for company in bundle["companies"]:
        home = company["home"]
        if home:
            homes.setdefault(home["hex"], {}).setdefault(home["stop"], []).append(short_names[company["id"]])
    drawings = {
        place["id"]: draw_face(
            place["face"], layout, name=place["name"], tags=place["tags"], homes=homes.get(place["id"], {})
        )
        for place in bundle["map"]["hexes"]
    }
    for hex_id, (sides, shown) in areas(bundle).items():
        drawings[hex_id]["removeBorders"] = [their_side(side, layout) for side in sides]
        if not shown and "offBoardRevenue" in drawings[hex_id]:
            drawings[hex_id]["offBoardRevenue"]["hidden"] = True
    exits = {
        (place["id"], end)
        for place in bundle["map"]["hexes"]
        for track in place["face"]["segments"][0]
        for end in track
    }
    for border in bundle["map"]["borders"]:
        ends = zip(border["hexes"], (border["side"], opposite(border["side"])), strict=True)
        _draw_border(border, drawings, layout, losses, crossed=not exits.isdisjoint(ends))

    ids = their_coordinates(bundle["map"])
    if not keeps_ids(bundle["map"]):
        counted = "columns" if layout == "flat" else "rows"
        losses.add(f"Hexes have other ids than texts say, because letters must count the {counted}")
    # Hexes that are drawn alike share one entry.
    alike: dict[str, Json] = {}
    for hex_id, drawing in drawings.items():
        alike.setdefault(json.dumps(drawing), drawing | {"hexes": []})["hexes"].append(ids[hex_id])
    return {"hexes": list(alike.values())}


def _draw_border(border: Border, drawings: dict[str, Json], layout: str, losses: Losses, *, crossed: bool) -> None:
    """Printed track meets a border that is `crossed`, so its cost is smaller and stands aside."""
    terrain = next((kind for kind in border["terrain"] if kind in _LINES), None)
    costly = not border["impassable"] and bool(border["cost"] or terrain)
    lines: list[Json] = []
    if costly:
        lines.append({"color": terrain or "black"})
    elif border["impassable"]:
        lines.append({"color": terrain or BARRIER})
    if border["closed"]:
        lines.append({"color": BARRIER, "dashed": True})
    if border["terrain"] != ([terrain] if terrain else []):
        losses.add("A border shows only water or mountain", border["id"])
    for hex_id, side in zip(border["hexes"], (border["side"], opposite(border["side"])), strict=True):
        for line in lines:
            drawings[hex_id].setdefault("borders", []).append({"side": their_side(side, layout)} | line)
    # The hex that is drawn later would cover a mark on the earlier one.
    later = max(border["hexes"], key=list(drawings).index)
    side = border["side"] if later == border["hexes"][0] else opposite(border["side"])
    out = outward(side, tilt(layout))
    at = placed(out * APOTHEM)
    if costly:
        kind = "tunnels" if terrain == "mountain" else "bridges"
        mark = _SMALL_MARK | placed(out * complex(APOTHEM, _ASIDE)) if crossed else at
        drawings[later].setdefault(kind, []).append({"cost": border["cost"], **mark})
    if border["name"]:
        drawings[later].setdefault("names", []).append({"name": border["name"], "hidden": True, **at})


def their_coordinates(hexmap: Map) -> dict[str, str]:
    """For each hex's id, the one that the app gives it."""
    flat = hexmap["layout"] == "flat"
    if keeps_ids(hexmap):
        return {place["id"]: place["id"] for place in hexmap["hexes"]}
    ids = {}
    for place in hexmap["hexes"]:
        letter, number = (place["x"], place["y"]) if flat else (place["y"], place["x"])
        ids[place["id"]] = f"{_letters(letter)}{number + 1}"
    return ids


def _letters(index: int) -> str:
    """A for 0, and AA after Z."""
    first, second = divmod(index, 26)
    if first == 0:
        return ascii_uppercase[second]
    return ascii_uppercase[(first - 1) % 26] + ascii_uppercase[second]
