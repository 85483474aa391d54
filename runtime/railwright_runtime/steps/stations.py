"""Placing stations: a company's home, and those that it buys."""

from collections.abc import Iterator
from dataclasses import replace

from railwright_runtime.contract import moves
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import BANK
from railwright_runtime.core.atlas import split_stop
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Filter, Plan, verb
from railwright_runtime.core.state import Env
from railwright_runtime.mechanisms import funding, reach, stations
from railwright_runtime.steps.base import PASS, Step, by_name


def _city_refusal(engine: Engine, decision: Decision, move: moves.PlaceToken) -> str | None:
    """Why no station can go in the move's city. A hex with one city may stand for it, and is replaced here."""
    board = engine.state.board
    if move["city"] in board.atlas.hexes:
        cities = board.cities_on(move["city"])
        if len(cities) == 1:
            move["city"] = cities[0]
    city = move["city"]
    hex_id = city.rpartition("-")[0]
    if hex_id not in board.atlas.hexes or not decision.company:
        return f"'{city:.40}' does not name one city. Give its hex and its number there, counting from 0."
    return stations.token_refusal(engine, decision.company, city)


def _allowance_refusal(engine: Engine, decision: Decision) -> str | None:
    if decision.step.field(engine, decision.env, "extra"):
        return None
    if engine.state.turn.tokens_placed < engine.value("token_allowance", company=decision.company):
        return None
    return f"{engine.rules.name(decision.company)} may place no more stations in this turn."


def _cities(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    company = decision.company
    if not company or stations.tokens_left(engine, company) <= 0 or _allowance_refusal(engine, decision):
        return
    board = engine.state.board
    if decision.step.field(engine, decision.env, "unconnected"):
        hexes = decision.step.field(engine, decision.env, "hexes", board.atlas.hexes)
        for hex_id in dict.fromkeys(filter(None, hexes)):
            yield from ({"city": city} for city in board.cities_on(hex_id))
        return
    for stop in sorted(reach.company_reach(engine, company).stops):
        if not board.has_station(company, stop) and board.free_slots(stop) > 0:
            yield {"city": stop}


def _station_refusal(engine: Engine, decision: Decision, city: str) -> str | None:
    """Why the rules keep the company out of a city that has room for it, apart from the cost."""
    step = decision.step
    company = decision.company
    only_hexes = step.field(engine, decision.env, "hexes")
    hex_excluded = only_hexes is not None and split_stop(city)[0] not in only_hexes
    if hex_excluded or step.where_excludes(engine, decision, city=city):
        return f"That station may not be placed in {city} now."
    if reason := _allowance_refusal(engine, decision):
        return reason
    must_reach = not step.field(engine, decision.env, "unconnected")
    if must_reach and city not in reach.company_reach(engine, company).stops:
        return f"{engine.rules.name(company)} has no track that reaches {city}."
    return engine.veto("place_token", company=company, city=city)


def _plan_station(engine: Engine, decision: Decision, move: moves.PlaceToken) -> Plan:
    if reason := _city_refusal(engine, decision, move) or _station_refusal(engine, decision, move["city"]):
        return reason
    company = decision.company
    city = move["city"]
    extra = decision.step.field(engine, decision.env, "extra")
    free = decision.step.field(engine, decision.env, "free")
    cost = 0 if free else engine.whole("token_cost", company=company, city=city)

    def place() -> None:
        funding.charge(engine, "place_token", decision.by, BANK, cost)
        if not extra:
            engine.update_turn(tokens_placed=engine.state.turn.tokens_placed + 1)
        stations.put_token(engine, company, city)

    return funding.cost_refusal(engine, "place_token", decision.by, cost) or place


class PlaceToken(Step):
    """A company places stations.

    It follows the general rule. So in a flow it ends unasked once the company has used its `token_allowance`, or has no
    token, no city or too little money.
    """

    kind = "place_token"
    verbs = by_name(verb(moves.PlaceToken, _cities, _plan_station), PASS)
    takes = ("by", "for", "optional", "times", "free", "extra", "unconnected", "hexes", "auto", "where")
    where_facts = {"city": "Stop"}
    asks = ("token_allowance", "token_cost", "credit", "shares_home_hex", "waits", "skips")
    vetoes = ("place_token",)
    repeats = True
    combines = True


def _home_cities(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    board = engine.state.board
    for city in board.cities_on(board.homes[decision.company]):
        yield {"city": city}


def _plan_home(engine: Engine, decision: Decision, move: moves.PlaceToken) -> Plan:
    if reason := _city_refusal(engine, decision, move):
        return reason
    home = engine.state.board.homes[decision.company]
    if split_stop(move["city"])[0] != home:
        return f"The home station of {engine.rules.name(decision.company)} goes on {home}."
    return lambda: stations.put_token(engine, decision.company, move["city"])


class HomeToken(Step):
    """A company gets its home station, if it has none yet.

    It is skipped unless a home is still reserved for the company. It asks only where a whole hex is reserved, that hex
    has track, and more than one of its cities can take the token. There is then no pass. Otherwise the token goes
    unasked to the first city that can take it, if any, with `token_placed`. A home station is free, and is not the
    turn's station.
    """

    kind = "home_token"
    verbs = by_name(verb(moves.PlaceToken, _home_cities, _plan_home))
    takes = ("by", "for")
    waits_unchecked = True

    def decide(self, engine: Engine, env: Env) -> Decision | None:
        board = engine.state.board
        company = self.field(engine, env, "for", engine.state.operator)
        home = board.homes.get(company)
        if home is not None:
            reserved = board.cities_on(home) if home in board.atlas.hexes else [home]
            cities = [city for city in reserved if not stations.token_refusal(engine, company, city)]
            has_a_choice = len(cities) > 1 and board.face(home)[0].has_track
            decision = self.decision(engine, env) if has_a_choice else None
            if decision is not None:
                return replace(decision, company=company)
            if cities:
                stations.put_token(engine, company, cities[0])
        engine.leave_step()
        return None
