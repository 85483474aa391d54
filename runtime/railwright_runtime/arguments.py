"""Checks the arguments of `Game`, so that a mistaken one is named and never answered with nothing."""

from collections.abc import Container, Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from railwright_runtime.contract.names import CHANCE, PLACES
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import GameError
from railwright_runtime.core.ids import ids_of
from railwright_runtime.rules import Rules
from railwright_runtime.vocabulary import MOVES

LONGEST_NAME = 100


def checked_seed(seed: Any) -> int | None:
    if seed is not None and type(seed) is not int:
        raise GameError("A seed is a whole number.")
    return seed


def player_names(rules: Rules, players: int | Sequence[str]) -> tuple[str, ...]:
    if type(players) is int:
        _check_player_count(rules, players)
        return tuple(f"Player {seat}" for seat in range(1, players + 1))
    if not isinstance(players, list | tuple):
        raise GameError(f"The players are a count or a list of names, not {players!r:.40}.")
    _check_player_count(rules, len(players))
    for name in players:
        if not isinstance(name, str) or not 0 < len(name) <= LONGEST_NAME or players.count(name) > 1:
            raise GameError(f"Each player needs a different name, of 1 to {LONGEST_NAME} characters.")
        if name in rules.companies or name in PLACES or name == CHANCE:
            raise GameError(f"A player cannot be called '{name}': in this game that means something else.")
    return tuple(players)


def _check_player_count(rules: Rules, count: int) -> None:
    if count not in rules.seats:
        raise GameError(f"{rules.title} is for {min(rules.seats)} to {max(rules.seats)} players, not {count}.")


def _suggestion(mistaken: object, names: Iterable[str]) -> str:
    close = get_close_matches(str(mistaken)[:LONGEST_NAME], list(names), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""


def check_filter(engine: Engine, wanted: dict[str, Any]) -> None:
    """The arguments of `legal` must be fields that some move has, and name a verb and a maker that exist."""
    rules = engine.rules
    for key in wanted:
        if key not in rules.move_fields:
            raise GameError(f"No move has a field '{key:.40}'.{_suggestion(key, rules.move_fields)}")
    if "do" in wanted and not _is_among(wanted["do"], MOVES):
        raise GameError(f"There is no move '{wanted['do']!s:.40}'.{_suggestion(wanted['do'], MOVES)}")
    maker = wanted.get("by")
    if maker is not None and maker != CHANCE and not _is_among(maker, engine.state.cash):
        raise GameError(f"There is no player or company '{maker!s:.40}'.{_suggestion(maker, engine.state.cash)}")


def _is_among(name: object, names: Container[str]) -> bool:
    return isinstance(name, str) and name in names


def check_value_args(engine: Engine, name: Any, args: dict[str, Any]) -> None:
    """The arguments of `explain` must be those of a value, and name things that this game has."""
    if not _is_among(name, engine.rules.values):
        raise GameError(f"There is no value {name!s:.40}.{_suggestion(name, engine.rules.values)}")
    value = engine.rules.values[name]
    if set(args) != set(value.args):
        raise GameError(f"{name} takes: {', '.join(value.args) or 'nothing'}.")
    for arg, kind in zip(value.args, value.arg_types, strict=True):
        given = args[arg]
        ids = ids_of(engine, kind)
        if kind != "Route" and ids is not None and given is not None and not _is_among(given, ids):
            raise GameError(f"{name} was asked about the {kind.lower()} '{given!s:.40}', which this game lacks.")
