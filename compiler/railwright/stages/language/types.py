"""The types of expressions. A type is its name; a list of things is `list[Thing]`."""

from typing import NamedTuple


class Type(NamedTuple):
    noun: str  # what a message calls one
    meaning: str
    needs: str | None = None


TYPES = {
    "number": Type(
        "a number", "An exact number, whole or not. `money` is a number that texts print with the currency."
    ),
    "bool": Type("true or false", "`true` or `false`."),
    "text": Type("a text", "Words in quotes."),
    "Player": Type("a player", "One of the players."),
    "Company": Type("a company", "A company that has shares."),
    "Holder": Type("a holder", "A player, a company, or one of `bank`, `ipo`, `pool`, `depot`, `deck` and `removed`."),
    "Card": Type("a card", "A private company or any other card."),
    "Share": Type("a share", "One certificate."),
    "Train": Type("a train", "A type of train."),
    "Phase": Type("a phase", "A phase. Phases compare with `<` and `>`."),
    "Hex": Type("a hex", "A hex of the map."),
    "Border": Type("a border", "A border that the map declares, such as `'B2-C3'`."),
    "Stop": Type("a stop", "A city, town or off-board now on the map."),
    "Route": Type("a route", "What one train runs."),
    "Tile": Type("a tile", "A kind of tile."),
    "Color": Type("a color", "The color of a tile or hex."),
    "Tag": Type("a tag", "A word listed under some `tags`."),
    "Terrain": Type("a terrain", "A word listed under some `terrain`."),
    "Zone": Type("a market zone", "A zone of the title's market, or `par`, `yellow`, `orange`, `brown` or `end`."),
    "Round": Type("a kind of round", "The `round` of some flow."),
    "Step": Type("a step", "The name of a step or of a window."),
    "Deck": Type("a deck", "The `deck` of some card.", needs="decks"),
    "Ending": Type("an ending", "One of the title's `endings`, or `agreed` or `finished`."),
    "StopKind": Type("a kind of stop", "`city`, `town` or `offboard`."),
    "TrackRule": Type("a track rule", "`permissive`, `semi_restrictive` or `restrictive`."),
    "StockTurn": Type("an order of buying and selling", "`sell_buy`, `sell_buy_sell` or `sell_buy_or_buy_sell`."),
}
_PLURALS = {
    "bool": "conditions",
    "Company": "companies",
    "Hex": "hexes",
    "Round": "kinds of round",
    "StopKind": "kinds of stop",
    "StockTurn": "orders of buying and selling",
}
NONE = "none"
PLAIN = ("number", "bool", "text")
FLEETING = ("Stop", "Route", "Share")  # these change with the board or the certificates, so no variable keeps one


def item_of(kind: str | None) -> str | None:
    """The type of a list's items, or None for any other type."""
    if kind and kind.startswith("list["):
        return kind.removeprefix("list[").removesuffix("]")
    return None


def list_of(kind: str) -> str:
    return f"list[{kind}]"


def single_type(kind: str) -> str:
    """The type of a list's items, or the type itself if it is no list."""
    return item_of(kind) or kind


def owner_types(kind: str) -> list[str]:
    """The types whose fields a thing of this type has."""
    return [kind, "Holder"] if kind in ("Player", "Company") else [kind]


def fits(given: str, wanted: str) -> bool:
    given_item = item_of(given)
    wanted_item = item_of(wanted)
    if given_item and wanted_item:
        return given_item == NONE or fits(given_item, wanted_item)
    if given == NONE:
        return wanted not in PLAIN and not wanted_item
    return wanted in owner_types(given)


def common(first: str, second: str) -> str | None:
    """The narrowest type that both fit."""
    for kind in (first, second, "Holder", list_of("Holder")):
        if fits(first, kind) and fits(second, kind):
            return kind
    return None


def noun(kind: str) -> str:
    item_type = item_of(kind)
    if item_type == NONE:
        return "an empty list"
    if item_type:
        return f"a list of {_PLURALS.get(item_type) or bare_noun(item_type) + 's'}"
    return TYPES[kind].noun if kind in TYPES else "nothing"


def bare_noun(kind: str) -> str:
    """The noun without its article."""
    return noun(kind).partition(" ")[2]
