"""Which of its stops a train with `pays` is paid for. The check and the search both ask here.

It is paid for the set of that size which earns most, bonus included, among those that hold a station and as many
stops of its `pays_first` kinds as can be. The rules are shown as little of a route as they can do with, so that few
sets need to be tried and one answer serves many routes.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.routes.outline import DetailNeeded, Outline
from railwright_runtime.routes.route import Route, bonus_or_refusal
from railwright_runtime.routes.stop_sets import MOST_CHOICES, StopSets

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

TOO_MANY_CHOICES = f"Its paid stops can be chosen in more than {MOST_CHOICES:,} ways that the rules tell apart."

Stops = tuple[str, ...]

# A route's bonus, or why it is refused, or None if the rules need to see more of it.
_Answer = int | str | None


class Payment(NamedTuple):
    revenue: int  # with the route's bonus
    stops: list[str]  # in no particular order


class PaidStops:
    """For one company, one type of train and routes among some stops, while the state stays the same."""

    def __init__(self, engine: "Engine", company: str, train: str, places: int, stops: Iterable[str]) -> None:
        self.engine = engine
        self.company = company
        self.train = train
        self.sets = StopSets(engine, company, train, places, stops)
        self.sets_tried = 0
        self._marked = 0  # the stops on every hex that the rules have asked `serves` about
        self._reads_paid = False  # whether they have read a route's `paid` or `revenue`
        self._by_payable: dict[int, Payment | str | None] = {}
        self._by_marked: dict[int, _Answer] = {}
        self._by_paid: dict[Stops, _Answer] = {}

    def route(self, stops: Stops, hexes: Stops) -> Route | str:
        """The route with its paid stops and all its revenue, or why the rules refuse it."""
        payment = self.by_stops_visited(self.sets.set_of(stops)) or self.in_detail(stops, hexes)
        if isinstance(payment, str):
            return payment
        return Route(self.train, stops, hexes, payment.revenue, tuple(stop for stop in stops if stop in payment.stops))

    def by_stops_visited(self, visited: int) -> Payment | str | None:
        """What every route that visits these stops is paid, or None if the rules ask more than what it serves.

        A train that passes any number of stops has very many routes, but most differ only in stops too poor to be paid.
        """
        marked = self._marked
        payable = self.sets.payable(visited, marked)
        if payable in self._by_payable:
            return self._by_payable[payable]
        payment = self._best_by_marks(visited, self._ask_by_marked)
        if self._marked == marked:
            self._by_payable[payable] = payment
        return payment

    def in_detail(self, stops: Stops, hexes: Stops) -> Payment | str:
        """What one route is paid, in this direction."""
        visited = self.sets.set_of(stops)
        if not self._reads_paid:
            if payment := self._best_by_marks(visited, partial(self._ask_by_hexes_served, stops=stops, hexes=hexes)):
                return payment
            self._reads_paid = True
        payment = self._best(visited, visited, partial(self._ask_in_full, stops, hexes))
        assert payment is not None, "the rules have been shown everything"
        return payment

    def _best_by_marks(self, visited: int, ask: Callable[[int], _Answer]) -> Payment | str | None:
        while True:
            marked = visited & self._marked
            best = self._best(visited, marked, ask)
            # If the rules have asked about another of these stops, some sets that they tell apart were not tried.
            if best is None or visited & self._marked == marked:
                return best

    def _best(self, visited: int, marked: int, ask: Callable[[int], _Answer]) -> Payment | str | None:
        choices = self.sets.choices(visited, marked)
        if choices is None:
            return TOO_MANY_CHOICES
        self.sets_tried += len(choices)
        payments = []
        refusals = []
        for chosen in choices:
            answer = ask(chosen)
            if answer is None:
                return None
            if isinstance(answer, str):
                refusals.append(answer)
            else:
                paid = self.sets.stops_in(chosen)
                payments.append(Payment(self._revenue(paid) + answer, paid))
        if not payments:
            return refusals[0]
        if len(payments) == 1:
            return payments[0]
        return min(payments, key=lambda each: (-each.revenue, sorted(each.stops)))

    def _revenue(self, paid: Iterable[str]) -> int:
        return sum(map(self.sets.revenues.__getitem__, paid))

    def _ask_by_marked(self, chosen: int) -> _Answer:
        """An answer stays good when the rules later ask about more hexes, since it did not depend on those."""
        if chosen & self._marked in self._by_marked:
            return self._by_marked[chosen & self._marked]
        answer = self._ask_by_hexes_served(chosen)
        self._by_marked[chosen & self._marked] = answer
        return answer

    def _ask_by_hexes_served(self, chosen: int, **shown: Stops) -> _Answer:
        def serves(hex_id: str) -> bool:
            on_hex = self.sets.on_hex.get(hex_id, 0)
            if on_hex & ~self._marked:
                self._marked |= on_hex
                self._by_payable.clear()  # Routes that were alike may differ in this hex.
            return bool(chosen & on_hex)

        return self._ask_outline(serves=serves, **shown)

    def _ask_in_full(self, stops: Stops, hexes: Stops, chosen: int) -> _Answer:
        """Asks once for all the routes with the same paid stops or, if that is not enough, about this very route."""
        bits, on_hex = self.sets.bits, self.sets.on_hex
        paid = tuple([stop for stop in stops if bits[stop] & chosen])
        if paid not in self._by_paid:
            self._by_paid[paid] = self._ask_outline(
                paid=paid, revenue=self._revenue(paid), serves=lambda hex_id: bool(chosen & on_hex.get(hex_id, 0))
            )
        answer = self._by_paid[paid]
        if answer is not None:
            return answer
        return bonus_or_refusal(self.engine, self.company, Route(self.train, stops, hexes, self._revenue(paid), paid))

    def _ask_outline(self, **shown: Any) -> _Answer:
        try:
            return bonus_or_refusal(self.engine, self.company, Outline(train=self.train, **shown))
        except DetailNeeded:
            return None
