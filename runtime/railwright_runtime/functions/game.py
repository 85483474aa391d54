"""What an expression can read about the game as a whole, and about the current turn."""

from collections.abc import Sequence

from railwright_runtime.contract.types import (
    BorderId,
    CardId,
    CompanyId,
    EndingId,
    HexId,
    HolderId,
    Number,
    PhaseId,
    PlayerName,
    RoundKind,
    StepName,
    StopId,
    TileId,
    TrainId,
    Zone,
)
from railwright_runtime.core.declarations import function
from railwright_runtime.core.engine import Engine
from railwright_runtime.mechanisms import market, track, trains
from railwright_runtime.mechanisms.cards import cards_in_use
from railwright_runtime.routes import Route

HEX_COST = 10  # fuel for each hex of the map, where a function may look at them all


@function("players")
def players(engine: Engine) -> Sequence[PlayerName]:
    """All players, in seat order."""
    return engine.state.players


@function("companies")
def companies(engine: Engine) -> Sequence[CompanyId]:
    """All companies, in the title's order."""
    return tuple(engine.rules.companies)


@function("cards")
def cards(engine: Engine) -> Sequence[CardId]:
    """All cards used at this player count. One of a named deck is among them only while it is held."""
    return cards_in_use(engine)


@function("hexes")
def hexes(engine: Engine) -> Sequence[HexId]:
    """All hexes."""
    engine.burn(HEX_COST * len(engine.rules.atlas.hexes))
    return tuple(engine.rules.atlas.hexes)


@function("cities")
def cities(engine: Engine) -> Sequence[StopId]:
    """All cities now on the map."""
    board = engine.state.board
    hex_ids = hexes(engine)  # This burns fuel, which must not depend on what is cached.
    found: Sequence[StopId] | None = board.cache.get("cities")
    if found is None:
        found = board.cache["cities"] = tuple(city for hex_id in hex_ids for city in board.cities_on(hex_id))
    return found


@function("borders")
def borders(engine: Engine) -> Sequence[BorderId]:
    """All borders that the map declares."""
    return tuple(engine.rules.atlas.borders)


@function("operator")
def operator(engine: Engine) -> CompanyId | None:
    """The company on turn, if any."""
    return engine.state.operator


@function("market_order")
def market_order(engine: Engine) -> Sequence[CompanyId]:
    """Parred companies by price, then rightmost, highest, first in."""
    return market.ranked(engine)


@function("joined")
def joined(engine: Engine, a: HexId, b: HexId) -> bool:
    """Whether track on two neighboring hexes meets."""
    return track.hexes_joined(engine, a, b)


@function("game.phase")
def game_phase(engine: Engine) -> PhaseId:
    """The current phase. Phases compare with < and >."""
    return engine.state.phase


@function("game.round")
def game_round(engine: Engine) -> RoundKind | None:
    """The kind of round being played, if any."""
    return engine.state.round


@function("game.rounds")
def game_rounds(engine: Engine, kind: RoundKind) -> int:
    """How many rounds of this kind have begun."""
    return engine.state.rounds.get(kind, 0)


@function("game.priority")
def game_priority(engine: Engine) -> PlayerName:
    """Who has the priority deal."""
    return engine.state.priority


@function("game.next_train", asks=("on_sale",))
def game_next_train(engine: Engine) -> TrainId | None:
    """The next new train in the depot, if any."""
    return trains.next_in_depot(engine)


@function("game.bank_trains", asks=("on_sale",))
def game_bank_trains(engine: Engine) -> Sequence[TrainId]:
    """The types on sale from the depot and the pool."""
    return tuple(dict.fromkeys(train for train, _ in trains.bank_offers(engine)))


@function("turn.acted")
def turn_acted(engine: Engine) -> bool:
    """Whether whoever is on turn has made a move."""
    return engine.state.turn.acted


@function("turn.purchases")
def turn_purchases(engine: Engine) -> int:
    """Purchases made in this stock turn."""
    return engine.state.turn.purchases


@function("turn.bought")
def turn_bought(engine: Engine) -> Sequence[CompanyId]:
    """The company of each share bought."""
    return engine.state.turn.bought


@function("turn.sources")
def turn_sources(engine: Engine) -> Sequence[HolderId]:
    """Where each of them came from."""
    return engine.state.turn.sources


@function("turn.sold")
def turn_sold(engine: Engine) -> Sequence[CompanyId]:
    """The company of each sale made."""
    return engine.state.turn.sold


@function("turn.sold_first")
def turn_sold_first(engine: Engine) -> bool:
    """Whether a sale came before any purchase."""
    return engine.state.turn.sold_first


@function("turn.tiles_laid")
def turn_tiles_laid(engine: Engine) -> int:
    """How many tiles have been laid, not counting those granted as `extra`."""
    return len(engine.state.turn.tiles)


@function("turn.tiles")
def turn_tiles(engine: Engine) -> Sequence[TileId]:
    """Those tiles, in order."""
    return engine.state.turn.tiles


@function("turn.tokens_placed")
def turn_tokens_placed(engine: Engine) -> int:
    """How many stations have been placed, not counting those granted as `extra`."""
    return engine.state.turn.tokens_placed


@function("turn.bank_trains")
def turn_bank_trains(engine: Engine) -> Sequence[TrainId]:
    """Trains bought from the depot or pool."""
    return engine.state.turn.bank_trains


@function("turn.has_run")
def turn_has_run(engine: Engine) -> bool:
    """Whether the run step is over."""
    return engine.state.turn.has_run


@function("turn.routes")
def turn_routes(engine: Engine) -> Sequence[Route]:
    """The routes run."""
    return engine.state.turn.routes


@function("turn.revenue")
def turn_revenue(engine: Engine) -> int:
    """What they earned."""
    return engine.state.turn.revenue


@function("price_at_most", needs="company_life")
def price_at_most(engine: Engine, amount: Number, zone: Zone) -> int:
    """The highest price in a zone of the market that is not above the amount; 0 if there is none."""
    grid = engine.rules.market
    prices = [price for cell, price in grid.prices.items() if zone in grid.zones[cell] and price <= amount]
    return max(prices, default=0)


@function("game.step", needs="turns")
def game_step(engine: Engine) -> StepName | None:
    """The step that is waiting, if any."""
    if not engine.state.stack:
        return None
    block, position, _, _ = engine.state.stack[-1]
    step = block.steps.get(position)
    return None if step is None else step.name


@function("game.endings", needs="company_life")
def game_endings(engine: Engine) -> Sequence[EndingId]:
    """The endings that have been set off, and wait for their flows."""
    return engine.state.endings


@function("game.printed_bank", needs="train_supply")
def game_printed_bank(engine: Engine) -> int:
    """The size of the bank as the title gives it; 0 if it has no limit."""
    return engine.rules.bank or 0


@function("game.on_site", needs="site_habits")
def game_on_site(engine: Engine) -> bool:
    """Whether the game replays a record of 18xx.games, with that site's habits."""
    return engine.state.on_site


@function("turn.holder", needs="turns")
def turn_holder(engine: Engine) -> HolderId | None:
    """The player or company whose turn it is, if any."""
    return engine.state.turn.holder or engine.state.operator


@function("turn.waiting", needs="turns")
def turn_waiting(engine: Engine) -> Sequence[HolderId]:
    """Those who have yet to take their turn under `operate` or `turns`."""
    return engine.state.queue


@function("turn.seller_presided", needs="share_ledger")
def turn_seller_presided(engine: Engine) -> bool:
    """Whether the last sale was by the president, as they were just before it."""
    return engine.state.turn.seller_presided


@function("turn.hexes", needs="map_queries")
def turn_hexes(engine: Engine) -> Sequence[HexId]:
    """Where each of `turn.tiles` was laid."""
    return engine.state.turn.hexes


@function("turn.upgrades", needs="map_queries")
def turn_upgrades(engine: Engine) -> int:
    """How many of `turn.tiles` covered a tile or a colored hex."""
    return engine.state.turn.upgrades


@function("turn.has_paid", needs="turns")
def turn_has_paid(engine: Engine) -> bool:
    """Whether the dividend step is over."""
    return engine.state.turn.has_paid
