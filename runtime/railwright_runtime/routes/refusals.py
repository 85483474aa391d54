"""Putting into words why a route cannot be run. Nothing here is reached by a legal run that names its stops."""

from collections import deque
from collections.abc import Collection, Sequence

from railwright_runtime.core.atlas import FIRST_STOP, opposite, split_stop, stop_id
from railwright_runtime.core.board import Board


def place(board: Board, stop: str) -> str:
    """A stop as a player would name it: by its hex, unless the hex has several."""
    hex_id = split_stop(stop)[0]
    name, short = board.atlas.hexes[hex_id].name, stop if len(board.stops_on(hex_id)) > 1 else hex_id
    return short if name == hex_id else f"{name} ({short})"


def blocked(board: Board, stop: str) -> str:
    why = "its slots are full of other companies' stations" if board.stop(stop).kind == "city" else "it is an off-board"
    return f"cannot run through {place(board, stop)}: {why}, so a route may only end there"


def gap(board: Board, start: str, goals: Collection[str], along: Sequence[str] | None) -> str:
    """Why no leg joins two stops: finds the shortest way that breaks just one rule, and names that rule."""
    goal = next(iter(goals))
    ends = f"{place(board, start)} and {place(board, goal) if len(goals) == 1 else split_stop(goal)[0]}"
    hex_id, index = split_stop(start)
    # A hex, an end in it, how many of the named hexes are behind, and the rule broken so far with its reason.
    ahead = deque([(hex_id, FIRST_STOP + index, 0, "", f"would use the same track twice between {ends}")])
    seen = set()
    while ahead:
        hex_id, near, count, broken, reason = ahead.popleft()
        if (hex_id, near, count, broken) in seen:
            continue
        seen.add((hex_id, near, count, broken))
        face, rotation = board.face(hex_id)
        for end in face.onward[rotation][near]:
            if end >= FIRST_STOP:
                stop = stop_id(hex_id, end - FIRST_STOP)
                if stop in goals:
                    return reason
                if broken != "fork" and stop != start:
                    skips = reason if broken else f"cannot skip {place(board, stop)}, which lies between {ends}"
                    ahead.append((hex_id, end, count, "skip", skips))
                continue
            other = board.across(hex_id, end)
            if other and (along is None or other in along[count : count + 1]):
                ahead.append((other, opposite(end), 0 if along is None else count + 1, broken, reason))
            if not broken and len(face.onward[rotation][end]) > 1:
                ahead.append((hex_id, end, count, "fork", f"would reverse at the fork in {hex_id}, between {ends}"))
    return f"finds no track between {ends}" + ("" if along is None else " along the hexes named")
