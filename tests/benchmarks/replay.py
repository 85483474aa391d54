"""Replaying the reference games with every move checked, and copying a game in the middle."""

import copy
import dataclasses
import json
import tempfile
import timeit
from pathlib import Path

from railwright.play.records import Replay
from tests.benchmarks import Row, railwright
from tests.benchmarks._release import beside_release
from tests.compiler.play.records.games import GAMES, WITH_AN_ILLEGAL_RUN
from tests.site.traces import record

ROUNDS = 5


def actions_per_second(paths, packages):
    replays = [json.loads(railwright("replay", path, "--format", "json", packages=packages).output) for path in paths]
    return sum(each["actions"] for each in replays) / sum(each["seconds"] for each in replays)


def measure():
    records = [record(name) for name in GAMES if name != WITH_AN_ILLEGAL_RUN]

    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.json") for number in range(len(records))]
        for path, each in zip(paths, records, strict=True):
            path.write_text(json.dumps(each))
        today, release = beside_release(lambda packages: actions_per_second(paths, packages), ROUNDS)
    measured = f"{today:,.0f} actions/s, {today / release:.2f} times the release's speed"
    yield Row("Replay, every move checked", "≥ 1.3 times", measured, today >= 1.3 * release)

    replay = Replay(max(records, key=lambda each: len(each["actions"])))
    for action in replay.actions[: len(replay.actions) // 2]:
        replay.apply(action)
    game = replay.game
    names = {column.name for column in dataclasses.fields(game._state)} - {"board", "stack", "decision"}
    columns = {name: getattr(game._state, name) for name in names}

    def microseconds(work, number):
        return min(timeit.repeat(work, number=number, repeat=5)) / number * 1e6

    # A copy of a game shares its state until a move copies that, so both are counted.
    ours, deep = microseconds(lambda: game.copy()._state.copy(), 5000), microseconds(lambda: copy.deepcopy(columns), 50)
    yield Row(
        "Copying a mid-game state", "≤ 25 µs", f"{ours:.1f} µs, {deep / ours:.0f} times deepcopy's speed", ours <= 25
    )
