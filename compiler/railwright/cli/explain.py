"""`railwright explain`"""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from railwright.cli._shared import echo_json, format_option, game_argument

if TYPE_CHECKING:
    from railwright.authoring.explain import Explanation


@click.command("explain")
@game_argument
@click.argument("path")
@format_option()
def command(game: str, variants: tuple[str, ...], path: str, output_format: str) -> None:
    """Show what a value finally is, which lines set it, and which modifiers change it.

    PATH is the keys that lead to it, with dots between: trains.2.price, flows.main, values.hold_limit. The name of a
    value, a parameter, a card, a company or a hex is enough by itself.
    """
    from railwright.authoring.explain import explain
    from railwright.diagnostics.render import printable
    from railwright.stages.pipeline import compile_sources

    found = explain(compile_sources(game, variants), path)
    if output_format == "json":
        echo_json(found)
    else:
        click.echo("\n".join(map(printable, _lines(found))))


def _lines(found: Explanation) -> Iterator[str]:
    yield from _value_lines(found)
    yield ""
    yield "Set by, from the lowest layer up:" if found["layers"] else "No file sets it. This is the default."
    for line in found["layers"]:
        yield f"  {line['layer']}  {line['file']}:{line['line']}"
        yield f"      {line['says']}"
    yield ""
    yield "Modifiers, in the order that they apply:" if found["modifiers"] else "No modifier changes it."
    for modifier in found["modifiers"]:
        yield f"  {modifier['rule']}  {modifier['file']}:{modifier['line']}"
        yield f"      {modifier['value']}, {modifier['stage']}: {modifier['in_words']}"
    if found["used_by"]:
        yield ""
        yield "Used by:"
    for line in found["used_by"]:
        yield f"  {line['file']}:{line['line']}"
        yield f"      {line['says']}"


def _value_lines(found: Explanation) -> Iterator[str]:
    from railwright.files.yaml_text import document

    value = found["value"]
    if isinstance(value, dict | list):
        yield from document({found["path"]: value}).splitlines()
    elif value is None or isinstance(value, bool):
        yield f"{found['path']}: {str(value).lower()}"
    else:
        yield from f"{found['path']}: {value}".splitlines()
    if found["text"]:
        yield f"  {found['text']}"
    if found["in_words"] not in (None, str(value)):
        yield f"  In words: {found['in_words']}"
    for reason in found["assumed"]:
        yield from textwrap.wrap(f"Assumed: {reason}", 118, initial_indent="  ", subsequent_indent="    ")
