"""`railwright list`"""

import shutil
import textwrap
from pathlib import Path
from typing import TypedDict

import click

from railwright.cli._shared import echo_json, format_option


class _Listing(TypedDict):
    id: str
    name: str
    description: str
    players: dict[str, int]  # min and max
    variant_of: str | None


@click.command("list")
@format_option()
def command(output_format: str) -> None:
    """List the bundled titles and their variants."""
    from railwright.stages.load import folders

    games: dict[str, _Listing] = {}
    for game, path in folders.bundled().items():
        games[game] = _about(game, path, games)
    if output_format == "json":
        echo_json({"games": list(games.values())})
        return
    width = max(map(len, games)) + 2
    columns = max(shutil.get_terminal_size((120, 24)).columns - 1, width + 50)
    for game, about in games.items():
        players = "-".join(map(str, dict.fromkeys(about["players"].values())))
        start = f"{game:{width}}{players:>3} players  "
        words = about["description"] or about["name"]
        click.echo(textwrap.fill(words, columns, initial_indent=start, subsequent_indent=" " * len(start)))


def _about(game: str, path: Path, titles: dict[str, _Listing]) -> _Listing:
    from railwright.diagnostics import Report
    from railwright.stages.load import Budget
    from railwright.stages.overlay.layers import read_layer

    root = read_layer(path, Report(), Budget()).root
    title = game.rpartition("/")[0] or None
    players = dict(titles[title]["players"]) if title else {}
    if node := root.get("players"):
        bounds = {key: node.text(key) if node.entries else node.value for key in ("min", "max")}
        players |= {key: int(text) for key, text in bounds.items() if isinstance(text, str)}
    name = root.text("name") or game
    description = root.text("description") or ""
    return {"id": game, "name": name, "description": description, "players": players, "variant_of": title}
