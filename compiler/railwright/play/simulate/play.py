"""Plays one game. Its number and the run's seed settle every draw and every bot's dice."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from railwright.play.bots import BOTS
from railwright.play.bots.dice import Dice
from railwright.play.bots.situation import DeadEnd
from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.views import Pending

from .invariants import broken_invariant
from .measures import Measures, Recorder
from .topics import rule_texts

MOST_MOVES = 20_000

FailureKind = Literal["crash", "dead_end", "invariant", "endless"]


class Failure(NamedTuple):
    number: int
    kind: FailureKind
    message: str
    saved: dict[str, object]  # the game up to and with the move that failed, without its bundle
    moves: int


class Finished(NamedTuple):
    measures: Measures
    scores: list[float]


class _GivenUp(Exception):
    def __init__(self, kind: FailureKind, message: str) -> None:
        super().__init__(message)
        self.kind: FailureKind = kind


class Simulator:
    """One rule set, ready for any number of games."""

    def __init__(self, bundle: Bundle, bots: Sequence[str], seed: int) -> None:
        self.rules = Rules(bundle)
        self.bots = list(bots)
        self.seed = seed
        self.rule_ids = list(rule_texts(bundle))
        self.players = [f"Player {seat}" for seat in range(1, len(bots) + 1)]

    def play(self, number: int) -> Finished | Failure:
        game = BotGame(self, number)
        try:
            return game.play()
        except _GivenUp as error:
            return game.failure(error.kind, str(error))
        except DeadEnd as error:
            return game.failure("dead_end", str(error))
        except GameError as error:
            return game.failure("crash", str(error))
        except Exception as error:  # one game's failure must not cost the others
            return game.failure("crash", f"{type(error).__name__}: {error}")


class BotGame:
    def __init__(self, simulator: Simulator, number: int) -> None:
        self.simulator = simulator
        self.number = number
        self.seed = f"{simulator.seed}/{number}"
        # The bots move round one seat in each game.
        kinds = simulator.bots
        self.kinds = {player: kinds[(seat + number - 1) % len(kinds)] for seat, player in enumerate(simulator.players)}
        self.bots = {player: BOTS[kind](f"{self.seed}/{player}") for player, kind in self.kinds.items()}
        self.game: Game | None = None
        self.move_under_way: Offer | None = None
        self.draws = 0

    def play(self) -> Finished:
        fired: set[str] = set()
        # Without a seed, chance moves like a player, so that a draw that fails is saved like any other move.
        game = self.game = Game(self.simulator.rules, self.simulator.players, None, fired=fired)
        recorder = Recorder(game)
        recorder.record(game.view()["log"][0]["events"])
        while pending := game.pending():
            if recorder.moves + self.draws >= MOST_MOVES:
                raise _GivenUp("endless", f"The game is not over after {MOST_MOVES:,} moves.")
            self.move_under_way = self._next_move(game, pending, recorder)
            events = game.apply(self.move_under_way)
            self.move_under_way = None
            recorder.record(events)
            if any(event["event"] == "round_ended" for event in events):
                _check_invariants(game)
        _check_invariants(game)
        result = game.result()
        assert result is not None
        measures = recorder.measures(result, self.kinds, fired, self.simulator.rule_ids)
        return Finished(measures, [float(score) for score in result["scores"].values()])

    def _next_move(self, game: Game, pending: Pending, recorder: Recorder) -> Offer:
        player = pending["player"]
        if player:
            recorder.moves += 1
            return self.bots[player].move(game, player)
        self.draws += 1
        outcome = Dice(f"{self.seed}/draw {self.draws}").shuffled(pending["options"])[: pending["count"]]
        return {"by": pending["by"], "do": "draw", "outcome": outcome}

    def failure(self, kind: FailureKind, message: str) -> Failure:
        moves: list[object] = list(self.game.moves) if self.game else []
        if self.move_under_way:
            moves.append(self.move_under_way)
        saved = {
            "format": 1,
            "players": self.simulator.players,
            "seed": self.simulator.seed,
            "position": None,
            "trust_revenue": False,
            "moves": moves,
        }
        return Failure(self.number, kind, message, saved, len(moves))


def _check_invariants(game: Game) -> None:
    broken = broken_invariant(game)
    if broken:
        raise _GivenUp("invariant", broken)
