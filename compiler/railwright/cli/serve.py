"""`railwright serve`"""

from pathlib import Path

import click

from railwright.cli._shared import echo_diagnostics, game_argument

USUAL_PORT = 8018


@click.command("serve")
@game_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help=f"The port on 127.0.0.1. By default {USUAL_PORT}, or any free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the page in a browser.")
@click.option(
    "--save",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where the game in progress is kept. By default in your own folder for application data.",
)
def command(game: str, variants: tuple[str, ...], port: int | None, no_browser: bool, save: Path | None) -> None:
    """See and play GAME in a browser. The page follows each save of its files.

    Every move is saved, and the same command takes the game up where it was left.
    """
    import threading
    import webbrowser

    from railwright.workbench.app import create_app
    from railwright.workbench.autosave import Autosave, default_path
    from railwright.workbench.current_game import CurrentGame
    from railwright.workbench.server import listen, serve
    from railwright.workbench.sources import Sources
    from railwright_runtime import GameError

    sources = Sources(game, variants)
    current = CurrentGame(Autosave(save.absolute() if save else default_path(sources)))
    if save and current.trouble:  # it may be some other file, named by mistake
        raise GameError(current.trouble)
    listener = listen([USUAL_PORT, 0] if port is None else [port])
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    echo_diagnostics(sources.diagnostics)
    click.echo(f"The workbench is at {address}")
    click.echo(f"{'The game goes on from' if current.game else 'Every move is saved in'} {current.autosave.path}")
    click.echo("Press Ctrl-C to stop.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    serve(create_app(sources, current), listener)
