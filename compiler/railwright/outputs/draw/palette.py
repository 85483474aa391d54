"""Colors. Those of tiles lie far enough apart in lightness to survive a grayscale printer."""

import re

INK = "#17181c"
WHITE = "#ffffff"
MUTED = "#6a675f"
GRID = "#55524a"
RULE = "#cfc8b6"
PANEL = "#f6f3ea"
WATER = "#2b7fc4"
BARRIER = "#a3201c"

FACES = {
    "white": "#f9f3e3",
    "yellow": "#fbd731",
    "gray": "#b8bdc2",
    "green": "#5cb26c",
    "brown": "#b57543",
    "red": "#c9352f",
    "black": "#44464d",
    "blue": "#8cc8ec",
}
ROUTES = ("#f0148c", "#00b7f0", "#ff7a00", "#9b5cff", "#00c9a0", "#ff3b30")
PARTIES = ("#1f5f9e", "#b5451b", "#2c7a45", "#7a3f9d", "#8a6a00", "#0f7b83")
_NAMED = FACES | {"orange": "#f59a38", "purple": "#a481c9", "pink": "#f3a5c0"}


def color_of(name: str | None) -> str:
    """A title's color, given by name or as #rrggbb. Anything else is gray."""
    if name and re.fullmatch("#[0-9a-fA-F]{6}", name):
        return name
    return _NAMED.get(name or "", FACES["gray"])


def luminance(color: str) -> float:
    red, green, blue = (
        part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(color[1:])
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ink_on(color: str) -> str:
    return INK if luminance(color) > 0.21 else WHITE


def bold_ink_on(color: str) -> str:
    """Large bold letters read better in white on the middle tones that companies have."""
    return INK if luminance(color) > 0.3 else WHITE


def mix(color: str, other: str, share: float) -> str:
    """The first color with a share of the second."""
    parts = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in parts).hex()
