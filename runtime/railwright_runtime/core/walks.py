"""Following a company's track outward from some stops."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from railwright_runtime.core.atlas import FIRST_STOP, opposite, split_stop, stop_id
from railwright_runtime.core.board import Board
from railwright_runtime.core.crossings import Crossing, entered_ports

Port = tuple[str, int]  # a hex and one of its sides


class Reach(NamedTuple):
    sides: dict[str, set[int]]  # for each hex, the sides that track runs up to from outside
    stops: dict[str, None]  # a set that keeps its order


def walk(board: Board, company: str, starts: Iterable[str], barred: Port | None = None) -> Reach:
    """All that a line from one of the stops can get to, without crossing any side twice or the side `barred` at all.

    A line that comes to a stop twice could leave out the loop between, so that needs no care.
    """
    stops = dict.fromkeys(starts)
    barred_ports: tuple[Port, ...] = ()
    if barred and (beyond := board.across(*barred)):
        barred_ports = (barred, (beyond, opposite(barred[1])))

    def crossings_from(place: tuple[str, int]) -> list[Crossing[Port]]:
        """Where the track of one hex leads from one of its ends. The stops on the way are noted."""
        hex_id, start = place
        face, rotation = board.face(hex_id)
        onward = face.onward[rotation]
        crossings = []
        passed = [start]
        for near_end in passed:  # The list grows as it is read.
            for end in onward[near_end]:
                if end in passed:
                    continue
                if end >= FIRST_STOP:
                    stop = stop_id(hex_id, end - FIRST_STOP)
                    stops[stop] = None
                    if board.passable(stop, face.stops[end - FIRST_STOP], company):
                        passed.append(end)
                elif (hex_id, end) not in barred_ports and (next_hex := board.across(hex_id, end)):
                    crossings.append(((hex_id, end), (next_hex, opposite(end))))
        return crossings

    places = [(hex_id, FIRST_STOP + index) for hex_id, index in map(split_stop, stops)]
    first = [crossing for place in places for crossing in crossings_from(place)]
    sides: dict[str, set[int]] = {}
    for hex_id, side in entered_ports(first, crossings_from):
        sides.setdefault(hex_id, set()).add(side)
    return Reach(sides, stops)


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
