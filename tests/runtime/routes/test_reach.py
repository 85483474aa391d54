"""Reach against a brute force that tries every line, on small random boards and on random graphs."""

import copy
import itertools

import pytest
from hypothesis import given, settings

from railwright.play.positions import at_rest
from railwright.stages.pipeline import compile_sources
from railwright_runtime.core.crossings import entered_ports
from railwright_runtime.core.walks import walk, walk_with_recrossing
from railwright_runtime.mechanisms import reach
from tests.boards import board, rules
from tests.runtime.routes.random_boards import CHANCES, Plain


class Junctions(Plain):
    """Few stops and many forks, so that lines go round loops and come back."""

    title = "1830"
    window = "F8 F10 F12 G7 G9 G11 G13 H8 H10 H12 I9 I11 E9 E11"

    def prepare(self, chance):
        forks = [tile for tile in self.bundle["tiles"] if not tile["stops"]]
        window = self.window.split()
        for name in chance.sample(sorted(self.tiles), len(self.tiles) - 3):
            picks = [(chance.choice(forks), chance.randrange(6)) for _ in range(chance.randint(1, 6))]
            tile, turn = self.faces[name] = max(picks, key=lambda pick: self.joins(name, *pick, window))
            self.tiles[name] = (tile["id"], turn)
        cities = [stop.id for name in window for stop in self.stops(name) if stop.kind == "city"]
        self.tokens = {city: here for city, here in self.tokens.items() if city in cities}
        if cities:
            self.tokens[chance.choice(cities)] = [self.company]


class Borders(Plain):
    title = "18svea"
    window = "B7 B9 B11 C4 C6 C8 C10 D3 D5 D7 A8 A10 B5 D9"


class Termini(Plain):
    @classmethod
    def changes(cls):
        return {"tiles": {tile: {"terminal": True} for tile in ("14", "58", "448")}}


def explore(model, starts):
    """The sides entered, the stops reached and the segments run by any line that crosses no side twice."""
    sides, stops, segments = set(), set(starts), set()

    def go_on(at, end, crossed, visited):
        face, turn = model.faces[at]
        for number, segment in enumerate(face["segments"][turn]):
            if end not in segment:
                continue
            far = sum(segment) - end
            if far >= 6:
                stop = model.stops(at)[far - 6]
                segments.add((at, number))
                stops.add(stop.id)
                if stop.id not in visited and model.passable(stop):
                    go_on(at, far, crossed, visited | {stop.id})
                continue
            other = model.hexes[at]["neighbors"][far]
            side = frozenset((at, other))
            if side in crossed:
                continue
            segments.add((at, number))
            if other and side not in model.shut:
                sides.add((other, (far + 3) % 6))
                go_on(other, (far + 3) % 6, crossed | {side}, visited)

    for start in starts:
        name, _, index = start.rpartition("-")
        go_on(name, 6 + int(index), frozenset(), {start})
    return sides, stops, segments


def own_stations(model):
    return [stop for stop, here in model.tokens.items() if model.company in here]


def ports(found):
    return {(name, side) for name, sides in found.sides.items() for side in sides}


@pytest.mark.parametrize("kind", [Plain, Junctions, Borders, Termini])
@given(CHANCES)
def test_reach_is_what_some_line_gets_to(kind, chance):
    model = kind(chance)
    engine, company = model.game()._engine(), model.company
    sides, stops, _ = explore(model, own_stations(model))
    found = reach.company_reach(engine, company)
    assert (ports(found), set(found.stops)) == (sides, stops)
    assert sides <= ports(walk_with_recrossing(engine.state.board, company, own_stations(model)))

    reached = {stop.id: explore(model, [stop.id])[1] - {stop.id} for name in model.tiles for stop in model.stops(name)}
    assert {stop: set(reach.stops_reached(engine, company, stop)) for stop in reached} == reached
    has_route = any(explore(model, [station])[1] - {station} for station in own_stations(model))
    assert reach.has_route(engine, company) == has_route


def after_lay(model, name, tile, turn, fit):
    laid = copy.copy(model)
    laid.faces = model.faces | {name: (tile, turn)}
    laid.tokens = {stop: here for stop, here in model.tokens.items() if not stop.startswith(f"{name}-")}
    for old, new in enumerate(fit["stops"]):
        laid.tokens[f"{name}-{new}"] = laid.tokens.get(f"{name}-{new}", []) + model.tokens.get(f"{name}-{old}", [])
    return laid


def allowed_by(model, sides, name, tile, turn, fit):
    """The track rules that allow a lay."""
    old, segments = model.faces[name][0], tile["segments"][turn]
    arrives = any((name, end) in sides for segment in segments for end in segment)
    if not arrives and not any(model.company in stop.tokens for stop in model.stops(name)):
        return set()
    laid = after_lay(model, name, tile, turn, fit)
    used = {number for at, number in explore(laid, own_stations(laid))[2] if at == name}
    if not old["segments"][0] or used & set(fit["new"]):
        return {"permissive", "semi_restrictive", "restrictive"}
    pairs = enumerate(fit["stops"])
    changed = {6 + now for was, now in pairs if old["stops"][was]["revenue"] != tile["stops"][now]["revenue"]}
    if any(changed & set(segments[number]) for number in used):
        return {"permissive", "semi_restrictive"}
    return {"permissive"}


@pytest.mark.parametrize("kind", [Plain, Junctions, Termini])
@given(CHANCES)
def test_a_lay_needs_a_line_that_can_use_it(kind, chance):
    model = kind(chance)
    engine = model.game()._engine()
    tiles = {tile["id"]: tile for tile in model.bundle["tiles"]}
    sides, _, _ = explore(model, own_stations(model))
    lays = [
        (name, tiles[upgrade["tile"]], (model.faces[name][1] + fit["rotation"]) % 6, fit)
        for name in model.window.split()
        for upgrade in model.faces[name][0]["upgrades"]
        for fit in upgrade["fits"]
    ]
    for name, tile, turn, fit in chance.sample(lays, min(len(lays), 25)):
        allowing = {
            rule
            for rule in ("permissive", "semi_restrictive", "restrictive")
            if not reach.reach_refusal(engine, model.company, name, tile["id"], turn, rule)
        }
        assert allowing == allowed_by(model, sides, name, tile, turn, fit), (name, tile["id"], turn)


@settings(max_examples=400)
@given(CHANCES)
def test_loops_within_loops_on_any_graph(chance):
    """Ports 2n and 2n + 1 are the two faces of one side, and any two ports may be joined by track."""
    all_ports = range(2 * chance.randint(2, 9))
    track = chance.sample(list(itertools.combinations(all_ports, 2)), chance.randint(1, len(all_ports) + 2))
    first = chance.sample(all_ports, chance.randint(1, 2))

    def exits(port):
        return [sum(pair) - port for pair in track if port in pair]

    def entered(leaving, crossed):
        for port in leaving:
            if port // 2 not in crossed:
                yield port ^ 1
                yield from entered(exits(port ^ 1), crossed | {port // 2})

    found = entered_ports([(port, port ^ 1) for port in first], lambda at: [(port, port ^ 1) for port in exits(at)])
    assert sorted(found) == sorted(set(entered(first, frozenset())))


def on_1830(tiles, title=None, **more):
    """PRR with a station on F12, whose track leads east."""
    return board(title or rules("1830"), "PRR", [], ["F12"], {"F12": ("57", 1)} | tiles, **more)._engine()


def test_new_track_is_no_use_if_it_ends_on_a_side_that_the_line_has_crossed():
    """The line runs east through F14, and comes back into it from E15. The new track leads east again."""
    loop = {"F14": ("9", 1), "F16": ("7", 1), "E15": ("7", 5)}
    assert "able to use" in reach.reach_refusal(on_1830(loop), "PRR", "F14", "26", 4, "restrictive")
    assert reach.reach_refusal(on_1830(loop), "PRR", "F14", "24", 1, "restrictive") is None


def test_a_line_may_run_through_the_slot_that_an_upgrade_opens():
    """Only a line through the city on F14, and round by E15, comes to the new track that passes the city by."""
    code = "city=revenue:20,slots:{};path=a:1,b:_0;path=a:4,b:_0;path=a:2,b:3"
    tiles = {f"X{slots}": {"color": "green", "count": 1, "code": code.format(slots)} for slots in (1, 2)}
    title = at_rest(compile_sources("1830", overlay={"tiles": tiles}).require())
    engine = on_1830({"F14": ("57", 1), "F16": ("7", 1), "E15": ("7", 5)}, title, rivals={"NYC": ["F14"]})
    assert "able to use" in reach.reach_refusal(engine, "PRR", "F14", "X1", 0, "restrictive")
    assert reach.reach_refusal(engine, "PRR", "F14", "X2", 0, "restrictive") is None


def test_a_maze_with_more_lines_than_could_be_tried_is_walked():
    hexes = rules("1830").atlas.hexes
    tiles = {name: ("47", len(name)) for name, each in hexes.items() if each.printed.color == "white"}
    game = board(rules("1830"), "PRR", [], ["F12"], tiles | {"F12": ("63", 0)})
    assert len(walk(game._state.board, "PRR", ["F12-0"]).sides) > 40
