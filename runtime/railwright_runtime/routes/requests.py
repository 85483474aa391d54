"""Reading the routes that a player names, before any track is followed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from railwright_runtime.contract.views import RouteAccount
from railwright_runtime.core.board import Board
from railwright_runtime.core.errors import IllegalMove
from railwright_runtime.core.pieces import TrainType
from railwright_runtime.mechanisms import trains
from railwright_runtime.routes.legs import piece

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

MAX_LENGTH = 1_000  # stops or hexes in one route

# A route from an itemized run can be handed back as it is.
_KNOWN_FIELDS = frozenset(RouteAccount.__annotations__)


@dataclass(slots=True)
class Request:
    train: str
    stops: list[Sequence[str]]  # for each name, the stops that it may mean
    hexes: tuple[str, ...] | None


def read_requests(engine: "Engine", company: str, named: Any) -> list[Request]:
    """Raises IllegalMove if the routes are malformed, or name trains or places that do not exist."""
    if not isinstance(named, list | tuple) or not all(isinstance(entry, dict) for entry in named):
        raise IllegalMove("Routes must be a list, and each must name a train and its stops.")
    owned = trains.running(engine, company)
    idle = list(owned)
    requests = []
    for entry in named:
        train = entry.get("train")
        if not isinstance(train, str):
            raise IllegalMove("Each route must name its train, as text.")
        if train not in idle:
            raise IllegalMove(f"{company} owns {_too_few(owned.count(train), train)}.")
        idle.remove(train)
        try:
            requests.append(_request(engine.state.board, entry, engine.rules.trains[train]))
        except IllegalMove as refusal:
            raise IllegalMove(f"The {train}-train {refusal}.") from None
    return requests


def _too_few(owned: int, train: str) -> str:
    if owned == 0:
        return f"no {train:.40}-train"
    noun = "train" if owned == 1 else "trains"
    return f"only {owned} {train:.40}-{noun}"


def _request(board: Board, entry: dict[Any, Any], train: TrainType) -> Request:
    """A refusal from here completes a sentence that starts with the train."""
    for key in entry:
        if key not in _KNOWN_FIELDS:
            raise IllegalMove(f"has a route with the unknown field '{key!s:.40}'")
    names = _names(entry, "stops")
    if len(names) < 2:
        raise IllegalMove("needs at least two stops")
    stops = [_stops_meant(board, name) for name in names]
    if reason := length_refusal(board, train, stops):
        raise IllegalMove(reason)
    hexes = None
    if entry.get("hexes") is not None:
        hexes = _names(entry, "hexes")
        _check_hexes(board, hexes)
    return Request(entry["train"], stops, hexes)


def length_refusal(board: Board, train: TrainType, stops: Sequence[Sequence[str]]) -> str | None:
    """Why a train cannot visit these stops, even if each name means the one that uses least of its length."""
    if train.stops is None:
        return None
    length = 0
    for meant in stops:
        length += min(map(train.distance_of, map(board.stop, meant)))
    if length <= train.stops:
        return None
    if length == len(stops):
        return f"may visit at most {train.stops} stops, not {length}"
    return f"may visit at most {train.stops} stops, and these count as {length}"


def _names(entry: dict[Any, Any], key: str) -> tuple[str, ...]:
    names = entry.get(key)
    if isinstance(names, list | tuple) and len(names) <= MAX_LENGTH and set(map(type, names)) <= {str}:
        return tuple(names)
    raise IllegalMove(f"needs its {key} as a list of at most {MAX_LENGTH:,} names")


def _check_hexes(board: Board, hexes: Sequence[str]) -> None:
    for hex_id in hexes:
        if hex_id not in board.atlas.hexes:
            raise IllegalMove(f"crosses '{hex_id:.40}', which is not on the map")
    sides = list(map(piece, hexes, hexes[1:]))
    if len(set(sides)) < len(sides):
        (one, other), _ = Counter(sides).most_common(1)[0]
        raise IllegalMove(f"uses the track between {one} and {other} twice")


def _stops_meant(board: Board, name: str) -> Sequence[str]:
    """A stop's id means that stop, and a hex means any of its stops."""
    if name in board.atlas.hexes:
        if stops := board.stops_on(name):
            return stops
    else:
        hex_id, _, _ = name.rpartition("-")
        if hex_id in board.atlas.hexes and name in board.stops_on(hex_id):
            return (name,)
    raise IllegalMove(f"cannot stop at '{name:.40}': the map has no such city, town or off-board")
