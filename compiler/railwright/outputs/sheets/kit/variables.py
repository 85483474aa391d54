"""The title's own variables that players must see: those with a label."""

from typing import NamedTuple

from railwright.model.walk import all_items, walk_items
from railwright_runtime.contract.rules import Variable

from ..rulebook import Rulebook, constant

COUNTER_MARKERS = 6  # for each holder of a number
BACK_OF_A_COUNTER = 5  # what a counter's marker is worth when it is turned over


class Labelled(NamedTuple):
    variable: Variable
    label: str  # translated
    owner: str  # Game, Player, Company or Card
    changes: bool  # whether any rule sets it

    @property
    def markers_each(self) -> int:
        """How many markers each holder needs. A card or a train can stand for itself."""
        if not self.changes:
            return 0
        return {"number": COUNTER_MARKERS, "bool": 1, "Hex": 1, "Stop": 1}.get(self.variable["type"], 0)


def labelled_variables(book: Rulebook, owner: str | None = None) -> list[Labelled]:
    changed = {change["var"] for item in all_items(book.rules) if item["op"] == "set" for change in item["changes"]}
    found = []
    for variable in book.rules["vars"]:
        of, _, _ = variable["id"].partition(".")
        if variable["label"] and variable["visibility"] != "hidden" and owner in (None, of):
            found.append(Labelled(variable, book.say(variable["label"]), of, variable["id"] in changed))
    return found


def marked_variables(book: Rulebook) -> list[Labelled]:
    """Those that need markers. A place that a card picks is shown by that card's own marker."""
    items = (item for action in book.rules["actions"] if action["card"] for item in walk_items(action["do"]))
    changes = (change for item in items if item["op"] == "set" for change in item["changes"])
    picked = {change["var"] for change in changes if change["to"]["type"] in ("Hex", "Stop")}
    return [
        each
        for each in labelled_variables(book)
        if each.markers_each and not (each.owner == "Card" and each.variable["id"] in picked)
    ]


def first_value(book: Rulebook, labelled: Labelled, holder: str | None) -> str:
    """What a variable starts as, in words. It is empty for a secret, and for one that starts as nothing and changes."""
    variable = labelled.variable
    own = {first["entity"]: first["init"] for first in variable["inits"]}
    value = constant(own.get(holder or "", variable["init"]))
    if value is None or variable["visibility"] != "public" or (labelled.changes and not value):
        return ""
    words = book.names.bare(value, variable["type"])
    return book.say("At the start: {value}", value=words) if labelled.changes else words
