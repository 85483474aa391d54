"""Printing sheets and kits as whole processes, beside `check`, which only compiles, and beside the release."""

import functools
import re
import statistics
import tempfile
from pathlib import Path

from tests.benchmarks import Row, railwright
from tests.benchmarks._release import beside_release

# Each case with the seconds that it should keep within.
CASES = [("18svea", [], 2), ("18svea", ["--lang", "cs"], 2), ("1889", ["--kit"], 5), ("1830", ["--kit"], None)]


def seconds_per_page(game, options, packages):
    with tempfile.TemporaryDirectory() as folder:
        process = railwright("sheets", game, *options, "-o", folder, packages=packages)
        pages = sum(len(re.findall(rb"/Type\s*/Page\b", pdf.read_bytes())) for pdf in Path(folder).glob("*.pdf"))
    return process.cpu_seconds / pages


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
        today, release = beside_release(functools.partial(seconds_per_page, game, options), 5)
        measured = f"{today / release:.2f} times the release ({today:.3f} s against {release:.3f} s)"
        yield Row(f"`{work}`: time per page", "", measured)
