"""One position of the game, as the page shows it."""

from collections import Counter
from typing import Any

from railwright_runtime import Game, GameError, IllegalMove
from railwright_runtime.inspection import plain

from .history import History, decision
from .narration import Narrator
from .offers import power_offers, step_offers
from .pictures import map_picture, market_picture
from .pieces import Json, describe


def snapshot(history: History, bots: dict[str, str], at: int | None = None, seat: str | None = None) -> Json:
    """`seat` is the player who says that they have the screen. It counts only on their own turn."""
    last = len(history.positions) - 1
    at = last if at is None else max(0, min(at, last))
    game, say = history.positions[at], history.narrator
    people = [player for player in game.players if player not in bots]
    waiting = decision(game) or {}
    player = waiting.get("player")
    private = waiting.get("secret") or any(var.visibility == "owner" for var in game.rules.vars.values())
    curtain = bool(at == last and private and player in people and len(people) > 1 and seat != player)
    viewer = people[0] if len(people) == 1 else player if at == last and player in people and not curtain else None
    view = game.view(viewer, log=False)
    bundle, result = game.rules.bundle, view["result"]
    log = [line for line in history.log if line["at"] <= at]
    shown: Json = view | {
        "title": describe(bundle),
        "pending": view["pending"] and view["pending"] | {"acted": waiting["acted"]},
        "at": at,
        "last": last,
        "curtain": curtain,
        "trusting": history.trusting,
        "rule": say.rule(waiting) if waiting else None,
        "priority": view["priority"] if _priority_matters(bundle) else None,
        "round_name": view["round"] and next((line["text"] for line in log[::-1] if line["kind"] == "round"), None),
        "endings": [say.ending(each) for each in view["endings"]],
        "result": result and result | {"text": say.ending(result["reason"])},
        "players": [{"name": name, "bot": bots.get(name)} | each for name, each in view["players"].items()],
        "notes": _notes(game, view, say),
        "laid": Counter(tile for tile, _ in view["tiles"].values()),
        "market": market_picture(game.rules, view),
        "log": log,
        "next": next((line["text"] for line in history.log if line["at"] == at + 1), None),
        "offers": [],
    }
    routes = _last_routes(history, at, view["operator"])
    try:
        shown["figures"] = _figures(game, view)
        if at == last and waiting and not curtain:
            shown["offers"] = ([] if player in bots else step_offers(game, view)) + power_offers(game, view, people)
            if waiting["step"] == "run" and player not in bots:
                shown["run"] = game.run(waiting["company"])
                routes = shown["run"]["routes"]
    except GameError as error:
        # The position is still shown, so that the move which led here can be undone.
        shown["fault"] = str(error)
    return shown | {"map": map_picture(game.rules, view, routes)}


def priced_run(game: Game, routes: Any) -> Json:
    """What the routes that a player is putting together would earn, or why they cannot be run."""
    view = game.view(log=False)
    if not view["pending"] or view["pending"]["step"] != "run":
        raise GameError("No company is about to run.")
    try:
        run = game.run(view["pending"]["company"], routes)
    except IllegalMove as refusal:
        return {"refused": str(refusal)}
    return {"run": run, "map": map_picture(game.rules, view, run["routes"])}


def _last_routes(history: History, at: int, operator: str | None) -> list[Json]:
    """A run stays on the map while its dividend is settled, but is not left there for another company's turn."""
    for age, move in enumerate(reversed(history.moves[max(0, at - 2) : at])):
        if move["do"] not in ("payout", "withhold"):
            return list(move.get("routes", ())) if move["do"] == "run" and (not age or move["by"] == operator) else []
    return []


def _priority_matters(bundle: Json) -> bool:
    return any(value["id"] == "turn_order" and "priority" in str(value["base"]) for value in bundle["rules"]["values"])


def _figures(game: Game, view: Json) -> dict[str, Json]:
    """Each player's worth, limit and whatever numbers the title defines. A sum over secrets would betray them."""
    if not view["result"] and any(var.visibility != "public" for var in game.rules.vars.values()):
        return {}
    takes_player = [
        value
        for value in game.rules.bundle["rules"]["values"]
        if value["type"] == "number" and [arg["type"] for arg in value["args"]] == ["Player"]
    ]
    return {
        player: {v["id"]: game.explain(v["id"], **{v["args"][0]["name"]: player})["value"] for v in takes_player}
        for player in game.players
    }


def _notes(game: Game, view: Json, say: Narrator) -> dict[str, dict[str, list[str]]]:
    """The title's own variables in words, by kind of owner and owner: those that are set, and those with a label."""
    owners = {"Card": list(view["cards"]), "Company": list(view["companies"]), "Player": game.players, "Game": ["game"]}
    notes: dict[str, dict[str, list[str]]] = {kind: {} for kind in owners}
    for written in game.rules.bundle["rules"]["vars"]:
        (kind, _, field), var = written["id"].partition("."), game.rules.vars[written["id"]]
        label = (written["label"] or field.replace("_", " ").capitalize()) + " (back)" * (written["side"] == "back")
        for owner in owners.get(kind, ()):
            printed = written["label"] and var.visibility == "public"
            value = view["vars"].get(
                f"{owner}.{field}", plain(var.initials.get(owner, var.initial)) if printed else None
            )
            if value or (printed and type(value) is int):
                words = label if value is True else f"{label}: {say.name(value, var.type)}"
                notes[kind].setdefault(owner, []).append(words)
    return notes
