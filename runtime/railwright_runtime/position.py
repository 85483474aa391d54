"""The state that a game starts in: as set up by the title, or a position part of the way through."""

from collections.abc import Container
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from railwright_runtime.core.atlas import FIRST_STOP, Json, stop_id
from railwright_runtime.core.board import Board
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import GameError
from railwright_runtime.core.state import BANK, DECK, IPO, PLACES, POOL, REMOVED, Frame, State, Stock
from railwright_runtime.mechanisms import shares, stations, track

if TYPE_CHECKING:
    from railwright_runtime.rules import Rules

_KEYS = ("start", "rounds", "phase", "priority", "bank", "tiles", "opened", "players", "companies", "pool", "depot")
_COMPANY_KEYS = ("cash", "cards", "par", "price", "cell", "certificates", "pool", "trains", "stations", "operated")


def opening(rules: "Rules", players: tuple[str, ...]) -> State:
    cash = dict.fromkeys(players, int(rules.seats[len(players)]["starting_cash"]))
    homes = {id_: c.home if c.home_stop is None else stop_id(c.home, c.home_stop) for id_, c in rules.companies.items()}
    return State(
        players=players,
        priority=players[0],
        phase=next(iter(rules.phases)),
        board=Board(rules.atlas, {}, {}, homes),
        cash={BANK: (rules.bundle["bank"] or 0) - sum(cash.values()), **cash, **dict.fromkeys(rules.companies, 0)},
        cards={id_: DECK for id_, card in rules.cards.items() if card.min_players <= len(players)},
        stocks={id_: Stock.unsold(company.shares) for id_, company in rules.companies.items()},
        trains=dict.fromkeys([*rules.companies, POOL], ()),
        trains_sold=dict.fromkeys(rules.trains, 0),
    )


def arrange(g: Engine, position: Json) -> None:
    """Puts the pieces where a position says. No rule is asked whether play could have led there."""
    try:
        _arrange(g, position)
        g.events.clear()
        g.rules.flows["main"].start(g)
        if "start" in position:
            _skip_to(g, position["start"])
        else:
            g.emit("game_started")
        g.state.rounds.update({kind: _count(number) for kind, number in position.get("rounds", {}).items()})
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise GameError(f"This position is malformed ({type(error).__name__}: {error}).") from error


def _known(word: Any, known: Container[Any], kind: str) -> Any:
    if word not in known:
        raise GameError(f"The position names the {kind} '{word!s:.40}', and this game has none.")
    return word


def _count(number: Any) -> int:
    if type(number) is not int or not 0 <= number <= 10**12:
        raise GameError(f"The position has '{number!s:.40}' where a whole number from 0 belongs.")
    return number


def _arrange(g: Engine, position: Json) -> None:
    state, rules = g.state, g.rules
    players, companies = position.get("players", {}), position.get("companies", {})
    for key in position:
        _known(key, (*_KEYS, "closed", "vars"), "key")
    state.phase = _known(position.get("phase", state.phase), rules.phases, "phase")
    state.priority = _known(position.get("priority", state.priority), state.players, "player")
    for hex_id, (tile, rotation) in position.get("tiles", {}).items():
        laid = (_known(tile, rules.atlas.tiles, "tile"), _known(_count(rotation), range(6), "rotation"))
        _lay(g, _known(hex_id, rules.atlas.hexes, "hex"), *laid)
    for border in position.get("opened", ()):
        track.open_border(g, _known(border, rules.atlas.borders, "border"))
    for name, player in players.items():
        for key in player:
            _known(key, ("cash", "cards", "shares"), "key")
        for company in player.get("shares", ()):
            _known(company, rules.companies, "company")
        _give(g, _known(name, state.players, "player"), player)
    for company in dict.fromkeys([*companies, *rules.companies]):
        held = {
            name: player["shares"][company] for name, player in players.items() if company in player.get("shares", ())
        }
        _set_up(g, _known(company, rules.companies, "company"), companies.get(company, {}), held)
    _give(g, REMOVED, {"cards": position.get("closed", ())})
    state.trains[POOL] = tuple(_known(train, rules.trains, "train") for train in position.get("pool", ()))
    _stock_depot(g, position.get("depot", {}))
    state.cash[BANK] = _count(position["bank"]) if "bank" in position else state.cash[BANK]
    for name, value in position.get("vars", {}).items():
        _set_variable(g, name, value)


def _lay(g: Engine, hex_id: str, tile: str, rotation: int) -> None:
    """A reservation follows its city's track, as it would have through the upgrades that are skipped here."""
    board = g.state.board
    old, new = board.face(hex_id)[0], g.rules.atlas.tiles[tile]
    cities = [index for index, stop in enumerate(new.stops) if stop.kind == "city"]
    moved = {}
    for was in range(len(old.stops)) if cities else ():
        sides = set(old.onward[0][FIRST_STOP + was])
        now = next((city for city in cities if sides & set(new.onward[rotation][FIRST_STOP + city])), cities[0])
        moved[stop_id(hex_id, was)] = stop_id(hex_id, now)
    homes = {company: moved.get(home, home) for company, home in board.homes.items()}
    g.state.board = board.changed(tiles=board.tiles | {hex_id: (tile, rotation)}, homes=homes)


def _give(g: Engine, holder: str, said: Json) -> None:
    state = g.state
    if "cash" in said:
        state.cash[BANK] -= _count(said["cash"]) - state.cash[holder]
        state.cash[holder] = said["cash"]
    for card in said.get("cards", ()):
        state.cards[_known(card, state.cards, "card")] = holder


def _set_up(g: Engine, company: str, said: Json, held: dict[str, int]) -> None:
    state, market = g.state, g.rules.market
    for key in said:
        _known(key, _COMPANY_KEYS, "key")
    _give(g, company, said)
    stock = Stock.unsold(max(1, _count(each)) for each in said.get("certificates", g.rules.companies[company].shares))
    if said.keys() & {"par", "price", "cell"}:
        price: Any = said.get("price", said.get("par"))
        cell = tuple(said["cell"]) if "cell" in said else market.pars.get(price)
        cell = cell or next((at for at, printed in market.prices.items() if printed == price), price)
        state.cells[company] = _known(cell, market.prices, "share price")
        state.pars[company] = _count(said.get("par", market.prices[state.cells[company]]))
    # Of equal holders, the one named first presides.
    president = max(held, key=held.__getitem__) if any(held.values()) and company in state.cells else None
    for holder, percent in (held | {POOL: said.get("pool", 0)}).items():
        first = [stock.presidents] if holder == president else []
        rest = shares.worth(stock.ordinary(IPO), _count(percent) - sum(each.percent for each in first))
        if rest is None:
            raise GameError(f"In the position, no certificates of {company} make {percent}% for {holder}.")
        stock = stock.moved(first + rest, holder)
    state.stocks[company] = stock
    if president and 100 - stock.held.get(IPO, 0) >= g.value("float_percent", company=company):
        state.floated |= {company}
    if said.get("operated", bool(said.get("stations"))):
        state.operated |= {company}
    state.trains[company] = tuple(_known(train, g.rules.trains, "train") for train in said.get("trains", ()))
    for city in said.get("stations", ()):
        hex_id = _known(city if city in g.rules.atlas.hexes else city.rpartition("-")[0], g.rules.atlas.hexes, "hex")
        cities = state.board.cities_on(hex_id)
        stations.put_token(g, company, _known(cities[0] if cities and city == hex_id else city, cities, "city"))


def _stock_depot(g: Engine, left: dict[str, int]) -> None:
    """Unless the position says otherwise, the depot has sold all trains older than the phase."""
    state, kinds = g.state, g.rules.trains
    current = next(iter(g.rules.phases[state.phase].on), None)
    older = list(kinds)[: list(kinds).index(current)] if current else []
    for train, kind in kinds.items():
        in_play = sum(held.count(train) for held in state.trains.values())
        state.trains_sold[train] = max(in_play, (kind.copies or 0) if train in older else int(train == current))
    for train, number in left.items():
        state.trains_sold[train] = max(0, (kinds[_known(train, kinds, "train")].copies or 0) - _count(number))


def _set_variable(g: Engine, name: str, value: Any) -> None:
    state, (owner, _, field) = g.state, name.rpartition(".")
    kinds: dict[str, Container[str]] = {
        "Game": ["game"],
        "Player": state.players,
        **{kind.title(): ids for kind, ids in g.rules.ids.items()},
        "Holder": [*state.cash, *PLACES],
        "Stop": [stop for hex_id in g.rules.atlas.hexes for stop in state.board.stops_on(hex_id)],
        "Share": [f"{id_}_{each.number}" for id_, stock in state.stocks.items() for each in stock.certificates],
        "Route": [],
    }
    found = next(
        (f"{kind}.{field}" for kind in kinds if owner in kinds[kind] and f"{kind}.{field}" in g.rules.vars), name
    )
    type_name = g.rules.vars[_known(found, g.rules.vars, "variable")].type

    def typed(item: Any, kind: str) -> Any:
        if kind.startswith("list["):
            return tuple(typed(each, kind[5:-1]) for each in item)
        if kind == "number":
            return Fraction(str(item)) if type(item) is float else item // 1
        if kind == "bool":
            return bool(_known(item, (True, False), "truth value"))
        return None if item is None else _known(item, kinds[kind], kind.lower()) if kind in kinds else str(item)

    state.vars[found, owner] = typed(value, type_name)


def _path(g: Engine, items: list[Json], target: str, seen: set[str]) -> list[int] | None:
    for index, item in enumerate(items):
        if item["id"] == target:
            return [index]
    for index, item in enumerate(items):
        inner = item["do"] if item["op"] == "repeat" else []
        if item["op"] == "call" and item["flow"] not in seen:
            seen.add(item["flow"])
            inner = g.rules.flows[item["flow"]].body.source
        if found := _path(g, inner, target, seen):
            return [index, *found]
    return None


def _skip_to(g: Engine, target: str) -> None:
    """Goes straight to the item with this id. Rounds that are skipped count as played."""
    state = g.state
    path = _path(g, state.stack[-1].block.source, target, set())
    for depth, index in enumerate(path or _known(target, (), "starting point")):
        block = state.stack[-1].block
        for position, item in enumerate(block.source[:index]):
            if item["op"] == "let":
                block.items[position](g, state.stack[-1].env)
            elif item["op"] == "call" and (kind := g.rules.flows[item["flow"]].round):
                state.rounds[kind] = state.rounds.get(kind, 0) + 1
        state.stack[-1] = Frame(block, index, state.stack[-1].env)
        if path and depth < len(path) - 1:
            for _ in range(2 if block.source[index]["op"] == "repeat" else 1):
                g.run_one()
