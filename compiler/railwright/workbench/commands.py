"""The changes that the page may ask for. Each gets the request's fields, which may hold anything."""

import secrets
from collections.abc import Callable

from railwright.files import write_atomically
from railwright.stages.load.folders import exists, shown
from railwright.stages.pipeline import Compilation
from railwright_runtime import Game, GameError

from .opening import open_upload
from .pieces import Json
from .replaying import replay
from .scenario import file_name, scenario_folder, scenario_text
from .sitting import Sitting
from .sources import Sources


def compiled(sources: Sources) -> Compilation:
    if sources.good is None:
        raise GameError("The title does not compile yet.")
    return sources.good


def _text(body: Json, key: str) -> str:
    if not isinstance(body.get(key), str):
        raise GameError(f"The request needs its {key} as text.")
    return str(body[key])


def _start(sources: Sources, sitting: Sitting, body: Json) -> None:
    seed = None if body.get("by_hand") else secrets.randbelow(10**9) if body.get("seed") is None else body["seed"]
    sitting.replace(Game(compiled(sources).require(), body.get("players", ()), seed), body.get("bots", {}))


def _open(sources: Sources, sitting: Sitting, body: Json) -> None:
    sitting.replace(*open_upload(_text(body, "text"), _text(body, "name")[:200]))


def _adopt_rules(sources: Sources, sitting: Sitting, body: Json) -> None:
    sitting.replace(replay(sitting.history, compiled(sources).require()).game, sitting.bots)


def _save_scenario(sources: Sources, sitting: Sitting, body: Json) -> Json:
    """Writes into the title's folder if asked to, and otherwise hands the text to the browser."""
    title, game = _text(body, "name")[:200], sitting.position(body.get("at"))
    own = sources.good is not None and game.rules.bundle["id"] == sources.good.require()["id"]
    name, text = file_name(title), scenario_text(game, title, sources.variants if own else ())
    folder = scenario_folder(compiled(sources), sources.variants) if own and body.get("in_folder") else None
    if folder is None:
        return {"name": name, "text": text}
    if exists(folder / name):
        raise GameError(f"{shown(folder / name)} exists already. Choose another name.")
    write_atomically(folder / name, text)
    return {"path": shown(folder / name)}


COMMANDS: dict[str, Callable[[Sources, Sitting, Json], Json | None]] = {
    "start": _start,
    "open": _open,
    "move": lambda _, sitting, body: sitting.move(body.get("move")),
    "bot": lambda _, sitting, body: sitting.play_bots(hurry=body.get("hurry") is True),
    "undo": lambda _, sitting, body: sitting.undo(),
    "seats": lambda _, sitting, body: sitting.seat(body.get("bots", {})),
    "branch": lambda _, sitting, body: sitting.replace(sitting.position(body.get("at")), sitting.bots),
    "adopt": _adopt_rules,
    "scenario": _save_scenario,
}
