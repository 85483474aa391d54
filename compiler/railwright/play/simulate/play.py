"""Plays one game. Its number and the run's seed settle every draw and every bot's dice."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from railwright.diagnostics import Place
from railwright.play.bots import BOTS
from railwright.play.bots.dice import Dice
from railwright.play.bots.situation import DeadEnd
from railwright.stages.rule_places import FailedRule, RulePlaces
from railwright_runtime import Game, GameError, RuleError, Rules, inspection
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.views import Pending
from railwright_runtime.vocabulary import Ruling

from .declared import DeclaredMeasures
from .invariants import Supply, broken_invariant
from .measures import Measures, Recorder
from .own_rules import OwnRule
from .progress import Progress, Stall
from .rule_effects import WATCHED_GAMES, RuleEffects, Watchlist
from .topics import rule_ids

MOST_MOVES = 20_000

FailureKind = Literal["crash", "dead_end", "invariant", "endless"]


class Failure(NamedTuple):
    number: int
    kind: FailureKind
    message: str
    saved: dict[str, object]  # the game up to and with the move that failed, without its bundle
    moves: int
    failed_rule: FailedRule | None = None  # of a crash in the title's own rules
    stall: Stall | None = None  # of an endless game
    waiting_rule: str | None = None  # the rule whose step the game was at

    @property
    def rule(self) -> str:
        """The rule to look at first."""
        if self.failed_rule:
            return self.failed_rule.rule
        if self.stall:
            return self.stall.rule
        return self.waiting_rule or "flows.main"

    def locate(self, places: RulePlaces) -> tuple[str, Place | None]:
        """The rule at fault, and where it is written."""
        if self.failed_rule:
            culprit = places.culprit(self.failed_rule)
            return culprit.rule, places.place(culprit.rule, culprit.item)
        return self.rule, places.step_place(self.rule, self.stall.step if self.stall else None)


class Finished(NamedTuple):
    measures: Measures
    scores: list[float]
    moves: int = 0
    reason: str = ""


class _BrokenInvariant(Exception):
    pass


class Simulator:
    """One rule set, ready for any number of games."""

    def __init__(self, bundle: Bundle, bots: Sequence[str], seed: int, own: Sequence[OwnRule] = ()) -> None:
        self.rules = Rules(bundle)
        self.watchlist = Watchlist(bundle, own) if own else None
        self.bots = list(bots)
        self.seed = seed
        self.rule_ids = rule_ids(bundle)
        self.players = [f"Player {seat}" for seat in range(1, len(bots) + 1)]

    def play(self, number: int, most_moves: int = MOST_MOVES) -> Finished | Failure:
        game = _BotGame(self, number)
        try:
            return game.play(most_moves)
        except _BrokenInvariant as error:
            return game.failure("invariant", str(error))
        except DeadEnd as error:
            return game.failure("dead_end", str(error))
        except RuleError as error:
            return game.failure("crash", str(error))._replace(failed_rule=FailedRule.of(error))
        except GameError as error:
            return game.failure("crash", str(error))
        except Exception as error:  # one game's failure must not cost the others
            return game.failure("crash", f"{type(error).__name__}: {error}")


class _BotGame:
    def __init__(self, simulator: Simulator, number: int) -> None:
        self.simulator = simulator
        self.number = number
        self.seed = f"{simulator.seed}/{number}"
        # The bots move round one seat in each game.
        kinds = simulator.bots
        self.kinds = {player: kinds[(seat + number - 1) % len(kinds)] for seat, player in enumerate(simulator.players)}
        self.bots = {player: BOTS[kind](f"{self.seed}/{player}") for player, kind in self.kinds.items()}
        self.progress = Progress(simulator.rules.bundle)
        watchlist = simulator.watchlist if number <= WATCHED_GAMES else None
        self.effects = RuleEffects(watchlist) if watchlist else None
        self.game: Game | None = None
        self.waiting_rule: str | None = None
        self.move_under_way: Offer | None = None
        self.draws = 0

    def play(self, most_moves: int) -> Finished | Failure:
        fired: set[str] = set()
        # Without a seed, chance moves like a player, so that a draw that fails is saved like any other move.
        game = self.game = inspection.observed_game(self.simulator.rules, self.simulator.players, fired, self.effects)
        recorder = Recorder(game)
        declared = DeclaredMeasures(game)
        declared.record(inspection.last_events(game))
        start = game.view()
        recorder.record(start["log"][0]["events"])
        supply = Supply(game.rules.bundle, start)
        while pending := game.pending():
            self.waiting_rule = pending["rule"]
            if self.progress.has_stopped:
                idle = self.progress.idle_moves
                return self._give_up(game, pending, f"The game has made no progress in {idle:,} moves.")
            if recorder.moves + self.draws >= most_moves:
                return self._give_up(game, pending, f"The game is not over after {most_moves:,} moves.")
            events = self._move(game, pending, recorder)
            declared.record(inspection.last_events(game))
            if any(event["event"] == "round_ended" for event in events):
                self._check_position(game, supply)
        self._check_position(game, supply)
        result = game.result()
        assert result is not None
        measures = recorder.measures(result, self.kinds, fired, self.simulator.rule_ids) | declared.measures()
        if self.effects:
            measures |= self.effects.measures(game.players, result["winners"])
        scores = [float(score) for score in result["scores"].values()]
        return Finished(measures, scores, recorder.moves + self.draws, result["reason"])

    def _move(self, game: Game, pending: Pending, recorder: Recorder) -> list[Event]:
        player = pending["player"]
        if player:
            recorder.moves += 1
            self.move_under_way = self.bots[player].move(game, player)
        else:
            self.draws += 1
            outcome = Dice(f"{self.seed}/draw {self.draws}").shuffled(pending["options"])[: pending["count"]]
            self.move_under_way = {"by": pending["by"], "do": "draw", "outcome": outcome}
        before = game.copy() if self.effects else game
        move = self.move_under_way
        events = game.apply(move)
        self.move_under_way = None  # It is among the game's moves now, and must not be saved twice.
        if self.effects:
            self.effects.compare(before, pending, move, events, game)
        self.progress.after_move(move["do"], events)
        recorder.record(events)
        return events

    def _check_position(self, game: Game, supply: Supply) -> None:
        view = game.view(log=False)
        broken = broken_invariant(view, supply)
        if broken:
            raise _BrokenInvariant(broken)
        self.progress.after_round(view)

    def _give_up(self, game: Game, pending: Pending, message: str) -> Failure:
        stall = self.progress.stall(game.view(log=False), pending)
        return self.failure("endless", f"{message} {stall.reason}")._replace(stall=stall)

    def failure(self, kind: FailureKind, message: str) -> Failure:
        # A game that fails as it starts cannot save itself.
        saved: dict[str, object] = {
            "format": 1,
            "players": self.simulator.players,
            "seed": self.simulator.seed,
            "position": None,
            "trust_revenue": False,
            "rulings": sorted(ruling.value for ruling in Ruling),
        }
        moves: list[object] = list(self.game.moves) if self.game else []
        if self.move_under_way:
            moves.append(self.move_under_way)
        return Failure(self.number, kind, message, saved | {"moves": moves}, len(moves), waiting_rule=self.waiting_rule)
