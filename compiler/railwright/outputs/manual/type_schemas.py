"""Turns Python's annotations into JSON Schema, in the plain forms that generators of code understand."""

import inspect
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from enum import IntEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, is_typeddict

from railwright.outputs.manual.schema_parts import Fields, Schema
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.moves import Move
from railwright_runtime.contract.types import InJson
from railwright_runtime.vocabulary import meaning_of

PLAY = "play.schema.json"

_SCALARS: dict[object, str] = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}

# Python flattens one union into another, so these are known again by their members.
_NAMED_UNIONS = {"LoggedMove": get_args(Move), "Event": get_args(Event)}


def closed_object(fields: Fields, required: Iterable[str]) -> Schema:
    return {"type": "object", "properties": fields, "required": list(required), "additionalProperties": False}


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def described(schema: Schema, description: str | None) -> Schema:
    """A reference is left bare, since generators take one with other keywords beside it for a new type."""
    if not description or "$ref" in schema:
        return schema
    return {"description": description, **schema}


class Definitions:
    """The `$defs` of one schema file. A name among `shared` is defined in play.schema.json instead."""

    def __init__(self, shared: Container[str] = ()) -> None:
        self.schemas: dict[str, Schema] = {}
        self._shared = shared

    def define(self, name: str, description: str | None, schema: Schema) -> Schema:
        self.schemas[name] = {"title": name, **described(schema, description)}
        return self.reference(name)

    def reference(self, name: str) -> Schema:
        if ".schema.json" in name:
            return {"$ref": name}
        file = PLAY if name in self._shared else ""
        return {"$ref": f"{file}#/$defs/{name}"}

    def of(self, annotation: Any) -> Schema:
        """The schema of an annotation. A TypedDict is defined under its own name."""
        if annotation is Any:
            return self.reference("RuleValue")
        if isinstance(annotation, str):
            return self.reference(annotation)
        if is_typeddict(annotation):
            return self._record(annotation)
        if get_origin(annotation) is not None:
            return self._generic(get_origin(annotation), get_args(annotation))
        if issubclass(annotation, IntEnum):
            return {"type": "integer", "enum": [int(member) for member in annotation]}
        return {"type": _SCALARS[annotation]}

    def any_of(self, members: Sequence[Any]) -> Schema:
        for name, union in _NAMED_UNIONS.items():
            if all(member in members for member in union):
                members = [name, *(member for member in members if member not in union)]
        alternatives = [self.of(member) for member in members]
        return alternatives[0] if len(alternatives) == 1 else {"anyOf": alternatives}

    def fields(self, kind: Any) -> Fields:
        """The fields of a TypedDict, each described by the comment on its line."""
        comments = _comments(kind)
        return {name: described(self.of(each), comments.get(name)) for name, each in kind.__annotations__.items()}

    def _record(self, kind: Any) -> Schema:
        name = kind.__name__
        if name not in self.schemas and name not in self._shared:
            self.define(name, meaning_of(kind), closed_object(self.fields(kind), required_fields(kind)))
        return self.reference(name)

    def _generic(self, origin: Any, parts: tuple[Any, ...]) -> Schema:
        if origin in (Annotated, NotRequired):
            narrower = [mark.type for mark in parts[1:] if isinstance(mark, InJson)]
            return self.of(narrower[0] if narrower else parts[0])
        if origin in (Union, UnionType):
            return self.any_of(parts)
        if origin is Literal:
            return {"const": parts[0]} if len(parts) == 1 else {"enum": list(parts)}
        if origin in (list, Sequence):
            return list_of(self.of(parts[0]))
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(parts[1])}
        if origin is tuple:
            return self._tuple(parts)
        raise TypeError(f"{origin} has no form in JSON.")

    def _tuple(self, parts: tuple[Any, ...]) -> Schema:
        # `items` can match nothing here. It is for generators that do not know `prefixItems`.
        any_item = self.any_of(list(dict.fromkeys(parts)))
        in_order = [self.of(part) for part in parts]
        return list_of(any_item) | {"prefixItems": in_order, "minItems": len(parts), "maxItems": len(parts)}


def required_fields(kind: Any) -> list[str]:
    return [name for name in kind.__annotations__ if name in kind.__required_keys__]


def _comments(kind: Any) -> dict[str, str]:
    """The comment at the end of each field's line, in the class and in those of its module that it extends."""
    source = inspect.getsource(kind)
    comments: dict[str, str] = {}
    for base in re.findall(r"^class \w+\((\w+)", source):
        if base != "TypedDict":
            comments |= _comments(getattr(inspect.getmodule(kind), base))
    for name, comment in re.findall(r"(?m)^    (\w+): .*?  # (.*)$", source):
        comments[name] = f"{comment[0].upper()}{comment[1:]}.".replace("None", "Null")
    return comments
