"""A title's amounts, pieces and own texts in the reader's language."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from railwright.model.geometry import printed_coordinates
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import PLACES
from railwright_runtime.contract.rules import Flow, Parameter

from .lexicon.effects import STEPS
from .lexicon.functions import CELLS, CONSTANTS, MONEY, PERCENT, ROWS
from .shapes import Number
from .translation import Words, capitalized, lowered

_NO_BREAK = "\u00a0"
_FREE_WORDS = ("Color", "Terrain", "Tag")


def spelled(name: str) -> str:
    """An id as words."""
    return name.rpartition(".")[2].replace("_", " ")


def item_type(kind: str) -> str:
    """The type of a list's items. Any other type stays as it is."""
    return kind.removeprefix("list[").removesuffix("]")


class Names:
    def __init__(self, bundle: Bundle, say: Words) -> None:
        self.bundle = bundle
        self.say = say
        self.cards = {card["id"]: card["name"] for card in bundle["cards"]}
        self.companies = {company["id"]: company["name"] for company in bundle["companies"]}
        self.trains = {train["id"]: train["name"] for train in bundle["trains"]}
        self.has_privates = any(card["price"] for card in bundle["cards"])
        self._texts = {text["text"]: text for text in bundle["rules"]["texts"]}

    @cached_property
    def _hexes(self) -> dict[str, str | None]:
        return {place["id"]: place["name"] for place in self.bundle["map"]["hexes"]}

    def money(self, amount: Number) -> str:
        shown = self.bundle["currency"].replace("{amount}", self.say.show(abs(amount))).replace(" ", _NO_BREAK)
        return f"−{shown}" if amount < 0 else shown

    def percent(self, percent: Number) -> str:
        return self.say("{percent}%", percent=percent)

    def figure(self, number: Number, unit: str | None) -> str:
        say = self.say
        if unit == MONEY:
            return self.money(number)
        if unit == PERCENT:
            return self.percent(number)
        if unit == ROWS:
            return say.count("one row", "{count} rows", number)
        if unit == CELLS and number > 0:
            return say.count("one cell right", "{count} cells right", number)
        if unit == CELLS and number < 0:
            return say.count("one cell left", "{count} cells left", -number)
        return say("not at all") if unit == CELLS else say.show(number)

    def _is_place(self, value: str) -> bool:
        hex_id, _, stop = value.rpartition("-")
        return value in self._hexes or (hex_id in self._hexes and stop.isdigit())

    def place(self, hex_or_stop: str) -> str:
        """A hex by its name and its coordinate. A stop is called by its hex."""
        hex_id = hex_or_stop if hex_or_stop in self._hexes else hex_or_stop.rpartition("-")[0] or hex_or_stop
        name = self._hexes.get(hex_id)
        coordinate = self.coordinate(hex_id)
        return f"{self.say.name(name)} ({coordinate})" if name else coordinate

    @cached_property
    def _coordinates(self) -> dict[str, str]:
        return printed_coordinates(self.bundle["map"])

    def coordinate(self, hex_id: str) -> str:
        """What the map prints for a hex, which need not be its id."""
        return self._coordinates.get(hex_id, hex_id)

    def type_of_ids(self, ids: Sequence[object]) -> str:
        """The type of a list of bare ids, if they all name the same kind of thing."""
        known = {"Hex": {*self._hexes}, "Company": {*self.companies}, "Card": {*self.cards}, "Holder": {*PLACES}}
        fitting = (kind for kind, names in known.items() if all(isinstance(x, str) and x in names for x in ids))
        return next(fitting, "")

    def all_companies(self) -> str:
        """Semicolons keep the names apart where one of them has a comma."""
        names = [self.say.name(name) for name in self.companies.values()]
        return "; ".join(names) if any("," in name for name in names) else self.say.each(names)

    def zone(self, zone_id: str) -> str:
        name = next((zone["name"] for zone in self.bundle["market"]["zones"] if zone["id"] == zone_id), zone_id)
        if name.lower().endswith(" zone"):
            return self.say("the {name}", name=lowered(self.say(name)))
        return self.say("the zone “{name}”", name=self.say(name))

    def flow(self, flow: Flow) -> str:
        return self.say(flow["name"] or capitalized(spelled(flow["id"])))

    def bare(self, value: Any, kind: str = "") -> str:
        """A value by its name alone, for a sentence that says what kind of thing it is."""
        kind = item_type(kind)
        if isinstance(value, list | tuple):
            return self.say.each(self.bare(each, kind) for each in value) or self.say("none")
        if isinstance(value, bool):
            return self.say("yes") if value else self.say("no")
        if value is None:
            return self.say("none")
        if not isinstance(value, str):
            return self.say.show(value)
        if kind == "Train":
            return self.say.name(self.trains.get(value, value))
        if kind in ("Tile", "Phase", "Player", "text"):
            return value
        return self._piece(value, kind)

    def named(self, value: Any, kind: str = "") -> str:
        """A value as a noun: a train, a tile and a phase say what they are."""
        name = self.bare(value, kind)
        if not isinstance(value, str):
            return name
        if kind == "Train":
            return self.say("a {name}-train", name=name)
        if kind == "Tile":
            return self.say("tile {name}", name=name)
        if kind == "Phase":
            return self.say("phase {name}", name=name)
        return name

    def _piece(self, value: str, kind: str) -> str:
        say = self.say
        if kind in ("Card", "") and value in self.cards:
            return say.name(self.cards[value])
        if kind in ("Company", "Holder", "") and value in self.companies:
            return say.name(self.companies[value])
        if kind in ("Hex", "Stop") or (not kind and self._is_place(value)):
            return self.place(value)
        if kind == "Zone":
            return self.zone(value)
        if kind == "Deck":
            return say("the deck “{name}”", name=say(spelled(value)))
        if kind == "Step":
            return say(STEPS[value].name if value in STEPS else spelled(value))
        if value in CONSTANTS and kind not in _FREE_WORDS:
            return say(CONSTANTS[value])
        if kind == "Round":
            flows = [flow for flow in self.bundle["rules"]["flows"] if flow["round"] == value]
            return say.either(lowered(self.flow(flow)) for flow in flows) or say(spelled(value))
        return say(spelled(value)) if kind in (*_FREE_WORDS, "Ending") else value

    def text(self, filled: str | None) -> str:
        """A designer's text. It is translated as it was written, and gets its figures afterwards."""
        if filled not in self._texts:
            return self.say(filled or "")
        source = self._texts[filled]["source"]
        values = {arg["name"]: self._argument(arg, source) for arg in self._texts[filled]["args"]}
        return self.say(re.sub(r":(money|or)\}", "}", source), **values)

    def _argument(self, parameter: Parameter, source: str) -> str:
        kind = item_type(parameter["type"])
        is_money = kind == "money" or f"{{{parameter['name']}:money}}" in source

        def one(value: Any) -> str:
            if is_money and not isinstance(value, str):
                return self.money(value)
            return self.coordinate(value) if kind == "Hex" else self.bare(value, kind)

        value = parameter["value"]
        if value is None:
            return self.say("an amount that changes in play")
        if not isinstance(value, list):
            return one(value)
        # A list of tiles or of sellers is a choice among them.
        is_choice = kind in ("Tile", "Holder") or f"{{{parameter['name']}:or}}" in source
        series = self.say.either if is_choice else self.say.each
        return series(map(one, value))
