"""No generated file is stale, and each declaration has all that the compiler needs for it."""

import pytest

from railwright.diagnostics import Report
from railwright.outputs.manual.generated import GENERATORS
from railwright.outputs.manual.item_schema import item_schema
from railwright.outputs.manual.standard import read_standard_rules
from railwright.stages.language.checker.calls import LOWERINGS
from railwright.stages.language.items import KINDS
from railwright.stages.language.keywords import BUILTINS
from railwright.stages.language.scope import as_fields
from railwright.stages.language.types import TYPES, single_type
from railwright.stages.load import folders
from railwright_runtime import vocabulary
from railwright_runtime.contract.names import PRIMITIVES
from railwright_runtime.contract.rules import EffectItem
from tests.support import ROOT


@pytest.mark.parametrize("name", GENERATORS)
def test_a_generated_file_is_current(name):
    present = (ROOT / name).read_text(encoding="utf-8")
    is_current = GENERATORS[name](present) == present
    assert is_current, "Run: python -m railwright.outputs.manual"


def declared_fields():
    groups = [each.fields for each in (*vocabulary.EFFECTS.values(), *vocabulary.EVENTS.values())]
    groups += [each.args for each in vocabulary.FUNCTIONS.values()]
    groups += [each.facts for each in vocabulary.FORBIDDABLE.values()]
    groups += [each.where_facts for each in vocabulary.STEPS.values()]
    return [field for group in groups for field in as_fields(group).values()] + list(vocabulary.STEP_FIELDS.values())


def test_every_declared_type_is_a_type_of_the_language():
    types = {field.type for field in declared_fields()} | {each.result for each in vocabulary.FUNCTIONS.values()}
    assert set(map(single_type, types)) - {"any"} <= TYPES.keys()


def test_every_needs_names_a_primitive_that_the_runtime_plays():
    tables = [vocabulary.FUNCTIONS, vocabulary.EFFECTS, vocabulary.STEPS, vocabulary.EVENTS, vocabulary.FORBIDDABLE]
    declarations = [each for table in (*tables, TYPES, BUILTINS, KINDS) for each in table.values()]
    needs = {each.needs for each in (*declarations, *declared_fields())}
    for name in folders.standard():
        rules = read_standard_rules(name, Report())
        needs |= {
            spec.get("needs") for topic in ("values", "flows", "templates") for spec in rules.get(topic, {}).values()
        }
    assert needs - {None} <= PRIMITIVES.keys()


def test_every_builtin_is_lowered():
    assert LOWERINGS.keys() == BUILTINS.keys()


def test_every_kind_of_item_is_in_the_schema():
    keys = {*KINDS, *(key for kind in KINDS.values() for key in kind.other_keys or ())}
    assert keys <= item_schema()["properties"].keys()


def test_every_setting_of_an_effect_has_a_place_in_the_bundle():
    settings = {name for effect in vocabulary.EFFECTS.values() for name in effect.settings}
    assert settings <= EffectItem.__annotations__.keys()
