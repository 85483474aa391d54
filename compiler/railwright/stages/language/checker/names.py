"""What a name means, alone or after a dot.

A built-in name that came after format 1 is tried last, so that it never takes the place of a title's own name. In the
standard rules it is tried first, so that a title's name never takes its place there.
"""

import ast
from typing import Literal, NamedTuple

from railwright.stages.language.checker import hints
from railwright.stages.language.checker.base import Checker
from railwright.stages.language.checker.errors import Mistake, UnknownName
from railwright.stages.language.checker.literals import truth_or_none
from railwright.stages.language.scope import CONSTANTS, EVENT, Scope, Signature, Typed, function_signature
from railwright.stages.language.types import noun, owner_types, single_type
from railwright_runtime.vocabulary import FUNCTIONS

# An id of one of these types is understood even where no type is expected.
_NAMED_ALONE = ("Card", "Company", "Player", "Holder", "Hex", "Train", "Border", "Deck")


class Callee(NamedTuple):
    """A function or a value that is named without a dot."""

    kind: Literal["call", "value"]
    id: str
    signature: Signature
    needs: str | None


def find_callee(checker: Checker, word: str) -> Callee | None:
    values = checker.context.values
    function = FUNCTIONS.get(word)
    if function and (checker.standard or not function.needs or word not in values):
        return Callee("call", word, function_signature(word), function.needs)
    key = checker.context.key_of("values", word, standard=checker.standard)
    if key in values:
        return Callee("value", key, values[key], checker.context.needs_of("values", key))
    return None


def ask(checker: Checker, callee: Callee, word: str, node: ast.expr, scope: Scope) -> Typed:
    if callee.kind == "value":
        checker.context.use("values", callee.id)
    checker.context.need(callee.needs)
    arguments = checker.check_arguments(word, callee.signature, node, scope)
    return Typed([callee.kind, callee.id, *arguments], callee.signature.type)


def name(checker: Checker, node: ast.Name, scope: Scope, expected: str | None) -> Typed:
    word = node.id
    kind = single_type(expected) if expected else None
    if word in scope.locals:
        return Typed(["local", word], scope.locals[word])
    if checker.standard and not _is_standard_parameter(checker, word, scope):
        found = _later_name(checker, node, scope) or _first_choice(checker, node, scope, kind)
    else:
        found = _first_choice(checker, node, scope, kind) or _later_name(checker, node, scope)
    if found is None:
        raise hints.unknown_name(checker.context, word, scope, kind, checker.span(node))
    return found


def _is_standard_parameter(checker: Checker, word: str, scope: Scope) -> bool:
    return word in scope.params and checker.context.is_standard(scope.params[word].path)


def _first_choice(checker: Checker, node: ast.Name, scope: Scope, expected: str | None) -> Typed | None:
    """A name of the title's own, or one that format 1 had."""
    word, context = node.id, checker.context
    if word in scope.params:
        context.used.add(scope.params[word].path)
        return scope.params[word].value
    if word == "self" and scope.carrier:
        return Typed(scope.carrier.id, scope.carrier.type)
    if word in CONSTANTS:
        return truth_or_none(CONSTANTS[word])
    if expected and word in context.ids.get(expected, ()):
        return Typed(word, expected)
    callee = find_callee(checker, word)
    if callee and not callee.needs:
        return ask(checker, callee, word, node, scope)
    kind = _type_of_id(checker, word)
    return Typed(word, kind) if kind else None


def _later_name(checker: Checker, node: ast.Name, scope: Scope) -> Typed | None:
    if node.id in scope.later_facts:
        return _later_fact(checker, node.id, scope)
    callee = find_callee(checker, node.id)
    if callee and callee.needs:
        return ask(checker, callee, node.id, node, scope)
    return None


def _later_fact(checker: Checker, word: str, scope: Scope) -> Typed:
    fact = scope.later_facts[word]
    checker.context.need(fact.needs)
    return Typed(["local", word], fact.type)


def _type_of_id(checker: Checker, word: str) -> str | None:
    return next((kind for kind in _NAMED_ALONE if word in checker.context.ids.get(kind, ())), None)


def is_vague(checker: Checker, node: ast.expr, scope: Scope) -> bool:
    """Whether the type of a node depends on what it is compared with, as that of a bare id does."""
    if isinstance(node, ast.Name):
        return not _has_own_type(checker, node.id, scope)
    if isinstance(node, ast.List):
        return all(is_vague(checker, each, scope) for each in node.elts)
    return isinstance(node, ast.Constant)


def _has_own_type(checker: Checker, word: str, scope: Scope) -> bool:
    if word == "self" or word in scope.locals or word in scope.params:
        return True
    callee = find_callee(checker, word)
    if callee and not callee.needs:
        return True
    is_later_name = callee is not None or word in scope.later_facts
    return is_later_name and (checker.standard or not checker.context.is_id(word))


def field(checker: Checker, node: ast.Attribute, scope: Scope, expected: str | None) -> Typed:
    return member(checker, node, None, scope)


def member(checker: Checker, node: ast.Attribute, call: ast.Call | None, scope: Scope) -> Typed:
    """What follows a dot: a fact of the event, a function or a variable. `call` is the call around it, if any."""
    root = node.value.id if isinstance(node.value, ast.Name) else None
    if root == "e" and call is None and scope.event_facts():
        return _event_fact(checker, node, scope)
    if root in ("game", "turn"):
        owner = None
        kinds = [root, root.title()]
        whose = f"the {root}"
    else:
        owner = checker.infer(node.value, scope, _expected_owner(checker, node.value))
        kinds = owner_types(owner.type)
        whose = noun(owner.type)

    for full_name in _members_in_order(checker, kinds, node.attr):
        if full_name in checker.context.vars and call is None and not _function_comes_first(checker, full_name):
            checker.context.use("vars", full_name)
            return Typed(["var", full_name, owner.tree if owner else "game"], checker.context.vars[full_name])
        if full_name in FUNCTIONS:
            checker.context.need(FUNCTIONS[full_name].needs)
            signature = function_signature(full_name)
            arguments = checker.check_arguments(node.attr, signature, call or node, scope)
            if owner:
                arguments.insert(0, owner.tree)
            return Typed(["call", full_name, *arguments], signature.type)
    raise _unknown_member(checker, node, kinds, whose)


def _function_comes_first(checker: Checker, full_name: str) -> bool:
    return full_name in FUNCTIONS and (checker.standard or not FUNCTIONS[full_name].needs)


def _members_in_order(checker: Checker, kinds: list[str], word: str) -> list[str]:
    """The full names that a word after a dot could have, in the order that they are tried."""

    def rank(full_name: str) -> int:
        if _function_comes_first(checker, full_name):
            return 0
        return 1 if full_name in checker.context.vars else 2

    return sorted((f"{kind}.{word}" for kind in kinds), key=rank)


def _expected_owner(checker: Checker, node: ast.expr) -> str | None:
    """Before a dot, a text in quotes is an id."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return _type_of_id(checker, node.value) or "Holder"
    return None


def _event_fact(checker: Checker, node: ast.Attribute, scope: Scope) -> Typed:
    word = EVENT + node.attr
    if word in scope.locals:
        return Typed(["local", word], scope.locals[word])
    if word in scope.later_facts:
        return _later_fact(checker, word, scope)
    raise UnknownName("fact of this event called", node.attr, scope.event_facts(), _after_the_dot(checker, node))


def _unknown_member(checker: Checker, node: ast.Attribute, kinds: list[str], whose: str) -> Mistake | UnknownName:
    full_names = [*FUNCTIONS, *checker.context.vars]
    if kinds == ["Holder"]:
        for narrower in ("Player", "Company"):
            if f"{narrower}.{node.attr}" in full_names:
                return checker.mismatch(node.value, "Holder", narrower)
    fields = {}
    for full_name in full_names:
        owner, _, word = full_name.partition(".")
        if owner in kinds:
            fields[word] = full_name
    return hints.unknown_field(checker.context, whose, node.attr, fields, _after_the_dot(checker, node))


def _after_the_dot(checker: Checker, node: ast.Attribute) -> tuple[int, int]:
    _, end = checker.span(node)
    return end - len(node.attr), end
