"""Warns where the rules alone show that a title cannot be played. `play.trials` finds the rest by playing it.

A warning needs proof, so whatever depends on play is taken to be sound.
"""

from collections.abc import Sequence

from railwright.diagnostics import Report
from railwright.stages.overlay import Layer
from railwright_runtime.contract.bundle import Bundle

from .divisions import check_divisions
from .earning import check_earning
from .endings import check_endings
from .figures import check_figures
from .founding import check_founding
from .order import check_order
from .starting import start_games
from .title import Title


def check_playability(bundle: Bundle, layers: Sequence[Layer], report: Report) -> None:
    games = start_games(bundle, report)
    if games is None:
        return
    title = Title(bundle, report, layers)
    check_figures(title)
    check_divisions(title)
    check_order(title)
    # Each of these follows from the one before it, so only the first is worth telling.
    if not check_founding(title, games) and not check_earning(title):
        check_endings(title)
