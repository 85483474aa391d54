"""Paying for a train, a tile or a station from the sources that a title lists for it."""

from railwright_runtime.contract.names import BANK
from railwright_runtime.contract.rules import FundingSource
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.stack import answer_at_once

FUNDED_VERBS = ("buy_train", "lay_tile", "place_token")

FUNDING_SOURCES = {
    "treasury": "The company's own money.",
    "issue": "The company sells its own shares to the pool. Trains only.",
    "president_cash": "The president pays exactly what is missing, times `rate`.",
    "president_sales": "The president sells shares, no more than needed, and keeps this presidency. Trains only.",
    "bankruptcy": "If all that is not enough, the president is bankrupt. Trains only.",
}


def source(engine: Engine, verb: str, name: str) -> FundingSource | None:
    """The title's terms for one source of money, if it allows that source for this verb."""
    return engine.rules.funding.get(verb, {}).get(name)


def comes_before(engine: Engine, verb: str, first: str, second: str) -> bool:
    """Whether the title allows both sources, and has the first used up before the second."""
    order = list(engine.rules.funding.get(verb, {}))
    return first in order and second in order and order.index(first) < order.index(second)


def credit(engine: Engine, verb: str, payer: str, train: str | None = None, seller: str | None = None) -> int:
    """How much the payer may spend beyond its cash, which the title's triggers on `cash_short` will then raise."""
    return engine.whole("credit", payer=payer, step=verb, train=train, source=seller)


def _helping_president(engine: Engine, payer: str) -> str | None:
    stock = engine.state.stocks.get(payer)
    return stock.president if stock else None


def spendable(engine: Engine, verb: str, payer: str, raised: int = 0) -> int:
    """The payer's cash, with all the help of a president who has raised this much more."""
    cash = engine.state.cash
    terms = source(engine, verb, "president_cash")
    president = _helping_president(engine, payer)
    if terms is None or president is None:
        return cash[payer]
    return cash[payer] + (cash[president] + raised) // terms["rate"]


def cost_refusal(
    engine: Engine, verb: str, payer: str, cost: int, train: str | None = None, seller: str | None = None
) -> str | None:
    """Why the payer cannot afford this."""
    own = engine.state.cash[payer]
    if cost <= own:
        return None
    on_credit = credit(engine, verb, payer, train, seller)
    with_help = spendable(engine, verb, payer)
    if cost <= with_help + on_credit:
        return None
    money = engine.rules.money
    means = f"having {money(own)}"
    if on_credit > 0:
        means += f" and credit for {money(on_credit)}"
    if with_help > own:
        means += f", or {money(with_help + on_credit)} with the help of {_helping_president(engine, payer)}"
    return f"{engine.rules.name(payer)} cannot pay {money(cost)}, {means}."


def charge(engine: Engine, verb: str, payer: str, payee: str, cost: int, train: str | None = None) -> None:
    """The payer's own cash is used first, then its credit, and then its president's cash."""
    cash = engine.state.cash
    if cost > cash[payer]:
        seller = payee if train else None
        _use_credit(engine, verb, payer, min(cost - cash[payer], credit(engine, verb, payer, train, seller)))
    shortfall = cost - cash[payer]
    terms = source(engine, verb, "president_cash")
    president = _helping_president(engine, payer)
    if shortfall > 0 and terms and president:
        # The president makes up the shortfall and no more. What a rate adds to that goes to the bank.
        engine.pay(president, payer, shortfall, "president_help")
        engine.pay(president, BANK, shortfall * (terms["rate"] - 1), "president_help")
    engine.pay(payer, payee, cost, verb)


def _use_credit(engine: Engine, verb: str, payer: str, amount: int) -> None:
    if amount == 0:
        return
    due = engine.state.cash[payer] + amount
    answer_at_once(engine, {"event": "cash_short", "payer": payer, "amount": amount, "step": verb})
    if engine.state.cash[payer] < due:
        name = engine.rules.name(payer)
        promised = engine.rules.money(amount)
        raise RuleError(f"{name} was given credit for {promised}, but no trigger raised that much.", "values.credit")
