"""`railwright engine`"""

import gc
import sys
from pathlib import Path

import click

from railwright.cli._shared import game_argument
from railwright.files import read_json
from railwright_runtime import GameError, Rules


@click.command("engine")
@game_argument
def command(game: str, variants: tuple[str, ...]) -> None:
    """Play a game for another program, by JSON-RPC 2.0 on standard input and output.

    GAME may also be a bundle, as `railwright build` writes it. Each message is one line, such as:

    \b
      {"jsonrpc": "2.0", "id": 1, "method": "new", "params": {"players": 3}}

    The methods are new, pending, legal, check, apply, undo, view, run, explain, result, save and load.
    """
    from railwright.play.protocol import serve

    rules = _bundle_rules(game, variants) if _is_bundle(game) else _compiled_rules(game, variants)
    gc.freeze()  # The title stays alive to the end, so no collection needs to search it.
    serve(rules, sys.stdin.buffer, sys.stdout.buffer)


def _is_bundle(game: str) -> bool:
    path = Path(game)
    return path.suffix.lower() == ".json" and not path.is_dir()


def _bundle_rules(file: str, variants: tuple[str, ...]) -> Rules:
    if variants:
        raise click.UsageError("--with needs a title's sources, and a bundle is already compiled.")
    bundle = read_json(file)
    try:
        return Rules(bundle)
    except GameError as error:
        raise GameError(f"{file}: {error}") from None


def _compiled_rules(game: str, variants: tuple[str, ...]) -> Rules:
    from railwright.stages.pipeline import compile_sources

    return Rules(compile_sources(game, variants).require())
