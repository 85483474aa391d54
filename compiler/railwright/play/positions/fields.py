"""Checks the fields of one position against its title, and sets the board up."""

import functools
import re
import unicodedata
from collections.abc import Collection
from typing import Any, NamedTuple

from railwright.diagnostics import choices
from railwright.diagnostics.wording import closest, quote
from railwright.model.walk import all_items
from railwright.play.ids import ids_by_kind
from railwright.play.positions.site_fields import site_variables
from railwright.play.records.names import SiteNames
from railwright.play.records.titles import site_titles, variants_for
from railwright.stages.load import folders
from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.bundle import Bundle, Face
from railwright_runtime.contract.names import NEUTRAL

Json = dict[str, Any]

MOST_TRAINS = 50

_REQUIRED = ("phase", "corporation", "trains", "tiles", "tokens")
_FIELDS = ("title", *_REQUIRED, "opened", "cards", "vars", "optional_rules")
# Collections of positions often have these too, and they are never taken for misspellings.
_OTHER_FIELDS = ("revenue", "routes", "optimum", "source", "privates", "markers", "own_markers", "hotels")

_bundled = functools.cache(folders.bundled)


class Position(NamedTuple):
    game: Game
    company: str
    line: int | None = None
    recorded: int | None = None  # what the players ran there


class Fault(Exception):
    """What is wrong with a position. The `word` is looked for in the file, to give the fault a place."""

    def __init__(self, message: str, word: object = None, hint: str | None = None) -> None:
        self.message = message
        self.word = word
        self.hint = hint


def at_rest(bundle: Bundle) -> Rules:
    """A title's rules with nothing to play, so that no set-up or round moves a piece of a position."""
    rules = bundle["rules"]
    flows = [{**flow, "do": []} if flow["id"] == "main" else flow for flow in rules["flows"]]
    return Rules({**bundle, "rules": {**rules, "flows": flows, "triggers": []}})


def title_of(data: Any, game: str | None) -> str:
    """Checks that a position has the right keys, and gives the title to read it by: `game`, or else its own."""
    _require(data, dict, "A position", '{"title": ..., "phase": ..., ...}')
    missing = [field for field in _FIELDS if field not in data]
    for key in data:
        if key not in (*_FIELDS, *_OTHER_FIELDS) and (meant := closest(key, missing)):
            raise Fault(f"A position has no field {quote(key)}.", key, f"Did you mean '{meant}'?")
    if "title" in missing and not game:
        raise Fault("This position has no 'title'.", hint="Add it, or give --game.")
    for field in _REQUIRED:
        if field in missing:
            raise Fault(f"This position has no '{field}'.")
    return game or _bundled_title(data["title"])


def variants_of(data: Json, title: str) -> tuple[str, ...]:
    """The variants that play a position's optional rules."""
    options = data.get("optional_rules") or []
    _require(options, list, "'optional_rules'", "[NAME, ...]", "optional_rules")
    try:
        return variants_for(title, [str(option) for option in options]) if options else ()
    except GameError as error:
        raise Fault(str(error), "optional_rules") from None


def _bundled_title(word: Any) -> str:
    """A file may name a bundled title, as 18xx.games spells it or as we do, but never a path."""
    spellings = site_titles() | {name: name for name in _bundled()}
    for spelling, name in spellings.items():
        if _letters(spelling) == _letters(str(word)):
            return name
    return _known(word, _bundled(), "bundled title", "Railwright")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


class PositionReader:
    """Reads the positions of one title."""

    def __init__(self, bundle: Bundle) -> None:
        self.rules = at_rest(bundle)
        self.players = max(seats["count"] for seats in bundle["players"])
        self.ids = ids_by_kind(bundle)
        self.names = SiteNames({"players": []}, bundle)
        site = bundle["site"] or {}
        topics = {"company": "companies", "card": "cards", "train": "trains", "tile": "tiles", "phase": "phases"}
        self.site_ids: dict[str, dict[str, str]] = {kind: site.get(topic, {}) for kind, topic in topics.items()}
        self.tiles: dict[str, Face] = {tile["id"]: tile for tile in bundle["tiles"]}
        self.has_slotless_stations = any("slotless" in item["args"] for item in all_items(bundle["rules"]))
        # Where a company's tokens are the neutral ones, a neutral token is that company's.
        self.neutral_owner = next((each["id"] for each in bundle["companies"] if each.get("neutral_tokens")), NEUTRAL)
        self.printed = {each["id"]: each["face"] for each in bundle["map"]["hexes"]}

    def read(self, data: Json) -> Position:
        company = self._id(data["corporation"], "company")
        _require(data["tiles"], dict, "'tiles'", "{HEX: [TILE, ROTATION]}", "tiles")
        tiles = {self._id(hex_id, "hex"): self._tile(hex_id, laid) for hex_id, laid in data["tiles"].items()}
        companies = self._stations(data["tokens"], tiles, company, _passed_through(data))
        neutral = companies.pop(NEUTRAL, {})
        runner = companies.setdefault(company, {})
        runner["trains"] = self._ids(data, "trains", "train")
        runner["cards"] = self._ids(data, "cards", "card") + self._ids(data, "privates", "card")
        if len(runner["trains"]) > MOST_TRAINS:
            raise Fault(f"A company may have at most {MOST_TRAINS} trains here.", "trains")
        position = {
            "phase": self._id(data["phase"], "phase"),
            "tiles": tiles,
            "companies": companies,
            "opened": self._ids(data, "opened", "border"),
            "vars": data.get("vars", {}),
        }
        _require(position["vars"], dict, "'vars'", '{"OWNER.NAME": VALUE}', "vars")
        position["vars"] = self._site_variables(data, company) | data.get("vars", {})
        if neutral:
            position["neutral"] = neutral["stations"]
        try:
            game = Game(self.rules, self.players, position=position)
        except (GameError, RecursionError) as error:
            raise Fault(str(error)) from None
        return Position(game, company, recorded=_recorded(data.get("revenue")))

    def _site_variables(self, data: Json, company: str) -> Json:
        try:
            return site_variables(data, company, self.rules.bundle, self.names)
        except GameError as error:
            raise Fault(str(error)) from None
        except (LookupError, TypeError, AttributeError):
            raise Fault("This position's markers, hotels or bonuses are not written as 18xx.games has them.") from None

    def _id(self, word: Any, kind: str) -> str:
        """A piece may also go by its name on 18xx.games."""
        site_ids = self.site_ids.get(kind, {})
        if isinstance(word, str) and word in site_ids and word not in self.ids[kind]:
            return site_ids[word]
        return _known(word, self.ids[kind], kind)

    def _owner(self, word: Any) -> str:
        is_neutral = word == "neutral" and word not in self.ids["company"] and word not in self.site_ids["company"]
        return self.neutral_owner if is_neutral else self._id(word, "company")

    def _ids(self, data: Json, field: str, kind: str) -> list[str]:
        words = data.get(field, [])
        _require(words, list, f"'{field}'", "[ID, ...]", field)
        return [self._id(word, kind) for word in words]

    def _tile(self, hex_id: str, laid: Any) -> tuple[str, int]:
        is_pair = isinstance(laid, list) and len(laid) == 2
        if not is_pair or type(laid[1]) is not int or not 0 <= laid[1] <= 5:
            raise Fault(f"The tile on {hex_id} must be written [TILE, ROTATION], with a rotation from 0 to 5.", hex_id)
        tile, rotation = laid
        return self._id(tile, "tile"), rotation

    def _stations(
        self, tokens: Any, tiles: dict[str, tuple[str, int]], runner: str, passed: list[Any]
    ) -> dict[str, Json]:
        """Each company's part of the runtime's position."""
        _require(tokens, dict, "'tokens'", "{HEX: {STOP: [COMPANY]}}", "tokens")
        companies: dict[str, Json] = {}
        for hex_id, cities in tokens.items():
            face = self.printed[self._id(hex_id, "hex")]
            if hex_id in tiles:
                tile, _ = tiles[hex_id]
                face = self.tiles[tile]
            _require(cities, dict, f"The stations on {hex_id}", "{STOP: [COMPANY]}", hex_id)
            for number, named in cities.items():
                city = f"{hex_id}-{number}"
                owners = self._owners(hex_id, face, number, named)
                taken = face["stops"][int(number)]["slots"]
                # The site lists a station that takes no slot last, and does not mark it. A city that another company
                # ran through was not full.
                if self.has_slotless_stations and city in passed and runner not in owners:
                    taken -= 1
                for place, owner in enumerate(owners):
                    key = "stations" if place < taken else "slotless"
                    companies.setdefault(owner, {}).setdefault(key, []).append(city)
        return companies

    def _owners(self, hex_id: str, face: Face, number: str, named: Any) -> list[str]:
        """The companies with a station in one city. An empty slot may be written as null."""
        slots = {str(index): stop["slots"] for index, stop in enumerate(face["stops"]) if stop["kind"] == "city"}
        if number not in slots:
            hint = choices(number, slots) or "Is its tile missing from 'tiles'?"
            raise Fault(f"{hex_id} has no city numbered {quote(number)}.", hex_id, hint)
        city = f"{hex_id}-{number}"
        _require(named, list, f"The stations in {city}", "[COMPANY]", hex_id)
        owners = [self._owner(word) for word in named if word is not None]
        if len(owners) > slots[number] and not self.has_slotless_stations:
            raise Fault(f"{city} has {len(owners)} stations, and room for {slots[number]}.", hex_id)
        if any(owners.count(owner) > 1 for owner in owners if owner != NEUTRAL):
            raise Fault(f"{city} has two stations of one company.", hex_id)
        return owners


def _passed_through(data: Json) -> list[Any]:
    """The stops between the ends of the routes that were really run, where a position from the site has those."""
    try:
        return [stop for route in data["routes"] for stop in route["stops"][1:-1]]
    except (LookupError, TypeError):
        return []


def _recorded(revenue: Any) -> int | None:
    """Spreadsheets and data frames write 160 as 160.0 or "160", and nothing as NaN or ""."""
    if str(revenue) in ("None", "nan", ""):
        return None
    if found := re.fullmatch(r"(\d{1,15})(\.0)?", str(revenue)):
        return int(found[1])
    raise Fault("'revenue' must be a whole number.", "revenue", "Write what was really run, or leave it out.")


def _require(value: Any, shape: type, what: str, form: str, word: str | None = None) -> None:
    if not isinstance(value, shape):
        raise Fault(f"{what} must be written {form}.", word)


def _known(word: Any, known: Collection[str], kind: str, owner: str = "This title") -> str:
    if type(word) not in (str, int):
        findable = word if isinstance(word, float | bool) else None
        raise Fault(f"A {kind} must be named by its id, as text.", findable)
    name = unicodedata.normalize("NFC", str(word))
    if name not in known:
        raise Fault(f"{owner} has no {kind} {quote(name)}.", word, choices(name, known))
    return name
