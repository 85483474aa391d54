"""Cuts a run into batches of games, hands them to workers and adds up what comes back."""

import functools
import json
import lzma
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import NamedTuple, Protocol

from railwright_runtime import GameError

from .own_rules import MOST_RULES
from .plan import Plan
from .play import Simulator
from .tally import Tally

BATCH_SECONDS = 0.5  # long enough to hide the cost of sending it, and short enough to lose little to Ctrl-C
MOST_TRIES = 4  # of a batch whose worker dies
FIRST_GAMES = 5  # if none of these comes to an end, no more are played of that rule set


class Batch(NamedTuple):
    tallies: list[Tally]
    seconds: float


class Workers(Protocol):
    def slots(self) -> int:
        """How many batches can be played at once."""

    def submit(self, packed: bytes, numbers: range) -> Future[Batch]: ...

    def lost(self, error: BaseException) -> bool:
        """Whether the error is a worker's death, so that its batch is worth another try."""


def pack(plan: Plan, tallies: list[Tally]) -> bytes:
    """This goes with every batch, so that a new worker needs nothing else. Similar bundles compress to little."""
    rule_sets = [
        (None if tally.given_up else rule_set.bundle, rule_set.own_rules[:MOST_RULES], rule_set.baseline)
        for rule_set, tally in zip(plan.rule_sets, tallies, strict=True)
    ]
    return lzma.compress(json.dumps([rule_sets, plan.bots, plan.seed]).encode(), preset=2)


@functools.lru_cache(maxsize=2)
def _unpack(packed: bytes) -> list[tuple[Simulator | None, int | None]]:
    rule_sets, bots, seed = json.loads(lzma.decompress(packed))
    return [(Simulator(bundle, bots, seed, own) if bundle else None, baseline) for bundle, own, baseline in rule_sets]


def play_batch(packed: bytes, numbers: range) -> Batch:
    """Plays each of these games under every rule set that has not been given up."""
    rule_sets = _unpack(packed)
    tallies = [Tally() for _ in rule_sets]
    started = time.perf_counter()
    for number in numbers:
        games = [simulator.play(number) if simulator else None for simulator, _ in rule_sets]
        for tally, game, (_, baseline) in zip(tallies, games, rule_sets, strict=True):
            if game:
                tally.count(game, None if baseline is None else games[baseline])
    return Batch(tallies, time.perf_counter() - started)


class _Job(NamedTuple):
    numbers: range
    tries: int


class _JobQueue:
    """The games that no worker is playing or has finished."""

    def __init__(self, games: int) -> None:
        self.fresh = range(1, games + 1)
        self.retries: deque[_Job] = deque()
        self.batch_size = 1

    def __bool__(self) -> bool:
        return bool(self.retries or self.fresh)

    def take(self, slots: int) -> _Job:
        if self.retries:
            return self.retries.popleft()
        # Batches get smaller toward the end, so that all workers finish together.
        size = max(1, min(self.batch_size, len(self.fresh) // (2 * slots)))
        if self.fresh[0] <= FIRST_GAMES:
            size = 1
        numbers = self.fresh[:size]
        self.fresh = self.fresh[size:]
        return _Job(numbers, 1)

    def retry(self, job: _Job) -> None:
        if job.tries >= MOST_TRIES:
            raise GameError(f"Workers died {job.tries} times before finishing game {job.numbers[0]}.") from None
        self.retries.append(_Job(job.numbers, job.tries + 1))

    def adjust_batch_size(self, games: int, seconds: float) -> None:
        fitting = int(BATCH_SECONDS * games / max(seconds, 1e-6))
        self.batch_size = max(1, min(4 * self.batch_size, fitting))


class _Totals:
    """Adds batches to the tallies. Which games count never depends on the order in which they come back."""

    def __init__(self, plan: Plan, tallies: list[Tally]) -> None:
        self.plan = plan
        self.tallies = tallies
        self.packed = pack(plan, tallies)
        self._first_games = [Tally() for _ in tallies]

    @property
    def given_up(self) -> bool:
        """The other rule sets are only there to be compared with the first."""
        return self.tallies[0].given_up

    def add(self, numbers: range, batch: Batch) -> None:
        for tally, part in zip(self.tallies, batch.tallies, strict=True):
            if not tally.given_up and not self.given_up:
                tally.merge(part)
        if numbers[0] <= FIRST_GAMES < self.plan.games:
            for first, part in zip(self._first_games, batch.tallies, strict=True):
                first.merge(part)
            if self._first_games[0].games == FIRST_GAMES:
                self._give_up_endless_rule_sets()

    def _give_up_endless_rule_sets(self) -> None:
        endless = [first.endless == FIRST_GAMES for first in self._first_games]
        for index, first in enumerate(self._first_games):
            if endless[index] or endless[0]:
                first.given_up = endless[index]
                self.tallies[index] = first
        if any(endless):
            self.packed = pack(self.plan, self.tallies)


def play_all(
    plan: Plan,
    workers: Workers,
    tallies: list[Tally],
    progress: Callable[[int], object] = lambda games: None,
    stopped: Callable[[], bool] = lambda: False,
) -> None:
    """Adds each game to the tallies exactly once. If this stops early or raises, they hold what has finished."""
    totals = _Totals(plan, tallies)
    queue = _JobQueue(plan.games)
    running: dict[Future[Batch], _Job] = {}
    while (queue or running) and not stopped() and not totals.given_up:
        slots = workers.slots()
        # One batch waits behind each that runs, so that no worker stands idle.
        while queue and len(running) < 2 * slots:
            job = queue.take(slots)
            running[workers.submit(totals.packed, job.numbers)] = job
        for future in wait(running, timeout=0.2, return_when=FIRST_COMPLETED).done:
            job = running.pop(future)
            batch = _result(future, workers)
            if batch is None:
                queue.retry(job)
                continue
            totals.add(job.numbers, batch)
            queue.adjust_batch_size(len(job.numbers), batch.seconds)
            progress(tallies[0].games)


def _result(future: Future[Batch], workers: Workers) -> Batch | None:
    """None if the worker died."""
    try:
        return future.result()
    except Exception as error:
        if workers.lost(error):
            return None
        raise GameError(f"A worker failed. {type(error).__name__}: {error}") from None
