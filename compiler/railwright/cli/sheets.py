"""`railwright sheets`"""

import re
from pathlib import Path

import click

from railwright.cli._shared import counted, echo_diagnostics, echo_json, force_option, format_option, game_argument

_PATH = click.Path(path_type=Path)


class _Length:
    """Millimeters within bounds, with a point or a comma, and with or without the unit."""

    def __init__(self, least: float, most: float) -> None:
        self._least = least
        self._most = most

    def __call__(self, ctx: click.Context, param: click.Parameter, value: str | None) -> float | None:
        if value is None:
            return None
        match = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,4})?) ?(?:mm)?", value)
        length = float(match[1].replace(",", ".")) if match else 0
        if not self._least <= length <= self._most:
            raise click.BadParameter(f"Give millimeters from {self._least} to {self._most}.")
        return length


def _language(ctx: click.Context, param: click.Parameter, value: str) -> str:
    code = value.lower().replace("_", "-")
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", code):
        raise click.BadParameter("Give the code of a language, such as en, cs or sv.")
    return code


@click.command("sheets")
@game_argument
@click.option(
    "-o", "--output", metavar="DIR", type=_PATH, default="build", show_default=True, help="The folder to write to."
)
@click.option("--kit", is_flag=True, help="Also write a print-and-play kit, and each drawing as SVG.")
@click.option(
    "--hex-size", metavar="MM", callback=_Length(20, 80), help="The kit's hexes, across flats. The default is 38.1."
)
@click.option(
    "--token-size", metavar="MM", callback=_Length(5, 25), help="The kit's tokens. By default they fit the cities."
)
@click.option("--money", is_flag=True, help="Also write paper money for the kit.")
@click.option("--outlines", is_flag=True, help="Also write the outlines of the kit's pieces, for a cutting machine.")
@click.option(
    "--lang",
    metavar="CODE",
    default="en",
    show_default=True,
    callback=_language,
    help="en, cs, sv, or one that you add.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the pages.",
)
@click.option("--compare", metavar="GAME", help="Tell what differs from this game, not from a variant's base.")
@click.option("--example", metavar="FILE", type=_PATH, help="The scenario to print as the worked example.")
@click.option(
    "--text", "texts", metavar="FILE", type=_PATH, multiple=True, help="A translation of your own. Repeatable."
)
@click.option(
    "--templates", metavar="DIR", type=_PATH, help="A folder of templates to use in place of the standard ones."
)
@force_option
@format_option()
def command(
    game: str,
    variants: tuple[str, ...],
    output: Path,
    kit: bool,
    hex_size: float | None,
    token_size: float | None,
    money: bool,
    outlines: bool,
    lang: str,
    paper: str,
    compare: str | None,
    example: Path | None,
    texts: tuple[Path, ...],
    templates: Path | None,
    force: bool,
    output_format: str,
) -> None:
    """Print a game's reference sheet and kit, as HTML and PDF.

    The sheet is ID.html and ID.pdf. The kit is ID.kit.pdf, ID.cards.pdf (two-sided) and ID.boards.pdf (the map and
    the market whole). Each option of the kit implies --kit. If anything fails, earlier files stay as they were.
    """
    from railwright.files import write_outputs
    from railwright.outputs.sheets.kit import KitOptions
    from railwright.outputs.sheets.printing import WORKSHEET, print_title
    from railwright.stages.base import compile_base
    from railwright.stages.pipeline import compile_sources
    from railwright.words import has_translations

    compiled = compile_sources(game, variants)
    files, warnings = print_title(
        compiled,
        kit=kit or money or outlines or bool(hex_size or token_size),
        kit_options=KitOptions(hex_size or KitOptions.hex_mm, token_size, money, outlines),
        language=lang,
        paper=paper,
        texts=texts,
        templates=templates,
        compare=compile_base(compiled) if compare is None else compile_sources(compare),
        example=example,
    )
    # A translator may be filling in the worksheet where it lies.
    files = {
        name: data for name, data in files.items() if not (name.endswith(WORKSHEET) and has_translations(output / name))
    }
    write_outputs({output / name: data for name, data in files.items()}, "build", force=force)
    bundle, diagnostics = compiled.require(), [*compiled.diagnostics, *warnings]
    if output_format == "json":
        paths, found = [str(output / name) for name in files], [each.as_json() for each in diagnostics]
        echo_json({"id": bundle["id"], "hash": bundle["hash"], "files": paths, "diagnostics": found})
        return
    echo_diagnostics(diagnostics)
    drawings = [name for name in files if name.endswith(".svg")]
    for name in files:
        if name not in drawings:
            click.echo(f"Wrote {output / name}")
    if drawings:
        click.echo(f"Wrote {counted(len(drawings), 'drawing')} in {output / drawings[0].partition('/')[0]}")
