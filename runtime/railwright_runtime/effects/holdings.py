"""Effects on money, cards, shares and trains."""

from collections.abc import Sequence
from math import floor
from typing import Annotated

from railwright_runtime.contract.names import DEPOT, IPO, PLACES, POOL, REMOVED
from railwright_runtime.contract.types import CardId, CompanyId, HolderId, Needs, Number, ShareId, TrainId
from railwright_runtime.core.declarations import Setting, effect
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import IllegalMove, RuleError
from railwright_runtime.core.stock import Stock
from railwright_runtime.mechanisms import cards, market, shares, trains

_SHORTFALL = Setting(
    "What happens if the payer is short.", {"partial": "Pay what there is.", "refuse": "The action cannot be used."}
)
_GIVE_KEYS = {"items": "item", "source": "from"}


@effect("pay", keys={"payer": "from", "payee": "to"})
def pay(
    engine: Engine,
    payer: HolderId,
    payee: HolderId,
    amount: Number,
    shortfall: Annotated[str, _SHORTFALL],
    reason: Annotated[str, Setting("A word for the log.")],
) -> None:
    """Moves money, rounded down. A payer who is short pays what they have, unless `shortfall: refuse`."""
    amount = floor(amount)
    if amount < 0:
        payer, payee = payee, payer
        amount = -amount
    if payer not in PLACES and amount > engine.state.cash[payer]:
        if engine.trial and shortfall == "refuse":
            raise IllegalMove(f"{engine.rules.name(payer)} cannot pay {engine.rules.money(amount)}.")
        amount = engine.state.cash[payer]
    engine.pay(payer, payee, amount, reason)


def _receiver(to: str | None) -> str:
    """Giving nothing to nobody is no fault, so `give` only asks this once it has something to give."""
    if to is None:
        raise RuleError("'give' needs its 'to', but that is None just now.")
    return to


@effect("give_cards", keyword="give", keys=_GIVE_KEYS)
def give_cards(engine: Engine, items: Sequence[CardId | None], to: HolderId | None) -> None:
    """Hands over a card, or a list of them."""
    for card in filter(None, items):
        cards.move_card(engine, card, _receiver(to))


@effect("give_shares", keyword="give", keys=_GIVE_KEYS)
def give_shares(engine: Engine, items: Sequence[ShareId | None], to: HolderId | None) -> None:
    """Hands over a certificate, or a list of them."""
    for share in filter(None, items):
        holder = _receiver(to)
        company, certificate = shares.find_share(engine, share)
        refusal = f"The certificate {share} cannot go to {engine.rules.name(holder)}"
        if holder in engine.state.stocks:
            raise RuleError(f"{refusal}: a company holds no shares.")
        if certificate.is_presidents and not engine.value("may_hold_presidency", holder=holder, company=company):
            raise RuleError(f"{refusal}: it is the president's, which only a player can be given.")
        shares.transfer(engine, company, [certificate], holder)


@effect("give_trains", keyword="give", keys=_GIVE_KEYS)
def give_trains(engine: Engine, items: Sequence[TrainId | None], to: HolderId, source: HolderId | None = DEPOT) -> None:
    """Hands over a train, or a list of them. They come `from` the depot by default."""
    if to not in engine.state.trains and to != REMOVED:
        raise RuleError(f"A train can go to a company, {POOL} or {REMOVED}, but not to {to}.")
    for train in filter(None, items):
        if source is not None and trains.holds(engine, source, train):
            trains.move_train(engine, train, source, to)


@effect("rust", needs="train_supply")
def rust(engine: Engine, items: Sequence[TrainId | None]) -> None:
    """Rusts every train of these types, wherever it is."""
    for train in filter(None, items):
        trains.rust(engine, train)


@effect("add_train", needs="train_supply")
def add_train(engine: Engine, train: TrainId) -> None:
    """Puts one more train of this type in the depot."""
    front = engine.rules.trains[train].front
    engine.state.trains_sold = {**engine.state.trains_sold, front: engine.state.trains_sold[front] - 1}


@effect("close")
def close(engine: Engine, items: Sequence[CardId | None]) -> None:
    """Takes cards out of the game."""
    give_cards(engine, items, REMOVED)


@effect("move_price")
def move_price(
    engine: Engine, company: CompanyId | None, right: Number = 0, left: Number = 0, up: Number = 0, down: Number = 0
) -> None:
    """Moves a share price by cells."""
    if company is not None:
        market.move_price(engine, company, right=floor(right - left), up=floor(up - down))


@effect("reshape")
def reshape(
    engine: Engine,
    company: CompanyId,
    percents: Sequence[Number],
    keep_holders: Annotated[bool, Needs("share_ledger")] = False,
) -> None:
    """Replaces a company's certificates; the first is the president's. It must have sold none, unless `keep_holders`
    has each certificate stay with its holder at its new size, and the further ones go to the initial offering.
    """
    old = engine.state.stocks[company]
    if not keep_holders and list(old.held) != [IPO]:
        raise RuleError(f"{engine.rules.name(company)} has sold shares, so they cannot be reshaped.")
    if not _are_certificates(percents):
        raise RuleError("Reshaped certificates must add up to 100, and be whole multiples of the smallest.")
    new = Stock.unsold(map(int, percents))
    if keep_holders:
        if len(percents) < len(old.certificates):
            raise RuleError(f"{engine.rules.name(company)} would lose certificates that somebody may hold.")
        kept = [each._replace(percent=int(percents[each.number])) for each in old.certificates]
        new = Stock([*kept, *new.certificates[len(kept) :]])
    engine.state.stocks = {**engine.state.stocks, company: new}


def _are_certificates(percents: Sequence[Number]) -> bool:
    if sum(percents) != 100 or min(percents) < 1:
        return False
    return all(percent % 1 == 0 and percent % min(percents) == 0 for percent in percents)
