"""The map and the market, with their words in the reader's language."""

from collections.abc import Collection, Sequence

from railwright.outputs.draw import Drawing, LegendEntry, Position, draw_map, draw_market
from railwright.outputs.draw.board import adjacent
from railwright.outputs.draw.face import is_striped
from railwright.outputs.draw.labels import ICONS
from railwright_runtime.contract.bundle import Hex

from .blocks import figure
from .costs import varying_costs
from .document import Document, Json
from .market import market_moves
from .marks import map_marks
from .pieces import ASSUMED
from .rulebook import Rulebook


def map_of(
    book: Rulebook, position: Position | None = None, *, titled: bool = False, notes: Sequence[str] = ()
) -> Drawing:
    """A `titled` map stands by itself, so it has a heading and a legend, which ends with the `notes`."""
    bundle = book.bundle.copy()
    bundle["map"] = bundle["map"] | {"hexes": [_named(book, place) for place in bundle["map"]["hexes"]]}
    position = position or Position(marks=map_marks(book).by_hex, varying_costs=varying_costs(book).places)
    if not titled:
        return draw_map(bundle, position)
    credits = book.credits[:1]
    if _assumed(book, "map"):
        credits.append(f"{ASSUMED} {book.say('This map is assumed')}")
    legend = [*map_legend(book), *(LegendEntry(None, note) for note in notes)]
    return draw_map(bundle, position, title=book.title, subtitle=" · ".join(credits), legend=legend)


def part_of_map(book: Rulebook, position: Position, hexes: Collection[str]) -> Drawing:
    """These hexes and those next to them. The position's routes must keep to them."""
    bundle, beside = book.bundle.copy(), adjacent(book.bundle)
    shown = {*hexes, *(other for hex_id in hexes for other in beside[hex_id] if other)}
    places = [
        _named(book, place) | {"neighbors": [other if other in shown else None for other in place["neighbors"]]}
        for place in bundle["map"]["hexes"]
        if place["id"] in shown
    ]
    borders = [border for border in bundle["map"]["borders"] if shown >= {*border["hexes"]}]
    bundle["map"] = bundle["map"] | {"hexes": places, "borders": borders}
    return draw_map(bundle, position)


def _named(book: Rulebook, place: Hex) -> Hex:
    """A terrain that has no icon is printed as a word."""
    name = book.say.name
    face = place["face"] | {"terrain": [kind if kind in ICONS else name(kind) for kind in place["face"]["terrain"]]}
    return place | {"name": name(place["name"]) if place["name"] else None, "face": face}


def map_legend(book: Rulebook) -> list[LegendEntry]:
    """What the map's marks stand for, and then the signs that not every title has."""
    say = book.say
    faces = [place["face"] for place in book.bundle["map"]["hexes"]]
    signs = []
    if any(map(is_striped, faces)):
        signs.append(say("A striped hex is an off-board area, not a tile."))
    if any(stop.get("terminal") for face in faces for stop in face["stops"]):
        signs.append(say("Where track narrows toward a stop, routes may end there but not pass through."))
    if any("stubs" in face for face in faces):
        signs.append(say("The first tile on a hex must join the stubs of track that are printed there."))
    if any("label_from" in face for face in (*faces, *book.bundle["tiles"])):
        signs.append(say("Letters in a dashed box are the label that a tile needs there from that color on."))
    return [*map_marks(book).legend, *varying_costs(book).legend, *(LegendEntry(None, sign) for sign in signs)]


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
