"""`railwright new`"""

import shlex
from pathlib import Path

import click

from railwright.cli._shared import echo_json, format_option


@click.command("new")
@click.argument("name", type=click.Path(path_type=Path))
@click.option("--extends", "base", metavar="GAME", help="Start a variant of this game.")
@format_option()
def command(name: Path, base: str | None, output_format: str) -> None:
    """Start a variant, or a small title of your own, in the new folder NAME.

    It comes with a scenario that passes, and with schemas for your editor. Nothing is ever overwritten.
    """
    from railwright.authoring.scaffold import scaffold
    from railwright.diagnostics.render import printable
    from railwright.files import write_together

    files = scaffold(name, base)
    write_together(files)
    if output_format == "json":
        echo_json({"files": [str(path) for path in files]})
        return
    for path in files:
        if path.suffix == ".yaml":
            click.echo(printable(f"Wrote {path}"))
    game = printable(shlex.quote(f"./{name}" if str(name).startswith("-") else str(name)))
    click.echo(f"\nEdit {printable(str(name / 'game.yaml'))}, then:")
    for verb, purpose in (("check", "find mistakes"), ("test", "play the scenarios"), ("serve", "play it")):
        click.echo(f"  railwright {verb:5} {game}   # {purpose}")
