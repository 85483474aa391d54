"""Arithmetic, `and`, `or`, `not`, and `a if test else b`."""

import ast
from typing import NamedTuple

from railwright.stages.language import codes
from railwright.stages.language.checker import rewrites
from railwright.stages.language.checker.base import Checker
from railwright.stages.language.checker.names import is_vague
from railwright.stages.language.scope import Scope, Typed
from railwright.stages.language.types import common, item_of
from railwright_runtime.contract.rules import Tree

_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}


class Pair(NamedTuple):
    left: Tree
    right: Tree
    type: str


def and_or(checker: Checker, node: ast.BoolOp, scope: Scope, expected: str | None) -> Typed:
    word = "and" if isinstance(node.op, ast.And) else "or"
    shortened = rewrites.shortened_condition(node, checker.written, lambda each: is_vague(checker, each, scope))
    if shortened:
        bare_id, whole = shortened
        message = f"Each side of `{word}` must be a whole condition."
        raise checker.mistake(codes.WRONG_TYPE, bare_id, message, f"Write `{whole}`.")
    conditions = [checker.check(each, scope, "bool") for each in node.values]
    return Typed(joined_by(word, conditions), "bool")


def joined_by(word: str, conditions: list[Tree]) -> Tree:
    """The tree is balanced, so that a long row of conditions stays within the limit on depth."""
    if len(conditions) == 1:
        return conditions[0]
    middle = len(conditions) // 2
    return [word, joined_by(word, conditions[:middle]), joined_by(word, conditions[middle:])]


def unary(checker: Checker, node: ast.UnaryOp, scope: Scope, expected: str | None) -> Typed:
    if isinstance(node.op, ast.Not):
        return Typed(["not", checker.check(node.operand, scope, "bool")], "bool")
    if isinstance(node.op, ast.Invert):
        raise checker.unsupported(node)
    number = checker.check(node.operand, scope, "number")
    if isinstance(node.op, ast.UAdd):
        return Typed(number, "number")
    if isinstance(number, int):
        return Typed(-number, "number")
    return Typed(["-", 0, number], "number")


def arithmetic(checker: Checker, node: ast.BinOp, scope: Scope, expected: str | None) -> Typed:
    sign = _SIGNS.get(type(node.op))
    if sign is None:
        raise checker.unsupported(node)
    if sign == "+":
        return _sum_or_join(checker, node, scope, expected)
    # Python reads `5% + 1` as `5 % (+1)`.
    if sign == "%" and isinstance(node.right, ast.UnaryOp):
        message = "Here % would give the remainder of a division, not a percentage."
        raise checker.mistake(codes.SYNTAX, node, message, "Write a percentage as a decimal, such as 0.05 for 5%.")
    left = checker.check(node.left, scope, "number")
    right = checker.check(node.right, scope, "number")
    return Typed([sign, left, right], "number")


def _sum_or_join(checker: Checker, node: ast.BinOp, scope: Scope, expected: str | None) -> Typed:
    pair = check_pair(checker, node.left, node.right, scope, expected if item_of(expected) else None)
    if item_of(pair.type):
        return Typed(["join", pair.left, pair.right], pair.type)
    if pair.type != "number":
        raise checker.mismatch(node.left, pair.type, "number")
    return Typed(["+", pair.left, pair.right], "number")


def conditional(checker: Checker, node: ast.IfExp, scope: Scope, expected: str | None) -> Typed:
    test = checker.check(node.test, scope, "bool")
    branches = check_pair(checker, node.body, node.orelse, scope, expected)
    return Typed(["if", test, branches.left, branches.right], branches.type)


def check_pair(
    checker: Checker,
    left: ast.expr,
    right: ast.expr,
    scope: Scope,
    expected: str | None = None,
    compared_by: ast.cmpop | None = None,
) -> Pair:
    """Two things of one type. The one whose type is certain is read first, so that it can explain the other."""
    swapped = is_vague(checker, left, scope) and not is_vague(checker, right, scope)
    first_node, second_node = (right, left) if swapped else (left, right)
    first = checker.infer(first_node, scope, expected)
    if isinstance(compared_by, ast.Lt | ast.LtE | ast.Gt | ast.GtE) and item_of(first.type):
        raise checker.mismatch(first_node, first.type, "number")
    second = checker.infer(second_node, scope, expected or first.type)
    kind = common(first.type, second.type)
    if kind is None:
        fix = None
        if isinstance(compared_by, ast.Eq | ast.Is):
            fix = rewrites.equality(checker.written(first_node), first.type, checker.written(second_node), second.type)
        raise checker.mismatch(second_node, second.type, first.type, fix)
    if swapped:
        return Pair(second.tree, first.tree, kind)
    return Pair(first.tree, second.tree, kind)
