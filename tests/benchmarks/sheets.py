"""Printing sheets and kits as whole processes, beside the release, page for page."""

import functools
import re
import tempfile
from pathlib import Path

from tests.benchmarks import Row, railwright
from tests.benchmarks._release import beside_release

CASES = ["18svea", "18svea --lang cs --compare 1830", "1830", "1830 --kit"]
ROUNDS = 5


def printed(case, packages=None):
    """The process that prints a case, and the pages of its PDFs."""
    with tempfile.TemporaryDirectory() as folder:
        process = railwright("sheets", *case.split(), "-o", folder, packages=packages)
        pages = sum(len(re.findall(rb"/Type\s*/Page\b", pdf.read_bytes())) for pdf in Path(folder).glob("*.pdf"))
    return process, pages


def seconds_per_page(case, packages):
    process, pages = printed(case, packages)
    return process.cpu_seconds / pages


def measure():
    for case in CASES:
        process, pages = printed(case)
        today, release = beside_release(functools.partial(seconds_per_page, case), ROUNDS)
        whole = f"{process.seconds:.1f} s for {pages} pages"
        measured = f"{whole}; {today / release:.2f} times the release's time for a page"
        yield Row(f"`sheets {case}`", "≤ 1.5 times", measured, today <= 1.5 * release)
