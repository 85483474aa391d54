"""Small random boards, and a brute force that lists every route on them.

It shares no code with the runtime: it walks the bundle's segments, and each rule is written again here.
"""

import functools
import itertools
import math
import random
from collections import namedtuple

from hypothesis import strategies as st

from railwright.play.positions import at_rest
from railwright.stages.pipeline import compile_sources
from tests.boards import board

CHANCES = st.integers(0, 2**32).map(random.Random)

Stop = namedtuple("Stop", "id hex kind slots tokens groups tags printed")
Route = namedtuple("Route", "train stops hexes track paid")


class Plain:
    """The common rules, on a random board."""

    title, modifiers, most_trains = "1889", {}, 3
    most_runs = 100_000  # Trains are taken away until the brute force has no more runs than this to try.
    window = "I2 J1 J3 K4 I4 H3 J5 K6 K8 L7 J7 I6 H5"

    def __init__(self, chance):
        self.rules = compiled(type(self))
        self.bundle = bundle = self.rules.bundle
        self.hexes = {each["id"]: each for each in bundle["map"]["hexes"]}
        self.train_types = {each["id"]: each for each in bundle["trains"]}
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

    @classmethod
    def changes(cls):
        """What these rules change in the title, as a variant would write it."""
        return {"modifiers": cls.modifiers} if cls.modifiers else {}

    def prepare(self, chance):
        pass

    def cards(self):
        return {name.partition(".")[0] for name in self.vars}

    def joins(self, name, tile, turn, window):
        sides = {end for segment in tile["segments"][turn] for end in segment if end < 6}
        return sum(self.hexes[name]["neighbors"][side] in window for side in sides) + len(tile["stops"])

    def game(self):
        stations = {each: [at for at, here in self.tokens.items() if each in here] for each in self.rules.companies}
        cards = self.cards()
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

    def passable(self, stop):
        room = len(stop.tokens) < stop.slots or self.company in stop.tokens
        return not stop.printed.get("terminal") and (stop.kind == "town" or (stop.kind == "city" and room))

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
                if self.passable(stop):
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
        kind = self.train_types[train]

        def length(stops):
            return sum(stop.printed.get("distance", 1) for stop in stops if stop.kind not in kind.get("free", ()))

        found = []
        for line in self.lines:
            if length(line[0]) <= (kind["stops"] or math.inf):
                ways = [Route(train, *line, paid) for paid in self.ways_to_be_paid(kind, line[0])]
                allowed = [route for route in ways if not self.vetoed(route)]
                allowed.sort(key=lambda route: (-self.revenue(route), sorted(stop.id for stop in route.paid)))
                found += allowed[:1]
        return found

    def ways_to_be_paid(self, kind, stops):
        subsets = itertools.combinations(stops, min(len(stops), kind.get("pays", len(stops))))
        subsets = [paid for paid in subsets if any(self.company in stop.tokens for stop in paid)]
        firsts = [sum(stop.kind in kind.get("pays_first", ()) for stop in paid) for paid in subsets]
        return [paid for paid, count in zip(subsets, firsts, strict=True) if count == max(firsts)]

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
        multiplier = self.train_types[train].get("multipliers", {}).get(stop.kind, 1)
        return by_train.get(train, stop.printed["revenue"][self.phase]) * multiplier

    def revenue(self, route):
        return sum(self.value(stop, route.train) for stop in route.paid)

    def vetoed(self, route):
        return False

    def run_bonus(self, routes):
        return 0


@functools.cache
def compiled(kind):
    return at_rest(compile_sources(kind.title, overlay=kind.changes() or None).require())
