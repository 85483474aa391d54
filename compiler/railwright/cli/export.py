"""`railwright export`"""

import re
from pathlib import Path

import click

from railwright.cli._shared import echo_json, force_option, format_option, game_argument
from railwright.outputs.export import BASELINE, CONFORMANCE, TARGETS, export_bundle
from railwright_runtime.contract.bundle import Bundle

_SITE = "18xx.games"
_LONGEST_NAME = 80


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
@click.option(
    "--name",
    metavar="TITLE",
    help="For 18xx.games: another name for the title, so that it can stand beside the site's own.",
)
@force_option
@format_option()
def command(
    game: str, variants: tuple[str, ...], target: str, output: Path, name: str | None, force: bool, output_format: str
) -> None:
    """Write a game for another tool.

    The rules that the tool cannot express are printed, and listed in ID.TARGET.not-exported.txt.
    """
    from railwright.files import write_outputs
    from railwright.stages.pipeline import compile_sources

    _check_name(name, target)
    bundle = compile_sources(game, variants).require()
    settings = {"name": name, "variants": _optional_variants(game, variants, bundle)} if target == _SITE else {}
    result = export_bundle(bundle, target, compile_sources(BASELINE).require(), **settings)
    files = {output / path: text for path, text in result.files.items()}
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
    if target == _SITE:
        click.echo(f"note: The site's engine has a few ways of its own in any title. They are told in {[*files][-1]}.")
        if "title" in (bundle["site"] or {}) and _has_usual_folder(bundle, name):
            advice = "With --name, both can stay." if name is None else "With another --name, both can stay."
            click.echo(f"note: These files replace any title of the same name on the site. {advice}")


def _has_usual_folder(bundle: Bundle, name: str | None) -> bool:
    """A name that differs only in its capitals or its marks gives the same files."""
    from railwright.outputs.export.site.names import Names

    return Names(bundle, name).folder == Names(bundle).folder


def _check_name(name: str | None, target: str) -> None:
    if name is None:
        return
    if target != _SITE:
        raise click.UsageError(f"--name is only for --to {_SITE}.")
    if not re.search("[A-Za-z0-9]", name) or len(name) > _LONGEST_NAME:
        raise click.UsageError(f"--name needs a letter from A to Z or a digit, and at most {_LONGEST_NAME} characters.")


def _optional_variants(game: str, variants: tuple[str, ...], bundle: Bundle) -> dict[str, Bundle]:
    """The title with each variant that plays one of the site's optional rules, where the two go together."""
    from railwright.model.site import site_options
    from railwright.stages.pipeline import compile_sources

    names = dict.fromkeys(option.variant for option in site_options(bundle).values())
    compiled = {name: compile_sources(game, [*variants, name]) for name in names if name}
    return {name: each.require() for name, each in compiled.items() if not each.report.failed}
