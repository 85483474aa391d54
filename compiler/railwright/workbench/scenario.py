"""Writes the game so far as a scenario, which `railwright test` plays."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from railwright.diagnostics import TitleError
from railwright.files.resources import resource_folder
from railwright.files.yaml_text import Block, Lines, document
from railwright.play.changed_rules import replay_under
from railwright.play.scenarios import Table, read_scenarios
from railwright.stages.load.folders import bundled, inside, variants_of
from railwright.stages.pipeline import Compilation, compile_sources
from railwright_runtime import Game, GameError, Rules
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.moves import Move

from .pieces import Json
from .privacy import secrets_warning
from .refusals import without_inner_names
from .sources import Sources

_OLD_RULES = "The game follows other rules than the title has now. The scenario has it replayed under the present ones."


class WrittenScenario(NamedTuple):
    text: str
    is_for_this_title: bool
    warnings: list[str]


class _Title(NamedTuple):
    """What `railwright test` is given, and the variants that the scenario stacks on that."""

    game: str
    variants: Sequence[str]
    compiled: Compilation


def make_scenario(game: Game, name: str, sources: Sources) -> WrittenScenario:
    """The scenario is played before it is handed out, so one that would fail is never written."""
    bundle = game.rules.bundle
    is_own = sources.good is not None and sources.bundle()["id"] == bundle["id"]
    other = None if is_own else _bundled_title(bundle)
    title = other or _Title(sources.game, sources.variants, sources.require())
    replayed = _under_present_rules(game, title.compiled.require())
    has_changed = title.compiled.require()["hash"] != bundle["hash"]
    warnings = list(filter(None, [_OLD_RULES if has_changed else None, secrets_warning(game)]))
    # A player's name is the plainest key, but not every name can stand in an expression.
    by_name = {player: player for player in game.players}
    by_seat = {player: f"players[{seat}]" for seat, player in enumerate(game.players)}
    for keys in (by_name, by_seat):
        text = _scenario_text(replayed, name, title, keys)
        fault = _fault(text, title)
        if fault is None:
            return WrittenScenario(text, other is None, warnings)
    raise GameError(f"Nothing was written, because the scenario would fail: {fault}")


def _bundled_title(bundle: Bundle) -> _Title | None:
    """The bundled title of a game that was opened from a file, such as a record."""
    game, *variants = (layer["id"] for layer in bundle["layers"])
    titles = bundled()
    if game not in titles or any(f"{game}/{variant}" not in titles for variant in variants):
        return None
    return _Title(game, variants, compile_sources(game, variants))


def _under_present_rules(game: Game, bundle: Bundle) -> Game:
    if any(move["do"] == "run" and "routes" not in move for move in game.moves):
        raise GameError("A scenario needs the routes of every run, and this game has revenue that was taken on trust.")
    replayed = replay_under(game.save(), Rules(bundle), as_new_game=True)
    if replayed.refusal:
        raise GameError(
            f"A scenario is played by the present rules of {bundle['name']}, and they refuse one of this game's moves. "
            f"{without_inner_names(replayed.refusal.reason)} Step back to an earlier position, and save that."
        )
    return replayed.game


def _scenario_text(game: Game, name: str, title: _Title, player_keys: Mapping[str, str]) -> str:
    """Every move, and then what the players and the companies have."""
    view = game.view(log=False)
    expected: Json = {player_keys[player]: {"cash": facts["cash"]} for player, facts in view["players"].items()}
    for company, facts in view["companies"].items():
        if facts["price"] is not None:
            expected[company] = {"cash": facts["cash"], "price": facts["price"]}
    checks = "".join(f"\n      {_one_line({owner: facts})[1:-1]}" for owner, facts in expected.items())
    fields = Block(format=1, name=name)
    if own_variants := _own_variants(title):
        fields["with"] = own_variants
    fields["players"] = list(game.players)
    if position := game.save()["position"]:
        fields["position"] = position
    fields["moves"] = Lines([*(_one_line(_entry(move)) for move in game.moves), f"expect:{checks}"])
    others = [variant for variant in title.variants if variant not in own_variants]
    heading = [f"Play this with: {' '.join(f'--with {variant}' for variant in others)}"] if others else []
    return document(fields, heading)


def _own_variants(title: _Title) -> list[str]:
    """A scenario can stack only variants from the title's own folder. Any other must be given to the command."""
    own = {name for layer in title.compiled.layers if layer.folder for name in variants_of(layer.folder)}
    return [variant for variant in title.variants if variant in own]


def _one_line(fields: Mapping[str, object]) -> str:
    return yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**9).strip()


def _entry(move: Move) -> Mapping[str, object]:
    if move["do"] == "draw":
        return {"draw": move["outcome"]}
    first: Json = {"by": move["by"], "do": move["do"]}
    return first | dict(move)


def _fault(text: str, title: _Title) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scenario.yaml")
        path.write_text(text, encoding="utf-8", errors="replace")
        try:
            for scenario in read_scenarios(path):
                list(Table(title.game, title.variants, title.compiled).play(scenario))
        except TitleError as error:
            return next(each.message for each in error.diagnostics if each.severity == "error")
    return None


def scenario_folder(compiled: Compilation, variants: Sequence[str]) -> Path | None:
    """Where `railwright test` would find it, if the title is a folder of the user's own."""
    folder = compiled.layers[-1].folder
    return None if variants or folder is None or inside(folder, resource_folder("data")) else folder / "scenarios"


def file_name(name: str) -> str:
    stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:60]
    if not stem:
        raise GameError("Give the scenario a name with a letter or a digit in it.")
    return f"{stem}.yaml"
