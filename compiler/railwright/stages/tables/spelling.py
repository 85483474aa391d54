"""Terrains and groups are free words, so a slip in one would otherwise pass unseen."""

import difflib
from collections import Counter
from string import digits

from railwright.diagnostics import Report, suggest

from .codes import LOOK_ALIKE
from .face import Json, Path, Tile
from .hexmap import HexMap

_MOST_WORDS = 100  # comparing is quadratic
_STANDARD = {"zone": ("par", "yellow", "orange", "brown", "end"), "round": ("stock", "operating", "auction")}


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
    tags: list[tuple[str, Path]] = [
        (word, ("map", "hexes", place.id, "tags")) for place in hexmap.hexes.values() for word in place.tags
    ]
    _compare("tag", tags, report)
    _compare("terrain", terrains, report)
    _compare("group", groups, report)


def check_labels(hexmap: HexMap, tiles: dict[str, Tile], report: Report) -> bool:
    """False if a label is misspelled, which would make its hex and each of its tiles seem wrong as well."""
    faces = [place.face for place in hexmap.hexes.values() if place.face.label and not place.face.fixed]
    on_tiles = list(dict.fromkeys(tile.face.label for tile in tiles.values() if tile.face.label))[:_MOST_WORDS]
    sound = True
    for face in [face for face in faces if face.label not in on_tiles][:_MOST_WORDS]:
        label = str(face.label)
        if near := next((other for other in on_tiles if _alike(label, other)), None):
            message = f"No tile has the label '{label}' of {face.name}."
            report.warning(LOOK_ALIKE, face.fields["label"], message, hint=suggest(label, [near]))
            sound = False
    return sound


def check_standard_words(title: Json, report: Report) -> None:
    """The standard rules know some zones and rounds by name, and pass over any that is spelled otherwise."""
    zones = title.get("market", {}).get("zones", {})
    uses: list[tuple[str, str, Path]] = [("zone", zone, ("market", "zones", zone)) for zone in zones]
    uses += [
        ("round", f["round"], ("flows", name, "round")) for name, f in title.get("flows", {}).items() if "round" in f
    ]
    for kind, word, path in uses:
        if word not in _STANDARD[kind] and (near := next((o for o in _STANDARD[kind] if _alike(word, o)), None)):
            message = f"The rules for the {kind} '{near}' do not apply to '{word}'."
            report.warning(LOOK_ALIKE, path, message, hint=f"Did you mean '{near}'?", key=kind == "zone")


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
    swapped = len(word) > 3 and sorted(word) == sorted(other)
    close = difflib.get_close_matches(word.casefold(), [other.casefold()], cutoff=0.85)
    return word.casefold() == other.casefold() or (not numbered and (swapped or bool(close)))
