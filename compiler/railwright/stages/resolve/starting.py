"""The last check: that the compiled rules can start a game."""

from railwright.diagnostics import Code, Report, TitlePath
from railwright_runtime import Game, GameError, RuleError, Rules
from railwright_runtime.contract.bundle import Bundle

CANNOT_START = Code("cannot-start", "The rules go wrong, or leave no legal move, when a game is started.")


def start_games(bundle: Bundle, report: Report) -> None:
    rules = None
    for count in (seats["count"] for seats in bundle["players"]):
        start = "A game for 1 player" if count == 1 else f"A game for {count} players"
        try:
            rules = rules or Rules(bundle)
            game = Game(rules, count)
            if game.pending() is None:
                hint = "Look at the flow 'main', and at the conditions of the endings."
                report.error(CANNOT_START, ("flows", "main"), f"{start} is over before anyone has moved.", hint)
            elif next(game.legal(), None) is None:
                hint = "Check that a player can afford the first thing on offer, or may pass."
                report.error(CANNOT_START, ("flows", "main"), f"{start} starts with no legal move.", hint)
            else:
                continue
        except GameError as error:
            rule = error.rule if isinstance(error, RuleError) else None
            hint = "Correct this rule, or give it an 'if' that keeps it from running at the start."
            report.error(CANNOT_START, rule_path(rule or "flows.main"), f"{start} cannot start. {error}", hint)
        return


def rule_path(rule: str) -> TitlePath:
    """Where a rule of the bundle is written. A path that goes too far is read as the nearest thing above it."""
    return rule.split(".")
