"""Equality, order and membership."""

import ast

from railwright.stages.language import codes
from railwright.stages.language.checker import rewrites
from railwright.stages.language.checker.base import Checker
from railwright.stages.language.checker.names import is_vague
from railwright.stages.language.checker.operators import check_pair, joined_by
from railwright.stages.language.scope import Scope, Typed
from railwright.stages.language.types import NONE, PLAIN, common, item_of, list_of, noun
from railwright_runtime.contract.names import BANK
from railwright_runtime.contract.rules import Tree
from railwright_runtime.contract.trees import operands

_ORDER = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_EQUALITY = {ast.Eq: "==", ast.Is: "==", ast.NotEq: "!=", ast.IsNot: "!="}


def comparison(checker: Checker, node: ast.Compare, scope: Scope, expected: str | None) -> Typed:
    """As in Python, `a < b < c` means `a < b and b < c`."""
    tests = []
    left = node.left
    for op, right in zip(node.ops, node.comparators, strict=True):
        if type(op) in _EQUALITY:
            tests.append(_equality(checker, left, op, right, scope))
        elif type(op) in _ORDER:
            tests.append(_order(checker, left, op, right, scope))
        elif isinstance(op, ast.In):
            tests.append(_membership(checker, left, right, scope))
        else:
            tests.append(["not", _membership(checker, left, right, scope)])
        left = right
    return Typed(joined_by("and", tests), "bool")


def _equality(checker: Checker, left: ast.expr, op: ast.cmpop, right: ast.expr, scope: Scope) -> Tree:
    word = checker.written(right)
    asks_for_kind = isinstance(op, ast.Is | ast.IsNot) and word in ("company", "player")
    if asks_for_kind and checker.infer(left, scope).type == "Holder":
        holder = checker.written(left)
        message = f"`is` does not ask what kind of thing `{holder}` is."
        raise checker.mistake(codes.WRONG_TYPE, right, message, rewrites.kind_of_holder(holder, op, word, scope))
    pair = check_pair(checker, left, right, scope, compared_by=op)
    if pair.type == "Holder" and pair.left == BANK:
        _refuse_the_bank(checker, left, pair.right, scope)
    elif pair.type == "Holder" and pair.right == BANK:
        _refuse_the_bank(checker, right, pair.left, scope)
    return [_EQUALITY[type(op)], pair.left, pair.right]


def _order(checker: Checker, left: ast.expr, op: ast.cmpop, right: ast.expr, scope: Scope) -> Tree:
    pair = check_pair(checker, left, right, scope, compared_by=op)
    sign = _ORDER[type(op)]
    if pair.type == "number":
        return [sign, pair.left, pair.right]
    if pair.type == "Phase":
        return [sign, ["call", "Phase.number", pair.left], ["call", "Phase.number", pair.right]]
    if pair.type in ("Train", "Color"):
        hint = f"List all that you mean, as in `{checker.written(left)} in [{checker.written(right)}]`."
    elif pair.type in PLAIN:
        hint = "Compare numbers or phases."
    else:
        hint = "Use == or !=, or compare a number that each has."
    message = f"{noun(pair.type).capitalize()} is not more or less than another."
    raise checker.mistake(codes.WRONG_TYPE, left, message, hint)


def _membership(checker: Checker, left: ast.expr, right: ast.expr, scope: Scope) -> Tree:
    if is_vague(checker, left, scope):
        items = checker.infer(right, scope)
        item = checker.infer(left, scope, item_of(items.type))
    else:
        item = checker.infer(left, scope)
        items = checker.infer(right, scope, list_of(item.type))
    item_type = item_of(items.type)
    if item_type is None or not _can_be_among(item.type, item_type):
        fix = rewrites.membership(checker.written(left), item.type, checker.written(right), items.type)
        if item_type is None:
            raise checker.not_a_list(right, items.type, fix)
        raise checker.mismatch(left, item.type, item_type, fix)
    if isinstance(right, ast.List):
        for node, tree in zip(right.elts, operands(items.tree), strict=True):
            if tree == BANK:
                _refuse_the_bank(checker, node, item.tree, scope)
    return ["in", item.tree, items.tree]


def _can_be_among(kind: str, item_type: str) -> bool:
    if item_type == NONE:
        return True
    # Both are holders, but a player is never in a list of companies.
    if {kind, item_type} == {"Player", "Company"}:
        return False
    return common(kind, item_type) is not None


def _refuse_the_bank(checker: Checker, bank: ast.expr, holder: Tree, scope: Scope) -> None:
    """Players say that unsold things are the bank's. A rule that asked so would never hold."""
    thing = rewrites.thing_held_by(holder, scope)
    if thing:
        message = f"The bank holds only money, so it never has a {thing}."
        raise checker.mistake(codes.WRONG_TYPE, bank, message, f"Write {rewrites.PLACES_OF_UNSOLD[thing]}.")
