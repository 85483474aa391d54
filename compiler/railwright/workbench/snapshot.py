"""One position of the game, as the page shows it."""

from collections import Counter
from collections.abc import Sequence

from railwright_runtime import Game, GameError, IllegalMove, inspection
from railwright_runtime.contract.moves import NamedRoute
from railwright_runtime.contract.names import PLACES
from railwright_runtime.contract.views import Pending, View

from .history import History
from .notes import player_figures, priority_matters, variable_notes
from .offers import power_offers, step_offers
from .pictures import map_picture, market_picture
from .pieces import Json, describe
from .refusals import without_inner_names
from .waiting import choice_type, step_text


def snapshot(
    history: History, bots: dict[str, str], at: int | None = None, seat: str | None = None, *, playable: bool = True
) -> Json:
    """`seat` is the player who says that they have the screen. It counts only on their own turn."""
    last = len(history.positions) - 1
    at = last if at is None else max(0, min(at, last))
    game = history.positions[at]
    people = [player for player in game.players if player not in bots]
    pending = game.pending() if playable and at == last else None
    must_hand_over = _is_private(game, pending, people) and pending is not None and seat != pending["player"]
    view = game.view(_viewer(people, None if must_hand_over else pending), log=False)
    shown: Json = _table(history, at, view, bots) | {"at": at, "last": last, "curtain": must_hand_over, "offers": []}
    try:
        shown["figures"] = player_figures(game, view)
        if pending and not must_hand_over:
            shown |= _controls(game, view, pending, people)
    except GameError as error:
        # The position is still shown, so that the move which led here can be undone.
        shown["fault"] = str(error)
    routes = shown["run"]["routes"] if "run" in shown else _last_routes(history, at, view["operator"])
    return shown | {"map": map_picture(game.rules, view, routes)}


def priced_run(game: Game, routes: object) -> Json:
    """What the routes that a player is putting together would earn, or why they cannot be run."""
    view = game.view(log=False)
    pending = view["pending"]
    if pending is None or pending["step"] != "run" or pending["company"] is None:
        raise GameError("No company is about to run.")
    try:
        run = game.run(pending["company"], routes)
    except IllegalMove as refusal:
        return {"refused": without_inner_names(str(refusal))}
    return {"run": run, "map": map_picture(game.rules, view, run["routes"])}


def _is_private(game: Game, pending: Pending | None, people: Sequence[str]) -> bool:
    """Whether a person is to decide with something on screen that the other people must not see."""
    if pending is None or pending["player"] not in people or len(people) == 1:
        return False
    if pending["secret"]:
        return True
    public = game.view(log=False)["vars"]
    own = game.view(pending["player"], log=False)["vars"]
    # An empty list, such as the picks of a draft that is over, hides nothing.
    return any(name not in public and value != [] for name, value in own.items())


def _viewer(people: Sequence[str], pending: Pending | None) -> str | None:
    if len(people) == 1:
        return people[0]
    return pending["player"] if pending and pending["player"] in people else None


def _table(history: History, at: int, view: View, bots: dict[str, str]) -> Json:
    """The view, with what the page needs in order to show it."""
    game, narrator = history.positions[at], history.narrator
    bundle, pending, result = game.rules.bundle, view["pending"], view["result"]
    log = [line for line in history.log if line["at"] <= at]
    round_names = [line["text"] for line in log if line["kind"] == "round"]
    return {
        **view,
        "title": describe(bundle),
        "pending": {**pending, "acted": inspection.has_acted(game)} if pending else None,
        "trusting": history.trusting,
        "rule": step_text(bundle, pending) if pending else None,
        "choice_type": choice_type(history.wording, pending) if pending and pending["step"] == "choose" else None,
        "priority": view["priority"] if priority_matters(bundle) else None,
        "round_name": round_names[-1] if view["round"] and round_names else None,
        "endings": [narrator.ending(ending) for ending in view["endings"]],
        "result": {**result, "text": narrator.ending(result["reason"])} if result else None,
        "players": [{"name": name, "bot": bots.get(name), **player} for name, player in view["players"].items()],
        "notes": variable_notes(history.wording, view, narrator.names),
        "laid": Counter(tile for tile, _ in view["tiles"].values()),
        "market": market_picture(bundle, view),
        "log": log,
        "next": next((line["text"] for line in history.log if line["at"] == at + 1), None),
    }


def _controls(game: Game, view: View, pending: Pending, people: Sequence[str]) -> Json:
    is_bots_turn = pending["player"] is not None and pending["player"] not in people
    if is_bots_turn:
        return {"offers": power_offers(game, view, people)}
    controls: Json = {"offers": step_offers(game, view, pending) + power_offers(game, view, people)}
    if pending["step"] == "run" and pending["company"]:
        controls["run"] = game.run(pending["company"])
    if pending["step"] == "draw":
        controls["drawn_for"] = _receiver_of_draw(game, pending)
    return controls


def _receiver_of_draw(game: Game, pending: Pending) -> str | None:
    """Whose hand is being drawn. The rules say so only by what they do next, so a draw is tried on a copy."""
    drawn = list(pending["options"][: pending["count"]])
    try:
        events = game.copy().apply({"do": "draw", "outcome": drawn})
    except GameError:
        return None  # a rule that goes wrong is reported when the draw is made
    targets = {event["target"] for event in events if event["event"] == "card_moved" and event["card"] in drawn}
    receivers = targets.difference(PLACES)
    return receivers.pop() if len(receivers) == 1 else None


def _last_routes(history: History, at: int, operator: str | None) -> Sequence[NamedRoute]:
    """A run stays on the map while its dividend is settled, but is not left there for another company's turn."""
    moves = history.moves[:at]
    if moves and moves[-1]["do"] in ("payout", "withhold"):
        moves = moves[:-1]
    latest = moves[-1] if moves else None
    return latest.get("routes", ()) if latest and latest["do"] == "run" and latest["by"] == operator else ()
