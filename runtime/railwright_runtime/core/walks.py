"""Following a company's track outward from some stops."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from railwright_runtime.core.atlas import FIRST_STOP, Stop, opposite, split_stop, stop_id
from railwright_runtime.core.board import Board
from railwright_runtime.core.crossings import Crossing, entered_ports

Port = tuple[str, int]  # a hex and one of its sides
Crossings = Sequence[Crossing[Port]]


# Where the segments that touch one end of a hex's track lead. First come the crossings, whether or not a closed border
# is in the way. Then come the stops, each with its id, what is printed on it, and its end.
_Onward = tuple[tuple[Crossing[Port], ...], tuple[tuple[str, Stop, int], ...]]

_NO_TRACK: _Onward = ((), ())


class Reach:
    def __init__(self, ports: Collection[Port], stops: dict[str, None]) -> None:
        self._ports = ports
        self.stops = stops  # a set that keeps its order

    @cached_property
    def sides(self) -> dict[str, set[int]]:
        """For each hex, the sides that track runs up to from outside."""
        sides = defaultdict(set)
        for hex_id, side in self._ports:
            sides[hex_id].add(side)
        return sides


def walk(board: Board, company: str, starts: Iterable[str], barred: Port | None = None) -> Reach:
    """All that a line from one of the stops can get to, without crossing any side twice or the side `barred` at all.

    A line that comes to a stop twice could leave out the loop between, so that needs no care.
    """
    track = _Track(board, company, barred)
    track.stops = dict.fromkeys(starts)
    first: list[Crossing[Port]] = []
    for hex_id, index in [split_stop(stop) for stop in track.stops]:
        first += track.crossings_from((hex_id, FIRST_STOP + index))
    return Reach(entered_ports(first, track.crossings_from), track.stops)


def is_reached(board: Board, company: str, hex_id: str, sides: Iterable[int]) -> bool:
    """Whether a walk from the company's stations would run up to one of these sides of a hex.

    A line can be run either way. So this starts at the hex, and stops at the first station, which is seldom far.
    """
    track = _Track(board, company, None)
    stations = set(board.stations(company))

    def onward(port: Port) -> Crossings:
        return track.crossings_from(port) if stations.isdisjoint(track.stops) else ()

    next_hexes = {side: board.across(hex_id, side) for side in sides}
    entered_ports([((hex_id, side), (other, opposite(side))) for side, other in next_hexes.items() if other], onward)
    return not stations.isdisjoint(track.stops)


class _Track:
    """The track as one company may use it, and the stops that it has led to so far."""

    def __init__(self, board: Board, company: str, barred: Port | None) -> None:
        self.board = board
        self.company = company
        self.shut = _shut_ports(board, barred) if barred or board.atlas.closed_borders else None
        self.stops: dict[str, None] = {}

    def crossings_from(self, place: Port) -> Crossings:
        """Where the track of one hex leads from one of its ends. The stops on the way are noted."""
        board = self.board
        hex_id, start = place
        key = (hex_id, board.tiles.get(hex_id))
        table: list[_Onward] | None = board.atlas.onward_tables.get(key)
        if table is None:
            table = board.atlas.onward_tables[key] = _onward_table(board, hex_id)
        crossings, next_stops = table[start]
        if next_stops:
            ends = [start]
            for near_end in ends:  # The list grows by the stops that a train can run through.
                for stop, printed, end in table[near_end][1]:
                    self.stops[stop] = None
                    if end not in ends and board.passable(stop, printed, self.company):
                        ends.append(end)
                        crossings += table[end][0]
        return _open_only(crossings, self.shut) if self.shut else crossings


def _open_only(crossings: Crossings, shut: set[Port]) -> Crossings:
    return [crossing for crossing in crossings if crossing[0] not in shut]


def _onward_table(board: Board, hex_id: str) -> list[_Onward]:
    """By end. It depends only on the hex and what lies on it, so every game of a title shares it."""
    face, rotation = board.face(hex_id)
    neighbors = board.atlas.hexes[hex_id].neighbors
    table = [_NO_TRACK] * len(face.onward[rotation])
    for near_end, far_ends in enumerate(face.onward[rotation]):
        for end in far_ends:
            crossings, stops = table[near_end]
            if end >= FIRST_STOP:
                stops += ((stop_id(hex_id, end - FIRST_STOP), face.stops[end - FIRST_STOP], end),)
            elif next_hex := neighbors[end]:
                crossings += (((hex_id, end), (next_hex, opposite(end))),)
            table[near_end] = crossings, stops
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
    ports: dict[Port, None] = {}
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
                port = (next_hex, opposite(end))
                if port not in ports:
                    ports[port] = None
                    pending.append(port)
    return Reach(ports, stops)
