"""`railwright diff`"""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from railwright.cli._shared import counted, echo_json, format_option, with_option

if TYPE_CHECKING:
    from railwright.outputs.diff import Comparison
    from railwright_runtime.contract.bundle import Bundle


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
    from railwright.outputs.diff import compare, comparison
    from railwright.words import Wording, Words

    old, new = _games(first, second, variants)
    say = Words()
    found = comparison(Wording(old, say), Wording(new, say))
    if output_format == "json":
        changes = [change._asdict() for change in compare(old, new)]
        highlights = [highlight._asdict() for highlight in found.highlights]
        echo_json({"old": _header(old), "new": _header(new), "changes": changes, "highlights": highlights})
        return
    for line in _lines(old["name"], new["name"], found):
        click.echo(line)


def _games(first: str, second: str | None, variants: tuple[str, ...]) -> tuple[Bundle, Bundle]:
    from railwright.diagnostics.render import printable
    from railwright.stages.pipeline import compile_sources

    last = compile_sources(first if second is None else second, variants)
    new = last.require()
    if second is not None or variants:
        return compile_sources(first).require(), new
    bases = [layer.path for layer in last.layers[:-1] if layer.path and layer.title_or_variant]
    if not bases:
        raise click.UsageError(f"{printable(first)} is not a variant. Name a second game to compare it with.")
    return compile_sources(bases[-1]).require(), new


def _header(game: Bundle) -> dict[str, str]:
    return {"id": game["id"], "name": game["name"], "hash": game["hash"]}


def _lines(old: str, new: str, found: Comparison) -> Iterator[str]:
    from railwright.diagnostics.render import printable
    from railwright.outputs.diff.text import Layout

    if not found.details:
        yield printable(f"{old} and {new} play alike.")
        return
    names = old, new.removeprefix(f"{old}: ")
    if names[0] == names[1]:
        names = "first", "second"
    columns = shutil.get_terminal_size((120, 24)).columns
    layout = Layout(names, min(max(columns - 1, 60), 120))
    yield printable(f"From {old} to {new}: {counted(len(found.details), 'difference')}.")
    if found.highlights:
        yield ""
        yield click.style("What matters most", bold=True)
        yield from layout.highlights(found.highlights)
        yield ""
    yield printable(f"In detail:   ~ differs   - only in {names[0]}   + only in {names[1]}")
    for line in layout.details(found.details):
        is_heading = bool(line[:1].strip())
        yield click.style(line, bold=True) if is_heading else line
