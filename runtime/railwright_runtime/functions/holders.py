"""The fields of players, companies and other holders."""

from collections.abc import Sequence
from math import floor

from railwright_runtime.contract.names import DECK
from railwright_runtime.contract.types import (
    CardId,
    CompanyId,
    HexId,
    HolderId,
    Number,
    PlayerName,
    ShareId,
    StopId,
    Tag,
    TrainId,
    Zone,
)
from railwright_runtime.core.declarations import function
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.operators import LARGEST_NUMBER
from railwright_runtime.core.stock import share_id
from railwright_runtime.functions.game import HEX_COST
from railwright_runtime.mechanisms import limits, market, reach, stations


@function("Holder.cash")
def holder_cash(engine: Engine, holder: HolderId) -> int:
    """Its money."""
    return engine.state.cash.get(holder, 0)


@function("Holder.cards")
def holder_cards(engine: Engine, holder: HolderId) -> Sequence[CardId]:
    """The cards that it holds."""
    held = engine.state.cards_of(holder)
    if holder == DECK:
        return tuple(card for card in held if engine.rules.cards[card].deck is None)
    return held


@function("Holder.trains")
def holder_trains(engine: Engine, holder: HolderId) -> Sequence[TrainId]:
    """The trains that it holds."""
    return engine.state.trains.get(holder, ())


@function("Holder.is_player")
def holder_is_player(engine: Engine, holder: HolderId) -> bool:
    """Whether it is a player."""
    return holder in engine.state.players


@function("Holder.is_company")
def holder_is_company(engine: Engine, holder: HolderId) -> bool:
    """Whether it is a company."""
    return holder in engine.state.stocks


@function("Holder.player")
def holder_player(engine: Engine, holder: HolderId) -> PlayerName | None:
    """Itself if a player, else None."""
    return holder if holder in engine.state.players else None


@function("Holder.company")
def holder_company(engine: Engine, holder: HolderId) -> CompanyId | None:
    """Itself if a company, else None."""
    return holder if holder in engine.state.stocks else None


@function("Holder.percent")
def holder_percent(engine: Engine, holder: HolderId, company: CompanyId) -> int:
    """The percentage that it holds."""
    return engine.state.stocks[company].held.get(holder, 0)


@function("Holder.shares")
def holder_shares(engine: Engine, holder: HolderId, company: CompanyId) -> int:
    """The shares that it holds; a double certificate is two."""
    return engine.state.stocks[company].shares(holder)


@function("Holder.certificates")
def holder_certificates(engine: Engine, holder: HolderId, company: CompanyId) -> Sequence[ShareId]:
    """Its certificates, longest held first."""
    certificates = engine.state.stocks[company].certificates
    return tuple(share_id(company, each.number) for each in certificates if each.holder == holder)


@function("Player.seat")
def player_seat(engine: Engine, player: PlayerName) -> int:
    """The place at the table, from 1."""
    return engine.state.players.index(player) + 1


@function("Player.next")
def player_next(engine: Engine, player: PlayerName) -> PlayerName:
    """The player in the next seat."""
    return engine.state.player_after(player)


@function("Player.onward")
def player_onward(engine: Engine, player: PlayerName) -> Sequence[PlayerName]:
    """All players, starting here."""
    return engine.state.seated_from(player)


@function("Player.bankrupt")
def player_bankrupt(engine: Engine, player: PlayerName) -> bool:
    """Whether they went bankrupt."""
    return player in engine.state.bankrupt


@function("Player.certificate_count", asks=("card_weight", "counts_toward_limit"))
def player_certificate_count(engine: Engine, player: PlayerName) -> int:
    """What counts toward their limit."""
    return limits.certificate_count(engine, player)


@function("Player.cert_limit")
def player_cert_limit(engine: Engine, player: PlayerName) -> int:
    """The printed certificate limit at this player count."""
    return engine.rules.seats[len(engine.state.players)]["cert_limit"] or LARGEST_NUMBER


@function("Player.has_sold")
def player_has_sold(engine: Engine, player: PlayerName, company: CompanyId) -> bool:
    """Whether they have sold shares of the company in this round."""
    return (player, company) in engine.state.sales


@function("Company.president")
def company_president(engine: Engine, company: CompanyId) -> PlayerName | None:
    """Its president, if any."""
    return engine.state.stocks[company].president


@function("Company.price")
def company_price(engine: Engine, company: CompanyId) -> int:
    """The market price of a share; 0 before it has one."""
    return market.price(engine, company)


@function("Company.par")
def company_par(engine: Engine, company: CompanyId) -> int:
    """Its par price; 0 before it has one."""
    return engine.state.pars.get(company, 0)


@function("Company.zones")
def company_zones(engine: Engine, company: CompanyId) -> Sequence[Zone]:
    """The market zones that its price is in."""
    cell = engine.state.cells.get(company)
    return () if cell is None else engine.rules.market.zones[cell]


@function("Company.share_count")
def company_share_count(engine: Engine, company: CompanyId) -> int:
    """How many shares make 100%."""
    return 100 // engine.state.stocks[company].unit


@function("Company.parred")
def company_parred(engine: Engine, company: CompanyId) -> bool:
    """Whether it has a price."""
    return company in engine.state.cells


@function("Company.floated")
def company_floated(engine: Engine, company: CompanyId) -> bool:
    """Whether it has floated."""
    return company in engine.state.floated


@function("Company.has_operated")
def company_has_operated(engine: Engine, company: CompanyId) -> bool:
    """Whether it has begun a turn."""
    return company in engine.state.operated


@function("Company.has_route", asks=("makes_route",))
def company_has_route(engine: Engine, company: CompanyId) -> bool:
    """Whether its track reaches a second stop, or once did."""
    return reach.has_route(engine, company)


@function("Company.home")
def company_home(engine: Engine, company: CompanyId) -> HexId | None:
    """Its home hex, if it has one."""
    return engine.rules.companies[company].home


@function("Company.stations")
def company_stations(engine: Engine, company: CompanyId) -> Sequence[StopId]:
    """Where its stations are."""
    return tuple(engine.state.board.stations(company))


@function("Company.tokens_left")
def company_tokens_left(engine: Engine, company: CompanyId) -> int:
    """Stations that it has yet to place."""
    return stations.tokens_left(engine, company)


@function("Company.next_token_cost")
def company_next_token_cost(engine: Engine, company: CompanyId) -> int:
    """The printed cost of its next station."""
    return stations.next_token_cost(engine, company)


@function("Company.tags")
def company_tags(engine: Engine, company: CompanyId) -> Sequence[Tag]:
    """Its tags."""
    return engine.rules.companies[company].tags


@function("Company.closed", needs="company_life")
def company_closed(engine: Engine, company: CompanyId) -> bool:
    """Whether it has closed for good."""
    return company in engine.state.closed


@function("Company.row", needs="company_life")
def company_row(engine: Engine, company: CompanyId) -> int:
    """The row of its price, from 0 at the top."""
    row, _ = engine.state.cells.get(company, (0, 0))
    return row


@function("Company.column", needs="company_life")
def company_column(engine: Engine, company: CompanyId) -> int:
    """The column of its price, from 0 at the left."""
    _, column = engine.state.cells.get(company, (0, 0))
    return column


@function("Company.price_after", asks=("may_enter",), needs="company_life")
def company_price_after(engine: Engine, company: CompanyId, right: Number, up: Number) -> int:
    """What its price would be after moving this far. Negative numbers go left and down."""
    cell = market.cell_after(engine, company, floor(right), floor(up))
    return 0 if cell is None else engine.rules.market.prices[cell]


@function("Company.reach", needs="map_queries")
def company_reach(engine: Engine, company: CompanyId) -> Sequence[StopId]:
    """The stops that its track leads to, its own stations among them."""
    engine.burn(HEX_COST * len(engine.state.board.tiles))
    return tuple(sorted(reach.company_reach(engine, company).stops))


@function("Company.reaches", needs="map_queries")
def company_reaches(engine: Engine, company: CompanyId, hex: HexId) -> bool:
    """Whether it has a station on the hex, or its track leads onto track there."""
    board = engine.state.board
    if any(board.has_station(company, city) for city in board.cities_on(hex)):
        return True
    face, rotation = board.face(hex)
    sides = reach.company_reach(engine, company).sides.get(hex, ())
    return any(side in face.exits[rotation] for side in sides)
