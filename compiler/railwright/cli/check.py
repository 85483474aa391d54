"""`railwright check`"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from railwright.cli._shared import counted, echo_diagnostics, echo_json, format_option, game_argument
from railwright.diagnostics.acceptance import example_acceptance
from railwright.diagnostics.render import printable
from railwright.diagnostics.report import can_be_accepted

if TYPE_CHECKING:
    from railwright.stages.pipeline import Compilation


@click.command("check")
@game_argument
@format_option("github")
@click.option("--strict", is_flag=True, help="Fail on warnings too, unless the title accepts them.")
@click.option("--play", is_flag=True, help="Also have bots play some trial games. This takes a few seconds.")
@click.pass_context
def command(
    ctx: click.Context, game: str, variants: tuple[str, ...], output_format: str, strict: bool, play: bool
) -> None:
    """Report every error and warning in a game.

    A game that passes also starts with each number of players, and nothing in its rules shows that it cannot be played.
    Only --play finds a rule that fails later, or a game that gets stuck.
    """
    from railwright.stages.pipeline import check_sources

    result = check_sources(game, variants)
    games = _play_trials(result) if play else None
    found = result.diagnostics
    if output_format == "json":
        _echo_as_json(result, games)
    else:
        echo_diagnostics(found, output_format, err=False)
        if strict and not result.report.failed:
            _echo_how_to_accept(result)
        click.echo(f"{printable(game)}: {_summary(result, games)}.")
    ctx.exit(1 if result.report.failed or (strict and found) else 0)


def _play_trials(result: Compilation) -> int:
    """How many games were played. A title with errors gets none."""
    from railwright.play.trials import Trials

    if result.bundle is None or result.report.failed:
        return 0
    trials = Trials(result.bundle, result.report)
    trials.play()
    result.report.warn_of_unused_acceptances(played=True)
    return trials.games


def _assumed(result: Compilation) -> int:
    return len(result.bundle["assumptions"]) if result.bundle else 0


def _echo_as_json(result: Compilation, games: int | None) -> None:
    printed: dict[str, object] = {
        "diagnostics": [diagnostic.as_json() for diagnostic in result.diagnostics],
        "assumed": _assumed(result),
    }
    if result.report.accepted:
        printed["accepted"] = [warning.as_json() | {"because": reason} for warning, reason in result.report.accepted]
    if games is not None:
        printed["trial_games"] = games
    echo_json(printed)


def _echo_how_to_accept(result: Compilation) -> None:
    warning = next(filter(can_be_accepted, result.diagnostics), None)
    if warning and result.root:
        click.echo("If a warning is about something that you mean, accept it in the title:\n")
        click.echo(f"accept:\n  - {printable(example_acceptance(warning, result.root))}\n")


def _summary(result: Compilation, games: int | None) -> str:
    severities = [diagnostic.severity for diagnostic in result.diagnostics]
    counts = [counted(severities.count("error"), "error"), counted(severities.count("warning"), "warning")]
    if result.report.accepted:
        counts.append(f"{len(result.report.accepted)} accepted")
    if _assumed(result):
        counts.append(f"{_assumed(result)} assumed")
    if games is not None:
        counts.append(counted(games, "trial game"))
    return ", ".join(counts)
