"""The items that steer a flow, bind names or set variables."""

from dataclasses import replace

from railwright.diagnostics import listing
from railwright.stages.language.expressions import cost, expression, lowered, read
from railwright.stages.language.items.reader import ItemReader, if_item, item_base
from railwright.stages.language.keywords import NO_REASON
from railwright.stages.language.scope import Json, Path
from railwright.stages.language.texts import filled
from railwright.stages.language.types import NONE, noun
from railwright_runtime.contract.rules import (
    CallItem,
    Change,
    CommitItem,
    EachItem,
    EffectItem,
    Expression,
    IfItem,
    LetItem,
    OperateItem,
    RepeatItem,
    RequireItem,
    ReturnItem,
    SetItem,
    TurnsItem,
)


def then(reader: ItemReader, spec: Json, path: Path) -> IfItem | None:
    if not reader.has_keys(spec, path, "then", "if"):
        return None
    when_true = reader.nested().items(spec, "then", path)
    when_false = reader.nested().items(spec, "else", path)
    return if_item(reader.expression(spec, "if", path, "bool"), when_true, when_false)


def each(reader: ItemReader, spec: Json, path: Path) -> EachItem | None:
    if not reader.has_keys(spec, path, "each", "in", "do"):
        return None
    items, item_type = reader.list_expression(spec, "in", path)
    body = reader.nested()
    body.bind(spec["each"], item_type, (*path, "each"))
    return {"op": "each", **item_base({"items": items}), "name": spec["each"], "do": body.items(spec, "do", path)}


def repeat(reader: ItemReader, spec: Json, path: Path) -> RepeatItem | None:
    args = {}
    if spec["repeat"] != "forever":
        args["times"] = reader.expression(spec, "repeat", path, "number")
    if not reader.has_keys(spec, path, "repeat", "do"):
        return None
    return {"op": "repeat", **item_base(args), "do": reader.nested().items(spec, "do", path)}


def operate(reader: ItemReader, spec: Json, path: Path) -> OperateItem | None:
    companies = reader.expression(spec, "operate", path, "list[Company]")
    if not reader.has_keys(spec, path, "operate", "do"):
        return None
    return {"op": "operate", **item_base({"companies": companies}), "do": reader.nested().items(spec, "do", path)}


def while_loop(reader: ItemReader, spec: Json, path: Path) -> RepeatItem | None:
    args = {"while": reader.expression(spec, "while", path, "bool")}
    if not reader.has_keys(spec, path, "while", "do"):
        return None
    return {"op": "repeat", **item_base(args), "do": reader.nested().items(spec, "do", path)}


def turns(reader: ItemReader, spec: Json, path: Path) -> TurnsItem | None:
    if not reader.has_keys(spec, path, "turns", "as", "do"):
        return None
    holders, holder_type = reader.list_expression(spec, "turns", path)
    if holder_type not in ("Player", "Company", "Holder", NONE):
        message = f"Only players and companies take turns, but each of these is {noun(holder_type)}."
        reader.wrong_type((*path, "turns"), message, "To go through other things, use `each`.")
    args = {"holders": holders}
    until = spec.get("until", "once")
    if until not in ("once", "all_passed"):
        args["until"] = reader.expression(spec, "until", path, "bool")
    body = reader.nested()
    body.bind(spec["as"], holder_type, (*path, "as"))
    return {
        "op": "turns",
        **item_base(args),
        "name": spec["as"],
        "until_all_passed": until == "all_passed",
        "order": _sorting_value(reader, spec, path),
        "do": body.items(spec, "do", path),
    }


def _sorting_value(reader: ItemReader, spec: Json, path: Path) -> str | None:
    if "sort_by" not in spec:
        return None
    found = read(reader.context, spec["sort_by"], (*path, "sort_by"), reader.scope, "list[Holder]")
    match found.tree if found else None:
        case ["value", str(name)]:
            return name
        case None:
            return None
    message = "`sort_by` takes the name of a value, and not a formula."
    reader.malformed((*path, "sort_by"), message, "Name a value that is a list, such as operating_order.")
    return None


def call(reader: ItemReader, spec: Json, path: Path) -> CallItem:
    at = (*path, "call")
    flow = reader.context.named("flow", spec["call"], at, reader.scope)
    if flow and reader.flow:
        reader.context.calls.setdefault(reader.flow, {})[flow] = at
    args = _call_args(reader, flow, spec, path) if flow else {}
    return {"op": "call", **item_base(args), "flow": flow or spec["call"]}


def _call_args(reader: ItemReader, flow: str, spec: Json, path: Path) -> dict[str, Expression]:
    wanted = reader.context.flow_args(flow)
    given = spec.get("args", {})
    at = (*path, "args")
    names_are_known = [reader.context.known(name, wanted, "argument", (*at, name), reader.scope) for name in given]
    missing = [name for name in wanted if name not in given]
    if missing and all(names_are_known):
        example = ", ".join(f"{name}: ..." for name in wanted)
        message = f"The flow '{spec['call']}' needs {listing(f'`{name}`' for name in missing)}."
        reader.malformed((*path, "call"), message, f"Write `args: {{{example}}}` beside `call`.")
    return {name: reader.expression(given, name, at, kind) for name, kind in wanted.items() if name in given}


def return_early(reader: ItemReader, spec: Json, path: Path) -> ReturnItem:
    return {"op": "return", **item_base({"test": reader.expression(spec, "return", path, "bool")})}


def commit(reader: ItemReader, spec: Json, path: Path) -> CommitItem:
    """What follows is like a trigger's items: nothing in it can refuse the action any more."""
    if reader.scope.within != "action" or reader.is_nested or "if" in spec:
        message = "`commit` can only stand once, directly in the `do` of an action."
        reader.malformed((*path, "commit"), message, "Put it after the last item that can refuse the action.")
    reader.scope = replace(reader.scope, within="trigger")
    return {"op": "commit", **item_base({})}


def end_game(reader: ItemReader, spec: Json, path: Path) -> EffectItem:
    reader.context.named("ending", spec["end_game"], (*path, "end_game"), reader.scope)
    return end_game_item(spec["end_game"])


def end_game_item(ending: str) -> EffectItem:
    return {"op": "end_game", "id": None, "text": None, "assumed": None, "args": {}, "cost": cost(), "ending": ending}


def let(reader: ItemReader, spec: Json, path: Path) -> LetItem:
    results = {name: reader.expression(spec["let"], name, (*path, "let")) for name in spec["let"]}
    for name, result in results.items():
        reader.bind(name, result["type"], (*path, "let", name))
    return {"op": "let", **item_base(results)}


def set_variables(reader: ItemReader, spec: Json, path: Path) -> SetItem:
    changes: list[Change] = []
    for target, raw in spec["set"].items():
        at = (*path, "set", target)
        found = read(reader.context, target, at, reader.scope, key=True)
        if found is None:
            continue
        match found.tree:
            case ["var", variable, owner]:
                owner_type = variable.partition(".")[0]
                owner_text = target.rpartition(".")[0]
                value = lowered(reader.context, raw, at, reader.scope, found.type)
                changes.append({"var": variable, "owner": expression(owner, owner_type, owner_text), "to": value})
            case _:
                hint = "Declare one under `vars`. Money, cards and prices change by effects such as `pay` and `give`."
                reader.malformed(at, f"`{target}` is not a variable, so it cannot be set.", hint)
    return set_item(changes)


def set_item(changes: list[Change]) -> SetItem:
    expressions = [part for change in changes for part in (change["owner"], change["to"])]
    return {"op": "set", **item_base({}, *expressions), "changes": changes}


def require(reader: ItemReader, spec: Json, path: Path) -> RequireItem:
    reader.only_in_actions((*path, "require"), "`require`")
    because = filled(reader.context, spec, "because", path, reader.scope, live=True)
    test = reader.expression(spec, "require", path, "bool")
    return {
        "op": "require",
        **item_base({"test": test}),
        "because": because or NO_REASON,
    }
