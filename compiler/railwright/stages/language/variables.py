"""Declares the variables that rules keep, and reads their first values."""

from typing import Any

from railwright.diagnostics import UNKNOWN_ID
from railwright.diagnostics.wording import closest
from railwright.stages.language import codes
from railwright.stages.language.carriers import Part
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import lowered
from railwright.stages.language.scope import CARRIERS, Json, Path, Scope, functions_of
from railwright.stages.language.types import FLEETING, owner_types, single_type
from railwright_runtime.contract.rules import Expression, Variable
from railwright_runtime.inspection import fold
from railwright_runtime.vocabulary import FUNCTIONS

Variables = dict[str, Variable]  # by id, which is `Type.name`


def owner_of(spec: Json, carrier_type: str) -> str:
    """The type that has a variable: the one named under `of`, or else that of the carrier which declares it."""
    return str(spec.get("of", carrier_type)).title()


def declare_variable_types(context: Context) -> None:
    """Makes the types of variables known before any expression is read, since parameters may name them."""
    holders = [("Game", context.title), ("Game", context.title.get("site", {}).get("habits", {}))]
    for topic, kind in CARRIERS.items():
        holders += [(kind, spec) for spec in context.title.get(topic, {}).values()]
    # The first declaration counts, so templates that came after format 1 go last.
    templates = sorted(context.title.get("templates", {}).values(), key=lambda spec: "needs" in spec)
    holders += [(spec.get("of", "card"), spec) for spec in templates]
    for kind, holder in holders:
        for name, spec in holder.get("vars", {}).items():
            if "type" in spec:
                context.vars.setdefault(f"{owner_of(spec, kind)}.{name}", spec["type"].replace("money", "number"))


def new_variable(identity: str, kind: str, reset: str | None) -> Variable:
    return {
        "id": identity,
        "type": kind,
        "init": None,
        "inits": [],
        "reset": reset,
        "visibility": "public",
        "label": None,
        "side": None,
    }


def read_reset(context: Context, spec: Json, key: str, path: Path) -> str | None:
    """When a variable starts again: with each `turn`, each `round` or each run of a flow."""
    name: str | None = spec.get(key)
    if not name:
        return name
    name = context.key_of("flows", name, standard=context.is_standard((*path, key)))
    context.use("flows", name)
    context.known(name, ["turn", "round", *context.title.get("flows", {})], "flow", (*path, key))
    return name


def compile_variables(context: Context, parts: list[Part]) -> Variables:
    variables: Variables = {}
    context.vars = {}  # only the templates that are used count from here on
    for part in parts:
        for name, spec, path in part.entries("vars"):
            if "type" in spec:
                _declare(context, variables, owner_of(spec, part.kind), name, spec, path)
    for part in parts:
        for name, spec, path in part.entries("vars"):
            _give_first_value(context, variables, part, name, spec, path)
    return variables


def _declare(context: Context, variables: Variables, owner: str, name: str, spec: Json, path: Path) -> None:
    kind = _storable_type(context, spec, path)
    if kind is None or not context.new_name(name, path, _original_fields(owner)):
        context.report.lost.add(name)
        return
    variable = new_variable(f"{owner}.{name}", kind, read_reset(context, spec, "reset", path))
    variable["visibility"] = spec.get("visibility", "public")
    variable["label"] = spec.get("label")
    variable["side"] = spec.get("side")
    first = variables.setdefault(variable["id"], variable)
    context.vars[first["id"]] = first["type"]
    context.use_type(kind)
    if any(first[key] != variable[key] for key in ("type", "reset", "visibility")):
        message = f"Another {owner.lower()} declares the variable '{name}' differently."
        context.report.error(codes.BAD_NAME, path, message, "Give this one another name.", key=True)


def _storable_type(context: Context, spec: Json, path: Path) -> str | None:
    kind = context.type_named(spec["type"], (*path, "type"))
    if kind and single_type(kind) in FLEETING:
        message = f"A variable cannot keep a {single_type(kind)}, which may be gone by the time it is read."
        context.report.error(codes.WRONG_TYPE, (*path, "type"), message, "Keep its Hex or its Company instead.")
        return None
    return kind


def _original_fields(owner: str) -> list[str]:
    """The fields that format 1 gave this type. A variable may have the name of any later field."""
    kinds = ["game"] if owner == "Game" else owner_types(owner)
    return [field for kind in kinds for field in functions_of(kind) if not FUNCTIONS[f"{kind}.{field}"].needs]


def _check_declared(context: Context, part: Part, name: str, owner: str, declared: list[str], path: Path) -> None:
    """An entry without a `type` gives a first value to a variable that is declared elsewhere."""
    kind = f"variable of a {owner.lower()} called"
    report = context.report
    if name in declared or name in report.lost or name in report.removed or closest(name, declared):
        context.known(name, declared, kind, path, part.scope)
        return
    hint = f"To declare a new one, give it a type, as in `{name}: {{of: company, type: number}}`."
    report.error(UNKNOWN_ID, path, f"There is no {kind} '{name}'.", hint, key=True, also=part.scope.notes)


def _give_first_value(context: Context, variables: Variables, part: Part, name: str, spec: Json, path: Path) -> None:
    owner = owner_of(spec, part.kind)
    if "type" not in spec and context.report.sound(*path):
        declared = [each.removeprefix(f"{owner}.") for each in variables if each.startswith(f"{owner}.")]
        _check_declared(context, part, name, owner, declared, path)
    variable = variables.get(f"{owner}.{name}")
    if variable is None or "init" not in spec:
        return
    init = _constant(context, spec["init"], (*path, "init"), part.scope, variable["type"])
    if part.carrier and owner == part.kind:
        variable["inits"].append({"entity": part.carrier.id, "init": init})
    else:
        variable["init"] = init


def _constant(context: Context, raw: Any, path: Path, scope: Scope, kind: str) -> Expression:
    init = lowered(context, raw, path, scope, kind)
    if fold(init["tree"]) is None:
        hint = "Write a plain value here, and `set` it in a trigger on game_started."
        context.report.error(codes.MALFORMED, path, "A first value cannot depend on the game.", hint, also=scope.notes)
    return init
