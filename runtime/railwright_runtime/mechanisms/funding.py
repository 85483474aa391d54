"""Paying from the ordered sources that a title lists for a verb."""

from typing import TYPE_CHECKING

from railwright_runtime.core.atlas import Json

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

_TREASURY_ONLY = [{"source": "treasury"}]


def sources(g: "Engine", verb: str) -> list[Json]:
    return g.rules.funding.get(verb, _TREASURY_ONLY)


def source(g: "Engine", verb: str, name: str) -> Json | None:
    return next((each for each in sources(g, verb) if each["source"] == name), None)


def purse(g: "Engine", verb: str, payer: str, raised: int = 0) -> int:
    """The most that the payer can spend, with all the help of a president who has raised this much more."""
    help_, president = source(g, verb, "president_cash"), g.state.controller(payer)
    if help_ is None or president is None or president == payer:
        return g.state.cash[payer]
    return g.state.cash[payer] + int((g.state.cash[president] + raised) // help_["rate"])


def afford_refusal(g: "Engine", verb: str, payer: str, cost: int) -> str | None:
    own, money = g.state.cash[payer] if cost else 0, g.rules.money
    if cost <= own or cost <= (most := purse(g, verb, payer)):
        return None
    helped = f", or {money(most)} with the help of {g.state.controller(payer)}" if most > own else ""
    return f"{g.rules.name(payer)} cannot pay {money(cost)}, having {money(own)}{helped}."


def charge(g: "Engine", verb: str, payer: str, payee: str, cost: int) -> None:
    """The president makes up the shortfall and no more; what a rate adds to it goes to the bank."""
    short, help_ = cost - g.state.cash[payer], source(g, verb, "president_cash")
    president = g.state.controller(payer)
    if short > 0 and help_ and president:
        g.pay(president, payer, short, "president_help")
        g.pay(president, "bank", short * (help_["rate"] - 1), "president_help")
    g.pay(payer, payee, cost, verb)
