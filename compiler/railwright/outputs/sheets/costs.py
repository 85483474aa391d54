"""The costs on the map that the rules may change in play. Each gets an asterisk, and the legend gives the rule."""

from typing import NamedTuple

from railwright.outputs.draw import LegendEntry
from railwright.outputs.draw.labels import VARIES
from railwright.words import merged
from railwright.words.definitions import Given, as_tree, given
from railwright_runtime.contract.rules import Tree

from .rulebook import Rulebook


class VaryingCosts(NamedTuple):
    places: set[str]  # hexes and borders
    legend: list[LegendEntry]


def varying_costs(book: Rulebook) -> VaryingCosts:
    written, shown = book.wording.bundle["map"], book.bundle["map"]
    hexes = set()
    for place, as_shown in zip(written["hexes"], shown["hexes"], strict=True):
        known = _facts("Hex", place["id"], place["face"]["cost"], place["face"]["terrain"])
        if _varies(book, "terrain_cost", known, as_shown["face"]["cost"]):
            hexes.add(place["id"])
    borders = set()
    for border, shown_border in zip(written["borders"], shown["borders"], strict=True):
        known = _facts("Border", border["id"], border["cost"], border["terrain"])
        if _varies(book, "border_cost", known, shown_border["cost"]):
            borders.add(border["id"])
    values = [value for value, places in (("terrain_cost", hexes), ("border_cost", borders)) if places]
    legend = [LegendEntry(None, f"{VARIES} {merged(book.wording.value(value)).text}") for value in values]
    return VaryingCosts(hexes | borders, legend)


def _facts(kind: str, place: str, cost: int, terrain: list[str]) -> Given:
    local: Tree = ["local", kind.lower()]
    return given(
        (local, place), (["call", f"{kind}.cost", local], cost), (["call", f"{kind}.terrain", local], as_tree(terrain))
    )


def _varies(book: Rulebook, value: str, known: Given, shown: int) -> bool:
    """Whether the rules may ask another price than one that is shown. A card's discount is told on the card instead."""
    if not shown:
        return False
    definitions = book.definitions
    definition = definitions.definition(value)
    figure = definitions.figure(definition.formula, known)
    if figure is None or figure // 1 != shown:
        return True
    return any(definitions.test(modifier["if"], known) is not False for modifier in definition.exceptions)
