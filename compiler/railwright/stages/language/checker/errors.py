"""What the checker raises at the first mistake in an expression."""

from collections.abc import Iterable

from railwright.diagnostics import Code

Span = tuple[int, int] | None  # the characters at fault, or None for the whole expression


class Mistake(Exception):
    def __init__(self, code: Code, message: str, hint: str, span: Span = None) -> None:
        self.code = code
        self.message = message
        self.hint = hint
        self.span = span


class UnknownName(Exception):
    """The report words this one, since it knows what a variant removed and which candidate is nearest."""

    def __init__(self, kind: str, word: str, candidates: Iterable[str], span: Span = None) -> None:
        self.kind = kind
        self.word = word
        self.candidates = candidates
        self.span = span
