"""Games and expressions against which another runtime can be tested. docs/conformance.md describes the file."""

import json
from collections.abc import Iterable, Sequence

from railwright.outputs.export.conformance.expressions import game_cases, operator_cases
from railwright.outputs.export.conformance.games import Table, play, record
from railwright.outputs.export.conformance.shapes import Conformance, RecordedGame
from railwright.stages.bundle import file_stem
from railwright_runtime import Rules
from railwright_runtime.contract.bundle import Bundle

LONGEST_GAME = 3_000  # moves, in case the rules never end it
LONGEST_RANDOM_GAME = 500  # Random play is slow to finish, and soon shows what it has to show.


def export(bundle: Bundle) -> dict[str, str]:
    return {f"{file_stem(bundle)}.conformance.json": as_text(conformance(bundle, usual_tables(bundle)))}


def usual_tables(bundle: Bundle) -> list[Table]:
    """Sensible play reaches the late phases, and random play the corners. Rules often vary with the players."""
    counts = [seats["count"] for seats in bundle["players"]]
    return [
        Table("default", counts[len(counts) // 2], seed=1, most_moves=LONGEST_GAME),
        Table("random", min(counts), seed=2, most_moves=LONGEST_RANDOM_GAME),
        Table("random", max(counts), seed=3, most_moves=LONGEST_RANDOM_GAME),
    ]


def conformance(bundle: Bundle, tables: Sequence[Table]) -> Conformance:
    """The cases for expressions are taken from the first game."""
    rules = Rules(bundle)
    games = [play(rules, table) for table in tables]
    return {
        "format": 1,
        "bundle": bundle,
        "games": [record(game, table.seed) for game, table in zip(games, tables, strict=True)],
        "expressions": [*operator_cases(games[0]), *game_cases(games[0], 0)],
    }


def as_text(file: Conformance) -> str:
    """Compact JSON with a line for each move and each case, so that two files can be compared."""
    return (
        f'{{"format":{file["format"]},\n'
        f'"bundle":{_compact(file["bundle"])},\n'
        f'"games":{_lines(map(_game_text, file["games"]))},\n'
        f'"expressions":{_lines(map(_compact, file["expressions"]))}}}\n'
    )


def _game_text(game: RecordedGame) -> str:
    heading = _compact({key: part for key, part in game.items() if key != "moves"}).removesuffix("}")
    return f'{heading},"moves":{_lines(map(_compact, game["moves"]))}}}'


def _lines(items: Iterable[str]) -> str:
    return "[\n" + ",\n".join(items) + "\n]"


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
