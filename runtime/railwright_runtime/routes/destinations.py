"""The hexes at which one of a company's trains could stop."""

from typing import TYPE_CHECKING

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.mechanisms.trains import running
from railwright_runtime.routes.budget import Budget
from railwright_runtime.routes.lines import Lines
from railwright_runtime.routes.network import network_of

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

# A rule may ask at every move, so this is far less than the search for a best run gets.
STEPS = 1_000_000


def hexes_in_range(engine: "Engine", company: str) -> set[str]:
    """Only track, stations and the trains' lengths count. No veto is asked, since one might ask this in turn."""
    board = engine.state.board
    hexes: set[str] = set()
    for train in set(running(engine, company)):
        key = ("range", company, train)
        if key not in board.cache:
            board.cache[key] = _range_of(engine, company, train)
        hexes |= board.cache[key]
    return hexes


def _range_of(engine: "Engine", company: str, train: str) -> frozenset[str]:
    board = engine.state.board
    kind = engine.rules.trains[train]
    network = network_of(board, company, STEPS)
    if kind.stops is None:
        links = [link for exits in network.links.values() for link in exits if link.start != link.stop]
    else:
        distances = {stop: kind.distance_of(board.stop(stop)) for stop in network.stop_masks}
        lines = Lines(network, distances, kind.stops, Budget(STEPS))
        # Every link of a line is the last link of that line or of one of its parents.
        links = [lines.last_links[line] for line in lines.within(kind.stops)]
    return frozenset(split_stop(stop)[0] for link in links for stop in (link.start, link.stop))
