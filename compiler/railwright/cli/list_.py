"""`railwright list`"""

import shutil
import textwrap
from pathlib import Path
from typing import TypedDict

import click

from railwright.cli._shared import echo_json, format_option
from railwright.diagnostics import Node, Report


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

    games: dict[str, _Listing] = {}
    for game, path in folders.bundled().items():
        games[game] = _about(game, _read(path), games)
    libraries = [_about_library(name, _read(path)) for name, path in folders.libraries().items()]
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


def _read(path: Path) -> Node:
    from railwright.stages.load import Budget
    from railwright.stages.overlay.layers import read_layer

    return read_layer(path, Report(), Budget()).root


def _about_library(name: str, root: Node) -> _Entry:
    return {"id": name, "name": root.text("name") or name, "description": root.text("description") or ""}


def _about(game: str, root: Node, titles: dict[str, _Listing]) -> _Listing:
    title = game.rpartition("/")[0] or None
    players = dict(titles[title]["players"]) if title else {}
    if node := root.get("players"):
        bounds = {key: node.text(key) if node.entries else node.value for key in ("min", "max")}
        players |= {key: int(text) for key, text in bounds.items() if isinstance(text, str)}
    name = root.text("name") or game
    description = root.text("description") or ""
    return {"id": game, "name": name, "description": description, "players": players, "variant_of": title}
