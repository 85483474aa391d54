"""The JSON Schemas that ship with Railwright. References resolve among them, never over the network."""

from __future__ import annotations

import functools
import json
from typing import TYPE_CHECKING, Any

from railwright.files.resources import resource_folder

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator
    from referencing import Registry

Schema = dict[str, Any]


@functools.cache
def _document(file: str) -> Schema:
    def absolute(schema: Schema) -> Schema:
        # With the file's name in every reference, any part of a schema can be used on its own.
        if isinstance(reference := schema.get("$ref"), str) and reference.startswith("#"):
            schema["$ref"] = file + reference
        return schema

    document: Schema = json.loads((resource_folder("schema") / file).read_bytes(), object_hook=absolute)
    document.pop("$id", None)
    return document


@functools.cache
def registry() -> Registry[Any]:
    from referencing import Registry
    from referencing.jsonschema import DRAFT202012

    files = sorted(path.name for path in resource_folder("schema").glob("*.schema.json"))
    return Registry().with_resources((file, DRAFT202012.create_resource(_document(file))) for file in files).crawl()


@functools.cache
def lookup(reference: str) -> Schema:
    """The schema at a reference such as `title.schema.json#/$defs/train`. A bare `title` names a whole file."""
    file, _, pointer = reference.partition("#")
    found = _document(file if "." in file else f"{file}.schema.json")
    for step in pointer.split("/")[1:]:
        found = found[int(step)] if isinstance(found, list) else found[step]
    return found


@functools.cache
def validator(reference: str) -> Draft202012Validator:
    """A plain validator, for data that has its types already, such as a bundle."""
    from jsonschema import Draft202012Validator

    return Draft202012Validator(lookup(reference), registry=registry())
