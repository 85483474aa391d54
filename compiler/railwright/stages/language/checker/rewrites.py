"""Recognizes a condition that is written as one would say it, and gives the same condition in the language."""

import ast
from collections.abc import Callable

from railwright.stages.language.scope import CONSTANTS, Scope, Signature, function_signature, functions_of
from railwright.stages.language.types import fits, item_of, list_of
from railwright_runtime.contract.rules import Tree

PLACES_OF_UNSOLD = {"train": "`depot` or `pool`", "share": "`ipo` or `pool`", "card": "`deck`"}

_TRUTH_VALUES = {*CONSTANTS, "True", "False"}


def shortened_condition(
    node: ast.BoolOp, written: Callable[[ast.expr], str], is_vague: Callable[[ast.expr], bool]
) -> tuple[ast.expr, str] | None:
    """For `a == b or c` and `a and b in c`: the first bare id, and the condition written in full."""

    def are_bare_ids(terms: list[ast.expr]) -> bool:
        vague = all(isinstance(term, ast.Name | ast.Constant) and is_vague(term) for term in terms)
        return vague and _TRUTH_VALUES.isdisjoint(map(written, terms))

    either = isinstance(node.op, ast.Or)
    match node.values:
        case [ast.Compare(left, [ast.Eq() | ast.NotEq() as op], [right]), *ids] if are_bare_ids(ids):
            if either or isinstance(op, ast.NotEq):
                sign = "in" if isinstance(op, ast.Eq) else "not in"
                return ids[0], f"{written(left)} {sign} [{', '.join(map(written, [right, *ids]))}]"
        case [*ids, ast.Compare(left, [ast.In() | ast.NotIn() as op], [right])] if are_bare_ids(ids):
            sign = "in" if isinstance(op, ast.In) else "not in"
            tests = [f"{written(each)} {sign} {written(right)}" for each in [*ids, left]]
            return ids[0], (" or " if either else " and ").join(tests)
    return None


def equality(first: str, first_type: str, second: str, second_type: str) -> str | None:
    """How two things of different types may be compared after all."""
    return _part_of(first, first_type, second, second_type) or _part_of(second, second_type, first, first_type)


def _part_of(whole: str, whole_type: str, part: str, part_type: str) -> str | None:
    if fits(part_type, item_of(whole_type) or ""):
        return f"{part} in {whole}"
    fields = _fields_of(whole_type, part_type)
    return f"{whole}.{fields[0]} == {part}" if len(fields) == 1 else None


def membership(item: str, item_type: str, whole: str, whole_type: str) -> str | None:
    """How to look for a thing in something that is not a list of such things."""
    fields = _fields_of(whole_type, list_of(item_type))
    if len(fields) == 1:
        return f"{item} in {whole}.{fields[0]}"
    field = item_type.lower()
    if field in _fields_of(item_of(whole_type) or "", item_type):
        return f"any(x.{field} == {item} for x in {whole})"
    return None


def _fields_of(owner: str, kind: str) -> list[str]:
    """The fields of one type that take no arguments and give another type."""
    return [word for word in functions_of(owner) if function_signature(f"{owner}.{word}") == Signature({}, kind)]


def kind_of_holder(holder: str, op: ast.cmpop, word: str, scope: Scope) -> str:
    """The hint for `source is company`."""
    negation, sign = ("not ", "!=") if isinstance(op, ast.IsNot) else ("", "==")
    hint = f"For any {word}, write `{negation}{holder}.is_{word}`."
    if word in scope.locals:
        hint += f" For the one that this rule calls `{word}`, write `{holder} {sign} {word}`."
    return hint


def thing_held_by(holder: Tree, scope: Scope) -> str | None:
    """Whether a tree gives the holder of a `train`, a `share` or a `card`."""
    match holder:
        case ["call", "Share.holder", _]:
            return "share"
        case ["call", "Card.owner", _]:
            return "card"
        case ["local", "source"] if scope.locals.get("train") == "Train":
            return "train"
        case ["local", "e.source" | "e.target"]:
            return next((thing for thing in ("train", "card") if thing in scope.event_facts()), "share")
    return None
