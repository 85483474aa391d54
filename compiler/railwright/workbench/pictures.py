"""The map and the market with a game on them."""

import functools
import json

from railwright.draw import Position, draw_map, draw_market
from railwright_runtime import Rules

from .pieces import Json, inline


def market_picture(rules: Rules, view: Json) -> str:
    markers = {name: view["companies"][name]["cell"] for name in view["market_order"]}
    return inline(draw_market(rules.bundle, markers, key=True))


def map_picture(rules: Rules, view: Json, routes: list[Json]) -> str:
    lines = [(route["stops"], route["hexes"]) for route in routes]
    position = [view["tiles"], view["tokens"], view["reserved"], view["opened"], lines, _marks(rules, view)]
    return _drawn(rules, json.dumps(position))


@functools.lru_cache(maxsize=8)
def _drawn(rules: Rules, position: str) -> str:
    """Most moves leave the map as it was."""
    return inline(draw_map(rules.bundle, Position(*json.loads(position))))


def _marks(rules: Rules, view: Json) -> dict[str, list[str]]:
    """A card is marked on a hex that one of its variables holds, and on the hexes that it blocks."""
    fields = [name.removeprefix("Card.") for name, var in rules.vars.items() if var.type == "Hex"]
    found = [(card, view["vars"].get(f"{card}.{field}")) for card in view["cards"] for field in fields]
    for power in rules.bundle["rules"]["powers"]:
        card = (power["carrier"] or "").removeprefix("cards.")
        if power["template"] == "blocks" and view["cards"].get(card) in ("deck", *view["players"]):
            found += [(card, place) for arg in power["args"] if arg["type"] == "list[Hex]" for place in arg["value"]]
    marks: dict[str, list[str]] = {}
    for card, place in found:
        if place:
            initials = "".join(word[0] for word in rules.cards[card].name.split())[:3].upper()
            marks.setdefault(place, []).append(card if len(card) <= 4 else initials)
    return marks
