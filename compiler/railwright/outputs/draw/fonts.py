"""The typeface of every drawing: its files, its glyph widths and what it lacks."""

import base64
import functools
import io
import re
import unicodedata
from pathlib import Path
from typing import Any

# Browsers know the family by its full name. Typst files it under the short one.
FAMILY = "'Barlow Semi Condensed', Barlow, sans-serif"
CAP_HEIGHT = 0.7
REGULAR, BOLD = 500, 700
_FILES = {REGULAR: "BarlowSemiCondensed-Medium.ttf", BOLD: "BarlowSemiCondensed-Bold.ttf"}
# Controls, direction overrides, lone surrogates and the two code points that XML bans.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_BREAKING = re.compile(r"[^\S\u00a0]+")  # any space but the no-break one


def font_folder() -> Path:
    """The folder with the two font files and their license."""
    return Path(__file__).parent / "typeface"


def font_files() -> list[Path]:
    return [font_folder() / name for name in _FILES.values()]


@functools.lru_cache(maxsize=1024)  # a drawing repeats a few colors and labels thousands of times
def printable(text: str) -> str:
    """The text on one line, with a replacement mark for each character that must not reach a page."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("\ufffd", _BREAKING.sub(" ", text).strip(" ")))


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Ignores kerning. A glyph that the font lacks counts as a full em, the most that a fallback takes."""
    glyphs = _glyphs(BOLD if bold else REGULAR)
    return size * sum(glyphs.get(char, 1.0) for char in printable(text))


def missing_glyphs(text: str) -> list[str]:
    """The characters that another font would have to supply, sorted."""
    return sorted(set(printable(text)) - _glyphs(REGULAR).keys())


def wrap(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """Breaks text into lines no wider than `width`. A word that is too long breaks at a hyphen, or else anywhere."""
    lines: list[str] = []
    for word in filter(None, printable(text).split(" ")):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for part in re.split("(?<=-)(?=.)", word):
            pieces = [part] if text_width(part, size, bold) <= width else list(part)
            for piece in pieces:
                if lines[-1] and text_width(lines[-1] + piece, size, bold) > width:
                    lines.append("")
                lines[-1] += piece
    return lines


def fitted(text: str, size: float, width: float, bold: bool = False) -> float:
    """The largest size, up to `size`, at which the text is no wider than `width`."""
    return min(size, width / (text_width(text, 1, bold) or 1))


def font_css(text: str | None = None) -> str:
    """@font-face rules that embed the glyphs of `text`, or the whole font."""
    chars = None if text is None else frozenset(text) & frozenset(_glyphs(REGULAR))
    return "".join(
        f"@font-face{{font-family:'Barlow Semi Condensed';font-weight:{weight};"
        f"src:url(data:font/woff;base64,{_woff(weight, chars)})}}"
        for weight in _FILES
    )


def _open(weight: int) -> Any:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    return TTFont(io.BytesIO((font_folder() / _FILES[weight]).read_bytes()), recalcTimestamp=False, recalcBBoxes=False)


@functools.cache
def _glyphs(weight: int) -> dict[str, float]:
    font = _open(weight)
    metrics, em = font["hmtx"], font["head"].unitsPerEm
    return {chr(code): metrics[name][0] / em for code, name in font.getBestCmap().items()}


@functools.lru_cache(maxsize=16)
def _woff(weight: int, chars: frozenset[str] | None) -> str:
    font = _open(weight)
    if chars is not None:
        from fontTools import subset  # type: ignore[import-untyped]

        cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
        cutter.populate(unicodes=sorted(map(ord, chars)))
        cutter.subset(font)
    font.flavor = "woff"
    data = io.BytesIO()
    font.save(data)
    return base64.b64encode(data.getvalue()).decode()
