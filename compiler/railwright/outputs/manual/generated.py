"""Each generated file, and what makes it."""

import json
import pprint
from collections.abc import Callable
from typing import get_args, get_type_hints

from railwright.diagnostics import Report, TitleError
from railwright.outputs.manual.play_schemas import conformance_schema, engine_schema, play_schema
from railwright.outputs.manual.reference import reference
from railwright.outputs.manual.rules_schema import rules_schema
from railwright.outputs.manual.schema_parts import Schema
from railwright.outputs.manual.specification import moves_page, steps_page
from railwright.outputs.manual.standard import read_standard_rules
from railwright.stages.language.later import compile_later_values
from railwright.stages.language.types import noun
from railwright_runtime.contract.rules import EffectItem, Item
from railwright_runtime.contract.types import tag_of
from railwright_runtime.vocabulary import EFFECTS, MOVES, Ruling

_NOTICE = "`python -m railwright.outputs.manual` generates this file: do not edit it."

_EFFECT_OPS = f'''\
"""The `op` of each effect, for mypy. {_NOTICE}"""

from typing import Literal

EffectOp = Literal[
{{}}]
'''

_LATER_VALUES = f'''\
"""The core values that came after format 1, compiled from data/standard/core/values.yaml.

{_NOTICE}
"""

from typing import NamedTuple

from railwright_runtime.contract.rules import Value


class LaterValue(NamedTuple):
    needs: str  # the primitive that it belongs to
    value: Value


LATER_VALUES: dict[str, LaterValue] = {{}}
'''


def _as_json(schema: Schema) -> str:
    return json.dumps(schema, indent=1) + "\n"


def _in_part(update: Callable[[Schema], None]) -> Callable[[str], str]:
    """For a schema that is written by hand, apart from its lists of names. It keeps its layout while it is current."""

    def generate(present: str) -> str:
        schema = json.loads(present)
        update(schema)
        return present if schema == json.loads(present) else _as_json(schema)

    return generate


def _list_ops(schema: Schema) -> None:
    steering = [tag_of(get_type_hints(kind)["op"]) for kind in get_args(Item) if kind is not EffectItem]
    schema["$defs"]["items"]["items"]["properties"]["op"]["enum"] = [*steering, *EFFECTS]


def _list_moves_and_rulings(schema: Schema) -> None:
    schema["properties"]["moves"]["items"]["properties"]["do"]["enum"] = list(MOVES)
    schema["properties"]["rulings"]["items"]["enum"] = [ruling.value for ruling in Ruling]


def _list_scenario_moves(schema: Schema) -> None:
    """A new field of a move gets a description from its type. A description that is there already stays."""
    fields = schema["$defs"]["entry"]["properties"]
    fields["do"]["enum"] = list(MOVES)
    for move in MOVES.values():
        for name, field in move.fields.items():
            fields.setdefault(name, {"description": f"{noun(field.type).capitalize()}.", "x-expression": True})


def effect_ops_module() -> str:
    return _EFFECT_OPS.format("".join(f'    "{name}",\n' for name in EFFECTS))


def later_values_module() -> str:
    report = Report()
    values = compile_later_values(read_standard_rules("standard/core", report), report)
    if report.failed:
        raise TitleError(report.sorted())
    entries = []
    for name, (needs, value) in values.items():
        literal = pprint.pformat(value, width=112, sort_dicts=False, compact=True).replace("\n", "\n    ")
        entries.append(f"LATER_VALUES[{name!r}] = LaterValue(\n    {needs!r},\n    {literal},\n)\n")
    if not entries:
        return _LATER_VALUES
    return f"{_LATER_VALUES}\n# fmt: off\n{''.join(entries)}"


# Each takes the file's present text and gives the right one. The schemas come first, since the others read them.
GENERATORS: dict[str, Callable[[str], str]] = {
    "schema/rules.schema.json": lambda present: _as_json(rules_schema()),
    "schema/bundle-rules.schema.json": _in_part(_list_ops),
    "schema/saved-game.schema.json": _in_part(_list_moves_and_rulings),
    "schema/scenario.schema.json": _in_part(_list_scenario_moves),
    "schema/play.schema.json": lambda present: _as_json(play_schema()),
    "schema/engine.schema.json": lambda present: _as_json(engine_schema()),
    "schema/conformance.schema.json": lambda present: _as_json(conformance_schema()),
    "runtime/railwright_runtime/contract/effect_ops.py": lambda present: effect_ops_module(),
    "runtime/railwright_runtime/core/later_values.py": lambda present: later_values_module(),
    "docs/reference.md": lambda present: reference(),
    "docs/steps.md": steps_page,
    "docs/moves.md": moves_page,
}
