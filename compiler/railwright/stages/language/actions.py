"""Lowers actions, with the action templates that they use."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from railwright.stages.language import codes
from railwright.stages.language.carriers import Part, entered, uses
from railwright.stages.language.expressions import cost, lowered, packed, source
from railwright.stages.language.flows import FlowReader, can_fail, setting
from railwright.stages.language.scope import Context, Json, Path, Scope, Typed, as_list
from railwright.stages.language.texts import filled
from railwright.stages.language.values import carrier_name, condition, described, in_force
from railwright.stages.language.variables import declared, reset_scope

MOST_ARGS = 6

Layer = tuple[Json, Path, Scope]


def declare_counters(cx: Context, parts: list[Part], variables: dict[str, Json]) -> None:
    """An action with `uses` counts them in `used_NAME`: on its card, or else on each actor."""
    for part in parts:
        for name, said, path in part.entries("actions"):
            if "uses" in said:
                counter = declared(
                    _counter(part, name), "number", reset_scope(cx, said["uses"], "per", (*path, "uses"))
                )
                if variables.setdefault(counter["id"], counter) != counter:
                    message = f"Another action called '{name}' counts its uses differently."
                    cx.report.error(codes.BAD_NAME, path, message, "Give this one another name.", key=True)
                cx.vars[counter["id"]] = "number"


def _counter(part: Part, name: str) -> str:
    return f"{'Card' if part.kind == 'Card' else 'Holder'}.used_{name}"


def compile_actions(cx: Context, parts: list[Part], common: Scope) -> list[Json]:
    found: dict[str, Json] = {}
    for part in parts:
        for name, said, path in part.entries("actions"):
            identity = f"{part.home[1]}.{name}" if part.home else name
            if identity in found:
                message = f"There are two actions called '{identity}'."
                cx.report.error(
                    codes.BAD_NAME, path, message, "Give one another name.", key=True, also=part.scope.notes
                )
            found[identity] = {"id": identity, **_action(cx, part, name, said, path, common)}
    return list(found.values())


def _layers(cx: Context, said: Json, path: Path, scope: Scope, common: Scope) -> Iterator[Layer]:
    """The templates that an action uses, innermost first, and then the action."""
    for use in uses(cx, said, path, scope):
        if "action" not in cx.title["templates"][use.template]:
            message = f"The template '{use.template}' is not for an action."
            cx.report.error(
                codes.MALFORMED, use.path, message, "Move this `use` out to the card or the game.", key=True
            )
        elif opened := entered(cx, use, common):
            yield from _layers(cx, opened[0]["action"], (*opened[1], "action"), opened[2], common)
    yield said, path, scope


def _action(cx: Context, part: Part, name: str, own: Json, path: Path, common: Scope) -> Json:
    owner, words = carrier_name(cx, part), own.get("name") or name.replace("_", " ").capitalize()
    title = f"{owner} ({words[0].lower()}{words[1:]})" if owner else words
    outer = replace(part.scope, within="action", reason=owner or words).having({"actor": "Holder"})
    conditions = _carrier_conditions(part, own, title)
    at: list[str] | None = None
    out_of_turn = counts_as = None
    args: dict[str, Json] = {}
    items: list[Json] = []
    if "uses" in own:
        holder = part.scope.carrier.tree if part.kind == "Card" and part.scope.carrier else ["local", "actor"]
        used = ["var", _counter(part, name), holder]
        limit = lowered(cx, own["uses"].get("count", "1"), (*path, "uses", "count"), outer, "number")
        test = packed(Typed(["<", used, limit["tree"]], "bool"), f"used_{name} < {limit['source']}")
        conditions.append({"if": test, "because": f"{title} is used up."})
        more = packed(Typed(["+", used, 1], "number"), f"used_{name} + 1")
        items.append(setting([{"var": used[1], "owner": packed(Typed(holder, "Holder")), "to": more}]))
    for said, where, scope in _layers(cx, own, path, outer, common):
        if test := condition(cx, said, where, scope) or {}:
            because = filled(cx, said, "because", where, scope, live=True)
            conditions.append({"if": test, "because": because or f"{title} can only be used if {test['source']}."})
        if "at" in said:
            at = as_list(said["at"])
            for index, step in enumerate(at):
                cx.known(step, ["company_turn", *cx.ids["Step"]], "step or window", (*where, "at", index), scope)
        out_of_turn = condition(cx, said, where, scope, "out_of_turn") or out_of_turn
        counts_as = said.get("counts_as", counts_as)
        reader = FlowReader(cx, scope.having({arg: each["type"] for arg, each in args.items()}))
        for arg, raw in said.get("args", {}).items():
            args[arg] = _argument(reader, arg, raw, (*where, "args"), args)
        items += reader.items(said, "do", where)
    expressions = [out_of_turn, *(each["if"] for each in conditions)]
    expressions += [each.get(key) for each in args.values() for key in ("from", "min", "max", "step")]
    return {
        "rule": part.rule_id("actions", name),
        "name": title,
        "label": words,
        **described(cx, part, own, path),
        "card": part.home[1] if part.kind == "Card" else None,
        "at": ([] if out_of_turn else ["company_turn"]) if at is None else at,
        "out_of_turn": out_of_turn,
        "conditions": conditions,
        "counts_as": counts_as,
        "args": list(args.values()),
        "do": items,
        "conditional": can_fail(items),
        "cost": cost(*expressions),
    }


def _carrier_conditions(part: Part, said: Json, title: str) -> list[Json]:
    """A card's actions belong to its holder, which the runtime sees to."""
    own, actor = part.scope.carrier, ["local", "actor"]
    if own is None or own.type == "Card":
        return []
    test = {
        "Phase": in_force(part, said, {}),
        "Train": packed(Typed(["in", own.tree, ["call", "Holder.trains", actor]], "bool"), "self in actor.trains"),
        "Company": packed(Typed(["==", actor, own.tree], "bool"), "actor == self"),
    }[own.type]
    return [{"if": test, "because": f"{title} is not open to {{actor}} now."}]


def _argument(reader: FlowReader, name: str, raw: Any, path: Path, earlier: dict[str, Json]) -> Json:
    cx, at = reader.cx, (*path, name)
    cx.new_name(name, at, ("by", "do", "action"))
    if len(earlier) >= MOST_ARGS or any("min" in each for each in earlier.values()):
        reader.malformed(
            at, f"An action takes up to {MOST_ARGS} arguments, and a range only as its last.", "Reorder or merge them."
        )
    if "from" in raw and not raw.keys() & {"min", "max", "step"}:
        choices, kind = reader.listed(raw, "from", at)
        if kind == "Route":
            reader.malformed(at, "A move cannot name a route.", "Choose among their trains or hexes.")
        found = {"name": name, "type": kind, "from": choices}
    else:
        if "from" in raw or "max" not in raw:
            reader.malformed(
                at, f"The argument '{name}' must be a list or a range.", "Write a list, or {min: 1, max: 10}."
            )
        bounds = {
            key: reader.expression({"min": "0", "max": "0", "step": "1"} | raw, key, at, "number")
            for key in ("min", "max", "step")
        }
        found = {"name": name, "type": "number", **bounds}
    reader.bind(name, source(found["type"]), at)
    return found
