"""Finds the schemas that describe one spot in a file, so that its scalar can be typed and its mistakes worded.

An outline only reads the schemas. It never says whether a value is valid.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from railwright.stages.validate.schemas import Schema, lookup

JSON_TYPES: dict[type, str] = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
    type(None): "null",
}

_EXPRESSION: Schema = {"x-expression": True}
_outlines: dict[tuple[int, ...], Outline] = {}


def outline_of(reference: str) -> Outline:
    """The outline of a whole schema such as "title", or of a part such as `title.schema.json#/$defs/train`."""
    return combine([lookup(reference)])


def combine(schemas: Iterable[Schema | bool]) -> Outline:
    """The outline of a value that all these schemas describe. It is shared, so what it works out is kept."""
    parts = {id(part): part for schema in schemas for part in _parts(schema)}
    key = tuple(parts)
    if key not in _outlines:
        _outlines[key] = Outline(tuple(parts.values()))
    return _outlines[key]


def _parts(schema: Schema | bool) -> Iterator[Schema]:
    if isinstance(schema, bool):
        return
    yield schema
    if "$ref" in schema:
        yield from _parts(lookup(schema["$ref"]))
    for branch in schema.get("allOf", ()):
        yield from _parts(branch)


def _declared_types(part: Schema) -> set[str]:
    if "type" in part:
        return {part["type"]} if isinstance(part["type"], str) else set(part["type"])
    values = [part["const"]] if "const" in part else part.get("enum", ())
    return {JSON_TYPES[type(value)] for value in values}


class Outline:
    """The schemas that all apply to one value, with their references followed."""

    def __init__(self, parts: tuple[Schema, ...]) -> None:
        self.parts = parts
        self.fields = dict.fromkeys(key for part in parts for key in part.get("properties", ()))
        self.shorthand: str | None = self.get("x-shorthand")
        self.expression = bool(self.get("x-expression"))
        self.stays_text = self.expression or bool(self.get("x-text"))
        self.conditionals = [part for part in parts if "if" in part]
        self.alternatives: list[list[Schema]] = [
            part[key] for part in parts for key in ("anyOf", "oneOf") if key in part
        ]
        self._patterns = [re.compile(pattern) for part in parts for pattern in part.get("patternProperties", ())]
        self._prefix_length = max((len(part.get("prefixItems", ())) for part in parts), default=0)
        self._fields: dict[object, Outline] = {}
        self._items: dict[int, Outline] = {}

    def get(self, keyword: str) -> Any:
        """What the nearest schema has under a keyword, or None."""
        return next((part[keyword] for part in self.parts if keyword in part), None)

    @cached_property
    def schema(self) -> Schema:
        """One schema that says all that the parts do."""
        referred = {id(inner) for part in self.parts for inner in _parts(part) if inner is not part}
        outermost = [part for part in self.parts if id(part) not in referred]
        return outermost[0] if len(outermost) == 1 else {"allOf": outermost}

    @cached_property
    def required(self) -> list[str]:
        lists = (part.get(keyword, ()) for part in self.parts for keyword in ("required", "x-required"))
        return list(dict.fromkeys(key for keys in lists for key in keys))

    @cached_property
    def types(self) -> set[str]:
        """The JSON types that belong here. It is empty if the schemas do not say."""
        declared = [_declared_types(part) for part in self.parts]
        for branches in self.alternatives:
            declared.append({kind for branch in branches for kind in combine([branch]).types})
        declared = [types | {"integer"} if "number" in types else types for types in declared if types]
        return set.intersection(*declared) if declared else set()

    @cached_property
    def keys(self) -> Outline:
        """The outline of the keys themselves."""
        return combine(part["propertyNames"] for part in self.parts if "propertyNames" in part)

    def field(self, key: str) -> Outline:
        """The outline of the value under a key. It is empty for a key that the schemas do not know."""
        # Ids that match the same patterns have the same outline.
        kind = key if key in self.fields else tuple(bool(pattern.search(key)) for pattern in self._patterns)
        if kind not in self._fields:
            self._fields[kind] = self._child([schema for part in self.parts for schema in _field_schemas(part, key)])
        return self._fields[kind]

    def item(self, index: int) -> Outline:
        index = min(index, self._prefix_length)
        if index not in self._items:
            self._items[index] = self._child([schema for part in self.parts for schema in _item_schemas(part, index)])
        return self._items[index]

    def _child(self, schemas: list[Schema]) -> Outline:
        if self.expression and not schemas:
            return combine([_EXPRESSION])
        return combine(schemas)


def _field_schemas(part: Schema, key: str) -> list[Schema]:
    schemas = [schema for pattern, schema in part.get("patternProperties", {}).items() if re.search(pattern, key)]
    if key in part.get("properties", ()):
        schemas.append(part["properties"][key])
    if not schemas and "additionalProperties" in part:
        schemas.append(part["additionalProperties"])
    return schemas


def _item_schemas(part: Schema, index: int) -> list[Schema]:
    if index < len(part.get("prefixItems", ())):
        return [part["prefixItems"][index]]
    return [part["items"]] if "items" in part else []
