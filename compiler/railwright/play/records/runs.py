"""The ways that a recorded run can be read as routes.

The site has written routes in three ways over the years: as `hexes` alone, as `connections` (the hexes of each leg
from stop to stop), and as `connections` with `nodes` (the stops).
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice, product

from railwright.play.records.actions import Json
from railwright.play.records.table import Table
from railwright_runtime import IllegalMove, inspection
from railwright_runtime.contract.events import RoutesRun
from railwright_runtime.contract.moves import NamedRoute

MOST_READINGS = 64


@dataclass(slots=True)
class _Path:
    stops: list[str]  # the hex of each stop
    hexes: list[str]


class RunReader:
    """With `trust_revenue`, runs are paid as recorded. With `keep_routes` too, only those that are refused are."""

    def __init__(self, table: Table, trust_revenue: bool, keep_routes: bool) -> None:
        self.table = table
        self.trust_revenue = trust_revenue
        self.keep_routes = keep_routes

    def play(self, action: Json) -> None:
        company = self.table.names.entity(action)
        revenues = [route.get("revenue") for route in action["routes"]]
        revenues.append(action.get("extra_revenue") or 0)
        run = partial(self._run, company, action["routes"])
        if None in revenues:
            run()
        elif self.trust_revenue:
            # Rules may read the routes, as for a subsidy, so they are kept wherever they earn what was paid.
            checked = run if self.keep_routes else partial(self._run_for, run, sum(revenues))
            unchecked = partial(self.table.apply, {"by": company, "do": "run", "revenue": sum(revenues)})
            self.table.first_legal([checked, unchecked])
        else:
            self._run_or_advise(run)

    def _run(self, company: str, routes: list[Json]) -> None:
        """Runs the first legal reading of the routes. A train that stayed at home is left out."""
        by_route = [
            route_readings(route, self.table.trains.find(route["train"], company).side, self._has_stop)
            for route in routes
            if route.get("connections") or route.get("hexes")
        ]
        moves = ({"by": company, "do": "run", "routes": list(each)} for each in product(*by_route))
        self.table.first_legal(partial(self.table.apply, move) for move in islice(moves, MOST_READINGS))

    def _run_for(self, run: Callable[[], None], recorded: int) -> None:
        try:
            run()
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # A run that is taken on trust needs no routes that can be read.
            raise IllegalMove(f"Its routes cannot be read: {error}.") from None
        event = next(each for each in self.table.events if each["event"] == "routes_run")
        if not earns(event, recorded):
            raise IllegalMove(f"These routes do not earn {recorded}.")

    def _run_or_advise(self, run: Callable[[], None]) -> None:
        try:
            run()
        except IllegalMove as refusal:
            if self.table.step() != "run":
                raise
            raise IllegalMove(f"{refusal} To pay recorded runs unchecked, use --trust-revenue.") from None

    def _has_stop(self, hex_id: str) -> bool:
        return bool(inspection.stops_on(self.table.game, hex_id))


def earns(run: RoutesRun, recorded: int) -> bool:
    """A record has each route's revenue, and leaves out what a rule takes off the whole run."""
    of_routes = sum(route["revenue"] for route in run["routes"])
    return recorded == run["revenue"] or recorded == of_routes > run["revenue"]


def route_readings(route: Json, train: str, has_stop: Callable[[str], bool]) -> list[NamedRoute]:
    if route.get("connections"):
        paths = _joined(route["connections"])
        if not paths:
            raise ValueError(f"the legs of the {train}-train's route do not join")
    else:
        hexes = _straightened(route["hexes"])
        paths = [_Path([hex_id for hex_id in hexes if has_stop(hex_id)], hexes)]
    node_on = {node.rpartition("-")[0]: node for node in route.get("nodes") or ()}
    return [{"train": train, "stops": _stops(path, node_on), "hexes": path.hexes} for path in paths]


def _stops(path: _Path, node_on: dict[str, str]) -> list[str]:
    """The nodes come in no order, so they only tell which stop is meant on a hex that is visited once."""
    if len(set(path.stops)) < len(path.stops):
        visits = Counter(path.stops)
        node_on = {hex_id: node for hex_id, node in node_on.items() if visits[hex_id] == 1}
    return [node_on.get(hex_id, hex_id) for hex_id in path.stops]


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
