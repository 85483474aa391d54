"""Turns the bundle's expression trees into closures, once, so that play never looks at a tree.

Many builders below have a case for each small number of operands. A closure that calls its operands by name is about
twice as fast as one that loops over them.
"""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from railwright_runtime.contract.rules import Expression, Tree
from railwright_runtime.contract.trees import size
from railwright_runtime.core.declarations import FUNCTIONS, Function
from railwright_runtime.core.errors import RuleError
from railwright_runtime.core.operators import OPERATORS, empty_of
from railwright_runtime.core.state import Env

if TYPE_CHECKING:
    from railwright_runtime.core.engine import Engine

Closure = Callable[["Engine", Env], Any]


class Constant:
    """A closure that is known to ignore the game, so that what is built on it can be worked out at once."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __call__(self, engine: "Engine", env: Env) -> Any:
        return self.value


def closure(expression: Expression | None, absent: Any = None) -> Closure:
    """`absent` is the value of an expression that the bundle leaves out."""
    return Constant(absent) if expression is None else build(expression["tree"])


def build(tree: Tree) -> Closure:
    match tree:
        case ["call", name, ["local", local]]:
            return _field_of_local(FUNCTIONS[name], local)
        case [kind, name, items, *body] if kind in _LOOPS:
            cost_of_each = size([kind, *body])
            return _LOOPS[kind](name, _charged(build(items), cost_of_each), *map(build, body))
        case [kind, name, *parts] if kind in _NAMING:
            return _NAMING[kind](name, *map(build, parts))
        case [kind, *parts] if kind in _SHORT_CIRCUITS:
            return _SHORT_CIRCUITS[kind](*map(build, parts))
        case [kind, *parts]:
            return _operator(kind, parts)
    return Constant(tree)


def _operator(kind: str, parts: list[Any]) -> Closure:
    operands = [build(part) for part in parts]
    # A list that has just been made was paid for then. One that is kept under a name is paid for at each reading.
    if kind in _READS_A_LIST and parts[-1][0] not in ("list", "call", "for"):
        operands[-1] = _charged(operands[-1], 1)
    work = OPERATORS[kind]
    constants = [each.value for each in operands if isinstance(each, Constant)]
    if len(constants) == len(operands):
        try:
            return Constant(work(*constants))
        except RuleError:
            pass  # It is only a fault if play ever gets here.
    applied = _apply(work, operands)
    return _charged(applied, 1) if kind in _MAKES_A_LIST else applied


def _apply(work: Callable[..., Any], operands: list[Closure]) -> Closure:
    match operands:
        case [a]:
            return lambda engine, env: work(a(engine, env))
        case [a, Constant(value=fixed)] if work is operator.eq:
            return lambda engine, env: a(engine, env) == fixed
        case [a, Constant(value=fixed)]:
            return lambda engine, env: work(a(engine, env), fixed)
        case [Constant(value=fixed), b]:
            return lambda engine, env: work(fixed, b(engine, env))
        case [a, b]:
            return lambda engine, env: work(a(engine, env), b(engine, env))
        case [a, Constant(value=position), Constant(value=otherwise)]:
            return lambda engine, env: work(a(engine, env), position, otherwise)
    return lambda engine, env: work(*[each(engine, env) for each in operands])


def _local(name: str) -> Closure:
    return lambda engine, env: env[name]


def _field_of_local(function: Function, local: str) -> Closure:
    """A field of a named thing, as in `company.price`, is the commonest part of all."""
    work = function.work
    empty = function.empty

    def read(engine: "Engine", env: Env) -> Any:
        thing = env[local]
        return empty if thing is None else work(engine, thing)

    return read


def _call(name: str, *operands: Closure) -> Closure:
    """A function of which any argument is None gives the empty value of its type."""
    work = FUNCTIONS[name].work
    empty = FUNCTIONS[name].empty
    match operands:
        case []:
            return lambda engine, env: work(engine)
        case [Constant(value=fixed)] if fixed is not None:
            return lambda engine, env: work(engine, fixed)
        case [a]:
            return _call_with_one(work, empty, a)
        case [a, b]:
            return _call_with_two(work, empty, a, b)

    def call(engine: "Engine", env: Env) -> Any:
        args = [each(engine, env) for each in operands]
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


def _value(name: str, *operands: Closure) -> Closure:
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


def _variable(name: str, owner_of: Closure) -> Closure:
    fixed_owner = owner_of.value if isinstance(owner_of, Constant) else None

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


def _or(a: Closure, b: Closure) -> Closure:
    return lambda engine, env: a(engine, env) or b(engine, env)


def _if(test: Closure, then: Closure, otherwise: Closure) -> Closure:
    return lambda engine, env: then(engine, env) if test(engine, env) else otherwise(engine, env)


Builder = Callable[..., Closure]

_NAMING: dict[str, Builder] = {"local": _local, "var": _variable, "call": _call, "value": _value}
_LOOPS: dict[str, Builder] = {"for": _comprehension, "sort": _sort}
_SHORT_CIRCUITS: dict[str, Builder] = {"and": _and, "or": _or, "if": _if}
_READS_A_LIST = ("in", "unique", "sum", "min", "max", "any", "all")
_MAKES_A_LIST = ("range", "join", "reversed", "slice")
