"""Turns nodes into plain data for jsonschema: it writes out shorthands, and gives each scalar the type that its
schema asks for. So `no` can be a hex's name and `2` a train's id, whatever YAML would have guessed.
"""

import functools
import json
import re
from typing import Any

from railwright.diagnostics import Node
from railwright.stages.validate.judge import is_valid
from railwright.stages.validate.outline import JSON_TYPES, Outline, combine
from railwright.stages.validate.schemas import Schema

_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})?\.[0-9]{1,17}")
_BOOLEANS = {"true": True, "false": False}
_ANSWERS = {"yes": True, "no": False}
NULLS = ("~", "null", "Null", "NULL")
_PROSE = ("text", "description", "notice", "assumed", "because", "reason")
_ANY_SCALAR = combine([{"type": ["number", "boolean", "null"]}])  # what fits none of these stays text
_CONDITION_DEPTH = 3  # how far into a value a schema's `if` may look


def typed(node: Node, outline: Outline) -> Any:
    """The node as plain data. A path into the data is also a path into the nodes, which keep the positions."""
    expand(node, outline)
    outline = narrowed(outline, node)
    if isinstance(node.value, dict):
        return {key: _typed_child(child, key, outline.field(key)) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [_typed_child(item, index, outline.item(index)) for index, item in enumerate(node.value)]
    return _scalar(node, outline)


def _typed_child(node: Node, key: str | int, outline: Outline) -> Any:
    unfold(node, key, outline)
    return typed(node, outline)


def unfold(node: Node, key: str | int, outline: Outline) -> None:
    """Makes one line of a name, an id or a number that is written as a block. Prose and expressions keep theirs."""
    if node.block and isinstance(node.value, str) and key not in _PROSE and not _may_be_expression(outline):
        node.value = " ".join(line.strip() for line in node.value.split("\n") if line.strip())


def _may_be_expression(outline: Outline) -> bool:
    # A rule's shorthand, such as `values: {NAME: ...}`, stands for an expression. A tile's stands for a number.
    return outline.expression or bool(outline.shorthand and outline.conditionals)


def expand(node: Node, outline: Outline) -> None:
    """Writes out a shorthand, and reads a key with nothing after it as an empty map where one belongs."""
    if isinstance(node.value, dict):
        return
    if node.blank and (outline.shorthand or _wants_map(outline)):
        node.value = {}
        node.place = node.label
    elif outline.shorthand:
        node.value = {outline.shorthand: Node(node.value, node.place, node.key_place, node.quoted)}


def _wants_map(outline: Outline) -> bool:
    return "object" in outline.types and "null" not in outline.types and not outline.stays_text


def narrowed(outline: Outline, node: Node) -> Outline:
    """The outline with the branches of `if`, `anyOf` and `oneOf` that this node takes."""
    if not outline.conditionals and not outline.alternatives:
        return outline
    sketch = _sketch(node, outline, _CONDITION_DEPTH)
    branches = list(_conditional_branches(outline, json.dumps(sketch)))
    branches += [branch_for(sketch, alternatives) for alternatives in outline.alternatives]
    result = combine([*outline.parts, *filter(None, branches)])
    # A branch may have branches of its own.
    return outline if result is outline else narrowed(result, node)


@functools.lru_cache(maxsize=5_000)
def _conditional_branches(outline: Outline, sketch: str) -> tuple[Schema | None, ...]:
    """For a sketch as JSON. Merging and typing both ask this, of every layer and every rule."""
    value = json.loads(sketch)
    return tuple(part.get("then" if is_valid(value, part["if"]) else "else") for part in outline.conditionals)


def branch_for(value: object, alternatives: list[Schema]) -> Schema | None:
    """The one alternative that describes this type of value, if there is just one."""
    kind = JSON_TYPES[type(value)]
    fitting = [branch for branch in alternatives if kind in (combine([branch]).types or {kind})]
    if len(fitting) > 1 and isinstance(value, dict):
        fitting = [branch for branch in fitting if all(key in value for key in combine([branch]).required)]
    return fitting[0] if len(fitting) == 1 else None


def _sketch(node: Node, outline: Outline, depth: int) -> Any:
    """The top of a node as data, which is enough to choose a branch by."""
    if isinstance(node.value, str):
        return _scalar(node, outline if outline.types else _ANY_SCALAR)
    if depth == 0:
        return type(node.value)()
    if isinstance(node.value, list):
        return [_sketch(item, outline.item(index), depth - 1) for index, item in enumerate(node.value)]
    return {key: _sketch(child, outline.field(key), depth - 1) for key, child in node.value.items()}


def _scalar(node: Node, outline: Outline) -> str | float | bool | None:
    """Text that fits no other type that belongs here stays text."""
    text = str(node.value)
    types = outline.types
    if node.blank and "null" not in types and (types or outline.expression):
        return None
    if text in NULLS and not node.quoted and _takes_any_text(outline):
        # It must not be printed as a word. Where a value may be left out, it is the same as a blank.
        return "" if "null" in types else None
    if outline.stays_text:
        return text
    if "integer" in types and _INTEGER.fullmatch(text):
        return int(text)
    if "number" in types and _DECIMAL.fullmatch(text):
        return float(text)
    word = text.lower()
    if "boolean" in types and word in _BOOLEANS:
        return _BOOLEANS[word]
    if "boolean" in types and "string" not in types and word in _ANSWERS:
        return _ANSWERS[word]
    if "null" in types and not node.quoted and text in ("", *NULLS):
        return None
    return text


def _takes_any_text(outline: Outline) -> bool:
    restricted = any(outline.get(keyword) for keyword in ("enum", "const", "pattern", "not"))
    return "string" in outline.types and not outline.expression and not restricted
