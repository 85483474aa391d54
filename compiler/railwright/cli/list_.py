"""`railwright list`"""

from __future__ import annotations

import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

import click

from railwright.cli._shared import echo_json, format_option
from railwright.diagnostics import Node, Report

if TYPE_CHECKING:
    from railwright.stages.overlay import Layer


class _Entry(TypedDict):
    id: str
    name: str
    description: str


class _Listing(_Entry):
    players: dict[str, int]  # min and max
    variant_of: str | None


@click.command("list")
@format_option()
def command(output_format: str) -> None:
    """List the bundled titles, their variants, and the libraries that a title can include."""
    from railwright.stages.load import folders

    layers = {game: _read(path) for game, path in folders.bundled().items()}
    games = {game: _about(game, layers) for game in layers}
    libraries = [_about_library(name, _read(path).root) for name, path in folders.libraries().items()]
    if output_format == "json":
        echo_json({"games": list(games.values()), "libraries": libraries})
        return
    width = max(len(entry["id"]) for entry in (*games.values(), *libraries)) + 2
    for game, about in games.items():
        players = "-".join(map(str, dict.fromkeys(about["players"].values())))
        _echo_row(f"{game:{width}}{players:>3} players  ", about)
    if libraries:
        click.echo("\nLibraries, for 'include':")
    for library in libraries:
        _echo_row(f"{library['id']:{width}}", library)


def _echo_row(start: str, entry: _Entry) -> None:
    columns = max(shutil.get_terminal_size((120, 24)).columns - 1, len(start) + 37)
    words = entry["description"] or entry["name"]
    click.echo(textwrap.fill(words, columns, initial_indent=start, subsequent_indent=" " * len(start)))


def _read(path: Path) -> Layer:
    from railwright.stages.load import Budget
    from railwright.stages.overlay.layers import read_layer

    return read_layer(path, Report(), Budget())


def _about_library(name: str, root: Node) -> _Entry:
    return {"id": name, "name": root.text("name") or name, "description": root.text("description") or ""}


def _about(game: str, layers: dict[str, Layer]) -> _Listing:
    root = layers[game].root
    return {
        "id": game,
        "name": root.text("name") or game,
        "description": root.text("description") or "",
        "players": _players(game, layers),
        "variant_of": _title_of(game),
    }


def _title_of(game: str) -> str | None:
    return game.rpartition("/")[0] or None


def _players(game: str, layers: dict[str, Layer]) -> dict[str, int]:
    """A game has the counts of what it extends, except for those that it gives itself."""
    extends = layers[game].header.get("extends")
    base = str(extends.value) if extends else _title_of(game)
    # A variant may name another of its title's by the short name.
    bases = [name for name in (f"{_title_of(game)}/{base}", base) if name in layers]
    players = _players(bases[0], layers) if bases else {}
    if node := layers[game].root.get("players"):
        bounds = {key: node.text(key) if node.entries else node.value for key in ("min", "max")}
        players |= {key: int(text) for key, text in bounds.items() if isinstance(text, str)}
    return players
