"""`railwright explain`"""

import textwrap
from collections.abc import Iterator
from typing import Any

import click

from railwright.cli._shared import echo_json, format_option, game_argument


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


def _lines(found: dict[str, Any]) -> Iterator[str]:
    from railwright.files.yaml_text import document

    value = found["value"]
    yield from (document({found["path"]: value}) if isinstance(value, dict | list) else _scalar(found)).splitlines()
    yield from (f"  {found['text']}",) if found["text"] else ()
    yield from (f"  In words: {found['in_words']}",) if found["in_words"] not in (None, str(value)) else ()
    for reason in found["assumed"]:
        yield from textwrap.wrap(f"Assumed: {reason}", 118, initial_indent="  ", subsequent_indent="    ")
    yield ""
    yield "Set by, from the lowest layer up:" if found["layers"] else "No file sets it. This is the default."
    for each in found["layers"]:
        yield from (f"  {each['layer']}  {each['file']}:{each['line']}", f"      {each['says']}")
    yield from ("", "Modifiers, in the order that they apply:" if found["modifiers"] else "No modifier changes it.")
    for each in found["modifiers"]:
        yield f"  {each['rule']}  {each['file']}:{each['line']}"
        yield f"      {each['value']}, {each['stage']}: {each['in_words']}"
    yield from ("", "Used by:") if found["used_by"] else ()
    for each in found["used_by"]:
        yield from (f"  {each['file']}:{each['line']}", f"      {each['says']}")


def _scalar(found: dict[str, Any]) -> str:
    value = found["value"]
    return f"{found['path']}: {'none' if value is None else str(value).lower() if isinstance(value, bool) else value}"
