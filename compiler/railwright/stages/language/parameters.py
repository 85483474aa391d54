"""Reads the parameters of a title, a carrier or a template."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import read, source
from railwright.stages.language.scope import Json, Param, Path, Scope, Typed


class Argument(NamedTuple):
    """A parameter's value as it is written, with the place and the scope that it is written in."""

    raw: Any
    path: Path
    scope: Scope


def read_parameters(
    context: Context, spec: Json, path: Path, scope: Scope, arguments: Mapping[str, Argument] | None = None
) -> dict[str, Param]:
    """The parameters under `params`, without those that have a mistake. Each may name those before it."""
    found: dict[str, Param] = {}
    for name, declaration in spec.get("params", {}).items():
        at = (*path, "params", name)
        default = Argument(declaration.get("value"), (*at, "value"), scope.having_params(found))
        param = _parameter(context, name, declaration, at, (arguments or {}).get(name, default))
        if param:
            found[name] = param
        else:
            context.report.lost.add(name)
    return found


def _parameter(context: Context, name: str, declaration: Json, path: Path, argument: Argument) -> Param | None:
    kind = None
    if "type" in declaration:
        kind = context.type_named(declaration["type"], (*path, "type"))
    if argument.raw is None:
        message = f"The parameter '{name}' has no value."
        context.report.error(codes.MALFORMED, path, message, f"Write `{name}: 10`.", key=True)
        return None
    if "type" in declaration and kind is None:
        return None  # its type was reported, and its value cannot be judged without one
    if not context.new_name(name, path):
        return None
    # A parameter is put in wherever it is named, so it cannot depend on the local names of one spot.
    scope = replace(argument.scope, locals={}, later_facts={})
    value = read(context, argument.raw, argument.path, scope, kind)
    if value is None:
        return None
    return Param(Typed(value.tree, kind or value.type), declaration.get("type", value.type), source(argument.raw), path)
