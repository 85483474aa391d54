"""Turns an 18xx-maker game, which is a drawing, into the sources of a title."""

import re
from pathlib import Path
from typing import NamedTuple

from railwright.diagnostics import Diagnostic, Place, Source, TitleError
from railwright.files import MEGABYTE, read_json
from railwright.files.outputs import holds, was_edited
from railwright.files.yaml_text import document
from railwright.stages.resolve.companies import RESERVED

from .basics import read_basics
from .cards import Names, read_cards
from .companies import majors, read_companies
from .faces import FaceReader
from .game_file import GameFileError, check_game
from .hexmap import HexMap
from .map_source import map_source
from .market import read_market
from .normalize import normalize
from .notes import BAD_IMPORT, Notes
from .stand_ins import ensure_city, stand_in_map, stand_in_tiles
from .tiles import BoxTile, read_tiles, tile_ids, tiles_source
from .trains import Roster
from .unread import note_unread
from .values import Json, as_list

MOST_BYTES = 4 * MEGABYTE
CHECKLIST = "TODO.md"

_CHECKLIST_HEAD = (
    "# Still to write\n\n"
    "An 18xx-maker file draws a game and does not say how it is played, so this title follows the standard rules.\n"
    "Each guess is marked `assumed` in the YAML: correct it or delete the mark.\n"
)
_PRINTED_ONLY = {
    "pools": "the notes on the bank pool",
    "rounds": "the order of rounds",
    "turns": "the steps of each turn",
    "upgrades": "the lists of upgrades",
    "tokens": "extra tokens",
}
# What a phase does to private companies if it uses each template.
_PHASE_TEMPLATES = {"sells_privates": "lets companies buy", "closes_privates": "closes"}


class Import(NamedTuple):
    files: dict[str, str]
    warnings: list[Diagnostic]


def import_file(path: Path) -> Import:
    """Raises TitleError, GameError or OSError if the file is no game of 18xx-maker."""
    try:
        return import_game(read_json(path, MOST_BYTES))
    except GameFileError as error:
        hint = "Give a game file of 18xx-maker, and check it there with its `validate` command."
        raise TitleError([Diagnostic("error", BAD_IMPORT.name, str(error), Place(Source(str(path))), hint)]) from None


def import_game(data: object) -> Import:
    check_game(data)
    game, unread = normalize(data)
    notes = Notes()
    if not game.get("info", {}).get("title"):
        raise GameFileError("There is no info.title, which every game of 18xx-maker has.")
    sources = _sources(game, notes)
    note_unread(unread, notes)
    files = {f"{topic}.yaml": document(fields) for topic, fields in sources.items()}
    files[CHECKLIST] = _CHECKLIST_HEAD + notes.checklist(list(sources))
    return Import(files, notes.warnings())


def authors_files(files: dict[Path, str]) -> list[Path]:
    """The files that an import would replace by other contents. Once written, a title's sources are its author's."""
    differing = [path for path, text in files.items() if path.is_file() and not holds(path, text.encode())]
    return [path for path in differing if not _is_untouched_checklist(path)]


def _is_untouched_checklist(path: Path) -> bool:
    """Another version of Railwright may list other things about the same title."""
    if path.name != CHECKLIST or path.stat().st_size > MOST_BYTES:
        return False
    text = path.read_text(encoding="utf-8", errors="replace")
    if not text.startswith(_CHECKLIST_HEAD):
        return False
    lines = text.removeprefix(_CHECKLIST_HEAD).splitlines()
    if not all(re.fullmatch(r"|## \w+\.yaml|- \[ \] .*\.", line) for line in lines):
        return False
    return not was_edited(path, "import")


def _sources(game: Json, notes: Notes) -> dict[str, Json]:
    """The fields of each YAML file, by its topic."""
    basics = read_basics(game, notes)
    for key, what in _PRINTED_ONLY.items():
        if game.get(key):
            notes.add("game", "These are only printed in the file, so compare them with the standard rules", what)
    roster = Roster(game, notes)
    reader = FaceReader(roster.trains, roster.colors_by_name(), notes)
    entries = majors(game, notes)
    drawings = _drawings(game, notes)
    tiles = read_tiles(game, drawings, reader, notes) or read_tiles(stand_in_tiles(notes), drawings, reader, notes)
    hexmap = _read_map(game, drawings, len(entries), tiles, reader, notes)
    taken = set(RESERVED)
    companies, company_ids = read_companies(game, entries, hexmap, taken, notes)
    terrains = {kind: kind for place in hexmap.hexes.values() for kind in place.design.terrain}
    names = Names({hex_id: hex_id for hex_id in hexmap.hexes}, tile_ids(tiles), company_ids, terrains)
    cards = read_cards(game, names, basics["players"]["max"], taken, notes)
    sources: dict[str, Json] = {
        "game": basics,
        "trains": {"trains": roster.trains},
        "phases": {"phases": roster.phases},
        "companies": companies,
    }
    if cards:
        sources["cards"] = {"cards": cards}
        _note_missing_templates(roster.phases, notes)
    sources["tiles"] = {"tiles": tiles_source(tiles)}
    sources["map"] = {"map": map_source(hexmap)}
    sources["market"] = {"market": read_market(game, notes)}
    return sources


def _read_map(
    game: Json, drawings: list[Json], companies: int, tiles: dict[str, BoxTile], reader: FaceReader, notes: Notes
) -> HexMap:
    layout = "flat" if game["info"].get("orientation") == "horizontal" else "pointy"
    hexmap = HexMap(drawings, layout, reader, notes)
    if not hexmap.hexes:
        hexmap = HexMap(stand_in_map(companies, tiles, notes), layout, reader, notes)
        hexmap.assumed = "A stand-in: the file has no map."
    hexmap.choose_labels([tile.design for tile in tiles.values()])
    ensure_city(hexmap, notes)
    return hexmap


def _note_missing_templates(phases: Json, notes: Notes) -> None:
    used = {template for phase in phases.values() for template in as_list(phase.get("use"))}
    for template, what in _PHASE_TEMPLATES.items():
        if template not in used:
            notes.add("phases", f"No phase {what} private companies; if one should, add `use: {template}`")


def _drawings(game: Json, notes: Notes) -> list[Json]:
    first, *others = game.get("map") or [{}]
    for number, other in enumerate(others, 2):
        notes.add("map", "Only the first map is taken; write these as variants", other.get("name") or f"map {number}")
    if any(first.get(key) for key in ("borders", "borderTexts", "lines")):
        notes.add("map", "Lines and costs drawn across the whole map, such as rivers, are left out; add `borders`")
    drawings: list[Json] = first.get("hexes", [])
    return drawings
