"""The lines of a title's files that set a thing, or name it."""

import re
from collections.abc import Iterator
from typing import TypedDict

from railwright.diagnostics import Node, Place
from railwright.diagnostics.wording import dotted
from railwright.stages.pipeline import Compilation

from .paths import Path, removals, without_bodies

_PROSE = ("text", "assumed", "because", "name", "id", "value", "reason", "description", "notice")  # never formulas


class SourceLine(TypedDict):
    layer: str
    file: str
    line: int
    says: str


def source_line(place: Place) -> SourceLine:
    source = place.source
    says = source.lines[place.line - 1].strip()
    return {"layer": source.layer, "file": source.name, "line": place.line, "says": says}


def lines_that_set(compiled: Compilation, path: Path, node: Node | None) -> list[SourceLine]:
    """The first of each layer that sets it or takes something out of it, lowest first."""
    places = [version.label for part in node.walk() for version in part.history()] if node else []
    start = without_bodies(dotted(path))
    places += [each.place for _, each in removals(compiled) if str(each.value).replace(".do.", ".").startswith(start)]
    first: dict[str, Place] = {}
    for place in places:
        first.setdefault(place.source.layer, place)
    return [source_line(place) for place in sorted(first.values(), key=lambda place: place.source.rank)]


def lines_that_use(root: Node, path: Path) -> list[SourceLine]:
    """The lines that name a parameter or a value."""
    if "params" in path[:-1]:
        depth = path.index("params")
    elif path[0] == "values" and path[1:]:
        depth = 0
    else:
        return []
    name = re.escape(path[depth + 1])
    in_formula = re.compile(rf"(?<![\w.]){name}\b")
    in_text = re.compile(rf"\{{{name}[:}}]")
    places = {}
    for key, node, text in _texts(root.find(path[:depth])[0]):
        pattern = in_text if key in _PROSE else in_formula
        if found := pattern.search(text):
            place = node.place.narrowed(text, *found.span())
            places[place.source.rank, place.source.name, place.line] = place
    return [source_line(places[line]) for line in sorted(places)]


def _texts(owner: Node) -> Iterator[tuple[str, Node, str]]:
    """Each text at any depth, with the key that it stands under."""
    for node in owner.walk():
        for key, child in node.entries.items():
            items = child.value if isinstance(child.value, list) else [child]
            yield from ((key, item, item.value) for item in items if isinstance(item.value, str))
