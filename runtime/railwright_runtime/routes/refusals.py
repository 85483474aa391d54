"""Putting into words why a route cannot be run. Nothing here is reached by a legal run that names its stops."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from railwright_runtime.core.atlas import FIRST_STOP, opposite, split_stop, stop_id
from railwright_runtime.core.board import Board


def stop_name(board: Board, stop: str) -> str:
    """A stop as a player would name it: by its hex, unless the hex has several."""
    hex_id, _ = split_stop(stop)
    label = stop if len(board.stops_on(hex_id)) > 1 else hex_id
    name = board.atlas.hexes[hex_id].name
    return label if name == hex_id else f"{name} ({label})"


def why_blocked(board: Board, stop: str) -> str:
    printed = board.stop(stop)
    if printed.terminal:
        why = "it is a terminus"
    elif printed.kind == "city":
        why = "its slots are full of other companies' stations"
    else:
        why = "it is an off-board"
    return f"cannot run through {stop_name(board, stop)}: {why}, so a route may only end there"


class _Way(NamedTuple):
    """How far a way between two stops has come. It may break one rule: it skips stops, or it reverses at a fork."""

    hex_id: str
    end: int
    entered: int  # how many of the named hexes are behind it
    fault: Literal["skip", "fork"] | None


def why_not_joined(board: Board, start: str, goals: Collection[str], along: Sequence[str] | None) -> str:
    """Why no leg joins two stops: finds the shortest way that breaks just one rule, and names that rule."""
    goal = next(iter(goals))
    goal_name = stop_name(board, goal) if len(goals) == 1 else split_stop(goal)[0]
    between = f"between {stop_name(board, start)} and {goal_name}"
    hex_id, index = split_stop(start)
    # This walk does not mind using track twice, so that is what is wrong with a way that has no other fault.
    pending = deque([(_Way(hex_id, FIRST_STOP + index, 0, None), f"would use the same track twice {between}")])
    seen = set()
    while pending:
        way, reason = pending.popleft()
        if way in seen:
            continue
        seen.add(way)
        face, rotation = board.face(way.hex_id)
        for end in face.onward[rotation][way.end]:
            if end < FIRST_STOP:
                pending.extend(_from_side(board, way._replace(end=end), reason, between, along))
                continue
            stop = stop_id(way.hex_id, end - FIRST_STOP)
            if stop in goals:
                return reason
            if way.fault != "fork" and stop != start:
                skips = reason if way.fault else f"cannot skip {stop_name(board, stop)}, which lies {between}"
                pending.append((way._replace(end=end, fault="skip"), skips))
    return f"finds no track {between}" if along is None else f"finds no track {between} along the hexes named"


def _from_side(
    board: Board, way: _Way, reason: str, between: str, along: Sequence[str] | None
) -> Iterator[tuple[_Way, str]]:
    """A way that has come to a side of its hex may cross it, or turn back into another branch of a fork."""
    next_hex = board.across(way.hex_id, way.end)
    if next_hex and along is None:
        yield _Way(next_hex, opposite(way.end), 0, way.fault), reason
    elif next_hex and along and next_hex in along[way.entered : way.entered + 1]:
        yield _Way(next_hex, opposite(way.end), way.entered + 1, way.fault), reason
    face, rotation = board.face(way.hex_id)
    is_fork = len(face.onward[rotation][way.end]) > 1
    if is_fork and way.fault is None:
        yield way._replace(fault="fork"), f"would reverse at the fork in {way.hex_id}, {between}"
