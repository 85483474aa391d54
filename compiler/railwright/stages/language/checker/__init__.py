"""Gives each part of a parsed expression its type, and lowers it to a JSON tree. Nothing is ever run."""

import ast

from railwright.stages.language.checker import calls, comparisons, lists, literals, names, operators
from railwright.stages.language.checker.base import Checker, Rule
from railwright.stages.language.checker.errors import Mistake, Span, UnknownName
from railwright.stages.language.context import Context

__all__ = ["Checker", "Mistake", "Span", "UnknownName", "checker_for"]

# The parts of Python's syntax that the language has. Any other part is refused.
_RULES: dict[type[ast.expr], Rule] = {
    ast.Constant: literals.constant,
    ast.Name: names.name,
    ast.Attribute: names.field,
    ast.Call: calls.call,
    ast.BoolOp: operators.and_or,
    ast.UnaryOp: operators.unary,
    ast.BinOp: operators.arithmetic,
    ast.IfExp: operators.conditional,
    ast.Compare: comparisons.comparison,
    ast.List: lists.list_literal,
    ast.ListComp: lists.comprehension,
    ast.GeneratorExp: lists.comprehension,
    ast.Subscript: lists.index,
}


def checker_for(context: Context, text: str, *, standard: bool) -> Checker:
    """A checker for one expression. `standard` says that it is written in the standard rules."""
    return Checker(context, text, _RULES, standard=standard)
