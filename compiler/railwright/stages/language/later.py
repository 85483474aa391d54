"""The standard values and flows that came after format 1. They are in a bundle only if the title uses them."""

from collections.abc import Collection

from railwright.diagnostics import Report
from railwright.stages.language.context import Context
from railwright.stages.language.flows import compile_flow
from railwright.stages.language.scope import Json, Scope
from railwright.stages.language.values import compile_value, declare_values
from railwright.stages.overlay.own_names import standard_key
from railwright_runtime.contract.rules import BundleRules, Value
from railwright_runtime.vocabulary import LATER_VALUES, private_id, with_values_renamed


def add_later_rules(context: Context, rules: BundleRules, common: Scope) -> None:
    """Adds those that the rules use, and then those that these use in turn."""
    added: set[tuple[str, str]] = set()
    while added != context.later_in_use:
        for topic, key in sorted(context.later_in_use - added):
            added.add((topic, key))
            if topic == "values" and key in context.values:
                rules["values"].append(compile_value(context, key, common))
            elif topic == "flows":
                rules["flows"].append(compile_flow(context, key, common))


def with_bundle_ids(context: Context, rules: BundleRules) -> BundleRules:
    """A bundle that lacks a primitive keeps the title's names as they are. The runtime's `upgrade` renames those."""
    renamed = renamed_values(context, context.needs)
    return with_values_renamed(rules, renamed) if renamed else rules


def renamed_values(context: Context, primitives: Collection[str]) -> dict[str, str]:
    """The runtime asks for a core value by its name, so a title's own value of that name gets a private id."""
    renamed = {}
    for name, later in LATER_VALUES.items():
        is_own = name in context.values and not context.needs_of("values", name)
        if is_own and later.needs in primitives:
            renamed[name] = private_id(name)
            renamed[standard_key(name)] = name
    return renamed


def compile_later_values(core: Json, report: Report) -> dict[str, tuple[str, Value]]:
    """Each core value that has `needs`, with that primitive, as the runtime adds it to a bundle that lacks it."""
    context = Context(core, report)
    declare_values(context)
    found = {}
    for name in context.values:
        primitive = context.needs_of("values", name)
        if primitive:
            found[name] = primitive, compile_value(context, name, Scope())
    return found
