"""Effects on the map."""

from math import floor

from railwright_runtime.contract.types import BorderId, CompanyId, HexId, Number, StopId, TileId
from railwright_runtime.core.atlas import SIDES
from railwright_runtime.core.declarations import effect
from railwright_runtime.core.engine import Engine
from railwright_runtime.mechanisms import stations, track


@effect("put_token")
def put_token(engine: Engine, company: CompanyId, city: StopId) -> None:
    """Places a station for nothing, if there is room and a token."""
    if not stations.token_refusal(engine, company, city):
        stations.put_token(engine, company, city)


@effect("lift_token")
def lift_token(engine: Engine, company: CompanyId | None, hex: HexId, reserve: bool = True) -> None:
    """Takes a station off a hex. A home is reserved again, unless `reserve: false`."""
    if company is not None:
        stations.lift_token(engine, company, hex, reserve)


@effect("put_tile")
def put_tile(engine: Engine, tile: TileId, hex: HexId, rotation: Number = 0) -> None:
    """Lays a tile for nothing, if it fits."""
    rotation = floor(rotation) % SIDES
    if not track.fit_refusal(engine, hex, tile, rotation):
        track.put_tile(engine, None, hex, tile, rotation)


@effect("open")
def open_border(engine: Engine, border: BorderId) -> None:
    """Opens a closed border for good."""
    track.open_border(engine, border)
