"""Knows a formula by its tree.

A shape is written like an expression, such as `C.par * C.share_count`. A name in capitals captures a part of the
tree, and must capture the same part each time that it is used. N and M capture only numbers. The operands of +, *,
==, !=, `and` and `or` may come in any order, and a loop's variable may have any name.
"""

import ast
import functools
import itertools
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from railwright_runtime.contract.rules import Tree

Captures = dict[str, Tree]
Number = int | Fraction
Pattern = Any  # like a tree, with the further kinds "capture", "name" and "field"

_NUMBERS = ("N", "M")
_UNORDERED = ("+", "*", "==", "!=")
_PREFIXES = ("game", "turn", "e")
_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
}
_LIST_OPERATORS = ("count", "sum", "any", "all", "unique", "min", "max")


def number_in(tree: Tree) -> Number | None:
    """The number that a simplified tree is, if it is one."""
    match tree:
        case bool():
            return None
        case int():
            return tree
        case ["/", int(above), int(below)] if below:
            return Fraction(above, below)
    return None


def kind_of(tree: Tree) -> str | None:
    """What kind of part a tree is. A literal is of no kind."""
    return str(tree[0]) if isinstance(tree, list) else None


def joined_by(word: str, tree: Tree) -> list[Tree]:
    """The parts that `and` or `or` joins, or the tree alone."""
    if isinstance(tree, list) and tree[0] == word:
        return [part for operand in tree[1:] for part in joined_by(word, operand)]
    return [tree]


def match(shape: str, tree: Tree) -> Captures | None:
    """What the shape captures, or None if the tree has another shape."""
    return next(_matches(_pattern(shape), tree, {}), None)


def fits(shape: str, tree: Tree) -> bool:
    return match(shape, tree) is not None


def _matches(pattern: Pattern, tree: Tree, found: Captures) -> Iterator[Captures]:
    if not isinstance(pattern, list):
        if type(pattern) is type(tree) and pattern == tree:
            yield found
    elif pattern[0] == "capture":
        name = pattern[1]
        is_wanted = name not in _NUMBERS or number_in(tree) is not None
        if is_wanted and found.get(name, tree) == tree:
            yield found | {name: tree}
    elif pattern[0] == "name" and len(pattern) == 2:
        if _is_named(pattern[1], tree, found):
            yield found
    elif isinstance(tree, list):
        yield from _compound_matches(pattern, tree, found)


def _is_named(name: str, tree: Tree, found: Captures) -> bool:
    if name in found:
        return tree == found[name]
    return tree in (name, ["local", name], ["call", name], ["value", name])


def _compound_matches(pattern: list[Pattern], tree: list[Any], found: Captures) -> Iterator[Captures]:
    kind = pattern[0]
    if (kind == "name" and tree[0] in ("call", "value") and tree[1] == pattern[1]) or (
        kind == "field" and tree[0] in ("call", "var") and tree[1].endswith(f".{pattern[1]}")
    ):
        yield from _all_match(pattern[2:], tree[2:], found)
    elif kind != tree[0]:
        return
    elif kind in ("for", "sort"):
        yield from _all_match(pattern[2:], tree[2:], found | {pattern[1]: ["local", tree[1]]})
    elif kind in ("and", "or", *_UNORDERED):
        parts = tree[1:] if kind in _UNORDERED else joined_by(kind, tree)
        if len(parts) == len(pattern) - 1:
            for order in itertools.permutations(parts):
                yield from _all_match(pattern[1:], order, found)
    else:
        yield from _all_match(pattern[1:], tree[1:], found)


def _all_match(patterns: Sequence[Pattern], trees: Sequence[Tree], found: Captures) -> Iterator[Captures]:
    if len(patterns) != len(trees):
        return
    if not patterns:
        yield found
        return
    for more in _matches(patterns[0], trees[0], found):
        yield from _all_match(patterns[1:], trees[1:], more)


@functools.cache
def _pattern(shape: str) -> Pattern:
    return _lowered(ast.parse(shape, mode="eval").body)


def _lowered(node: ast.expr) -> Pattern:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return ["capture" if name.isupper() else "name", name]
        case ast.Attribute(ast.Name(prefix), field) if prefix in _PREFIXES:
            return ["name", f"{prefix}.{field}"]
        case ast.Attribute(owner, field):
            return ["field", field, _lowered(owner)]
        case ast.Call(function, args, keywords):
            return _call(function, [_lowered(arg) for arg in args], keywords)
        case ast.List(items):
            return ["list", *map(_lowered, items)]
        case ast.ListComp(result, [loop]) | ast.GeneratorExp(result, [loop]):
            test = _lowered(loop.ifs[0]) if loop.ifs else True
            return ["for", ast.unparse(loop.target), _lowered(loop.iter), test, _lowered(result)]
    return _operation(node)


def _operation(node: ast.expr) -> Pattern:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return ["not", _lowered(operand)]
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.UnaryOp(ast.USub(), operand):
            return ["-", 0, _lowered(operand)]
        case ast.BinOp(left, sign, right):
            return [_SIGNS[type(sign)], _lowered(left), _lowered(right)]
        case ast.Compare(left, [comparison], [right]):
            return [_SIGNS[type(comparison)], _lowered(left), _lowered(right)]
        case ast.BoolOp(word, parts):
            return ["and" if isinstance(word, ast.And) else "or", *map(_lowered, parts)]
        case ast.IfExp(test, then, otherwise):
            return ["if", _lowered(test), _lowered(then), _lowered(otherwise)]
        case ast.Subscript(items, index):
            return ["index", _lowered(items), _lowered(index), ["capture", "OTHERWISE"]]
    raise ValueError(f"A shape cannot hold {ast.unparse(node)}.")


def _call(function: ast.expr, args: list[Pattern], keywords: list[ast.keyword]) -> Pattern:
    match function, keywords:
        case ast.Name("ceil"), _:
            return ["-", 0, ["//", args[0], -1]]
        case ast.Name("range"), _:
            return ["range", *args]
        case ast.Name("sorted"), [ast.keyword(value=ast.Lambda(names, key))]:
            return ["sort", names.args[0].arg, args[0], _lowered(key)]
        case ast.Name(name), _ if name in _LIST_OPERATORS:
            return [name, args[0] if len(args) == 1 else ["list", *args]]
    return [*_lowered(function), *args]
