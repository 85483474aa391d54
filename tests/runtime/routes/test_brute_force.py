"""The search and the route check against a brute force, on small random boards. Each class is one set of rules."""

import functools
import itertools
import math
from collections import namedtuple

import pytest
from hypothesis import assume, given, settings

from railwright_runtime import IllegalMove
from railwright_runtime.routes.bounds import BOUND_AFTER, run_bonus_bound
from railwright_runtime.vocabulary import STAGES
from tests.runtime.routes.random_boards import CHANCES, Plain


class Svea(Plain):
    title = "18svea"
    window = "B7 B9 B11 C4 C6 C8 C10 D3 D5 D7 A8 A10 A12 B5 C2 D1 D9 D11 E6"

    def prepare(self, chance):
        self.contracts = chance.sample(["blue", "yellow"], chance.randint(0, 2))
        self.site, self.doubles = chance.choice(self.window.split()[:10]), chance.random() < 0.5
        self.trains[0] = chance.choice([self.trains[0], "6+S"])
        self.vars = {"central_station.site": self.site, "central_station.doubles": self.doubles}
        for color in ("blue", "yellow"):
            self.vars[f"{color}_contract.company"] = self.company if color in self.contracts else "orebro"

    def value(self, stop, train):
        bonus = 5 * len(stop.tokens)
        if stop.hex == self.site:
            bonus = 2 * bonus if self.doubles else bonus + 5
        return super().value(stop, train) + bonus

    def revenue(self, route):
        ends = max(self.value(route.stops[at], route.train) for at in (0, -1)) if route.train == "6+S" else 0
        contracts = sum(10 for stop in route.stops for color in self.contracts if color in stop.tags)
        return super().revenue(route) + ends + contracts


class Ports(Plain):
    title = "1836jr30"
    window = "E3 E5 F4 F6 G1 G3 G5 H2 H4 I3 J2 J4"

    def vetoed(self, route):
        return len(route.stops) < 3 and any("port" in stop.groups for stop in route.stops)

    def revenue(self, route):
        times = [self.stations(route) if "port" in stop.groups else 1 for stop in route.stops]
        return sum(self.value(stop, route.train) * n for stop, n in zip(route.stops, times, strict=True))


class OneWay(Plain):
    """Rules that tell a route from its reverse, and one way between two stops from another."""

    modifiers = {
        "start": {"value": "route_bonus", "if": "route.stops[0].kind == town", "add": 35},
        "distance": {"value": "route_bonus", "add": "-15 * count(route.hexes)"},
        "ending": {"forbid": "route", "if": "route.stops[-1].kind != city", "because": "It must end in a city."},
    }

    def vetoed(self, route):
        return route.stops[-1].kind != "city"

    def revenue(self, route):
        return super().revenue(route) + 35 * (route.stops[0].kind == "town") - 15 * len(route.hexes)


class EndsAndLength(Plain):
    """Rules that the search asks once for many routes."""

    modifiers = {
        "start": {"value": "route_bonus", "add": "stop_value(company, route.stops[0], route.train)"},
        "odd": {"forbid": "route", "if": "count(route.stops) % 2 == 1", "because": "It needs an even number of stops."},
        "towns": {"value": "stop_bonus", "if": "stop.kind == town", "add": -30},
        "crews": {"value": "run_bonus", "add": "60 - 45 * count(routes)"},
    }

    def vetoed(self, route):
        return len(route.stops) % 2

    def revenue(self, route):
        towns = sum(stop.kind == "town" for stop in route.stops)
        return super().revenue(route) + self.value(route.stops[0], route.train) - 30 * towns

    def run_bonus(self, routes):
        return 60 - 45 * len(routes)


class Fractions(Plain):
    modifiers = {
        "third": {"value": "route_bonus", "if": "route.stops[1].kind == city", "add": "route.revenue / 3"},
        "short": {"forbid": "route", "if": "route.train == 2", "because": "It is too small."},
    }

    def vetoed(self, route):
        return route.train == "2"

    def revenue(self, route):
        return super().revenue(route) * (4 if route.stops[1].kind == "city" else 3) // 3


def hubs(routes):
    return sum(route.stops[0].kind == "town" for route in routes)


class WholeRun(Plain):
    most_trains = 2
    modifiers = {"hubs": {"value": "run_bonus", "add": "70 * count(r for r in routes if r.stops[0].kind == town)"}}

    def run_bonus(self, routes):
        return 70 * hubs(routes)


class CappedRun(WholeRun):
    modifiers = WholeRun.modifiers | {"cap": {"value": "run_bonus", "at_most": 100}}

    def run_bonus(self, routes):
        return min(100, super().run_bonus(routes))


Rule = namedtuple("Rule", "carrier stage amount condition")


class EveryCarrier(WholeRun):
    """A few more modifiers of the run's bonus, from all that a title can write. The search bounds the bonus by them."""

    HUBS = "count(r for r in routes if r.stops[0].kind == town)"
    carriers = [(), ("trains", "3"), ("cards", "SIR"), ("companies", "IR"), ("companies", "AR"), ("phases", "4")]
    stages = {
        "set": lambda total, amount: amount,
        "add": lambda total, amount: total + amount,
        "mul": lambda total, amount: total * amount,
        "at_least": max,
        "at_most": min,
        "final": lambda total, amount: amount,
    }
    amounts = {"-2": lambda hubs: -2, "3": lambda hubs: 3, f"40 * {HUBS} - 30": lambda hubs: 40 * hubs - 30}
    conditions = {"true": lambda hubs: True, f"{HUBS} == 0": lambda hubs: hubs == 0}
    # Each carrier meets each stage, and each stage meets each amount under each condition.
    forms = list(itertools.product(amounts, conditions))
    every_rule = [
        Rule(carrier, stage, *form)
        for stage, (carrier, form) in itertools.product(stages, zip(carriers, forms, strict=True))
    ]
    most_runs = 600

    @classmethod
    def changes(cls):
        changes = {"vars": {"switched_on": {"type": "list[number]"}}, "modifiers": dict(cls.modifiers)}
        for number, rule in enumerate(cls.every_rule):
            carrier = functools.reduce(lambda part, key: part.setdefault(key, {}), rule.carrier, changes)
            condition = f"{number} in game.switched_on and {rule.condition}"
            modifier = {"value": "run_bonus", "if": condition, rule.stage: rule.amount}
            carrier.setdefault("modifiers", {})[f"rule_{number}"] = modifier
        return changes

    def prepare(self, chance):
        stages = [stage for stage in self.stages if stage == "at_most" or chance.random() < 0.3]
        self.on = [chance.choice([rule for rule in self.every_rule if rule.stage == stage]) for stage in stages]
        self.vars = {"game.switched_on": [self.every_rule.index(rule) for rule in self.on]}
        self.held = ["SIR"] if chance.random() < 0.5 else []

    def cards(self):
        return self.held

    def run_bonus(self, routes):
        return self.bonus_for(hubs(routes))

    def bonus_for(self, count):
        in_force = [(), ("companies", self.company), ("phases", self.bundle["phases"][self.phase]["id"])]
        in_force += [("cards", card) for card in self.held] + [("trains", train) for train in self.trains]
        total = 0
        for stage, apply in self.stages.items():
            for rule in self.on:
                if rule.stage == stage and rule.carrier in in_force and self.conditions[rule.condition](count):
                    total = apply(total, self.amounts[rule.amount](count))
            if stage == "add":
                total += 70 * count
        return total


def test_the_bound_has_a_case_for_every_stage():
    assert set(BOUND_AFTER) == set(STAGES) == set(EveryCarrier.stages)


@settings(max_examples=150)
@given(CHANCES)
def test_the_bound_on_a_runs_bonus_is_never_too_low(chance):
    model = EveryCarrier(chance)
    assert run_bonus_bound(model.game()._engine(), model.company) >= max(map(model.bonus_for, range(3)))


class Lengths(Plain):
    """Free kinds of stop, stops of other lengths, stops that routes only end at, and multipliers."""

    most_runs = 20_000
    train_changes = {
        "2": {"free": "town"},
        "3": {"free": ["town", "offboard"], "multiplier": 2},
        "4": {"stops": 1, "free": ["city"], "multiplier": {"city": 2, "town": 0}},
        "5": {"stops": 3},
    }

    @classmethod
    def changes(cls):
        hexes = {"J1": {"distance": 0}, "L7": {"distance": 3}, "K4": {"distance": 0}}
        tiles = {"14": {"terminal": True}, "15": {"distance": 2}, "448": {"distance": 0}, "58": {"terminal": True}}
        return {"trains": cls.train_changes, "map": {"hexes": hexes}, "tiles": tiles, **super().changes()}


def serves(route, *names):
    return all(any(stop.hex == name for stop in route.paid) for name in names)


class Destinations(Lengths):
    """Rules that ask which hexes a route serves, and about others only once it serves the first."""

    modifiers = {
        "pair": {"value": "route_bonus", "if": "route.serves(J3) and route.serves(K4)", "add": 70},
        "toll": {"value": "route_bonus", "if": "route.serves(I4)", "add": -45},
        "never": {"forbid": "route", "if": "route.serves(J5) and not route.serves(K6)", "because": "It needs K6."},
    }

    def vetoed(self, route):
        return serves(route, "J5") and not serves(route, "K6")

    def revenue(self, route):
        return super().revenue(route) + 70 * serves(route, "J3", "K4") - 45 * serves(route, "I4")


class PaidStops(Lengths):
    train_changes = {
        "2": {"stops": 2, "free": "town", "pays": 2, "pays_first": ["city", "offboard"]},
        "3": {"stops": 5, "pays": 3},
        "4": {"stops": 4, "pays": 1},
        "5": {"stops": 2, "free": ["city", "town"], "pays": 2, "pays_first": "offboard", "multiplier": 2},
        "6": {"stops": 4, "pays": 2, "pays_first": "town"},
    }


class PaidDestinations(PaidStops, Destinations):
    pass


class PaidOneWay(PaidDestinations):
    """Rules that read the stops visited, beside the hexes served."""

    modifiers = Destinations.modifiers | {"start": OneWay.modifiers["start"]}

    def revenue(self, route):
        return super().revenue(route) + 35 * (route.stops[0].kind == "town")


class PaidInDetail(PaidStops):
    """Rules that read the paid stops and their sum, so that every set of them must be tried."""

    modifiers = {
        "first": {"value": "route_bonus", "if": "route.paid[0].kind == town", "add": 55},
        "poor": {"value": "route_bonus", "if": "route.revenue < 50", "add": 25},
        "hubs": {"value": "run_bonus", "if": "any(r.paid[-1].kind == offboard for r in routes)", "add": 30},
    }
    most_runs = 2_000

    def revenue(self, route):
        plain = super().revenue(route)
        return plain + 55 * (route.paid[0].kind == "town") + 25 * (plain < 50)

    def run_bonus(self, routes):
        return 30 * any(route.paid[-1].kind == "offboard" for route in routes)


class PaidInDetailSomewhere(PaidStops):
    """Rules that need more than `serves` for only some routes: their paid stops, and for a few all their stops too."""

    modifiers = {
        "towns": {
            "value": "route_bonus",
            "if": "route.serves(J3)",
            "add": "45 * count(s for s in route.paid if s.kind == town)",
        },
        "long": {
            "value": "route_bonus",
            "if": "route.serves(K4) and count(route.stops) > count(route.paid)",
            "add": 35,
        },
    }
    most_runs = 2_000

    def revenue(self, route):
        towns = sum(stop.kind == "town" for stop in route.paid) * serves(route, "J3")
        return super().revenue(route) + 45 * towns + 35 * (serves(route, "K4") and len(route.stops) > len(route.paid))


class Mail(PaidStops):
    """Bonuses that are each paid on one route, which need not be the same."""

    most_runs = 5_000
    modifiers = {
        "mail": {"value": "best_route_bonus", "add": "10 * count(route.stops)"},
        "small": {"value": "best_route_bonus", "if": "route.train == 2", "add": 15},
    }

    def run_bonus(self, routes):
        return max(10 * len(route.stops) for route in routes) + 15 * any(route.train == "2" for route in routes)


class NamedTrains(Mail):
    modifiers = {
        "pair": {"value": "best_route_bonus", "if": "route.serves(J3) and route.serves(K4)", "add": 60},
        "start": {"value": "best_route_bonus", "if": "route.stops[0].kind == town", "add": 40},
        "third": {"value": "best_route_bonus", "add": "route.revenue / 3 - 20"},
        "crews": {"value": "run_bonus", "add": "-25 * count(routes)"},
    }

    def run_bonus(self, routes):
        pair = 60 * any(serves(route, "J3", "K4") for route in routes)
        third = max(self.revenue(route) // 3 - 20 for route in routes)
        return pair + 40 * (hubs(routes) > 0) + third - 25 * len(routes)


class MailAndWar(Mail):
    """The run loses its poorest route if every train runs."""

    most_runs = 1_000
    war = {
        "value": "run_bonus",
        "if": "count(routes) == count(company.trains)",
        "add": "-min(r.revenue for r in routes)",
    }
    modifiers = Mail.modifiers | {"war": war, "never_a_gain": {"value": "run_bonus", "at_most": 0}}

    def run_bonus(self, routes):
        loss = min(map(self.revenue, routes)) if len(routes) == len(self.trains) else 0
        return super().run_bonus(routes) - loss


KINDS = [Plain, Svea, Ports, OneWay, EndsAndLength, Fractions, WholeRun, CappedRun, EveryCarrier]
KINDS += [Lengths, Destinations, PaidStops, PaidDestinations, PaidOneWay, PaidInDetail, PaidInDetailSomewhere]
KINDS += [Mail, NamedTrains, MailAndWar]


@pytest.mark.parametrize("kind", KINDS)
@given(CHANCES)
def test_the_search_finds_what_brute_force_does(kind, chance):
    model = kind(chance)
    assume(any(model.priced.values()))
    while len(model.trains) > 1 and math.prod(len(model.priced[train]) + 1 for train in model.trains) > model.most_runs:
        model.trains.pop()
    game = model.game()
    best = game.run(model.company)
    assert (best["revenue"], best["proven"]) == (model.best(), True)
    assert game.run(model.company, best["routes"]) == best | {"proven": False}
    parts = [term for route in best["routes"] for visit in route["visits"] for term in visit["terms"]]
    parts += [term for each in (best, *best["routes"]) for term in each["bonuses"]]
    assert sum(term["amount"] for term in parts) == best["revenue"]


@pytest.mark.parametrize("kind", [Plain, Svea, Ports, OneWay, Lengths, PaidDestinations])
@given(CHANCES)
def test_the_check_accepts_just_what_brute_force_does(kind, chance):
    model = kind(chance)
    assume(model.lines and len(model.lines) <= 1000)
    game, trains = model.game(), model.trains[:2]

    def names(stops):
        return [stop.id for stop in stops]

    for _ in range(10):
        named = []
        for train in trains:
            stops = names(chance.choice(model.lines)[0])
            # A line as it is, with a stop left out, or run on into another line.
            longer = stops + names(chance.choice([each for each in model.lines if each[0][0].id == stops[-1]])[0])[1:]
            named.append({"train": train, "stops": chance.choice([stops, stops, stops, stops[::2], longer])})
        ways = [[r for r, _ in model.priced[each["train"]] if names(r.stops) == each["stops"]] for each in named]
        legal = [run for run in itertools.product(*ways) if len(run) == 1 or run[0].track.isdisjoint(run[1].track)]
        try:
            paid = [route["revenue"] for route in game.run(model.company, named)["routes"]]
        except IllegalMove:
            assert not legal, named
        else:
            assert paid in [list(map(model.revenue, run)) for run in legal], named
