"""The map and the market, with their words in the reader's language."""

from railwright.outputs.draw import Drawing, Position, draw_map, draw_market

from .blocks import figure
from .document import Document, Json
from .market import market_moves
from .pieces import ASSUMED
from .rulebook import Rulebook


def map_of(book: Rulebook, position: Position | None = None, *, titled: bool = False) -> Drawing:
    board = book.bundle["map"]
    hexes = [place | {"name": place["name"] and book.say.name(place["name"])} for place in board["hexes"]]
    bundle, position = book.bundle | {"map": board | {"hexes": hexes}}, position or Position(marks=book.map_marks())
    if not titled:
        return draw_map(bundle, position)
    credits = [*book.credits[:1], *([f"{ASSUMED} {book.say('This map is assumed')}"] if _assumed(book, "map") else [])]
    return draw_map(bundle, position, title=book.title, subtitle=" · ".join(credits))


def market_of(book: Rulebook, keyed: bool = False, markers: dict[str, tuple[int, int]] | None = None) -> Drawing:
    say, market = book.say, book.bundle["market"]
    zones = [zone | {"name": say(zone["name"])} for zone in market["zones"]]
    bundle = book.bundle | {"market": market | {"zones": zones}}
    if not keyed:
        return draw_market(bundle, markers)
    title = f"{book.title} · {say('Stock market')} {ASSUMED if _assumed(book, 'market') else ''}"
    return draw_market(bundle, markers, title=title, key=True, notes=[rule.text for rule in market_moves(book)])


def fitting(
    document: Document, drawing: Drawing, room: tuple[float, float], description: str, largest: float = 1
) -> Json:
    scale = min(largest, *(most / length for most, length in zip(room, drawing.size_mm, strict=True)))
    return figure(document.use(drawing, scale), description)


def _assumed(book: Rulebook, path: str) -> bool:
    return any(each["path"] == path for each in book.bundle["assumptions"])
