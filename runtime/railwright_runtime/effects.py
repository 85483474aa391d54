"""The items of a flow that change the game without asking anybody."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from railwright_runtime.core.atlas import Json
from railwright_runtime.core.errors import IllegalMove, RuleError
from railwright_runtime.core.state import DEPOT, PLACES, POOL, REMOVED, Stock
from railwright_runtime.functions import certificate
from railwright_runtime.mechanisms import market, shares, stations, track, trains

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine


def needed(entity: str | None, effect: str) -> str:
    if entity is None:
        raise RuleError(f"'{effect}' was given None where it needs somebody or something.")
    return entity


def move_card(g: "Engine", card: str, holder: str) -> None:
    source = g.state.cards.get(card, holder)
    if source != holder:
        g.state.cards[card] = holder
        g.emit("card_moved", card=card, source=source, target=holder)
        if holder == REMOVED:
            g.emit("card_closed", card=card, source=source)


def _pay(g: "Engine", item: Json, payer: str, payee: str, amount: Any) -> None:
    payer, payee, amount = needed(payer, "pay"), needed(payee, "pay"), amount // 1
    if amount < 0:
        payer, payee, amount = payee, payer, -amount
    if payer not in PLACES and amount > g.state.cash[payer]:
        if g.trial and item["shortfall"] == "refuse":
            raise IllegalMove(f"{g.rules.name(payer)} cannot pay {g.rules.money(amount)}.")
        amount = g.state.cash[payer]
    g.pay(payer, payee, amount, item["reason"])


def _give_cards(g: "Engine", item: Json, items: tuple[str, ...], to: str) -> None:
    for card in filter(None, items):
        move_card(g, card, needed(to, "give"))


def _give_shares(g: "Engine", item: Json, items: tuple[str, ...], to: str) -> None:
    for share in filter(None, items):
        company, given = certificate(g, share)
        if to in g.state.stocks or (not given.number and to not in g.state.players):
            raise RuleError(f"The certificate {share} cannot go to {g.rules.name(to)}.")
        shares.transfer(g, company, [given], needed(to, "give"))


def _give_trains(g: "Engine", item: Json, items: tuple[str, ...], to: str, source: str = DEPOT) -> None:
    if to not in g.state.trains and to != REMOVED:
        raise RuleError(f"A train can go to a company, {POOL} or {REMOVED}, but not to {to}.")
    for train in filter(None, items):
        if trains.in_depot(g, train) if source == DEPOT else train in g.state.trains.get(source, ()):
            trains.move_train(g, train, source, to)


def _reset(g: "Engine", item: Json, items: tuple[str, ...]) -> None:
    kind = item["type"] + "."
    g.state.vars = {key: v for key, v in g.state.vars.items() if not (key[0].startswith(kind) and key[1] in items)}


def _move_price(
    g: "Engine", item: Json, company: str, right: Any = 0, left: Any = 0, up: Any = 0, down: Any = 0
) -> None:
    market.move_price(g, company, (right - left) // 1, (up - down) // 1)


def _reshape(g: "Engine", item: Json, company: str, percents: tuple[Any, ...]) -> None:
    if list(g.state.stocks[needed(company, "reshape")].held) != ["ipo"]:
        raise RuleError(f"{g.rules.name(company)} has sold shares, so they cannot be reshaped.")
    if sum(percents) != 100 or min(percents) < 1 or any(each % 1 or each % min(percents) for each in percents):
        raise RuleError("Reshaped certificates must add up to 100, and be whole multiples of the smallest.")
    g.state.stocks[company] = Stock.unsold(map(int, percents))


def _put_token(g: "Engine", item: Json, company: str, city: str) -> None:
    if not stations.token_refusal(g, needed(company, "put_token"), needed(city, "put_token")):
        stations.put_token(g, company, city)


def _lift_token(g: "Engine", item: Json, company: str, hex: str, reserve: bool = True) -> None:
    stations.lift_token(g, company, needed(hex, "lift_token"), reserve)


def _put_tile(g: "Engine", item: Json, tile: str, hex: str, rotation: Any = 0) -> None:
    if not track.fit_refusal(g, needed(hex, "put_tile"), needed(tile, "put_tile"), rotation // 1 % 6):
        track.put_tile(g, None, hex, tile, rotation // 1 % 6)


def _set_priority(g: "Engine", item: Json, player: str) -> None:
    g.state.priority = needed(player, "set_priority")


def _end_game(g: "Engine", item: Json) -> None:
    ending = item["ending"]
    if not g.rules.endings[ending]:
        g.end(ending)
    elif ending not in g.state.endings:
        g.state.endings += (ending,)
        g.emit("end_triggered", ending=ending)


EFFECTS: dict[str, Callable[..., None]] = {
    "pay": _pay,
    "give_cards": _give_cards,
    "give_shares": _give_shares,
    "give_trains": _give_trains,
    "close": lambda g, item, items: _give_cards(g, item, items, REMOVED),
    "reset": _reset,
    "move_price": _move_price,
    "reshape": _reshape,
    "put_token": _put_token,
    "lift_token": _lift_token,
    "put_tile": _put_tile,
    "open": lambda g, item, border: track.open_border(g, needed(border, "open")),
    "set_phase": lambda g, item, phase: trains.enter_phase(g, needed(phase, "set_phase")),
    "set_priority": _set_priority,
    "end_game": _end_game,
}
