"""Turns the bundle's expression trees into closures, once, so that play never looks at a tree.

Many builders below have a case for each small number of operands, and for operands that are constants or local names.
A closure that reads those itself is about twice as fast as one that loops over its operands and calls each.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright_runtime.contract.rules import Expression, Tree
from railwright_runtime.contract.trees import size
from railwright_runtime.core.declarations import FUNCTIONS, Function
from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.operators import OPERATORS, empty_of
from railwright_runtime.core.state import Env

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

Closure = Callable[["Engine", Env], Any]


class Constant(NamedTuple):
    """A part that ignores the game, so that what is built on it can be worked out at once."""

    value: Any


class _Local(NamedTuple):
    """A part that reads a local name."""

    name: str


Part = Constant | _Local | Closure


def closure(expression: Expression | None, absent: Any = None) -> Closure:
    """`absent` is the value of an expression that the bundle leaves out."""
    return as_closure(Constant(absent)) if expression is None else build(expression["tree"])


def build(tree: Tree) -> Closure:
    return as_closure(build_part(tree))


def as_closure(part: Part) -> Closure:
    if isinstance(part, Constant):
        value = part.value
        return lambda engine, env: value
    if isinstance(part, _Local):
        name = part.name
        return lambda engine, env: env[name]
    return part


def build_part(tree: Tree) -> Part:
    match tree:
        case ["local", name]:
            return _Local(name)
        case [kind, name, items, *body] if kind in _LOOPS:
            cost_of_each = size([kind, *body])
            return _LOOPS[kind](name, _charged(build(items), cost_of_each), *map(build, body))
        case [kind, name, *parts] if kind in _NAMING:
            return _NAMING[kind](name, [build_part(part) for part in parts])
        case ["and", ["==", ["local", name], str(fixed)], rest]:
            return _and_for_one(name, fixed, build(rest))
        case [kind, *parts] if kind in _SHORT_CIRCUITS:
            return _SHORT_CIRCUITS[kind](*map(build, parts))
        case [kind, *parts]:
            return _operator(kind, parts)
    return Constant(tree)


def _operator(kind: str, parts: list[Any]) -> Part:
    operands = [build_part(part) for part in parts]
    # A list that has just been made was paid for then. One that is kept under a name is paid for at each reading.
    if kind in _READS_A_LIST and parts[-1][0] not in ("list", "call", "for"):
        operands[-1] = _charged(as_closure(operands[-1]), 1)
    work = OPERATORS[kind]
    constants = [each.value for each in operands if isinstance(each, Constant)]
    if len(constants) == len(operands):
        try:
            return Constant(work(*constants))
        except RuleError:
            pass  # It is only a fault if play ever gets here.
    applied = _common_test(kind, operands) or _apply(work, operands)
    return _charged(applied, 1) if kind in _MAKES_A_LIST else applied


def _common_test(kind: str, operands: list[Part]) -> Closure | None:
    """Most conditions compare something with a constant."""
    match operands:
        case [_Local(name), Constant(fixed)] if kind == "==":
            return lambda engine, env: env[name] == fixed
        case [_Local(name), Constant(fixed)] if kind == "in":
            return lambda engine, env: env[name] in fixed
        case [part, Constant(fixed)] if kind == "==":
            left = as_closure(part)
            return lambda engine, env: left(engine, env) == fixed
        case [Constant(fixed), part] if kind == "in":
            items = as_closure(part)
            return lambda engine, env: fixed in items(engine, env)
    return None


def _apply(work: Callable[..., Any], operands: list[Part]) -> Closure:
    closures = [as_closure(each) for each in operands]
    match operands, closures:
        case _, [a]:
            return lambda engine, env: work(a(engine, env))
        case [_, Constant(fixed)], [a, _]:
            return lambda engine, env: work(a(engine, env), fixed)
        case [Constant(fixed), _], [_, b]:
            return lambda engine, env: work(fixed, b(engine, env))
        case _, [a, b]:
            return lambda engine, env: work(a(engine, env), b(engine, env))
        case [_, Constant(position), Constant(otherwise)], [a, _, _]:
            return lambda engine, env: work(a(engine, env), position, otherwise)
    return lambda engine, env: work(*[each(engine, env) for each in closures])


def _field_of_local(function: Function, local: str) -> Closure:
    """A field of a named thing, as in `company.price`, is the commonest part of all."""
    work = function.work
    empty = function.empty

    def read(engine: "Engine", env: Env) -> Any:
        thing = env[local]
        return empty if thing is None else work(engine, thing)

    return read


def _call(name: str, operands: list[Part]) -> Closure:
    """A function of which any argument is None gives the empty value of its type."""
    work = FUNCTIONS[name].work
    empty = FUNCTIONS[name].empty
    match operands:
        case []:
            return lambda engine, env: work(engine)
        case [Constant(fixed)] if fixed is not None:
            return lambda engine, env: work(engine, fixed)
        case [_Local(local)]:
            return _field_of_local(FUNCTIONS[name], local)
        case [a]:
            return _call_with_one(work, empty, as_closure(a))
        case [a, b]:
            return _call_with_two(work, empty, as_closure(a), as_closure(b))
    closures = [as_closure(each) for each in operands]

    def call(engine: "Engine", env: Env) -> Any:
        args = [each(engine, env) for each in closures]
        return empty if None in args else work(engine, *args)

    return call


def _call_with_one(work: Callable[..., Any], empty: Any, a: Closure) -> Closure:
    def call(engine: "Engine", env: Env) -> Any:
        arg = a(engine, env)
        return empty if arg is None else work(engine, arg)

    return call


def _call_with_two(work: Callable[..., Any], empty: Any, a: Closure, b: Closure) -> Closure:
    def call(engine: "Engine", env: Env) -> Any:
        first = a(engine, env)
        if first is None:
            return empty
        second = b(engine, env)
        return empty if second is None else work(engine, first, second)

    return call


def _value(name: str, parts: list[Part]) -> Closure:
    operands = [as_closure(each) for each in parts]

    def ask_with_one(engine: "Engine", env: Env) -> Any:
        value = engine.rules.values[name]
        return engine.evaluate(value, {value.args[0]: operands[0](engine, env)})

    def ask(engine: "Engine", env: Env) -> Any:
        value = engine.rules.values[name]
        args = [each(engine, env) for each in operands]
        return engine.evaluate(value, dict(zip(value.args, args, strict=True)))

    match operands:
        case [company, stop, train] if name == "stop_value":
            return lambda engine, env: engine.stop_value(company(engine, env), stop(engine, env), train(engine, env))
        case []:
            return lambda engine, env: engine.value(name)
        case [_]:
            return ask_with_one
    return ask


def _variable(name: str, parts: list[Part]) -> Closure:
    [part] = parts
    owner_of = as_closure(part)
    fixed_owner = part.value if isinstance(part, Constant) else None

    def read(engine: "Engine", env: Env) -> Any:
        owner = fixed_owner or owner_of(engine, env)
        key = (name, owner)
        if key in engine.state.vars:
            return engine.state.vars[key]
        declared = engine.rules.vars[name]
        if owner is None:
            return empty_of(declared.type)
        return declared.initials.get(owner, declared.initial)

    return read


def _charged(source: Closure, cost_of_each: int) -> Closure:
    """Burns fuel for each item of a list before any work is done on it."""

    def items(engine: "Engine", env: Env) -> Any:
        found = source(engine, env)
        engine.burn(len(found) * cost_of_each)
        return found

    return items


def _comprehension(name: str, source: Closure, keep: Closure, result: Closure) -> Closure:
    def run(engine: "Engine", env: Env) -> tuple[Any, ...]:
        inner = env.copy()
        results = []
        for item in source(engine, env):
            inner[name] = item
            if keep(engine, inner):
                results.append(result(engine, inner))
        return tuple(results)

    return run


def _sort(name: str, source: Closure, key: Closure) -> Closure:
    def run(engine: "Engine", env: Env) -> tuple[Any, ...]:
        return tuple(sorted(source(engine, env), key=lambda item: key(engine, env | {name: item})))

    return run


def _and(a: Closure, b: Closure) -> Closure:
    return lambda engine, env: a(engine, env) and b(engine, env)


def _and_for_one(name: str, fixed: str, rest: Closure) -> Closure:
    """Most modifiers start by saying what they are for, as in `step == lay_tile and ...`."""
    return lambda engine, env: env[name] == fixed and rest(engine, env)


def _or(a: Closure, b: Closure) -> Closure:
    return lambda engine, env: a(engine, env) or b(engine, env)


def _if(test: Closure, then: Closure, otherwise: Closure) -> Closure:
    return lambda engine, env: then(engine, env) if test(engine, env) else otherwise(engine, env)


Builder = Callable[..., Closure]

_NAMING: dict[str, Builder] = {"var": _variable, "call": _call, "value": _value}
_LOOPS: dict[str, Builder] = {"for": _comprehension, "sort": _sort}
_SHORT_CIRCUITS: dict[str, Builder] = {"and": _and, "or": _or, "if": _if}
_READS_A_LIST = ("in", "unique", "sum", "min", "max", "any", "all")
_MAKES_A_LIST = ("range", "join", "reversed", "slice")
