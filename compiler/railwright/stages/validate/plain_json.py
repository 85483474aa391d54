"""Judges JSON, whose values have their types already, and words what is wrong as for YAML."""

import json
from typing import Any, NamedTuple

from railwright.diagnostics import Code, Node, Place, Source, choices
from railwright.diagnostics.wording import quote
from railwright.stages.validate import hints, messages
from railwright.stages.validate.judge import MISSING, UNKNOWN, DataPath, Violation, most_telling, violations
from railwright.stages.validate.outline import Outline, combine, outline_of
from railwright.stages.validate.typed import branch_for

_NOWHERE = Place(Source(""))


class Fault(NamedTuple):
    """One mistake. The message names the value by its path, such as `trains[0].price`."""

    path: DataPath
    code: Code
    message: str
    hint: str


def judge_json(data: object, schema: str, limit: int = 100) -> list[Fault]:
    """The first mistakes in the data by a schema such as "bundle", with one for each value or key at fault."""
    root = outline_of(schema)
    by_spot: dict[tuple[DataPath, str | None], list[Violation]] = {}
    for violation in violations(data, root.schema, limit):
        by_spot.setdefault((violation.path, violation.key), []).append(violation)
    chosen = filter(None, map(most_telling, by_spot.values()))
    return [_fault(violation, *_follow(violation.path, data, root)) for violation in chosen]


def _follow(path: DataPath, value: Any, outline: Outline) -> tuple[Any, Outline]:
    """The value at a path, and its outline."""
    for step in path:
        outline = _narrowed(outline, value)
        outline = outline.item(step) if isinstance(step, int) else outline.field(step)
        value = value[step]
    return value, _narrowed(outline, value)


def _narrowed(outline: Outline, value: object) -> Outline:
    branches = [branch_for(value, alternatives) for alternatives in outline.alternatives]
    result = combine([*outline.parts, *filter(None, branches)])
    return outline if result is outline else _narrowed(result, value)


def _fault(violation: Violation, value: object, outline: Outline) -> Fault:
    path, keyword, _, key = violation
    name = _json_path(path)
    if key is None:
        code, message = messages.explain(violation, outline, _as_node(value), name or "The file")
        return Fault(path, code, message, _value_hint(violation, value, outline))
    if keyword == MISSING:
        message = f"{name or 'The file'} has no {quote(key)}."
        return Fault(path, messages.MISSING_KEY, message, hints.missing_hint(key, outline))
    if keyword == UNKNOWN:
        message = f"{quote(key)} is not a key of {name or 'this kind of file'}."
        return Fault((*path, key), messages.UNKNOWN_KEY, message, choices(key, outline.fields) or "Take it out.")
    return Fault((*path, key), messages.BAD_ID, *messages.bad_key(violation, outline.keys, name or "the file"))


def _value_hint(violation: Violation, value: object, outline: Outline) -> str:
    if isinstance(value, str):
        if violation.keyword == "type" and "integer" in outline.types and value.isdecimal():
            return "Leave out the quotes."
        if violation.keyword == "enum":
            return choices(value, map(str, violation.argument)) or messages.guidance(outline)
    return messages.guidance(outline)


def _json_path(path: DataPath) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
    return "".join(steps).removeprefix(".")


def _as_node(value: object, depth: int = 1) -> Node:
    """The top of a value, which is all that a message tells of."""
    if isinstance(value, dict):
        return Node({key: _as_node(child, 0) for key, child in value.items()} if depth else {}, _NOWHERE)
    if isinstance(value, list):
        return Node([_as_node(item, 0) for item in value] if depth else [], _NOWHERE)
    return Node(value if isinstance(value, str) else json.dumps(value), _NOWHERE, quoted=True)
