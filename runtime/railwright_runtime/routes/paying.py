"""Which of its stops a train with `pays` is paid for. The check and the search both ask here.

It is paid for the set of that size which earns most, bonus included, among those that hold a station and as many
stops of its `pays_first` kinds as can be. Few sets need to be tried. The rules can only tell apart the stops that
they ask about, the marked ones. For each choice among those, the richest of the other stops fill the places left.
"""

from collections.abc import Collection, Iterable, Iterator
from enum import IntEnum
from itertools import combinations
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.routes.outline import DetailNeeded, Outline
from railwright_runtime.routes.route import Route, bonus_or_refusal, stop_revenue

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

MOST_CHOICES = 1_000  # of paid stops, for one route
TOO_MANY_CHOICES = f"Its paid stops can be chosen in more than {MOST_CHOICES:,} ways that the rules tell apart."

Stops = tuple[str, ...]


class _Detail(IntEnum):
    """How much of a route the rules have needed so far."""

    SERVED = 0  # its train, and `serves`
    SHAPE = 1  # its stops and hexes too
    EVERYTHING = 2  # `paid` or `revenue` too, so every stop is marked


class _Rank(NamedTuple):
    """A stop's place in the order in which stops are taken. The id settles ties, the same way for every caller."""

    is_second_choice: bool
    loss: int  # its revenue, negated
    stop: str


class PaidStops:
    """For one company and one type of train, while the state stays the same."""

    def __init__(self, engine: "Engine", company: str, train: str, places: int) -> None:
        self.engine = engine
        self.company = company
        self.train = train
        self.places = places
        self.sets_tried = 0
        self._stations = frozenset(engine.state.board.stations(company))
        self._ranks: dict[str, _Rank] = {}
        self._detail = _Detail.SERVED
        self._asked_hexes: set[str] = set()
        self._answers: dict[frozenset[str], int | str] = {}  # by which of the asked hexes are served

    @property
    def direction_matters(self) -> bool:
        return self._detail > _Detail.SERVED

    def route(self, stops: Stops, hexes: Stops) -> Route | str:
        """The route with its paid stops and all its revenue, or why the rules refuse it."""
        ranked = self.ranked(stops)
        while True:
            marked = self.marked(ranked)
            try:
                best = self._best(stops, hexes, ranked, marked)
            except DetailNeeded:
                self._detail = _Detail(self._detail + 1)
                continue
            # If the rules have asked about another of these stops, some sets that they tell apart were not tried.
            if self.marked(ranked) == marked:
                return best

    def ranked(self, stops: Iterable[str]) -> list[str]:
        """Some stops in the order in which they are taken."""
        return [rank.stop for rank in sorted(map(self._rank, stops))]

    def _rank(self, stop: str) -> _Rank:
        if stop not in self._ranks:
            is_first = self.engine.state.board.stop(stop).kind in self.engine.rules.trains[self.train].pays_first
            self._ranks[stop] = _Rank(not is_first, -stop_revenue(self.engine, self.company, stop, self.train), stop)
        return self._ranks[stop]

    def marked(self, ranked: list[str]) -> list[str]:
        """Those of some stops that the rules have asked about so far."""
        if self._detail == _Detail.EVERYTHING:
            return ranked
        return [stop for stop in ranked if split_stop(stop)[0] in self._asked_hexes] if self._asked_hexes else []

    def _best(self, stops: Stops, hexes: Stops, ranked: list[str], marked: list[str]) -> Route | str:
        size = min(self.places, len(stops))
        unmarked = [stop for stop in ranked if stop not in marked]
        sizes = range(max(0, size - len(unmarked)), min(size, len(marked)) + 1)  # how many marked stops may be paid
        if sum(comb(len(marked), count) for count in sizes) > MOST_CHOICES:
            return TOO_MANY_CHOICES
        routes = []
        refusals = []
        for chosen in self._choices(ranked, marked, unmarked, sizes):
            paid = tuple([stop for stop in stops if stop in chosen])
            route = Route(self.train, stops, hexes, -sum([self._ranks[stop].loss for stop in paid]), paid)
            answer = self._ask(route)
            if isinstance(answer, str):
                refusals.append(answer)
            else:
                routes.append(Route(self.train, stops, hexes, route.revenue + answer, paid))
        if not routes:
            return refusals[0]
        return routes[0] if len(routes) == 1 else min(routes, key=lambda each: (-each.revenue, sorted(each.paid)))

    def _choices(self, ranked: list[str], marked: list[str], unmarked: list[str], sizes: range) -> Iterator[Stops]:
        """The best set of paid stops for each choice among the marked ones."""
        size = min(self.places, len(ranked))
        plain_best = self._filled((), ranked, size)
        if not marked:
            yield plain_best
            return
        second_choices = self._second_choices(plain_best)
        for count in sizes:
            for taken in combinations(marked, count):
                self.sets_tried += 1
                chosen = self._filled(taken, unmarked, size)
                if not self._stations.isdisjoint(chosen) and self._second_choices(chosen) == second_choices:
                    yield chosen

    def _filled(self, taken: Stops, others: list[str], size: int) -> Stops:
        """Some stops and the best of the others. The last of those gives way to a station, if one is needed."""
        added = others[: size - len(taken)]
        if added and self._stations.isdisjoint([*taken, *added]):
            added[-1] = next((stop for stop in others if stop in self._stations), added[-1])
        return (*taken, *added)

    def _second_choices(self, stops: Collection[str]) -> int:
        return sum([self._ranks[stop].is_second_choice for stop in stops])

    def _ask(self, route: Route) -> int | str:
        """The route's bonus, or why it is refused. Raises DetailNeeded if the rules want more than they have so far."""
        if self._detail == _Detail.EVERYTHING:
            return bonus_or_refusal(self.engine, self.company, route)
        served = frozenset([split_stop(stop)[0] for stop in route.paid])

        def serves(hex_id: str) -> bool:
            self._asked_hexes.add(hex_id)
            return hex_id in served

        if self._detail == _Detail.SHAPE:
            outline = Outline(train=self.train, stops=route.stops, hexes=route.hexes, serves=serves)
            return bonus_or_refusal(self.engine, self.company, outline)
        answer = self._answers.get(served & self._asked_hexes)
        if answer is None:
            answer = bonus_or_refusal(self.engine, self.company, Outline(train=self.train, serves=serves))
            self._answers[served & self._asked_hexes] = answer
        return answer
