"""The map and the market with a game on them."""

import functools
import json
from collections.abc import Iterator, Sequence

from railwright.outputs.draw import Position, draw_map, draw_market
from railwright.outputs.draw.face import Extras, framed, lay_out, paint_face
from railwright.outputs.draw.svg import tag
from railwright.outputs.draw.tokens import token_of
from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.moves import NamedRoute, Offer
from railwright_runtime.contract.names import DECK
from railwright_runtime.contract.views import RouteAccount, View

from .pieces import as_played, find_tile, inline

LONGEST_MARK = 4  # a card with a longer id is marked on the map by its initials


def market_picture(bundle: Bundle, view: View) -> str:
    markers = {name: cell for name in view["market_order"] if (cell := view["companies"][name]["cell"])}
    return inline(draw_market(bundle, markers, key=True))


def map_picture(rules: Rules, view: View, routes: Sequence[NamedRoute | RouteAccount]) -> str:
    lines = [(route["stops"], route["hexes"]) for route in routes]
    position = [
        view["tiles"],
        _tokens_in_slots(view),
        view["reserved"],
        view["opened"],
        lines,
        _marks(rules.bundle, view),
    ]
    return _cached_map(rules, json.dumps(position))


def lay_picture(game: Game, move: Offer) -> str:
    """A tile as it would lie, with the hex's stations in the cities that they would come to."""
    bundle = game.rules.bundle
    stations = _stations_after(game, move)
    slots = {stop: [(token_of(bundle, owner), False) for owner in owners] for stop, owners in stations.items()}
    layout = lay_out(bundle, find_tile(bundle, move["tile"]), move["rotation"], Extras(slots=slots))
    body = tag("g", paint_face(bundle, layout), data_tile=move["tile"], data_rotation=move["rotation"])
    return inline(framed(bundle, body, layout.omitted))


def _stations_after(game: Game, lay: Offer) -> dict[int, list[str]]:
    """Where the stations that are on the hex now would be, without any that the lay itself would bring."""
    present = {company for companies in _stations_on(game, lay["hex"]).values() for company in companies}
    if not present:
        return {}
    after = game.copy()
    try:
        after.apply(lay)
    except GameError:
        return {}  # a rule that goes wrong is reported when the move is made
    stations = _stations_on(after, lay["hex"])
    return {stop: [company for company in companies if company in present] for stop, companies in stations.items()}


def _stations_on(game: Game, hex_id: str) -> dict[int, list[str]]:
    stations = {}
    for stop, companies in _tokens_in_slots(game.view(log=False)).items():
        place, _, number = stop.rpartition("-")
        if place == hex_id:
            stations[int(number)] = companies
    return stations


def _tokens_in_slots(view: View) -> dict[str, list[str]]:
    slotless = view.get("slotless", {})
    return {
        stop: [each for each in owners if each not in slotless.get(stop, ())] for stop, owners in view["tokens"].items()
    }


@functools.lru_cache(maxsize=8)
def _cached_map(rules: Rules, position: str) -> str:
    """Most moves leave the map as it was."""
    return inline(draw_map(as_played(rules.bundle), Position(*json.loads(position))))


def _marks(bundle: Bundle, view: View) -> dict[str, list[str]]:
    names = {card["id"]: card["name"] for card in bundle["cards"]}
    marks: dict[str, list[str]] = {}
    for card, hex_id in [*_assigned_hexes(bundle, view), *_blocked_hexes(bundle, view)]:
        initials = "".join(word[0] for word in names[card].split())[:3].upper()
        marks.setdefault(hex_id, []).append(card if len(card) <= LONGEST_MARK else initials)
    for stop, words in _tokens_beside_slots(bundle, view):
        marks.setdefault(stop.rpartition("-")[0], []).append(words)
    return marks


def _tokens_beside_slots(bundle: Bundle, view: View) -> Iterator[tuple[str, str]]:
    """A station that takes no slot is marked by its letters, and a further reservation by its letters in brackets."""
    letters = {company["id"]: company["abbreviation"] or company["id"] for company in bundle["companies"]}
    for stop, companies in view.get("slotless", {}).items():
        yield from ((stop, letters.get(company, "–")) for company in companies)
    for company, stop in view.get("reservations", ()):
        yield stop, f"({letters.get(company, '–')})"


def _assigned_hexes(bundle: Bundle, view: View) -> Iterator[tuple[str, str]]:
    """Each card with a hex that one of its variables holds."""
    fields = [each["id"].removeprefix("Card.") for each in bundle["rules"]["vars"] if each["type"] == "Hex"]
    for card in view["cards"]:
        for field in fields:
            if hex_id := view["vars"].get(f"{card}.{field}"):
                yield card, hex_id


def _blocked_hexes(bundle: Bundle, view: View) -> Iterator[tuple[str, str]]:
    """Each card with a hex that it blocks, which it does until a company owns it."""
    for power in bundle["rules"]["powers"]:
        card = (power["carrier"] or "").removeprefix("cards.")
        if power["template"] == "blocks" and view["cards"].get(card) in (DECK, *view["players"]):
            lists = [argument["value"] for argument in power["args"] if argument["type"] == "list[Hex]"]
            yield from ((card, hex_id) for hexes in lists for hex_id in hexes)
