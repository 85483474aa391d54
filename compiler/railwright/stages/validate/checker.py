"""Walks nodes and schemas together, typing each value and having jsonschema judge it.

What is malformed is reported once and set aside, so that the rest still fits the schema and can be checked further.
"""

import copy
from typing import Any

from railwright.diagnostics import Node, Place, Report, listing, suggest
from railwright.diagnostics.wording import closest, describe, dotted, quote
from railwright.stages.validate import messages
from railwright.stages.validate.keywords import holds
from railwright.stages.validate.misplaced import misplaced
from railwright.stages.validate.shapes import Shape, assertions, shape_of

_Path = tuple[str | int, ...]
_BAD = object()
_MOST_REJECTED = 1000


def validate(node: Node, shape: Shape, report: Report, *, whole: bool = True) -> Any:
    """The node as typed data, or None if too little of it is sound.

    Where `whole` is False, some of the sources could not be read, so nothing is reported as missing.
    """
    checker = _Checker(report, whole)
    value = checker.check(node, shape, (), None)
    report.broken += checker.broken
    return None if value is _BAD else value


class _Checker:
    def __init__(self, report: Report, whole: bool) -> None:
        self.report, self.whole = report, whole
        self.broken: list[_Path] = []
        self.told: set[Place] = set()  # an alias repeats a value, but its mistake is made once
        self.unread = {path[0] for path in report.broken if len(path) == 1}  # topics of files that did not parse

    def check(self, node: Node, shape: Shape, path: _Path, parent: tuple[Node, Shape] | None) -> Any:
        shape.expand(node)
        shape = shape.of(node)
        faults = len(self.broken)
        if faults > _MOST_REJECTED:
            return _BAD
        if isinstance(node.value, str):
            if node.blank and "null" not in shape.types and shape.parts:
                return self.reject("type", None, shape, node, path)
            value = shape.scalar(node)
        else:
            kind, limit = ("array", "maxItems") if isinstance(node.value, list) else ("object", "maxProperties")
            if shape.types and kind not in shape.types:
                return self.reject("type", None, shape, node, path)
            if (most := shape.get(limit)) is not None and len(node.value) > most:
                return self.reject(limit, most, shape, node, path)
            if isinstance(node.value, list):
                items = (self.check(item, shape.item(i), (*path, i), None) for i, item in enumerate(node.value))
                value = list(items)
                # Dropping one item would shift the paths of the rest.
                if any(item is _BAD for item in value):
                    return self.set_aside(node, path)
            elif (value := self.mapping(node, node.value, shape, path, parent)) is _BAD:
                return self.set_aside(node, path)
        if failure := self.failure(value, shape):
            return (
                self.reject(*failure, shape, node, path) if len(self.broken) == faults else self.set_aside(node, path)
            )
        return value

    def failure(self, value: Any, shape: Shape) -> tuple[str, Any] | None:
        for keyword, argument, part in assertions(shape):
            if keyword == "type" and shape.raw and isinstance(value, str):
                continue
            if not holds(keyword, argument, value, part):
                return keyword, argument
        return None

    def reject(self, keyword: str, argument: Any, shape: Shape, node: Node, path: _Path) -> object:
        fresh = node.place not in self.report.mended and self.first_time(node.place)
        if fresh and (self.whole or not node.entries or keyword == "type"):
            code, message, hint = messages.explain(keyword, argument, shape, node, path)
            place = node.label if node.blank or node.place.end_line > node.place.line else node.place
            self.report.error(code, place, message, self.report.how_to_remove(path) or hint, also=node.overridden())
        return self.set_aside(node, path)

    def first_time(self, place: Place) -> bool:
        if place in self.told and place.source.text:  # changes made in memory all have one place
            return False
        self.told.add(place)
        return True

    def set_aside(self, node: Node, path: _Path) -> object:
        self.broken.append(path)
        self.report.lost.update(step for step in path[-2:] if isinstance(step, str))
        if not isinstance(node.value, str):
            self.report.lost.update(node.words())
        if node.below:
            self.report.lost.update(node.below.entries)
        return _BAD

    def mapping(
        self, node: Node, entries: dict[str, Node], shape: Shape, path: _Path, parent: tuple[Node, Shape] | None
    ) -> Any:
        data: dict[str, Any] = {}
        strays = [key for key in entries if shape.field(key) is None]
        for key in strays:
            if len(self.broken) > _MOST_REJECTED:
                return _BAD
            self.stray(key, entries, shape, path, parent[1] if parent else None)
        if strays and shape.of(node) is not shape:
            # A mended key has chosen a branch of the schema.
            return self.mapping(node, entries, shape.of(node), path, parent)
        for key, child in entries.items():
            if shape.keys and (failure := self.failure(key, shape.keys)):
                self.bad_id(key, child, failure, shape.keys, path)
            elif (field := shape.field(key)) and (
                value := self.check(child, field, (*path, key), (node, shape))
            ) is not _BAD:
                data[key] = value
        missing = [key for key in shape.required if key not in data]
        absent = [key for key in missing if key not in entries and (*path, key) not in self.broken[-50:]]
        absent = [key for key in absent if (*path, key)[0] not in self.unread]
        if absent and self.whole:
            self.report_absent(absent, node, shape, path, parent[0] if parent else None)
        for key in missing:
            self.broken.append((*path, key))
            data[key] = _stand_in(shape.field(key))
        if not path:
            # The topics that are sound can still be checked.
            return {key: value for key, value in data.items() if value is not _BAD}
        return _BAD if any(data[key] is _BAD for key in missing) else data

    def stray(self, key: str, entries: dict[str, Node], shape: Shape, path: _Path, outer: Shape | None) -> None:
        """Reports an unknown key. If it is plainly a slip for another, carries on as though that was written."""
        node = entries[key]
        elsewhere = misplaced(key, node, shape, path, self.report.root)
        if not self.report.full and self.first_time(node.label):
            hint = elsewhere or messages.key_hint(key, node, shape, outer, entries)
            message = f"{quote(key)} is not a key of {describe(path) if path else 'this kind of file'}."
            self.report.error(messages.UNKNOWN_KEY, node.label, message, hint)
        del entries[key]
        meant = None if self.report.full or elsewhere else messages.other_word(key, shape) or closest(key, shape.fields)
        if meant and meant not in entries and (field := shape.field(meant)):
            trial = _Checker(Report(), self.whole)
            if not isinstance(node.value, str) or trial.check(node, field, (), None) is not _BAD:
                entries[meant] = node
                return
        self.set_aside(node, (*path, meant or key))

    def bad_id(self, key: str, node: Node, failure: tuple[str, Any], shape: Shape, path: _Path) -> None:
        known = failure[1] if failure[0] == "enum" else []
        wanted = shape.get("x-expected") or (messages.expected(shape) if known else None)
        message = f"{quote(key)} cannot be a key of {describe(path)}" + (f": it must be {wanted}." if wanted else ".")
        hint = suggest(key, map(str, known)) or messages.guidance(shape)
        self.report.error(messages.BAD_ID, node.label, message, hint)
        self.set_aside(node, (*path, key))

    def report_absent(self, keys: list[str], node: Node, shape: Shape, path: _Path, parent: Node | None) -> None:
        names = listing(map(quote, keys), "or")
        field = shape.field(keys[0])
        hint = f"Add '{keys[0]}'. {messages.guidance(field) if field else ''}".strip()
        also = [(place, "removed here") for key in keys if (place := self.report.removed.get(dotted((*path, key))))]
        self.report.lost.update(word for word, at in self.report.removed.items() if (at, "removed here") in also)
        if parent and isinstance(parent.value, dict) and parent.below and not node.below:
            # A variant that misspells an id seems to add a new thing, and an incomplete one.
            layer = node.place.source.layer
            older = [key for key, other in parent.value.items() if other.below or other.place.source.layer != layer]
            if guess := suggest(str(path[-1]), older):
                hint = f"The base has no {quote(str(path[-1]))}. {guess} If it is new, add {names}."
            elif older and len(path) == 2 and path[0] in ("trains", "phases", "companies", "cards"):
                hint = f"The base has no {quote(str(path[-1]))}, only {listing(older)}. If it is new, add {names}."
        if not path and shape is shape_of("title"):
            message = f"This title has no {names}."
            hint = "If this is a variant, name its base with 'extends'. Else add them." if len(keys) > 3 else hint
        else:
            message = f"{messages.subject(path)} has no {names}."
        self.report.error(messages.MISSING_KEY, node.label, message, hint, also=also)


def _stand_in(shape: Shape | None) -> Any:
    """A value to go on with in place of one that must be there. Later errors about it are not shown."""
    if shape is None:
        return _BAD
    if (examples := shape.get("examples")) and shape.get("x-stand-in"):
        return copy.deepcopy(examples[0])
    if "integer" in shape.types and not shape.raw and not shape.get("enum"):
        return shape.get("minimum") or 0
    return _BAD
