"""The schemas as an editor uses them: on one file at a time, with YAML 1.2's types."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from railwright import TitleError
from railwright.stages.documents import load_document
from railwright.stages.validate import validator
from tests.support import ROOT


class EditorLoader(yaml.CSafeLoader if hasattr(yaml, "CSafeLoader") else yaml.SafeLoader):
    yaml_implicit_resolvers = {}

    def construct_mapping(self, node, deep=False):
        self.flatten_mapping(node)  # as the YAML language server does with <<
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


SCALARS = {"bool": "true|false", "null": "null|~|", "int": r"-?\d+", "float": r"-?\d*\.\d+", "merge": "<<"}
for tag, pattern in SCALARS.items():
    EditorLoader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"), None)


def alarms(text):
    return [
        f"{error.json_path}: {error.message}" for error in validator("title").iter_errors(yaml.load(text, EditorLoader))
    ]


def test_no_bundled_file_raises_a_false_alarm():
    files = [path for path in (ROOT / "data").rglob("*.yaml") if not {"scenarios", "text"} & {*path.parts}]
    assert len(files) > 40
    assert {path: found for path in files if (found := alarms(path.read_text(encoding="utf-8")))} == {}


@pytest.mark.parametrize(
    "text",
    [
        "{id: 1, extends: 1830, requires: a, remove: trains.2, players: 2}",
        "trains: {2: {rusts_on: [4, D]}, 5: {after: 4}}",
        "tiles: {57: 4, 7: unlimited, X: {like: 57, upgrades: [14]}}",
        "map: {hexes: {A1: {replace: true, track: 0}}}",
    ],
)
def test_a_part_of_a_variant_is_accepted(text):
    assert alarms(text) == []


@pytest.mark.parametrize(
    "text", ["trains: {2: {prise: 1}}", "trains: {2: {price: -1}}", "tiles: {57: many}", "bnak: 1"]
)
def test_a_mistake_is_seen(text):
    assert len(alarms(text)) == 1


@pytest.mark.parametrize("name", ["title", "board", "bundle"])
def test_every_field_is_described(name):
    bare = []

    def look(schema):
        fields = schema.get("properties", {})
        bare.extend(key for key, field in fields.items() if not {"description", "$ref"} & field.keys())
        bare.extend(key for key, part in schema.get("$defs", {}).items() if "description" not in part)
        return schema

    Draft202012Validator.check_schema(json.loads((ROOT / f"schema/{name}.schema.json").read_bytes(), object_hook=look))
    assert bare == []


def test_any_file_can_be_loaded_by_a_schema(tmp_path):
    path = tmp_path / "train.yaml"
    path.write_text("price: '80'\ncount: 2\nrusts_on: 4\n")
    data, report = load_document(path, "title.schema.json#/$defs/train")
    assert (data, report.locate(("count",)).line) == ({"price": 80, "count": 2, "rusts_on": "4"}, 2)
    path.write_text("price: x\ncuont: 2\n")
    with pytest.raises(TitleError) as raised:
        load_document(path, "title.schema.json#/$defs/train")
    assert [found.code for found in raised.value.diagnostics] == ["wrong-type", "unknown-key"]
