"""`railwright simulate` as whole processes: its speed beside the release's, its memory, and how its bots do."""

import json

from railwright.stages.load.folders import bundled
from tests.benchmarks import Row, railwright
from tests.benchmarks._release import beside_release

GAMES = 200  # as many as a run has by default
ROUNDS = 3
TITLES = [*(name for name in bundled() if "/" not in name and name != "standard"), "18chesapeake/off-the-rails"]


def simulate(game, games, *more, workers=2, packages=None):
    arguments = ["--games", games, "--seed", 1, "--workers", workers, "--format", "json", *more]
    process = railwright("simulate", game, *arguments, packages=packages)
    return process, json.loads(process.output)


def speed():
    def cpu_seconds(packages):
        process, _ = simulate("18svea", GAMES, workers=1, packages=packages)
        return process.cpu_seconds

    today, release = beside_release(cpu_seconds, ROUNDS)
    measured = f"{today:.1f} s of CPU, {release / today:.2f} times the release's speed"
    return Row(f"{GAMES} games of 18Svea", "≥ 2 times", measured, release >= 2 * today)


def memory():
    small, _ = simulate("18svea", 300)
    large, _ = simulate("18svea", 3000)
    ratio = large.megabytes / small.megabytes
    sizes = f"{small.megabytes:.0f} MB to {large.megabytes:.0f} MB in the largest process"
    seconds = large.seconds / 3
    yield Row("1,000 games of 18Svea, two cores", "≤ 60 s", f"{seconds:.1f} s", seconds <= 60)
    yield Row("Memory at ten times the games", "≤ 1.1 times", f"{ratio:.2f} times: {sizes}", ratio <= 1.1)


def strength():
    _, report = simulate("18svea", 400, "--bots", "default,random")
    wins = next(row for row in report["measures"]["bot_wins"] if row["id"] == "default")
    measured = f"{wins['value']:.1%} of 400 ({wins['low']:.1%} to {wins['high']:.1%})"
    return Row("The default bot beats the random one", "≥ 90%", measured, wins["value"] >= 0.9)


def finishing(bot, games=6):
    runs = {title: simulate(title, games, "--bots", bot) for title in TITLES}
    finished = sum(report["finished"] for _, report in runs.values())
    seconds, slowest = max((process.seconds, title) for title, (process, _) in runs.items())
    measured = f"{finished} of {games * len(runs)}; the slowest is {slowest}, in {seconds:.1f} s"
    return Row(f"The {bot} bot finishes {games} games of each title", "all", measured, finished == games * len(runs))


def measure():
    yield speed()
    yield from memory()
    yield strength()
    yield finishing("default")
    yield finishing("random")
