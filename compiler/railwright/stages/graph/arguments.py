"""Checks the arguments of the public graph functions, so that a mistaken one is named."""

from collections.abc import Collection, Iterable, Mapping

from railwright.diagnostics.wording import choices, quote
from railwright_runtime import GameError


def check_bundle(bundle: object) -> None:
    if not isinstance(bundle, Mapping):
        raise GameError(f"`bundle` must be what `compile_title` returns, not {_described(bundle)}.")
    for key in ("tiles", "map"):
        if key not in bundle:
            raise GameError(f"`bundle` has no `{key}`. It must be what `compile_title` returns.")


def check_id(argument: str, kind: str, given: object, known: Collection[str]) -> str:
    if not isinstance(given, str):
        example = f" Write {quote(str(given))}." if str(given) in known else ""
        raise GameError(f"In `{argument}`, the id of a {kind} must be a string, not {_described(given)}.{example}")
    if given not in known:
        hint = choices(given, known) or f"There is no {kind} at all."
        raise GameError(f"`{argument}` names the {kind} {quote(given)}, which does not exist. {hint}")
    return given


def check_ids(argument: str, kind: str, given: object, known: Collection[str]) -> list[str]:
    """A lone id stands for a list of one."""
    if isinstance(given, str):
        given = [given] if given else []
    if not isinstance(given, Iterable):
        raise GameError(f"`{argument}` must be a list of ids, not {_described(given)}.")
    return list(dict.fromkeys(check_id(argument, kind, each, known) for each in given))


def check_lays(given: object, hexes: Collection[str], tiles: Collection[str]) -> dict[str, tuple[str, int]]:
    """For each hex that has a tile, the tile and its rotation."""
    if not given:
        return {}
    if not isinstance(given, Mapping):
        raise GameError(f"`tiles` must map each hex to a tile and a rotation, not be {_described(given)}.")
    lays = {}
    for hex_id, lay in given.items():
        check_id("tiles", "hex", hex_id, hexes)
        if not lay:
            continue
        if not isinstance(lay, tuple | list) or len(lay) != 2:
            raise GameError(f"In `tiles`, {hex_id} must have a tile and a rotation, not {_described(lay)}.")
        tile, rotation = lay
        # A negative rotation turns the other way.
        if rotation not in range(-6, 6) or isinstance(rotation, float):
            raise GameError(f"In `tiles`, the rotation on {hex_id} must be from 0 to 5, not {_described(rotation)}.")
        lays[hex_id] = (check_id("tiles", "tile", tile, tiles), rotation % 6)
    return lays


def _described(value: object) -> str:
    if isinstance(value, str):
        return quote(value)
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a {type(value).__name__}"
