"""The constants of map.rb, with each tile and hex as a tile code."""

import cmath
import math
import re
from collections.abc import Collection, Mapping

from railwright.model.colors import NEXT_COLOR
from railwright.model.geometry import FIRST_STOP, opposite
from railwright.outputs.draw.plan import plan, shape_of
from railwright.outputs.export.faces import areas, listed_upgrades, redirects_track, touching
from railwright.outputs.export.fields import Json
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright_runtime.contract.bundle import Bundle, Face, Hex, Stop, Tile

from .conditions import modifiers_of
from .names import Names, color
from .ruby import Symbol, Table

_ICON = "port"  # the one tag that the site has a picture of
_DIESEL = "D"
_USUAL_UPGRADES = "The site gives these the upgrades of its usual rule, and not those that the title lists"
_CLOSED_COLORS = ("blue", "gray", "red")  # of hexes whose blank sides no track may point at


def board_constants(bundle: Bundle, names: Names, bonus_tags: Collection[str], losses: Losses) -> Json:
    """Stops with one of `bonus_tags` add to a route, and do not make one."""
    hexmap = bundle["map"]
    coder = _Coder(names, bonus_tags, losses)
    borders = _borders(bundle, losses)
    joined = areas(bundle)
    by_color: dict[str, dict[str, list[str]]] = {}
    for place in hexmap["hexes"]:
        sides, shown = joined.get(place["id"], ([], True))
        parts = coder.parts(f"hex {place['id']}", place["face"], hide=not shown)
        parts += borders.get(place["id"], []) + [f"border=edge:{side}" for side in sides]
        by_color.setdefault(color(place["face"]["color"]), {}).setdefault(";".join(parts), []).append(place["id"])
    _note_losses(bundle, losses)
    columns = hexmap["letters"] == "columns"
    return {
        "LAYOUT": Symbol(hexmap["layout"]),
        "AXES": {"x": Symbol("letter" if columns else "number"), "y": Symbol("number" if columns else "letter")},
        "TILES": Table({names.tiles[tile["id"]]: coder.tile(tile) for tile in bundle["tiles"] if tile["count"] != 0}),
        "LOCATION_NAMES": Table({place["id"]: place["name"] for place in hexmap["hexes"] if place["name"]}),
        "HEXES": {key: Table({tuple(ids): code for code, ids in codes.items()}) for key, codes in by_color.items()},
    }


def route_free_tags(ledger: Ledger) -> list[str]:
    """Takes the rules which say that stops with a tag give a company no route."""
    tags = []
    for key, modifier, conditions in modifiers_of(ledger, "makes_route"):
        match conditions, modifier["amount"]["tree"]:
            case [["in", str(tag), ["call", "Stop.tags", ["local", "stop"]]]], False if _stays_on_stops(ledger, tag):
                tags.append(tag)
                ledger.take(key)
    return tags


def _stays_on_stops(ledger: Ledger, tag: str) -> bool:
    """A hex's tag passes to any tile that is laid there, which a tile code cannot say."""
    return not any(tag in place["tags"] and place["face"]["upgrades"] for place in ledger.bundle["map"]["hexes"])


class _Coder:
    """Writes tile codes. `name` is that of the tile or hex, for the list of losses."""

    def __init__(self, names: Names, bonus_tags: Collection[str], losses: Losses) -> None:
        self._names = names
        self._bonus_tags = bonus_tags
        self._losses = losses

    def tile(self, tile: Tile) -> Table:
        parts = self.parts(f"tile {tile['id']}", tile)
        if tile["special"] and parts[-1].startswith("icon="):
            parts[-1] += ",blocks_lay:1"
        elif tile["special"]:
            self._losses.add("The site lets any company lay these tiles, which only a power should", tile["id"])
        return Table(count=tile["count"] or "unlimited", color=color(tile["color"]), code=";".join(parts))

    def parts(self, name: str, face: Face, *, hide: bool = False) -> list[str]:
        """Stops come first, because paths count those that were declared before them."""
        parts = [self._stop(name, face, index, hide) for index in range(len(face["stops"]))]
        parts += [_path(ends, face["stops"]) for ends in face["segments"][0]]
        parts += [f"stub=edge:{side}" for side in face.get("stubs", ())]
        for later in face.get("label_from", ()):
            parts.append(f"future_label=label:{self._words(name, [later['label']])},color:{color(later['color'])}")
        if len(face.get("label_from", ())) > 1:
            self._losses.add("The site knows only one future label for a hex or a tile", name)
        if face["label"]:
            parts.append(f"label={self._words(name, [face['label']])}")
        if face["cost"] or face["terrain"]:
            terrain = f",terrain:{self._words(name, face['terrain'])}" if face["terrain"] else ""
            parts.append(f"upgrade=cost:{face['cost']}{terrain}")
        if any(_ICON in stop["tags"] and stop["kind"] != "offboard" for stop in face["stops"]):
            parts.append(f"icon=image:{_ICON}")
        return parts

    def _stop(self, name: str, face: Face, index: int, hide: bool) -> str:
        stop = face["stops"][index]
        arguments = {
            "revenue": self._revenue(name, stop),
            "slots": stop["slots"] if stop["slots"] > 1 else None,
            "visit_cost": stop.get("distance"),
            "hide": 1 if hide else None,
            "groups": self._words(name, stop["groups"]) or None,
        }
        if any(tag in self._bonus_tags for tag in stop["tags"]):
            arguments |= {"format": "+%s", "route": "never"}
        # Left to itself, the site puts a lone stop in the middle, on top of any track that bypasses it.
        if stop["kind"] != "offboard" and any(end < FIRST_STOP for _, end in face["segments"][0]):
            center = plan(shape_of(face)).sites[index].center
            arguments["loc"] = _location(center) if center else None
        return f"{stop['kind']}=" + ",".join(f"{key}:{value}" for key, value in arguments.items() if value is not None)

    def _revenue(self, name: str, stop: Stop) -> str:
        if stop["value"] is not None:
            return str(stop["value"])
        values = {entry["color"]: entry["value"] for entry in stop["by_color"]} or {"yellow": 0}
        for entry in stop["by_train"]:
            if self._names.trains.get(entry["train"]) == _DIESEL:
                values["diesel"] = entry["value"]
            else:
                self._losses.add(f"On the site, only a train named {_DIESEL} can have a value of its own", name)
        if len(values) == 1:
            # The site reads a lone color as 0.
            ((lone, value),) = values.items()
            values = {lone: value, NEXT_COLOR[lone]: value} if lone in NEXT_COLOR else {"yellow": 0, lone: value}
        return "|".join(f"{color(key)}_{value}" for key, value in values.items())

    def _words(self, name: str, words: list[str]) -> str:
        """A tile code has no escapes."""
        safe = [re.sub(r"[;=,:|]|[^\S ]", " ", word).strip() or "_" for word in words]
        if safe != words:
            self._losses.add("The marks ; = , : and | cannot stand in a label, a terrain or a group", name)
        return "|".join(safe)


def _path(ends: list[int], stops: list[Stop]) -> str:
    """There it is the track into a stop, and not the stop, that a route cannot pass through."""
    a, b = (end if end < FIRST_STOP else f"_{end - FIRST_STOP}" for end in ends)
    if any(stops[end - FIRST_STOP].get("terminal") for end in ends if end >= FIRST_STOP):
        return f"path=a:{a},b:{b},terminal:1"
    return f"path=a:{a},b:{b}"


def _location(center: complex) -> str:
    """The side that a stop lies toward, or the corner as a side and a half."""
    half_sides = round(math.degrees(cmath.phase(center)) / 30 - 3) % 12
    return f"{half_sides / 2:g}"


def _borders(bundle: Bundle, losses: Losses) -> dict[str, list[str]]:
    parts: dict[str, list[str]] = {}
    for border in bundle["map"]["borders"]:
        kind = "mountain" if "mountain" in border["terrain"] else "water"
        arguments = f"type:{kind},cost:{border['cost']}"
        if border["impassable"] or border["closed"]:
            arguments = "type:impassable"
        elif border["terrain"] != [kind]:
            losses.add("On the site, a border is either water or mountain", border["id"])
        if border["closed"]:
            losses.add("On the site, closed borders are impassable, and never open", border["id"])
        if border["name"]:
            losses.add("The site's borders have no names", border["id"])
        for hex_id, side in zip(border["hexes"], (border["side"], opposite(border["side"])), strict=True):
            parts.setdefault(hex_id, []).append(f"border=edge:{side},{arguments}")
    return parts


def _follows_future_label(place: Hex, tiles: Mapping[str, Tile]) -> bool:
    """Whether the label that a hex takes later is the only reason why tiles have other upgrades on it."""
    later = {(each["color"], each["label"]) for each in place["face"].get("label_from", ())}
    colors = {each_color for each_color, _ in later}
    for entry in place.get("upgrades_here", ()):
        here = {upgrade["tile"] for upgrade in entry["upgrades"]}
        elsewhere = {upgrade["tile"] for upgrade in tiles[entry["tile"]]["upgrades"]}
        if any((tiles[tile]["color"], tiles[tile]["label"]) not in later for tile in here - elsewhere):
            return False
        if any(tiles[tile]["color"] not in colors for tile in elsewhere - here):
            return False
    return True


def _note_losses(bundle: Bundle, losses: Losses) -> None:
    for name in listed_upgrades(bundle):
        losses.add(_USUAL_UPGRADES, name)
    if "coordinates" in bundle["map"]:
        losses.add("On the site, hexes go by their ids, and not by the map's printed `coordinates`")
    if redirects_track(bundle):
        losses.add("On the site, an upgrade must keep all the old track, although the title lets it redirect some")
    tiles = {tile["id"]: tile for tile in bundle["tiles"]}
    for place in bundle["map"]["hexes"]:
        if not _follows_future_label(place, tiles):
            losses.add(_USUAL_UPGRADES, f"hex {place['id']}")
    impassable = {frozenset(border["hexes"]) for border in bundle["map"]["borders"] if border["impassable"]}
    for place, side, other in touching(bundle):
        barred = place["neighbors"][side] is None and frozenset((place["id"], other["id"])) not in impassable
        if barred and place["face"]["upgrades"] and other["face"]["color"] not in _CLOSED_COLORS:
            losses.add("The site lets track point at the blank sides of these hexes", other["id"])
