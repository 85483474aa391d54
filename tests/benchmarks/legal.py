"""Listing the legal moves after every action of every recorded game."""

import statistics
import time

from railwright.play.records import Replay
from tests.benchmarks import Row
from tests.site.titles import TITLES
from tests.site.traces import record


def milliseconds_by_action(title, name):
    """Each listing is the first at its moment, so it pays for whatever it must work out."""
    replay = Replay(record(name), trust_revenue=title.is_mispaid(name))
    times = []
    for _ in replay.play():
        started = time.process_time()
        list(replay.game.legal())
        times.append(1000 * (time.process_time() - started))
    return times


def measure():
    times = []
    for title in TITLES:
        for name in title.records():
            # The lesser of two replays leaves out a garbage collection that happens to fall in one.
            both = [milliseconds_by_action(title, name) for _ in range(2)]
            times += [(milliseconds, title.name) for milliseconds in map(min, *both)]
    worst, slowest_title = max(times)
    median = statistics.median(milliseconds for milliseconds, _ in times)
    measured = f"{worst:.0f} ms, in {slowest_title} (median {median:.1f} ms)"
    yield Row(f"Listing the legal moves, at {len(times):,} recorded moments: worst", "≤ 100 ms", measured, worst <= 100)
