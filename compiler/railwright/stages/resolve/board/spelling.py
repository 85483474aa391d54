"""Terrains, tags and groups are free words, so a misspelled one would otherwise pass unseen."""

import difflib
from collections import Counter
from collections.abc import Iterable
from string import digits

from railwright.diagnostics import Report, suggest
from railwright.stages.resolve.common import Json, Path

from . import Board
from .codes import LOOK_ALIKE

_MOST_WORDS = 100  # Each word is compared with every other.
_STANDARD_ZONES = ("par", "yellow", "orange", "brown", "end")
_STANDARD_ROUNDS = ("stock", "operating", "auction")

Use = tuple[str, Path]  # a word, and where it is written


def check_spelling(board: Board, border_terrains: list[Use], report: Report) -> None:
    tags: list[Use] = []
    for place in board.hexes.values():
        path = ("map", "hexes", place.id, "tags")
        # The names of a code's icons are not the designer's to spell.
        if board.written_at(path) == path:
            tags += [(word, path) for word in place.tags]
    terrains: list[Use] = []
    groups: list[Use] = []
    for face in board.faces.values():
        terrains += [(word, face.fields["terrain"]) for word in face.terrain]
        for stop in face.stops:
            groups += [(word, face.fields.get("groups") or face.fields["stops"]) for word in stop.groups]
    _compare("tag", tags, report)
    _compare("terrain", terrains + border_terrains, report)
    _compare("group", groups, report)


def check_labels(board: Board, report: Report) -> bool:
    """False if a label is misspelled, which would make its hex and each of its tiles seem wrong as well."""
    labels = dict.fromkeys(tile.face.label for tile in board.tiles.values())
    on_tiles = [label for label in labels if label][:_MOST_WORDS]
    faces = [place.face for place in board.hexes.values() if not place.face.fixed]
    unmatched = [(face.label, face) for face in faces if face.label and face.label not in on_tiles]
    sound = True
    for label, face in unmatched[:_MOST_WORDS]:
        if near := _look_alike(label, on_tiles):
            message = f"No tile has the label '{label}' of {face.name}."
            report.warning(LOOK_ALIKE, face.fields["label"], message, hint=suggest(label, [near]))
            sound = False
    return sound


def check_standard_words(title: Json, report: Report) -> None:
    """The standard rules know some zones and rounds by name, and pass over any that is spelled otherwise."""
    for zone in title.get("market", {}).get("zones", {}):
        _check_standard("zone", (zone, ("market", "zones", zone)), _STANDARD_ZONES, report)
    for name, flow in title.get("flows", {}).items():
        if "round" in flow:
            _check_standard("round", (flow["round"], ("flows", name, "round")), _STANDARD_ROUNDS, report)


def _check_standard(kind: str, use: Use, standard: tuple[str, ...], report: Report) -> None:
    word, path = use
    if word in standard:
        return
    if near := _look_alike(word, standard):
        message = f"The rules for the {kind} '{near}' do not apply to '{word}'."
        report.warning(LOOK_ALIKE, path, message, hint=f"Did you mean '{near}'?", key=kind == "zone")


def _compare(kind: str, uses: list[Use], report: Report) -> None:
    """Holds each word that is used only once against those that are more common, or came first."""
    paths = dict(uses)
    known: list[str] = []
    for word, count in Counter(word for word, _ in uses).most_common(_MOST_WORDS):
        near = _look_alike(word, known) if count == 1 else None
        if near is None:
            known.append(word)
        else:
            message = f"The {kind} '{word}' is used only once, and looks like '{near}'."
            hint = "Spell them the same, or make them differ more."
            report.warning(LOOK_ALIKE, paths[word], message, hint=hint, also=[(paths[near], f"'{near}' is here")])


def _look_alike(word: str, others: Iterable[str]) -> str | None:
    return next((other for other in others if _alike(word, other)), None)


def _alike(word: str, other: str) -> bool:
    if word.casefold() == other.casefold():
        return True
    if word.rstrip(digits) == other.rstrip(digits):
        return False  # Numbered words, such as port1 and port2, are meant to differ.
    if len(word) > 3 and sorted(word) == sorted(other):
        return True
    return bool(difflib.get_close_matches(word.casefold(), [other.casefold()], cutoff=0.85))
