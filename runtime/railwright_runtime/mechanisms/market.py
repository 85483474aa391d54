"""Share prices: reading them, ranking by them and moving them."""

from railwright_runtime.core.engine import Engine
from railwright_runtime.core.market import Cell
from railwright_runtime.core.state import without
from railwright_runtime.core.turns import sort_queue


def price(engine: Engine, company: str) -> int:
    """The market price of a share, or 0 before the company has one."""
    cell = engine.state.cells.get(company)
    return 0 if cell is None else engine.rules.market.prices[cell]


def ranked(engine: Engine) -> tuple[str, ...]:
    """Parred companies by higher price, then further right, then higher up, then earlier arrival."""
    cells = engine.state.cells
    prices = engine.rules.market.prices

    def rank(company: str) -> tuple[int, int, int]:
        row, column = cell = cells[company]
        return -prices[cell], -column, row

    return tuple(sorted(cells, key=rank))


def cell_after(engine: Engine, company: str, right: int, up: int) -> Cell | None:
    """Where the company's marker would be after a move, if it has one."""
    market = engine.rules.market

    def may_enter(cell: Cell) -> bool:
        row, column = cell
        return bool(engine.value("may_enter", company=company, price=market.prices[cell], row=row, column=column))

    cell = engine.state.cells.get(company)
    return None if cell is None else market.shifted(cell, right, up, may_enter)


def move_price(engine: Engine, company: str, right: int = 0, up: int = 0) -> None:
    cell = cell_after(engine, company, right, up)
    if cell is not None:
        move_marker(engine, company, cell)


def move_marker(engine: Engine, company: str, new: Cell) -> None:
    state = engine.state
    prices = engine.rules.market.prices
    old = state.cells[company]
    if new == old:
        return
    # Entering the marker anew puts it under those that are in its cell already.
    state.cells = without(state.cells, company) | {company: new}
    if company in state.queue:
        sort_queue(engine)
    engine.emit({"event": "price_moved", "company": company, "old_price": prices[old], "price": prices[new]})
