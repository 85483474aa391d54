"""An overview of what the game is made of: players, companies, the bank, the map and the cards."""

from collections import Counter
from collections.abc import Iterator

from railwright.outputs.diff.overview import overview
from railwright.words import merged

from .aid import PLAIN, ruled
from .blocks import Text, characters, columns, listing, panel, section
from .document import Json
from .rulebook import Rulebook


def elements_section(book: Rulebook) -> Json:
    say = book.say
    statements = [*overview(book.wording), *book.wording.statements]

    def rules(keys: str) -> list[Text]:
        """All of a key's statements are one point, since the later ones are exceptions to the first."""
        points = [merged(each for each in statements if each.key == key) for key in keys.split()]
        return [ruled(book.rule(point)) for point in points if point.text]

    parts = {
        say("Players"): [*_holdings(book), *rules("cash open limit hold_limit")],
        say("Companies"): [
            *_companies(book),
            *rules("share_size float_percent share_payee dividend_payee"),
            *_equipment(book),
        ],
        say("Bank and pool"): [*rules("bank"), *_supplies(book), *rules("pool_limit")],
        say("Map"): [*rules("hexes"), *_stops(book), *rules("tile_cost terrain_cost border_cost stop_value")],
        book.cards_name: [*rules("cards deal auction income card_use"), *_card_figures(book)]
        if book.bundle["cards"]
        else [],
    }
    panels = [panel(heading, PLAIN, listing(texts)) for heading, texts in parts.items()]
    split = min(range(1, len(panels)), key=lambda count: max(characters(panels[:count]), characters(panels[count:])))
    return section("elements", say("The elements of the game"), [columns(panels[:split], panels[split:])], whole=True)


def _holdings(book: Rulebook) -> Iterator[str]:
    say = book.say
    if book.names.has_privates:
        yield say("A player holds cash, shares and private companies.")
    elif book.bundle["cards"]:
        yield say("A player holds cash, shares and cards.")


def _companies(book: Rulebook) -> Iterator[str]:
    yield book.say("The companies are {names}.", names=book.names.all_companies())


def _equipment(book: Rulebook) -> Iterator[str]:
    say = book.say
    stations = [len(company["tokens"]) for company in book.bundle["companies"]]
    yield say.count(
        "A company has {span} station.", "A company has {span} stations.", max(stations), span=_span(stations)
    )
    if "train_limit" in book.wording.figures.followed:
        limits = [phase["train_limit"] for phase in book.bundle["phases"]]
        if len(set(limits)) == 1:
            yield say.count("It may own one train.", "It may own up to {count} trains.", limits[0])
        else:
            yield say("The phase sets how many trains it may own: {span}.", span=_span(limits))


def _span(numbers: list[int]) -> str:
    least, most = min(numbers), max(numbers)
    return str(least) if least == most else f"{least}–{most}"


def _supplies(book: Rulebook) -> Iterator[str]:
    say = book.say
    trains = say.each(book.train_name(train["id"]) for train in book.bundle["trains"])
    yield say("It has the new trains: {trains}.", trains=trains)
    yield say("The pool holds shares that have been sold, and trains that have been given up.")


def _stops(book: Rulebook) -> Iterator[str]:
    say = book.say
    stops = [stop for place in book.bundle["map"]["hexes"] for stop in place["face"]["stops"]]
    kinds = Counter(stop["kind"] for stop in stops)
    yield say("Cities: {cities}. Towns: {towns}.", cities=kinds["city"], towns=kinds["town"])
    if any(stop["kind"] == "offboard" and len({each["value"] for each in stop["by_color"]}) > 1 for stop in stops):
        yield say("The values of the off-boards change with the phases.")


def _card_figures(book: Rulebook) -> Iterator[str]:
    fronts = [book.card_figures(card)[0] for card in book.bundle["cards"]]
    labels = dict.fromkeys(label.lower() for front in fronts for label, _ in front)
    if labels:
        yield book.say("Besides any power, a card shows this: {figures}.", figures=book.say.each(labels))
