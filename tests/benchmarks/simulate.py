"""`railwright simulate` as whole processes: its speed, its memory, and how its bots do."""

import json

from tests.benchmarks import Row, railwright
from tests.support import TITLES


def simulate(game, games, *more):
    process = railwright("simulate", game, "--games", games, "--seed", 1, "--workers", 2, "--format", "json", *more)
    return process, json.loads(process.output)


def measure():
    small, _ = simulate("18svea", 1000)
    yield Row("1,000 games of 18Svea, two cores", "≤ 60 s", f"{small.seconds:.1f} s", small.seconds <= 60)

    large, _ = simulate("18svea", 10_000)
    ratio = large.megabytes / small.megabytes
    sizes = f"{small.megabytes:.0f} MB to {large.megabytes:.0f} MB in the largest process"
    yield Row("Memory at 10,000 games", "≤ 1.1 times", f"{ratio:.2f} times: {sizes}", ratio <= 1.1)

    _, report = simulate("18svea", 400, "--bots", "default,random")
    wins = next(row for row in report["measures"]["bot_wins"] if row["id"] == "default")
    measured = f"{wins['value']:.1%} of 400 ({wins['low']:.1%} to {wins['high']:.1%})"
    yield Row("The default bot beats the random one", "≥ 90%", measured, wins["value"] >= 0.9)

    runs = [simulate(title, 20) for title in TITLES]
    finished, slowest = sum(report["finished"] for _, report in runs), max(process.seconds for process, _ in runs)
    measured = f"{finished} of {20 * len(runs)}; the slowest title in {slowest:.1f} s"
    yield Row("Bots finish 20 games of each title", "all", measured, finished == 20 * len(runs))
