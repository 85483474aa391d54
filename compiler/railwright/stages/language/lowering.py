"""Turns all the rules of a title into the bundle's `rules`."""

from dataclasses import replace

from railwright.diagnostics import Report, listing
from railwright.stages.language import codes
from railwright.stages.language.actions import compile_actions, declare_counters
from railwright.stages.language.carriers import Part, parameters, parts
from railwright.stages.language.expressions import both, cost
from railwright.stages.language.flows import FlowReader, item
from railwright.stages.language.scope import Context, Json, Path, Scope, as_list
from railwright.stages.language.texts import argument, filled
from railwright.stages.language.unused import check_unused
from railwright.stages.language.values import (
    carrier_name,
    check_cycles,
    compile_modifiers,
    compile_values,
    condition,
    declare_values,
    described,
    in_force,
)
from railwright.stages.language.variables import compile_vars, declare_early
from railwright.stages.language.vocabulary import EVENTS


def compile_rules(title: Json, report: Report) -> Json:
    cx = Context(title, report)
    declare_values(cx)
    declare_early(cx)
    common = Scope(parameters(cx, title, (), Scope()))
    carried = parts(cx, common)
    variables = compile_vars(cx, carried)
    declare_counters(cx, carried, variables)
    values = compile_values(cx, common)
    modifiers, vetoes = compile_modifiers(cx, carried)
    for value in values:
        value["cost"] += sum(modifier["cost"] for modifier in modifiers if modifier["value"] == value["id"])
    endings, ending_triggers = _endings(cx, common)
    rules = {
        "vars": list(variables.values()),
        "values": values,
        "modifiers": modifiers,
        "vetoes": vetoes,
        "triggers": _triggers(cx, carried) + ending_triggers,
        "actions": compile_actions(cx, carried, common),
        "flows": _flows(cx, common),
        "funding": _funding(cx, common),
        "endings": endings,
        "powers": [_power(cx, part) for part in carried if part.template or part.given or "text" in part.said],
    }
    check_cycles(cx, cx.asks, "value", "asks")
    check_cycles(cx, cx.calls, "flow", "calls")
    check_unused(cx)
    return rules | {"texts": list(cx.texts.values())}


def _power(cx: Context, part: Part) -> Json:
    args = [argument(name, param) for name, param in part.given.items()]
    return {"template": part.template, "args": args, **described(cx, part, part.said, part.path)}


def _listening(said: Json, scope: Scope) -> Scope:
    facts = {f"e.{name}": kind for name, kind in EVENTS[said["when"]].fields.items()}
    return replace(scope, within="trigger").having(facts)


def _triggers(cx: Context, carried: list[Part]) -> list[Json]:
    """In the order that they run: the most particular carrier first, then by id."""
    found = []
    for part in carried:
        for name, said, path in part.entries("triggers"):
            scope = replace(_listening(said, part.scope), reason=carrier_name(cx, part) or name)
            test = both(in_force(part, said, EVENTS[said["when"]].fields, "e."), condition(cx, said, path, scope))
            trigger = {"id": part.rule_id("triggers", name), "when": said["when"], "if": test, "cost": cost(test)}
            body = {"do": FlowReader(cx, scope).items(said, "do", path), **described(cx, part, said, path)}
            found.append((-part.rank, trigger | body))
    return [each for _, each in sorted(found, key=lambda pair: (pair[0], pair[1]["id"]))]


def _words(cx: Context, said: Json, path: Path, scope: Scope) -> Json:
    return {"text": filled(cx, said, "text", path, scope), "assumed": said.get("assumed")}


def _flows(cx: Context, common: Scope) -> list[Json]:
    flows = cx.title.get("flows", {})
    if "main" not in flows and cx.report.sound("flows"):
        hint = "Add `extends: standard/classic` for the usual rounds, or write `flows: {main: {do: [...]}}`."
        cx.report.error(codes.MALFORMED, ("id",), "This title has no flow called main, so nothing is played.", hint)
    return [
        {
            "id": name,
            "name": said.get("name"),
            "round": said.get("round"),
            "do": FlowReader(cx, replace(common, reason=name), name).items(said, "do", ("flows", name)),
            **_words(cx, said, ("flows", name), common),
        }
        for name, said in flows.items()
    ]


def _endings(cx: Context, common: Scope) -> tuple[list[Json], list[Json]]:
    endings, triggers = [], []
    for name, said in cx.title.get("endings", {}).items():
        path, after = ("endings", name), as_list(said.get("after"))
        for index, flow in enumerate(after):
            cx.known(flow, cx.title.get("flows", {}), "flow", (*path, "after", index))
        endings.append({"id": name, "when": said.get("when"), "after": after, **_words(cx, said, path, common)})
        if "when" in said:
            test = condition(cx, said, path, _listening(said, common))
            trigger = {"id": f"endings.{name}", "when": said["when"], "if": test, "cost": cost(test)}
            triggers.append(
                trigger | {"do": [item("end_game", ending=name)], "carrier": None, "text": None, "assumed": None}
            )
        elif "if" in said and cx.report.sound(*path):
            message, hint = (
                "An ending with `if` needs an event to be tested on.",
                "Add `when`, such as `when: round_ended`.",
            )
            cx.report.error(codes.MALFORMED, (*path, "if"), message, hint, key=True)
    return endings, triggers


def _funding(cx: Context, common: Scope) -> list[Json]:
    found = []
    for verb, sources in cx.title.get("funding", {}).items():
        names = [said["source"] for said in sources]
        able = (
            ["treasury", "issue", "president_cash", "president_sales", "bankruptcy"]
            if verb == "buy_train"
            else ["treasury", "president_cash"]
        )
        usual = [name for name in able if name in names]
        sound = [name for name in names if name != "issue"] == [name for name in usual if name != "issue"]
        sound = (
            sound and sorted(names) == sorted(usual) and names[:1] == ["treasury"] and "bankruptcy" not in names[:-1]
        )
        if not sound or ("president_sales" in names and "president_cash" not in names):
            hint = f"Start with treasury, then list some of {listing(able[1:])}, once each and in that order."
            hint += " Only issue may come later, and sales need president_cash." * (verb == "buy_train")
            cx.report.error(codes.MALFORMED, ("funding", verb), f"These sources cannot fund {verb}.", hint, key=True)
        listed = [
            {"source": said["source"], "rate": said.get("rate", 1), "company_trains": said.get("company_trains", False)}
            | _words(cx, said, ("funding", verb, index), common)
            for index, said in enumerate(sources)
        ]
        found.append({"verb": verb, "sources": listed})
    return found
