"""Facts about the map, the tiles and the stock market."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from railwright.model.geometry import FIRST_STOP, Compass
from railwright.outputs.diff.model import Fact, Json, Side, without

MOST_TOLD = 24  # past this many changed hexes, tiles or cells it is another board, and a summary says more


def board_facts(side: Side) -> Iterator[Fact]:
    say, board, other = side.say, side.bundle["map"], Side(side.other, side.bundle, side.voice)
    # Most variants leave these two alone, and they are the longest to put in words.
    if board != side.other["map"]:
        yield from _told(side, other, _hexes, lambda ids: Fact("map", "map", say("Another map"), ids, _map(side)))
    if side.bundle["tiles"] != side.other["tiles"]:
        name = say("Other tiles")
        yield from _told(side, other, _tiles, lambda ids: Fact("tiles", "tiles", name, ids, _supply(side)))
    yield from _told(side, other, _cells, lambda _: _market(side))
    yield Fact("map", "map.layout", say("Tops of the hexes"), board["layout"], say(board["layout"]))
    fits = (fit for tile in side.bundle["tiles"] for upgrade in tile["upgrades"] for fit in upgrade["fits"])
    moves = any(fit["moved"] for fit in fits)
    subject = say("Whether an upgrade may redirect track that is joined at only one end")
    yield Fact("track", "redirect_track", subject, moves, say("yes") if moves else say("no"))
    market = side.bundle["market"]
    pars = sorted(cell["price"] for row in market["rows"] for cell in row if cell and "par" in cell["zones"])
    yield Fact("market", "market.pars", say("Par prices"), pars, side.listed(pars))
    for zone in market["zones"]:
        subject, words = side.text(zone["name"]), side.text(zone["text"]) or say("a zone of the market")
        yield Fact("market", f"market.zones.{zone['id']}", subject, [zone["name"], zone["text"]], words)


def _told(
    side: Side, other: Side, facts_of: Callable[[Side], Iterator[Fact]], summary: Callable[[object], Fact]
) -> list[Fact]:
    mine, theirs = ({fact.path: fact for fact in facts_of(each)} for each in (side, other))
    changed = {
        (mine.get(path) or theirs[path]).part_of or path
        for path in mine.keys() | theirs.keys()
        if path not in mine or path not in theirs or mine[path].differs_from(theirs[path])
    }
    if len(changed) <= MOST_TOLD:
        return [*mine.values()]
    told = summary({path: fact.value for path, fact in mine.items() if not fact.part_of})
    samples = [f"{fact.subject}: {fact.words}" for path, fact in mine.items() if path in changed][:3]
    return [told._replace(workings=[f"{told.words} ({'; '.join(samples)}; …)"])]


def _hexes(side: Side) -> Iterator[Fact]:
    say, board = side.say, side.bundle["map"]
    for place in board["hexes"]:
        subject = " ".join(filter(None, (place["id"], side.name(place["name"] or ""))))
        extras = [("name", say("name"), place["name"], side.name(place["name"] or say("none")))]
        extras += [("tags", say("tags"), place["tags"], side.listed(place["tags"]))]
        path = f"map.hexes.{place['id']}"
        yield from _face(side, "map", path, subject, place["face"], Compass(board["layout"]).points, extras)
    for border in board["borders"]:
        said = {key: border[key] for key in ("name", "cost", "terrain", "impassable", "closed")}
        words = [*map(side.name, border["terrain"]), border["cost"] and side.money(border["cost"])]
        words += [border["impassable"] and say("impassable"), border["closed"] and say("dead end")]
        words += [border["name"] and side.name(border["name"])]
        subject = say("Border {name}", name=border["id"])
        yield Fact("map", f"map.borders.{border['id']}", subject, said, side.listed(filter(None, words)))


def _tiles(side: Side) -> Iterator[Fact]:
    say = side.say
    for tile in side.bundle["tiles"]:
        extras = [("count", say("copies"), tile["count"] or "unlimited", str(tile["count"] or say("unlimited")))]
        extras += [("special", say("only for a power"), tile["special"], say("yes") if tile["special"] else say("no"))]
        yield from _face(
            side, "tiles", f"tiles.{tile['id']}", say("Tile {name}", name=tile["id"]), tile, "012345", extras
        )


def _face(
    side: Side,
    topic: str,
    path: str,
    subject: str,
    face: Json,
    sides: Sequence[str],
    extras: list[tuple[str, str, object, str]],
) -> Iterator[Fact]:
    say, track = side.say, face["segments"][0]
    ends = [[sides[end] for end in piece if end < FIRST_STOP] for piece in track]
    if len(face["stops"]) > 1:
        ends = [[sides[end] if end < FIRST_STOP else f"stop{end - FIRST_STOP}" for end in piece] for piece in track]
    fields = [
        ("color", say("color"), face["color"], say(face["color"])),
        (
            "stops",
            say("stops"),
            without(face["stops"], ["revenue"]),
            side.listed(_stop(side, s) for s in face["stops"]),
        ),
        ("track", say("track"), sorted(track), " ".join("-".join(piece) for piece in ends) or say("none")),
        ("label", say("label"), face["label"], face["label"] or say("none")),
        ("terrain", say("terrain"), face["terrain"], side.listed(map(side.name, face["terrain"]))),
        ("cost", say("cost"), face["cost"], side.money(face["cost"])),
        *extras,
    ]
    told = (
        words if key in ("color", "stops") else f"{label} {words}"
        for key, label, value, words in fields
        if value and key != "name"
    )
    yield Fact(topic, path, subject, {key: value for key, _, value, _ in fields}, ", ".join(told), whole=True)
    for key, label, value, words in fields:
        yield Fact(topic, f"{path}.{key}", subject, value, words, label, path)
    # A tile that the other game lacks is news in itself, and not on everything that it fits.
    shared = {tile["id"] for tile in side.other["tiles"]}
    upgrades = [each["tile"] for each in face["upgrades"] if each["tile"] in shared]
    yield Fact(topic, f"{path}.upgrades", subject, upgrades, side.listed(upgrades), say("takes the tiles"), path)


def _stop(side: Side, stop: Json) -> str:
    say = side.say
    kind = {"city": say("city"), "town": say("town"), "offboard": say("off-board")}[stop["kind"]]
    values = [f"{say(each['color'])} {each['value']}" for each in stop["by_color"]] or [str(stop["value"] or 0)]
    values += [f"{each['train']} {each['value']}" for each in stop["by_train"]]
    notes = [say("room for {count}", count=stop["slots"])] if stop["slots"] > 1 else []
    notes += stop["groups"] + stop["tags"]
    return f"{kind} {' / '.join(values)}" + (f" ({', '.join(notes)})" if notes else "")


def _map(side: Side) -> str:
    hexes = side.bundle["map"]["hexes"]
    kinds = Counter(stop["kind"] for place in hexes for stop in place["face"]["stops"])
    counts = {"hexes": len(hexes)} | {kind: kinds[kind] for kind in ("city", "town", "offboard")}
    words = side.say("hexes {hexes}, cities {city}, towns {town}, off-boards {offboard}", **counts)
    names = [side.name(place["name"]) for place in hexes if place["name"]]
    return f"{words}: {', '.join(names[:5])}{', …' * (len(names) > 5)}" if names else words


def _supply(side: Side) -> str:
    counts: dict[str, list[int | None]] = {}
    for tile in side.bundle["tiles"]:
        counts.setdefault(tile["color"], []).append(tile["count"])
    return side.listed(
        f"{side.say(color)} {side.say('unlimited') if None in each else sum(filter(None, each))}"
        for color, each in counts.items()
    )


def _cells(side: Side) -> Iterator[Fact]:
    zones = {zone["id"]: side.text(zone["name"]) for zone in side.bundle["market"]["zones"]}
    for down, row in enumerate(side.bundle["market"]["rows"], 1):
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
