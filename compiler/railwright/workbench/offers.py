"""What may be done now, for the page's controls: the runtime's legal moves, and why some likely ones are not."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from railwright.outputs.draw.svg import by_id
from railwright_runtime import Game, GameError

from .pictures import lay_picture
from .pieces import Json, upgrades

MOST_MOVES = 5_000  # of one verb or action

# The reason of the payment that a verb makes. No other move is tried out, since that could show a bid or a draw.
_PAYMENTS = {
    "buy_share": "share_purchase",
    "sell_shares": "share_sale",
    "issue": "issue",
    "buy_train": "buy_train",
    "lay_tile": "lay_tile",
    "place_token": "place_token",
}


def step_offers(game: Game, view: Json) -> list[Json]:
    """Each is a `move` with its `money` and what the president must `add`, or else with why it is `refused`."""
    offers: list[Json] = []
    for verb in view["pending"]["verbs"]:
        if verb == "lay_tile":
            offers += [
                {"move": {"do": verb, "hex": each}} for each in dict.fromkeys(m["hex"] for m in game.legal(do=verb))
            ]
        elif verb != "draw":
            offers += _listed(game, game.legal(do=verb))
    for move in _likely(game, view):
        wanted = {key: value for key, value in move.items() if key in ("do", "company", "train", "source")}
        if not any(wanted.items() <= offer["move"].items() for offer in offers) and (reason := game.check(move)):
            offers.append({"move": move, "refused": reason})
    return offers


def power_offers(game: Game, view: Json, people: Collection[str]) -> list[Json]:
    """The actions that these players may use, in turn or out of it, and why those of their cards cannot be."""
    offers = []
    for name, action in game.rules.actions.items():
        found = [
            offer | {"player": player}
            for player in people
            for offer in _listed(game, game.legal(by=player, do="use", action=name))
        ]
        holder = view["cards"].get(action.card)
        if not found and view["companies"].get(holder, {"president": holder})["president"] in people:
            move = {"do": "use", "action": name}
            reason = game.check(move) or ""
            lacking = reason.startswith(f"{action.name} takes")
            found = [{"move": move, "refused": f"{action.name} has nothing to be used on now." if lacking else reason}]
        offers += found
    return offers


def hex_offers(game: Game, hex_id: str) -> Json:
    """The tiles that may be laid on a hex now, each in every way that it can be turned, or why none may."""
    bundle = game.rules.bundle
    if hex_id not in game.rules.atlas.hexes:
        raise GameError(f"The map has no hex {hex_id:.40}.")
    laid, turned = game.view(log=False)["tiles"].get(hex_id, (None, 0))
    face = by_id(bundle["tiles"], laid, "tile") if laid else by_id(bundle["map"]["hexes"], hex_id, "hex")["face"]
    lays: list[Json] = [
        offer | {"svg": lay_picture(game, offer["move"])}
        for offer in _listed(game, game.legal(do="lay_tile", hex=hex_id))
    ]
    later = [tile for tile in upgrades(bundle, face, turned) if all(tile["id"] != lay["move"]["tile"] for lay in lays)]
    if "lay_tile" not in (game.pending() or {}).get("verbs", ()):
        return {"hex": hex_id, "lays": [], "others": later}
    for tile in later:
        fits = next(each["fits"] for each in face["upgrades"] if each["tile"] == tile["id"])
        moves = (
            {"do": "lay_tile", "hex": hex_id, "tile": tile["id"], "rotation": (f["rotation"] + turned) % 6}
            for f in fits
        )
        # A reason that holds however the tile is turned says more.
        tile["refused"] = min(
            filter(None, map(game.check, moves)), key=lambda why: "that way" in why.lower(), default=None
        )
    reason = None if lays else later[0]["refused"] if later else f"No tile can be laid on {hex_id}."
    return {"hex": hex_id, "lays": lays, "others": later, "refused": reason}


def _listed(game: Game, moves: Iterable[Json]) -> list[Json]:
    return [
        {"move": {key: _span(v) if isinstance(v, range) else v for key, v in move.items()}} | _money(game, move)
        for move in islice(moves, MOST_MOVES)
    ]


def _span(amounts: range) -> Json:
    return {"min": amounts[0], "max": amounts[-1], "step": amounts.step}


def _money(game: Game, move: Json) -> Json:
    if move["do"] not in _PAYMENTS or any(isinstance(value, range) for value in move.values()):
        return {}
    try:
        events = game.copy().apply(move)
    except GameError:
        return {}  # a rule that goes wrong is reported when the move is made
    paid = [each for each in events if each["event"] == "paid"]
    return {
        "money": next((each["amount"] for each in paid if each["reason"] == _PAYMENTS[move["do"]]), 0),
        "add": sum(each["amount"] for each in paid if each["reason"] == "president_help"),
    }


def _likely(game: Game, view: Json) -> Iterator[Json]:
    """Moves that a player would look for, and wonder at if there were no control."""
    waiting = view["pending"]
    verbs, held = waiting["verbs"], view["players"].get(waiting["player"], {}).get("shares", ())
    for name, company in view["companies"].items():
        if company["price"] is None and "par" in verbs and game.rules.market.pars:
            yield {"do": "par", "company": name, "price": min(game.rules.market.pars)}
        if company["price"] is not None and "buy_share" in verbs and company["ipo"] + company["pool"]:
            yield {"do": "buy_share", "company": name}
        if name in held and "sell_shares" in verbs and waiting["step"] != "buy_train":
            yield {"do": "sell_shares", "company": name, "shares": 1}
    if "buy_train" in verbs and view["depot"]["next"]:
        yield {"do": "buy_train", "train": view["depot"]["next"], "source": "depot"}
    if waiting["step"] in ("trading", "buy_train"):
        yield {"do": "pass"}
