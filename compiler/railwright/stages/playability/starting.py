"""Checks that the compiled rules can start a game."""

from railwright.diagnostics import Report
from railwright.stages.rule_places import Path, RulePlaces
from railwright_runtime import Game, GameError, RuleError, Rules
from railwright_runtime.contract.bundle import Bundle

from .codes import CANNOT_START

_MAIN = ("flows", "main")


def start_games(bundle: Bundle, report: Report) -> dict[int, Game] | None:
    """A game for each number of players, or None after reporting the first that cannot start."""
    games = {}
    rules = None
    for count in (seats["count"] for seats in bundle["players"]):
        start = "A game for 1 player" if count == 1 else f"A game for {count} players"
        try:
            rules = rules or Rules(bundle)
            game = Game(rules, count)
            has_a_move = next(game.legal(), None) is not None
        except GameError as error:
            where: Path = _MAIN
            if isinstance(error, RuleError) and error.rule:
                where = RulePlaces(bundle, report).path(error.rule, error.item)
            hint = "Correct this rule, or give it an 'if' that keeps it from running at the start."
            report.error(CANNOT_START, where, f"{start} cannot start. {error}", hint)
            return None
        if game.pending() is None:
            hint = "Look at the flow 'main', and at the conditions of the endings."
            report.error(CANNOT_START, _MAIN, f"{start} is over before anyone has moved.", hint)
            return None
        if not has_a_move:
            hint = "Check that a player can afford the first thing on offer, or may pass."
            report.error(CANNOT_START, _MAIN, f"{start} starts with no legal move.", hint)
            return None
        games[count] = game
    return games
