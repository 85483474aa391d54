"""Where a company's track leads, and which lays that entitles it to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from railwright_runtime.core.atlas import FIRST_STOP, Face, Fit, split_stop, stop_id
from railwright_runtime.core.board import Board
from railwright_runtime.mechanisms.track import find_fit, with_tile

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

FUEL_PER_TILE = 10  # what a walk over the map is charged


class Reach(NamedTuple):
    sides: dict[str, set[int]]  # for each hex, the sides that track runs up to from outside
    stops: dict[str, None]  # a set that keeps its order


def company_reach(engine: "Engine", company: str) -> Reach:
    """The stops and hex sides that a company can get to from its stations."""
    board = engine.state.board
    key = ("reach", company)
    reach: Reach | None = board.cache.get(key)
    if reach is None:
        reach = board.cache[key] = walk(board, company, board.stations(company))
    return reach


def stops_reached(engine: "Engine", company: str, start: str) -> list[str]:
    """The other stops that a company's trains can get to from one stop."""
    return [stop for stop in walk(engine.state.board, company, [start]).stops if stop != start]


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


def walk(board: Board, company: str, starts: Iterable[str]) -> Reach:
    """Follows track outward from some stops. Each step enters a hex, so none reverses at a fork."""
    sides: dict[str, set[int]] = defaultdict(set)
    stops = dict.fromkeys(starts)
    pending = [(hex_id, FIRST_STOP + index) for hex_id, index in map(split_stop, stops)]
    while pending:
        hex_id, near_end = pending.pop()
        face, rotation = board.face(hex_id)
        for end in face.onward[rotation][near_end]:
            if end >= FIRST_STOP:
                stop = stop_id(hex_id, end - FIRST_STOP)
                if stop not in stops:
                    stops[stop] = None
                    if board.passable(stop, face.stops[end - FIRST_STOP], company):
                        pending.append((hex_id, end))
            elif next_hex := board.across(hex_id, end):
                side = (end + 3) % 6  # This is `opposite`, without a call in the busiest loop.
                if side not in sides[next_hex]:
                    sides[next_hex].add(side)
                    pending.append((next_hex, side))
    return Reach(sides, stops)


def reach_refusal(engine: "Engine", company: str, hex_id: str, tile: str, rotation: int, rule: str) -> str | None:
    """Why the company's track does not entitle it to this lay, under a `track_rule`."""
    board = engine.state.board
    old, _ = board.face(hex_id)
    new = board.atlas.tiles[tile]
    fit = find_fit(board, hex_id, tile, rotation)
    entries = [side for side in company_reach(engine, company).sides.get(hex_id, ()) if side in new.exits[rotation]]
    stations = [index for index, stop in enumerate(board.stops_on(hex_id)) if board.has_station(company, stop)]
    if fit is None or not (entries or stations):
        return f"{engine.rules.name(company)} has no track that leads onto that tile on {hex_id}."
    if rule == "permissive" or not old.has_track:
        return None

    starts = entries + [FIRST_STOP + fit.stops[index] for index in stations]
    usable_ends = _usable_ends(with_tile(board, hex_id, tile, rotation), company, hex_id, starts)
    for a, b in _improved_segments(old, new, rotation, fit, rule):
        if a in usable_ends or b in usable_ends:
            return None
    gain = "new track" if rule == "restrictive" else "new track or a stop whose value changed"
    return f"{engine.rules.name(company)} must be able to use {gain} on {hex_id}."


def _improved_segments(old: Face, new: Face, rotation: int, fit: Fit, rule: str) -> list[tuple[int, int]]:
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


def _usable_ends(board: Board, company: str, hex_id: str, starts: list[int]) -> list[int]:
    """The ends in one hex from which a train can go on: the given ones, and the stops that it can run through."""
    face, rotation = board.face(hex_id)
    ends = list(starts)
    for near_end in ends:  # The list grows as it is read.
        for end in face.onward[rotation][near_end]:
            if end >= FIRST_STOP and end not in ends:
                index = end - FIRST_STOP
                if board.passable(stop_id(hex_id, index), face.stops[index], company):
                    ends.append(end)
    return ends
