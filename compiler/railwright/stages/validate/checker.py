"""Reports each violation that jsonschema finds at its place in the sources.

What is malformed is reported once and set aside, so that the later stages can look for more mistakes in the rest.
"""

from __future__ import annotations

import copy
from dataclasses import dataclass, field
from typing import Any

from railwright.diagnostics import Node, Place, Report, listing, suggest
from railwright.diagnostics.wording import closest, describe, dotted, quote
from railwright.stages.validate import hints, messages
from railwright.stages.validate.judge import (
    MISSING,
    SIZE_LIMITS,
    UNKNOWN,
    DataPath,
    Violation,
    is_valid,
    most_telling,
    violations,
)
from railwright.stages.validate.misplaced import CARRIERS, misplaced
from railwright.stages.validate.outline import JSON_TYPES, Outline, outline_of
from railwright.stages.validate.typed import narrowed, typed

MOST_VIOLATIONS = 1000  # in one document; judging stops there

_SET_ASIDE = object()  # stands for a malformed value


def validate(node: Node, schema: str, report: Report, *, whole: bool = True) -> Any:
    """The node as data, typed and judged by a schema such as "title". It is None if too little of it is sound.

    Where `whole` is False, some of the sources could not be read, so nothing is reported as missing.
    """
    checker = _Checker(report, whole)
    spot = _Spot(node, outline_of(schema))
    data, findings = checker.judge(spot)
    data = checker.salvage(spot, data, findings)
    report.broken += checker.broken
    if data is _SET_ASIDE or checker.gave_up:
        return None
    return data


@dataclass
class _Findings:
    """The violations in and under one value, in the shape of the document."""

    of_value: list[Violation] = field(default_factory=list)
    of_keys: dict[str, list[Violation]] = field(default_factory=dict)  # keys that are written wrongly
    unknown: dict[str, None] = field(default_factory=dict)
    missing: dict[str, None] = field(default_factory=dict)
    inside: dict[str | int, _Findings] = field(default_factory=dict)

    def add(self, violation: Violation) -> None:
        here = self
        for step in violation.path:
            here = here.inside.setdefault(step, _Findings())
        if violation.key is None:
            here.of_value.append(violation)
        elif violation.keyword == UNKNOWN:
            here.unknown[violation.key] = None
        elif violation.keyword == MISSING:
            here.missing[violation.key] = None
        else:
            here.of_keys.setdefault(violation.key, []).append(violation)


@dataclass
class _Spot:
    """A node, with what its schema says and where in the document it is."""

    node: Node
    declared: Outline
    path: DataPath = ()
    parent: _Spot | None = None

    @property
    def outline(self) -> Outline:
        return narrowed(self.declared, self.node)

    def child(self, step: str | int) -> _Spot:
        node = self.node.get(step)
        assert node is not None
        outline = self.outline.item(step) if isinstance(step, int) else self.outline.field(step)
        return _Spot(node, outline, (*self.path, step), self)


class _Checker:
    def __init__(self, report: Report, whole: bool) -> None:
        self.report = report
        self.whole = whole
        self.broken: list[DataPath] = []
        self.gave_up = False  # part of the document was never judged
        self.reported: set[Place] = set()  # an alias repeats a value, but its mistake is made once
        self.unread_topics = {path[0] for path in report.broken if len(path) == 1}  # in files that did not parse

    def judge(self, spot: _Spot) -> tuple[Any, _Findings | None]:
        """A node's typed data, and what jsonschema finds wrong in it."""
        data = typed(spot.node, spot.declared)
        found = violations(data, spot.declared.schema, MOST_VIOLATIONS)
        if not found:
            return data, None
        if len(found) == MOST_VIOLATIONS:
            self.gave_up = True
        findings = _Findings()
        for violation in found:
            findings.add(violation)
        return data, findings

    def salvage(self, spot: _Spot, data: Any, findings: _Findings | None) -> Any:
        """Reports the findings, and gives the data without what is malformed."""
        if findings is None:
            return data
        own = most_telling(findings.of_value)
        if own and (isinstance(spot.node.value, str) or _hides_contents(own, spot)):
            return self.reject(own, spot)
        broken_before = len(self.broken)
        if isinstance(data, list):
            data = self.salvage_list(spot, data, findings)
        else:
            data = self.salvage_map(spot, data, findings)
        # Where there are mistakes inside, a violation by the whole may only follow from them.
        if own and len(self.broken) == broken_before:
            return self.reject(own, spot)
        if own or data is _SET_ASIDE:
            return self.set_aside(spot.node, spot.path)
        return data

    def salvage_list(self, spot: _Spot, items: list[Any], findings: _Findings) -> Any:
        for index in sorted(map(int, findings.inside)):
            items[index] = self.salvage(spot.child(index), items[index], findings.inside[index])
        # Dropping one item would shift the paths of the rest.
        return _SET_ASIDE if any(item is _SET_ASIDE for item in items) else items

    def salvage_map(self, spot: _Spot, data: dict[str, Any], findings: _Findings) -> Any:
        misspelled = [self.unknown_key(spot, key) for key in findings.unknown]
        if any(key in spot.node.entries for key in misspelled) and not self.gave_up:
            # What stands under a corrected key has not been typed or judged yet.
            data, fresh = self.judge(spot)
            findings = fresh or _Findings()
        sound = {}
        for key in spot.node.entries:
            if key in findings.of_keys:
                self.bad_key(spot, key, findings.of_keys[key])
            elif key in findings.inside:
                sound[key] = self.salvage(spot.child(key), data[key], findings.inside[key])
            elif key in data:
                sound[key] = data[key]
        self.report_missing(spot, [key for key in findings.missing if key not in misspelled])
        return self.with_stand_ins(spot, {key: value for key, value in sound.items() if value is not _SET_ASIDE})

    def with_stand_ins(self, spot: _Spot, data: dict[str, Any]) -> Any:
        """The map as later stages can use it, since they count on its required fields."""
        outline = spot.outline
        complete = bool(data) or not outline.get("minProperties")
        for key in outline.required:
            if key in data:
                continue
            if self.whole:
                self.broken.append((*spot.path, key))
            stand_in = _stand_in(outline.field(key))
            if stand_in is _SET_ASIDE:
                complete = False
            else:
                data[key] = stand_in
        # At the top, the topics that are sound can still be checked.
        return data if complete or not spot.path else _SET_ASIDE

    def reject(self, violation: Violation, spot: _Spot) -> object:
        node = spot.node
        if node.blank or _is_wrong_kind(spot):
            violation = violation._replace(keyword="type")
        # A map of one layer alone may be short of what another layer gives.
        certain = self.whole or not node.entries or violation.keyword == "type"
        if node.place not in self.report.mended and self.first_time(node.place) and certain:
            code, message = messages.explain(violation, spot.outline, node, messages.subject(spot.path))
            hint = self.report.how_to_remove(spot.path) or hints.value_hint(violation, spot.outline, node, spot.path)
            place = node.label if node.blank or node.place.end_line > node.place.line else node.place
            self.report.error(code, place, message, hint, also=node.overridden())
        return self.set_aside(node, spot.path)

    def first_time(self, place: Place) -> bool:
        if place in self.reported and place.source.text:  # changes made in memory all have one place
            return False
        self.reported.add(place)
        return True

    def set_aside(self, node: Node, path: DataPath) -> object:
        self.broken.append(path)
        self.report.lost.update(step for step in path[-2:] if isinstance(step, str))
        if not isinstance(node.value, str):
            self.report.lost.update(node.words())
        if node.below:
            self.report.lost.update(node.below.entries)
        return _SET_ASIDE

    def unknown_key(self, spot: _Spot, key: str) -> str:
        """Reports an unknown key, and gives the key that was meant. Where it can, it goes on with that one."""
        entries = spot.node.entries
        node = entries[key]
        outline = spot.outline
        elsewhere = misplaced(key, node, outline, spot.path, self.report.root)
        if not self.report.full and self.first_time(node.label):
            outer = spot.parent.outline if spot.parent and spot.parent.node.entries else None
            hint = elsewhere or hints.key_hint(key, node, outline, outer, entries)
            owner = describe(spot.path) if spot.path else "this kind of file"
            self.report.error(messages.UNKNOWN_KEY, node.label, f"{quote(key)} is not a key of {owner}.", hint)
        del entries[key]
        meant = None
        if not self.report.full and not elsewhere:
            meant = hints.other_word(key, outline) or closest(key, outline.fields)
        if meant and meant not in entries and _could_be(node, outline.field(meant)):
            entries[meant] = node
        else:
            self.set_aside(node, (*spot.path, meant or key))
        return meant or key

    def bad_key(self, spot: _Spot, key: str, found: list[Violation]) -> None:
        node = spot.node.entries[key]
        violation = most_telling(found)
        assert violation is not None
        message, hint = messages.bad_key(violation, spot.outline.keys, describe(spot.path))
        self.report.error(messages.BAD_ID, node.label, message, hint)
        self.set_aside(node, (*spot.path, key))

    def report_missing(self, spot: _Spot, keys: list[str]) -> None:
        path = spot.path
        keys = [key for key in keys if (*path, key)[0] not in self.unread_topics]
        if not keys or not self.whole:
            return
        names = listing(map(quote, keys), "or")
        message = f"{messages.subject(path)} has no {names}."
        hint = _misspelled_id_hint(spot, listing(map(quote, keys))) or hints.missing_hint(keys[0], spot.outline)
        if not path and spot.declared is outline_of("title"):
            message = f"This title has no {names}."
            if len(keys) > 3:
                hint = "If this is a variant, name its base with 'extends'. Else add them."
        removed = self.report.removed
        removals = [removed[dotted((*path, key))] for key in keys if dotted((*path, key)) in removed]
        self.report.lost.update(word for word, place in removed.items() if place in removals)
        also = [(place, "removed here") for place in removals]
        self.report.error(messages.MISSING_KEY, spot.node.label, message, hint, also=also)


def _is_wrong_kind(spot: _Spot) -> bool:
    """Whether this is a list or a map where none belongs. jsonschema may have said so through `enum` or `const`."""
    types = spot.outline.types
    return not isinstance(spot.node.value, str) and bool(types) and JSON_TYPES[type(spot.node.value)] not in types


def _hides_contents(violation: Violation, spot: _Spot) -> bool:
    """Whether a list or a map is so far wrong that mistakes inside it do not matter."""
    return violation.keyword == "type" or violation.keyword in SIZE_LIMITS.values() or _is_wrong_kind(spot)


def _could_be(node: Node, outline: Outline) -> bool:
    """Whether a guess at a misspelled key would not just lead to a second error about a scalar."""
    return not isinstance(node.value, str) or is_valid(typed(node, outline), outline.schema)


def _misspelled_id_hint(spot: _Spot, missing: str) -> str | None:
    """A variant that misspells an id seems to add a new thing, and an incomplete one."""
    if spot.parent is None or spot.parent.node.below is None or spot.node.below:
        return None
    layer = spot.node.place.source.layer
    siblings = spot.parent.node.entries
    older = [key for key, other in siblings.items() if other.below or other.place.source.layer != layer]
    name = str(spot.path[-1])
    if guess := suggest(name, older):
        return f"The base has no {quote(name)}. {guess} If it is new, add {missing}."
    if older and len(spot.path) == 2 and spot.path[0] in CARRIERS:
        return f"The base has no {quote(name)}, only {listing(older)}. If it is new, add {missing}."
    return None


def _stand_in(outline: Outline) -> Any:
    """A value to go on with in place of one that must be there. Later errors about it are not shown."""
    if outline.get("x-stand-in"):
        return copy.deepcopy(outline.get("examples")[0])
    if "integer" in outline.types and not outline.stays_text and not outline.get("enum"):
        return outline.get("minimum") or 0
    return _SET_ASIDE
