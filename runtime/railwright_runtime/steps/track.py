"""Laying and upgrading tiles."""

from collections.abc import Iterable, Iterator, Sequence

from railwright_runtime.contract import moves
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import BANK
from railwright_runtime.core.atlas import SIDES, split_stop
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.moves import Decision, Filter, Plan, verb
from railwright_runtime.mechanisms import funding, reach, track
from railwright_runtime.steps.base import PASS, Step, by_name


def _allowance_refusal(engine: Engine, decision: Decision) -> str | None:
    if decision.step.field(engine, decision.env, "extra"):
        return None
    if len(engine.state.turn.tiles) < engine.value("lay_allowance", company=decision.company or None):
        return None
    return f"{engine.rules.name(decision.by)} may lay no more tiles in this turn."


def _tile_refusal(engine: Engine, decision: Decision, tile: str, only_tiles: Sequence[str] | None) -> str | None:
    """Why this kind of tile cannot be laid anywhere. A special tile is laid only by a step that names it."""
    atlas = engine.rules.atlas
    if only_tiles is None and tile in atlas.special:
        return f"Tile {tile} can only be laid by a special power."
    if only_tiles is not None and tile not in only_tiles:
        return f"Tile {tile} is not one of those that may be laid now."
    color = atlas.tiles[tile].color
    phase_allows = color in engine.rules.phases[engine.state.phase].tiles
    if not phase_allows and not decision.step.field(engine, decision.env, "any_phase"):
        return f"Phase {engine.state.phase} allows no {color} tiles."
    return None


def _hexes_to_try(engine: Engine, decision: Decision) -> Iterable[str]:
    named = decision.step.field(engine, decision.env, "hexes")
    if decision.step.field(engine, decision.env, "unconnected"):
        return engine.rules.atlas.hexes if named is None else dict.fromkeys(filter(None, named))
    # Even where the hexes are named, one walk now saves one for each lay.
    reached = reach.company_reach(engine, decision.company)
    if named is not None:
        return dict.fromkeys(filter(None, named))
    with_a_stop = [split_stop(stop)[0] for stop in reached.stops]
    return sorted({*reached.sides, *with_a_stop})


def _rotations(engine: Engine, hex_id: str, tile: str) -> list[int]:
    """The ways that the tile fits on the hex. Of rotations that look the same, only the lowest is listed."""
    _, old_rotation = engine.state.board.face(hex_id)
    fits = engine.state.board.upgrades(hex_id)[tile]
    new = engine.rules.atlas.tiles[tile]
    neighbors = engine.rules.atlas.hexes[hex_id].neighbors
    distinct: dict[object, int] = {}
    for rotation in sorted([(old_rotation + relative) % SIDES for relative in fits]):
        distinct.setdefault(new.looks[rotation], rotation)
    return [rotation for rotation in distinct.values() if all(neighbors[side] for side in new.exits[rotation])]


def _lays(engine: Engine, decision: Decision, wanted: Filter) -> Iterator[Offer]:
    if _allowance_refusal(engine, decision):
        return
    only_tiles = decision.step.field(engine, decision.env, "tiles")
    for hex_id in _hexes_to_try(engine, decision):
        if wanted.get("hex", hex_id) != hex_id:
            continue
        for tile in engine.state.board.upgrades(hex_id):
            if wanted.get("tile", tile) != tile or _tile_refusal(engine, decision, tile, only_tiles):
                continue
            for rotation in _rotations(engine, hex_id, tile):
                yield {"hex": hex_id, "tile": tile, "rotation": rotation}


def _lay_refusal(engine: Engine, decision: Decision, hex_id: str, tile: str, rotation: int) -> str | None:
    """Why the lay is not allowed, apart from its cost."""
    step = decision.step
    env = decision.env
    if not 0 <= rotation < SIDES:
        return "A rotation is from 0 to 5."
    only_hexes = step.field(engine, env, "hexes")
    hex_excluded = only_hexes is not None and hex_id not in only_hexes
    if hex_excluded or step.where_excludes(engine, decision, hex=hex_id, tile=tile):
        return f"Tile {tile} may not be laid on {hex_id} now."
    return (
        _tile_refusal(engine, decision, tile, step.field(engine, env, "tiles"))
        or track.fit_refusal(engine, hex_id, tile, rotation)
        or _reach_refusal(engine, decision, hex_id, tile, rotation)
        or _allowance_refusal(engine, decision)
        or engine.veto("lay_tile", company=decision.company or None, hex=hex_id, tile=tile)
    )


def _reach_refusal(engine: Engine, decision: Decision, hex_id: str, tile: str, rotation: int) -> str | None:
    if decision.step.field(engine, decision.env, "unconnected"):
        return None
    return reach.reach_refusal(engine, decision.company, hex_id, tile, rotation, engine.value("track_rule"))


def _lay_cost(engine: Engine, company: str | None, hex_id: str, tile: str, rotation: int) -> int:
    cost = engine.whole("tile_cost", company=company, hex=hex_id, tile=tile)
    cost += engine.whole("terrain_cost", company=company, hex=hex_id)
    for border in track.new_crossings(engine, hex_id, tile, rotation):
        cost += engine.whole("border_cost", company=company, border=border)
    return cost


def _count_lay(engine: Engine, hex_id: str, tile: str) -> None:
    turn = engine.state.turn
    covered, _ = engine.state.board.face(hex_id)
    upgrades = turn.upgrades if covered.color == "white" else turn.upgrades + 1
    engine.update_turn(tiles=(*turn.tiles, tile), hexes=(*turn.hexes, hex_id), upgrades=upgrades)


def _plan_lay(engine: Engine, decision: Decision, move: moves.LayTile) -> Plan:
    hex_id = move["hex"]
    tile = move["tile"]
    rotation = move["rotation"]
    if reason := _lay_refusal(engine, decision, hex_id, tile, rotation):
        return reason
    step = decision.step
    company = decision.company or None
    cost = 0 if step.field(engine, decision.env, "free") else _lay_cost(engine, company, hex_id, tile, rotation)

    def lay() -> None:
        funding.charge(engine, "lay_tile", decision.by, BANK, cost)
        if not step.field(engine, decision.env, "extra"):
            _count_lay(engine, hex_id, tile)
        track.put_tile(engine, company, hex_id, tile, rotation)

    return funding.cost_refusal(engine, "lay_tile", decision.by, cost) or lay


class LayTile(Step):
    """A company lays or upgrades tiles.

    It follows the general rule. So in a flow it ends unasked once the company has used its `lay_allowance`. Under the
    classic rules, `waits` holds until the turn's first tile is laid.
    """

    kind = "lay_tile"
    verbs = by_name(verb(moves.LayTile, _lays, _plan_lay), PASS)
    takes = (
        "by",
        "for",
        "optional",
        "times",
        "free",
        "extra",
        "unconnected",
        "hexes",
        "tiles",
        "any_phase",
        "auto",
        "where",
    )
    where_facts = {"hex": "Hex", "tile": "Tile"}
    asks = ("lay_allowance", "track_rule", "tile_cost", "terrain_cost", "border_cost", "credit", "waits", "skips")
    vetoes = ("lay_tile",)
    repeats = True
    combines = True
