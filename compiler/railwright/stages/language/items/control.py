"""The items that steer a flow, bind names or set variables."""

from railwright.stages.language.expressions import cost, expression, lowered, read, source
from railwright.stages.language.items.reader import ItemReader, if_item, item_base
from railwright.stages.language.scope import Json, Path
from railwright.stages.language.texts import filled
from railwright_runtime.contract.rules import (
    CallItem,
    Change,
    EachItem,
    EffectItem,
    IfItem,
    LetItem,
    OperateItem,
    RepeatItem,
    RequireItem,
    SetItem,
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


def call(reader: ItemReader, spec: Json, path: Path) -> CallItem:
    at = (*path, "call")
    flow = reader.context.named("flow", spec["call"], at, reader.scope)
    if flow and reader.flow:
        reader.context.calls.setdefault(reader.flow, {})[flow] = at
    return {"op": "call", **item_base({}), "flow": flow or spec["call"]}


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
        "because": because or f"This needs {source(spec['require'])}.",
    }
