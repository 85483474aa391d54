"""Following a company's track outward from some stops."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from railwright_runtime.core.atlas import FIRST_STOP, Stop, opposite, split_stop, stop_id
from railwright_runtime.core.board import Board
from railwright_runtime.core.crossings import Crossing, entered_ports

Port = tuple[str, int]  # a hex and one of its sides
Crossings = Sequence[Crossing[Port]]


class Reach(NamedTuple):
    sides: dict[str, set[int]]  # for each hex, the sides that track runs up to from outside
    stops: dict[str, None]  # a set that keeps its order


class _Onward(NamedTuple):
    """Where the segments that touch one end of a hex's track lead."""

    crossings: tuple[Crossing[Port], ...]  # whether or not a closed border is in the way
    stops: tuple[tuple[str, Stop, int], ...]  # the id of each, what is printed on it, and its end


def walk(board: Board, company: str, starts: Iterable[str], barred: Port | None = None) -> Reach:
    """All that a line from one of the stops can get to, without crossing any side twice or the side `barred` at all.

    A line that comes to a stop twice could leave out the loop between, so that needs no care.
    """
    stops = dict.fromkeys(starts)
    shut = _shut_ports(board, barred)
    tiles, tables = board.tiles, board.atlas.onward_tables

    def crossings_from(place: Port) -> Crossings:
        """Where the track of one hex leads from one of its ends. The stops on the way are noted."""
        hex_id, start = place
        key = (hex_id, tiles.get(hex_id))
        table: list[_Onward] = tables.get(key) or tables.setdefault(key, _onward_table(board, hex_id))
        crossings, next_stops = table[start]
        if next_stops:
            ends = [start]
            for near_end in ends:  # The list grows by the stops that a train can run through.
                for stop, printed, end in table[near_end].stops:
                    stops[stop] = None
                    if end not in ends and board.passable(stop, printed, company):
                        ends.append(end)
                        crossings += table[end].crossings
        return [crossing for crossing in crossings if crossing[0] not in shut] if shut else crossings

    places = [(hex_id, FIRST_STOP + index) for hex_id, index in map(split_stop, stops)]
    first = [crossing for place in places for crossing in crossings_from(place)]
    sides: dict[str, set[int]] = defaultdict(set)
    for hex_id, side in entered_ports(first, crossings_from):
        sides[hex_id].add(side)
    return Reach(sides, stops)


def _onward_table(board: Board, hex_id: str) -> list[_Onward]:
    """By end. It depends only on the hex and what lies on it, so every game of a title shares it."""
    face, rotation = board.face(hex_id)
    neighbors = board.atlas.hexes[hex_id].neighbors
    table = []
    for far_ends in face.onward[rotation]:
        crossings = []
        stops = []
        for end in far_ends:
            if end >= FIRST_STOP:
                stops.append((stop_id(hex_id, end - FIRST_STOP), face.stops[end - FIRST_STOP], end))
            elif next_hex := neighbors[end]:
                crossings.append(((hex_id, end), (next_hex, opposite(end))))
        table.append(_Onward(tuple(crossings), tuple(stops)))
    return table


def _shut_ports(board: Board, barred: Port | None) -> set[Port]:
    """Both ports of the barred side, and of each border that is still closed."""
    sides = [(border.hexes[0], border.side) for border in board.atlas.closed_borders if border.id not in board.opened]
    if barred:
        sides.append(barred)
    shut = set(sides)
    for hex_id, side in sides:
        if next_hex := board.atlas.hexes[hex_id].neighbors[side]:
            shut.add((next_hex, opposite(side)))
    return shut


def walk_with_recrossing(board: Board, company: str, starts: Iterable[str]) -> Reach:
    """The walk of games that were saved without the ruling SINGLE_CROSSING. A line may cross a side both ways."""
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
                side = opposite(end)
                if side not in sides[next_hex]:
                    sides[next_hex].add(side)
                    pending.append((next_hex, side))
    return Reach(sides, stops)
