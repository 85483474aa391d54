"""Terrains and groups are free words, so a slip in one would otherwise pass unseen."""

import difflib
from collections import Counter
from string import digits

from railwright.diagnostics import Report

from .codes import LOOK_ALIKE
from .face import Path, Tile
from .hexmap import HexMap

_MOST_WORDS = 100  # comparing is quadratic


def check_spelling(hexmap: HexMap, tiles: dict[str, Tile], report: Report) -> None:
    faces = [*(place.face for place in hexmap.hexes.values()), *(tile.face for tile in tiles.values())]
    terrains = [(word, face.fields["terrain"]) for face in faces for word in face.terrain]
    for border in hexmap.borders:
        terrains += [(word, ("map", "borders", border["id"], "terrain")) for word in border["terrain"]]
    groups = [
        (word, face.fields.get("groups") or face.fields["stops"])
        for face in faces
        for stop in face.stops
        for word in stop.groups
    ]
    _compare("terrain", terrains, report)
    _compare("group", groups, report)


def _compare(kind: str, uses: list[tuple[str, Path]], report: Report) -> None:
    """Holds each word that is used only once against those that are more common, or came first."""
    paths = dict(uses)
    known: list[str] = []
    for word, count in Counter(word for word, _ in uses).most_common(_MOST_WORDS):
        near = next((other for other in known if _alike(word, other)), None) if count == 1 else None
        if near is None:
            known.append(word)
        else:
            message = f"The {kind} '{word}' is used only once, and looks like '{near}'."
            hint = "Spell them the same, or make them differ more."
            report.warning(LOOK_ALIKE, paths[word], message, hint=hint, also=[(paths[near], f"'{near}' is here")])


def _alike(word: str, other: str) -> bool:
    numbered = word.rstrip(digits) == other.rstrip(digits)
    return not numbered and bool(difflib.get_close_matches(word.casefold(), [other.casefold()], cutoff=0.85))
