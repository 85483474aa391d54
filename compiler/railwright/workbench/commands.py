"""The changes that the page may ask for. Each gets the request's fields, which may hold anything."""

import secrets
from collections.abc import Callable

from railwright.files import write_atomically
from railwright.stages.load.folders import exists, shown
from railwright_runtime import Game, GameError

from .current_game import CurrentGame
from .opening import open_upload
from .pieces import Json
from .replaying import replay
from .scenario import file_name, scenario_folder, scenario_text
from .sources import Sources


def _text(body: Json, key: str) -> str:
    if not isinstance(body.get(key), str):
        raise GameError(f"The request needs its {key} as text.")
    return str(body[key])


def _start(sources: Sources, current: CurrentGame, body: Json) -> None:
    seed = body.get("seed")
    if body.get("by_hand"):
        seed = None
    elif seed is None:
        seed = secrets.randbelow(10**9)
    current.replace(Game(sources.bundle(), body.get("players", ()), seed), body.get("bots", {}))


def _open(sources: Sources, current: CurrentGame, body: Json) -> None:
    current.replace(*open_upload(_text(body, "text"), _text(body, "name")[:200]))


def _adopt_rules(sources: Sources, current: CurrentGame, body: Json) -> None:
    current.replace(replay(current.history, sources.bundle()).game, current.bots)


def _save_scenario(sources: Sources, current: CurrentGame, body: Json) -> Json:
    """Writes into the title's folder if asked to, and otherwise hands the text to the browser."""
    title, game = _text(body, "name")[:200], current.position(body.get("at"))
    own = sources.good is not None and game.rules.bundle["id"] == sources.good.require()["id"]
    name, text = file_name(title), scenario_text(game, title, sources.variants if own else ())
    folder = scenario_folder(sources.require(), sources.variants) if own and body.get("in_folder") else None
    if folder is None:
        return {"name": name, "text": text}
    if exists(folder / name):
        raise GameError(f"{shown(folder / name)} exists already. Choose another name.")
    write_atomically(folder / name, text)
    return {"path": shown(folder / name)}


COMMANDS: dict[str, Callable[[Sources, CurrentGame, Json], Json | None]] = {
    "start": _start,
    "open": _open,
    "move": lambda _, current, body: current.move(body.get("move")),
    "bot": lambda _, current, body: current.play_bots(hurry=body.get("hurry") is True),
    "undo": lambda _, current, body: current.undo(),
    "seats": lambda _, current, body: current.seat(body.get("bots", {})),
    "branch": lambda _, current, body: current.replace(current.position(body.get("at")), current.bots),
    "adopt": _adopt_rules,
    "scenario": _save_scenario,
}
