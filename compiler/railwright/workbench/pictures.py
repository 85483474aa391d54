"""The map and the market with a game on them."""

import contextlib
import functools
import json

from railwright.outputs.draw import Position, draw_map, draw_market
from railwright.outputs.draw.face import Extras, framed, lay_out, paint_face
from railwright.outputs.draw.svg import by_id, tag
from railwright_runtime import Game, GameError, Rules

from .pieces import Json, inline


def market_picture(rules: Rules, view: Json) -> str:
    markers = {name: view["companies"][name]["cell"] for name in view["market_order"]}
    return inline(draw_market(rules.bundle, markers, key=True))


def map_picture(rules: Rules, view: Json, routes: list[Json]) -> str:
    lines = [(route["stops"], route["hexes"]) for route in routes]
    position = [view["tiles"], view["tokens"], view["reserved"], view["opened"], lines, _marks(rules, view)]
    return _drawn(rules, json.dumps(position))


def lay_picture(game: Game, move: Json) -> str:
    """A tile as it would lie, with the hex's stations in the cities that they would come to."""
    bundle, after, prefix = game.rules.bundle, game.copy(), f"{move['hex']}-"
    here = {each for stop, held in game.view(log=False)["tokens"].items() if stop.startswith(prefix) for each in held}
    slots = {}
    with contextlib.suppress(GameError):  # a rule that goes wrong is reported when the move is made
        if here:
            after.apply(move)
            slots = {
                int(stop.removeprefix(prefix)): [
                    (by_id(bundle["companies"], each, "company"), False) for each in held if each in here
                ]
                for stop, held in after.view(log=False)["tokens"].items()
                if stop.startswith(prefix)
            }
    layout = lay_out(bundle, by_id(bundle["tiles"], move["tile"], "tile"), move["rotation"], Extras(slots=slots))
    body = tag("g", paint_face(bundle, layout), data_tile=move["tile"], data_rotation=move["rotation"])
    return inline(framed(bundle, body, layout.omitted))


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
