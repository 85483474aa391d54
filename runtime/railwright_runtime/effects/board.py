"""Effects on tiles and borders."""

from math import floor

from railwright_runtime.contract.types import BorderId, HexId, Number, TileId
from railwright_runtime.core.atlas import SIDES
from railwright_runtime.core.declarations import effect
from railwright_runtime.core.engine import Engine
from railwright_runtime.mechanisms import track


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


@effect("clear_tile", needs="tokens")
def clear_tile(engine: Engine, hex: HexId) -> None:
    """Takes the tile off a hex and back to the supply. Stations stay in its cities."""
    track.clear_tile(engine, hex)
