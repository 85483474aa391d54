"""What can be wrong with a market."""

from railwright.diagnostics import Code

BAD_CELL = Code("bad-cell", "A market cell is not a price followed by the marks of known zones.")
BAD_ZONE = Code("bad-zone", "A market zone has an unknown color, or no mark of its own.")
UNUSED_ZONE = Code("unused-zone", "No cell of the market is in a zone.")
BAD_PAR = Code("bad-par", "The market has no par price, has one twice, or lacks one that is listed.")
PRICE_ORDER = Code("price-order", "A market price is lower than the one to its left, or higher than the one above.")
