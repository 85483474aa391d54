"""Turns an 18xx-maker game, which is a drawing, into the sources of a title."""

from pathlib import Path
from typing import NamedTuple

from railwright.diagnostics import Diagnostic, Place, Source, TitleError
from railwright.files import MEGABYTE, read_json
from railwright.files.yaml_text import document
from railwright.stages.resolve.companies import RESERVED

from .basics import read_basics
from .cards import Names, read_cards
from .companies import majors, read_companies
from .faces import FaceReader
from .hexmap import HexMap
from .market import read_market
from .notes import BAD_IMPORT, Notes
from .shape import Json, ShapeError, as_list, conform
from .stand_ins import ensure_city, stand_in_map, stand_in_tiles
from .tiles import read_tiles, tile_ids, tiles_source
from .trains import Roster

MOST_BYTES = 4 * MEGABYTE
CHECKLIST = "TODO.md"

_PROSE = {
    "pools": "The notes on the bank pool",
    "rounds": "The order of rounds",
    "turns": "The steps of each turn",
    "upgrades": "The lists of upgrades",
    "tokens": "Extra tokens",
}
_PRIVATES = {"sells_privates": "lets companies buy", "closes_privates": "closes"}


class Import(NamedTuple):
    files: dict[str, str]
    warnings: list[Diagnostic]


def import_file(path: Path) -> Import:
    """Raises TitleError, GameError or OSError if the file is no game of 18xx-maker."""
    try:
        return import_game(read_json(path, MOST_BYTES))
    except ShapeError as error:
        hint = "Give a game file of 18xx-maker, and check it there with its `validate` command."
        raise TitleError([Diagnostic("error", BAD_IMPORT.name, str(error), Place(Source(str(path))), hint)]) from None


def import_game(data: object) -> Import:
    game, notes = conform(data), Notes()
    if not game.get("info", {}).get("title"):
        raise ShapeError("There is no info.title, which every game of 18xx-maker has.")
    sources = _sources(game, notes)
    files = {f"{topic}.yaml": document(fields) for topic, fields in sources.items()}
    files[CHECKLIST] = (
        "# Still to write\n\n"
        "An 18xx-maker file draws a game and does not say how it is played, so this title follows the standard rules.\n"
        "Each guess is marked `assumed` in the YAML: correct it or delete the mark.\n"
    ) + notes.checklist(list(sources))
    return Import(files, notes.warnings())


def _sources(game: Json, notes: Notes) -> dict[str, Json]:
    basics = read_basics(game, notes)
    for key, what in _PROSE.items():
        if game.get(key):
            notes.add(
                "game", "These are only printed in the file, so compare them with the standard rules", what.lower()
            )
    roster = Roster(game, notes)
    reader = FaceReader(roster.trains, roster.colors_by_name(), notes)
    entries = majors(game, notes)
    drawings = _drawings(game, notes)
    tiles = read_tiles(game, drawings, reader, notes) or read_tiles(stand_in_tiles(notes), drawings, reader, notes)
    layout = "flat" if game["info"].get("orientation") == "horizontal" else "pointy"
    hexmap = HexMap(drawings, layout, reader, notes)
    if stand_in := not hexmap.hexes:
        hexmap = HexMap(stand_in_map(len(entries), tiles, notes), layout, reader, notes)
    hexmap.choose_labels([design for design, _ in tiles.values()])
    ensure_city(hexmap, notes)
    taken = set(RESERVED)
    companies, company_ids = read_companies(game, entries, hexmap, taken, notes)
    terrains = {kind: kind for place in hexmap.hexes.values() for kind in place.design.terrain}
    names = Names({hex_id: hex_id for hex_id in hexmap.hexes}, tile_ids(tiles), company_ids, terrains)
    cards = read_cards(game, names, basics["players"]["max"], taken, notes)
    used = {template for phase in roster.phases.values() for template in as_list(phase.get("use"))}
    for template, what in _PRIVATES.items():
        if cards and template not in used:
            notes.add("phases", f"No phase {what} private companies; if one should, add `use: {template}`")
    printed = hexmap.source()
    if stand_in:
        printed["assumed"] = "A stand-in: the file has no map."
    return {
        "game": basics,
        "trains": {"trains": roster.trains},
        "phases": {"phases": roster.phases},
        "companies": companies,
        **({"cards": {"cards": cards}} if cards else {}),
        "tiles": {"tiles": tiles_source(tiles)},
        "map": {"map": printed},
        "market": {"market": read_market(game, notes)},
    }


def _drawings(game: Json, notes: Notes) -> list[Json]:
    first, *others = as_list(game.get("map")) or [{}]
    for number, other in enumerate(others, 2):
        notes.add("map", "Only the first map is taken; write these as variants", other.get("name") or f"map {number}")
    if any(first.get(key) for key in ("borders", "borderTexts", "lines")):
        notes.add("map", "Lines and costs drawn across the whole map, such as rivers, are left out; add `borders`")
    drawings: list[Json] = first.get("hexes", [])
    return drawings
