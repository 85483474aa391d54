"""Printing sheets and kits as whole processes, beside `check`, which only compiles."""

import statistics
import tempfile

from tests.benchmarks import Row, railwright

# Each case with the seconds that it should keep within.
CASES = [("18svea", [], 2), ("18svea", ["--lang", "cs"], 2), ("1889", ["--kit"], 5), ("1830", ["--kit"], None)]


def measure():
    for game, options, most in CASES:
        with tempfile.TemporaryDirectory() as folder:
            pairs = [
                (railwright("sheets", game, *options, "-o", folder).seconds, railwright("check", game).seconds)
                for _ in range(5)
            ]
        sheets, check = map(statistics.median, zip(*pairs, strict=True))
        work, measured = " ".join(["sheets", game, *options]), f"{sheets:.2f} s, {sheets / check:.1f} times `check`"
        yield Row(f"`{work}`", f"≤ {most} s" if most else "", measured, most and sheets <= most)
