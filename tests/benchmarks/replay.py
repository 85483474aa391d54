"""Replaying the reference games with every move checked, and copying a game in the middle."""

import copy
import json
import statistics
import tempfile
import timeit
from pathlib import Path

from railwright.play.records import Replay
from tests.benchmarks import Row, railwright
from tests.compiler.play.records.traces import GAMES, WITH_AN_ILLEGAL_RUN, record


def measure():
    records = [record(name) for name in GAMES if name != WITH_AN_ILLEGAL_RUN]

    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.json") for number in range(len(records))]
        for path, each in zip(paths, records, strict=True):
            path.write_text(json.dumps(each))
        rounds = [
            [json.loads(railwright("replay", path, "--format", "json").output) for path in paths] for _ in range(5)
        ]
    rates = [sum(each["actions"] for each in done) / sum(each["seconds"] for each in done) for done in rounds]
    median = statistics.median(rates)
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
