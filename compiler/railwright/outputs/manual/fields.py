"""A table for each kind of map in a file, from its schema."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from railwright.outputs.manual.markdown import code, link, table
from railwright.stages.validate.schemas import Schema, lookup

_KINDS = {"integer": "whole number", "number": "number", "string": "text", "boolean": "true or false"}

Path = tuple[str, ...]


class _Section(NamedTuple):
    schema: Schema
    path: Path
    heading: str
    shorthand: str | None = None


def field_tables(name: str, heading: str) -> Iterator[str]:
    root = lookup(name)
    book, written = _Book(_Section(root, (), heading)), {}
    for schema, path, title, shorthand in book.sections:
        needed = {*schema.get("required", ()), *schema.get("x-required", ())}
        rows = [
            (code(key) + " (required)" * (key in needed), book.takes(field, (*path, key)), _meaning(field))
            for key, field in schema["properties"].items()
        ]
        short = f" Written without braces, it is its {code(shorthand)}." if shorthand else ""
        written[path] = f"### {title}", _meaning(schema) + short, table(("Field", "Takes", "Meaning"), rows)
    for path in sorted(written, key=lambda path: list(root["properties"]).index(path[0]) if path else -1):
        yield from written[path]


class _Book:
    """Each map with named fields is described once, under the shortest path that leads to it."""

    def __init__(self, first: _Section) -> None:
        self.sections = [first]
        self.headings: dict[str, str] = {}

    def takes(self, schema: Schema, path: Path) -> str:
        parts = list(_parts(schema))
        shorthand = next((part["x-shorthand"] for part in parts if "x-shorthand" in part), None)
        return " or ".join(dict.fromkeys(form for part in parts for form in self.forms(part, path, shorthand)))

    def forms(self, part: Schema, path: Path, shorthand: str | None) -> Iterator[str]:
        kinds = part.get("type", [])
        kinds = [kinds] if isinstance(kinds, str) else kinds
        if "enum" in part or "const" in part:
            yield code(*part.get("enum") or [part["const"]])
        elif part.get("x-expression"):
            yield "map" if kinds == ["object"] else "expression"
        elif "string" in kinds and (part.get("x-text") or "integer" not in kinds):
            yield "text"
        else:
            yield from (_KINDS[kind] for kind in kinds if kind in _KINDS)
        if "properties" in part:
            same = json.dumps(part["properties"])
            if same not in self.headings:
                # Flows, triggers and actions all have the same items.
                self.headings[same] = code(".".join(path[path.index("do") :] if "do" in path else path))
                self.sections.append(_Section(part, path, self.headings[same], shorthand))
            yield link(self.headings[same], "fields")
        elif isinstance(part.get("additionalProperties"), dict):
            yield f"map of {self.each(part['additionalProperties'], (*path, 'ID'))}"
        elif isinstance(part.get("items"), dict):
            yield f"list of {self.each(part['items'], (*path, 'ITEM'))}"
        elif "prefixItems" in part:
            yield f"[{', '.join(self.takes(each, path) for each in part['prefixItems'])}]"

    def each(self, schema: Schema, path: Path) -> str:
        forms = self.takes(schema, path)
        return f"({forms})" if " or " in forms else forms


def _parts(schema: Schema) -> Iterator[Schema]:
    yield schema
    for part in (lookup(schema["$ref"]) if "$ref" in schema else None, schema.get("then"), schema.get("else")):
        if part:
            yield from _parts(part)


def _meaning(schema: Schema) -> str:
    return str(next((part["description"] for part in _parts(schema) if "description" in part), ""))
