"""Everything that the schemas say about one spot in a file, gathered from their references and branches.

Beyond JSON Schema, these annotations are understood:

- `x-expression`, `x-text`: a scalar stays text, whatever it looks like.
- `x-shorthand: FIELD`: anything but a map stands for a map with that one field.
- `x-required`: fields that must be there once all layers are merged; an editor does not ask a variant for them.
- `x-merge: id`, `x-ordered`: a list that merges by id; a map whose order matters.
- `x-expected`, `x-hint`: words for a message, on what belongs here and on how to fix it.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from railwright.diagnostics import Node
from railwright.stages.validate.keywords import ASSERTIONS, TYPES
from railwright.stages.validate.schemas import Schema, lookup, validator

_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})?\.[0-9]{1,17}")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_NULLS = ("", "~", "null")
_NOTHING: Schema = {"not": {}}
_EXPRESSION: Schema = {"x-expression": True}
_shapes: dict[tuple[int, ...], Shape] = {}


def shape_of(reference: str) -> Shape:
    return _shape([lookup(reference)])


def _shape(schemas: Iterable[Schema | bool]) -> Shape:
    parts = {id(part): part for schema in schemas for part in _parts(schema)}
    key = tuple(parts)
    if key not in _shapes:
        _shapes[key] = Shape(tuple(parts.values()))
    return _shapes[key]


def _parts(schema: Schema | bool) -> Iterator[Schema]:
    if isinstance(schema, bool):
        yield from () if schema else (_NOTHING,)
        return
    yield schema
    if "$ref" in schema:
        yield from _parts(lookup(schema["$ref"]))
    for branch in schema.get("allOf", ()):
        yield from _parts(branch)


def _types(part: Schema) -> set[str]:
    if "type" in part:
        return {part["type"]} if isinstance(part["type"], str) else set(part["type"])
    values = [part["const"]] if "const" in part else part.get("enum", ())
    return {TYPES.get(type(value), "null") for value in values}


class Shape:
    """A set of schemas that all apply to one value. Shapes are shared, so what they work out is kept."""

    def __init__(self, parts: tuple[Schema, ...]) -> None:
        self.parts = parts
        self.fields: dict[str, None] = {key: None for part in parts for key in part.get("properties", ())}
        self.required = list(
            dict.fromkeys(k for p in parts for k in (*p.get("required", ()), *p.get("x-required", ())))
        )
        self.shorthand: str | None = self.get("x-shorthand")
        self.expression = bool(self.get("x-expression"))
        self.raw = self.expression or bool(self.get("x-text"))
        self._patterns = [re.compile(pattern) for part in parts for pattern in part.get("patternProperties", ())]
        self._forks = [part for part in parts if "if" in part]
        self._choices = [part[key] for part in parts for key in ("anyOf", "oneOf") if key in part]
        self._prefix = max((len(part.get("prefixItems", ())) for part in parts), default=0)
        self._children: dict[object, Shape | None] = {}
        self._narrowed: dict[tuple[int, ...], Shape] = {}

    def get(self, keyword: str) -> Any:
        """The nearest schema's word on something."""
        return next((part[keyword] for part in self.parts if keyword in part), None)

    @cached_property
    def types(self) -> set[str]:
        """The types allowed here. Empty if the schemas do not say."""
        said = [types for part in self.parts if (types := _types(part))]
        said += [set().union(*(_shape([branch]).types for branch in choice)) for choice in self._choices]
        said = [types | {"integer"} if "number" in types else types for types in said if types]
        return set.intersection(*said) if said else set()

    def of(self, node: Node) -> Shape:
        """This shape with the branches that the node takes."""
        if not self._forks and not self._choices:
            return self
        taken = [part.get("then" if self._holds(part["if"], node) else "else") for part in self._forks]
        taken += [self._only_branch(choice, node) for choice in self._choices]
        branches = [branch for branch in taken if branch is not None]
        key = tuple(map(id, branches))
        if key not in self._narrowed:
            self._narrowed[key] = _shape([*self.parts, *branches])
        narrowed = self._narrowed[key]
        return self if narrowed is self else narrowed.of(node)

    def _holds(self, condition: Schema, node: Node) -> bool:
        if len(condition) == 1 and "required" in condition:
            keys = node.value
            return not isinstance(keys, dict) or all(key in keys for key in condition["required"])
        if condition.keys() <= {"type", "required"}:
            kind = self._kind(node)
            if not ({kind, "number"} if kind == "integer" else {kind}) & _types(condition):
                return False
            return kind != "object" or all(node.get(key) for key in condition.get("required", ()))
        return bool(validator("title").evolve(schema=condition).is_valid(self._sketch(node, 3)))

    def _kind(self, node: Node) -> str:
        if not isinstance(node.value, str):
            return TYPES[type(node.value)]
        return TYPES.get(type(self.scalar(node) if self.types else _ANY_SCALAR.scalar(node)), "null")

    def _sketch(self, node: Node, depth: int) -> Any:
        """The top of a node as data, which is enough to choose a branch by."""
        if isinstance(node.value, str):
            return self.scalar(node)
        if isinstance(node.value, list):
            return [self.item(i)._sketch(item, depth - 1) for i, item in enumerate(node.value) if depth]
        return {k: (self.field(k) or OPEN)._sketch(child, depth - 1) for k, child in node.value.items() if depth}

    def _only_branch(self, choice: list[Schema], node: Node) -> Schema | None:
        kind = self._kind(node)
        fitting = [branch for branch in choice if kind in (_shape([branch]).types or {kind})]
        if len(fitting) > 1 and kind == "object":
            fitting = [branch for branch in fitting if all(node.get(key) for key in _shape([branch]).required)]
        return fitting[0] if len(fitting) == 1 else None

    def field(self, key: str) -> Shape | None:
        """The shape under a key, or None if the key is not allowed."""
        token = key if key in self.fields else tuple(bool(pattern.search(key)) for pattern in self._patterns)
        if token not in self._children:
            self._children[token] = self._field(key)
        return self._children[token]

    def _field(self, key: str) -> Shape | None:
        schemas = []
        for part in self.parts:
            own = [schema for pattern, schema in part.get("patternProperties", {}).items() if re.search(pattern, key)]
            own += [part["properties"][key]] if key in part.get("properties", ()) else []
            schemas += own or ([part["additionalProperties"]] if "additionalProperties" in part else [])
        schemas = schemas or [part["unevaluatedProperties"] for part in self.parts if "unevaluatedProperties" in part]
        return None if any(schema is False for schema in schemas) else self._child(schemas)

    def item(self, index: int) -> Shape:
        index = min(index, self._prefix)
        if (shape := self._children.get(index)) is None:
            schemas = [
                part["prefixItems"][index] if index < len(part.get("prefixItems", ())) else part.get("items", True)
                for part in self.parts
            ]
            shape = self._children[index] = self._child([schema for schema in schemas if schema is not True])
        return shape

    def _child(self, schemas: list[Any]) -> Shape:
        return _shape(schemas or ([_EXPRESSION] if self.expression else []))

    @cached_property
    def keys(self) -> Shape | None:
        """What the keys themselves must look like."""
        schemas = [part["propertyNames"] for part in self.parts if "propertyNames" in part]
        return _shape(schemas) if schemas else None

    def expand(self, node: Node) -> None:
        """Writes out a shorthand, and reads a key with nothing after it as an empty map where one belongs."""
        if isinstance(node.value, dict):
            return
        if node.blank and (self.shorthand or ("object" in self.types and not self.raw and "null" not in self.types)):
            node.value, node.place = {}, node.label
        elif self.shorthand:
            node.value = {self.shorthand: Node(node.value, node.place, node.key_place, node.quoted)}

    def scalar(self, node: Node) -> Any:
        """The value of a scalar. Text that fits no other type allowed here stays text."""
        text, types = str(node.value), self.types
        if self.raw:
            return text
        if "integer" in types and _INTEGER.fullmatch(text):
            return int(text)
        if "number" in types and _DECIMAL.fullmatch(text):
            return float(text)
        if "boolean" in types and text.lower() in (("true", "false") if "string" in types else _TRUTHS):
            return _TRUTHS[text.lower()]
        if "null" in types and not node.quoted and text.lower() in _NULLS:
            return None
        return text


OPEN = _shape([])
_ANY_SCALAR = _shape([{"type": ["string", "number", "boolean", "null"]}])


@functools.cache
def assertions(shape: Shape) -> list[tuple[str, Any, Schema]]:
    """The keywords that judge a value itself, leaving out those that only lead to other schemas."""
    here = set(map(id, shape.parts))
    found = [
        (keyword, argument, part)
        for part in shape.parts
        for keyword, argument in part.items()
        if keyword in ASSERTIONS
        and not (keyword in ("anyOf", "oneOf") and any(id(branch) in here for branch in argument))
    ]
    # The wrong type explains more than anything else, and a length must be known before a pattern runs.
    return sorted(found, key=lambda entry: (entry[0] != "type", entry[0] != "maxLength"))
