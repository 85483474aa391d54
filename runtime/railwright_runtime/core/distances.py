"""How far it is along the track from a stop to a company's nearest station."""

from collections import deque
from typing import NamedTuple

from railwright_runtime.core.atlas import FIRST_STOP, opposite, split_stop, stop_id
from railwright_runtime.core.board import Board


class _Line(NamedTuple):
    """A line of track from the stop, as far as it has been followed."""

    hex_id: str
    end: int  # where it is on that hex: a side or a stop
    hexes: frozenset[str]
    crossed: frozenset[frozenset[str]]  # the sides, each named by its two hexes


def track_distance(board: Board, company: str, start: str) -> int | None:
    """The different hexes on the shortest line to a station, less one. None if the company cannot reach the stop."""
    hex_id, index = split_stop(start)
    lines = deque([_Line(hex_id, FIRST_STOP + index, frozenset({hex_id}), frozenset())])
    seen = set()
    while lines:
        line = lines.popleft()
        if (line.hex_id, line.end) in seen:
            continue
        seen.add((line.hex_id, line.end))
        if line.end >= FIRST_STOP:
            stop = stop_id(line.hex_id, line.end - FIRST_STOP)
            if board.has_station(company, stop):
                return len(line.hexes) - 1
            if stop != start and not board.passable(stop, board.stop(stop), company):
                continue
        for longer in _longer_lines(board, line):
            # A line that has entered no new hex goes to the front, so lines are taken in order of their length.
            if longer.hexes == line.hexes:
                lines.appendleft(longer)
            else:
                lines.append(longer)
    return None


def _longer_lines(board: Board, line: _Line) -> list[_Line]:
    face, rotation = board.face(line.hex_id)
    longer = []
    for end in face.onward[rotation][line.end]:
        if end >= FIRST_STOP:
            longer.append(line._replace(end=end))
            continue
        next_hex = board.across(line.hex_id, end)
        if next_hex is None:
            continue
        side = frozenset({line.hex_id, next_hex})
        if side not in line.crossed:
            longer.append(_Line(next_hex, opposite(end), line.hexes | {next_hex}, line.crossed | {side}))
    return longer
