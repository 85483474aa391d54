"""`railwright diff`"""

import shutil

import click

from railwright.cli._shared import counted, echo_json, format_option, with_option


@click.command("diff")
@click.argument("first", metavar="GAME")
@click.argument("second", metavar="[OTHER]", required=False)
@with_option
@format_option()
def command(first: str, second: str | None, variants: tuple[str, ...], output_format: str) -> None:
    """Tell what differs between two games, in a player's terms.

    With one GAME, tell what that variant changes in its base. --with stacks variants on the last game named, and with
    one GAME tells what they change in it.
    """
    from railwright.diagnostics.render import printable
    from railwright.outputs.diff import compare
    from railwright.outputs.diff.text import as_lines
    from railwright.stages.pipeline import compile_sources

    last = compile_sources(first if second is None else second, variants)
    new = last.require()
    if second is None and not variants:
        bases = [layer.path for layer in last.layers[:-1] if layer.path and layer.title_or_variant]
        if not bases:
            raise click.UsageError(f"{printable(first)} is not a variant. Name a second game to compare it with.")
        old = compile_sources(bases[-1]).require()
    else:
        old = compile_sources(first).require()
    changes = compare(old, new)
    if output_format == "json":
        games = {
            key: {name: game[name] for name in ("id", "name", "hash")} for key, game in (("old", old), ("new", new))
        }
        echo_json(games | {"changes": [change._asdict() for change in changes]})
        return
    names = old["name"], new["name"].removeprefix(f"{old['name']}: ")
    names = ("first", "second") if names[0] == names[1] else names
    if not changes:
        click.echo(printable(f"{old['name']} and {new['name']} play alike."))
        return
    click.echo(printable(f"From {old['name']} to {new['name']}: {counted(len(changes), 'difference')}."))
    click.echo(printable(f"~ differs   - only in {names[0]}   + only in {names[1]}"))
    for line in as_lines(changes, names, min(max(shutil.get_terminal_size((120, 24)).columns - 1, 60), 120)):
        click.echo(click.style(line, bold=True) if line[:1].strip() else line)
