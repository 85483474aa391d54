"""Asks expressions about a few positions of 1889, without compiling a title for each."""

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
# What 1889 itself lacks: a named deck, a train with two sides, and an ending that is easy to set off.
ADDITIONS = {
    "cards": {card: {"name": card.title(), "deck": "events"} for card in ("flood", "boom", "strike")},
    "trains": {"3E": {"side_of": "4", "stops": 3, "price": 250}},
    "endings": {"panic": {"when": "price_moved", "if": "e.company == TR and e.price < 110", "after": "operating_set"}},
}


def _played(compiled, position, *moves):
    game = Game(compiled.require(), ["A", "B", "C"], position=position)
    for move in moves:
        game.apply(move)
    return game, Queries(compiled.title, compiled.bundle, game.players, Report())


@functools.cache
def _with_additions():
    return compile_sources("1889", overlay=ADDITIONS)


@functools.cache
def table():
    """TR has laid a tile and run, and must now pay out or withhold."""
    lay = {"do": "lay_tile", "hex": "E8", "tile": "9", "rotation": 2}
    return _played(compile_sources("1889", overlay=CHANGES), POSITION, lay, {"do": "pass"}, {"do": "run"})


@functools.cache
def after_a_dividend():
    """TR has upgraded Nahari, run and withheld. IR operates next, UR has closed, and the flood is over."""
    companies = POSITION["companies"] | {"IR": {"par": 65, "floated": True}, "UR": {"closed": True}}
    position = POSITION | {"companies": companies, "closed": ["flood"]}
    upgrade = {"do": "lay_tile", "hex": "G12", "tile": "15", "rotation": 3}
    return _played(_with_additions(), position, upgrade, {"do": "pass"}, {"do": "run"}, {"do": "withhold"})


@functools.cache
def after_a_sale():
    """A has sold a share of TR as its president, in a stock round that is played as on 18xx.games."""
    position = POSITION | {"start": "stock", "priority": "A", "on_site": True}
    return _played(_with_additions(), position, {"do": "sell_shares", "company": "TR", "shares": 1})


def read(raw, wanted=None, at=table):
    """The typed tree or None, and the diagnostics."""
    queries = at()[1]
    context = queries.context
    context.report = Report()
    context.parts_read = 0
    return queries.read(raw, (), wanted), context.report.sorted()


def value(raw, at=table):
    typed, problems = read(raw, at=at)
    assert list(map(str, problems)) == []
    return answer(at()[0], typed)
