"""A table for each kind of map in a file, from its schema."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from railwright.outputs.manual.markdown import code, link, table
from railwright.stages.validate.schemas import Schema, lookup

_SCALARS = {"integer": "whole number", "number": "number", "string": "text", "boolean": "true or false"}

Path = tuple[str, ...]


class _Section(NamedTuple):
    schema: Schema
    path: Path
    heading: str
    shorthand: str | None = None


def field_tables(name: str, heading: str) -> Iterator[str]:
    root = lookup(name)
    writer = _Writer(_Section(root, (), heading))
    written: dict[Path, list[str]] = {}
    # Writing a section adds those that it links to, so the list grows during this loop.
    for section in writer.sections:
        written[section.path] = writer.paragraphs(section)
    topics = list(root["properties"])
    for path in sorted(written, key=lambda path: topics.index(path[0]) if path else -1):
        yield from written[path]


class _Writer:
    """Each map with named fields is described once, under the shortest path that leads to it."""

    def __init__(self, first: _Section) -> None:
        self.sections = [first]
        self._headings: dict[str, str] = {}  # by the fields of the map, as JSON

    def paragraphs(self, section: _Section) -> list[str]:
        schema = section.schema
        required = {*schema.get("required", ()), *schema.get("x-required", ())}
        rows = []
        for key, field in schema["properties"].items():
            name = f"{code(key)} (required)" if key in required else code(key)
            rows.append((name, self._takes(field, (*section.path, key)), _meaning(field)))
        meaning = _meaning(schema)
        if section.shorthand:
            meaning += f" Written without braces, it is its {code(section.shorthand)}."
        return [f"### {section.heading}", meaning, table(("Field", "Takes", "Meaning"), rows)]

    def _takes(self, schema: Schema, path: Path) -> str:
        """All the forms that a field may have, in words."""
        alternatives = list(_alternatives(schema))
        shorthand = next((each["x-shorthand"] for each in alternatives if "x-shorthand" in each), None)
        forms: list[str] = []
        for alternative in alternatives:
            forms += _scalar_forms(alternative)
            collection = self._collection_form(alternative, path, shorthand)
            if collection:
                forms.append(collection)
        return " or ".join(dict.fromkeys(forms))

    def _collection_form(self, schema: Schema, path: Path, shorthand: str | None) -> str | None:
        if "properties" in schema:
            return link(self._heading_of(schema, path, shorthand), "fields")
        if isinstance(schema.get("additionalProperties"), dict):
            return f"map of {self._grouped(schema['additionalProperties'], (*path, 'ID'))}"
        if isinstance(schema.get("items"), dict):
            return f"list of {self._grouped(schema['items'], (*path, 'ITEM'))}"
        if "prefixItems" in schema:
            return f"[{', '.join(self._takes(each, path) for each in schema['prefixItems'])}]"
        return None

    def _heading_of(self, schema: Schema, path: Path, shorthand: str | None) -> str:
        fields = json.dumps(schema["properties"])
        if fields not in self._headings:
            # Flows, triggers and actions all have the same items, so their heading starts at `do`.
            shown = path[path.index("do") :] if "do" in path else path
            self._headings[fields] = code(".".join(shown))
            self.sections.append(_Section(schema, path, self._headings[fields], shorthand))
        return self._headings[fields]

    def _grouped(self, schema: Schema, path: Path) -> str:
        forms = self._takes(schema, path)
        return f"({forms})" if " or " in forms else forms


def _scalar_forms(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    if isinstance(types, str):
        types = [types]
    if "enum" in schema:
        return [code(*schema["enum"])]
    if "const" in schema:
        return [code(schema["const"])]
    if schema.get("x-expression"):
        return ["map" if types == ["object"] else "expression"]
    if "string" in types and (schema.get("x-text") or "integer" not in types):
        return ["text"]
    return [_SCALARS[kind] for kind in types if kind in _SCALARS]


def _alternatives(schema: Schema) -> Iterator[Schema]:
    """The schema, what it refers to, and its two branches if it has an `if`."""
    yield schema
    if "$ref" in schema:
        yield from _alternatives(lookup(schema["$ref"]))
    for branch in ("then", "else"):
        if schema.get(branch):
            yield from _alternatives(schema[branch])


def _meaning(schema: Schema) -> str:
    return str(next((each["description"] for each in _alternatives(schema) if "description" in each), ""))
