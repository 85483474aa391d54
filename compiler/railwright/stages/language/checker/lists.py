"""Lists that are written out, comprehensions, and indexing."""

import ast

from railwright.stages.language import codes
from railwright.stages.language.checker.base import Checker
from railwright.stages.language.checker.errors import Mistake
from railwright.stages.language.checker.operators import joined_by
from railwright.stages.language.scope import RESERVED, Scope, Typed
from railwright.stages.language.types import NONE, common, item_of, list_of
from railwright_runtime.contract.rules import Tree
from railwright_runtime.vocabulary import LONGEST_LIST

# What an index past the end gives. For any other type, it gives None.
_EMPTY: dict[str, Tree] = {"number": 0, "bool": False, "text": ""}


def list_literal(checker: Checker, node: ast.List, scope: Scope, expected: str | None) -> Typed:
    if not node.elts:
        return Typed(["list"], list_of(NONE))
    first = _item(checker, node.elts[0], scope, item_of(expected))
    trees = [first.tree]
    item_type = first.type
    for each in node.elts[1:]:
        found = _item(checker, each, scope, item_of(expected) or item_type)
        widened = common(item_type, found.type)
        if widened is None:
            raise checker.mismatch(each, found.type, item_type)
        item_type = widened
        trees.append(found.tree)
    if item_type == NONE:
        raise _only_none(checker, node)
    return Typed(["list", *trees], list_of(item_type))


def comprehension(checker: Checker, node: ast.ListComp | ast.GeneratorExp, scope: Scope, expected: str | None) -> Typed:
    if len(node.generators) != 1:
        raise checker.unsupported(node)
    loop = node.generators[0]
    if not isinstance(loop.target, ast.Name) or loop.is_async:
        raise checker.mistake(codes.SYNTAX, loop.target, "`for` takes one name.", "Write `for x in list`.")
    name = loop.target.id
    only_filters = isinstance(node.elt, ast.Name) and node.elt.id == name
    items, item_type = checker.check_list(loop.iter, scope, item_of(expected) if only_filters else None)
    inner = with_loop_name(checker, name, loop.target, item_type, scope)
    tests = [checker.check(each, inner, "bool") for each in loop.ifs]
    result = _item(checker, node.elt, inner, item_of(expected))
    if result.type == NONE and item_type != NONE:
        raise _only_none(checker, node.elt)
    return Typed(["for", name, items, joined_by("and", tests or [True]), result.tree], list_of(result.type))


def index(checker: Checker, node: ast.Subscript, scope: Scope, expected: str | None) -> Typed:
    if isinstance(node.slice, ast.Slice):
        return _slice(checker, node, node.slice, scope, expected)
    items, item_type = checker.check_list(node.value, scope, None if item_of(expected) else expected)
    position = checker.check(node.slice, scope, "number")
    return Typed(["index", items, position, _EMPTY.get(item_type)], item_type)


def _slice(checker: Checker, node: ast.Subscript, bounds: ast.Slice, scope: Scope, expected: str | None) -> Typed:
    if bounds.step is not None:
        message = "A part of a list has a start and an end, and no step."
        raise checker.mistake(codes.SYNTAX, node, message, "For the last item first, write reversed(list).")
    items, item_type = checker.check_list(node.value, scope, item_of(expected))
    start = 0 if bounds.lower is None else checker.check(bounds.lower, scope, "number")
    stop = LONGEST_LIST if bounds.upper is None else checker.check(bounds.upper, scope, "number")
    checker.context.need("procedures")
    return Typed(["slice", items, start, stop], list_of(item_type))


def with_loop_name(checker: Checker, name: str, node: ast.expr, kind: str, scope: Scope) -> Scope:
    if name in RESERVED:
        message = f"The name '{name}' already means something."
        raise checker.mistake(codes.BAD_NAME, node, message, "Choose another name.")
    return scope.having({name: kind})


def _item(checker: Checker, node: ast.expr, scope: Scope, expected: str | None) -> Typed:
    found = checker.infer(node, scope, expected)
    if item_of(found.type):
        raise checker.mistake(codes.WRONG_TYPE, node, "A list cannot hold lists.", "Join lists with +.")
    return found


def _only_none(checker: Checker, node: ast.expr) -> Mistake:
    return checker.mistake(codes.WRONG_TYPE, node, "This list holds nothing but None.", "An empty list is [].")
