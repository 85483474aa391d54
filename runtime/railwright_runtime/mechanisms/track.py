"""Where tiles fit, and laying them. Whether a company can reach a hex is in `reach`."""

from itertools import cycle
from typing import TYPE_CHECKING

from railwright_runtime.core.atlas import FIRST_STOP, SIDES, Fit, Segment, stop_id
from railwright_runtime.core.board import Board, Claim
from railwright_runtime.core.errors import RuleError

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


def tiles_left(engine: "Engine", tile: str) -> int | None:
    """How many copies of a tile are in the supply, or None if there is no limit."""
    supply = engine.rules.atlas.supply[tile]
    if supply is None:
        return None
    on_the_map = [laid for laid, _ in engine.state.board.tiles.values()]
    return supply - on_the_map.count(tile)


def find_fit(board: Board, hex_id: str, tile: str, rotation: int) -> Fit | None:
    """How the tile would lie over what is on the hex, if it is an upgrade when turned that way."""
    _, old_rotation = board.face(hex_id)
    return board.upgrades(hex_id).get(tile, {}).get((rotation - old_rotation) % SIDES)


def fit_refusal(engine: "Engine", hex_id: str, tile: str, rotation: int) -> str | None:
    """Why the tile cannot physically lie there, whoever lays it."""
    board = engine.state.board
    old, old_rotation = board.face(hex_id)
    if tile not in board.upgrades(hex_id):
        return f"Tile {tile} is not an upgrade for what is on {hex_id}."
    fit = find_fit(board, hex_id, tile, rotation)
    if fit is None:
        return f"Turned that way, tile {tile} does not keep the track and stops on {hex_id}."
    exits = board.atlas.tiles[tile].exits[rotation]
    neighbors = board.atlas.hexes[hex_id].neighbors
    if any(neighbors[side] is None for side in exits):
        return f"Turned that way, tile {tile} on {hex_id} runs off the map, or into an impassable or blank hex side."
    for index in fit.moved:
        if not _may_redirect(board, hex_id, old.segments[old_rotation][index], exits):
            return f"Only the loose end of a piece of track on {hex_id} may be redirected."
    if tiles_left(engine, tile) == 0:
        return f"No tile {tile} is left in the supply."
    return None


def _may_redirect(board: Board, hex_id: str, segment: Segment, new_exits: list[int]) -> bool:
    """A segment may move if it has a loose end, and the new tile keeps the side at which it meets other track."""
    fixed_ends = [end for end in segment if end >= FIRST_STOP or board.joined(hex_id, end)]
    has_loose_end = len(fixed_ends) < len(segment)
    return has_loose_end and all(end >= FIRST_STOP or end in new_exits for end in fixed_ends)


def new_crossings(engine: "Engine", hex_id: str, tile: str, rotation: int) -> tuple[str, ...]:
    """The borders over which this lay would complete a connection."""
    board = engine.state.board
    borders = board.atlas.hexes[hex_id].borders
    if not borders:
        return ()
    old, old_rotation = board.face(hex_id)
    new_exits = set(board.atlas.tiles[tile].exits[rotation]) - set(old.exits[old_rotation])
    return tuple(border.id for side, border in borders.items() if side in new_exits and board.joined(hex_id, side))


def with_tile(board: Board, hex_id: str, tile: str, rotation: int) -> Board:
    """The board after a lay. Stations and reservations follow their cities onto the new tile."""
    tiles = board.tiles | {hex_id: (tile, rotation)}
    fit = find_fit(board, hex_id, tile, rotation)
    if fit is None or not fit.stops:
        return board.changed(tiles=tiles)
    new_ids = {stop_id(hex_id, old): stop_id(hex_id, new) for old, new in enumerate(fit.stops)}
    return _with_cities_renamed(board, tiles, new_ids)


def _with_cities_renamed(board: Board, tiles: dict[str, tuple[str, int]], new_ids: dict[str, str]) -> Board:
    tokens: dict[str, tuple[str, ...]] = {}
    for old_id, companies in board.tokens.items():
        city = new_ids.get(old_id, old_id)
        tokens[city] = tokens.get(city, ()) + companies  # two cities may become one
    return board.changed(
        tiles=tiles,
        tokens=tokens,
        homes={company: new_ids.get(home, home) for company, home in board.homes.items()},
        reservations=tuple(Claim(company, new_ids.get(city, city)) for company, city in board.reservations),
        slotless=tuple(Claim(company, new_ids.get(city, city)) for company, city in board.slotless),
    )


def clear_tile(engine: "Engine", hex_id: str) -> None:
    """Returns a hex to its printed face. What stood in the tile's first city stands in the first printed, and so on."""
    board = engine.state.board
    if hex_id not in board.tiles:
        return
    tile, _ = board.tiles[hex_id]
    tiles = {other: laid for other, laid in board.tiles.items() if other != hex_id}
    printed_cities = board.changed(tiles=tiles).cities_on(hex_id)
    if not printed_cities and any(board.tokens.get(city) for city in board.cities_on(hex_id)):
        raise RuleError(f"{hex_id} has no printed city for the stations on it, so its tile cannot be taken off.")
    new_ids = dict(zip(board.cities_on(hex_id), cycle(printed_cities), strict=False))
    engine.state.board = _with_cities_renamed(board, tiles, new_ids)
    engine.state.routed = frozenset()  # Any company may have lost its route.
    engine.emit({"event": "tile_removed", "hex": hex_id, "tile": tile})


def put_tile(engine: "Engine", company: str | None, hex_id: str, tile: str, rotation: int) -> None:
    old, _ = engine.state.board.face(hex_id)
    crossings = new_crossings(engine, hex_id, tile, rotation)
    engine.state.board = with_tile(engine.state.board, hex_id, tile, rotation)
    engine.emit(
        {
            "event": "tile_laid",
            "company": company,
            "hex": hex_id,
            "tile": tile,
            "rotation": rotation,
            "first_track": not old.has_track,
        }
    )
    for border in crossings:
        engine.emit({"event": "border_crossed", "company": company, "border": border})


def open_border(engine: "Engine", border_id: str) -> None:
    board = engine.state.board
    border = board.atlas.borders[border_id]
    if not border.closed or border_id in board.opened:
        return
    engine.state.board = board.changed(opened=board.opened | {border_id})
    engine.emit({"event": "border_opened", "border": border_id})
    if hexes_joined(engine, *border.hexes):
        engine.emit({"event": "border_crossed", "company": engine.state.operator, "border": border_id})


def hexes_joined(engine: "Engine", a: str, b: str) -> bool:
    """Whether track runs from one hex straight into the other."""
    board = engine.state.board
    face, rotation = board.face(a)
    return any(board.across(a, side) == b and board.joined(a, side) for side in face.exits[rotation])
