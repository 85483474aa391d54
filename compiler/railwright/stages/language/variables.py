"""Declares the variables that rules keep, and reads their first values."""

from typing import Any

from railwright.stages.language import codes
from railwright.stages.language.carriers import Part
from railwright.stages.language.expressions import lowered
from railwright.stages.language.scope import CARRIERS, Context, Json, Path, Scope
from railwright.stages.language.types import FLEETING, item_of
from railwright_runtime.core.expressions import Constant, closure
from railwright_runtime.vocabulary import FUNCTIONS


def declare_early(cx: Context) -> None:
    """Makes the types of variables known before any expression is read, since parameters may name them."""
    holders = [
        ("Game", cx.title),
        *((kind, said) for key, kind in CARRIERS.items() for said in cx.title.get(key, {}).values()),
    ]
    holders += [(said.get("of", "card").title(), said) for said in cx.title.get("templates", {}).values()]
    for kind, said in holders:
        for name, var in said.get("vars", {}).items():
            if "type" in var:
                cx.vars.setdefault(f"{var.get('of', kind).title()}.{name}", var["type"].replace("money", "number"))


def declared(identity: str, kind: str, reset: str | None = None, visibility: str = "public") -> Json:
    said: Json = {"id": identity, "type": kind, "init": None, "inits": [], "reset": reset, "visibility": visibility}
    return said | {"label": None, "side": None}


def reset_scope(cx: Context, said: Json, key: str, path: Path) -> str | None:
    scope: str | None = said.get(key)
    if scope:
        cx.known(scope, ["turn", "round", *cx.title.get("flows", {})], "flow", (*path, key))
    return scope


def compile_vars(cx: Context, parts: list[Part]) -> dict[str, Json]:
    found: dict[str, Json] = {}
    cx.vars = {}
    entries = [(part, *entry) for part in parts for entry in part.entries("vars")]
    for part, name, said, path in entries:
        if "type" in said and (var := _declare(cx, found, f"{said.get('of', part.kind).title()}.{name}", said, path)):
            found[var["id"]], cx.vars[var["id"]] = var, var["type"]
    for part, name, said, path in entries:
        owner = said.get("of", part.kind).title()
        names = [each.partition(".")[2] for each in found if each.startswith(f"{owner}.")]
        if "type" not in said and cx.report.sound(*path):
            cx.known(name, names, f"variable of a {owner.lower()} called", path, part.scope)
        if "init" in said and (var := found.get(f"{owner}.{name}")):
            init = _constant(cx, said["init"], (*path, "init"), part.scope, var["type"])
            if part.scope.carrier and owner == part.kind:
                var["inits"].append({"entity": part.scope.carrier.tree, "init": init})
            else:
                var["init"] = init
    return found


def _declare(cx: Context, found: dict[str, Json], identity: str, said: Json, path: Path) -> Json | None:
    owner, _, name = identity.partition(".")
    kinds = [owner.lower() if owner == "Game" else owner, *["Holder"] * (owner in ("Player", "Company"))]
    taken = [each.partition(".")[2] for each in FUNCTIONS if each.partition(".")[0] in kinds]
    kind = cx.type_named(said["type"], (*path, "type"))
    if kind and (item_of(kind) or kind) in FLEETING:
        message = f"A variable cannot keep a {item_of(kind) or kind}, which may be gone by the time it is read."
        cx.report.error(codes.WRONG_TYPE, (*path, "type"), message, "Keep its Hex or its Company instead.")
    elif kind and cx.new_name(name, path, taken):
        var = declared(identity, kind, reset_scope(cx, said, "reset", path), said.get("visibility", "public"))
        var |= {"label": said.get("label"), "side": said.get("side")}
        other = found.get(identity, var)
        if any(other[key] != var[key] for key in ("type", "reset", "visibility")):
            message = f"Another {owner.lower()} declares the variable '{name}' differently."
            cx.report.error(codes.BAD_NAME, path, message, "Give this one another name.", key=True)
        return other
    cx.report.lost.add(name)
    return None


def _constant(cx: Context, raw: Any, path: Path, scope: Scope, kind: str) -> Json:
    init = lowered(cx, raw, path, scope, kind)
    if not isinstance(closure(init), Constant):
        hint = "Write a plain value here, and `set` it in a trigger on game_started."
        cx.report.error(codes.MALFORMED, path, "A first value cannot depend on the game.", hint, also=scope.notes)
    return init
