"""Draws a bundle's tiles, map and market as SVG that browsers and typst render alike."""

from .face import draw_tile
from .fonts import font_css
from .labels import Mark
from .map import Position, draw_hex, draw_map
from .margins import LegendEntry
from .market import draw_market
from .svg import Drawing
from .tokens import draw_token
from .upgrades import draw_upgrades

__all__ = [
    "Drawing",
    "LegendEntry",
    "Mark",
    "Position",
    "draw_hex",
    "draw_map",
    "draw_market",
    "draw_tile",
    "draw_token",
    "draw_upgrades",
    "font_css",
]
