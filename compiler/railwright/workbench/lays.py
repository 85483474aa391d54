"""The tiles that may be laid on one hex of a game."""

from railwright_runtime import Game
from railwright_runtime.contract.bundle import Bundle, Face, Hex

from .offers import controls
from .pictures import lay_picture
from .pieces import Json, find_hex, find_tile
from .upgrades import fitting_rotations, upgrades


def hex_offers(game: Game, hex_id: str) -> Json:
    """Each tile that may be laid now, in every way that it can be turned, and why the other upgrades may not."""
    bundle = game.rules.bundle
    place = find_hex(bundle, hex_id)
    laid, turned = game.view(log=False)["tiles"].get(hex_id, (None, 0))
    face = _laid_face(bundle, place, laid) if laid else place["face"]
    lays = controls(game, game.legal(do="lay_tile", hex=hex_id))
    for lay in lays:
        lay["svg"] = lay_picture(game, lay["move"])
    layable = {lay["move"]["tile"] for lay in lays}
    others = [tile for tile in upgrades(bundle, face, place, turned) if tile["id"] not in layable]
    pending = game.pending()
    if pending is None or "lay_tile" not in pending["verbs"]:
        return {"hex": hex_id, "lays": [], "others": others}
    rotations = fitting_rotations(bundle, face, place, turned)
    for tile in others:
        tile["refused"] = _refusal(game, hex_id, tile["id"], rotations[tile["id"]])
    if lays:
        reason = None
    elif others:
        reason = others[0]["refused"]
    else:
        reason = f"No tile can be laid on {hex_id}."
    return {"hex": hex_id, "lays": lays, "others": others, "refused": reason}


def _laid_face(bundle: Bundle, place: Hex, tile: str) -> Face:
    """A tile may have other upgrades on this hex than elsewhere."""
    face = find_tile(bundle, tile).copy()
    for exception in place.get("upgrades_here", ()):
        if exception["tile"] == tile:
            face["upgrades"] = exception["upgrades"]
    return face


def _refusal(game: Game, hex_id: str, tile: str, rotations: list[int]) -> str | None:
    reasons = [game.check({"do": "lay_tile", "hex": hex_id, "tile": tile, "rotation": each}) for each in rotations]
    # A reason that holds however the tile is turned says more.
    return min(filter(None, reasons), key=lambda reason: "that way" in reason.lower(), default=None)
