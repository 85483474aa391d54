"""The ways that a recorded run can be read as routes. The site has written routes in three ways over the years."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, product
from typing import Any

Json = dict[str, Any]

MOST_READINGS = 64


def readings(routes: list[Json], has_stop: Callable[[str], bool]) -> Iterator[list[Json]]:
    ways = [list(islice(_ways(route, has_stop), MOST_READINGS)) for route in routes if _ran(route)]
    return map(list, islice(product(*ways), MOST_READINGS))


def _ran(route: Json) -> bool:
    return bool(route.get("connections") or route.get("hexes"))


def _ways(route: Json, has_stop: Callable[[str], bool]) -> Iterator[Json]:
    train = route["train"].rpartition("-")[0]
    if route.get("connections"):
        chains = _chains(route["connections"])
        if not chains:
            raise ValueError(f"the legs of the {train}-train's route do not join")
    else:
        hexes = _straightened(_straightened(route["hexes"])[::-1])[::-1]
        chains = [([each for each in hexes if has_stop(each)], hexes)]
    nodes = route.get("nodes") or ()
    for stops, hexes in chains:
        # The nodes come in no order, so they only settle a hex that is visited once.
        visits = Counter(stops)
        settled = {hex_id: node for node in nodes if visits[hex_id := node.rpartition("-")[0]] == 1}
        yield {"train": train, "stops": [settled.get(each, each) for each in stops], "hexes": hexes}


def _straightened(hexes: list[str]) -> list[str]:
    """The oldest records list hexes as they were clicked, which may go out to one end and back again."""
    turns = (at for at in range(1, len(hexes) - 1) if hexes[:at] == hexes[2 * at : at : -1])
    return hexes[next(turns, 0) :]


def _chains(legs: list[list[str]]) -> list[tuple[list[str], list[str]]]:
    """Each leg may be written in either direction. Gives the stops and all hexes of each way to join them."""
    chains = [([end], [end]) for end in dict.fromkeys((legs[0][0], legs[0][-1]))]
    for leg in legs:
        turned = [leg] if leg == leg[::-1] else [leg, leg[::-1]]
        chains = [
            ([*stops, way[-1]], hexes + way[1:]) for stops, hexes in chains for way in turned if way[0] == hexes[-1]
        ]
        del chains[MOST_READINGS:]
    return chains
