"""What a recorded action says, in our ids. `model.site.FACTS` lists these facts."""

from collections.abc import Sequence
from typing import Any

from railwright.play.records.actions import Json
from railwright.play.records.names import type_of
from railwright.play.records.table import Share, Table
from railwright_runtime import IllegalMove, inspection
from railwright_runtime.contract.rules import Action
from railwright_runtime.contract.views import Pending

Facts = dict[str, Any]  # A fact that the action does not give is left out.

# The facts that can fill an action's argument of each type. One with the argument's name is taken first.
_FACTS_BY_TYPE = {
    "Card": ("card",),
    "Company": ("company", "occupant"),
    "Holder": ("source", "company"),
    "Hex": ("hex",),
    "Stop": ("city",),
    "Tile": ("tile",),
    "Train": ("train", "trade_in"),
    "number": ("price", "shares", "rotation", "choice"),
}


def facts_of(table: Table, action: Json) -> Facts:
    facts = _who(table, action) | _pieces(table, action) | _places(table, action)
    if action.get("shares"):
        facts |= _shares(table, action)
    if action.get("train"):
        facts |= train_facts(table, action)
    return {name: fact for name, fact in facts.items() if fact is not None}


def arguments(action: Action, facts: Facts, given: Json | None = None) -> Json | None:
    """The arguments of one of the title's actions, or None if the facts lack one that is not given."""
    found = dict(given or {})
    for argument in action["args"]:
        name = argument["name"]
        if name in found:
            continue
        fitting = [fact for fact in _FACTS_BY_TYPE.get(argument["type"], ()) if fact in facts]
        if not fitting:
            return None
        found[name] = facts[name if name in fitting else fitting[0]]
    return found


def as_option(pending: Pending | None, candidates: Sequence[Any]) -> Any:
    """The first candidate that a waiting `choose` offers. If it offers none, the likeliest, for it to refuse."""
    options = {str(option): option for option in pending.get("options", ())} if pending else {}
    for candidate in candidates:
        if str(candidate) in options:
            return options[str(candidate)]
    wants_number = not options or any(type(option) is int for option in options.values())
    numbers = [candidate for candidate in candidates if type(candidate) is int]
    return numbers[0] if wants_number and numbers else candidates[0]


def share_count(table: Table, action: Json, shares: Sequence[Share]) -> int:
    """A `percent` below the certificates' sum means a part of the president's."""
    named = sum(share.percent for share in shares)
    percent: int = action.get("percent") or named
    one_share = inspection.share_percent(table.game, shares[0].company)
    if percent % one_share or percent > named:
        raise IllegalMove(f"Those certificates do not make {percent}%.")
    return percent // one_share


def train_facts(table: Table, action: Json) -> Facts:
    """Without a `variant`, a train keeps the side that it has."""
    holder = table.names.entity(action)
    is_given_up = action["type"] == "discard_train"
    copy = table.trains.find(action["train"], holder if is_given_up else None)
    side = table.names.train(action["variant"]) if action.get("variant") else copy.side
    facts = {"train": side, "source": copy.holder}
    if action.get("exchange"):
        facts["trade_in"] = table.trains.find(action["exchange"], holder).side
    return facts


def _who(table: Table, action: Json) -> Facts:
    entity = table.names.entity(action)
    is_card = action["entity_type"] == "company"
    return {
        "entity": entity,
        "owner": inspection.card_holder(table.game, entity) if is_card else None,
        "operator": inspection.operator(table.game),
        "decider": inspection.scenario_names(table.game)["deciding"],
    }


def _pieces(table: Table, action: Json) -> Facts:
    names = table.names
    facts = {"choice": action.get("choice"), "rotation": action.get("rotation"), "price": _price(action)}
    if action.get("company"):
        facts["card"] = names.card(action["company"])
    if company := action.get("corporation") or action.get("minor"):
        facts["company"] = names.company(company)
    if action.get("tile"):
        facts["tile"] = names.tile(type_of(action["tile"]))
    if action.get("target_type") == "hex":
        facts["target"] = facts["hex"] = action["target"]
    elif action.get("target"):
        facts["target"] = facts["company"] = names.company(action["target"])
    return facts


def _price(action: Json) -> Any:
    """A `share_price` is a plain number, or a market cell that starts with one."""
    for field in ("price", "cost"):
        if action.get(field) is not None:
            return action[field]
    if action.get("share_price"):
        return int(str(action["share_price"]).partition(",")[0])
    return None


def _places(table: Table, action: Json) -> Facts:
    if action.get("hex"):
        return {"hex": action["hex"]}
    if not action.get("city"):
        return {}
    city = table.city(action["city"])
    return {"city": city, "hex": city.rpartition("-")[0], "occupant": _occupant(table, city, action.get("slot") or 0)}


def _occupant(table: Table, city: str, slot: int) -> str | None:
    """On the site a home has the first slot, used yet or not, and other tokens follow in the order that they came."""
    view = table.game.view(log=False)
    hex_id = city.rpartition("-")[0]
    at_home = [each["id"] for each in table.bundle["companies"] if each["home"] and each["home"]["hex"] == hex_id]
    kept: list[str | None] = [None for place in view["reserved"].values() if place == city]
    slots = [*kept, *sorted(view["tokens"].get(city, ()), key=lambda owner: owner not in at_home)]
    return slots[slot] if 0 <= slot < len(slots) else None


def _shares(table: Table, action: Json) -> Facts:
    shares = [table.share(site_id) for site_id in action["shares"]]
    return {
        "company": shares[0].company,
        "source": shares[0].holder,
        "shares": share_count(table, action, shares),
        "certificates": [share.number for share in shares],
    }
