"""The types of a bundle say the same as its schemas, field by field."""

import json
import types
import typing
from typing import Any, Literal, NotRequired, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from railwright.model.walk import all_items
from railwright_runtime.contract import rules
from railwright_runtime.contract.bundle import Bundle
from tests.support import ROOT, TITLES, bundle

SCHEMAS = {
    name: json.loads((ROOT / "schema" / name).read_text(encoding="utf-8"))
    for name in ("bundle.schema.json", "bundle-rules.schema.json")
}
DEFINITIONS = {name: part for schema in SCHEMAS.values() for name, part in schema["$defs"].items()}
JSON_TYPES = {str: "string", int: "integer", bool: "boolean", type(None): "null", list: "array", dict: "object"}


def options(kind):
    return get_args(kind) if get_origin(kind) in (types.UnionType, typing.Union) else (kind,)


def fields_of(kind):
    """Each field's type, and the names of the fields that are required."""
    marked = get_type_hints(kind, include_extras=True)
    return get_type_hints(kind), {name for name, hint in marked.items() if get_origin(hint) is not NotRequired}


def resolved(schema):
    reference = schema.get("$ref")
    if reference is None:
        return schema
    return SCHEMAS.get(reference) or DEFINITIONS[reference.rpartition("/")[2]]


def compare(kind, schema, path):
    schema = resolved(schema)
    named = {"tree": rules.Tree, "maybe": rules.Expression | None, "items": list[rules.Item]}
    for name, expected in named.items():
        if schema is DEFINITIONS[name]:
            assert kind == expected, path
            return
    if kind is Any:
        assert "type" not in schema, path
    elif get_origin(options(kind)[0]) is Literal:
        allowed = {word for option in options(kind) for word in get_args(option) or [None]}
        assert allowed == set(schema["enum"]), path
    else:
        wanted = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        assert {compare_option(option, schema, path) for option in options(kind)} == set(wanted), path


def compare_option(kind, schema, path):
    """Compares what is inside one type of a union, and gives its name in JSON Schema."""
    if is_typeddict(kind):
        fields, required = fields_of(kind)
        assert fields.keys() == schema["properties"].keys(), path
        assert required == set(schema.get("required", ())), path
        for name, field in fields.items():
            compare(field, schema["properties"][name], f"{path}.{name}")
        return "object"
    if get_origin(kind) is list:
        compare(get_args(kind)[0], schema["items"], f"{path}[]")
    if get_origin(kind) is dict:
        assert "properties" not in schema, path
        compare(get_args(kind)[1], schema.get("additionalProperties", {}), f"{path}.*")
    return JSON_TYPES[get_origin(kind) or kind]


def test_the_bundle_has_the_fields_of_its_schema():
    compare(Bundle, SCHEMAS["bundle.schema.json"], "bundle")


def test_a_type_that_differs_is_found():
    class Wrong(typing.TypedDict):
        id: str
        name: str | None
        description: str

    with pytest.raises(AssertionError, match=r"layer\.name"):
        compare(Wrong, DEFINITIONS["layer"], "layer")


def test_the_kinds_of_item_together_have_the_fields_of_the_schema():
    schema = DEFINITIONS["items"]["items"]
    ops, names = [], set()
    for kind in get_args(rules.Item):
        fields, required = fields_of(kind)
        names |= fields.keys()
        ops += get_args(fields.pop("op"))
        assert required >= set(schema["required"])
        for name, field in fields.items():
            compare(field, schema["properties"][name], f"{kind.__name__}.{name}")
    assert names == schema["properties"].keys()
    assert sorted(ops) == sorted(schema["properties"]["op"]["enum"])


def test_each_compiled_item_has_the_fields_of_its_kind():
    kinds = {op: fields_of(kind) for kind in get_args(rules.Item) for op in get_args(get_type_hints(kind)["op"])}
    items = [item for title in TITLES for item in all_items(bundle(title)["rules"])]
    assert items
    for item in items:
        fields, required = kinds[item["op"]]
        assert required <= item.keys() <= fields.keys()
