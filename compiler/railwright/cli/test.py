"""`railwright test`"""

from collections.abc import Iterator
from pathlib import Path

import click

from railwright.cli._shared import echo_diagnostics, echo_json, format_option, game_argument
from railwright.diagnostics import Diagnostic, TitleError, choices
from railwright.diagnostics.render import printable


@click.command("test")
@game_argument
@click.argument("only", nargs=-1, metavar="[SCENARIO]...")
@format_option("github")
@click.pass_context
def command(
    ctx: click.Context, game: str, variants: tuple[str, ...], only: tuple[str, ...], output_format: str
) -> None:
    """Play the scenarios in GAME's scenarios folder, or only those named. A SCENARIO may also be any file."""
    passed, failed, diagnostics = 0, 0, []
    for name, faults in _results(game, variants, only):
        passed, failed = passed + (not faults), failed + bool(faults)
        diagnostics += faults
        if output_format == "text":
            verdict = click.style("FAIL", fg="red") if faults else click.style("ok  ", fg="green")
            click.echo(f"{verdict} {printable(name)}")
        if output_format != "json":
            echo_diagnostics(faults, output_format, err=False)
    if output_format == "json":
        echo_json({"passed": passed, "failed": failed, "diagnostics": [each.as_json() for each in diagnostics]})
    elif passed or failed:
        click.echo(f"{passed} passed, {failed} failed.")
    else:
        click.echo(f"{game} has no scenarios. They are YAML files in a folder called scenarios, inside its own folder.")
    ctx.exit(1 if failed else 0)


def _results(game: str, variants: tuple[str, ...], only: tuple[str, ...]) -> Iterator[tuple[str, list[Diagnostic]]]:
    from railwright.play.scenarios import Table, read_scenarios, scenario_files
    from railwright.stages.pipeline import compile_sources

    plain = compile_sources(game)
    table = Table(game, variants, None if variants else plain)
    own = scenario_files(plain)
    for wanted in only or [None]:
        stem, _, case = ("", "", "") if wanted is None or Path(wanted).is_file() else wanted.partition("/")
        files = own if wanted is None else [path for path in own if path.stem == stem] if stem else [Path(wanted)]
        names = [path.stem for path in own]
        for path in files:
            try:
                scenarios = read_scenarios(path)
            except TitleError as error:
                yield path.stem, error.diagnostics
                continue
            names += [scenario.name for scenario in scenarios]
            for scenario in (each for each in scenarios if not case or each.name == wanted):
                try:
                    list(table.play(scenario))
                    yield scenario.name, []
                except TitleError as error:
                    yield scenario.name, error.diagnostics
        if stem and wanted not in names:
            message = f"{game} has no scenario '{wanted}'."
            raise TitleError([Diagnostic("error", "unknown-id", message, hint=choices(str(wanted), names))])
