"""Calls of functions and values, and the built-in functions of numbers and lists."""

import ast
from collections.abc import Callable

from railwright.stages.language import codes
from railwright.stages.language.checker import names
from railwright.stages.language.checker.base import Checker
from railwright.stages.language.checker.errors import UnknownName
from railwright.stages.language.checker.lists import with_loop_name
from railwright.stages.language.keywords import BUILTINS
from railwright.stages.language.scope import Scope, Typed, global_functions
from railwright.stages.language.types import item_of, list_of
from railwright_runtime.contract.rules import Tree


def call(checker: Checker, node: ast.Call, scope: Scope, expected: str | None) -> Typed:
    if isinstance(node.func, ast.Attribute):
        return names.member(checker, node.func, node, scope)
    if not isinstance(node.func, ast.Name):
        raise checker.unsupported(node)
    word = "count" if node.func.id == "len" else node.func.id
    callee = names.find_callee(checker, word)
    # Only a built-in that came after format 1 can share its name with a title's value, and then the value wins.
    if word in BUILTINS and (callee is None or checker.standard):
        return _builtin(checker, word, node, scope, item_of(expected))
    if callee is None:
        known = [*checker.context.values, *BUILTINS, *global_functions()]
        raise UnknownName("value or function", word, known, checker.span(node.func))
    return names.ask(checker, callee, word, node, scope)


def _builtin(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed:
    builtin = BUILTINS[word]
    found = None
    if word == "sorted" or not node.keywords:
        found = LOWERINGS[word](checker, word, node, scope, expected_item)
    if found is None:
        hint = f"It is {builtin.usage}: {builtin.meaning}"
        raise checker.mistake(codes.ARGUMENTS, node, f"`{word}` is not used like this.", hint)
    checker.context.need(builtin.needs)
    return found


# Each function below gives None if the call has the wrong number of arguments.


def _count(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed | None:
    if len(node.args) != 1:
        return None
    items, _ = checker.check_list(node.args[0], scope)
    return Typed([word, items], "number")


def _of_numbers(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed | None:
    if len(node.args) != 1:
        return None
    return Typed([word, checker.check(node.args[0], scope, "list[number]")], "number")


def _extreme(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed | None:
    if len(node.args) < 2:
        return _of_numbers(checker, word, node, scope, expected_item)
    numbers = [checker.check(each, scope, "number") for each in node.args]
    return Typed([word, ["list", *numbers]], "number")


def _of_tests(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed | None:
    if len(node.args) != 1:
        return None
    return Typed([word, checker.check(node.args[0], scope, "list[bool]")], "bool")


def _of_a_number(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed | None:
    if len(node.args) != 1:
        return None
    number = checker.check(node.args[0], scope, "number")
    trees: dict[str, Tree] = {
        "abs": ["abs", number],
        "floor": ["//", number, 1],
        "ceil": ["-", 0, ["//", number, -1]],
    }
    return Typed(trees[word], "number")


def _range(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed | None:
    if not 1 <= len(node.args) <= 3:
        return None
    bounds = [checker.check(each, scope, "number") for each in node.args]
    if len(bounds) == 1:
        bounds.insert(0, 0)  # the start
    if len(bounds) == 2:
        bounds.append(1)  # the step
    return Typed([word, *bounds], "list[number]")


def _of_a_list(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed | None:
    if len(node.args) != 1:
        return None
    items, item_type = checker.check_list(node.args[0], scope, expected_item)
    return Typed([word, items], list_of(item_type))


def _sorted(checker: Checker, word: str, node: ast.Call, scope: Scope, expected_item: str | None) -> Typed | None:
    match node.args, node.keywords:
        case [numbers], []:
            return Typed(["sort", "x", checker.check(numbers, scope, "list[number]"), ["local", "x"]], "list[number]")
        case [things], [ast.keyword(arg="key", value=ast.Lambda(args=ast.arguments(args=[argument]), body=key))]:
            items, item_type = checker.check_list(things, scope, expected_item)
            inner = with_loop_name(checker, argument.arg, key, item_type, scope)
            return Typed(["sort", argument.arg, items, checker.check(key, inner, "number")], list_of(item_type))
    return None


LOWERINGS: dict[str, Callable[[Checker, str, ast.Call, Scope, str | None], Typed | None]] = {
    "count": _count,
    "sum": _of_numbers,
    "min": _extreme,
    "max": _extreme,
    "any": _of_tests,
    "all": _of_tests,
    "abs": _of_a_number,
    "floor": _of_a_number,
    "ceil": _of_a_number,
    "range": _range,
    "unique": _of_a_list,
    "reversed": _of_a_list,
    "sorted": _sorted,
}
