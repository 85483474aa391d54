"""Turns all the rules of a title into the bundle's `rules`."""

from typing import NamedTuple

from railwright.diagnostics import Report
from railwright.stages.language.actions import compile_actions, declare_counters
from railwright.stages.language.carriers import Part, find_parts
from railwright.stages.language.context import Context
from railwright.stages.language.cycles import check_cycles
from railwright.stages.language.flows import compile_flows
from railwright.stages.language.funding import compile_funding
from railwright.stages.language.items.steps import check_window_names
from railwright.stages.language.later import add_later_rules, with_bundle_ids
from railwright.stages.language.measures import compile_measures
from railwright.stages.language.modifiers import compile_modifiers
from railwright.stages.language.parameters import read_parameters
from railwright.stages.language.scope import Json, Scope
from railwright.stages.language.texts import argument, wording
from railwright.stages.language.triggers import compile_endings, compile_triggers
from railwright.stages.language.unused import check_unused
from railwright.stages.language.values import compile_values, declare_values
from railwright.stages.language.variables import compile_variables, declare_variable_types
from railwright_runtime.contract.rules import BundleRules, Power


class CompiledRules(NamedTuple):
    rules: BundleRules
    needs: list[str]  # the primitives beyond format 1 that they use, sorted


def compile_rules(title: Json, report: Report) -> CompiledRules:
    context = Context(title, report)
    declare_values(context)
    declare_variable_types(context)
    common = Scope(read_parameters(context, title, (), Scope()))
    parts = find_parts(context, common)
    variables = compile_variables(context, parts)
    declare_counters(context, parts, variables)

    values = compile_values(context, common)
    modifiers, vetoes = compile_modifiers(context, parts)
    endings, ending_triggers = compile_endings(context, common)
    rules: BundleRules = {
        "vars": list(variables.values()),
        "values": values,
        "modifiers": modifiers,
        "vetoes": vetoes,
        "triggers": compile_triggers(context, parts) + ending_triggers,
        "actions": compile_actions(context, parts, common),
        "flows": compile_flows(context, common),
        "funding": compile_funding(context, common),
        "endings": endings,
        "powers": [_power(context, part) for part in parts if part.template or part.params or "text" in part.spec],
        "texts": [],
    }
    if measures := compile_measures(context, common):
        rules["measures"] = measures
    add_later_rules(context, rules, common)
    rules["texts"] = list(context.texts.values())
    # Asking a value also evaluates its modifiers.
    for value in rules["values"]:
        value["cost"] += sum(modifier["cost"] for modifier in modifiers if modifier["value"] == value["id"])

    check_cycles(context)
    check_window_names(context)
    check_unused(context)
    return CompiledRules(with_bundle_ids(context, rules), sorted(context.needs))


def _power(context: Context, part: Part) -> Power:
    return {
        "template": part.template,
        "args": [argument(name, param) for name, param in part.params.items()],
        "carrier": part.carrier_id,
        **wording(context, part.spec, part.path, part.scope),
    }
