"""Paying for a train, a tile or a station from the sources that a title lists for it."""

from railwright_runtime.contract.names import BANK
from railwright_runtime.contract.rules import FundingSource
from railwright_runtime.core.engine import Engine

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


def spendable(engine: Engine, verb: str, payer: str, raised: int = 0) -> int:
    """The most that the payer can spend, with all the help of a president who has raised this much more."""
    cash = engine.state.cash
    terms = source(engine, verb, "president_cash")
    president = engine.state.controller(payer)
    if terms is None or president is None or president == payer:
        return cash[payer]
    return cash[payer] + (cash[president] + raised) // terms["rate"]


def cost_refusal(engine: Engine, verb: str, payer: str, cost: int) -> str | None:
    """Why the payer cannot afford this."""
    if cost == 0:
        return None
    own = engine.state.cash[payer]
    most = spendable(engine, verb, payer)
    if cost <= most:
        return None
    money = engine.rules.money
    with_help = f", or {money(most)} with the help of {engine.state.controller(payer)}" if most > own else ""
    return f"{engine.rules.name(payer)} cannot pay {money(cost)}, having {money(own)}{with_help}."


def charge(engine: Engine, verb: str, payer: str, payee: str, cost: int) -> None:
    """The president makes up the shortfall and no more. What a rate adds to that goes to the bank."""
    shortfall = cost - engine.state.cash[payer]
    terms = source(engine, verb, "president_cash")
    president = engine.state.controller(payer)
    if shortfall > 0 and terms and president:
        engine.pay(president, payer, shortfall, "president_help")
        engine.pay(president, BANK, shortfall * (terms["rate"] - 1), "president_help")
    engine.pay(payer, payee, cost, verb)
