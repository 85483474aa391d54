"""The first release, installed from the repository's history, for figures that are taken beside it in one run."""

import atexit
import functools
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.benchmarks import python
from tests.support import ROOT

COMMIT = "a839041"
# The release's one dependency that we no longer have. For the others, both sides use the same installed versions.
FONT_PACKAGE = "fontpkg-barlow-semi-condensed==1.408"


@functools.cache
def installed():
    """The temporary folder that holds the release's packages."""
    folder = Path(tempfile.mkdtemp(prefix="railwright-release-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    archive, packages = folder / "release.tar.gz", folder / "packages"
    if subprocess.run(["git", "archive", "-o", archive, COMMIT], cwd=ROOT, check=False).returncode:
        pytest.skip(f"this checkout's history lacks the release, {COMMIT}")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--target", packages]
    subprocess.run([*install, FONT_PACKAGE], check=True)
    subprocess.run([*install, "--no-deps", "--upgrade", archive], check=True)
    found = python("-c", "import railwright; print(railwright.__file__)", packages=packages).output
    assert Path(found.strip()).is_relative_to(packages)
    return packages


def beside_release(figure, rounds):
    """The medians of today's figure and the release's, taken by turns so that both meet the same load.

    `figure` is given the folder of packages to run, which is None for today's.
    """
    pairs = [(figure(None), figure(installed())) for _ in range(rounds)]
    today, release = zip(*pairs, strict=True)
    return statistics.median(today), statistics.median(release)
