"""Turns the bundle's expression trees into closures."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from railwright_runtime.core.atlas import Json
from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.state import Env
from railwright_runtime.functions import FUNCTIONS, OPERATORS, Function, empty_of

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

Closure = Callable[["Engine", Env], Any]

_PLAIN = {str, int, bool, type(None)}


class Constant:
    """A closure that is known to ignore the game, so that what is built on it can fold."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __call__(self, g: "Engine", env: Env) -> Any:
        return self.value


def closure(expression: Json | None, absent: Any = None) -> Closure:
    return Constant(absent) if expression is None else _build(expression["tree"])


def plain(value: Any) -> Any:
    """An expression's result as JSON. A number that isn't whole becomes a float, for display only."""
    if type(value) in _PLAIN:
        return value
    if type(value) is Fraction:
        return int(value) if value.denominator == 1 else float(value)
    if hasattr(value, "_fields"):
        return dict(zip(value._fields, map(plain, value), strict=True))
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, tuple | list) else value


def pick(options: Sequence[Any], given: Any) -> list[Any]:
    """The option that a move names, as a list of one or of none. True is not 1."""
    if type(options) is range:
        return [given] if type(given) is int and given in options else []
    return [each for each in options if plain(each) == given and (type(each) is bool) == (type(given) is bool)][:1]


def _build(tree: Any) -> Closure:
    if not isinstance(tree, list):
        return Constant(tree)
    if tree[0] == "call" and len(tree) == 3 and isinstance(tree[2], list) and tree[2][0] == "local":
        return _field(FUNCTIONS[tree[1]], tree[2][1])
    kind, *parts = tree
    if kind in _LOOPS:
        return _LOOPS[kind](parts[0], _metered(_build(parts[1]), size([kind, *parts[2:]])), *map(_build, parts[2:]))
    if kind in _NAMING:
        return _NAMING[kind](parts[0], *map(_build, parts[1:]))
    operands = [_build(part) for part in parts]
    if kind in _LAZY:
        return _LAZY[kind](*operands)
    if kind in _READS_A_LIST and parts[-1][0] not in ("list", "call", "for"):
        operands[-1] = _metered(operands[-1], 1)
    built = _operate(OPERATORS[kind], operands)
    return _metered(built, 1) if kind in ("range", "join") and not isinstance(built, Constant) else built


def size(tree: Any) -> int:
    return 1 + sum(map(size, tree[1:])) if isinstance(tree, list) else 1


def names_in(tree: Any) -> frozenset[str]:
    if not isinstance(tree, list):
        return frozenset()
    return frozenset(tree[1:]) if tree[0] == "local" else frozenset().union(*map(names_in, tree[1:]))


def _operate(work: Callable[..., Any], operands: list[Closure]) -> Closure:
    if all(isinstance(each, Constant) for each in operands):
        try:
            return Constant(work(*[each.value for each in operands if isinstance(each, Constant)]))
        except RuleError:
            pass  # only a fault if this branch is ever taken
    match operands:
        case [a]:
            return lambda g, env: work(a(g, env))
        case [a, Constant(value=fixed)] if work is operator.eq:
            return lambda g, env: a(g, env) == fixed
        case [a, Constant(value=fixed)]:
            return lambda g, env: work(a(g, env), fixed)
        case [Constant(value=fixed), b]:
            return lambda g, env: work(fixed, b(g, env))
        case [a, b]:
            return lambda g, env: work(a(g, env), b(g, env))
        case [a, Constant(value=at), Constant(value=otherwise)]:
            return lambda g, env: work(a(g, env), at, otherwise)
    return lambda g, env: work(*[each(g, env) for each in operands])


def _field(function: Function, name: str) -> Closure:
    """A field of a named thing, as in `company.price`, is the commonest part of all."""
    work, empty = function.work, function.empty
    return lambda g, env: empty if (x := env[name]) is None else work(g, x)


def _call(name: str, *operands: Closure) -> Closure:
    work, empty = FUNCTIONS[name].work, FUNCTIONS[name].empty
    match operands:
        case []:
            return lambda g, env: work(g)
        case [Constant(value=fixed)] if fixed is not None:
            return lambda g, env: work(g, fixed)
        case [a]:
            return lambda g, env: empty if (x := a(g, env)) is None else work(g, x)
        case [a, b]:
            return lambda g, env: empty if (x := a(g, env)) is None or (y := b(g, env)) is None else work(g, x, y)
    return lambda g, env: empty if None in (args := [each(g, env) for each in operands]) else work(g, *args)


def _value(name: str, *operands: Closure) -> Closure:
    match operands:
        case [company, stop, train] if name == "stop_value":
            return lambda g, env: g.stop_value(company(g, env), stop(g, env), train(g, env))
        case []:
            return lambda g, env: g.value(name)
        case [a]:
            return lambda g, env: g.evaluate(v := g.rules.values[name], {v.args[0]: a(g, env)})
    return lambda g, env: g.evaluate(
        v := g.rules.values[name], dict(zip(v.args, [each(g, env) for each in operands], strict=True))
    )


def _variable(name: str, owner: Closure) -> Closure:
    def read(g: "Engine", env: Env) -> Any:
        key, changed = (name, fixed or owner(g, env)), g.state.vars
        if key in changed:
            return changed[key]
        declared = g.rules.vars[name]
        return empty_of(declared.type) if key[1] is None else declared.initials.get(key[1], declared.initial)

    fixed = owner.value if isinstance(owner, Constant) else None
    return read


def _metered(source: Closure, weight: int) -> Closure:
    """Charges for each item of a list before any work is done on it."""

    def items(g: "Engine", env: Env) -> Any:
        found = source(g, env)
        g.burn(len(found) * weight)
        return found

    return items


def _comprehend(name: str, source: Closure, keep: Closure, result: Closure) -> Closure:
    def run(g: "Engine", env: Env) -> tuple[Any, ...]:
        inner, results = env.copy(), []
        for item in source(g, env):
            inner[name] = item
            if keep(g, inner):
                results.append(result(g, inner))
        return tuple(results)

    return run


def _sort(name: str, source: Closure, key: Closure) -> Closure:
    return lambda g, env: tuple(sorted(source(g, env), key=lambda item: key(g, env | {name: item})))


_NAMING: dict[str, Callable[..., Closure]] = {
    "local": lambda name: lambda g, env: env[name],
    "var": _variable,
    "call": _call,
    "value": _value,
}
_LOOPS: dict[str, Callable[..., Closure]] = {"for": _comprehend, "sort": _sort}
_READS_A_LIST = ("in", "unique", "sum", "min", "max", "any", "all")
_LAZY: dict[str, Callable[..., Closure]] = {
    "and": lambda a, b: lambda g, env: a(g, env) and b(g, env),
    "or": lambda a, b: lambda g, env: a(g, env) or b(g, env),
    "if": lambda test, a, b: lambda g, env: a(g, env) if test(g, env) else b(g, env),
}
