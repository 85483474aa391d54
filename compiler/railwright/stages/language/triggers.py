"""Lowers triggers, and endings, which a trigger sets off."""

from dataclasses import replace

from railwright.stages.language import codes
from railwright.stages.language.carriers import Part, carrier_name, in_force
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import both, condition, cost
from railwright.stages.language.ids import as_list
from railwright.stages.language.items import item_reader
from railwright.stages.language.items.control import end_game_item
from railwright.stages.language.scope import EVENT, Json, Path, Scope, original_facts
from railwright.stages.language.texts import with_topic, wording
from railwright_runtime.contract.rules import Ending, Trigger
from railwright_runtime.vocabulary import EVENTS


def compile_triggers(context: Context, parts: list[Part]) -> list[Trigger]:
    """In the order that they run: the most particular carrier first, then by id."""
    ranked = []
    for part in parts:
        for name, spec, path in part.entries("triggers"):
            ranked.append((part.rank, with_topic(_trigger(context, part, name, spec, path), spec)))
    ranked.sort(key=lambda pair: (-pair[0], pair[1]["id"]))
    return [trigger for _, trigger in ranked]


def _trigger(context: Context, part: Part, name: str, spec: Json, path: Path) -> Trigger:
    scope = replace(scope_of_event(context, spec["when"], part.scope), reason=carrier_name(context, part) or name)
    facts = original_facts(EVENTS[spec["when"]].fields)
    test = both(in_force(part, spec, facts, EVENT), condition(context, spec, path, scope))
    items = item_reader(context, scope).items(spec, "do", path)
    words = wording(context, spec, path, part.scope)
    return {
        "id": part.rule_id("triggers", name),
        "when": spec["when"],
        "if": test,
        "cost": cost(test),
        "do": items,
        "carrier": part.carrier_id,
        "text": words["text"],
        "assumed": words["assumed"],
    }


def scope_of_event(context: Context, name: str, scope: Scope) -> Scope:
    event = EVENTS[name]
    context.need(event.needs)
    return replace(scope, within="trigger").having_facts(event.fields, EVENT)


def compile_endings(context: Context, common: Scope) -> tuple[list[Ending], list[Trigger]]:
    """The endings, and a trigger for each that names an event."""
    endings: list[Ending] = []
    triggers: list[Trigger] = []
    for name, spec in context.title.get("endings", {}).items():
        path = ("endings", name)
        after = []
        for index, flow in enumerate(as_list(spec.get("after"))):
            after.append(context.named("flow", flow, (*path, "after", index)) or flow)
        endings.append({"id": name, "when": spec.get("when"), "after": after, **wording(context, spec, path, common)})
        if "when" in spec:
            triggers.append(_ending_trigger(context, name, spec, path, common))
        elif "if" in spec and context.report.sound(*path):
            message = "An ending with `if` needs an event to be tested on."
            hint = "Add `when`, such as `when: round_ended`."
            context.report.error(codes.MALFORMED, (*path, "if"), message, hint, key=True)
    return endings, triggers


def _ending_trigger(context: Context, name: str, spec: Json, path: Path, common: Scope) -> Trigger:
    test = condition(context, spec, path, scope_of_event(context, spec["when"], common))
    return {
        "id": f"endings.{name}",
        "when": spec["when"],
        "if": test,
        "cost": cost(test),
        "do": [end_game_item(name)],
        "carrier": None,
        "text": None,
        "assumed": None,
    }
