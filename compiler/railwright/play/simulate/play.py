"""Plays one game. Its number and the run's seed settle every draw and every bot's dice."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from railwright.play.bots import BOTS
from railwright.play.bots.base import DeadEnd, Dice, Move
from railwright_runtime import Game, GameError, Rules

from .invariants import broken_invariant
from .measures import Key, Record, rule_texts

Json = dict[str, Any]

MOST_MOVES = 20_000


class Failure(NamedTuple):
    number: int
    kind: str  # crash, dead_end, invariant or endless
    message: str
    saved: Json  # the game up to and with the move that failed, less its bundle


class Finished(NamedTuple):
    measures: dict[Key, float]
    scores: list[float]


class _Stop(Exception):
    """Carries the kind of failure and its message."""


class Table:
    """One rule set, ready for any number of games."""

    def __init__(self, bundle: Json, bots: Sequence[str], seed: int) -> None:
        self.rules, self.bots, self.seed = Rules(bundle), list(bots), seed
        self.rule_ids = list(rule_texts(bundle))
        self.players = [f"Player {seat}" for seat in range(1, len(bots) + 1)]

    def play(self, number: int) -> Finished | Failure:
        game: Game | None = None
        fired: set[str] = set()
        attempt: list[Move] = []
        try:
            # Chance moves like a player, so that a draw that fails is saved like any other move.
            game = Game(self.rules, self.players, None, fired=fired)
            return self._play_out(game, number, fired, attempt)
        except _Stop as stop:
            kind, message = stop.args
        except DeadEnd as error:
            kind, message = "dead_end", str(error)
        except GameError as error:
            kind, message = "crash", str(error)
        except Exception as error:  # one game's failure must not cost the others
            kind, message = "crash", f"{type(error).__name__}: {error}"
        moves = [*(game.moves if game else ()), *attempt]
        saved = {"format": 1, "players": self.players, "seed": self.seed, "position": None, "trust_revenue": False}
        return Failure(number, kind, message, saved | {"moves": moves})

    def _play_out(self, game: Game, number: int, fired: set[str], attempt: list[Move]) -> Finished:
        seed, record, draws = f"{self.seed}/{number}", Record(game), 0
        kinds = {player: self.bots[(seat + number - 1) % len(self.bots)] for seat, player in enumerate(self.players)}
        bots = {player: BOTS[kind](f"{seed}/{player}") for player, kind in kinds.items()}
        record.hear(game.view()["log"][0]["events"])
        while pending := game.pending():
            if record.moves + draws >= MOST_MOVES:
                raise _Stop("endless", f"The game is not over after {MOST_MOVES:,} moves.")
            if player := pending["player"]:
                record.moves += 1
                attempt.append(bots[player].move(game, player))
            else:
                draws += 1
                outcome = Dice(f"{seed}/draw {draws}").shuffled(pending["options"])[: pending["count"]]
                attempt.append({"by": pending["by"], "do": "draw", "outcome": outcome})
            events = game.apply(attempt[0])
            attempt.clear()
            record.hear(events)
            if record.round_ended:
                record.round_ended = False
                _check(game)
        _check(game)
        view = game.view(log=False)
        scores = [float(score) for score in view["result"]["scores"].values()]
        return Finished(record.measures(view, kinds, fired, self.rule_ids), scores)


def _check(game: Game) -> None:
    if broken := broken_invariant(game):
        raise _Stop("invariant", broken)
