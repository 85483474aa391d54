"""The reference sheet: which sections it has, and what is in them."""

import itertools
from collections.abc import Callable

from railwright.model.walk import walk_items
from railwright.outputs.draw.market import zone_letters
from railwright.outputs.draw.money import draw_money
from railwright.outputs.draw.palette import PARTIES, color_of
from railwright.outputs.draw.upgrades import draw_stock, tile_order, upgrade_rows
from railwright_runtime.contract.rules import Variable

from .aid import player_aid, ruled
from .blocks import (
    BREAK,
    Row,
    Text,
    bold,
    characters,
    chip,
    columns,
    gallery,
    joined,
    listing,
    mark,
    muted,
    paragraph,
    section,
    spans,
    table,
)
from .document import PAPERS, Document, Json
from .elements import elements_section
from .market import market_moves
from .marks import map_marks
from .notes import notes_section
from .payments import payments
from .pictures import fitting, map_legend, map_of, market_of
from .rulebook import Rulebook, constant
from .rules import glossary_section, rules_section, summary_section

_MARGINS = 24.0  # mm, as the templates have them


def make_reference(
    book: Rulebook,
    paper: tuple[float, float] = PAPERS["a4"],
    changes: Json | None = None,
    example: Callable[[Document, float], Json] | None = None,
) -> Document:
    """The last two are the sections that take more than a bundle. `example` is given the width of the page."""
    document, say = Document("reference"), book.say
    width, height = paper[0] - _MARGINS, paper[1] - 2 * _MARGINS
    counts = [each["count"] for each in book.bundle["players"]]
    players = f"{min(counts)}–{max(counts)}" if len(counts) > 1 else str(counts[0])
    about: list[str] = [say("Players: {count}", count=players)]
    if "play_time" in book.bundle:
        about.append(say("Play time: {time}", time=say(book.bundle["play_time"])))
    aid = player_aid(book)
    # A few changes are what a variant's players want first. Pages of them are an appendix.
    brief = characters(changes) < 5000
    sections = [
        changes if brief else None,
        elements_section(book),
        _money(book, document),
        notes_section(book),
        rules_section(book),
        _companies(book),
        _cards(book),
        _map(book, document, (width, height * 0.8)),
        _market(book, document, (width * 0.85, height * 0.38)),
        _tiles(book, document),
        _upgrades(book, document),
        example(document, width) if example else None,
        summary_section(book),
        None if brief else changes,
        glossary_section(book),
        _assumptions(book),
    ]
    document.content = {
        "title": book.title,
        "subtitle": spans(" · ".join([*about, *book.credits])),
        "language": say.language,
        "paper": paper,
        "contents": say("Contents"),
        "stamp": book.stamp,
        "aid": aid,
        # Typst measures the aid to fit it to its page. A style sheet cannot, so it gets an estimate.
        "aid_points": round(min(10.5, 2.85 * (width * height / (characters(aid) + 400)) ** 0.5), 1),
        "sections": [each for each in sections if each and each["blocks"]],
    }
    return document


def _companies(book: Rulebook) -> Json:
    say, rows = book.say, list[Row]()
    variables = [each for each in book.rules["vars"] if each["id"].startswith("Company.") and each["label"]]
    for company in book.bundle["companies"]:
        first, *others = company["shares"]
        shares = [
            book.percent(first),
            *(f"{others.count(each)} × {book.percent(each)}" for each in dict.fromkeys(others)),
        ]
        rows.append(
            [
                chip(company["abbreviation"], color_of(company["color"])),
                [bold(say.name(company["name"])), mark(book.mark(f"companies.{company['id']}", "company_defaults"))]
                + [part for text in book.texts("companies", company) for part in (BREAK, text)],
                ", ".join(book.names.bare(tag, "Tag") for tag in company["tags"]),
                book.home(company),
                _stations(book, company["tokens"]),
                " + ".join(shares),
                *(_first_value(book, variable, company["id"]) for variable in variables),
            ]
        )
    head = ["", say("Company"), say("Kind"), say("Home"), say("Stations"), say("Certificates")]
    head += [say(variable["label"] or "") for variable in variables]
    # The table gives the certificates as they are printed, so a rule that changes them is told beside it.
    reshaping = [
        book.wording.trigger(trigger).text
        for trigger in book.rules["triggers"]
        if not trigger["carrier"] and any(item["op"] == "reshape" for item in walk_items(trigger["do"]))
    ]
    blocks = [table(head, rows, "lwllll" + "l" * len(variables)), paragraph(joined(reshaping))]
    return section("companies", say("Companies"), blocks, whole=True)


def _stations(book: Rulebook, costs: list[int]) -> str:
    if len(costs) > 2 and not any(costs):
        return book.say("{number}, all free", number=len(costs))
    return ", ".join(book.money(cost) if cost else book.say("Free") for cost in costs)


def _first_value(book: Rulebook, variable: Variable, company: str) -> str:
    own = {each["entity"]: each["init"] for each in variable["inits"]}
    first = constant(own.get(company, variable["init"]))
    if first is None:
        first = {"number": 0, "bool": False}.get(variable["type"])
    return "–" if first in (None, ()) else book.names.bare(first, variable["type"])


def _cards(book: Rulebook) -> Json:
    say, cards = book.say, book.bundle["cards"]
    figures = [[dict(side) for side in book.card_figures(card)] for card in cards]
    labels = list(dict.fromkeys(label for front, _ in figures for label in front))
    rows = list[Row]()
    for card, (front, back) in zip(cards, figures, strict=True):
        name: list[Text] = [bold(say.name(card["name"])), mark(book.mark(f"cards.{card['id']}"))]
        if tag := map_marks(book).tag_in_use(card):
            name += [" ", muted(f"({tag})")]
        if say.name(card["name"]) != card["name"]:
            name += [BREAK, muted(card["name"])]
        cells: Row = [[front.get(key, ""), muted(f"\u00a0/\u00a0{back[key]}" if key in back else "")] for key in labels]
        rows.append([name, *cells, " ".join(book.texts("cards", card))])
    rows = [_with_copies(row, len(list(same))) for row, same in itertools.groupby(rows)]
    note = say("A second figure is the one on the card's back.") if any(back for _, back in figures) else ""
    blocks = [table([say("Name"), *labels, say("Power")], rows, "l" + "r" * len(labels) + "w"), paragraph(muted(note))]
    return section("cards", book.cards_name, blocks, whole=True)


def _with_copies(row: Row, copies: int) -> Row:
    return [[row[0], muted(f" ×{copies}")], *row[1:]] if copies > 1 else row


def _money(book: Rulebook, document: Document) -> Json:
    say, paid = book.say, payments(book)
    parties = {"player": say("Players"), "company": say("Companies"), "bank": say("Bank")}
    colors = dict(zip(parties, PARTIES, strict=False))
    rows: list[Row] = [
        [chip(str(number), colors[payer]), bold(f"{parties[payer]} › {parties[payee]}"), " · ".join(reasons)]
        for number, ((payer, payee), reasons) in enumerate(paid.items(), 1)
    ]
    picture = fitting(document, draw_money(parties, [*paid]), (64, 70), say("Where the money goes"))
    both = columns([picture], [table([""] * 3, rows, "llw")], widths=(1, 1.8))
    return section("money", say("Where the money goes"), [both if rows else None], whole=True)


def _map(book: Rulebook, document: Document, room: tuple[float, float]) -> Json:
    say, board = book.say, book.bundle["map"]
    faces, borders = [place["face"] for place in board["hexes"]], board["borders"]
    key = [say("A pale token marks a company's home.")]
    if any(stop["by_color"] for face in faces for stop in face["stops"]):
        key.append(say("In a strip of values, the one for the latest tile color in play counts."))
    if any(stop["by_train"] for face in faces for stop in face["stops"]):
        key.append(say("A value with a train's name is for that train only."))
    if any(face["cost"] for face in faces):
        key.append(say("An amount of money in a hex is the cost of laying a tile there."))
    if any(border["cost"] for border in borders):
        key.append(say("A figure on a border is the cost of building across it."))
    if any(border["impassable"] for border in borders):
        key.append(say("No track crosses a solid red border."))
    if any(border["closed"] for border in borders):
        key.append(say("A striped barrier is a dead end until a rule opens it."))
    legend = map_legend(book)
    key += [entry.text for entry in legend if not entry.mark]
    marks: list[Text] = [[bold(entry.mark.words), f" {entry.text}"] for entry in legend if entry.mark]
    blocks = [fitting(document, map_of(book), room, say("Map"), 0.52), paragraph(muted(" ".join(key))), listing(marks)]
    return section("map", [say("Map"), mark(book.mark("map"))], blocks, whole=True)


def _market(book: Rulebook, document: Document, room: tuple[float, float]) -> Json:
    say = book.say
    zones = [zone | {"name": say(zone["name"])} for zone in book.bundle["market"]["zones"]]
    letters = zone_letters({"market": book.bundle["market"] | {"zones": zones}})
    key: list[Row] = [
        [chip(letters[zone["id"]], color_of(zone["color"])), joined([bold(zone["name"]), zone["text"]], BREAK)]
        for zone in zones
        if zone["id"] in letters
    ]
    blocks = [
        fitting(document, market_of(book), room, say("Stock market"), 0.47),
        columns([table(["", ""], key, "lw")], [listing(map(ruled, market_moves(book)))]),
    ]
    return section("market", [say("Stock market"), mark(book.mark("market"))], blocks, whole=True)


def _tiles(book: Rulebook, document: Document) -> Json:
    say, tiles = book.say, tile_order(book.bundle)
    special = ", ".join(tile["id"] for tile in tiles if tile["special"])
    blocks = [
        gallery([document.use(draw_stock(book.bundle, tile), 0.335) for tile in tiles]),
        paragraph(muted(say("Only a special power may lay these tiles: {tiles}.", tiles=special) if special else "")),
    ]
    return section("tiles", [say("Tiles"), mark(book.mark("tiles", "catalog"))], blocks, whole=True)


def _upgrades(book: Rulebook, document: Document) -> Json:
    rows = gallery([document.use(row, 0.26) for row in upgrade_rows(book.bundle)])
    note = book.say("Each hex or tile may be replaced by those after its arrow.")
    if any(fit["moved"] for tile in book.bundle["tiles"] for each in tile["upgrades"] for fit in each["fits"]):
        note += " " + book.say("Track that is joined at only one end may be redirected; all other track must stay.")
    return section("upgrades", book.say("Upgrades"), [rows and paragraph(muted(note)), rows], whole=True)


def _assumptions(book: Rulebook) -> Json:
    rows: list[Row] = []
    book.noted(*(each["reason"] for each in book.bundle["assumptions"]))  # numbers those that nothing has marked
    for reason, number in book.reasons.items():
        places = (book.subject(each["path"]) for each in book.bundle["assumptions"] if each["reason"] == reason)
        rows.append([f"†{number}", [bold(", ".join(dict.fromkeys(places)) + ". "), book.say(reason)]])
    return section("assumed", book.say("What is assumed"), [table(["", ""], rows, "lw")], whole=True)
