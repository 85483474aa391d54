"""The title as it is written now: its drawings, its mistakes, and where each hex and tile is defined."""

from railwright.diagnostics import Diagnostic, Node, Place
from railwright.diagnostics.render import printable
from railwright.outputs.draw import draw_hex, draw_map, draw_market
from railwright.stages.pipeline import Compilation
from railwright.words import with_texts

from .pieces import Json, as_played, describe, find_hex, find_tile, inline, manifest, tile_picture
from .sources import Sources
from .upgrades import fitting_rotations, upgrades

MOST_LINES = 8  # of one definition
WIDEST = 400  # characters of one line


def preview(sources: Sources) -> Json:
    shown: Json = {"version": sources.version, "problems": [problem(each) for each in sources.diagnostics]}
    if sources.good is None:
        return shown | {"title": None}
    bundle = sources.good.require()
    return shown | {
        "title": describe(bundle),
        "map": inline(draw_map(as_played(bundle))),
        "market": inline(draw_market(with_texts(bundle), key=True)),
        "tiles": manifest(bundle),
    }


def inspect_hex(compiled: Compilation, hex_id: str) -> Json:
    bundle = compiled.require()
    found = find_hex(bundle, hex_id)
    return {
        "name": f"{hex_id} {found['name'] or ''}".strip(),
        "svg": inline(draw_hex(as_played(bundle), hex_id)),
        "upgrades": upgrades(bundle, found["face"], found),
        "definitions": _definitions(_nodes(compiled, "map", "hexes", hex_id)),
    }


def inspect_tile(compiled: Compilation, tile_id: str) -> Json:
    bundle = compiled.require()
    found = find_tile(bundle, tile_id)

    under = [tile for tile in bundle["tiles"] if tile_id in fitting_rotations(bundle, tile)]
    return {
        **tile_picture(bundle, found),
        "name": f"Tile {tile_id}",
        "upgrades": upgrades(bundle, found),
        "over_tiles": [tile_picture(bundle, tile) for tile in under],
        "over_hexes": [
            place["id"]
            for place in bundle["map"]["hexes"]
            if tile_id in fitting_rotations(bundle, place["face"], place)
        ],
        "definitions": _definitions(_nodes(compiled, "catalog", tile_id) + _nodes(compiled, "tiles", tile_id)),
    }


def _nodes(compiled: Compilation, *path: str) -> list[Node]:
    """What each layer says at a path, bottom first."""
    return [node for node, exact in (layer.root.find(path) for layer in compiled.layers) if exact]


def _definitions(nodes: list[Node]) -> list[Json]:
    found = []
    for node in nodes:
        start = node.label
        last = max(each.place.line for each in node.walk() if each.place.source is start.source)
        lines = range(start.line, min(max(last, start.line), start.line + MOST_LINES - 1) + 1)
        found.append(_excerpt(start, lines, marked=False))
    return found


def problem(diagnostic: Diagnostic) -> Json:
    places = list(diagnostic.also)
    if diagnostic.place:
        places.insert(0, (diagnostic.place, ""))
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": printable(diagnostic.message),
        "hint": diagnostic.hint and printable(diagnostic.hint),
        "excerpts": [_excerpt(at, range(max(1, at.line - 1), at.line + 2)) | {"note": note} for at, note in places],
    }


def _excerpt(place: Place, numbers: range, *, marked: bool = True) -> Json:
    """Each line comes in three parts: before the place, in it and after it."""
    lines = []
    for number, line in zip(numbers, place.source.lines[numbers.start - 1 :], strict=False):
        parts = [line[:WIDEST], "", ""]
        if marked and number == place.line:
            start = place.column - 1
            end = max(place.end_column - 1, start + 1) if place.end_line == number else len(line)
            parts = [line[:start][-WIDEST:], line[start:end][:WIDEST] or " ", line[end:][:WIDEST]]
        if place.source.text:
            lines.append({"number": number, "parts": [printable(part) for part in parts]})
    return {"place": f"{printable(place.source.name)}:{place.line}", "lines": lines}
