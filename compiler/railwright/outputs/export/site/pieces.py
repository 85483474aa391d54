"""Trains, phases, corporations and private companies."""

from railwright.model.companies import abbreviations
from railwright.outputs.draw.palette import WHITE, ink_on
from railwright.outputs.export.abilities import Abilities
from railwright.outputs.export.fields import Json, one_or_list, present
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright_runtime.contract.bundle import Phase

from .distance import distance_fields
from .ruby import Symbol, Table


def trains(ledger: Ledger, losses: Losses) -> list[Json]:
    bundle = ledger.bundle
    order = [train["id"] for train in bundle["trains"]]
    closing = [phase for phase in bundle["phases"] if _closes_privates(ledger, phase)]
    entries = []
    for train in bundle["trains"]:
        if train["count"] == 0:
            losses.add("Trains of which there are none are left out", train["id"])
            continue
        if len(train["rusts_on"]) > 1:
            losses.add("These trains rust only on the first of the trains that should rust them", train["id"])
        if train["name"] != train["id"]:
            losses.add("Trains go by their ids, not their names", train["id"])
        closes = any(train["id"] in phase["on"] for phase in closing)
        entry = {
            "name": train["id"],
            **distance_fields(train, losses),
            "price": train["price"],
            "num": train["count"] or "unlimited",
            "rusts_on": min(train["rusts_on"], key=order.index, default=None),
            "available_on": train["available_in"],
            "discount": Table({deal["train"]: train["price"] - deal["price"] for deal in train["trade_in"]}) or None,
            "events": [Table(type="close_companies")] if closes else None,
        }
        entries.append(present(entry))
    return entries


def phases(ledger: Ledger) -> list[Json]:
    trading = ledger.has(None, "players_trade_privates")
    entries = []
    for phase in ledger.bundle["phases"]:
        if trading and _closes_privates(ledger, phase):
            trading = False
        status = []
        if ledger.has(_carrier(phase), "sells_privates"):
            status.append("can_buy_companies")
        if trading:
            status.append("can_buy_companies_from_other_players")
        entry = {
            "name": phase["id"],
            "on": one_or_list(phase["on"]),
            "train_limit": phase["train_limit"],
            "tiles": [Symbol(color) for color in phase["tiles"]],
            "operating_rounds": phase["operating_rounds"],
            "status": status or None,
        }
        entries.append(present(entry))
    return entries


def _closes_privates(ledger: Ledger, phase: Phase) -> bool:
    """There it is an event of a train, so a phase that no train starts cannot have it."""
    return bool(phase["on"]) and ledger.has(_carrier(phase), "closes_privates")


def _carrier(phase: Phase) -> str:
    return f"phases.{phase['id']}"


def corporations(ledger: Ledger, logos: dict[str, str]) -> list[Json]:
    syms = abbreviations(ledger.bundle)
    stops = {place["id"]: place["face"]["stops"] for place in ledger.bundle["map"]["hexes"]}
    limits = {
        "float_percent": ledger.constant("float_percent", 60),
        "max_ownership_percent": ledger.constant("hold_limit", 60),
        # Without this, a company would sell its own shares at par for ever.
        "always_market_price": ledger.has(None, "incremental_capital") or None,
    }
    entries = []
    for company in ledger.bundle["companies"]:
        home = company["home"]
        unit = min(company["shares"])
        city = None
        if home and home["stop"] is not None:
            # There a home counts cities, not stops.
            cities = [index for index, stop in enumerate(stops[home["hex"]]) if stop["kind"] == "city"]
            city = cities.index(home["stop"]) if len(cities) > 1 else None
        entry = {
            "sym": syms[company["id"]],
            "name": company["name"],
            "logo": logos[company["id"]],
            "color": company["color"],
            "text_color": None if ink_on(company["color"]) == WHITE else "black",
            "tokens": company["tokens"],
            "shares": company["shares"],
            # The site takes the second certificate for one share.
            "forced_share_percent": None if company["shares"][1:2] == [unit] else unit,
            "coordinates": home["hex"] if home else None,
            "city": city,
        }
        entries.append(present(entry | limits))
    return entries


def privates(ledger: Ledger, losses: Losses) -> list[Json]:
    abilities = Abilities(ledger, losses)
    prices = [card["price"] for card in ledger.bundle["cards"]]
    if prices != sorted(prices):
        losses.add("Private companies are auctioned by price, and not in the title's order")
    syms = {ours: theirs for theirs, ours in (ledger.bundle["site"] or {}).get("cards", {}).items()}
    return [
        present(
            {
                "sym": syms.get(card["id"], card["id"]),
                "name": card["name"],
                "value": card["price"],
                "revenue": card["income"],
                "desc": ledger.printed_text(f"cards.{card['id']}") or "No special power.",
                "min_players": card["min_players"],
                "abilities": abilities.of(card["id"]) or None,
            }
        )
        for card in ledger.bundle["cards"]
    ]
