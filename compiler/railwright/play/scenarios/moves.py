"""Turns what a scenario writes, which is all text, into the runtime's moves and positions."""

import re
from typing import Any

from railwright.play.scenarios.files import Json
from railwright.stages.language.types import item_of
from railwright_runtime import Game
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Action
from railwright_runtime.vocabulary import MOVES

# The keys of an entry in `moves` that are for the scenario, and not a part of the move.
NOT_FIELDS = ("text", "refused", "expect", "skip_to", "draw")

_NUMBER = re.compile(r"-?\d{1,16}(\.\d{1,16})?")
_NUMBER_TYPES = ("number", "list[number]")
_TRUTH_WORDS = {"true": True, "false": False}
_NOTHING_WORDS = ("null", "none")
_TYPE_NAMES = {bool: "bool", int: "number", float: "number"}


def typed(raw: Any, type_name: str) -> Any:
    """Text as a value of a type of the rule language. What does not fit is left for the runtime to refuse."""
    if isinstance(raw, list):
        return [typed(each, item_of(type_name) or type_name) for each in raw]
    if not isinstance(raw, str) or type_name == "text":
        return raw
    if type_name == "bool":
        return _TRUTH_WORDS.get(raw.lower(), raw)
    if type_name == "number" and _NUMBER.fullmatch(raw):
        return float(raw) if "." in raw else int(raw)
    return None if raw.lower() in _NOTHING_WORDS else raw


def move_of(game: Game, entry: Json) -> Json:
    if "draw" in entry:
        drawn = entry["draw"]
        entry = {"do": "draw", "outcome": drawn if isinstance(drawn, list) else [drawn]}
    types = _field_types(game, entry)
    return {key: typed(raw, types.get(key, "text")) for key, raw in entry.items() if key not in NOT_FIELDS}


def _field_types(game: Game, entry: Json) -> dict[str, str]:
    if action := _action(game, entry):
        types = {argument["name"]: argument["type"] for argument in action["args"]}
    else:
        declared = MOVES[entry["do"]].fields if entry.get("do") in MOVES else {}
        types = {name: field.type for name, field in declared.items() if field.type in _NUMBER_TYPES}
    # A choice or a draw has the type of the options that are on offer.
    pending = game.pending()
    if pending and pending.get("options"):
        types["choice"] = types["outcome"] = _TYPE_NAMES.get(type(pending["options"][0]), "text")
    if pending and "amounts" in pending:
        types["choice"] = "number"
    return types


def _action(game: Game, entry: Json) -> Action | None:
    actions = game.rules.bundle["rules"]["actions"]
    return next((action for action in actions if action["id"] == entry.get("action")), None)


def fields_of(game: Game, entry: Json) -> list[str] | None:
    """The fields that this entry's move may have, or None if it names an action that the game lacks."""
    if "draw" in entry or "do" not in entry:
        return []
    if entry["do"] != "use":
        return list(MOVES[entry["do"]].fields) if entry["do"] in MOVES else ["by"]
    action = _action(game, entry)
    if action is None:
        return None
    return ["by", "action", *(argument["name"] for argument in action["args"])]


def position_of(bundle: Bundle, written: Json | None) -> Json | None:
    """The schema has typed all of a position but its variables, whose types only the title knows."""
    if not written or "vars" not in written:
        return written
    types = {variable["id"].partition(".")[2]: variable["type"] for variable in bundle["rules"]["vars"]}
    values = {}
    for key, raw in written["vars"].items():
        _, _, name = key.rpartition(".")
        values[key] = typed(raw, types.get(name, "text"))
    return written | {"vars": values}


def idle_move(game: Game) -> Json:
    """A pass where there is one, or else the first move listed, at its lowest price."""
    move = next(game.legal(do="pass"), None) or next(game.legal())
    return {key: value[0] if isinstance(value, range) else value for key, value in move.items()}
