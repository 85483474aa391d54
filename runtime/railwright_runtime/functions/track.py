"""The fields of hexes, tiles, borders, stops and routes."""

from collections.abc import Sequence

from railwright_runtime.contract.names import NEUTRAL
from railwright_runtime.contract.types import (
    BorderId,
    Color,
    CompanyId,
    HexId,
    StopId,
    StopKind,
    Tag,
    Terrain,
    TileId,
    TrainId,
)
from railwright_runtime.core.atlas import SIDES, Face, Stop, split_stop
from railwright_runtime.core.declarations import function
from railwright_runtime.core.distances import track_distance
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import RuleError
from railwright_runtime.functions.game import HEX_COST
from railwright_runtime.mechanisms import reach, stations, track
from railwright_runtime.routes import Route, hexes_in_range


def _face(engine: Engine, hex_id: str) -> Face:
    face, _ = engine.state.board.face(hex_id)
    return face


def _printed(engine: Engine, stop: str) -> Stop:
    """A rule may have kept a stop under a name while an upgrade merged it away."""
    try:
        return engine.state.board.stop(stop)
    except IndexError:
        raise RuleError(f"A rule asks about the stop {stop}, which is not on the map now.") from None


@function("Hex.tile")
def hex_tile(engine: Engine, hex_id: HexId) -> TileId | None:
    """The tile laid on it, if any."""
    laid = engine.state.board.tiles.get(hex_id)
    return None if laid is None else laid[0]


@function("Hex.color")
def hex_color(engine: Engine, hex_id: HexId) -> Color:
    """The color that it shows now."""
    return _face(engine, hex_id).color


@function("Hex.cost")
def hex_cost(engine: Engine, hex_id: HexId) -> int:
    """The terrain cost that it shows now."""
    return _face(engine, hex_id).cost


@function("Hex.terrain")
def hex_terrain(engine: Engine, hex_id: HexId) -> Sequence[Terrain]:
    """The terrain that it shows now."""
    return _face(engine, hex_id).terrain


@function("Hex.has_track")
def hex_has_track(engine: Engine, hex_id: HexId) -> bool:
    """Whether it shows track."""
    return _face(engine, hex_id).has_track


@function("Hex.cities")
def hex_cities(engine: Engine, hex_id: HexId) -> Sequence[StopId]:
    """Its cities."""
    return tuple(engine.state.board.cities_on(hex_id))


@function("Hex.tokens")
def hex_tokens(engine: Engine, hex_id: HexId) -> Sequence[CompanyId]:
    """The companies with a station on it."""
    board = engine.state.board
    return tuple(company for stop in board.stops_on(hex_id) for company in stop_tokens(engine, stop))


@function("Hex.tags")
def hex_tags(engine: Engine, hex_id: HexId) -> Sequence[Tag]:
    """Its tags."""
    return engine.rules.atlas.hexes[hex_id].tags


@function("Tile.color")
def tile_color(engine: Engine, tile: TileId) -> Color:
    """Its color."""
    return engine.rules.atlas.tiles[tile].color


@function("Tile.cities")
def tile_cities(engine: Engine, tile: TileId) -> int:
    """How many cities it has."""
    return sum(stop.kind == "city" for stop in engine.rules.atlas.tiles[tile].stops)


@function("Tile.towns")
def tile_towns(engine: Engine, tile: TileId) -> int:
    """How many towns it has."""
    return sum(stop.kind == "town" for stop in engine.rules.atlas.tiles[tile].stops)


@function("Border.hexes")
def border_hexes(engine: Engine, border: BorderId) -> Sequence[HexId]:
    """The two hexes."""
    return engine.rules.atlas.borders[border].hexes


@function("Border.cost")
def border_cost(engine: Engine, border: BorderId) -> int:
    """Its printed cost."""
    return engine.rules.atlas.borders[border].cost


@function("Border.terrain")
def border_terrain(engine: Engine, border: BorderId) -> Sequence[Terrain]:
    """What runs along it."""
    return engine.rules.atlas.borders[border].terrain


@function("Border.closed")
def border_closed(engine: Engine, border: BorderId) -> bool:
    """Whether it is a dead end that has not been opened."""
    return engine.rules.atlas.borders[border].closed and border not in engine.state.board.opened


@function("Stop.hex")
def stop_hex(engine: Engine, stop: StopId) -> HexId:
    """The hex that it is on."""
    hex_id, _ = split_stop(stop)
    return hex_id


@function("Stop.kind")
def stop_kind(engine: Engine, stop: StopId) -> StopKind:
    """city, town or offboard."""
    return _printed(engine, stop).kind


@function("Stop.slots")
def stop_slots(engine: Engine, stop: StopId) -> int:
    """How many stations it has room for."""
    return _printed(engine, stop).slots


@function("Stop.tokens")
def stop_tokens(engine: Engine, stop: StopId) -> Sequence[CompanyId]:
    """Who has a station here."""
    tokens = engine.state.board.tokens.get(stop, ())
    if NEUTRAL in tokens:
        return tuple(company for company in tokens if company != NEUTRAL)
    return tokens


@function("Stop.tags")
def stop_tags(engine: Engine, stop: StopId) -> Sequence[Tag]:
    """Its tags and its hex's."""
    hex_id, _ = split_stop(stop)
    return _printed(engine, stop).tags + engine.rules.atlas.hexes[hex_id].tags


@function("Stop.reach")
def stop_reach(engine: Engine, stop: StopId, company: CompanyId) -> Sequence[StopId]:
    """The other stops that its trains can get to from here."""
    _printed(engine, stop)  # refuses a stop that is gone
    engine.burn(HEX_COST * len(engine.rules.atlas.hexes))
    return tuple(sorted(reach.stops_reached(engine, company, stop)))


@function("Company.can_run_to", needs="map_queries")
def company_can_run_to(engine: Engine, company: CompanyId, hex: HexId) -> bool:
    """Whether one of its trains is long enough to run from a station of its own and stop on the hex."""
    engine.burn(HEX_COST * len(engine.rules.atlas.hexes))
    return hex in hexes_in_range(engine, company)


@function("Stop.printed_value")
def stop_printed_value(engine: Engine, stop: StopId, train: TrainId) -> int:
    """Its printed value in this phase."""
    printed = _printed(engine, stop)
    phase_number = engine.rules.phases[engine.state.phase].number
    return printed.by_train.get(train, printed.revenue[phase_number])


@function("Route.train")
def route_train(engine: Engine, route: Route) -> TrainId:
    """The train that runs it."""
    return route.train


@function("Route.stops")
def route_stops(engine: Engine, route: Route) -> Sequence[StopId]:
    """Its stops, in order."""
    return route.stops


@function("Route.paid", needs="paid_stops")
def route_paid(engine: Engine, route: Route) -> Sequence[StopId]:
    """The stops that it is paid for, in order. That is all of them, unless its train has `pays`."""
    return route.paid


@function("Route.serves", needs="paid_stops")
def route_serves(engine: Engine, route: Route, hex: HexId) -> bool:
    """Whether it is paid for a stop on this hex. The search is much faster with this than with a look through stops."""
    return route.serves(hex)


@function("Route.hexes")
def route_hexes(engine: Engine, route: Route) -> Sequence[HexId]:
    """Every hex that it crosses, in order."""
    return route.hexes


@function("Route.revenue")
def route_revenue(engine: Engine, route: Route) -> int:
    """What it earns; inside route_bonus, before that bonus."""
    return route.revenue


@function("Hex.label", needs="map_queries")
def hex_label(engine: Engine, hex_id: HexId) -> str:
    """The label that it shows now, or an empty text."""
    return _face(engine, hex_id).label or ""


@function("Hex.stops", needs="map_queries")
def hex_stops(engine: Engine, hex_id: HexId) -> Sequence[StopId]:
    """Its cities, towns and off-boards."""
    return tuple(engine.state.board.stops_on(hex_id))


@function("Hex.neighbors", needs="map_queries")
def hex_neighbors(engine: Engine, hex_id: HexId) -> Sequence[HexId]:
    """The hexes that track may lead to from it."""
    return tuple(filter(None, engine.rules.atlas.hexes[hex_id].neighbors))


@function("Hex.exits", needs="map_queries")
def hex_exits(engine: Engine, hex_id: HexId) -> Sequence[HexId]:
    """The neighbors that its track leads to now, whether or not they have track to meet it."""
    board = engine.state.board
    face, rotation = board.face(hex_id)
    return tuple(filter(None, (board.across(hex_id, side) for side in sorted(face.exits[rotation]))))


@function("Hex.distance", needs="map_queries")
def hex_distance(engine: Engine, hex_id: HexId, other: HexId) -> int:
    """The steps to another hex in a straight count, whatever lies between."""
    return engine.rules.atlas.distance(hex_id, other)


@function("Hex.upgrades", needs="map_queries")
def hex_upgrades(engine: Engine, hex_id: HexId) -> Sequence[TileId]:
    """The tiles in the supply that fit on it now in some rotation, whatever the phase."""
    upgrades = engine.state.board.upgrades(hex_id)
    engine.burn(HEX_COST * SIDES * len(upgrades))
    return tuple(tile for tile in upgrades if _fits_somehow(engine, hex_id, tile))


def _fits_somehow(engine: Engine, hex_id: str, tile: str) -> bool:
    return any(track.fit_refusal(engine, hex_id, tile, rotation) is None for rotation in range(SIDES))


@function("Tile.label", needs="map_queries")
def tile_label(engine: Engine, tile: TileId) -> str:
    """Its label, or an empty text."""
    return engine.rules.atlas.tiles[tile].label or ""


@function("Tile.exits", needs="map_queries")
def tile_exits(engine: Engine, tile: TileId) -> int:
    """How many of its sides have track."""
    return len(engine.rules.atlas.tiles[tile].exits[0])


@function("Stop.free_slots", needs="tokens")
def stop_free_slots(engine: Engine, stop: StopId) -> int:
    """How many of its slots hold no token, reserved or not."""
    _printed(engine, stop)  # refuses a stop that is gone
    return engine.state.board.free_slots(stop)


@function("Stop.open_to", asks=("shares_home_hex",), needs="tokens")
def stop_open_to(engine: Engine, stop: StopId, company: CompanyId) -> bool:
    """Whether it has a slot that the company may take: free, not kept for another, and on a hex where it has none."""
    return stations.city_refusal(engine, company, stop) is None


@function("Stop.track_distance", needs="map_queries")
def stop_track_distance(engine: Engine, stop: StopId, company: CompanyId) -> int:
    """How many hexes it is along the track to the company's nearest station; 0 if there is no way."""
    _printed(engine, stop)  # refuses a stop that is gone
    engine.burn(HEX_COST * len(engine.state.board.tiles))
    return track_distance(engine.state.board, company, stop) or 0
