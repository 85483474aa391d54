"""Each module here is a benchmark: its `measure()` yields a Row for each figure. Run `python -m tests.benchmarks`."""

import json
import subprocess
import sys
from typing import NamedTuple

from tests.support import ROOT

# A process inherits its parent's peak memory, so a small one does the starting and the measuring.
_LAUNCHER = """
import json, resource, subprocess, sys, time
started = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, encoding="utf-8")
seconds, peak = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps([seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), done.stdout]))
sys.exit(done.returncode)
"""


class Row(NamedTuple):
    work: str
    target: str
    measured: str
    met: bool | None = None  # None for a figure with no target


class Process(NamedTuple):
    seconds: float
    megabytes: float  # at its peak
    output: str


def python(*arguments):
    """Runs a new interpreter to its end."""
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise RuntimeError(f"{arguments} failed:\n{done.stderr}{done.stdout}")
    return Process(*json.loads(done.stdout))


def railwright(*arguments):
    return python("-c", "from railwright.cli import main; main()", *arguments)
