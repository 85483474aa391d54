"""Turns what a scenario writes, which is all text, into the runtime's moves and positions."""

import re
from typing import Any

from railwright.stages.language.types import item_of
from railwright_runtime import Game
from railwright_runtime.steps import STEPS

Json = dict[str, Any]

NOT_FIELDS = ("text", "refused", "expect", "skip_to", "draw")
_NUMBERS = ("price", "certificate", "certificates", "shares", "rotation", "revenue", "amount")


def typed(raw: Any, kind: str) -> Any:
    if isinstance(raw, list):
        return [typed(each, item_of(kind) or kind) for each in raw]
    if not isinstance(raw, str) or kind == "text":
        return raw
    if kind == "number" and re.fullmatch(r"-?\d{1,16}(\.\d{1,16})?", raw):
        return float(raw) if "." in raw else int(raw)
    return ({"true": True, "false": False} if kind == "bool" else {"null": None, "none": None}).get(raw.lower(), raw)


def move_of(game: Game, said: Json) -> Json:
    if "draw" in said:
        said = {"do": "draw", "outcome": said["draw"] if isinstance(said["draw"], list) else [said["draw"]]}
    kinds = dict.fromkeys(_NUMBERS, "number")
    for action in game.rules.bundle["rules"]["actions"]:
        if action["id"] == said.get("action"):
            kinds = {arg["name"]: arg["type"] for arg in action["args"]}
    for option in (game.pending() or {}).get("options", ())[:1]:
        kind = {bool: "bool", int: "number", float: "number"}.get(type(option), "text")
        kinds |= {"choice": kind, "outcome": kind}
    return {key: typed(raw, kinds.get(key, "text")) for key, raw in said.items() if key not in NOT_FIELDS}


def fields_of(game: Game, said: Json) -> list[str] | None:
    """The keys that this move may have, or None if it names an action that the game lacks."""
    if "draw" in said or "do" not in said:
        return []
    if said["do"] != "use":
        verbs = (step.verbs.get(said["do"]) for step in STEPS.values())
        return ["by", *dict.fromkeys(field for verb in verbs if verb for field in verb.fields)]
    action = game.rules.actions.get(str(said.get("action")))
    return ["by", "action", *action.args] if action else None


def position_of(bundle: Json, said: Json | None) -> Json | None:
    if not said or "vars" not in said:
        return said
    kinds = {var["id"].partition(".")[2]: var["type"] for var in bundle["rules"]["vars"]}
    return said | {
        "vars": {name: typed(raw, kinds.get(name.rpartition(".")[2], "text")) for name, raw in said["vars"].items()}
    }


def idle_move(game: Game) -> Json:
    """A pass where there is one, or else the first move listed, at its lowest price."""
    move = next(game.legal(do="pass"), None) or next(game.legal())
    return {key: value[0] if isinstance(value, range) else value for key, value in move.items()}
