"""The search and the route check against a brute force, on small random boards.

The brute force shares no code with the runtime: it walks the bundle's segments, and each rule is written again here.
"""

import functools
import itertools
import math
import random
from collections import namedtuple

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from railwright.play.positions import at_rest
from railwright.stages.pipeline import compile_sources
from railwright_runtime import IllegalMove
from tests.boards import board

Stop = namedtuple("Stop", "id hex kind slots tokens groups tags printed")
Route = namedtuple("Route", "train stops hexes track")


class Plain:
    """The common rules, on a random board."""

    title, modifiers, most_trains = "1889", {}, 3
    window = "I2 J1 J3 K4 I4 H3 J5 K6 K8 L7 J7 I6 H5"

    def __init__(self, chance):
        self.rules = compiled(type(self))
        self.bundle = bundle = self.rules.bundle
        self.hexes = {each["id"]: each for each in bundle["map"]["hexes"]}
        self.company, *rivals = self.rules.companies
        self.phase = chance.randrange(len(bundle["phases"]))
        self.trains = chance.choices(list(self.rules.trains), k=chance.randint(1, self.most_trains))
        closed = [each for each in bundle["map"]["borders"] if each["closed"]]
        self.opened = [each["id"] for each in closed if chance.random() < 0.5]
        self.shut = [set(each["hexes"]) for each in closed if each["id"] not in self.opened]
        self.faces = {name: (each["face"], 0) for name, each in self.hexes.items()}
        self.tiles, self.tokens, self.vars = {}, {}, {}
        window = self.window.split()
        for name in window:
            if self.hexes[name]["face"]["upgrades"]:
                # The best joined of a few tiles, since most random ones lead nowhere.
                picks = [(chance.choice(bundle["tiles"]), chance.randrange(6)) for _ in range(chance.randint(2, 9))]
                tile, turn = self.faces[name] = max(picks, key=lambda pick: self.joins(name, *pick, window))
                self.tiles[name] = (tile["id"], turn)
        self.cities = [stop for name in window for stop in self.stops(name) if stop.kind == "city"]
        for city in self.cities:
            here = chance.sample([self.company, self.company, *rivals[:2]], chance.randint(0, city.slots))
            self.tokens[city.id] = list(dict.fromkeys(here))
        self.prepare(chance)

    def prepare(self, chance):
        pass

    def joins(self, name, tile, turn, window):
        sides = {end for segment in tile["segments"][turn] for end in segment if end < 6}
        return sum(self.hexes[name]["neighbors"][side] in window for side in sides) + len(tile["stops"])

    def game(self):
        stations = {each: [at for at, here in self.tokens.items() if each in here] for each in self.rules.companies}
        cards = {name.partition(".")[0] for name in self.vars}
        more = {"phase": self.bundle["phases"][self.phase]["id"], "opened": self.opened, "vars": self.vars}
        own = stations[self.company]
        return board(self.rules, self.company, self.trains, own, self.tiles, rivals=stations, cards=cards, **more)

    def stops(self, name):
        found = []
        for index, each in enumerate(self.faces[name][0]["stops"]):
            stop, tags = f"{name}-{index}", each["tags"] + self.hexes[name]["tags"]
            tokens = self.tokens.get(stop, [])
            found.append(Stop(stop, name, each["kind"], each["slots"], tokens, each["groups"], tags, each))
        return found

    def walk(self, at, end, stops, hexes, track):
        """Every line that goes on from this end of a hex, as its stops, its hexes and its track."""
        face, turn = self.faces[at]
        for number, segment in enumerate(face["segments"][turn]):
            if end not in segment or (at, number) in track:
                continue
            far, used = sum(segment) - end, track | {(at, number)}
            if far >= 6:
                stop = self.stops(at)[far - 6]
                if any(stop.id == each.id or set(stop.groups) & set(each.groups) for each in stops):
                    continue
                yield (*stops, stop), hexes, used
                room = len(stop.tokens) < stop.slots or self.company in stop.tokens
                if stop.kind == "town" or (stop.kind == "city" and room):
                    yield from self.walk(at, far, (*stops, stop), hexes, used)
            elif other := self.hexes[at]["neighbors"][far]:
                side = frozenset((at, other))
                if side not in self.shut and side not in track:
                    yield from self.walk(other, (far + 3) % 6, stops, (*hexes, other), used | {side})

    @functools.cached_property
    def lines(self):
        starts = [(name, 6 + index, stop) for name in self.hexes for index, stop in enumerate(self.stops(name))]
        return [line for name, end, stop in starts for line in self.walk(name, end, (stop,), (name,), frozenset())]

    def routes(self, train):
        limit = self.rules.trains[train].stops or 99
        routes = [Route(train, *line) for line in self.lines if len(line[0]) <= limit]
        return [route for route in routes if self.stations(route) and not self.vetoed(route)]

    def runs(self, trains, track=frozenset()):
        if not trains:
            yield ()
            return
        yield from self.runs(trains[1:], track)
        for route, revenue in self.priced[trains[0]]:
            if track.isdisjoint(route.track):
                yield from (((route, revenue), *rest) for rest in self.runs(trains[1:], track | route.track))

    @functools.cached_property
    def priced(self):
        return {train: [(route, self.revenue(route)) for route in self.routes(train)] for train in self.trains}

    def best(self):
        runs = (tuple(zip(*run, strict=True)) for run in self.runs(self.trains) if run)
        return max(itertools.chain([0], (sum(revenues) + self.run_bonus(routes) for routes, revenues in runs)))

    def stations(self, route):
        return sum(self.company in stop.tokens for stop in route.stops)

    def value(self, stop, train):
        by_train = {each["train"]: each["value"] for each in stop.printed["by_train"]}
        return by_train.get(train, stop.printed["revenue"][self.phase])

    def revenue(self, route):
        return sum(self.value(stop, route.train) for stop in route.stops)

    def vetoed(self, route):
        return False

    def run_bonus(self, routes):
        return 0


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


class WholeRun(Plain):
    most_trains = 2
    modifiers = {"hubs": {"value": "run_bonus", "add": "70 * count(r for r in routes if r.stops[0].kind == town)"}}

    def run_bonus(self, routes):
        return 70 * sum(route.stops[0].kind == "town" for route in routes)


class CappedRun(WholeRun):
    modifiers = WholeRun.modifiers | {"cap": {"value": "run_bonus", "at_most": 100}}

    def run_bonus(self, routes):
        return min(100, super().run_bonus(routes))


@functools.cache
def compiled(kind):
    overlay = {"modifiers": kind.modifiers} if kind.modifiers else None
    return at_rest(compile_sources(kind.title, overlay=overlay).require())


KINDS = [Plain, Svea, Ports, OneWay, EndsAndLength, Fractions, WholeRun, CappedRun]
SEEDS = st.integers(0, 2**32)


@pytest.mark.parametrize("kind", KINDS)
@given(SEEDS)
def test_the_search_finds_what_brute_force_does(kind, seed):
    model = kind(random.Random(seed))
    assume(any(model.priced.values()))
    while len(model.trains) > 1 and math.prod(len(model.priced[train]) + 1 for train in model.trains) > 100_000:
        model.trains.pop()
    game = model.game()
    best = game.run(model.company)
    assert (best["revenue"], best["proven"]) == (model.best(), True)
    assert game.run(model.company, best["routes"]) == best | {"proven": False}
    parts = [term for route in best["routes"] for visit in route["visits"] for term in visit["terms"]]
    parts += [term for each in (best, *best["routes"]) for term in each["bonuses"]]
    assert sum(term["amount"] for term in parts) == best["revenue"]


@pytest.mark.parametrize("kind", [Plain, Svea, Ports, OneWay])
@given(SEEDS)
def test_the_check_accepts_just_what_brute_force_does(kind, seed):
    chance = random.Random(seed)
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
