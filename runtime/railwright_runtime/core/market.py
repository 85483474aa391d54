"""The stock market's grid."""

from collections.abc import Callable

from railwright_runtime.contract import bundle

Cell = tuple[int, int]  # row and column, from the top left


class Market:
    def __init__(self, data: bundle.Market) -> None:
        self.prices: dict[Cell, int] = {}
        self.zones: dict[Cell, tuple[str, ...]] = {}
        for row, cells in enumerate(data["rows"]):
            for column, cell in enumerate(cells):
                if cell:
                    self.prices[row, column] = cell["price"]
                    self.zones[row, column] = tuple(cell["zones"])
        self.one_row = len(data["rows"]) == 1
        par_cells = [(price, cell) for cell, price in self.prices.items() if "par" in self.zones[cell]]
        self.pars: dict[int, Cell] = dict(sorted(par_cells))  # by price, lowest first

    def shifted(self, cell: Cell, right: int, up: int, may_enter: Callable[[Cell], bool]) -> Cell:
        """Where a marker ends up. It moves sideways first. Negative numbers move it left and down.

        A cell that the marker may not enter is like the edge of the market.
        """
        if self.one_row:
            right += up
            up = 0
        # No marker can move further than there are cells, however large a number a rule gives.
        most = len(self.prices)
        for _ in range(min(abs(right), most)):
            cell = self._sideways(cell, 1 if right > 0 else -1, may_enter)
        for _ in range(min(abs(up), most)):
            cell = self._vertically(cell, 1 if up > 0 else -1, may_enter)
        return cell

    def _sideways(self, cell: Cell, direction: int, may_enter: Callable[[Cell], bool]) -> Cell:
        """At the end of a row, right turns into up and left turns into down."""
        row, column = cell
        beside = (row, column + direction)
        if beside in self.prices and may_enter(beside):
            return beside
        return self._vertically(cell, direction, may_enter)

    def _vertically(self, cell: Cell, direction: int, may_enter: Callable[[Cell], bool]) -> Cell:
        row, column = cell
        neighbor = (row - direction, column)
        return neighbor if neighbor in self.prices and may_enter(neighbor) else cell

    def cell_of(self, price: int) -> Cell | None:
        """The par cell with this price, or else the first with it, reading from the top left."""
        if price in self.pars:
            return self.pars[price]
        return next((cell for cell, printed in self.prices.items() if printed == price), None)
