"""`railwright check`"""

import click

from railwright.cli._shared import counted, echo_diagnostics, echo_json, format_option, game_argument


@click.command("check")
@game_argument
@format_option("github")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.pass_context
def command(ctx: click.Context, game: str, variants: tuple[str, ...], output_format: str, strict: bool) -> None:
    """Report every error and warning in a game.

    A game that passes also starts with each number of players.
    """
    from railwright.diagnostics.render import printable
    from railwright.stages.pipeline import check_sources

    result = check_sources(game, variants)
    found = result.diagnostics
    errors = sum(diagnostic.severity == "error" for diagnostic in found)
    assumed = result.bundle["assumptions"] if result.bundle else []
    if output_format == "json":
        echo_json({"diagnostics": [diagnostic.as_json() for diagnostic in found], "assumed": len(assumed)})
    else:
        echo_diagnostics(found, output_format, err=False)
        counts = [counted(errors, "error"), counted(len(found) - errors, "warning")]
        click.echo(f"{printable(game)}: {', '.join(counts)}" + (f", {len(assumed)} assumed." if assumed else "."))
    ctx.exit(1 if errors or (strict and found) else 0)
