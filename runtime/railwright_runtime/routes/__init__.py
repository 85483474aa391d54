"""Routes: checking the ones a player names, finding the best ones, and accounting for what they earn."""

from railwright_runtime.routes.account import itemize
from railwright_runtime.routes.check import check_run
from railwright_runtime.routes.destinations import hexes_in_range
from railwright_runtime.routes.route import Route, Run
from railwright_runtime.routes.search import DEFAULT_BUDGET, best_run

__all__ = ["DEFAULT_BUDGET", "Route", "Run", "best_run", "check_run", "hexes_in_range", "itemize"]
