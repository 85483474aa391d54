"""Facts about the map, the tiles and the stock market."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from railwright.model.geometry import FIRST_STOP, Compass, printed_coordinates
from railwright.words import merged
from railwright.words.carriers import zone_statements
from railwright.words.translation import mark
from railwright_runtime.contract.bundle import Border, Face, Stop

from .forms import without
from .model import Fact, Field, Side, field_facts
from .pieces import tags_field

MOST_TOLD = 24  # past this many changed hexes, tiles or cells it is another board, and a summary says more

_DIRECTIONS = {
    "N": mark("north"),
    "NE": mark("north-east"),
    "E": mark("east"),
    "SE": mark("south-east"),
    "S": mark("south"),
    "SW": mark("south-west"),
    "W": mark("west"),
    "NW": mark("north-west"),
}
_STOP_KINDS = {"city": mark("city"), "town": mark("town"), "offboard": mark("off-board")}
_LAYOUTS = {"flat": mark("flat"), "pointy": mark("pointy")}


def board_facts(side: Side) -> Iterator[Fact]:
    say, bundle, other = side.say, side.bundle, side.other.figures.bundle
    # Most variants leave these two alone, and they are the longest to put in words.
    if bundle["map"] != other["map"]:
        yield from _told(side, _hexes, lambda values: Fact("map", "map", say("Another map"), values, _map(side)))
    if bundle["tiles"] != other["tiles"]:
        yield from _told(side, _tiles, lambda values: Fact("tiles", "tiles", say("Other tiles"), values, _supply(side)))
    yield from _told(side, _cells, lambda _: _market(side))

    layout = bundle["map"]["layout"]
    yield Fact("map", "map.layout", say("Tops of the hexes"), layout, say(_LAYOUTS[layout]))
    moves = any(fit["moved"] for tile in bundle["tiles"] for upgrade in tile["upgrades"] for fit in upgrade["fits"])
    subject = say("Whether an upgrade may redirect track that is joined at only one end")
    yield Fact("track", "redirect_track", subject, moves, side.names.bare(moves))

    market = bundle["market"]
    pars = sorted(cell["price"] for row in market["rows"] for cell in row if cell and "par" in cell["zones"])
    yield Fact("market", "market.pars", say("Par prices"), pars, side.listed(pars))
    for zone in market["zones"]:
        words = merged(zone_statements(side.wording.reader, zone)).text or say("a zone of the market")
        yield Fact("market", f"market.zones.{zone['id']}", say(zone["name"]), [zone["name"], zone["text"]], words)


def _told(side: Side, facts_of: Callable[[Side], Iterator[Fact]], summary: Callable[[object], Fact]) -> list[Fact]:
    """Each thing if few have changed, and otherwise the summary."""
    own = {fact.path: fact for fact in facts_of(side)}
    others = {fact.path: fact for fact in facts_of(Side(side.other, side.wording))}
    changed = {
        (own.get(path) or others[path]).part_of or path
        for path in own.keys() | others.keys()
        if path not in own or path not in others or own[path].differs_from(others[path])
    }
    if len(changed) <= MOST_TOLD:
        return [*own.values()]
    told = summary({path: fact.value for path, fact in own.items() if not fact.part_of})
    if not side.related:
        return [told]
    # A variant may change many things and none of the totals.
    samples = [f"{fact.subject}: {fact.words}" for path, fact in own.items() if path in changed][:3]
    return [told._replace(words=f"{told.words} ({'; '.join(samples)}; …)") if samples else told]


def _hexes(side: Side) -> Iterator[Fact]:
    say, board = side.say, side.bundle["map"]
    coordinates = printed_coordinates(board)
    directions = [say(_DIRECTIONS[point]) for point in Compass(board["layout"]).points]
    for place in board["hexes"]:
        name = say.name(place["name"] or "")
        subject = f"{coordinates[place['id']]} {name}".strip()
        fields = _face_fields(side, place["face"], directions)
        fields += [Field("name", say("name"), place["name"], name or say("none")), tags_field(side, place["tags"])]
        yield from _face(side, Fact("map", f"map.hexes.{place['id']}", subject, None, ""), place["face"], fields)
    for border in board["borders"]:
        subject = say("Border {name}", name="–".join(coordinates.get(each, each) for each in border["hexes"]))
        value = without(border, ("id", "hexes", "side"))
        yield Fact("map", f"map.borders.{border['id']}", subject, value, _border(side, border))


def _border(side: Side, border: Border) -> str:
    words = [side.names.bare(terrain, "Terrain") for terrain in border["terrain"]]
    if border["cost"]:
        words.append(side.names.money(border["cost"]))
    if border["impassable"]:
        words.append(side.say("impassable"))
    if border["closed"]:
        words.append(side.say("dead end"))
    if border["name"]:
        words.append(side.say.name(border["name"]))
    return side.listed(words)


def _tiles(side: Side) -> Iterator[Fact]:
    say = side.say
    sides = [say("side {number}", number=number) for number in range(6)]
    for tile in side.bundle["tiles"]:
        fields = [
            *_face_fields(side, tile, sides),
            Field("count", say("copies"), tile["count"] or "unlimited", side.limit(tile["count"])),
            Field("special", say("only for a power"), tile["special"], side.names.bare(tile["special"])),
        ]
        subject = say("Tile {name}", name=tile["id"])
        yield from _face(side, Fact("tiles", f"tiles.{tile['id']}", subject, None, ""), tile, fields)


def _face(side: Side, about: Fact, face: Face, fields: list[Field]) -> Iterator[Fact]:
    told = [
        field.words if field.key in ("color", "stops") else f"{field.label} {field.words}"
        for field in fields
        if field.value and field.key != "name"
    ]
    whole = about._replace(value={field.key: field.value for field in fields}, words=", ".join(told), whole=True)
    # A tile that the other game lacks is news in itself, and not on everything that it fits.
    shared = {tile["id"] for tile in side.other.bundle["tiles"]}
    upgrades = [upgrade["tile"] for upgrade in face["upgrades"] if upgrade["tile"] in shared]
    yield whole
    yield from field_facts(
        whole, [*fields, Field("upgrades", side.say("takes the tiles"), upgrades, side.listed(upgrades))]
    )


def _face_fields(side: Side, face: Face, sides: Sequence[str]) -> list[Field]:
    say, names, track = side.say, side.names, face["segments"][0]
    stops = side.listed(_stop(side, stop) for stop in face["stops"])
    pieces = side.listed(_piece_of_track(side, face, ends, sides) for ends in track)
    terrain = side.listed(names.bare(each, "Terrain") for each in face["terrain"])
    later_labels = side.listed(f"{say(each['color'])} {each['label']}" for each in face.get("label_from", ()))
    stubs = side.listed(sides[stub] for stub in face.get("stubs", ()))
    return [
        Field("color", say("color"), face["color"], say(face["color"])),
        Field("stops", say("stops"), without(face["stops"], ["revenue"]), stops),
        Field("track", say("track"), sorted(track), pieces),
        Field("label", say("label"), face["label"], face["label"] or say("none")),
        Field("terrain", say("terrain"), face["terrain"], terrain),
        Field("cost", say("cost"), face["cost"], names.money(face["cost"])),
        Field("label_from", say("later labels"), face.get("label_from", []), later_labels),
        Field("stubs", say("stubs of track"), face.get("stubs", []), stubs),
    ]


def _piece_of_track(side: Side, face: Face, ends: list[int], sides: Sequence[str]) -> str:
    """Where there is only one stop, it goes without saying that the track leads to it."""
    words = []
    for end in ends:
        if end < FIRST_STOP:
            words.append(sides[end])
        elif len(face["stops"]) > 1:
            words.append(side.say("stop {number}", number=end - FIRST_STOP + 1))
    return " – ".join(words)


def _stop(side: Side, stop: Stop) -> str:
    say, names = side.say, side.names
    values = [f"{say(each['color'])} {each['value']}" for each in stop["by_color"]] or [str(stop["value"] or 0)]
    values += [f"{names.bare(each['train'], 'Train')} {each['value']}" for each in stop["by_train"]]
    notes: list[str] = [say("room for {count}", count=stop["slots"])] if stop["slots"] > 1 else []
    notes += [say.name(group) for group in stop["groups"]]
    notes += [names.bare(tag, "Tag") for tag in stop["tags"]]
    if "distance" in stop:
        notes.append(say("uses {count} of a train's stops", count=stop["distance"]))
    if stop.get("terminal"):
        notes.append(say("routes end here"))
    words = f"{say(_STOP_KINDS[stop['kind']])} {' / '.join(values)}"
    return f"{words} ({', '.join(notes)})" if notes else words


def _map(side: Side) -> str:
    hexes = side.bundle["map"]["hexes"]
    kinds = Counter(stop["kind"] for place in hexes for stop in place["face"]["stops"])
    counts = {"city": kinds["city"], "town": kinds["town"], "offboard": kinds["offboard"]}
    return side.say("hexes {hexes}, cities {city}, towns {town}, off-boards {offboard}", hexes=len(hexes), **counts)


def _supply(side: Side) -> str:
    totals: dict[str, int | None] = {}
    for tile in side.bundle["tiles"]:
        total = totals.get(tile["color"], 0)
        totals[tile["color"]] = None if total is None or tile["count"] is None else total + tile["count"]
    return side.listed(f"{side.say(color)} {side.limit(total)}" for color, total in totals.items())


def _cells(side: Side) -> Iterator[Fact]:
    market = side.bundle["market"]
    zones = {zone["id"]: side.say(zone["name"]) for zone in market["zones"]}
    for down, row in enumerate(market["rows"], 1):
        for across, cell in enumerate(row, 1):
            if cell:
                subject = side.say("Row {row}, column {column}", row=down, column=across)
                words = ", ".join([str(cell["price"]), *(zones[zone] for zone in cell["zones"])])
                yield Fact("market", f"market.rows.{down}.{across}", subject, cell, words)


def _market(side: Side) -> Fact:
    rows = side.bundle["market"]["rows"]
    prices = sorted(cell["price"] for row in rows for cell in row if cell)
    figures = {"rows": len(rows), "cells": len(prices), "least": prices[0], "most": prices[-1]}
    words = side.say("rows {rows}, cells {cells}, prices from {least} to {most}", **figures)
    return Fact("market", "market.rows", side.say("Another market"), rows, words)
