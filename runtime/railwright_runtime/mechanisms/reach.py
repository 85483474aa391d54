"""Where a company's track leads, and which lays that entitles it to."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from railwright_runtime.core.atlas import FIRST_STOP, Face, Fit, Segment, opposite, stop_id
from railwright_runtime.core.board import Board
from railwright_runtime.core.rulings import Ruling
from railwright_runtime.core.walks import Reach, is_reached, walk, walk_with_recrossing
from railwright_runtime.mechanisms.track import find_fit, with_tile

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

FUEL_PER_TILE = 10  # what a walk over the map is charged

_NOWHERE = Reach((), {})


def company_reach(engine: "Engine", company: str) -> Reach:
    """The stops and hex sides that a company can get to from its stations."""
    board = engine.state.board
    key = _cache_key(engine, company)
    reach: Reach | None = board.cache.get(key)
    if reach is None:
        reach = board.cache[key] = _reach_from(engine, company, board.stations(company))
    return reach


def _cache_key(engine: "Engine", company: str) -> Hashable:
    return ("reach", company, engine.state.follows(Ruling.SINGLE_CROSSING))


def stops_reached(engine: "Engine", company: str, start: str) -> list[str]:
    """The other stops that a company's trains can get to from one stop."""
    return [stop for stop in _reach_from(engine, company, [start]).stops if stop != start]


def _reach_from(engine: "Engine", company: str, starts: list[str]) -> Reach:
    if engine.state.follows(Ruling.SINGLE_CROSSING):
        return walk(engine.state.board, company, starts)
    return walk_with_recrossing(engine.state.board, company, starts)


def has_route(engine: "Engine", company: str) -> bool:
    """Whether a train of the company would have somewhere to run."""
    if company in engine.state.routed:
        return True
    board = engine.state.board
    engine.burn(FUEL_PER_TILE * len(board.tiles))
    return any(
        engine.value("makes_route", company=company, stop=stop)
        for station in board.stations(company)
        for stop in stops_reached(engine, company, station)
    )


def reach_refusal(engine: "Engine", company: str, hex_id: str, tile: str, rotation: int, rule: str) -> str | None:
    """Why the company's track does not entitle it to this lay, under a `track_rule`."""
    board = engine.state.board
    old, _ = board.face(hex_id)
    new = board.atlas.tiles[tile]
    fit = find_fit(board, hex_id, tile, rotation)
    has_station = bool(_station_ends(board, company, hex_id))
    must_improve = rule != "permissive" and old.has_track
    if must_improve and not has_station:
        company_reach(engine, company)  # It is needed below, and saves `_arrives` its own walk.
    if fit is None or not (has_station or _arrives(engine, company, hex_id, new.exits[rotation])):
        return f"{engine.rules.name(company)} has no track that leads onto that tile on {hex_id}."
    if not must_improve:
        return None

    laid = with_tile(board, hex_id, tile, rotation)
    improved = _improved_segments(old, new, rotation, fit, rule)
    # A line from a station on the hex crosses no side, so no walk is needed to find it.
    if has_station and _approaches(laid, company, hex_id, _NOWHERE, improved):
        return None
    if _reaches_improvement(engine, laid, company, hex_id, fit, improved):
        return None
    gain = "new track" if rule == "restrictive" else "new track or a stop whose value changed"
    return f"{engine.rules.name(company)} must be able to use {gain} on {hex_id}."


def _arrives(engine: "Engine", company: str, hex_id: str, exits: list[int]) -> bool:
    """A listing of lays has the whole reach at hand. For a single lay, it is quicker to look back from the hex."""
    board = engine.state.board
    if _cache_key(engine, company) not in board.cache and engine.state.follows(Ruling.SINGLE_CROSSING):
        return is_reached(board, company, hex_id, exits)
    return not company_reach(engine, company).sides.get(hex_id, set()).isdisjoint(exits)


def _reaches_improvement(
    engine: "Engine", laid: Board, company: str, hex_id: str, fit: Fit, improved: list[Segment]
) -> bool:
    if not engine.state.follows(Ruling.SINGLE_CROSSING):
        return bool(_approaches(laid, company, hex_id, company_reach(engine, company), improved))
    if _changes_old_lines(engine.state.board, laid, company, hex_id, fit):
        return _can_use(laid, company, hex_id, walk(laid, company, laid.stations(company)), improved)
    # Until a line first uses something improved, it runs as it did before the lay, so the known reach serves.
    return _can_use(laid, company, hex_id, company_reach(engine, company), improved)


def _improved_segments(old: Face, new: Face, rotation: int, fit: Fit, rule: str) -> list[Segment]:
    """The segments of an upgrade of which a company must be able to use one."""
    changed_stops = set()
    if rule == "semi_restrictive":
        for old_index, new_index in enumerate(fit.stops):
            if old.stops[old_index].revenue != new.stops[new_index].revenue:
                changed_stops.add(FIRST_STOP + new_index)
    return [
        segment
        for index, segment in enumerate(new.segments[rotation])
        if index in fit.new or not changed_stops.isdisjoint(segment)
    ]


def _changes_old_lines(board: Board, laid: Board, company: str, hex_id: str, fit: Fit) -> bool:
    """Whether a lay joins two stops into one, or changes whether the company may run through a stop."""
    if len(set(fit.stops)) < len(fit.stops):
        return True
    for old_index, new_index in enumerate(fit.stops):
        old, new = stop_id(hex_id, old_index), stop_id(hex_id, new_index)
        if board.passable(old, board.stop(old), company) != laid.passable(new, laid.stop(new), company):
            return True
    return False


def _can_use(laid: Board, company: str, hex_id: str, reach: Reach, segments: list[Segment]) -> bool:
    """Whether a line can run the whole length of one of the segments, so not up to a side that it has crossed."""
    in_doubt = []
    for far_end in _approaches(laid, company, hex_id, reach, segments):
        next_hex = laid.across(hex_id, far_end) if far_end < FIRST_STOP else None
        if next_hex is None or opposite(far_end) not in reach.sides.get(next_hex, ()):
            return True
        in_doubt.append(far_end)
    # Some line leaves the hex by each of these sides. One that does not must still come to the segment.
    for side in in_doubt:
        reach_without_side = walk(laid, company, laid.stations(company), barred=(hex_id, side))
        if side in _approaches(laid, company, hex_id, reach_without_side, segments):
            return True
    return False


def _approaches(laid: Board, company: str, hex_id: str, reach: Reach, segments: list[Segment]) -> list[int]:
    """The far end of each segment that a line can start along."""
    face, rotation = laid.face(hex_id)
    near_ends = [*reach.sides.get(hex_id, ()), *_station_ends(laid, company, hex_id)]
    for near_end in near_ends:  # The list grows by the stops that a train can run through.
        for end in face.onward[rotation][near_end]:
            if end >= FIRST_STOP and end not in near_ends:
                index = end - FIRST_STOP
                if laid.passable(stop_id(hex_id, index), face.stops[index], company):
                    near_ends.append(end)
    both_ways = [*segments, *((b, a) for a, b in segments)]
    return sorted({far_end for near_end, far_end in both_ways if near_end in near_ends}, reverse=True)


def _station_ends(board: Board, company: str, hex_id: str) -> list[int]:
    stops = board.stops_on(hex_id)
    return [FIRST_STOP + index for index, stop in enumerate(stops) if board.has_station(company, stop)]
