"""The best run on the reference positions, beside routes-18xx, and past the budget."""

import importlib.util
import json
import statistics
import time

from tests.benchmarks import Row, python
from tests.boards import RECORDED, peer_cases, reference_positions
from tests.support import need

ROUNDS = 3  # each on boards set up afresh, so that nothing is cached; a position's time is its median

# Loading the title and the board is left out of its time, as it is of ours.
PEER = """
import json, sys, time
from routes18xx import boardstate, find_best_routes, railroads
from routes18xx.game import Game
title, name, tiles, companies = sys.argv[1:]
game = Game.load(title)
board = boardstate.load_from_csv(game, tiles)
playing = railroads.load_from_csv(game, board, companies)
started = time.perf_counter()
best = find_best_routes(game, board, playing, playing[name])
print(json.dumps([time.perf_counter() - started, best.value]))
"""
GRID = """
from tests.boards import open_grid
import time
game, started = open_grid(["D", "D"]), time.perf_counter()
print(game.run("PRR")["proven"], time.perf_counter() - started)
"""


def timed(tables):
    """For each game and company that `tables()` lists, the seconds that its search takes, and the run."""

    def search(game, company):
        started = time.perf_counter()
        run = game.run(company)
        return time.perf_counter() - started, run

    rounds = [[search(*each) for each in tables()] for _ in range(ROUNDS)]
    return [(statistics.median(seconds for seconds, _ in each), each[0][1]) for each in zip(*rounds, strict=True)]


def reference(*names):
    found = timed(lambda: [position[:2] for name in names for _, position in reference_positions(name)])
    return sorted(1000 * seconds for seconds, _ in found), sum(run["proven"] for _, run in found)


def measure():
    times, _ = reference(*RECORDED)
    work, p95 = f"Best run, {len(times)} recorded positions", statistics.quantiles(times, n=20)[-1]
    yield Row(f"{work}: p95", "≤ 10 ms", f"{p95:.1f} ms (median {statistics.median(times):.2f} ms)", p95 <= 10)
    yield Row(f"{work}: worst", "≤ 100 ms", f"{times[-1]:.0f} ms", times[-1] <= 100)

    times, proven = reference("hard")
    measured, met = f"{times[-1] / 1000:.2f} s, {proven} proven", times[-1] <= 2000 and proven == len(times)
    yield Row(f"Best run, {len(times)} hard positions: worst", "≤ 2 s, all proven", measured, met)

    grid = python("-c", GRID)
    proven, seconds = grid.output.split()
    measured = f"{float(seconds):.1f} s, {grid.megabytes:.0f} MB in all, {'' if proven == 'True' else 'not '}proven"
    yield Row("Two diesels on an open grid of cities, default budget", "", measured)

    need(importlib.util.find_spec("routes18xx"), "the comparison needs routes-18xx: pip install -e '.[bench]'")
    ours = timed(lambda: [case[2:4] for case in peer_cases() if "D" in case[4]])
    theirs = [json.loads(python("-c", PEER, *case[0]).output) for case in peer_cases() if "D" in case[4]]
    assert [run["revenue"] for _, run in ours] == [revenue for _, revenue in theirs]
    ours, theirs = ([seconds for seconds, _ in each] for each in (ours, theirs))
    ratios = [peer / own for peer, own in zip(theirs, ours, strict=True)]
    measured = (
        f"{min(ratios):,.0f} to {max(ratios):,.0f} times ({1000 * min(ours):.1f} to {1000 * max(ours):.1f} ms, "
        f"against {min(theirs):.1f} to {max(theirs):.1f} s)"
    )
    yield Row(f"The {len(ours)} diesel boards of routes-18xx", "≥ 100 times faster", measured, min(ratios) >= 100)
