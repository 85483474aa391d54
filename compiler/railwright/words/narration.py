"""Moves and events as sentences."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from .declarations import event_facts
from .lexicon.events import EVENTS, MOVES
from .names import Names, spelled
from .statement import sentence

_MONEY = ("price", "old_price", "amount", "revenue", "paid", "cost")
_MOVE_TYPES = {
    "by": "Holder",
    "source": "Holder",
    "company": "Company",
    "card": "Card",
    "hex": "Hex",
    "city": "Stop",
    "tile": "Tile",
    "train": "Train",
    "trade_in": "Train",
}
# The reason of the payment that a move makes, where it differs from the move's name.
_REASONS = {"par": "share_purchase", "buy_share": "share_purchase", "sell_shares": "share_sale", "withhold": "withheld"}


def tell_event(names: Names, event: Mapping[str, Any]) -> str:
    """An event in one sentence. It is empty for one that a log need not tell."""
    name = event["event"]
    if name not in EVENTS:
        return sentence(spelled(name))
    types = event_facts(name)
    facts = {key: _fact(names, key, value, types.get(key, "")) for key, value in event.items() if key != "routes"}
    return sentence(names.say(EVENTS[name].report, **facts))


def tell_move(names: Names, move: Mapping[str, Any], events: Sequence[Mapping[str, Any]] = ()) -> str:
    """A move in one sentence. The `events` that it caused add what was paid, bought or earned."""
    verb = move["do"]
    fields = {key: value for key, value in move.items() if key not in ("routes", "certificates")}
    fields |= _from_events(move, events)
    facts = {key: _fact(names, key, value, _MOVE_TYPES.get(key, "")) for key, value in fields.items()}
    if verb == "use":
        facts |= _action(names, move)
    for text in MOVES.get(verb, ()):
        if facts.keys() >= set(re.findall(r"\{(\w+)\}", text)):
            return sentence(names.say(text, **facts))
    return sentence(f"{facts.get('by', '')}: {spelled(verb)}")


def _from_events(move: Mapping[str, Any], events: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for event in reversed(events):
        if event["event"] == "paid" and event["reason"] == _REASONS.get(move["do"], move["do"]):
            found["cost"] = event["amount"]
        elif event["event"] == "shares_moved" and event["target"] == move.get("by"):
            found["percent"] = event["percent"]
        elif event["event"] == "routes_run":
            found["revenue"] = event["revenue"]
        elif event["event"] == "shares_sold":
            found["by"] = event["player"]  # in a company's turn it is the president who sells
    return found


def _action(names: Names, move: Mapping[str, Any]) -> dict[str, str]:
    action = next((each for each in names.bundle["rules"]["actions"] if each["id"] == move["action"]), None)
    if action is None:
        return {}
    facts: dict[str, str] = {
        "action": names.bare(action["card"], "Card") if action["card"] else names.say(action["label"])
    }
    chosen = [
        _fact(names, each["name"], move[each["name"]], each["type"]) for each in action["args"] if each["name"] in move
    ]
    return facts | {"choices": ", ".join(chosen)} if chosen else facts


def _fact(names: Names, key: str, value: Any, kind: str) -> str:
    if isinstance(value, int) and key in _MONEY:
        return names.money(value)
    if isinstance(value, int) and key == "percent":
        return names.percent(value)
    if isinstance(value, int) and key == "shares":
        return names.say.count("{count} share", "{count} shares", value)
    return names.bare(value, kind)
