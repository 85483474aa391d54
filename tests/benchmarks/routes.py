"""The best run on recorded positions, beside the release and routes-18xx, and past the budget."""

import importlib.util
import json
import statistics
import time

from railwright.play.positions import PositionFile
from tests import boards_1846
from tests.benchmarks import Row, python, railwright
from tests.benchmarks._release import beside_release
from tests.boards import RECORDED, peer_cases, reference_positions
from tests.site.titles import TITLES
from tests.support import need, shared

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


def searches(path, packages=None):
    """The run of each position in a file, with its `seconds`."""
    output = railwright("routes", path, "--format", "json", packages=packages).output
    return [json.loads(line) for line in output.splitlines()]


def first_titles():
    times, _ = reference(*RECORDED)
    work, p95 = f"Best run, {len(times)} positions of the first five titles", statistics.quantiles(times, n=20)[-1]
    measured = f"median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms, worst {times[-1]:.0f} ms"
    yield Row(work, "p95 ≤ 10 ms, worst ≤ 100 ms", measured, p95 <= 10 and times[-1] <= 100)

    def seconds(packages):
        paths = [shared(f"reference/positions/{name}.jsonl") for name in RECORDED]
        return sum(run["seconds"] for path in paths for run in searches(path, packages))

    today, release = beside_release(seconds, ROUNDS)
    yield Row(
        "The same, all together", "≤ 1 times", f"{today / release:.2f} times the release's time", today <= release
    )

    times, proven = reference("hard")
    measured, met = f"worst {times[-1] / 1000:.2f} s, {proven} proven", times[-1] <= 2000 and proven == len(times)
    yield Row(f"Best run, {len(times)} hard positions", "≤ 2 s, all proven", measured, met)


def wider_titles():
    paths = [shared(f"wider/positions/{title.name}.jsonl") for title in TITLES if title.folder == "wider"]
    found = timed(lambda: [position[:2] for path in paths for position in PositionFile(path).positions()])
    times = sorted(1000 * seconds for seconds, _ in found)
    p95, proven = statistics.quantiles(times, n=20)[-1], sum(run["proven"] for _, run in found)
    measured = f"median {statistics.median(times):.1f} ms, p95 {p95:.0f} ms, worst {times[-1]:,.0f} ms, {proven} proven"
    met = p95 <= 50 and times[-1] <= 2000 and proven == len(times)
    work = f"Best run, {len(times)} positions of the other {len(paths)} titles"
    yield Row(work, "p95 ≤ 50 ms, worst ≤ 2 s, all proven", measured, met)


def past_the_budget():
    grid = python("-c", GRID)
    proven, seconds = grid.output.split()
    measured = f"{float(seconds):.1f} s, {grid.megabytes:.0f} MB in all, {'' if proven == 'True' else 'not '}proven"
    yield Row("Two diesels on an open grid of cities, default budget", "", measured)


def beside_peer(title, cases):
    """Only the boards that take routes-18xx over a second count, since the others mostly show its start."""
    ours = [seconds for seconds, _ in timed(lambda: [case[2:4] for case in cases()])]
    theirs = [json.loads(python("-c", PEER, *case[0]).output)[0] for case in cases()]
    slow = [(peer, own) for peer, own in zip(theirs, ours, strict=True) if peer > 1]
    ratios = [peer / own for peer, own in slow]
    if not slow:
        return Row(f"routes-18xx's {title} boards", "", f"none takes it a second; the slowest, {max(theirs):.1f} s")
    measured = f"{min(ratios):,.0f} to {max(ratios):,.0f} times as fast"
    work = f"The {len(slow)} {title} boards that take routes-18xx over a second"
    return Row(work, "≥ 100 times", measured, min(ratios) >= 100)


def measure():
    yield from first_titles()
    yield from wider_titles()
    yield from past_the_budget()
    need(importlib.util.find_spec("routes18xx"), "the comparison needs routes-18xx: pip install -e '.[bench]'")
    yield beside_peer("1889", peer_cases)
    yield beside_peer("1846", boards_1846.peer_cases)
