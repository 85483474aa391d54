"""Following track from one stop to the next."""

from collections import deque
from collections.abc import Iterator

from railwright_runtime.core.atlas import FIRST_STOP, opposite, split_stop, stop_id
from railwright_runtime.core.board import Board
from railwright_runtime.routes.budget import Budget

# Track that only one train may use: a side, named by its two hexes, or a line inside a hex, named by its two stops.
Piece = tuple[str, str]

# The stop where it ends, the hexes entered on the way, and the pieces used.
Leg = tuple[str, tuple[str, ...], tuple[Piece, ...]]


def piece(one: str, other: str) -> Piece:
    return (one, other) if one < other else (other, one)


def legs(board: Board, start: str, budget: Budget) -> Iterator[Leg]:
    """Every way from a stop to a next stop, shortest first.

    Each step leaves a hex by the far end of a segment, so no leg reverses at a fork. Ends early if the budget does.
    """
    hex_id, index = split_stop(start)
    # Each entry is a hex, the end of track that the leg has come to in it, and the hexes and pieces so far.
    pending: deque[tuple[str, int, tuple[str, ...], tuple[Piece, ...]]] = deque()
    pending.append((hex_id, FIRST_STOP + index, (), ()))
    while pending and budget.left >= 0:
        hex_id, near_end, hexes, pieces = pending.popleft()
        budget.left -= 8 + len(hexes)
        face, rotation = board.face(hex_id)
        for end in face.onward[rotation][near_end]:
            if end >= FIRST_STOP:
                stop = stop_id(hex_id, end - FIRST_STOP)
                # A leg that has crossed no side uses the line between two stops of one hex.
                yield stop, hexes, pieces or (piece(start, stop),)
                continue
            next_hex = board.across(hex_id, end)
            if next_hex is None:
                continue
            side = piece(hex_id, next_hex)
            if side not in pieces:
                pending.append((next_hex, opposite(end), (*hexes, next_hex), (*pieces, side)))


def legs_along(board: Board, start: str, budget: Budget, along: tuple[str, ...]) -> list[Leg]:
    """Those of `legs` that enter the first few of these hexes, which must cross no side twice.

    The next hex settles the side that a leg leaves by, so there is only one line to follow.
    """
    hex_id, index = split_stop(start)
    near_end = FIRST_STOP + index
    pieces: tuple[Piece, ...] = ()
    found: list[Leg] = []
    while budget.left >= 0:
        entered = len(pieces)
        budget.left -= 8 + entered
        next_hex = along[entered] if entered < len(along) else None
        neighbors = board.atlas.hexes[hex_id].neighbors
        leaves_by = None
        face, rotation = board.face(hex_id)
        for end in face.onward[rotation][near_end]:
            if end >= FIRST_STOP:
                stop = stop_id(hex_id, end - FIRST_STOP)
                found.append((stop, along[:entered], pieces or (piece(start, stop),)))
            elif neighbors[end] == next_hex:
                leaves_by = end
        if leaves_by is None or next_hex is None or board.across(hex_id, leaves_by) is None:
            break
        pieces += (piece(hex_id, next_hex),)
        hex_id, near_end = next_hex, opposite(leaves_by)
    return found
