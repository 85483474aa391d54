"""Names every key of an 18xx-maker file that the import does not read."""

import re

from .game_file import place_name
from .normalize import KeyPath
from .notes import Notes

# The topic of each key at the top of a file. The others belong to "game".
_TOPICS = {
    "trains": "trains",
    "phases": "phases",
    "companies": "companies",
    "tokenTypes": "companies",
    "shareTypes": "companies",
    "privates": "cards",
    "tiles": "tiles",
    "map": "map",
    "stock": "market",
}
_NAMED_ENTRIES = ("tiles", "tokenTypes", "shareTypes")  # objects whose keys the designer chooses
# Keys that say how a thing looks and where it is printed. They are many, and no rule depends on them.
_APPEARANCE = re.compile(
    r"color|width|height|font(Size|Style|Weight|Family)|\w+(Color|Width|FontSize|FontFamily)"
    r"|(title|subtitle|designer)(X|Y|Size|Rotate)|extraTotalHeight|background|bgFill|opacity|outline|noCircle"
    r"|angle|rotate|rotation|rotations|x|y|offset|reverse|straight|rows|logo|image|clipPath|display|roundTracker"
)


def note_unread(paths: list[KeyPath], notes: Notes) -> None:
    """A key that recurs, as in every train, is named once with its first place."""
    alike: dict[KeyPath, list[KeyPath]] = {}
    for path in paths:
        key = str(path[-1])
        if _APPEARANCE.fullmatch(key):
            notes.add_in_full("game", "These keys are about appearance, and are not read", place_name([key]))
        else:
            alike.setdefault(_without_entries(path), []).append(path)
    for first, *others in alike.values():
        place = f"{place_name(first)} (and {len(others)} like it)" if others else place_name(first)
        notes.add_in_full(_TOPICS.get(str(first[0]), "game"), "These keys are not read", place)


def _without_entries(path: KeyPath) -> KeyPath:
    """The path without the steps that choose one tile, one hex or the like."""
    if path[0] in _NAMED_ENTRIES:
        path = (path[0], *path[2:])
    return tuple(step for step in path if isinstance(step, str))
