"""What may be done now, for the page's controls: the runtime's legal moves, and why some likely ones are not."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NotRequired, TypedDict

from railwright_runtime import Game, GameError
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.names import DEPOT
from railwright_runtime.contract.rules import Action
from railwright_runtime.contract.views import Pending, View

from .refusals import without_inner_names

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
# A likely move counts as offered if a legal one agrees with it in these fields.
_MAIN_FIELDS = ("do", "company", "train", "source")


class Control(TypedDict):
    """A move as the page offers it. A range of amounts is given as its `min`, `max` and `step`."""

    move: Offer
    refused: NotRequired[str]
    money: NotRequired[int]  # what it costs or brings
    add: NotRequired[int]  # how much of that the president pays
    borrowed: NotRequired[int]  # how much of it is found on credit
    player: NotRequired[str]  # who may use a power
    svg: NotRequired[str]  # a tile as it would lie


def step_offers(game: Game, view: View, pending: Pending) -> list[Control]:
    offers: list[Control] = []
    for verb in pending["verbs"]:
        if verb == "lay_tile":
            # The tiles for a hex are asked for when it is picked.
            hexes = dict.fromkeys(move["hex"] for move in game.legal(do=verb))
            offers += [{"move": {"do": verb, "hex": hex_id}} for hex_id in hexes]
        elif verb != "draw":
            offers += controls(game, game.legal(do=verb))
    for move in _likely_moves(game.rules.bundle, view, pending):
        reason = None if _is_offered(move, offers) else game.check(move)
        if reason:
            offers.append({"move": move, "refused": without_inner_names(reason)})
    return offers


def power_offers(game: Game, view: View, people: Collection[str]) -> list[Control]:
    """The actions that these players may use, in turn or out of it, and why those of their cards cannot be."""
    offers: list[Control] = []
    for action in game.rules.bundle["rules"]["actions"]:
        usable: list[Control] = []
        for player in people:
            moves = game.legal(by=player, do="use", action=action["id"])
            usable += [{**control, "player": player} for control in controls(game, moves)]
        offers += usable
        if not usable and _card_controller(view, action) in people:
            offers.append(_refused_power(game, action))
    return offers


def controls(game: Game, moves: Iterable[Offer]) -> list[Control]:
    return [_control(game, move) for move in islice(moves, MOST_MOVES)]


def _control(game: Game, move: Offer) -> Control:
    ranges = {field: _span(value) for field, value in move.items() if isinstance(value, range)}
    control: Control = {"move": move | ranges}
    if ranges or move["do"] not in _PAYMENTS:
        return control
    try:
        events = game.copy().apply(move)
    except GameError:
        return control  # a rule that goes wrong is reported when the move is made
    payments = [event for event in events if event["event"] == "paid"]
    control["money"] = next((each["amount"] for each in payments if each["reason"] == _PAYMENTS[move["do"]]), 0)
    control["add"] = sum(each["amount"] for each in payments if each["reason"] == "president_help")
    control["borrowed"] = sum(event["amount"] for event in events if event["event"] == "cash_short")
    return control


def _span(amounts: range) -> dict[str, int]:
    return {"min": amounts[0], "max": amounts[-1], "step": amounts.step}


def _card_controller(view: View, action: Action) -> str | None:
    holder = view["cards"].get(action["card"] or "")
    return view["companies"][holder]["president"] if holder in view["companies"] else holder


def _refused_power(game: Game, action: Action) -> Control:
    move = {"do": "use", "action": action["id"]}
    reason = game.check(move) or ""
    # If all that the runtime misses is the arguments, then there are none to choose from.
    if reason.startswith(f"{action['name']} takes"):
        reason = f"{action['name']} has nothing to be used on now."
    return {"move": move, "refused": without_inner_names(reason)}


def _is_offered(move: Offer, offers: Iterable[Control]) -> bool:
    wanted = {field: value for field, value in move.items() if field in _MAIN_FIELDS}
    return any(wanted.items() <= offer["move"].items() for offer in offers)


def _likely_moves(bundle: Bundle, view: View, pending: Pending) -> Iterator[Offer]:
    """Moves that a player would look for, and wonder at if there were no control."""
    verbs = pending["verbs"]
    player = view["players"].get(pending["player"] or "")
    held = player["shares"] if player else {}
    pars = [cell["price"] for row in bundle["market"]["rows"] for cell in row if cell and "par" in cell["zones"]]
    for name, company in view["companies"].items():
        is_founded = company["price"] is not None
        is_in_play = company["floated"] or "closed" in company
        if "par" in verbs and not is_founded and pars and not is_in_play:
            yield {"do": "par", "company": name, "price": min(pars)}
        if "buy_share" in verbs and is_founded and company["ipo"] + company["pool"] > 0:
            yield {"do": "buy_share", "company": name}
        if "sell_shares" in verbs and name in held and pending["step"] != "buy_train":
            yield {"do": "sell_shares", "company": name, "shares": 1}
    if "buy_train" in verbs and view["depot"]["next"]:
        yield {"do": "buy_train", "train": view["depot"]["next"], "source": DEPOT}
    if pending["step"] in ("trading", "buy_train"):
        yield {"do": "pass"}
