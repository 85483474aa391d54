"""The JSON Schemas that ship with Railwright. References resolve among them, never over the network.

Beyond JSON Schema, these keywords are understood:

- `x-expression`, `x-text`: a scalar stays text, whatever it looks like. No part of an expression may be blank.
- `x-shorthand: FIELD`: anything but a map stands for a map with that one field.
- `x-required`: fields that must be there once all layers are merged. An editor does not ask a variant for them.
- `x-merge: id`, `x-ordered`: a list that merges by id, and a map whose order matters.
- `x-expected`, `x-hint`: words for a message, on what belongs here and on how to fix it.
- `x-stand-in`: the first of the `examples` stands in for a malformed value, so that checking can go on.
"""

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
        reference = schema.get("$ref")
        if isinstance(reference, str) and reference.startswith("#"):
            schema["$ref"] = file + reference
        return schema

    document: Schema = json.loads((resource_folder("schema") / file).read_bytes(), object_hook=absolute)
    document.pop("$id", None)
    # On meeting `$schema`, jsonschema would change to its stock validator, which lacks the keywords above.
    document.pop("$schema", None)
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
    """A stock validator, which sees a schema as an editor or another program does."""
    from jsonschema import Draft202012Validator

    return Draft202012Validator(lookup(reference), registry=registry())
