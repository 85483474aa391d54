"""Puts tiles, money, cards, shares, trains and stations where a position says."""

from collections.abc import Iterable, Mapping

from railwright_runtime.contract.names import BANK, IPO, NEUTRAL, POOL, REMOVED
from railwright_runtime.core.atlas import FIRST_STOP, SIDES, stop_id
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import GameError
from railwright_runtime.core.market import Cell
from railwright_runtime.core.rulings import Ruling
from railwright_runtime.core.stock import Stock, adding_up_to, total_percent
from railwright_runtime.mechanisms import shares, stations, track
from railwright_runtime.mechanisms.companies import close
from railwright_runtime.position.checks import Position, check_keys, known, unknown, whole_number
from railwright_runtime.position.variables import set_variable

_KEYS = (
    "start",
    "rounds",
    "phase",
    "priority",
    "bank",
    "tiles",
    "opened",
    "players",
    "companies",
    "pool",
    "depot",
    "closed",
    "vars",
    "neutral",
    "on_site",
)
_PLAYER_KEYS = ("cash", "cards", "shares")
_COMPANY_KEYS = (
    "cash",
    "cards",
    "par",
    "price",
    "cell",
    "certificates",
    "pool",
    "trains",
    "stations",
    "slotless",
    "operated",
    "floated",
    "closed",
)


def place_pieces(engine: Engine, position: Position) -> None:
    state = engine.state
    rules = engine.rules
    check_keys(position, _KEYS)
    state.phase = known(position.get("phase", state.phase), rules.phases, "phase")
    state.priority = known(position.get("priority", state.priority), state.players, "player")
    for hex_id, (tile, rotation) in position.get("tiles", {}).items():
        _lay(engine, hex_id, tile, rotation)
    for border in position.get("opened", ()):
        track.open_border(engine, known(border, rules.atlas.borders, "border"))

    players = position.get("players", {})
    for player, given in players.items():
        _set_up_player(engine, player, given)
    companies = position.get("companies", {})
    # Those that the position lists come first, since that order stacks their price markers.
    for company in dict.fromkeys([*companies, *rules.companies]):
        holdings = {
            player: given["shares"][company] for player, given in players.items() if company in given.get("shares", ())
        }
        _set_up_company(engine, known(company, rules.companies, "company"), companies.get(company, {}), holdings)

    for place in position.get("neutral", ()):
        stations.put_token(engine, NEUTRAL, _city(engine, place))
    state.on_site = position.get("on_site") is True
    _give_cards(engine, REMOVED, position.get("closed", ()))
    state.trains = {**state.trains, POOL: _trains(engine, position.get("pool", ()))}
    _stock_depot(engine, position.get("depot", {}))
    if "bank" in position:
        state.cash[BANK] = whole_number(position["bank"])
    for name, value in position.get("vars", {}).items():
        set_variable(engine, name, value)


def _lay(engine: Engine, hex_id: str, tile: str, rotation: int) -> None:
    """A reservation follows its city's track, as it would have through the upgrades that are skipped here."""
    board = engine.state.board
    new = board.atlas.tiles[known(tile, board.atlas.tiles, "tile")]
    known(whole_number(rotation), range(SIDES), "rotation")
    old, _ = board.face(known(hex_id, board.atlas.hexes, "hex"))
    cities = [index for index, stop in enumerate(new.stops) if stop.kind == "city"]
    new_ids = {}
    if cities:
        for old_index in range(len(old.stops)):
            sides = set(old.onward[0][FIRST_STOP + old_index])
            on_same_track = (city for city in cities if sides & set(new.onward[rotation][FIRST_STOP + city]))
            new_ids[stop_id(hex_id, old_index)] = stop_id(hex_id, next(on_same_track, cities[0]))
    homes = {company: new_ids.get(home, home) for company, home in board.homes.items()}
    engine.state.board = board.changed(tiles=board.tiles | {hex_id: (tile, rotation)}, homes=homes)


def _trains(engine: Engine, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(known(train, engine.rules.trains, "train") for train in names)


def _give_cards(engine: Engine, holder: str, cards: Iterable[str]) -> None:
    for card in cards:
        engine.state.cards = {**engine.state.cards, known(card, engine.state.cards, "card"): holder}


def _give_cash_and_cards(engine: Engine, holder: str, given: Position) -> None:
    cash = engine.state.cash
    if "cash" in given:
        amount = whole_number(given["cash"])
        cash[BANK] -= amount - cash[holder]
        cash[holder] = amount
    _give_cards(engine, holder, given.get("cards", ()))


def _set_up_player(engine: Engine, player: str, given: Position) -> None:
    check_keys(given, _PLAYER_KEYS)
    for company in given.get("shares", ()):
        known(company, engine.rules.companies, "company")
    _give_cash_and_cards(engine, known(player, engine.state.players, "player"), given)


def _set_up_company(engine: Engine, company: str, given: Position, holdings: dict[str, int]) -> None:
    state = engine.state
    check_keys(given, _COMPANY_KEYS)
    _give_cash_and_cards(engine, company, given)
    if given.keys() & {"par", "price", "cell"}:
        cell = _market_cell(engine, given)
        state.cells = {**state.cells, company: cell}
        state.pars = {**state.pars, company: whole_number(given.get("par", engine.rules.market.prices[cell]))}
    state.stocks = {**state.stocks, company: _dealt_stock(engine, company, given, holdings)}
    has_president = state.stocks[company].president is not None
    if given.get("floated", has_president and shares.has_sold_enough_to_float(engine, company)):
        state.floated |= {company}
    if given.get("operated", bool(given.get("stations"))):
        state.operated |= {company}
    state.trains = {**state.trains, company: _trains(engine, given.get("trains", ()))}
    for place in given.get("stations", ()):
        stations.put_token(engine, company, _city(engine, place))
    for place in given.get("slotless", ()):
        stations.add_extra_token(engine, company)
        stations.put_token(engine, company, _city(engine, place), needs_slot=False)
    if given.get("closed"):
        close(engine, company)


def _market_cell(engine: Engine, given: Position) -> Cell:
    """The cell that is named, or else the par cell with that price, or else the first with it."""
    market = engine.rules.market
    if "cell" in given:
        return known(tuple(given["cell"]), market.prices, "share price")
    price = given.get("price", given.get("par"))
    cell = market.cell_of(whole_number(price))
    if cell is None:
        raise unknown(price, "share price")
    return cell


def _dealt_stock(engine: Engine, company: str, given: Position, holdings: dict[str, int]) -> Stock:
    stock = engine.state.stocks[company]
    if "certificates" in given:
        stock = Stock.unsold(max(1, whole_number(percent)) for percent in given["certificates"])
    president = None
    is_founded = company in engine.state.cells or given.get("floated")
    if is_founded and any(holdings.values()):
        president = max(holdings, key=lambda player: holdings[player])  # Of equal holders, the first named presides.
    for holder, percent in (holdings | {POOL: given.get("pool", 0)}).items():
        presidents = [stock.presidents_certificate] if holder == president else []
        ordinary = adding_up_to(whole_number(percent) - total_percent(presidents), stock.ordinary(IPO))
        if ordinary is None:
            raise GameError(f"In the position, no certificates of {company} make {percent}% for {holder}.")
        stock = stock.moved(presidents + ordinary, holder)
    return stock


def _city(engine: Engine, place: str) -> str:
    """A hex stands for its first city."""
    board = engine.state.board
    hex_id = place if place in board.atlas.hexes else place.rpartition("-")[0]
    cities = board.cities_on(known(hex_id, board.atlas.hexes, "hex"))
    if place == hex_id and cities:
        return cities[0]
    return known(place, cities, "city")


def _stock_depot(engine: Engine, left: Mapping[str, int]) -> None:
    """By default the depot has sold all trains older than the phase, and the one that started it."""
    state = engine.state
    kinds = engine.rules.trains
    phase = engine.rules.phases[state.phase]
    newest = next(iter(phase.on), None)
    if phase.number == 0 and state.follows(Ruling.FULL_DEPOT):
        newest = None  # The first phase is there from the start, so no train was bought for it.
    older = list(kinds)[: list(kinds).index(newest)] if newest else []
    in_play = [kinds[train].front for held in state.trains.values() for train in held]
    for train, kind in kinds.items():
        sold = in_play.count(train)
        if train in older:
            sold = max(sold, state.train_supply[train] or 0)
        elif train == newest:
            sold = max(sold, 1)
        state.trains_sold = {**state.trains_sold, train: sold}
        if set(kind.rusts_on) & {*older, newest}:
            state.rusted |= {train}
    for train, count in left.items():
        copies = state.train_supply[known(train, kinds, "train")] or 0
        state.trains_sold = {**state.trains_sold, train: max(0, copies - whole_number(count))}
    state.introduced = frozenset(train for train, sold in state.trains_sold.items() if sold > 0)
