"""Following track from one stop to the next."""

from collections import deque
from collections.abc import Iterator, Sequence

from railwright_runtime.core.atlas import FIRST_STOP, opposite, split_stop, stop_id
from railwright_runtime.core.board import Board

# Track that only one train may use: a side, named by its two hexes, or a line inside a hex, named by its two stops.
Piece = tuple[str, str]
# The stop reached, the hexes entered on the way, and the track used.
Leg = tuple[str, tuple[str, ...], tuple[Piece, ...]]


class Budget:
    """Steps of work still allowed. Counting steps, not seconds, gives every machine the same answer."""

    __slots__ = ("left",)

    def __init__(self, steps: int) -> None:
        self.left = steps


def piece(one: str, other: str) -> Piece:
    return (one, other) if one < other else (other, one)


def legs(board: Board, start: str, budget: Budget, along: Sequence[str] | None = None) -> Iterator[Leg]:
    """Every way from a stop to a next stop, shortest first, keeping to the hexes `along` if they are given.

    Each step leaves a hex by the far end of a segment, so no leg reverses at a fork. Ends early if the budget does.
    """
    hex_id, index = split_stop(start)
    ahead: deque[tuple[str, int, tuple[str, ...], tuple[Piece, ...]]] = deque([(hex_id, FIRST_STOP + index, (), ())])
    while ahead and budget.left >= 0:
        hex_id, near, hexes, track = ahead.popleft()
        budget.left -= 8 + len(hexes)
        face, rotation = board.face(hex_id)
        for end in face.onward[rotation][near]:
            if end >= FIRST_STOP:
                stop = stop_id(hex_id, end - FIRST_STOP)
                yield stop, hexes, track or (piece(start, stop),)
            elif other := board.across(hex_id, end):
                side = piece(hex_id, other)
                if side not in track and (along is None or (len(hexes) < len(along) and along[len(hexes)] == other)):
                    ahead.append((other, opposite(end), (*hexes, other), (*track, side)))
