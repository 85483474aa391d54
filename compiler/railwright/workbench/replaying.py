"""Plays the game so far again under rules that have been edited."""

from typing import NamedTuple

from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.bundle import Bundle

from .history import History
from .pieces import Json


class Replay(NamedTuple):
    game: Game  # as far as it got
    refusal: Json | None  # the first move that is no longer legal


def replay(history: History, bundle: Bundle) -> Replay:
    """Raises GameError if the new rules cannot even seat the players."""
    saved, rules = history.positions[-1].save(), Rules(bundle)
    game = Game.load(saved | {"seed": None}, 0, rules=rules)
    for number, move in enumerate(saved["moves"], 1):
        try:
            game.apply(_as_meant(move, history, number))
        except GameError as error:
            at = history.position_before(number)
            pending = history.positions[at].pending()
            secret = pending is not None and pending["secret"]
            told = history.narrator.move(move | {"secret": secret})
            return Replay(game.copy(saved["seed"]), {"at": at, "move": told, "reason": str(error)})
    return Replay(game.copy(saved["seed"]), None)


def _as_meant(move: Json, history: History, number: int) -> Json:
    """The bank's price for a train and the size of a full dividend were not the player's choice, so they may change."""
    if move["do"] == "buy_train" and move.get("source") in ("depot", "pool"):
        return {key: value for key, value in move.items() if key != "price"}
    if move["do"] == "payout":
        pending = history.positions[history.position_before(number)].pending()
        if pending and move.get("amount") == pending.get("revenue"):
            return {key: value for key, value in move.items() if key != "amount"}
    return move
