"""Finds everything that carries rules, and expands the templates that each one uses."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from railwright.diagnostics import listing
from railwright.stages.language import codes
from railwright.stages.language.expressions import read, source
from railwright.stages.language.scope import CARRIERS, Context, Json, Param, Path, Scope, Typed, as_list

DEEPEST = 10
MOST_EXPANDED = 500_000  # characters, roughly, of all templates as often as each is used


class Part(NamedTuple):
    """One set of rule blocks: a carrier's own, or those of a template that it uses."""

    said: Json
    path: Path  # where it is written
    home: Path  # the carrier; empty for the game
    template: str | None
    scope: Scope
    given: dict[str, Param]  # its own parameters

    @property
    def kind(self) -> str:
        return self.scope.carrier.type if self.scope.carrier else "Game"

    @property
    def rank(self) -> int:
        """The game is the most general carrier, and a card the most particular."""
        return ["Game", *CARRIERS.values()].index(self.kind)

    def entries(self, block: str) -> Iterator[tuple[str, Json, Path]]:
        return ((name, said, (*self.path, block, name)) for name, said in self.said.get(block, {}).items())

    def rule_id(self, block: str, name: str) -> str:
        return ".".join(map(str, (*self.home, *(("use", self.template) if self.template else ()), block, name)))


class Use(NamedTuple):
    template: str
    args: Any  # a map, the first parameter alone, or None
    path: Path
    scope: Scope  # of the user


def uses(cx: Context, said: Json, path: Path, scope: Scope) -> Iterator[Use]:
    """The templates named under `use`, leaving out those that cannot be used here."""
    raw, path = said.get("use"), (*path, "use")
    if isinstance(raw, dict):
        named = [Use(name, None if args in ("", {}) else args, (*path, name), scope) for name, args in raw.items()]
    else:
        named = [Use(source(name), None, (*path, at), scope) for at, name in enumerate(as_list(raw))]
    for use in named:
        if not cx.known(use.template, cx.title.get("templates", {}), "template", use.path, scope):
            continue
        if cx.expanded <= MOST_EXPANDED:
            cx.expanded += len(str(cx.title["templates"][use.template]))
        if any(note[0][:2] == ("templates", use.template) for note in scope.notes) or path[:2] == (
            "templates",
            use.template,
        ):
            cx.report.error(
                codes.CIRCULAR, use.path, f"The template '{use.template}' uses itself.", "Take this use out."
            )
        elif len(scope.notes) >= DEEPEST or cx.expanded > MOST_EXPANDED:
            message = (
                f"Templates may be nested {DEEPEST} deep, and come to {MOST_EXPANDED:,} characters once written out."
            )
            cx.report.error(codes.TOO_COMPLEX, use.path, message, "Write the rules more directly.")
        else:
            yield use


def entered(cx: Context, use: Use, common: Scope) -> tuple[Json, Path, Scope, dict[str, Param]] | None:
    """A template with its arguments read, and the scope that its body is read in."""
    said, path = cx.title["templates"][use.template], ("templates", use.template)
    declared = said.get("params", {})
    if isinstance(use.args, dict):
        args = {name: (raw, (*use.path, name)) for name, raw in use.args.items()}
    else:
        args = {} if use.args is None else {next(iter(declared), ""): (use.args, use.path)}
    if args and not declared:
        message = f"The template '{use.template}' takes no parameters."
        cx.report.error(codes.ARGUMENTS, use.path, message, f"Write `{use.template}: {{}}`.", also=use.scope.notes)
        return None
    if [name for name, (_, at) in args.items() if not cx.known(name, declared, "parameter", at, use.scope)]:
        return None
    if missing := [name for name, param in declared.items() if name not in args and "value" not in param]:
        example = ", ".join(f"{name}: ..." for name in missing)
        message, hint = (
            f"The template '{use.template}' needs {listing(missing)}.",
            f"Write `{use.template}: {{{example}}}`.",
        )
        cx.report.error(codes.ARGUMENTS, use.path, message, hint, key=True, also=use.scope.notes)
        return None
    notes = (*use.scope.notes, (use.path, "the template is used here"))
    inner = replace(use.scope, params=common.params, notes=notes)
    given = parameters(cx, said, path, inner, {name: (raw, at, use.scope) for name, (raw, at) in args.items()})
    return None if len(given) < len(declared) else (said, path, replace(inner, params={**inner.params, **given}), given)


def parameters(
    cx: Context, said: Json, path: Path, scope: Scope, args: dict[str, tuple[Any, Path, Scope]] | None = None
) -> dict[str, Param]:
    found: dict[str, Param] = {}
    for name, param in said.get("params", {}).items():
        at = (*path, "params", name)
        kind = cx.type_named(param["type"], (*at, "type")) if "type" in param else None
        own = replace(scope, params={**scope.params, **found})
        raw, where, reach = (args or {}).get(name, (param.get("value"), (*at, "value"), own))
        if raw is None:
            cx.report.error(
                codes.MALFORMED, at, f"The parameter '{name}' has no value.", f"Write `{name}: 10`.", key=True
            )
        elif "type" in param and kind is None:
            pass  # its type was reported, and its value cannot be judged without one
        elif cx.new_name(name, at) and (value := read(cx, raw, where, replace(reach, locals={}), kind)):
            found[name] = Param(Typed(value.tree, kind or value.type), param.get("type", value.type), source(raw), at)
        if name not in found:
            cx.report.lost.add(name)
    return found


def parts(cx: Context, common: Scope) -> list[Part]:
    found = _expand(cx, Part(cx.title, (), (), None, common, dict(common.params)), common)
    for key, kind in CARRIERS.items():
        for name, said in cx.title.get(key, {}).items():
            scope = replace(common, carrier=Typed(name, kind))
            given = parameters(cx, said, (key, name), scope)
            scope = replace(scope, params={**scope.params, **given})
            found += _expand(cx, Part(said, (key, name), (key, name), None, scope, given), common)
    return found


def _expand(cx: Context, part: Part, common: Scope) -> list[Part]:
    found = [part]
    for use in uses(cx, part.said, part.path, part.scope):
        said = cx.title["templates"][use.template]
        meant = "action" if "action" in said else said.get("of", part.kind.lower())
        if meant != part.kind.lower():
            article = "an" if meant == "action" else "a"
            message = f"The template '{use.template}' is for {article} {meant}, not a {part.kind.lower()}."
            cx.report.error(codes.MALFORMED, use.path, message, f"Move this `use` to the {meant}.", key=True)
        elif opened := entered(cx, use, common):
            found += _expand(cx, Part(opened[0], opened[1], part.home, use.template, opened[2], opened[3]), common)
    return found
