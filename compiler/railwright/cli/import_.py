"""`railwright import`"""

from pathlib import Path

import click

from railwright.cli._shared import counted, echo_diagnostics, echo_json, format_option
from railwright.diagnostics import Diagnostic, TitleError, listing


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), metavar="DIR", help="The new title's folder."
)
@click.option("--force", is_flag=True, help="Replace files that are already in the folder.")
@format_option()
def command(file: Path, output: Path, force: bool, output_format: str) -> None:
    """Turn an 18xx-maker game into a title over the standard rules.

    Guesses are marked `assumed`. What is left to write is printed as warnings, and listed in DIR/TODO.md.
    """
    from railwright.authoring.importer import CHECKLIST, authors_files, import_file
    from railwright.authoring.importer.notes import BAD_IMPORT
    from railwright.files import write_outputs
    from railwright.stages.pipeline import compile_sources

    result = import_file(file)
    files = {output / name: text for name, text in result.files.items()}
    changed = [path.name for path in authors_files(files)]
    if changed and not force:
        message = f"The import would replace {listing(changed)} in {output}."
        raise TitleError([Diagnostic("error", BAD_IMPORT.name, message, hint="Choose another folder, or add --force.")])
    write_outputs(files, "import", force=True)  # what may be replaced was decided above
    compiled = compile_sources(output)
    errors = [found for found in compiled.diagnostics if found.severity == "error"]
    if output_format == "json":
        diagnostics = [found.as_json() for found in (*result.warnings, *errors)]
        echo_json({"files": [str(path) for path in files], "diagnostics": diagnostics})
    else:
        echo_diagnostics([*result.warnings, *errors])
        guesses = f" with {counted(len(compiled.bundle['assumptions']), 'assumption')}" if compiled.bundle else ""
        click.echo(f"Wrote the title to {output}{guesses}. {output / CHECKLIST} lists what is left to write.")
        warnings = len(compiled.diagnostics) - len(errors)
        if warnings:
            click.echo(f"`railwright check` has {counted(warnings, 'warning')} about it.")
    if errors:
        raise click.exceptions.Exit(1)
