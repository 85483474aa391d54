"""Conditions written as they are said at the table, and the same thing in the language."""

import ast
from collections.abc import Callable
from typing import Any

from railwright.stages.language.scope import CONSTANTS, Scope
from railwright.stages.language.slips import fields_of
from railwright.stages.language.types import fits, item_of, list_of

Written = Callable[[ast.AST | None], str]

_TRUTHS = {*CONSTANTS, "True", "False"}
_LIES_IN = {"train": "`depot` or `pool`", "share": "`ipo` or `pool`", "card": "`deck`"}


def shortened(node: ast.BoolOp, written: Written, vague: Callable[[ast.expr], bool]) -> tuple[ast.expr, str] | None:
    """For `a == b or c` and `a and b in c`: the first bare id, and the whole condition."""

    def bare(terms: list[ast.expr]) -> bool:
        ids = all(isinstance(each, ast.Name | ast.Constant) and vague(each) for each in terms)
        return ids and _TRUTHS.isdisjoint(map(written, terms))

    either = isinstance(node.op, ast.Or)
    match node.values:
        case [ast.Compare(left, [ast.Eq() | ast.NotEq() as op], [right]), *rest] if bare(rest):
            if either or isinstance(op, ast.NotEq):
                sign = "in" if isinstance(op, ast.Eq) else "not in"
                return rest[0], f"{written(left)} {sign} [{', '.join(map(written, [right, *rest]))}]"
        case [*ids, ast.Compare(left, [ast.In() | ast.NotIn() as op], [right])] if bare(ids):
            sign = "in" if isinstance(op, ast.In) else "not in"
            tests = (f"{written(each)} {sign} {written(right)}" for each in [*ids, left])
            return ids[0], (" or " if either else " and ").join(tests)
    return None


def equality(a: str, a_type: str, b: str, b_type: str) -> str | None:
    """How two things of different types may be compared after all."""
    for whole, kind, part, part_kind in ((a, a_type, b, b_type), (b, b_type, a, a_type)):
        if fits(part_kind, item_of(kind) or ""):
            return f"{part} in {whole}"
        if len(fields := fields_of(kind, part_kind)) == 1:
            return f"{whole}.{fields[0]} == {part}"
    return None


def membership(item: str, kind: str, whole: str, whole_kind: str) -> str | None:
    """How to look for a thing in what is no list of such things."""
    if len(fields := fields_of(whole_kind, list_of(kind))) == 1:
        return f"{item} in {whole}.{fields[0]}"
    if kind.lower() in fields_of(item_of(whole_kind) or "", kind):
        return f"any(x.{kind.lower()} == {item} for x in {whole})"
    return None


def kind_or_one(holder: str, op: ast.cmpop, word: str, scope: Scope) -> tuple[str, str]:
    """The message and the hint for `source is company`."""
    no, sign = ("not ", "!=") if isinstance(op, ast.IsNot) else ("", "==")
    one = f" For the one that this rule calls `{word}`, write `{holder} {sign} {word}`." if word in scope.locals else ""
    return (
        f"`is` does not ask what kind of thing `{holder}` is.",
        f"For any {word}, write `{no}{holder}.is_{word}`.{one}",
    )


def never_the_bank(holder: Any, scope: Scope) -> tuple[str, str] | None:
    """Where this is the place of a train, a share or a card: which of them, and what players mean by the bank."""
    match holder:
        case ["call", "Share.holder", _]:
            thing: str | None = "share"
        case ["call", "Card.owner", _]:
            thing = "card"
        case ["local", "source"] if scope.locals.get("train") == "Train":
            thing = "train"
        case ["local", "e.source" | "e.target"]:
            thing = next((each for each in ("train", "card") if f"e.{each}" in scope.locals), "share")
        case _:
            thing = None
    return (thing, _LIES_IN[thing]) if thing else None
