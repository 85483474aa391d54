"""Checking the routes that a player names, by following only their track."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.core.board import Board
from railwright_runtime.core.errors import IllegalMove
from railwright_runtime.routes.refusals import blocked, gap, place
from railwright_runtime.routes.route import Route, Run, route_bonus, run_revenue, stop_revenue
from railwright_runtime.routes.track import Budget, Piece, legs, piece

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

MAX_STEPS = 1_000_000
MAX_LENGTH = 1_000  # stops or hexes in one route


class Request(NamedTuple):
    train: str
    stops: list[Sequence[str]]  # for each name, the stops that it may mean
    hexes: Sequence[str] | None


class Reading(NamedTuple):
    """One way to read the requests so far: finished routes, and the start of the next."""

    routes: tuple[Route, ...]
    stops: tuple[str, ...]
    hexes: tuple[str, ...]
    track: dict[Piece, int]  # which route uses each piece
    groups: dict[str, str]  # the stop that this route visits in each group


def check_run(g: "Engine", company: str, wanted: Any) -> Run:
    """Prices a list of `{"train", "stops", "hexes"}`, or raises IllegalMove with the reason."""
    if not isinstance(wanted, list | tuple) or not all(isinstance(entry, dict) for entry in wanted):
        raise IllegalMove("Routes must be a list, and each must name a train and its stops.")
    spare = Counter(g.state.trains[company])
    requests = []
    for entry in wanted:
        train = entry.get("train")
        if not isinstance(train, str):
            raise IllegalMove("Each route must name its train, as text.")
        if not spare[train]:
            owned = g.state.trains[company].count(train)
            raise IllegalMove(
                f"{company} owns {f'only {owned}' if owned else 'no'} {train:.40}-train{'s' * (owned > 1)}."
            )
        spare[train] -= 1
        try:
            requests.append(_request(g.state.board, entry, g.rules.trains[train].stops))
        except IllegalMove as error:
            raise IllegalMove(f"The {train}-train {error}.") from None
    routes = _Reader(g, company, requests).read()
    return Run(routes, run_revenue(g, company, routes), False)


def _request(board: Board, entry: dict[Any, Any], limit: int | None) -> Request:
    for key in entry:
        if key not in (*Route._fields, "visits", "bonuses"):  # an itemized route can be handed back as it is
            raise IllegalMove(f"has a route with the unknown field '{key!s:.40}'")
    names = _names(entry, "stops")
    if len(names) < 2:
        raise IllegalMove("needs at least two stops")
    if limit is not None and len(names) > limit:
        raise IllegalMove(f"may visit at most {limit} stops, not {len(names)}")
    hexes = None if entry.get("hexes") is None else _names(entry, "hexes")
    for hex_id in hexes or ():
        if hex_id not in board.atlas.hexes:
            raise IllegalMove(f"crosses '{hex_id:.40}', which is not on the map")
    sides = [piece(*pair) for pair in pairwise(hexes or ())]
    if len(set(sides)) < len(sides):
        raise IllegalMove("uses the track between {} and {} twice".format(*Counter(sides).most_common(1)[0][0]))
    return Request(entry["train"], [_meanings(board, name) for name in names], hexes)


def _names(entry: dict[Any, Any], key: str) -> Sequence[str]:
    names = entry.get(key)
    if not isinstance(names, list | tuple) or len(names) > MAX_LENGTH or not all(isinstance(n, str) for n in names):
        raise IllegalMove(f"needs its {key} as a list of at most {MAX_LENGTH:,} names")
    return names


def _meanings(board: Board, name: str) -> Sequence[str]:
    hex_id = name if name in board.atlas.hexes else name.rpartition("-")[0]
    stops = board.stops_on(hex_id) if hex_id in board.atlas.hexes else []
    if name in stops:
        return (name,)
    if name != hex_id or not stops:
        raise IllegalMove(f"cannot stop at '{name:.40}': the map has no such city, town or off-board")
    return stops


class _Reader:
    """Tries readings depth first. If none is legal, the one that got furthest gives the reason."""

    def __init__(self, g: "Engine", company: str, requests: list[Request]) -> None:
        self.g, self.board, self.company, self.requests = g, g.state.board, company, requests
        self.budget = Budget(MAX_STEPS)
        self.furthest = (-1, 0, False)
        self.reason: str | Reading = ""  # a reading stands for the gap after it, which is slow to put into words

    def read(self) -> tuple[Route, ...]:
        stack = [iter([Reading((), (), (), {}, {})])]
        while stack and self.budget.left >= 0:
            reading = next(stack[-1], None)
            if reading is None:
                stack.pop()
            elif len(reading.routes) == len(self.requests):
                return reading.routes
            else:
                request = self.requests[len(reading.routes)]
                step = self.finish if len(reading.stops) == len(request.stops) else self.extend
                stack.append(step(reading, request))
        if self.budget.left < 0:
            raise IllegalMove("These routes can be read in too many ways. Name every stop and every hex they cross.")
        request, reason = self.requests[self.furthest[0]], self.reason
        if isinstance(reason, Reading):
            along = request.hexes and request.hexes[len(reason.hexes) :]
            reason = gap(self.board, reason.stops[-1], request.stops[len(reason.stops)], along) + "."
        raise IllegalMove(f"The {request.train}-train {reason}")

    def refuse(self, reading: Reading, reason: str | Reading) -> None:
        progress = (len(reading.routes), len(reading.stops), isinstance(reason, str))
        if progress > self.furthest:
            self.furthest, self.reason = progress, reason

    def extend(self, reading: Reading, request: Request) -> Iterator[Reading]:
        routes, stops, hexes, track, groups = reading
        board, goals = self.board, request.stops[len(stops)]
        if not stops:
            first = split_stop(goals[0])[0]
            if request.hexes is not None and first not in request.hexes[:1]:
                return self.refuse(reading, f"must list its hexes from its first stop, in {first}.")
            for stop in goals:
                yield Reading(routes, (stop,), (first,), track, dict.fromkeys(board.stop(stop).groups, stop))
            return None
        here = stops[-1]
        for stop, entered, pieces in legs(board, here, self.budget, request.hexes and request.hexes[len(hexes) :]):
            if stop not in goals:
                continue
            self.budget.left -= 16 + len(track) // 4
            visited = dict.fromkeys(board.stop(stop).groups, stop)
            if len(stops) > 1 and not board.passable(here, board.stop(here), self.company):
                self.refuse(reading, f"{blocked(board, here)}.")
            elif stop in stops:
                self.refuse(reading, f"visits {place(board, stop)} twice.")
            elif visited and (twin := next((groups[group] for group in visited if group in groups), None)):
                self.refuse(reading, f"visits {place(board, twin)} and {place(board, stop)}, which count as one place.")
            elif not track.keys().isdisjoint(pieces):
                shared = next(each for each in pieces if each in track)
                between = "the track between {} and {}".format(*shared)
                if track[shared] == len(routes):
                    self.refuse(reading, f"uses {between} twice.")
                else:
                    self.refuse(reading, f"shares {between} with the {routes[track[shared]].train}-train.")
            else:
                used = track | dict.fromkeys(pieces, len(routes))
                yield Reading(routes, (*stops, stop), hexes + entered, used, groups | visited)
        return self.refuse(reading, reading)

    def finish(self, reading: Reading, request: Request) -> Iterator[Reading]:
        g, company, train = self.g, self.company, request.train
        routes, stops, hexes, track, _ = reading
        if request.hexes and len(request.hexes) > len(hexes):
            return self.refuse(reading, f"lists hexes beyond its last stop, {place(self.board, stops[-1])}.")
        if not any(company in self.board.tokens.get(stop, ()) for stop in stops):
            return self.refuse(reading, f"must visit a city with a station of {company}.")
        self.budget.left -= 16 * len(stops)
        route = Route(train, stops, hexes, sum(stop_revenue(g, company, stop, train) for stop in stops))
        if reason := g.veto("route", company=company, route=route):
            return self.refuse(reading, f"may not run that route: {reason}")
        route = Route(train, stops, hexes, route.revenue + route_bonus(g, company, route))
        yield Reading((*routes, route), (), (), track, {})
        return None
