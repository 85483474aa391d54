"""18xx-maker names its colors, and its themes decide the shade. These shades are our own."""

import re

from railwright.model.colors import TILE_COLORS
from railwright.outputs.maker.conventions import COLOR_NAMES

from .values import Json

# Our color of a hex or a tile, by each name that a file may have for it.
HEX_COLORS = {theirs: ours for ours, theirs in COLOR_NAMES.items()} | {"grey": "gray", "land": "white"}
HEX_COLORS |= {color: color for color in (*TILE_COLORS, "red", "blue")}

_SHADES = {
    "black": "#2f3237",
    "blue": "#1f6fb8",
    "brightgreen": "#5cb335",
    "brown": "#7a5548",
    "cyan": "#2bb7d4",
    "gold": "#d9a520",
    "gray": "#8a8f96",
    "green": "#2f7a43",
    "lavender": "#b3a2d9",
    "lightblue": "#6bbbe6",
    "lightbrown": "#b58863",
    "lime": "#b4d433",
    "natural": "#f0e4c8",
    "navy": "#1b3566",
    "navyblue": "#1b3566",
    "orange": "#e2762b",
    "pink": "#e58ab8",
    "purple": "#7a3e9d",
    "red": "#c92a35",
    "turquoise": "#12998f",
    "violet": "#63368c",
    "white": "#ffffff",
    "yellow": "#f2d024",
}


def color_code(name: str, game: Json) -> str | None:
    """As #rrggbb, if the color is known."""
    own = game.get("colors", {}).get(name, name)
    name = own.lower() if isinstance(own, str) else ""
    if re.fullmatch("#[0-9a-f]{3}", name):
        return "#" + "".join(digit * 2 for digit in name[1:])
    if re.fullmatch("#[0-9a-f]{6}", name):
        return name
    return _SHADES.get(name) or _SHADES.get(re.sub("^(dark|light|bright)", "", name))
