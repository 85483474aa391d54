"""Lowers actions, with the action templates that they use."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from railwright.model.walk import action_expressions, walk_items
from railwright.stages.language import codes
from railwright.stages.language.carriers import Part, carrier_name, in_force
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import condition, cost, expression, lowered
from railwright.stages.language.ids import as_list
from railwright.stages.language.items import ItemReader, item_reader
from railwright.stages.language.items.control import set_item
from railwright.stages.language.items.reader import AMOUNT_DEFAULTS
from railwright.stages.language.keywords import NO_REASON
from railwright.stages.language.scope import Json, Path, Scope
from railwright.stages.language.templates import expand, uses
from railwright.stages.language.texts import filled, with_topic, wording
from railwright.stages.language.variables import Variables, new_variable, read_reset
from railwright_runtime.contract.rules import Action, ActionArgument, Expression, Item, Tree
from railwright_runtime.vocabulary import ANY_MOMENT_OF_A_TURN

MOST_ARGS = 6


class _Definition(NamedTuple):
    """What an action says itself, or what one of its templates says."""

    spec: Json
    path: Path
    scope: Scope


def declare_counters(context: Context, parts: list[Part], variables: Variables) -> None:
    """An action with `uses` counts them in `used_NAME`: on its card, or else on each actor."""
    for part in parts:
        for name, spec, path in part.entries("actions"):
            if "uses" not in spec:
                continue
            reset = read_reset(context, spec["uses"], "per", (*path, "uses"))
            counter = new_variable(_counter_id(part, name), "number", reset)
            if variables.setdefault(counter["id"], counter) != counter:
                message = f"Another action called '{name}' counts its uses differently."
                context.report.error(codes.BAD_NAME, path, message, "Give this one another name.", key=True)
            context.vars[counter["id"]] = "number"


def _counter_id(part: Part, name: str) -> str:
    owner = "Card" if part.kind == "Card" else "Holder"
    return f"{owner}.used_{name}"


def compile_actions(context: Context, parts: list[Part], common: Scope) -> list[Action]:
    found: dict[str, Action] = {}
    for part in parts:
        for name, spec, path in part.entries("actions"):
            identity = _action_id(part, name)
            if identity in found:
                message = f"There are two actions called '{identity}'."
                hint = "Give one another name."
                context.report.error(codes.BAD_NAME, path, message, hint, key=True, also=part.scope.notes)
            found[identity] = _action(context, part, name, spec, path, common)
    return list(found.values())


def _action_id(part: Part, name: str) -> str:
    return f"{part.carrier.id}.{name}" if part.carrier else name


def _action(context: Context, part: Part, name: str, spec: Json, path: Path, common: Scope) -> Action:
    owner = carrier_name(context, part)
    label = spec.get("name") or name.replace("_", " ").capitalize()
    action: Action = {
        "id": _action_id(part, name),
        "rule": part.rule_id("actions", name),
        "name": f"{owner} ({label[0].lower()}{label[1:]})" if owner else label,
        "label": label,
        "carrier": part.carrier_id,
        "text": None,
        "assumed": None,
        "card": part.carrier.id if part.carrier and part.kind == "Card" else None,
        "at": [],
        "out_of_turn": None,
        "conditions": [],
        "counts_as": None,
        "args": [],
        "do": [],
        "conditional": False,
        "cost": 0,
    }
    is_open = _open_to_actor(part, spec)
    if is_open:
        action["conditions"].append({"if": is_open, "because": f"{action['name']} is not open to {{actor}} now."})
    scope = replace(part.scope, within="action", reason=owner or label).having({"actor": "Holder"})
    own = _Definition(spec, path, scope)
    if "uses" in spec:
        _count_uses(context, action, _counter_id(part, name), own)

    says_when = False
    for definition in _definitions(context, own, common):
        _add_definition(context, action, definition)
        says_when = says_when or "at" in definition.spec
    if not says_when and not action["out_of_turn"]:
        action["at"] = [ANY_MOMENT_OF_A_TURN]

    words = wording(context, spec, path, part.scope)
    action["text"] = words["text"]
    action["assumed"] = words["assumed"]
    before_commit = takewhile(lambda item: item["op"] != "commit", action["do"])
    action["conditional"] = any(map(_can_fail, walk_items(before_commit)))
    action["cost"] = cost(*action_expressions(action))
    return with_topic(action, spec)


def _open_to_actor(part: Part, spec: Json) -> Expression | None:
    """Who may use a carrier's action. A card's actions belong to its holder, which the runtime sees to."""
    if part.scope.is_habit:
        return in_force(part, spec, {})
    if part.carrier is None or part.kind == "Card":
        return None
    if part.kind == "Phase":
        return in_force(part, spec, {})
    actor = ["local", "actor"]
    if part.kind == "Train":
        return expression(["in", part.carrier.id, ["call", "Holder.trains", actor]], "bool", "self in actor.trains")
    return expression(["==", actor, part.carrier.id], "bool", "actor == self")


def _count_uses(context: Context, action: Action, counter: str, own: _Definition) -> None:
    """Adds the condition that a use is left, and the item that counts this one."""
    holder: Tree = action["card"] or ["local", "actor"]
    used = ["var", counter, holder]
    used_text = counter.partition(".")[2]
    limit = lowered(context, own.spec["uses"].get("count", "1"), (*own.path, "uses", "count"), own.scope, "number")
    test = expression(["<", used, limit["tree"]], "bool", f"{used_text} < {limit['source']}")
    action["conditions"].append({"if": test, "because": f"{action['name']} is used up."})
    one_more = expression(["+", used, 1], "number", f"{used_text} + 1")
    action["do"].append(set_item([{"var": counter, "owner": expression(holder, "Holder"), "to": one_more}]))


def _definitions(context: Context, user: _Definition, common: Scope) -> Iterator[_Definition]:
    """The templates that an action uses, innermost first, and then the action."""
    for use in uses(context, user.spec, user.path, user.scope):
        if "action" not in context.title["templates"][use.template]:
            message = f"The template '{use.template}' is not for an action."
            hint = "Move this `use` out to the card or the game."
            context.report.error(codes.MALFORMED, use.path, message, hint, key=True)
            continue
        expansion = expand(context, use, common)
        if expansion:
            template = _Definition(expansion.spec["action"], (*expansion.path, "action"), expansion.scope)
            yield from _definitions(context, template, common)
    yield user


def _add_definition(context: Context, action: Action, definition: _Definition) -> None:
    """Conditions, arguments and items add up. For any other field, the last definition that has it wins."""
    spec, path, scope = definition
    test = condition(context, spec, path, scope)
    if test:
        because = filled(context, spec, "because", path, scope, live=True)
        action["conditions"].append({"if": test, "because": because or NO_REASON})
    if "at" in spec:
        action["at"] = as_list(spec["at"])
        moments = [ANY_MOMENT_OF_A_TURN, *context.ids["Step"]]
        for index, moment in enumerate(action["at"]):
            context.known(moment, moments, "step or window", (*path, "at", index), scope)
    if "out_of_turn" in spec:
        action["out_of_turn"] = condition(context, spec, path, scope, "out_of_turn")
    if "counts_as" in spec:
        action["counts_as"] = spec["counts_as"]
    args = {argument["name"]: argument for argument in action["args"]}
    reader = item_reader(context, scope.having({name: argument["type"] for name, argument in args.items()}))
    for name, argument in spec.get("args", {}).items():
        args[name] = _argument(reader, name, argument, (*path, "args", name), list(args.values()))
    action["args"] = list(args.values())
    action["do"] += reader.items(spec, "do", path)


def _argument(reader: ItemReader, name: str, spec: Json, path: Path, earlier: list[ActionArgument]) -> ActionArgument:
    reader.context.new_name(name, path, ("by", "do", "action"))  # a move has these fields already
    if len(earlier) >= MOST_ARGS or any("min" in each for each in earlier):
        message = f"An action takes up to {MOST_ARGS} arguments, and a range only as its last."
        reader.malformed(path, message, "Reorder or merge them.")
    argument: ActionArgument
    if "from" in spec and spec.keys().isdisjoint(AMOUNT_DEFAULTS):
        options, item_type = reader.options(spec, path, path)
        argument = {"name": name, "type": item_type, "from": options}
    else:
        argument = _range_argument(reader, name, spec, path)
    reader.bind(name, argument["type"], path)
    return argument


def _range_argument(reader: ItemReader, name: str, spec: Json, path: Path) -> ActionArgument:
    if "from" in spec or "max" not in spec:
        message = f"The argument '{name}' must be a list or a range."
        reader.malformed(path, message, "Write a list, or {min: 1, max: 10}.")
    bounds = reader.amounts(spec, path)
    return {"name": name, "type": "number", "min": bounds["min"], "max": bounds["max"], "step": bounds["step"]}


def _can_fail(item: Item) -> bool:
    """Whether an action might get to this item and not past it."""
    return item["op"] in ("require", "step") or item.get("shortfall") == "refuse"
