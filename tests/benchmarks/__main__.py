"""Runs the benchmarks, and prints the hardware and a table. The exit status is 1 if a target is missed."""

import argparse
import compileall
import importlib
import os
import pkgutil
import platform
import re
import sys
from pathlib import Path

import pytest

from tests.benchmarks import Row
from tests.support import ROOT

NAMES = sorted(each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.name[0] != "_")


def hardware():
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GB; {platform.system()}; "
        f"{platform.python_implementation()} {platform.python_version()}; load {os.getloadavg()[0]:.1f} at the start"
    )


def rows(name):
    """A whole run is long, so each figure is also shown as it comes."""
    try:
        for row in importlib.import_module(f"tests.benchmarks.{name}").measure():
            print(f"{row.work}: {row.measured}", file=sys.stderr)
            yield row
    except pytest.skip.Exception as skipped:
        yield Row(name, "", f"skipped: {skipped}")


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}; by default all")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(NAMES)}")
    # As an install does. With PYTHONDONTWRITEBYTECODE, each process would compile our source and not the libraries'.
    for folder in ("compiler", "runtime"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    machine, found = hardware(), [row for name in names for row in rows(name)]
    table = [("Work", "Target", "Measured", "Result")]
    table += [(*row[:3], {True: "met", False: "missed", None: ""}[row.met]) for row in found]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, tuple("-" * width for width in widths))
    print(f"{machine}\n")
    for line in table:
        print("|", " | ".join(map(str.ljust, line, widths)), "|")
    return any(row.met is False for row in found)


if __name__ == "__main__":
    sys.exit(main())
