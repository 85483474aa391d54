"""Numbers, texts, truth values, and ids that are written as numbers or in quotes."""

import ast
import re
from fractions import Fraction

from railwright.stages.language import codes
from railwright.stages.language.checker.base import Checker
from railwright.stages.language.checker.errors import UnknownName
from railwright.stages.language.scope import Scope, Typed
from railwright.stages.language.types import NONE, bare_noun, single_type
from railwright_runtime.vocabulary import LARGEST_NUMBER


def constant(checker: Checker, node: ast.Constant, scope: Scope, expected: str | None) -> Typed:
    value = node.value
    if value is None or isinstance(value, bool):
        return truth_or_none(value)
    kind = single_type(expected) if expected else None
    if kind in checker.context.ids:
        word = value if isinstance(value, str) else checker.written(node)
        return _id(checker, node, word, kind)
    if isinstance(value, str):
        return Typed(value, "text")
    return _number(checker, node)


def truth_or_none(value: bool | None) -> Typed:
    return Typed(value, NONE if value is None else "bool")


def _id(checker: Checker, node: ast.Constant, word: str, kind: str) -> Typed:
    ids = checker.context.ids[kind]
    if word not in ids:
        raise UnknownName(bare_noun(kind), word, ids, checker.span(node))
    return Typed(word, kind)


def _number(checker: Checker, node: ast.Constant) -> Typed:
    """A number is read from its text, since Python's float would not be exact."""
    text = checker.written(node)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", text):
        hint = f"Write {text.replace('.', '')}, or {text.rstrip('0').rstrip('.')}."
        raise checker.mistake(codes.SYNTAX, node, f"The point in {text} may mark thousands or decimals.", hint)
    number = Fraction(text) if re.fullmatch(r"\d{0,16}\.?\d{1,16}", text) else None
    if number is None or max(number.numerator, number.denominator) > LARGEST_NUMBER:
        raise checker.mistake(codes.SYNTAX, node, f"`{text[:40]}` is not a plain number.", "Write up to 15 digits.")
    if number.denominator == 1:
        return Typed(number.numerator, "number")
    return Typed(["/", number.numerator, number.denominator], "number")
