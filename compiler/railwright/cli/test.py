"""`railwright test`"""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from railwright.cli._shared import echo_diagnostics, echo_json, format_option, game_argument
from railwright.diagnostics import Diagnostic, TitleError, choices
from railwright.diagnostics.render import printable

if TYPE_CHECKING:
    from railwright.play.scenarios import Table

# A scenario's name, and why it failed. One that passed has no diagnostics.
Result = tuple[str, list[Diagnostic]]


@click.command("test")
@game_argument
@click.argument("only", nargs=-1, metavar="[SCENARIO]...")
@format_option("github")
@click.pass_context
def command(
    ctx: click.Context, game: str, variants: tuple[str, ...], only: tuple[str, ...], output_format: str
) -> None:
    """Play the scenarios in GAME's scenarios folder, or only those named. A SCENARIO may also be a file or a folder."""
    passed = failed = 0
    diagnostics: list[Diagnostic] = []
    for name, faults in _results(game, variants, only):
        if faults:
            failed += 1
        else:
            passed += 1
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


def _results(game: str, variants: tuple[str, ...], only: tuple[str, ...]) -> Iterator[Result]:
    from railwright.play.scenarios import Table, scenario_files
    from railwright.stages.pipeline import compile_sources

    # The scenarios are those of GAME, whatever is stacked on it.
    without_variants = compile_sources(game)
    table = Table(game, variants, None if variants else without_variants)
    own_files = scenario_files(without_variants)
    if not only:
        for path in own_files:
            yield from _file_results(table, path)
    for wanted in only:
        if Path(wanted).is_file():
            yield from _file_results(table, Path(wanted))
        elif files := _files_in_folder(wanted, own_files):
            for path in files:
                yield from _file_results(table, path)
        else:
            yield from _named_results(table, own_files, wanted)


def _files_in_folder(wanted: str, own_files: list[Path]) -> list[Path]:
    """The name of one of the game's own scenarios wins over a folder that happens to be called the same."""
    from railwright.stages.load import folders

    if not wanted or any(path.stem == wanted.partition("/")[0] for path in own_files):
        return []
    return folders.yaml_files(Path(wanted))


def _named_results(table: "Table", own_files: list[Path], wanted: str) -> Iterator[Result]:
    """A name is that of one of the game's own files, or FILE/CASE."""
    from railwright.play.scenarios import read_scenarios

    stem, _, case = wanted.partition("/")
    if not stem:  # An absolute path is no name, and reading it says why it is no file either.
        yield from _file_results(table, Path(wanted))
        return
    names = [path.stem for path in own_files]
    for path in own_files:
        if path.stem == stem:
            yield from _file_results(table, path, wanted if case else None)
            with contextlib.suppress(TitleError):  # The file's errors have just been reported.
                names += [scenario.name for scenario in read_scenarios(path)]
    if wanted not in names:
        message = f"{table.game} has no scenario '{wanted}'."
        raise TitleError([Diagnostic("error", "unknown-id", message, hint=choices(wanted, names))])


def _file_results(table: "Table", path: Path, only_name: str | None = None) -> Iterator[Result]:
    from railwright.play.scenarios import read_scenarios

    try:
        scenarios = read_scenarios(path)
    except TitleError as error:
        yield path.stem, error.diagnostics
        return
    for scenario in scenarios:
        if only_name in (None, scenario.name):
            try:
                list(table.play(scenario))
            except TitleError as error:
                yield scenario.name, error.diagnostics
            else:
                yield scenario.name, []
