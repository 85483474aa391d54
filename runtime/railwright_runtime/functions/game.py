"""What an expression can read about the game as a whole, and about the current turn."""

from collections.abc import Sequence

from railwright_runtime.contract.types import (
    BorderId,
    CardId,
    CompanyId,
    HexId,
    HolderId,
    PhaseId,
    PlayerName,
    RoundKind,
    StopId,
    TileId,
    TrainId,
)
from railwright_runtime.core.declarations import function
from railwright_runtime.core.engine import Engine
from railwright_runtime.mechanisms import market, track, trains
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
    """All cards used at this player count."""
    return tuple(engine.state.cards)


@function("hexes")
def hexes(engine: Engine) -> Sequence[HexId]:
    """All hexes."""
    engine.burn(HEX_COST * len(engine.rules.atlas.hexes))
    return tuple(engine.rules.atlas.hexes)


@function("cities")
def cities(engine: Engine) -> Sequence[StopId]:
    """All cities now on the map."""
    return tuple(city for hex_id in hexes(engine) for city in engine.state.board.cities_on(hex_id))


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


@function("game.next_train")
def game_next_train(engine: Engine) -> TrainId | None:
    """The next new train in the depot, if any."""
    return trains.next_in_depot(engine)


@function("game.bank_trains")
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
