"""Asks expressions about one position of 1889, without compiling a title for each."""

import functools

from railwright.diagnostics import Report
from railwright.stages.language.queries import Queries, answer
from railwright.stages.pipeline import compile_sources
from railwright_runtime import Game

CHANGES = {
    "companies": {"TR": {"tags": ["coastal"]}},
    "cards": {"SMR": {"tags": ["mine"]}},
    "map": {"borders": {"E8-F9": {"terrain": "water", "cost": 30}}},
}
POSITION = {
    "start": "turns",
    "phase": "3",
    "priority": "B",
    "rounds": {"stock": 2},
    "tiles": {"G10": ["58", 0], "G12": ["57", 0]},
    "pool": ["2"],
    "players": {"A": {"cash": 70, "shares": {"TR": 40}, "cards": ["DR"]}, "B": {"shares": {"TR": 10, "IR": 20}}},
    "companies": {
        "TR": {"par": 100, "price": 110, "cash": 300, "pool": 20, "trains": ["3"], "cards": ["SMR"]},
        "IR": {"par": 65, "cell": [5, 0]},
    },
}


@functools.cache
def table():
    """TR has laid a tile and run, and must now pay out or withhold."""
    compiled = compile_sources("1889", overlay=CHANGES)
    game = Game(compiled.require(), ["A", "B", "C"], position=POSITION)
    game.apply({"do": "lay_tile", "hex": "E8", "tile": "9", "rotation": 2})
    game.apply({"do": "pass"})
    game.apply({"do": "run"})
    return game, Queries(compiled.title, compiled.bundle, game.players, Report())


def read(raw, wanted=None):
    """The typed tree or None, and the diagnostics."""
    context = table()[1].context
    context.report = Report()
    context.parts_read = 0
    return table()[1].read(raw, (), wanted), context.report.sorted()


def value(raw):
    typed, problems = read(raw)
    assert list(map(str, problems)) == []
    return answer(table()[0], typed)
