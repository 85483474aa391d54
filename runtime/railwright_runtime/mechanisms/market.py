"""Share prices: reading them, ranking by them and moving them."""

from railwright_runtime.core.engine import Engine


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


def move_price(engine: Engine, company: str, right: int = 0, up: int = 0) -> None:
    state = engine.state
    market = engine.rules.market
    old = state.cells.get(company)
    if old is None:
        return
    new = market.shifted(old, right, up)
    if new == old:
        return
    # Entering the marker anew puts it under those that are in its cell already.
    del state.cells[company]
    state.cells[company] = new
    if company in state.queue:
        _sort_queue(engine)
    engine.emit(
        {"event": "price_moved", "company": company, "old_price": market.prices[old], "price": market.prices[new]}
    )


def _sort_queue(engine: Engine) -> None:
    """Puts the companies that have yet to operate into the operating order as it is now."""
    places = {company: place for place, company in enumerate(engine.value("operating_order"))}
    engine.state.queue = tuple(sorted(engine.state.queue, key=lambda company: places.get(company, len(places))))
