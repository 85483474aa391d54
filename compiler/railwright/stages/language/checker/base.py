"""What the rules for all kinds of expression share: the recursion, its limits, and the usual errors."""

import ast
from collections.abc import Callable, Mapping
from typing import Any

from railwright.diagnostics import Code
from railwright.stages.language import codes
from railwright.stages.language.checker import hints
from railwright.stages.language.checker.errors import Mistake, Span
from railwright.stages.language.context import Context
from railwright.stages.language.scope import Scope, Signature, Typed
from railwright.stages.language.types import fits, item_of, list_of, noun
from railwright_runtime.contract.rules import Tree

_DEEPEST = 60
_MOST_VISITS = 4_000  # the middle of a < b < c is read twice, so nesting can double the work
_LONGEST_QUOTE = 60

# Checks one kind of node. It takes the checker, the node, the scope and the expected type.
Rule = Callable[["Checker", Any, Scope, str | None], Typed]


class Checker:
    def __init__(self, context: Context, text: str, rules: Mapping[type[ast.expr], Rule], *, standard: bool) -> None:
        self.context = context
        self.text = text
        self.standard = standard
        self._rules = rules
        self._depth = 0
        self._visits = 0

    def infer(self, node: ast.expr, scope: Scope, expected: str | None = None) -> Typed:
        """The tree and the type of a node. `expected` settles what a bare id means, and is not enforced."""
        self._depth += 1
        self._visits += 1
        if self._depth > _DEEPEST or self._visits > _MOST_VISITS:
            raise Mistake(codes.TOO_COMPLEX, "This expression is nested too deeply.", "Give parts names as values.")
        rule = self._rules.get(type(node))
        if rule is None:
            raise self.unsupported(node)
        found = rule(self, node, scope, expected)
        self._depth -= 1
        return found

    def check(self, node: ast.expr, scope: Scope, wanted: str) -> Tree:
        """The tree of a node that must be of this type."""
        found = self.infer(node, scope, wanted)
        if not fits(found.type, wanted):
            raise self.mismatch(node, found.type, wanted)
        return found.tree

    def check_list(self, node: ast.expr, scope: Scope, expected_item: str | None = None) -> tuple[Tree, str]:
        """The tree of a node that must be a list, and the type of its items."""
        found = self.infer(node, scope, list_of(expected_item) if expected_item else None)
        item_type = item_of(found.type)
        if item_type is None:
            raise self.not_a_list(node, found.type)
        return found.tree, item_type

    def check_arguments(self, name: str, signature: Signature, node: ast.expr, scope: Scope) -> list[Tree]:
        """The trees of a call's arguments, in declared order. A node that is not a call gives no arguments."""
        positional = node.args if isinstance(node, ast.Call) else []
        keywords = node.keywords if isinstance(node, ast.Call) else []
        given = dict(zip(signature.args, positional, strict=False))
        given |= {str(keyword.arg): keyword.value for keyword in keywords}
        if given.keys() != signature.args.keys() or len(positional) + len(keywords) != len(given):
            usage = f"{name}({', '.join(signature.args)})" if signature.args else name
            takes = ", ".join(map(noun, signature.args.values())) or "no arguments"
            raise self.mistake(codes.ARGUMENTS, node, f"`{name}` takes {takes}.", f"Write `{usage}`.")
        return [self.check(given[argument], scope, kind) for argument, kind in signature.args.items()]

    def span(self, node: ast.expr) -> tuple[int, int]:
        # Python counts columns in bytes, and places in a file count characters.
        encoded = self.text.encode(errors="replace")
        return len(encoded[: node.col_offset].decode()), len(encoded[: node.end_col_offset].decode())

    def written(self, node: ast.expr) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def mistake(self, code: Code, node: ast.expr, message: str, hint: str) -> Mistake:
        return Mistake(code, message, hint, self.span(node))

    def mismatch(self, node: ast.expr | None, found: str, wanted: str, fix: str | None = None) -> Mistake:
        """Without a node, the whole expression is of the wrong type. `fix` is what to write instead, if known."""
        span: Span = self.span(node) if node else None
        text = (self.written(node) if node else self.text)[:_LONGEST_QUOTE]
        message = f"`{text}` is {noun(found)}, but {noun(wanted)} is needed."
        hint = f"Write `{fix}`." if fix else hints.conversion(text, found, wanted)
        return Mistake(codes.WRONG_TYPE, message, hint, span)

    def not_a_list(self, node: ast.expr, found: str, fix: str | None = None) -> Mistake:
        message = f"`{self.written(node)[:_LONGEST_QUOTE]}` is {noun(found)}, but a list is needed."
        hint = f"Write `{fix}`." if fix else "Put it in square brackets to make a list of one."
        return self.mistake(codes.WRONG_TYPE, node, message, hint)

    def unsupported(self, node: ast.expr) -> Mistake:
        message = f"Expressions have nothing like `{self.written(node)[:_LONGEST_QUOTE]}`."
        return self.mistake(codes.SYNTAX, node, message, hints.unsupported_syntax(node))
