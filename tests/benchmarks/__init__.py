"""Each module here is a benchmark: its `measure()` yields a Row for each figure. Run `python -m tests.benchmarks`."""

import json
import os
import subprocess
import sys
from typing import NamedTuple

from tests.support import ROOT

# A process inherits its parent's peak memory, so a small one does the starting and the measuring.
_LAUNCHER = """
import json, resource, subprocess, sys, time
started = time.perf_counter()
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, encoding="utf-8")
seconds = time.perf_counter() - started
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(json.dumps([seconds, used.ru_utime + used.ru_stime, megabytes, done.stdout]))
sys.exit(done.returncode)
"""


class Row(NamedTuple):
    work: str
    target: str
    measured: str
    met: bool | None = None  # None for a figure with no target


class Process(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # at its peak
    output: str


def python(*arguments, packages=None):
    """Runs a new interpreter to its end. What is in the folder `packages` wins over what is installed."""
    environment = os.environ | {"PYTHONPATH": str(packages)} if packages else None
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise RuntimeError(f"{arguments} failed:\n{done.stderr}{done.stdout}")
    return Process(*json.loads(done.stdout))


def railwright(*arguments, packages=None):
    return python("-c", "from railwright.cli import main; main()", *arguments, packages=packages)
