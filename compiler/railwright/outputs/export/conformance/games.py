"""Has bots play a game, and records all that a runtime must agree on."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from railwright.outputs.export.conformance.shapes import RecordedGame, RecordedMove
from railwright.play.bots import BOTS
from railwright.play.protocol.methods import offer_as_json
from railwright_runtime import Game, Rules
from railwright_runtime.contract.moves import Move
from railwright_runtime.contract.views import View

_BY_ENTRY = ("players", "companies")  # These are most of a view, and a move changes few of their entries.


class Table(NamedTuple):
    """How one game is played."""

    bot: str
    players: int
    seed: int
    most_moves: int


def play(rules: Rules, table: Table) -> Game:
    game = Game(rules, table.players, table.seed)
    bots = {player: BOTS[table.bot](f"{table.seed}/{player}") for player in game.players}
    for _ in range(table.most_moves):
        pending = game.pending()
        if pending is None:
            break
        player = pending["player"]
        assert player is not None, "a game with a seed makes its own draws"
        game.apply(bots[player].move(game, player))
    return game


def record(played: Game, seed: int) -> RecordedGame:
    # Without a seed the game waits at each draw, so that a draw has its own events and state.
    game = Game(played.rules, played.players, seed=None)
    state = _state(game)
    recorded: RecordedGame = {
        "players": list(game.players),
        "seed": seed,
        "opening": {"events": game.view()["log"][0]["events"], "state": state},
        "moves": [],
    }
    for move in played.moves:
        entry, state = _record_move(game, move, state)
        recorded["moves"].append(entry)
    return recorded


def _record_move(game: Game, move: Move, before: View) -> tuple[RecordedMove, View]:
    entry: RecordedMove = {"move": move, "events": [], "state": {}}
    deciding = before["pending"]["player"] if before["pending"] else None
    if deciding is not None:
        entry["legal"] = [offer_as_json(offer) for offer in game.legal()]
        others = [offer for player in game.players if player != deciding for offer in game.legal(by=player)]
        if others:
            entry["out_of_turn"] = [offer_as_json(offer) for offer in others]
    entry["events"] = game.apply(move)
    after = _state(game)
    entry["state"] = _changes(before, after)
    return entry, after


def _state(game: Game) -> View:
    """An onlooker's view in which no key comes and goes, so that a change never has to remove one."""
    view = game.view(log=False)
    view.setdefault("reservations", [])
    view.setdefault("slotless", {})
    view["pending"] = game.pending()  # An onlooker is not shown the options of a secret draw.
    return view


def _changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    changes = _differing(before, after)
    for key in _BY_ENTRY:
        if key in changes:
            changes[key] = _differing(before[key], after[key])
    return changes


def _differing(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in after.items() if value != before[key]}
