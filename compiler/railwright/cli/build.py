"""`railwright build`"""

from pathlib import Path

import click

from railwright.cli._shared import echo_diagnostics, echo_json, force_option, format_option, game_argument


@click.command("build")
@game_argument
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
def command(game: str, variants: tuple[str, ...], output: Path, force: bool, output_format: str) -> None:
    """Write a game's bundle and its reference sheet.

    They are ID.rules.json and ID.html. If anything fails, earlier files stay as they were.
    """
    from railwright.files import write_outputs
    from railwright.outputs.sheets.printing import print_title
    from railwright.stages.base import compile_base
    from railwright.stages.bundle import as_text, file_stem
    from railwright.stages.pipeline import check_sources

    result = check_sources(game, variants)
    bundle = result.require()
    pages, notes = print_title(result, pdf=False, compare=compile_base(result))
    found = [*result.diagnostics, *notes]
    files: dict[Path, str | bytes] = {output / f"{file_stem(bundle)}.rules.json": as_text(bundle)}
    files |= {output / name: page for name, page in pages.items()}
    write_outputs(files, "build", force=force)
    if output_format == "json":
        warnings = [diagnostic.as_json() for diagnostic in found]
        echo_json({"id": bundle["id"], "hash": bundle["hash"], "files": list(map(str, files)), "diagnostics": warnings})
        return
    echo_diagnostics(found)
    for path in files:
        click.echo(f"Wrote {path}")
