"""Reads a file of positions: boards written as JSON, each with a company that is about to run."""

import contextlib
import functools
import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from railwright import compile_title
from railwright.diagnostics import Code, Diagnostic, Source, TitleError, choices
from railwright.diagnostics.wording import closest, quote
from railwright.files import MEGABYTE, json_fault, read_bytes
from railwright.play.records import title_for
from railwright.stages.load import folders
from railwright.stages.load.text import encoding_of
from railwright_runtime import Game, GameError, Rules

Json = dict[str, Any]

BAD_POSITION = Code("bad-position-file", "A file of positions is not JSON, or a position does not fit its title.")

LARGEST_FILE = 32 * MEGABYTE
MOST_POSITIONS = 10_000
MOST_TRAINS = 50

_REQUIRED = ("phase", "corporation", "trains", "tiles", "tokens")
_KEYS = ("title", *_REQUIRED, "opened", "cards", "vars", "revenue", "routes", "optimum", "source")
_BETWEEN = re.compile(r"[\s,\[\]\ufeff\x1a]*")  # a list of positions reads as well as one on each line


class Position(NamedTuple):
    game: Game
    company: str
    line: int | None = None
    recorded: int | None = None  # what the players ran there


class _Fault(Exception):
    def __init__(self, message: str, word: object = None, hint: str | None = None) -> None:
        self.message, self.word, self.hint = message, word, hint


class PositionFile:
    def __init__(self, path: str | Path) -> None:
        data = read_bytes(Path(path), LARGEST_FILE)
        try:
            text = data.decode(encoding_of(data))
        except UnicodeDecodeError:
            raise GameError(f"{path} is not text in UTF-8. Save it again, choosing UTF-8 as the encoding.") from None
        self.source = Source(str(path), re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff")))
        self.entries = list(islice(self._entries(), MOST_POSITIONS + 1))
        if not self.entries:
            raise self._error(_Fault("This file holds no position."), 0)
        if len(self.entries) > MOST_POSITIONS:
            raise self._error(_Fault(f"A file may hold at most {MOST_POSITIONS:,} positions."), self.entries[-1][1])

    def is_game(self) -> bool:
        """Whether the file is, after all, a saved game or a record."""
        first = self.entries[0][0]
        return isinstance(first, dict) and "tokens" not in first and bool(first.keys() & {"actions", "moves", "bundle"})

    def positions(self, game: str | None = None, variants: Sequence[str] = ()) -> Iterator[Position]:
        """Each position, set up by the rules of `game` or else of its own title. Raises TitleError."""
        rules_of = functools.cache(lambda name: at_rest(compile_title(name, variants)))
        line, counted = 1, 0
        for said, start, end in self.entries:
            line, counted = line + self.source.text.count("\n", counted, start), start
            try:
                yield _position(said, game, rules_of)._replace(line=line)
            except _Fault as fault:
                raise self._error(fault, start, end) from None

    def _entries(self) -> Iterator[tuple[Any, int, int]]:
        text, end, decoder = self.source.text, 0, json.JSONDecoder(object_pairs_hook=_once_each)
        while (gap := _BETWEEN.match(text, end)) and (start := gap.end()) < len(text):
            try:
                said, end = decoder.raw_decode(text, start)
            except json.JSONDecodeError as error:
                hint = "Write each position as one JSON object on a line of its own."
                fault = _Fault(f"This is not JSON: {json_fault(error)}.", hint=hint)
                raise self._error(fault, min(error.pos, len(text.rstrip()))) from None
            except (RecursionError, ValueError):
                raise self._error(_Fault("This JSON is too deep, or has too long a number."), start) from None
            except _Fault as fault:
                raise self._error(fault, start, len(text)) from None
            yield said, start, end

    def _error(self, fault: _Fault, start: int, end: int = 0) -> TitleError:
        written = json.dumps(fault.word, ensure_ascii=False)
        found = -1 if fault.word is None else self.source.text.find(written, start, end)
        place = self.source.place(start) if found < 0 else self.source.place(found, len(written))
        return TitleError([Diagnostic("error", BAD_POSITION.name, fault.message, place, fault.hint)])


def at_rest(bundle: Json) -> Rules:
    """A title's rules with nothing to play, so that no set-up or round moves a piece of a position."""
    rules = bundle["rules"]
    flows = [flow | {"do": []} if flow["id"] == "main" else flow for flow in rules["flows"]]
    return Rules(bundle | {"rules": rules | {"flows": flows, "triggers": []}})


def _once_each(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise _Fault(f"{quote(key)} is written twice in one map.", key, "Keep one of them.")
        found[key] = value
    return found


def _position(said: Any, game: str | None, rules_of: Callable[[str], Rules]) -> Position:
    said = _shaped(said, dict, "A position", '{"title": ..., "phase": ..., ...}')
    for key in said:
        if key not in _KEYS and (meant := closest(key, [each for each in _KEYS[:9] if each not in said])):
            raise _Fault(f"A position has no field {quote(key)}.", key, f"Did you mean '{meant}'?")
    for key in _REQUIRED if game else ("title", *_REQUIRED):
        if key not in said:
            raise _Fault(f"This position has no '{key}'.", hint="Add it, or give --game." if key == "title" else None)
    rules = rules_of(game or _title(said["title"]))
    company = _known(said["corporation"], rules.companies, "company")
    tiles = {
        _known(hex_id, rules.atlas.hexes, "hex"): _tile(hex_id, laid, rules)
        for hex_id, laid in _shaped(said["tiles"], dict, "'tiles'", "{HEX: [TILE, ROTATION]}").items()
    }
    companies = _stations(said["tokens"], tiles, rules)
    running = companies.setdefault(company, {})
    running["trains"] = _list(said, "trains", rules.trains, "train")
    running["cards"] = _list(said, "cards", rules.cards, "card")
    if len(running["trains"]) > MOST_TRAINS:
        raise _Fault(f"A company may have at most {MOST_TRAINS} trains here.", "trains")
    position = {
        "phase": _known(said["phase"], rules.phases, "phase"),
        "tiles": tiles,
        "companies": companies,
        "opened": _list(said, "opened", rules.atlas.borders, "border"),
        "vars": _shaped(said.get("vars", {}), dict, "'vars'", '{"OWNER.NAME": VALUE}'),
    }
    try:
        table = Game(rules, max(rules.seats), position=position)
    except (GameError, RecursionError) as error:
        raise _Fault(str(error)) from None
    return Position(table, company, recorded=_recorded(said.get("revenue")))


def _recorded(revenue: Any) -> int | None:
    """Spreadsheets and data frames write 160 as 160.0 or "160", and nothing as NaN or ""."""
    if str(revenue) in ("None", "nan", ""):
        return None
    if found := re.fullmatch(r"(\d{1,15})(\.0)?", str(revenue)):
        return int(found[1])
    raise _Fault("'revenue' must be a whole number.", "revenue", "Write what was really run, or leave it out.")


def _title(word: Any) -> str:
    """A file may name a bundled title, as 18xx.games spells it or as we do, but never a path."""
    with contextlib.suppress(GameError):
        return title_for(word)
    alike = (name for name in _bundled() if _letters(name) == _letters(str(word)))
    return next(alike, None) or _known(word, _bundled(), "bundled title", "Railwright")


_bundled = functools.cache(folders.bundled)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _tile(hex_id: str, laid: Any, rules: Rules) -> tuple[str, int]:
    if not isinstance(laid, list) or len(laid) != 2 or type(laid[1]) is not int or not 0 <= laid[1] < 6:
        raise _Fault(f"The tile on {hex_id} must be written [TILE, ROTATION], with a rotation from 0 to 5.", hex_id)
    return _known(laid[0], rules.atlas.tiles, "tile"), laid[1]


def _stations(tokens: Any, tiles: dict[str, tuple[str, int]], rules: Rules) -> dict[str, Json]:
    companies: dict[str, Json] = {}
    for hex_id, cities in _shaped(tokens, dict, "'tokens'", "{HEX: {STOP: [COMPANY]}}").items():
        printed = rules.atlas.hexes[_known(hex_id, rules.atlas.hexes, "hex")].printed
        stops = (rules.atlas.tiles[tiles[hex_id][0]] if hex_id in tiles else printed).stops
        slots = {str(index): stop.slots for index, stop in enumerate(stops) if stop.kind == "city"}
        for index, named in _shaped(cities, dict, f"The stations on {hex_id}", "{STOP: [COMPANY]}", hex_id).items():
            city = f"{hex_id}-{index}"
            if index not in slots:
                hint = choices(index, slots) or "Is its tile missing from 'tiles'?"
                raise _Fault(f"{hex_id} has no city numbered {quote(index)}.", hex_id, hint)
            named = _shaped(named, list, f"The stations in {city}", "[COMPANY]", hex_id)
            owners = [_known(each, rules.companies, "company") for each in named if each is not None]
            if len(owners) > slots[index]:
                raise _Fault(f"{city} has {len(owners)} stations, and room for {slots[index]}.", hex_id)
            if len(set(owners)) < len(owners):
                raise _Fault(f"{city} has two stations of one company.", hex_id)
            for owner in owners:
                companies.setdefault(owner, {"stations": []})["stations"].append(city)
    return companies


def _list(said: Json, key: str, known: Collection[str], kind: str) -> list[str]:
    return [_known(each, known, kind) for each in _shaped(said.get(key, []), list, f"'{key}'", "[ID, ...]", key)]


def _shaped(value: Any, shape: type, what: str, form: str, word: str | None = None) -> Any:
    if not isinstance(value, shape):
        raise _Fault(f"{what} must be written {form}.", word or what.strip("'"))
    return value


def _known(word: Any, known: Collection[str], kind: str, owner: str = "This title") -> str:
    name = unicodedata.normalize("NFC", str(word)) if type(word) in (str, int) else None
    if name is None:
        raise _Fault(f"A {kind} must be named by its id, as text.", word if isinstance(word, float | bool) else None)
    if name not in known:
        raise _Fault(f"{owner} has no {kind} {quote(name)}.", word, choices(name, known))
    return name
