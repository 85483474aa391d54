"""The constant TILE_LAYS, which has an entry for each lay of a turn."""

from math import floor

from railwright.outputs.export.fields import Json
from railwright.outputs.export.ledger import Ledger

from .conditions import are_these, modifiers_of, vetoes_of
from .figures import figures, fixed
from .ruby import Symbol

_HAS_LAID = [">", ["call", "turn.tiles_laid"], 0]
_HAS_LAID_ONE = ["==", ["call", "turn.tiles_laid"], 1]
_HAS_UPGRADED = [">", ["call", "turn.upgrades"], 0]
_IS_UPGRADE = ["!=", ["call", "Hex.color", ["local", "hex"]], "white"]
_IS_SAME_HEX = ["in", ["local", "hex"], ["call", "turn.hexes"]]
_UNLESS_UPGRADED = Symbol("not_if_upgraded")
_COLORS = 5  # A hex takes at most one tile of each.


def tile_lays(ledger: Ledger) -> list[Json]:
    (allowance,) = figures(ledger, "lay_allowance", [{}], [1])
    # A title may allow any number of lays, but no turn can have more than this.
    count = min(max(floor(allowance), 0), len(ledger.bundle["map"]["hexes"]) * _COLORS)
    first = {"lay": count > 0, "upgrade": count > 0, "cost": 0}
    if count <= 1:
        # The rules about later lays are then lost, with the rule that allows one.
        return [first]
    later: Json = {"lay": True, "upgrade": True}
    for key, modifier, conditions in modifiers_of(ledger, "lay_allowance"):
        if modifier["stage"] == "at_most" and modifier["amount"]["tree"] == 1 and conditions == [_HAS_UPGRADED]:
            later = dict.fromkeys(later, _UNLESS_UPGRADED)
            ledger.take(key)
    for key, conditions in vetoes_of(ledger, "lay_tile"):
        if are_these(conditions, _HAS_LAID, _IS_UPGRADE):
            later["upgrade"] = False
        elif are_these(conditions, _HAS_UPGRADED, _IS_UPGRADE):
            later["upgrade"] = later["upgrade"] and _UNLESS_UPGRADED
        elif conditions == [_IS_SAME_HEX]:
            later["cannot_reuse_same_hex"] = True
        else:
            continue
        ledger.take(key)
    for key, modifier, conditions in modifiers_of(ledger, "tile_cost"):
        fee = fixed(ledger, modifier["amount"]["tree"])
        is_for_later = conditions == [_HAS_LAID] or (conditions == [_HAS_LAID_ONE] and count == 2)
        if modifier["stage"] == "add" and isinstance(fee, int) and fee > 0 and is_for_later:
            later["cost"] = later.get("cost", 0) + fee
            ledger.take(key)
    return [first, *[later] * (count - 1)]
