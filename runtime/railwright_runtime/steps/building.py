"""Laying tiles and placing stations."""

from collections.abc import Iterable, Iterator
from typing import Any

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Plan, Verb
from railwright_runtime.core.state import BANK, Env, Move
from railwright_runtime.mechanisms import funding, reach, stations, track
from railwright_runtime.steps.base import PASS, Step


def _lay_refusal(g: Engine, d: Decision) -> str | None:
    if d.step.arg(g, d.env, "extra") or len(g.state.turn.tiles) < g.value("lay_allowance", company=d.company or None):
        return None
    return f"{g.rules.name(d.by)} may lay no more tiles in this turn."


def _tile_refusal(g: Engine, tile: str, named: tuple[str, ...] | None) -> str | None:
    if tile in g.rules.atlas.special if named is None else tile not in named:
        return f"Tile {tile} cannot be laid in this step."
    color = g.rules.atlas.tiles[tile].color
    return None if color in g.rules.phases[g.state.phase].tiles else f"Phase {g.state.phase} allows no {color} tiles."


def _lays(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    if _lay_refusal(g, d):
        return
    board, atlas, named = g.state.board, g.rules.atlas, d.step.arg(g, d.env, "tiles")
    hexes: Iterable[str] | None = d.step.arg(g, d.env, "hexes")
    if hexes is None:
        reached = reach.company_reach(g, d.company)
        near = sorted({*reached.sides, *(split_stop(stop)[0] for stop in reached.stops)})
        hexes = atlas.hexes if d.step.arg(g, d.env, "unconnected") else near
    for hex_id in dict.fromkeys(filter(None, hexes)):
        if given.get("hex", hex_id) != hex_id:
            continue
        _, turned = board.face(hex_id)
        neighbors = atlas.hexes[hex_id].neighbors
        for tile, fits in board.upgrades(hex_id).items():
            if given.get("tile", tile) == tile and not _tile_refusal(g, tile, named):
                new = atlas.tiles[tile]
                # A symmetric tile is listed once for each way that it can look.
                looks = {new.looks[turn]: turn for turn in sorted(((turned + each) % 6 for each in fits), reverse=True)}
                for rotation in sorted(looks.values()):
                    if all(neighbors[side] for side in new.exits[rotation]):
                        yield {"hex": hex_id, "tile": tile, "rotation": rotation}


def _plan_lay(g: Engine, d: Decision, move: Move) -> Plan:
    step, env, company = d.step, d.env, d.company or None
    hex_id, tile, rotation = move["hex"], move["tile"], move["rotation"]
    if not 0 <= rotation <= 5:
        return "A rotation is from 0 to 5."
    if hex_id not in step.arg(g, env, "hexes", (hex_id,)) or step.excludes(g, d, hex=hex_id, tile=tile):
        return f"This step does not lay tile {tile} on {hex_id}."
    reason = _tile_refusal(g, tile, step.arg(g, env, "tiles")) or track.fit_refusal(g, hex_id, tile, rotation)
    if not reason and not step.arg(g, env, "unconnected"):
        reason = reach.reach_refusal(g, d.company, hex_id, tile, rotation, g.value("track_rule"))
    if reason := reason or _lay_refusal(g, d) or g.veto("lay_tile", company=company, hex=hex_id, tile=tile):
        return reason
    cost = 0
    if not step.arg(g, env, "free"):
        cost = g.whole("tile_cost", company=company, hex=hex_id, tile=tile)
        cost += g.whole("terrain_cost", company=company, hex=hex_id)
        for border in track.new_crossings(g, hex_id, tile, rotation):
            cost += g.whole("border_cost", company=company, border=border)

    def lay() -> None:
        funding.charge(g, "lay_tile", d.by, BANK, cost)
        if not step.arg(g, env, "extra"):
            g.record(tiles=(*g.state.turn.tiles, tile))
        track.put_tile(g, company, hex_id, tile, rotation)

    return funding.afford_refusal(g, "lay_tile", d.by, cost) or lay


def _allowance_refusal(g: Engine, d: Decision) -> str | None:
    if d.step.arg(g, d.env, "extra") or g.state.turn.tokens_placed < g.value("token_allowance", company=d.company):
        return None
    return f"{g.rules.name(d.company)} may place no more stations in this turn."


def _cities(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    board, hexes = g.state.board, d.step.arg(g, d.env, "hexes", g.rules.atlas.hexes)
    if not d.company or stations.tokens_left(g, d.company) <= 0 or _allowance_refusal(g, d):
        return
    if d.step.arg(g, d.env, "unconnected"):
        yield from ({"city": city} for each in dict.fromkeys(filter(None, hexes)) for city in board.cities_on(each))
    else:
        for stop in sorted(reach.company_reach(g, d.company).stops):
            if board.stop(stop).slots > len(board.tokens.get(stop, ())):
                yield {"city": stop}


def _city_refusal(g: Engine, d: Decision, move: Move) -> str | None:
    """A hex with one city may stand for that city."""
    board, city = g.state.board, move["city"]
    if city in board.atlas.hexes and len(cities := board.cities_on(city)) == 1:
        city = move["city"] = cities[0]
    hex_id = city.rpartition("-")[0]
    if hex_id not in board.atlas.hexes or not d.company:
        return f"'{city:.40}' does not name one city. Give its hex and its number there, counting from 0."
    return stations.token_refusal(g, d.company, city)


def _plan_token(g: Engine, d: Decision, move: Move) -> Plan:
    if reason := _city_refusal(g, d, move):
        return reason
    step, env, company, city = d.step, d.env, d.company, move["city"]
    hex_id, extra = split_stop(city)[0], step.arg(g, env, "extra")
    if hex_id not in step.arg(g, env, "hexes", (hex_id,)) or step.excludes(g, d, city=city):
        return f"This step does not place a station in {city}."
    if reason := _allowance_refusal(g, d):
        return reason
    if not step.arg(g, env, "unconnected") and city not in reach.company_reach(g, company).stops:
        return f"{g.rules.name(company)} has no track that reaches {city}."
    cost = 0 if step.arg(g, env, "free") else g.whole("token_cost", company=company, city=city)

    def place() -> None:
        funding.charge(g, "place_token", d.by, BANK, cost)
        g.record(tokens_placed=g.state.turn.tokens_placed + (not extra))
        stations.put_token(g, company, city)

    reason = g.veto("place_token", company=company, city=city)
    return reason or funding.afford_refusal(g, "place_token", d.by, cost) or place


def _home_cities(g: Engine, d: Decision, given: Move) -> Iterator[Move]:
    return ({"city": city} for city in g.state.board.cities_on(g.state.board.homes[d.company]))


def _plan_home(g: Engine, d: Decision, move: Move) -> Plan:
    home = g.state.board.homes[d.company]
    if reason := _city_refusal(g, d, move):
        return reason
    if split_stop(move["city"])[0] != home:
        return f"The home station of {g.rules.name(d.company)} goes on {home}."
    return lambda: stations.put_token(g, d.company, move["city"])


class LayTile(Step):
    verbs = {"lay_tile": Verb({"hex": "hex", "tile": "tile", "rotation": "number"}, _lays, _plan_lay), "pass": PASS}
    repeats = True


class PlaceToken(Step):
    verbs = {"place_token": Verb({"city": "text"}, _cities, _plan_token), "pass": PASS}
    repeats = True


class HomeToken(Step):
    """Only asks where a whole hex is reserved and its cities have track to tell them apart."""

    verbs = {"place_token": Verb({"city": "text"}, _home_cities, _plan_home)}
    compulsory = True

    def decide(self, g: Engine, env: Env, memo: Any) -> Decision | None:
        board, company = g.state.board, self.arg(g, env, "for", g.state.operator)
        if home := board.homes.get(company):
            whole = home in board.atlas.hexes
            cities = board.cities_on(home) if whole else [home]
            cities = [city for city in cities if not stations.token_refusal(g, company, city)]
            if len(cities) > 1 and board.face(home)[0].segments[0] and (d := self.decision(g, env, memo)):
                return d._replace(company=company)
            if cities:
                stations.put_token(g, company, cities[0])
        g.leave_step()
        return None
