"""Phases, corporations and private companies."""

from math import ceil, floor

from railwright.outputs.draw.palette import WHITE, ink_on
from railwright.outputs.export.abilities import Abilities
from railwright.outputs.export.fields import Json, one_or_list, present
from railwright_runtime.contract.bundle import Card, Company, Phase

from .draft import UNTRIED, Draft
from .figures import figures
from .hooks import players_trade_privates
from .names import color
from .ruby import Symbol
from .trains import closes_privates

_UNCAPPED = "modifiers.uncapped_zones"
_TRADING = "can_buy_companies_from_other_players"
_ONE_TRAIN = "limited_train_buy"
_STATUS_TEXTS = {
    _TRADING: ["Players trade private companies", "A player may buy a private company from another player"],
    _ONE_TRAIN: ["One train from the bank", "A corporation may buy only one train a turn from the bank"],
}


def phases(draft: Draft) -> list[Json]:
    """The private companies must have been written."""
    ledger = draft.ledger
    trading = players_trade_privates(draft)
    abilities = [ability for private in draft.entities["COMPANIES"] for ability in private.get("abilities", ())]
    some_stay_open = any(ability.get("on_phase") == "never" for ability in abilities)
    always_for_sale = ledger.constant("privates_for_sale", False)
    can_be_bought = "actions.buy_private" not in ledger.lacking
    ledger.take(*([] if can_be_bought else ["actions.buy_private"]))
    entries = []
    for phase in draft.bundle["phases"]:
        carrier = f"phases.{phase['id']}"
        if closes_privates(draft, phase) and not some_stay_open:
            trading = False
        status = []
        if (ledger.has(carrier, "sells_privates") or always_for_sale) and can_be_bought:
            status.append("can_buy_companies")
        if trading:
            status.append(_TRADING)
        if ledger.has(carrier, "one_bank_train"):
            status.append(_ONE_TRAIN)
            draft.steps["BuyTrain"] = "Engine::Step::SingleDepotTrainBuy"
            draft.losses.add(UNTRIED, "the limit of one train a turn from the bank")
        draft.statuses |= {each: _STATUS_TEXTS[each] for each in status if each in _STATUS_TEXTS}
        entries.append(_phase(draft, phase, status))
    for phase in draft.bundle["phases"][1:]:
        if not phase["on"]:
            draft.losses.add(
                "No train starts these phases, so a game on the site never gets to them or past them", phase["id"]
            )
    return entries


def _phase(draft: Draft, phase: Phase, status: list[str]) -> Json:
    # Either side of a train's card starts its phase.
    sides = [train["id"] for train in draft.bundle["trains"] if train.get("side_of") in phase["on"]]
    entry = {
        "name": draft.names.phases[phase["id"]],
        "on": one_or_list([draft.names.trains[train] for train in dict.fromkeys([*phase["on"], *sides])]),
        "train_limit": phase["train_limit"],
        "tiles": [Symbol(color(each)) for each in phase["tiles"]],
        "operating_rounds": phase["operating_rounds"],
        "status": status or None,
    }
    return present(entry)


def corporations(draft: Draft) -> list[Json]:
    companies = draft.bundle["companies"]
    cases = [{"company": company["id"]} for company in companies]
    floats_at = figures(draft.ledger, "float_percent", cases, [60] * len(cases))
    limits = _hold_limits(draft, cases)
    # Without this, a company would sell its own shares at par for ever.
    at_market_price = draft.ledger.has(None, "incremental_capital")
    entries = []
    for company, percent, limit in zip(companies, floats_at, limits, strict=True):
        entry = _corporation(draft, company) | {
            "float_percent": ceil(percent),
            "max_ownership_percent": floor(limit),
            "always_market_price": at_market_price or None,
        }
        entries.append(present(entry))
    return entries


def _hold_limits(draft: Draft, cases: list[dict[str, str]]) -> list[int]:
    """On the site a zone lifts the limit whatever else holds. Here a title's own modifier may come after it."""
    ledger = draft.ledger
    modifiers = [each for each in ledger.rules.modifiers.values() if each["value"] == "hold_limit"]
    limits = figures(ledger, "hold_limit", cases, [60] * len(cases))
    zones = {zone for row in draft.bundle["market"]["rows"] for cell in row if cell for zone in cell["zones"]}
    if ledger.is_standard(_UNCAPPED) and zones & {"orange", "brown"}:
        for later in modifiers[[each["id"] for each in modifiers].index(_UNCAPPED) + 1 :]:
            if later["id"] not in ledger.own:
                draft.losses.add("On the site, these limits do not hold in the orange and brown zones", later["id"])
    return limits


def _corporation(draft: Draft, company: Company) -> Json:
    home = company["home"]
    if not home:
        draft.losses.add(
            "These companies have no home, and a game on the site cannot go on once one of them operates", company["id"]
        )
    if company.get("neutral_tokens"):
        draft.losses.add(
            "On the site, the stations of these companies are not neutral, and block others", company["id"]
        )
    city = None
    if home and home["stop"] is not None:
        # There a home counts cities, not stops.
        stops = next(place["face"]["stops"] for place in draft.bundle["map"]["hexes"] if place["id"] == home["hex"])
        cities = [index for index, stop in enumerate(stops) if stop["kind"] == "city"]
        city = cities.index(home["stop"]) if len(cities) > 1 else None
    unit = _share_percent(draft, company)
    return {
        "sym": draft.names.companies[company["id"]],
        "name": company["name"],
        "logo": draft.names.logos[company["id"]],
        "color": company["color"],
        "text_color": None if ink_on(company["color"]) == WHITE else "black",
        "tokens": company["tokens"],
        "shares": company["shares"],
        # The site takes the second certificate for one share.
        "forced_share_percent": None if company["shares"][1:2] == [unit] else unit,
        "coordinates": home["hex"] if home else None,
        "city": city,
    }


def _share_percent(draft: Draft, company: Company) -> int:
    smallest = min(company["shares"], default=100)
    if "share_count" not in company:
        return smallest
    if 100 % company["share_count"]:
        draft.losses.add("On the site, the smallest certificate of these companies counts as one share", company["id"])
        return smallest
    return 100 // company["share_count"]


def privates(draft: Draft) -> list[Json]:
    cards = [card for card in draft.bundle["cards"] if "deck" not in card]
    for card in draft.bundle["cards"]:
        if "deck" in card:
            draft.losses.add("The site has no decks, so these cards are left out", card["id"])
    prices = [card["price"] for card in cards]
    if prices != sorted(prices):
        draft.losses.add("The site auctions private companies by price, and not in the title's order")
    abilities = Abilities(draft.ledger, draft.losses, draft.names.companies)
    entries = []
    for card, limits in zip(cards, _price_limits(draft, cards), strict=True):
        entry = {
            "sym": draft.names.cards[card["id"]],
            "name": card["name"],
            "value": card["price"],
            "revenue": card["income"],
            "desc": draft.ledger.printed_text(f"cards.{card['id']}") or "No special power.",
            "min_players": card["min_players"],
            **limits,
            "abilities": [_in_site_names(draft, ability) for ability in abilities.of(card["id"])] or None,
        }
        entries.append(present(entry))
    return entries


def _price_limits(draft: Draft, cards: list[Card]) -> list[Json]:
    """For each card, what a company may pay for it, where that is not from half its price to twice."""
    cases = [{"card": card["id"]} for card in cards]
    limits: list[Json] = [{} for _ in cards]
    for value, field, rounded, usual in (
        ("least_price", "min_price", ceil, [(card["price"] + 1) // 2 for card in cards]),
        ("most_price", "max_price", floor, [2 * card["price"] for card in cards]),
    ):
        for entry, found, otherwise in zip(limits, figures(draft.ledger, value, cases, usual), usual, strict=True):
            if rounded(found) != otherwise:
                entry[field] = rounded(found)
                draft.losses.add(UNTRIED, "what a company may pay for a private company")
    return limits


def _in_site_names(draft: Draft, ability: Json) -> Json:
    if "tiles" in ability:
        return ability | {"tiles": [draft.names.tiles[tile] for tile in ability["tiles"]]}
    if ability["type"] == "revenue_change":
        return ability | {"on_phase": draft.names.phases[ability["on_phase"]]}
    return ability


def warn_on_cards(draft: Draft) -> None:
    """Players there read a card's text, so it says if some of its rules are lost."""
    carriers = {rule.carrier for rule in draft.ledger.left().values()}
    syms = {sym for card, sym in draft.names.cards.items() if f"cards.{card}" in carriers}
    for private in draft.entities["COMPANIES"]:
        if private["sym"] in syms:
            private["desc"] += " (Some or all of this is not played here.)"
