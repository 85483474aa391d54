"""The figures that a title asks a simulation to report."""

from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import condition, expression, read, source
from railwright.stages.language.scope import Json, Scope, Typed
from railwright.stages.language.triggers import scope_of_event
from railwright_runtime.contract.rules import Measure

_TYPES = ("number", "bool")


def compile_measures(context: Context, common: Scope) -> list[Measure]:
    return [_measure(context, name, spec, common) for name, spec in context.title.get("measures", {}).items()]


def _measure(context: Context, name: str, spec: Json, common: Scope) -> Measure:
    path = ("measures", name)
    scope = scope_of_event(context, spec["when"], common) if "when" in spec else common
    if "value" not in spec and "when" not in spec and context.report.sound(*path):
        hint = "Give it a `value`, or a `when` to count an event."
        context.report.error(codes.MALFORMED, path, f"The measure '{name}' has nothing to measure.", hint, key=True)
    written = spec.get("value", 1)
    found = read(context, written, (*path, "value"), scope) or Typed(None, "number")
    if found.type not in _TYPES:
        message = f"A measure is a number, or true or false, and this is of the type {found.type}."
        hint = "To count the things in a list, write count(...)."
        context.report.error(codes.MALFORMED, (*path, "value"), message, hint)
    return {
        "id": name,
        "name": spec.get("name", name.replace("_", " ").capitalize()),
        "when": spec.get("when"),
        "if": condition(context, spec, path, scope),
        "value": expression(found.tree, found.type, source(written)),
    }
