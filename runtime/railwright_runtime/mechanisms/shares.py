"""Certificates changing hands, and what follows from that: a new president, and floating."""

from collections.abc import Sequence
from typing import NamedTuple

from railwright_runtime.contract.names import BANK, IPO
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.market import Cell
from railwright_runtime.core.stock import Certificate, Stock, adding_up_to, split_share, total_percent


class Succession(NamedTuple):
    """A change of president."""

    successor: str
    handed_over: list[Certificate]  # what the successor gives for the president's certificate


def find_share(engine: Engine, share: str) -> tuple[str, Certificate]:
    """The company and the certificate that a share's id names."""
    company, number = split_share(share)
    certificate = engine.state.stocks[company].numbered.get(number)
    if certificate is None:
        raise RuleError(f"The certificate {share} no longer exists.")
    return company, certificate


def succession(engine: Engine, stock: Stock, president: str, keeping: int) -> Succession | None:
    """Who takes over from a president who is left with this percentage, if anybody.

    It is the largest holder who has more. A tie goes to the first in seat order after the president.
    """
    others = engine.state.seated_from(president)[1:]
    rivals = [player for player in others if stock.held.get(player, 0) > keeping]
    for rival in sorted(rivals, key=stock.percent, reverse=True):
        handed_over = adding_up_to(stock.presidents_certificate.percent, stock.ordinary(rival))
        if handed_over:
            return Succession(rival, handed_over)
    return None


def transfer(engine: Engine, company: str, certificates: Sequence[Certificate], holder: str) -> None:
    """Moves certificates that one holder has to another, and changes the president if that is then due."""
    stock = engine.state.stocks[company].moved(certificates, holder)
    president = stock.president
    if president is not None:
        change = succession(engine, stock, president, stock.held[president])
        if change is not None:
            stock = stock.moved(change.handed_over, president)
            stock = stock.moved([stock.presidents_certificate], change.successor)
    replace_stock(engine, company, stock, certificates[0].holder, holder, total_percent(certificates))


def replace_stock(engine: Engine, company: str, stock: Stock, source: str, target: str, percent: int) -> None:
    """Puts a company's new holdings in place after this percentage has gone from one holder to another."""
    old_president = engine.state.stocks[company].president
    engine.state.stocks = {**engine.state.stocks, company: stock}
    engine.emit({"event": "shares_moved", "company": company, "percent": percent, "source": source, "target": target})
    if stock.president != old_president:
        engine.emit({"event": "president_changed", "company": company, "player": stock.president, "old": old_president})
    _float_if_due(engine, company)


def has_sold_enough_to_float(engine: Engine, company: str) -> bool:
    sold = 100 - engine.state.stocks[company].percent(IPO)
    return bool(sold >= engine.value("float_percent", company=company))


def _float_if_due(engine: Engine, company: str) -> None:
    state = engine.state
    if company in state.floated or company not in state.cells:
        return
    if has_sold_enough_to_float(engine, company):
        float_company(engine, company)


def float_company(engine: Engine, company: str) -> None:
    engine.state.floated |= {company}
    engine.pay(BANK, company, engine.whole("float_capital", company=company), "float")
    engine.emit({"event": "floated", "company": company})


def set_par(engine: Engine, company: str, cell: Cell) -> None:
    price = engine.rules.market.prices[cell]
    engine.state.pars = {**engine.state.pars, company: price}
    engine.state.cells = {**engine.state.cells, company: cell}
    engine.emit({"event": "parred", "company": company, "price": price})
