"""The types of expressions. A type is its name; a list of things is `list[Thing]`."""

# Each type, what to call one in a message, and what it is.
TYPES = {
    "number": ("a number", "An exact number, whole or not. `money` is a number that texts print with the currency."),
    "bool": ("true or false", "`true` or `false`."),
    "text": ("a text", "Words in quotes."),
    "Player": ("a player", "One of the players."),
    "Company": ("a company", "A company that has shares."),
    "Holder": ("a holder", "A player, a company, or one of `bank`, `ipo`, `pool`, `depot`, `deck` and `removed`."),
    "Card": ("a card", "A private company or any other card."),
    "Share": ("a share", "One certificate."),
    "Train": ("a train", "A type of train."),
    "Phase": ("a phase", "A phase. Phases compare with `<` and `>`."),
    "Hex": ("a hex", "A hex of the map."),
    "Border": ("a border", "A border that the map declares, such as `'B2-C3'`."),
    "Stop": ("a stop", "A city, town or off-board now on the map."),
    "Route": ("a route", "What one train runs."),
    "Tile": ("a tile", "A kind of tile."),
    "Color": ("a color", "The color of a tile or hex."),
    "Tag": ("a tag", "A word listed under some `tags`."),
    "Terrain": ("a terrain", "A word listed under some `terrain`."),
    "Zone": ("a market zone", "A zone of the title's market, or `par`, `yellow`, `orange`, `brown` or `end`."),
    "Round": ("a kind of round", "The `round` of some flow."),
    "Step": ("a step", "The name of a step or of a window."),
    "Ending": ("an ending", "One of the title's `endings`, or `agreed` or `finished`."),
    "StopKind": ("a kind of stop", "`city`, `town` or `offboard`."),
    "TrackRule": ("a track rule", "`permissive`, `semi_restrictive` or `restrictive`."),
    "StockTurn": ("an order of buying and selling", "`sell_buy`, `sell_buy_sell` or `sell_buy_or_buy_sell`."),
}
NONE = "none"
PLAIN = ("number", "bool", "text")
FLEETING = ("Stop", "Route", "Share")  # these change with the board or the certificates, so no variable keeps one


def item_of(kind: str | None) -> str | None:
    return kind[5:-1] if kind and kind.startswith("list[") else None


def list_of(kind: str) -> str:
    return f"list[{kind}]"


def fits(given: str, wanted: str) -> bool:
    inner, wanted_inner = item_of(given), item_of(wanted)
    if inner and wanted_inner:
        return inner == NONE or fits(inner, wanted_inner)
    if given == NONE:
        return wanted not in PLAIN and not wanted_inner
    return given == wanted or (wanted == "Holder" and given in ("Player", "Company"))


def common(a: str, b: str) -> str | None:
    """The narrowest type that both fit."""
    return next((kind for kind in (a, b, "Holder", list_of("Holder")) if fits(a, kind) and fits(b, kind)), None)


def noun(kind: str) -> str:
    if inner := item_of(kind):
        return "an empty list" if inner == NONE else f"a list of which each is {noun(inner)}"
    return TYPES[kind][0] if kind in TYPES else "nothing"
