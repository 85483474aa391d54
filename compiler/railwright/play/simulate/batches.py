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

from .plan import Plan
from .play import Table
from .tally import Tally

BATCH_SECONDS = 0.5  # long enough to hide the cost of sending it, and short enough to lose little to Ctrl-C
MOST_TRIES = 4  # of a batch whose worker dies


class Batch(NamedTuple):
    tallies: list[Tally]
    seconds: float


class Workers(Protocol):
    def slots(self) -> int:
        """How many batches can be played at once."""

    def submit(self, packed: bytes, numbers: range) -> Future[Batch]: ...

    def lost(self, error: BaseException) -> bool:
        """Whether the error is a worker's death, so that its batch is worth another try."""


def pack(plan: Plan) -> bytes:
    """Goes with every batch, so that a new worker needs nothing else. Similar bundles compress to little."""
    rule_sets = [(each.bundle, each.baseline) for each in plan.rule_sets]
    return lzma.compress(json.dumps([rule_sets, plan.bots, plan.seed]).encode(), preset=2)


@functools.lru_cache(maxsize=2)
def _unpack(packed: bytes) -> list[tuple[Table, int | None]]:
    rule_sets, bots, seed = json.loads(lzma.decompress(packed))
    return [(Table(bundle, bots, seed), baseline) for bundle, baseline in rule_sets]


def play_batch(packed: bytes, numbers: range) -> Batch:
    """Plays each of these games under every rule set."""
    tables = _unpack(packed)
    tallies, started = [Tally() for _ in tables], time.perf_counter()
    for number in numbers:
        games = [table.play(number) for table, _ in tables]
        for tally, game, (_, baseline) in zip(tallies, games, tables, strict=True):
            tally.count(game, None if baseline is None else games[baseline])
    return Batch(tallies, time.perf_counter() - started)


def play_all(
    plan: Plan,
    workers: Workers,
    tallies: list[Tally],
    progress: Callable[[int], object] = lambda games: None,
    stopped: Callable[[], bool] = lambda: False,
) -> None:
    """Adds each game to the tallies exactly once. If this stops early or raises, they hold what has finished."""
    packed, following, size = pack(plan), 1, 1
    again: deque[tuple[range, int]] = deque()
    running: dict[Future[Batch], tuple[range, int]] = {}
    while (again or running or following <= plan.games) and not stopped():
        slots = workers.slots()
        # One batch waits behind each that runs, so that no worker stands idle.
        while len(running) < 2 * slots and (again or following <= plan.games):
            if again:
                numbers, tries = again.popleft()
            else:
                left = plan.games + 1 - following
                numbers, tries = range(following, following + max(1, min(size, left // (2 * slots)))), 0
                following = numbers.stop
            running[workers.submit(packed, numbers)] = (numbers, tries + 1)
        for future in wait(running, timeout=0.2, return_when=FIRST_COMPLETED).done:
            numbers, tries = running.pop(future)
            try:
                batch = future.result()
            except Exception as error:
                if not workers.lost(error):
                    raise GameError(f"A worker failed. {type(error).__name__}: {error}") from None
                if tries >= MOST_TRIES:
                    raise GameError(f"Workers died {tries} times before finishing game {numbers[0]}.") from None
                again.append((numbers, tries))
                continue
            for tally, part in zip(tallies, batch.tallies, strict=True):
                tally.merge(part)
            size = max(1, min(4 * size, int(BATCH_SECONDS * len(numbers) / max(batch.seconds, 1e-6))))
            progress(tallies[0].games)
