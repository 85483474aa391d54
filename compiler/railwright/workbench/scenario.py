"""Writes the game so far as a scenario, which `railwright test` plays."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from railwright.files.resources import resource_folder
from railwright.files.yaml_text import Block, Lines, document
from railwright.stages.load.folders import inside
from railwright.stages.pipeline import Compilation
from railwright_runtime import Game, GameError

from .pieces import Json


def scenario_text(game: Game, name: str, variants: Sequence[str] = ()) -> str:
    """Every move, and then what the players and the companies have."""
    saved, view = game.save(), game.view(log=False)
    if any(move["do"] == "run" and "routes" not in move for move in saved["moves"]):
        raise GameError("A scenario needs the routes of every run, and this game has revenue that was taken on trust.")
    expected: Json = {player: {"cash": facts["cash"]} for player, facts in view["players"].items()}
    for company, facts in view["companies"].items():
        if facts["price"] is not None:
            expected[company] = {"cash": facts["cash"], "price": facts["price"]}
    moves = [_one_line(_entry(move)) for move in saved["moves"]]
    checks = "".join(f"\n      {_one_line({owner: facts})[1:-1]}" for owner, facts in expected.items())
    fields = Block(format=1, name=name)
    fields |= {"with": list(variants)} if variants else {}
    fields |= {"players": saved["players"]} | ({"position": saved["position"]} if saved["position"] else {})
    return document(fields | {"moves": Lines([*moves, f"expect:{checks}"])})


def _one_line(fields: Json) -> str:
    return yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**9).strip()


def _entry(move: Json) -> Json:
    return {"draw": move["outcome"]} if move["do"] == "draw" else {"by": move["by"], "do": move["do"]} | move


def scenario_folder(compiled: Compilation, variants: Sequence[str]) -> Path | None:
    """Where `railwright test` would find it, if the title is a folder of the user's own."""
    folder = compiled.layers[-1].folder
    return None if variants or folder is None or inside(folder, resource_folder("data")) else folder / "scenarios"


def file_name(name: str) -> str:
    stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:60]
    if not stem:
        raise GameError("Give the scenario a name with a letter or a digit in it.")
    return f"{stem}.yaml"
