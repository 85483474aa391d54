"""Trains, phases, companies and private companies."""

from itertools import groupby

from railwright.model.colors import TILE_COLORS
from railwright.model.companies import abbreviations
from railwright.model.walk import walk_items
from railwright.outputs.export.abilities import Abilities
from railwright.outputs.export.fields import Json, one_or_list, present
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright.outputs.maker.conventions import UNLIMITED, keeps_ids
from railwright.words import Words
from railwright.words.running import running_rules
from railwright_runtime.contract.bundle import Bundle, Phase

_PRINTED = 10  # cards of a train that never runs out


def trains(bundle: Bundle, losses: Losses) -> list[Json]:
    """A train's card has the top tile color of the last phase that has started when it is bought."""
    entries = []
    color = _top_color(bundle["phases"][0])
    for train in bundle["trains"]:
        color = next((_top_color(phase) for phase in bundle["phases"] if train["id"] in phase["on"]), color)
        if train["count"] == 0:
            losses.add("Trains of which there are none are left out", train["id"])
            continue
        stops = train["stops"]
        length = "" if train["id"] == str(stops) else f"{stops or 'Any number of'} stops"
        running = " ".join(running_rules(train, Words()))
        entry = {
            "name": train["id"],
            "color": color,
            "price": train["price"],
            "quantity": train["count"] or UNLIMITED,
            "print": None if train["count"] else _PRINTED,
            "description": ". ".join(filter(None, [length, running])) or None,
            "rust": one_or_list(train["rusts_on"]),
            "available": train["available_in"],
            "discount": {deal["train"]: train["price"] - deal["price"] for deal in train["trade_in"]} or None,
        }
        entries.append(present(entry))
        if train["name"] != train["id"]:
            losses.add("Trains are printed with their ids, not their names", train["id"])
    return entries


def phases(ledger: Ledger, losses: Losses) -> list[Json]:
    entries = []
    for phase in ledger.bundle["phases"]:
        top = _top_color(phase)
        carrier = f"phases.{phase['id']}"
        if set(phase["tiles"]) != set(TILE_COLORS[: TILE_COLORS.index(top) + 1]):
            losses.add("A phase shows only its highest tile color, and these do not allow all below it", phase["id"])
        entry = {
            "name": phase["id"],
            "on": one_or_list(phase["on"]),
            "limit": phase["train_limit"],
            "rounds": phase["operating_rounds"],
            "tiles": top,
            "buy_companies": ledger.has(carrier, "sells_privates") or None,
            "events": {"close_companies": True} if ledger.has(carrier, "closes_privates") else None,
            "notes": ledger.printed_text(carrier) if ledger.carried(carrier, ledger.rules.all) else None,
        }
        entries.append(present(entry))
    return entries


def companies(bundle: Bundle) -> Json:
    """The fields `colors` and `companies`. A company names its color, so each gets an entry of `colors`."""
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
            "shares": _shares(company["shares"]),
        }
        entries.append(present(entry))
    return {"colors": colors, "companies": entries}


def turns(bundle: Bundle) -> list[Json]:
    """The steps of a company's turn, which are printed on its charter."""
    entries = []
    for flow in bundle["rules"]["flows"]:
        for item in walk_items(flow["do"]):
            if item["op"] != "operate":
                continue
            steps = [step["text"] for step in walk_items(item["do"]) if step["text"]]
            if steps:
                entries.append({"name": flow["name"] or flow["id"], "steps": steps, "ordered": True})
    return entries


def privates(ledger: Ledger) -> list[Json]:
    # Where an ability falls short, the card's printed words still say all, so nothing is lost.
    abilities = Abilities(ledger, Losses())
    entries = []
    for card in ledger.bundle["cards"]:
        entry: Json = {
            "name": card["name"],
            "sym": card["id"],
            "price": card["price"],
            "revenue": card["income"],
            "minPlayers": card["min_players"],
            "description": ledger.printed_text(f"cards.{card['id']}") or None,
        }
        # Abilities name hexes by our ids, which would be wrong on a map that has others.
        if keeps_ids(ledger.bundle["map"]):
            entry["abilities"] = abilities.of(card["id"]) or None
        entries.append(present(entry))
    return entries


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
