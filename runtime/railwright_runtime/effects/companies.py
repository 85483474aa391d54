"""Effects on a company's life: giving it a price, floating it and closing it."""

from collections.abc import Sequence

from railwright_runtime.contract.types import CompanyId, Number
from railwright_runtime.core.declarations import effect
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import RuleError
from railwright_runtime.mechanisms import companies, market, shares


@effect("set_price", needs="company_life")
def set_price(engine: Engine, company: CompanyId, price: Number) -> None:
    """Puts a company's marker on a price: on its par cell if it has one. A company's first price is its par."""
    cell = engine.rules.market.cell_of(int(price)) if price % 1 == 0 else None
    if cell is None:
        raise RuleError(f"The market has no cell with the price {price}.")
    if company in engine.state.cells:
        market.move_marker(engine, company, cell)
    else:
        shares.set_par(engine, company, cell)


@effect("float", needs="company_life")
def float_company(engine: Engine, company: CompanyId) -> None:
    """Floats a company however few shares it has sold, even with no price. The bank pays it `float_capital`."""
    if company not in engine.state.floated and company not in engine.state.closed:
        shares.float_company(engine, company)


@effect("close_companies", keyword="close", needs="company_life")
def close_companies(engine: Engine, items: Sequence[CompanyId | None]) -> None:
    """Takes companies out of the game, with whatever they still have. One that is on turn ends its turn."""
    for company in filter(None, items):
        if company not in engine.state.closed:
            companies.close(engine, company)


@effect("restart", needs="company_life")
def restart(engine: Engine, company: CompanyId) -> None:
    """Closes a company and puts it back as it was at the start, so that it can be founded again."""
    companies.restart(engine, company)
