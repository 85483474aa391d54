"""A small sound board, as the earlier stages would hand it on, and ways to change it."""

import copy

from railwright.diagnostics import Report
from railwright.stages.graph import build_graphs
from railwright.stages.resolve import resolve_board
from railwright.stages.tables import compile_tables

SMALL = {
    "trains": {"2": {}, "D": {}},
    "phases": {
        "2": {"tiles": ["yellow"]},
        "3": {"tiles": ["yellow", "green"]},
        "5": {"tiles": ["yellow", "green", "brown"]},
    },
    "companies": {"red": {"home": "B3"}},
    "catalog": {
        "8": {"color": "yellow", "track": "0-2"},
        "7": {"color": "yellow", "track": "0-1"},
        "57": {"color": "yellow", "city": 20, "track": "0 3"},
        "14": {"color": "green", "city": 30, "slots": 2, "track": "0 1 3 4"},
    },
    "tiles": {tile: {"count": 2} for tile in ("7", "8", "57", "14")},
    "map": {
        "layout": "flat",
        "hexes": {
            "A2": {},
            "A4": {},
            "B1": {"name": "North", "offboard": {"yellow": 20, "brown": 50, "D": 90}, "track": "S"},
            "B3": {"name": "Middle", "city": 0},
            "B5": {"terrain": "mountain", "cost": 80},
            "C2": {},
            "C4": {"terrain": "mountain", "cost": 80},
        },
    },
    "market": {"rows": ["60 70p 80", "50y 60"], "zones": {"yellow": {}}},
}


def small(changes=None):
    """`changes` maps dotted paths to new values; None takes one out."""
    title = copy.deepcopy(SMALL)
    for path, value in (changes or {}).items():
        *parents, key = path.split(".")
        node = title
        for parent in parents:
            node = node.setdefault(parent, {})
        if value is None:
            del node[key]
        else:
            node[key] = value
    return title


def compiled(changes=None):
    report = Report()
    title = small(changes)
    graphs = build_graphs(resolve_board(title, report), title, report)
    return compile_tables(graphs, title, report), report.diagnostics


def board(changes=None):
    tables, found = compiled(changes)
    assert [each.message for each in found if each.severity == "error"] == []
    return tables


def by_id(items):
    return {item["id"]: item for item in items}


def fits(old, new, **changes):
    """How a green tile lies over a yellow one, by rotation."""
    tiles = {"old": {"count": 1, "color": "yellow", **old}, "new": {"count": 1, "color": "green", **new}}
    upgrades = board({"tiles": tiles, **changes})["tiles"][0]["upgrades"]
    return {fit["rotation"]: fit for upgrade in upgrades for fit in upgrade["fits"]}
