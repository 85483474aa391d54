"""Trains, phases, companies and private companies."""

from itertools import groupby

from railwright.model.colors import TILE_COLORS
from railwright.outputs.export.abilities import Abilities
from railwright.outputs.export.ledger import Ledger, flow_items
from railwright.outputs.export.losses import Losses
from railwright.stages.bundle import Json

from .conventions import UNLIMITED, keeps_ids

_PRINTED = 10  # cards of a train that never runs out


def trains(bundle: Json, losses: Losses) -> list[Json]:
    entries, color = [], _top(bundle["phases"][0])
    for train in bundle["trains"]:
        color = next((_top(phase) for phase in bundle["phases"] if train["id"] in phase["on"]), color)
        if train["count"] == 0:
            losses.add("Trains of which there are none are left out", train["id"])
            continue
        stops = train["stops"]
        entry = {
            "name": train["id"],
            "color": color,
            "price": train["price"],
            "quantity": train["count"] or UNLIMITED,
            "print": None if train["count"] else _PRINTED,
            "description": None if train["id"] == str(stops) else f"{stops or 'Any number of'} stops",
            "rust": _one_or_list(train["rusts_on"]),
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
        top, carrier = _top(phase), f"phases.{phase['id']}"
        if set(phase["tiles"]) != set(TILE_COLORS[: TILE_COLORS.index(top) + 1]):
            losses.add("A phase shows only its highest tile color, and these do not allow all below it", phase["id"])
        entry = {
            "name": phase["id"],
            "on": _one_or_list(phase["on"]),
            "limit": phase["train_limit"],
            "rounds": phase["operating_rounds"],
            "tiles": top,
            "buy_companies": ledger.has(carrier, "sells_privates") or None,
            "events": {"close_companies": True} if ledger.has(carrier, "closes_privates") else None,
            "notes": ledger.words(carrier) if ledger.carried(carrier) else None,
        }
        entries.append(present(entry))
    return entries


def companies(bundle: Json) -> Json:
    """A company's color is an entry of `colors`."""
    colors = {f"company{number}": company["color"] for number, company in enumerate(bundle["companies"], 1)}
    marks = abbreviations(bundle)
    entries = [
        {
            "name": company["name"],
            "abbrev": marks[company["id"]],
            **({} if marks[company["id"]] == company["id"] else {"id": company["id"]}),
            "color": color,
            "tokens": [cost or "Free" for cost in company["tokens"]],
            "shares": _shares(company["shares"]),
        }
        for company, color in zip(bundle["companies"], colors, strict=True)
    ]
    return {"colors": colors, "companies": entries}


def abbreviations(bundle: Json) -> dict[str, str]:
    """Other tools know a company by its abbreviation, so where two are alike, all go by their ids."""
    marks = {company["id"]: company["abbreviation"] for company in bundle["companies"]}
    return marks if len(set(marks.values())) == len(marks) else {company: company for company in marks}


def turns(bundle: Json) -> list[Json]:
    """The steps of a company's turn, which are printed on its charter."""
    return [
        {"name": flow["name"] or flow["id"], "steps": steps, "ordered": True}
        for flow in bundle["rules"]["flows"]
        for item in flow_items(flow)
        if item["op"] == "operate" and (steps := [step["text"] for step in flow_items(item) if step["text"]])
    ]


def privates(ledger: Ledger) -> list[Json]:
    # Where an ability falls short, the card's printed words still say all.
    abilities = Abilities(ledger, abbreviations(ledger.bundle), Losses())
    return [
        present(
            {
                "name": card["name"],
                "sym": card["id"],
                "price": card["price"],
                "revenue": card["income"],
                "minPlayers": card["min_players"],
                "description": ledger.words(f"cards.{card['id']}") or None,
                "abilities": (keeps_ids(ledger.bundle["map"]) and abilities.of(card["id"])) or None,
            }
        )
        for card in ledger.bundle["cards"]
    ]


def present(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}


def _shares(percents: list[int]) -> list[Json]:
    unit = min(percents)
    kinds = [(percents[0], 1), *((percent, len(list(same))) for percent, same in groupby(percents[1:]))]
    entries: list[Json] = [{"quantity": count, "percent": part, "shares": part // unit} for part, count in kinds]
    entries[0]["label"] = "President's Certificate"
    return entries


def _top(phase: Json) -> str:
    return next((color for color in reversed(TILE_COLORS) if color in phase["tiles"]), TILE_COLORS[0])


def _one_or_list(ids: list[str]) -> str | list[str] | None:
    return ids[0] if len(ids) == 1 else ids or None
