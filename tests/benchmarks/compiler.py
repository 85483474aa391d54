"""A cold `check` beside the release's."""

from tests.benchmarks import Row, railwright
from tests.benchmarks._release import beside_release

ROUNDS = 9

# Each title, with how many times the release's `check 1830` it may take.
CASES = [("1830", 2.5), ("1867", 3.5)]


def measure():
    for title, most in CASES:

        def cold_check(packages, title=title):
            return railwright("check", "1830" if packages else title, packages=packages).cpu_seconds

        today, release = beside_release(cold_check, ROUNDS)
        measured = f"{today:.2f} s, {today / release:.2f} times the release's `check 1830`"
        yield Row(f"`check {title}`, cold process", f"≤ {most} times", measured, today <= most * release)
