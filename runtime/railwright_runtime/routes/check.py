"""Checking the routes that a player names, by following only their track.

A name may fit several stops, and two stops may be joined in several ways. Each way to settle that is an attempt.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.core.errors import IllegalMove
from railwright_runtime.routes.budget import Budget
from railwright_runtime.routes.legs import Piece, legs, legs_along
from railwright_runtime.routes.paying import PaidStops
from railwright_runtime.routes.refusals import stop_name, why_blocked, why_not_joined
from railwright_runtime.routes.requests import Request, length_refusal, read_requests
from railwright_runtime.routes.route import Route, Run, bonus_or_refusal, run_revenue, stop_revenue

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

MAX_STEPS = 1_000_000


@dataclass(slots=True)
class Attempt:
    """The routes that are finished, and the start of the next one."""

    routes: tuple[Route, ...]
    stops: tuple[str, ...]
    hexes: tuple[str, ...]
    track: dict[Piece, int]  # the number of the route that uses each piece
    groups: dict[str, str]  # the stop that the unfinished route visits in each group


def check_run(engine: "Engine", company: str, wanted: Any) -> Run:
    """Prices a list of `{"train", "stops", "hexes"}`, or raises IllegalMove with the reason."""
    routes = _Checker(engine, company, read_requests(engine, company, wanted)).legal_routes()
    return Run(routes, run_revenue(engine, company, routes), False)


class _Checker:
    """Makes attempts depth first. If none is legal, the one that got furthest gives the reason."""

    def __init__(self, engine: "Engine", company: str, requests: list[Request]) -> None:
        self.engine = engine
        self.board = engine.state.board
        self.company = company
        self.stations = self.board.stations(company)
        self.requests = requests
        self.budget = Budget(MAX_STEPS)
        self.progress = (-1, 0, False)
        self.furthest = Attempt((), (), (), {}, {})
        self.reason: str | None = None

    def legal_routes(self) -> tuple[Route, ...]:
        stack = [iter([self.furthest])]
        while stack and self.budget.left >= 0:
            attempt = next(stack[-1], None)
            if attempt is None:
                stack.pop()
            elif len(attempt.routes) == len(self.requests):
                return attempt.routes
            else:
                stack.append(self.continuations(attempt))
        if self.budget.spent:
            raise IllegalMove("These routes can be read in too many ways. Name every stop and every hex they cross.")
        raise IllegalMove(self.explanation())

    def continuations(self, attempt: Attempt) -> Iterator[Attempt]:
        request = self.requests[len(attempt.routes)]
        if not attempt.stops:
            return self.start_route(attempt, request)
        if len(attempt.stops) < len(request.stops):
            return self.add_leg(attempt, request)
        return self.finish_route(attempt, request)

    def refuse(self, attempt: Attempt, reason: str | None) -> None:
        """None says that no leg leads to the next stop. Finding out why is slow, so that waits until it is needed."""
        progress = (len(attempt.routes), len(attempt.stops), reason is not None)
        if progress > self.progress:
            self.progress = progress
            self.furthest = attempt
            self.reason = reason

    def explanation(self) -> str:
        attempt, reason = self.furthest, self.reason
        request = self.requests[len(attempt.routes)]
        if reason is None:
            goals = request.stops[len(attempt.stops)]
            reason = why_not_joined(self.board, attempt.stops[-1], goals, _hexes_ahead(attempt, request)) + "."
        return f"The {request.train}-train {reason}"

    def start_route(self, attempt: Attempt, request: Request) -> Iterator[Attempt]:
        hex_id, _ = split_stop(request.stops[0][0])
        if request.hexes is not None and hex_id not in request.hexes[:1]:
            self.refuse(attempt, f"must list its hexes from its first stop, in {hex_id}.")
            return
        for stop in request.stops[0]:
            groups = dict.fromkeys(self.board.stop(stop).groups, stop)
            yield Attempt(attempt.routes, (stop,), (hex_id,), attempt.track, groups)

    def add_leg(self, attempt: Attempt, request: Request) -> Iterator[Attempt]:
        board, routes, stops, track = self.board, attempt.routes, attempt.stops, attempt.track
        goals = request.stops[len(stops)]
        ahead = _hexes_ahead(attempt, request)
        ways = (
            legs(board, stops[-1], self.budget) if ahead is None else legs_along(board, stops[-1], self.budget, ahead)
        )
        for stop, hexes, pieces in ways:
            if stop not in goals:
                continue
            self.budget.left -= 16 + len(track) // 4
            groups = board.stop(stop).groups
            if reason := self.stop_refusal(attempt, stop, groups) or self.track_refusal(attempt, pieces):
                self.refuse(attempt, reason)
            else:
                all_track = track | dict.fromkeys(pieces, len(routes))
                all_groups = attempt.groups | dict.fromkeys(groups, stop) if groups else attempt.groups
                yield Attempt(routes, (*stops, stop), attempt.hexes + hexes, all_track, all_groups)
        self.refuse(attempt, None)

    def stop_refusal(self, attempt: Attempt, stop: str, groups: tuple[str, ...]) -> str | None:
        """Why the route cannot go on to this stop, which is in these groups."""
        board, here = self.board, attempt.stops[-1]
        runs_through = len(attempt.stops) > 1
        if runs_through and not board.passable(here, board.stop(here), self.company):
            return f"{why_blocked(board, here)}."
        if stop in attempt.stops:
            return f"visits {stop_name(board, stop)} twice."
        for group in groups:
            if earlier := attempt.groups.get(group):
                return f"visits {stop_name(board, earlier)} and {stop_name(board, stop)}, which count as one place."
        return None

    def track_refusal(self, attempt: Attempt, pieces: tuple[Piece, ...]) -> str | None:
        for piece in pieces:
            if piece in attempt.track:
                user = attempt.track[piece]
                track = f"the track between {piece[0]} and {piece[1]}"
                if user == len(attempt.routes):
                    return f"uses {track} twice."
                return f"shares {track} with the {attempt.routes[user].train}-train."
        return None

    def finish_route(self, attempt: Attempt, request: Request) -> Iterator[Attempt]:
        company, train = self.company, self.engine.rules.trains[request.train]
        stops = attempt.stops
        if _hexes_ahead(attempt, request):
            self.refuse(attempt, f"lists hexes beyond its last stop, {stop_name(self.board, stops[-1])}.")
            return
        if set(stops).isdisjoint(self.stations):
            self.refuse(attempt, f"must visit a city with a station of {company}.")
            return
        was_ambiguous = max(map(len, request.stops)) > 1
        if was_ambiguous and (reason := length_refusal(self.board, train, [(stop,) for stop in stops])):
            self.refuse(attempt, f"{reason}.")
            return
        self.budget.left -= 16 * len(stops)
        route = self.priced(request.train, stops, attempt.hexes)
        if isinstance(route, str):
            self.refuse(attempt, f"may not run that route: {route}")
        else:
            yield Attempt((*attempt.routes, route), (), (), attempt.track, {})

    def priced(self, train: str, stops: tuple[str, ...], hexes: tuple[str, ...]) -> Route | str:
        """The route with all its revenue, or why the rules refuse it."""
        engine, company = self.engine, self.company
        places = engine.rules.trains[train].pays
        if places is not None:
            return PaidStops(engine, company, train, places, stops).route(stops, hexes)
        revenue = sum([stop_revenue(engine, company, stop, train) for stop in stops])
        bonus = bonus_or_refusal(engine, company, Route(train, stops, hexes, revenue, stops))
        return bonus if isinstance(bonus, str) else Route(train, stops, hexes, revenue + bonus, stops)


def _hexes_ahead(attempt: Attempt, request: Request) -> tuple[str, ...] | None:
    """The named hexes that the unfinished route has yet to enter, or None if the player named no hexes."""
    return None if request.hexes is None else request.hexes[len(attempt.hexes) :]
