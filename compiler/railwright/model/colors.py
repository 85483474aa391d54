"""The colors of tiles, and the names of colors that a market may use."""

from itertools import pairwise

TILE_COLORS = ("yellow", "green", "brown", "gray", "black")
NEXT_COLOR = dict(pairwise(("white", *TILE_COLORS)))

MARKET_COLORS = {
    "white": "#ffffff",
    "yellow": "#fde74c",
    "orange": "#f6a04d",
    "brown": "#c08552",
    "red": "#f08080",
    "pink": "#f7c6d0",
    "purple": "#c3a6dd",
    "blue": "#7ec4ee",
    "green": "#8fd08a",
    "gray": "#c8c8c8",
}
