"""What several test modules need: compiled titles, and material that a clone may lack."""

import functools
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
TITLES = ["18svea", "1889", "1830", "18chesapeake", "18chesapeake/off-the-rails", "1836jr30"]


def need(present, reason):
    """Skips the test where something optional is absent. CI has everything, so there it fails."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def shared(relative):
    path = SHARED / relative
    need(path.exists(), f"needs ../shared/{relative}")
    return path


@functools.cache
def checked(game, *variants):
    """A title as `check` compiles it, shared between tests."""
    from railwright.stages.load.folders import bundled
    from railwright.stages.pipeline import check_sources

    if len(variants) == 1 and f"{game}/{variants[0]}" in bundled():
        return checked(f"{game}/{variants[0]}")
    return check_sources(game, variants)


def bundle(game, *variants):
    """A compiled title, shared between tests: copy it before changing it."""
    return checked(game, *variants).require()
