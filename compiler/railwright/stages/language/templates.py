"""Finds the templates that something uses, and gives them their arguments."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from railwright.diagnostics import listing
from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import source
from railwright.stages.language.ids import as_list
from railwright.stages.language.parameters import Argument, read_parameters
from railwright.stages.language.scope import Json, Param, Path, Scope

DEEPEST = 10
MOST_EXPANDED = 500_000  # characters, roughly, of all templates as often as each is used


class Use(NamedTuple):
    template: str
    args: Any  # a map, the first parameter alone, or None
    path: Path
    scope: Scope  # of the user


class Expansion(NamedTuple):
    """A template with its arguments read."""

    spec: Json
    path: Path
    scope: Scope  # what its body is read in
    params: dict[str, Param]


def uses(context: Context, spec: Json, path: Path, scope: Scope) -> Iterator[Use]:
    """The templates named under `use`, leaving out those that cannot be used here."""
    for use in _as_written(spec.get("use"), (*path, "use"), scope):
        template = context.named("template", use.template, use.path, scope)
        if template is None:
            continue
        if context.characters_expanded <= MOST_EXPANDED:
            context.characters_expanded += len(str(context.title["templates"][template]))
        outer_uses = [where for where, _ in scope.notes]
        if any(where[:2] == ("templates", template) for where in (*outer_uses, use.path)):
            message = f"The template '{template}' uses itself."
            context.report.error(codes.CIRCULAR, use.path, message, "Take this use out.")
        elif len(outer_uses) >= DEEPEST or context.characters_expanded > MOST_EXPANDED:
            message = (
                f"Templates may be nested {DEEPEST} deep, and come to {MOST_EXPANDED:,} characters once written out."
            )
            context.report.error(codes.TOO_COMPLEX, use.path, message, "Write the rules more directly.")
        else:
            yield use._replace(template=template)


def _as_written(raw: Any, path: Path, scope: Scope) -> list[Use]:
    if isinstance(raw, dict):
        return [Use(name, None if args in ("", {}) else args, (*path, name), scope) for name, args in raw.items()]
    return [Use(source(name), None, (*path, index), scope) for index, name in enumerate(as_list(raw))]


def expand(context: Context, use: Use, common: Scope) -> Expansion | None:
    """None means that a mistake in the arguments has been reported."""
    spec = context.title["templates"][use.template]
    path = ("templates", use.template)
    declared = spec.get("params", {})
    arguments = _arguments(use, declared)
    if not _check_arguments(context, use, declared, arguments):
        return None
    # A template sees the title's parameters and its own, but not those of its user.
    notes = (*use.scope.notes, (use.path, "the template is used here"))
    scope = replace(use.scope, params=common.params, notes=notes)
    params = read_parameters(context, spec, path, scope, arguments)
    if len(params) < len(declared):
        return None
    return Expansion(spec, path, scope.having_params(params), params)


def _arguments(use: Use, declared: Json) -> dict[str, Argument]:
    if use.args is None:
        return {}
    if isinstance(use.args, dict):
        return {name: Argument(raw, (*use.path, name), use.scope) for name, raw in use.args.items()}
    first_parameter = next(iter(declared), "")
    return {first_parameter: Argument(use.args, use.path, use.scope)}


def _check_arguments(context: Context, use: Use, declared: Json, arguments: dict[str, Argument]) -> bool:
    report = context.report
    if arguments and not declared:
        message = f"The template '{use.template}' takes no parameters."
        report.error(codes.ARGUMENTS, use.path, message, f"Write `{use.template}: {{}}`.", also=use.scope.notes)
        return False
    known = [context.known(name, declared, "parameter", each.path, use.scope) for name, each in arguments.items()]
    if not all(known):
        return False
    missing = [name for name, param in declared.items() if name not in arguments and "value" not in param]
    if missing:
        message = f"The template '{use.template}' needs {listing(missing)}."
        example = ", ".join(f"{name}: ..." for name in missing)
        hint = f"Write `{use.template}: {{{example}}}`."
        report.error(codes.ARGUMENTS, use.path, message, hint, key=True, also=use.scope.notes)
    return not missing
