"""The sections of the reference on the standard rules."""

import functools
from collections.abc import Iterator

from railwright.diagnostics import Report
from railwright.outputs.manual.markdown import code, glossary, marked, table
from railwright.stages.language.expressions import source
from railwright.stages.language.scope import Json
from railwright.stages.load import Budget, folders
from railwright.stages.overlay.layers import read_layer
from railwright.stages.validate import validate
from railwright_runtime.vocabulary import STAGES


def read_standard_rules(name: str, report: Report) -> Json:
    """One set of standard rules by itself, without those that it extends."""
    report.root = read_layer(folders.standard()[name], report, Budget()).root
    rules: Json = validate(report.root, "title", report, whole=False)
    return rules


@functools.cache
def _all_sets() -> dict[str, Json]:
    """The set that all titles have comes first."""
    names = sorted(folders.standard(), key=lambda name: (name != "standard/core", name))
    return {name: read_standard_rules(name, Report()) for name in names}


def values() -> Iterator[str]:
    yield "Change one with `values: {name: formula}`, or with a modifier. A formula may use the value's arguments."
    for name, standard in _all_sets().items():
        rows = [_value_row(value, spec) for value, spec in standard.get("values", {}).items()]
        yield f"### Values of {name}"
        yield table(("Value", "Arguments", "Type", "Meaning", "Unless changed"), rows)
    yield "### Stages of a modifier"
    yield glossary("Stage", {name: stage.meaning for name, stage in STAGES.items()})


def _value_row(name: str, spec: Json) -> tuple[str, ...]:
    args = [f"{arg}: {kind}" for arg, kind in spec.get("args", {}).items()]
    return (
        marked(code(name), spec.get("needs")),
        code(*args),
        code(spec.get("type", "number")),
        spec.get("text", ""),
        code(source(spec["base"])),
    )


def templates() -> Iterator[str]:
    yield "Write `use: NAME`, or `use: {NAME: {PARAMETER: value}}`. The first parameter may stand alone."
    for name, standard in _all_sets().items():
        rows = [_template_row(template, spec) for template, spec in standard.get("templates", {}).items()]
        yield f"### Templates of {name}"
        yield table(("Template", "For", "Parameters", "Rule"), rows)


def _template_row(name: str, spec: Json) -> tuple[str, ...]:
    params = []
    for param, declaration in spec.get("params", {}).items():
        default = f" = {source(declaration['value'])}" if "value" in declaration else ""
        params.append(f"{param}: {declaration.get('type', 'number')}{default}")
    user = "action" if "action" in spec else spec.get("of", "anything")
    return marked(code(name), spec.get("needs")), user, code(*params), spec.get("text", "")


def rules() -> Iterator[str]:
    yield "A variant replaces or removes these by their paths, and puts a step `before` or `after` one by its id."
    for name, standard in _all_sets().items():
        yield f"### Rules of {name}"
        yield table(("Path", "Rule"), _rule_rows(standard))


def _rule_rows(standard: Json) -> Iterator[tuple[str, str]]:
    for flow, spec in standard.get("flows", {}).items():
        yield marked(code(f"flows.{flow}"), spec.get("needs")), spec.get("name") or spec.get("text", "")
        for item in _items_with_ids(spec):
            yield code(f"flows.{flow}.{item['id']}"), _summary(item)
    for block in ("modifiers", "triggers", "actions", "endings"):
        for rule, spec in standard.get(block, {}).items():
            yield code(f"{block}.{rule}"), _summary(spec)
    for verb, sources in standard.get("funding", {}).items():
        yield code(f"funding.{verb}"), code(*(each["source"] for each in sources))


def _items_with_ids(spec: Json) -> Iterator[Json]:
    """The items as YAML has them, which is the form that a variant changes."""
    for key in ("do", "then", "else"):
        for item in spec.get(key, ()):
            if "id" in item:
                yield item
            yield from _items_with_ids(item)


def _summary(spec: Json) -> str:
    """A rule's text, or else its plain fields."""
    fields = [f"{key}: {value}" for key, value in spec.items() if key != "id" and isinstance(value, str)]
    return str(spec.get("text") or code(*fields))
