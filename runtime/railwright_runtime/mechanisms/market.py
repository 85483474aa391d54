"""The stock market's grid, and how prices move on it."""

from typing import TYPE_CHECKING

from railwright_runtime.core.atlas import Json

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

Cell = tuple[int, int]  # row and column, from the top left


class Market:
    def __init__(self, data: Json) -> None:
        cells = {(y, x): cell for y, row in enumerate(data["rows"]) for x, cell in enumerate(row) if cell}
        self.prices: dict[Cell, int] = {at: cell["price"] for at, cell in cells.items()}
        self.zones: dict[Cell, tuple[str, ...]] = {at: tuple(cell["zones"]) for at, cell in cells.items()}
        self.one_row = len(data["rows"]) == 1
        self.pars = dict(sorted((self.prices[at], at) for at in cells if "par" in self.zones[at]))

    def shifted(self, cell: Cell, right: int, up: int) -> Cell:
        """At the end of a row, right turns into up and left into down. With only one row, it is the other way round."""
        if self.one_row:
            right, up = right + up, 0
        across, along = (1 if right > 0 else -1), (1 if up > 0 else -1)
        tries = [((0, across), (-across, 0))] * min(abs(right), len(self.prices))
        for options in [*tries, *[((-along, 0),)] * min(abs(up), len(self.prices))]:
            cell = next((to for y, x in options if (to := (cell[0] + y, cell[1] + x)) in self.prices), cell)
        return cell


def price(g: "Engine", company: str) -> int:
    cell = g.state.cells.get(company)
    return g.rules.market.prices[cell] if cell else 0


def ranked(g: "Engine") -> tuple[str, ...]:
    """Parred companies by higher price, then further right, then higher up, then earlier arrival."""
    cells, prices = g.state.cells, g.rules.market.prices
    return tuple(sorted(cells, key=lambda company: (-prices[cells[company]], -cells[company][1], cells[company][0])))


def move_price(g: "Engine", company: str, right: int = 0, up: int = 0) -> None:
    state = g.state
    old = state.cells.get(company)
    if old is None or (new := g.rules.market.shifted(old, right, up)) == old:
        return
    del state.cells[company]
    state.cells[company] = new
    if company in state.queue:
        order = {each: place for place, each in enumerate(g.value("operating_order"))}
        state.queue = tuple(sorted(state.queue, key=lambda each: order.get(each, len(order))))
    g.emit("price_moved", company=company, old_price=g.rules.market.prices[old], price=price(g, company))
