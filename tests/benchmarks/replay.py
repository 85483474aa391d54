"""Replaying the reference games with every move checked, and copying a game in the middle."""

import copy
import time
import timeit

from railwright.records import Replay
from tests.benchmarks import Row
from tests.compiler.records.traces import GAMES, WITH_AN_ILLEGAL_RUN, record


def measure():
    records = [record(name) for name in GAMES if name != WITH_AN_ILLEGAL_RUN]

    def rate():
        started = time.perf_counter()
        actions = sum(1 for each in records for _ in Replay(each).play())
        return actions / (time.perf_counter() - started)

    rate()  # compiles the titles
    median = sorted(rate() for _ in range(5))[2]
    yield Row("Replay, every move checked", "≥ 5,000 actions/s", f"{median:,.0f} actions/s", median >= 5000)

    replay = Replay(max(records, key=lambda each: len(each["actions"])))
    for action in replay.actions[: len(replay.actions) // 2]:
        replay.apply(action)
    game = replay.game
    columns = {name: value for name, value in vars(game._state).items() if name not in ("board", "stack", "decision")}

    def microseconds(work, number):
        return min(timeit.repeat(work, number=number, repeat=5)) / number * 1e6

    # A copy of a game shares its state until a move copies that, so both are counted.
    ours, deep = microseconds(lambda: game.copy()._state.copy(), 5000), microseconds(lambda: copy.deepcopy(columns), 50)
    yield Row(
        "Copying a mid-game state", "≤ 25 µs", f"{ours:.1f} µs, {deep / ours:.0f} times deepcopy's speed", ours <= 25
    )
