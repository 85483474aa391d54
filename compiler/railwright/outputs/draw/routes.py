"""A train's route, painted along the track that it runs on."""

import itertools
from collections.abc import Mapping, Sequence

from railwright.model.geometry import FIRST_STOP
from railwright_runtime.contract.bundle import Bundle

from .board import adjacent, hex_centers
from .face import Layout
from .palette import ROUTES
from .plan import TRACK, Plan, Rail
from .svg import stroke
from .track import path_of, rails_between


def paint_route(
    bundle: Bundle, layouts: Mapping[str, Layout], number: int, stops: Sequence[str], hexes: Sequence[str]
) -> str:
    centers = hex_centers(bundle)
    path = ""
    for hex_id, rail in route_rails(bundle, layouts, stops, hexes):
        start, first_handle, second_handle, end = (point + centers[hex_id] for point in rail.curve)
        path += path_of(rail._replace(curve=(start, first_handle, second_handle, end)))
    return stroke(path, ROUTES[number % len(ROUTES)], TRACK - 3, data_route=number)


def route_rails(
    bundle: Bundle, layouts: Mapping[str, Layout], stops: Sequence[str], hexes: Sequence[str]
) -> list[tuple[str, Rail]]:
    """The track that a route runs on. It may cross a hex without calling at the stop there."""
    beside = adjacent(bundle)

    def side_toward(hex_id: str, other: str | None) -> int | None:
        """The side as the face on the hex counts it."""
        if other is None or other not in beside[hex_id]:
            return None
        return (beside[hex_id].index(other) - layouts[hex_id].rotation) % 6

    path = [hex_id for hex_id, _ in itertools.groupby(hexes)]
    ahead = list(stops)
    found = []
    for before, hex_id, after in zip([None, *path], path, [*path[1:], None], strict=False):
        indexes = _next_stops_on(hex_id, ahead)
        rails, visited = _across(layouts[hex_id].plan, side_toward(hex_id, before), side_toward(hex_id, after), indexes)
        found += [(hex_id, rail) for rail in rails]
        del ahead[:visited]
    return found


def _next_stops_on(hex_id: str, stops: list[str]) -> list[int]:
    """The indexes of the first stops, for as long as they lie on this hex."""
    here = itertools.takewhile(lambda stop: stop.rpartition("-")[0] == hex_id, stops)
    return [int(stop.rpartition("-")[2]) for stop in here]


def _across(plan: Plan, entry: int | None, way_out: int | None, stops: list[int]) -> tuple[list[Rail], int]:
    """The track across one hex that calls at as many of these stops as it can, and how many that is."""
    for count in range(len(stops), 0, -1):
        via = stops[:count]
        start = FIRST_STOP + via[0] if entry is None else entry
        goal = FIRST_STOP + via[-1] if way_out is None else way_out
        if rails := rails_between(plan, start, goal, via):
            return rails, count
    if entry is None or way_out is None:
        return [], 0
    return rails_between(plan, entry, way_out, []), 0
