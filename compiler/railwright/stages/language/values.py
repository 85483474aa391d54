"""Named values: their signatures, and their bases."""

from railwright.diagnostics import UNKNOWN_ID
from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.cycles import note_asks
from railwright.stages.language.expressions import cost, expression, read, source
from railwright.stages.language.percentages import check_percent
from railwright.stages.language.scope import Json, Scope, Signature, Typed
from railwright.stages.language.texts import wording
from railwright.stages.language.types import NONE
from railwright.stages.overlay.own_names import only_sets_a_value
from railwright.stages.validate.misplaced import as_a_key
from railwright_runtime.contract.rules import Value


def declare_values(context: Context) -> None:
    """Makes all signatures known before any expression is read, since values may ask each other."""
    for name, spec in context.title.get("values", {}).items():
        signature = _signature(context, name, spec)
        if signature:
            context.values[name] = signature
        else:
            context.report.lost.add(name)


def _signature(context: Context, name: str, spec: Json) -> Signature | None:
    path = ("values", name)
    if only_sets_a_value(spec):
        hint = as_a_key(name, source(spec.get("base")))
        if hint:
            context.report.error(UNKNOWN_ID, path, f"There is no value '{name}'.", hint, key=True)
            return None
    written = spec.get("args", {})
    types = {arg: context.type_named(kind, (*path, "args", arg)) for arg, kind in written.items()}
    result = context.type_named(spec.get("type", "number"), (*path, "type"))
    # A built-in value may be under a key that no expression could spell: see overlay/own_names.py.
    names_are_free = ["needs" in spec or context.new_name(name, path)]
    names_are_free += [context.new_name(arg, (*path, "args", arg)) for arg in written]
    args = {arg: kind for arg, kind in types.items() if kind}
    if result is None or len(args) < len(written) or not all(names_are_free):
        return None
    return Signature(args, result)


def compile_values(context: Context, common: Scope) -> list[Value]:
    """All values but the built-in ones that came after format 1, which are compiled only if they are in use."""
    found = []
    for name in context.values:
        if context.needs_of("values", name):
            if not context.is_standard(("values", name, "base")):
                context.include("values", name)  # the title changes it
        elif _check_name(context, name, common):
            found.append(compile_value(context, name, common))
    return found


def _check_name(context: Context, name: str, common: Scope) -> bool:
    """Reports a value that is mistaken for something else, and says whether its base can still be judged."""
    specs = context.title["values"]
    report = context.report
    if not only_sets_a_value(specs[name]):
        if name in common.params:
            message = f"'{name}' is a value, so a parameter of that name would not change it."
            hint = "To change it, write it under `values`. Otherwise choose another name."
            report.error(codes.BAD_NAME, ("params", name), message, hint, key=True)
        return True
    # No layer declares this value. If setting one were enough, a misspelling would pass as a new value.
    if name in common.params:
        message = f"'{name}' is a parameter, not a value."
        report.error(codes.BAD_NAME, ("values", name), message, "Write it under `params`.", key=True)
    else:
        declared = [other for other, spec in specs.items() if not only_sets_a_value(spec)]
        context.known(name, declared, "value", ("values", name))
    return not report.failed


def compile_value(context: Context, name: str, common: Scope) -> Value:
    spec = context.title["values"][name]
    signature = context.values[name]
    path = ("values", name)
    found = None
    if "base" in spec:
        found = read(context, spec["base"], (*path, "base"), common.having(signature.args), signature.type)
    elif context.report.sound(*path):
        context.report.error(codes.MALFORMED, path, f"The value '{name}' has no base.", "Add `base: 0`.", key=True)
    found = found or Typed(None, NONE)
    base = expression(found.tree, found.type, source(spec.get("base")))
    check_percent(context, name, "set", base, (*path, "base"))
    note_asks(context, name, base, (*path, "base"))
    for kind in (*signature.args.values(), signature.type):
        context.use_type(kind)
    return {
        "id": name,
        "args": [{"name": arg, "type": kind} for arg, kind in signature.args.items()],
        "type": signature.type,
        "base": base,
        "cost": cost(base),
        **wording(context, spec, path, common),
    }
