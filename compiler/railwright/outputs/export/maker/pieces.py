"""Trains, phases, companies and private companies."""

from itertools import groupby

from railwright.model.colors import TILE_COLORS
from railwright.model.companies import abbreviations
from railwright.model.geometry import printed_coordinates
from railwright.outputs.export.abilities import Abilities
from railwright.outputs.export.fields import Json, one_or_list, present
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright.outputs.maker.conventions import UNLIMITED, keeps_ids
from railwright.outputs.sheets.kit.supply import neutral_copies, reshapings, station_copies, train_copies
from railwright.outputs.sheets.kit.variables import marked_variables
from railwright.outputs.sheets.marks import card_tag, map_marks, marker_cards
from railwright.outputs.sheets.rounds import company_turn
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.words.running import running_rules
from railwright_runtime.contract.bundle import Card, Phase, Train

from .board import their_coordinates

_PRINTED = 10  # cards of a train that never runs out
_SMALLER_TEXT = ((600, 5), (400, 6))  # the size for a card's text of more letters than this


def trains(book: Rulebook, losses: Losses) -> list[Json]:
    entries = []
    for train in book.wording.bundle["trains"]:
        if "side_of" in train:
            losses.add("A card has one side, so these other sides are only described on their fronts", train["name"])
            continue
        copies = train_copies(book, train)
        if copies == 0:
            losses.add("Trains of which there are none are left out", train["id"])
            continue
        count = None if train["count"] is None else train["count"] or copies
        to_print = _PRINTED if count is None else copies
        entry = {
            "name": train["id"],
            "color": _top_color(book.phase_of(train["id"])),
            "price": train["price"],
            "quantity": count or UNLIMITED,
            "print": None if to_print == count else to_print,
            "description": _train_text(book, train) or None,
            "rust": one_or_list(train["rusts_on"]),
            "permanent": None if train["rusts_on"] or book.wording.is_permanent(train["id"]) else False,
            "available": train["available_in"],
            "discount": {deal["train"]: train["price"] - deal["price"] for deal in train["trade_in"]} or None,
        }
        entries.append(present(entry))
        if train["name"] != train["id"]:
            losses.add("Trains are printed with their ids, not their names", train["id"])
    return entries


def _train_text(book: Rulebook, train: Train) -> str:
    """It starts with the length, where the import looks for that."""
    stops = train["stops"]
    length = "" if train["id"] == str(stops) else f"{stops or 'Any number of'} stops"
    rules = [*running_rules(train, book.say), *book.texts("trains", train), *book.sale_notes(train)]
    for other in book.bundle["trains"]:
        if other.get("side_of") == train["id"]:
            rules += [f"Other side: {other['name']} for {book.money(other['price'])}.", *book.train_rules(other)]
    return ". ".join(filter(None, [length, " ".join(rules)]))


def phases(ledger: Ledger, book: Rulebook, losses: Losses) -> list[Json]:
    """They make the table on each charter, which gets its prices from the trains that a phase names."""
    entries = []
    for phase in book.bundle["phases"]:
        top = _top_color(phase)
        carrier = f"phases.{phase['id']}"
        if set(phase["tiles"]) != set(TILE_COLORS[: TILE_COLORS.index(top) + 1]):
            losses.add("A phase shows only its highest tile color, and these do not allow all below it", phase["id"])
        sold = [train["id"] for train in book.trains_of(phase) if "side_of" not in train and train_copies(book, train)]
        own_rules = ledger.printed_text(carrier) if ledger.carried(carrier, ledger.rules.all) else ""
        entry = {
            "name": phase["id"],
            "train": None if sold == [phase["id"]] else one_or_list(sold),
            "on": one_or_list(phase["on"]),
            "limit": phase["train_limit"],
            "rounds": phase["operating_rounds"],
            "tiles": top,
            "buy_companies": ledger.has(carrier, "sells_privates") or None,
            "events": {"close_companies": True} if ledger.has(carrier, "closes_privates") else None,
            "notes": " ".join(filter(None, [own_rules, *_sale_notes(book, phase)])) or None,
        }
        entries.append(present(entry))
    return entries


def _sale_notes(book: Rulebook, phase: Phase) -> list[str]:
    """Of the trains that come on sale in this phase, out of their order or for a trade-in."""
    return [
        f"{train['id']}: {' '.join(notes)}"
        for train in book.bundle["trains"]
        if (train["available_in"] or book.phase_of(train["id"])["id"]) == phase["id"]
        and (notes := book.sale_notes(train))
    ]


def companies(book: Rulebook, losses: Losses) -> Json:
    """The fields `colors` and `companies`. A company names its color, so each gets an entry of `colors`."""
    bundle = book.wording.bundle
    short_names = abbreviations(bundle)
    colors = {}
    entries = []
    for number, company in enumerate(bundle["companies"], 1):
        color = f"company{number}"
        colors[color] = company["color"]
        abbreviation = short_names[company["id"]]
        entry = {
            "name": company["name"],
            "abbrev": abbreviation,
            "id": None if abbreviation == company["id"] else company["id"],
            "color": color,
            "tokens": [cost or "Free" for cost in company["tokens"]],
            "extraStationTokens": station_copies(book, company) - len(company["tokens"]) or None,
            "shares": _shares(company["shares"]),
        }
        if any(shares != company["shares"] for shares in reshapings(book, company)):
            losses.add("These companies have only the certificates that they start with", abbreviation)
        entries.append(present(entry))
    return {"colors": colors, "companies": entries}


def turns(book: Rulebook) -> list[Json]:
    """The steps of a company's turn, which are printed on its charter."""
    steps = company_turn(book)
    return [{"name": "A company's turn", "steps": steps, "ordered": True}] if steps else []


def tokens(book: Rulebook, losses: Losses) -> list[str]:
    """Those that are no company's."""
    for labelled in marked_variables(book):
        losses.add("There are no markers for these variables", labelled.label)
    markers = [card_tag(book, card) for card in marker_cards(book)]
    return ["Round", *markers, *["Neutral"] * neutral_copies(book)]


def privates(ledger: Ledger, book: Rulebook) -> list[Json]:
    # Where an ability falls short, the card's printed words still say all, so nothing is lost.
    abilities = Abilities(ledger, Losses())
    cards = ledger.bundle["cards"]
    entries = []
    for card in cards:
        rules = ledger.printed_text(f"cards.{card['id']}")
        text = " ".join(filter(None, [*_figures(book, card), rules, _renamed_hexes(book, card)]))
        entry: Json = {
            "name": card["name"],
            "sym": card["id"],
            "price": card["price"] if any(each["price"] for each in cards) else None,
            "revenue": card["income"] if any(each["income"] for each in cards) else None,
            "minPlayers": card["min_players"],
            "description": text or None,
            "descFontSize": next((size for letters, size in _SMALLER_TEXT if len(text) > letters), None),
        }
        # Abilities name hexes by our ids, which would be wrong on a map that has others.
        if keeps_ids(ledger.bundle["map"]):
            entry["abilities"] = abilities.of(card["id"]) or None
        entries.append(present(entry))
    return entries


def _figures(book: Rulebook, card: Card) -> list[str]:
    """The card's own figures, for which the format has no field. Its cards have no back."""
    front, back = book.card_variables(card)
    return [
        *(f"{label}: {figure}." for label, figure in front),
        *(f"{label} when turned over: {figure}." for label, figure in back),
    ]


def _renamed_hexes(book: Rulebook, card: Card) -> str:
    """Where to find the hexes of a card's rules, if the app calls them otherwise."""
    ours, theirs = printed_coordinates(book.bundle["map"]), their_coordinates(book.bundle["map"])
    pairs = [f"{ours[each]} is {theirs[each]}" for each in map_marks(book).of_card(card) if ours[each] != theirs[each]]
    return f"On this map {', '.join(pairs)}." if pairs else ""


def _shares(percents: list[int]) -> list[Json]:
    president, *others = percents
    unit = min(percents)
    entries: list[Json] = [
        {"quantity": 1, "percent": president, "shares": president // unit, "label": "President's Certificate"}
    ]
    for percent, alike in groupby(others):
        entries.append({"quantity": len(list(alike)), "percent": percent, "shares": percent // unit})
    return entries


def _top_color(phase: Phase) -> str:
    return next((color for color in reversed(TILE_COLORS) if color in phase["tiles"]), TILE_COLORS[0])
