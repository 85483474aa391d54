"""`railwright export`"""

from pathlib import Path

import click

from railwright.cli._shared import echo_json, force_option, format_option, game_argument
from railwright.outputs.export import BASELINE, CONFORMANCE, TARGETS, export_bundle


@click.command("export")
@game_argument
@click.option("--to", "target", required=True, type=click.Choice([*TARGETS, CONFORMANCE]), help="The format to write.")
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default="build",
    show_default=True,
    help="The folder to write to.",
)
@force_option
@format_option()
def command(game: str, variants: tuple[str, ...], target: str, output: Path, force: bool, output_format: str) -> None:
    """Write a game for another tool.

    The rules that the tool cannot express are printed, and listed in ID.TARGET.not-exported.txt.
    """
    from railwright.files import write_outputs
    from railwright.stages.pipeline import compile_sources

    bundle = compile_sources(game, variants).require()
    result = export_bundle(bundle, target, compile_sources(BASELINE).require())
    files = {output / name: text for name, text in result.files.items()}
    write_outputs(files, "export", force=force)
    if output_format == "json":
        echo_json({"files": list(map(str, files)), "diagnostics": [found.as_json() for found in result.warnings]})
        return
    if result.warnings:
        click.echo(f"What {target} cannot express:")
    for warning in result.warnings:
        click.echo(f"  - {warning.message}")
    for path in files:
        click.echo(f"Wrote {path}")
