"""The ways that a recorded run can be read as routes.

The site has written routes in three ways over the years: as `hexes` alone, as `connections` (the hexes of each leg
from stop to stop), and as `connections` with `nodes` (the stops).
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, product
from typing import NamedTuple

from railwright.play.records.actions import Json
from railwright.play.records.names import type_of
from railwright_runtime.contract.moves import NamedRoute

MOST_READINGS = 64


class _Path(NamedTuple):
    stops: list[str]  # the hex of each stop
    hexes: list[str]


def readings(routes: list[Json], has_stop: Callable[[str], bool]) -> Iterator[list[NamedRoute]]:
    """Each way to read all the routes of a run. A train that stayed at home is left out."""
    run = [route for route in routes if route.get("connections") or route.get("hexes")]
    by_route = [_route_readings(route, has_stop) for route in run]
    return map(list, islice(product(*by_route), MOST_READINGS))


def _route_readings(route: Json, has_stop: Callable[[str], bool]) -> list[NamedRoute]:
    train = type_of(route["train"])
    if route.get("connections"):
        paths = _joined(route["connections"])
        if not paths:
            raise ValueError(f"the legs of the {train}-train's route do not join")
    else:
        hexes = _straightened(route["hexes"])
        paths = [_Path([hex_id for hex_id in hexes if has_stop(hex_id)], hexes)]
    nodes = route.get("nodes") or []
    return [{"train": train, "stops": _stops(path, nodes), "hexes": path.hexes} for path in paths]


def _stops(path: _Path, nodes: list[str]) -> list[str]:
    """The nodes come in no order, so they only tell which stop is meant on a hex that is visited once."""
    visits = Counter(path.stops)
    node_on = {node.rpartition("-")[0]: node for node in nodes}
    return [node_on.get(hex_id, hex_id) if visits[hex_id] == 1 else hex_id for hex_id in path.stops]


def _straightened(hexes: list[str]) -> list[str]:
    """The oldest records list hexes as they were clicked, which may go out to either end and back again."""
    from_first_end = _from_turning_point(hexes)
    return _from_turning_point(from_first_end[::-1])[::-1]


def _from_turning_point(hexes: list[str]) -> list[str]:
    for turn in range(1, len(hexes) - 1):
        way_out = hexes[:turn]
        way_back = hexes[turn + 1 : 2 * turn + 1]
        if way_out == way_back[::-1]:
            return hexes[turn:]
    return hexes


def _joined(legs: list[list[str]]) -> list[_Path]:
    """Each way to join the legs end to end. Any of them may be written in either direction."""
    starts = dict.fromkeys((legs[0][0], legs[0][-1]))
    paths = [_Path([start], [start]) for start in starts]
    for leg in legs:
        directions = [leg] if leg == leg[::-1] else [leg, leg[::-1]]
        paths = [
            _Path([*path.stops, hexes[-1]], path.hexes + hexes[1:])
            for path in paths
            for hexes in directions
            if hexes[0] == path.hexes[-1]
        ]
        del paths[MOST_READINGS:]
    return paths
