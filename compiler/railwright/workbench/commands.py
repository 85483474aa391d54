"""The changes that the page may ask for. Each gets the request's fields, which may hold anything."""

import secrets
from collections.abc import Callable

from railwright.files import write_atomically
from railwright.stages.load.folders import exists, shown
from railwright_runtime import Game, GameError

from .current_game import CurrentGame
from .opening import open_saved, open_upload
from .pieces import Json
from .replaying import replay
from .scenario import file_name, make_scenario, scenario_folder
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
    """`hash` names the rules whose replay the page has shown."""
    bundle = sources.bundle()
    if body.get("hash", bundle["hash"]) != bundle["hash"]:
        raise GameError("The rules have changed again, so nothing was done.")
    current.replace(replay(current.history, bundle).game, current.bots)


def _reopen(sources: Sources, current: CurrentGame, body: Json) -> None:
    current.replace(*open_saved(current.autosave.archive.read(_text(body, "file"))))


def _save_scenario(sources: Sources, current: CurrentGame, body: Json) -> Json:
    """Writes into the title's folder if asked to, and otherwise hands the text to the browser."""
    title = _text(body, "name")[:200]
    name = file_name(title)
    scenario = make_scenario(current.position(body.get("at")), title, sources)
    in_folder = scenario.is_for_this_title and body.get("in_folder")
    folder = scenario_folder(sources.require(), sources.variants) if in_folder else None
    if folder is None:
        return {"name": name, "text": scenario.text, "warnings": scenario.warnings}
    if exists(folder / name):
        raise GameError(f"{shown(folder / name)} exists already. Choose another name.")
    write_atomically(folder / name, scenario.text)
    return {"path": shown(folder / name), "warnings": scenario.warnings}


COMMANDS: dict[str, Callable[[Sources, CurrentGame, Json], Json | None]] = {
    "start": _start,
    "open": _open,
    "reopen": _reopen,
    "move": lambda _, current, body: current.move(body.get("move")),
    "bot": lambda _, current, body: current.play_bots(hurry=body.get("hurry") is True),
    "undo": lambda _, current, body: current.undo(),
    "seats": lambda _, current, body: current.seat(body.get("bots", {})),
    "branch": lambda _, current, body: current.replace(current.position(body.get("at")), current.bots),
    "adopt": _adopt_rules,
    "scenario": _save_scenario,
}
