"""Has the bots play a few seeded games of a title, and reports what goes wrong in them.

The work is bounded by a number of moves and not by the clock, so that every machine gives the same result.
"""

from collections.abc import Iterator
from itertools import count, cycle
from typing import NamedTuple

from railwright.diagnostics import Code, Report
from railwright.play.simulate.play import Failure, Finished, Simulator
from railwright.play.simulate.progress import Stall
from railwright.stages.playability.codes import ABSURD_FIGURE, CANNOT_EARN, CANNOT_FOUND, NO_ENDING, STEP_ORDER
from railwright.stages.rule_places import MENDING_HINT, RulePlaces
from railwright_runtime.contract.bundle import Bundle

TRIAL_FAILED = Code("trial-failed", "A trial game came to a dead end, or lost track of a piece.")

SEED = 0
MOVES_IN_ALL = 5_000  # no more games with random moves are started after this many
LONGEST_GAME = 5_000  # moves; the bots end the bundled titles in less than a fifth of this
LONGEST_RANDOM_GAME = 1_000  # these need not end
MOST_PLAYER_COUNTS = 5
MOST_GAMES = 40

_WARNINGS = {
    "end_of_round": (NO_ENDING, "See that the players can always finish this step."),
    "founding": (CANNOT_FOUND, "Compare the starting cash with the par prices, and with the shares needed to float."),
    "earning": (CANNOT_EARN, "See that a company can lay track to a second stop, afford a train and run it."),
    "ending": (NO_ENDING, "Make the ending easier to reach, or add another."),
}


class Trial(NamedTuple):
    bots: list[str]
    number: int

    def __str__(self) -> str:
        players = "1 player" if len(self.bots) == 1 else f"{len(self.bots)} players"
        return f"a trial game for {players}"


class Trials:
    def __init__(self, bundle: Bundle, report: Report) -> None:
        self.bundle = bundle
        self.report = report
        self.places = RulePlaces(bundle, report)
        self.games = 0
        self.moves = 0
        self._simulators: dict[tuple[str, ...], Simulator] = {}
        self._failed_rules: set[str] = set()
        # A warning from the rules alone points at the cause, where a trial game shows only the effect.
        causes = {code.name for code in (ABSURD_FIGURE, CANNOT_EARN, CANNOT_FOUND, NO_ENDING, STEP_ORDER)}
        self._is_explained = any(diagnostic.code in causes for diagnostic in report.diagnostics)

    def play(self) -> None:
        """The default bot shows that the game can be played to an end. The random one reaches more of the rules."""
        counts = _player_counts(self.bundle)
        for players in counts:
            if not self._plays_through(players):
                return
        for played, trial in enumerate(_random_trials(counts)):
            if self.games >= MOST_GAMES or (self.moves >= MOVES_IN_ALL and played >= 2):
                return
            self._play(trial, LONGEST_RANDOM_GAME)

    def _plays_through(self, players: int) -> bool:
        """One poor game may be the bots' own fault, so it takes two to make a warning."""
        for number in (1, 2):
            trial = Trial(["default"] * players, number)
            outcome = self._play(trial, LONGEST_GAME)
            if isinstance(outcome, Failure) and outcome.stall is None:
                # A rule has failed. Other games may show others that do.
                return True
            if isinstance(outcome, Finished) and _has_earnings(outcome):
                return True
            if self._is_explained:
                return False
        if isinstance(outcome, Finished):
            self._warn_of_early_end(trial, outcome)
        elif outcome.stall:
            self._warn(outcome.stall, f"In {trial}, {outcome.message[0].lower()}{outcome.message[1:]}")
        return False

    def _play(self, trial: Trial, most_moves: int) -> Finished | Failure:
        if tuple(trial.bots) not in self._simulators:
            self._simulators[tuple(trial.bots)] = Simulator(self.bundle, trial.bots, SEED)
        outcome = self._simulators[tuple(trial.bots)].play(trial.number, most_moves)
        self.games += 1
        self.moves += outcome.moves
        if isinstance(outcome, Failure) and outcome.stall is None:
            self._report_failure(trial, outcome)
        return outcome

    def _report_failure(self, trial: Trial, failure: Failure) -> None:
        rule, place = failure.locate(self.places)
        if rule in self._failed_rules:
            return
        self._failed_rules.add(rule)
        context = f"This was at move {failure.moves:,} of {trial}."
        options = f"--players {len(trial.bots)} --bots {','.join(dict.fromkeys(trial.bots))} --games {trial.number}"
        saving = f"To have the game saved, run `simulate` with `{options}`."
        if failure.failed_rule:
            self.places.report_failure(failure.failed_rule, context, f"{MENDING_HINT} {saving}")
        else:
            self.report.error(TRIAL_FAILED, place, f"{failure.message} {context}", saving)

    def _warn_of_early_end(self, trial: Trial, game: Finished) -> None:
        ending = game.reason
        rule = "flows.main" if ending == "finished" else f"endings.{ending}"
        message = f"In {trial}, no company had earned anything when the game ended ({ending}) at move {game.moves:,}."
        has_floated = any(topic == "share_prices" for topic, _ in game.measures)
        self._warn(Stall("earning" if has_floated else "founding", message, rule), message)

    def _warn(self, stall: Stall, message: str) -> None:
        code, hint = _WARNINGS[stall.lack]
        if any(warning.code == code.name for warning, _ in self.report.accepted):
            return
        place = self.places.step_place(stall.rule, stall.step)
        notes = self.places.own_changes()
        if notes and place and place.source.rank not in self.report.own_ranks:
            # The base could be played, so the warning belongs at what the variant changes.
            (change, _), *others = notes
            notes = [*others, (place, "the fault shows here")]
            place = change
        self.report.warning(code, place, message, hint, also=notes)


def _has_earnings(game: Finished) -> bool:
    return any(topic == "companies_run" and ran for (topic, _), ran in game.measures.items())


def _player_counts(bundle: Bundle) -> list[int]:
    """All of them, or else the fewest, the most and some that are spread between."""
    counts = [seats["count"] for seats in bundle["players"]]
    last = MOST_PLAYER_COUNTS - 1
    return sorted({counts[round(step * (len(counts) - 1) / last)] for step in range(MOST_PLAYER_COUNTS)})


def _random_trials(counts: list[int]) -> Iterator[Trial]:
    """In turn, games in which every player moves at random, and games in which all but one do."""
    # The largest table has the most cards in play.
    for number, players in zip(count(1), cycle(reversed(counts))):
        first = "default" if number % 2 == 0 else "random"
        yield Trial([first, *["random"] * (players - 1)], number)
