"""A comparison laid out for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from railwright.diagnostics.render import printable

from .highlights import Highlight
from .model import Change

_BRIEF = 40  # two wordings this short go on one line


class Layout:
    def __init__(self, names: tuple[str, str], width: int) -> None:
        """`names` are what to call the two games."""
        self._names = names
        self._width = width

    def highlights(self, highlights: Sequence[Highlight]) -> Iterator[str]:
        for number, highlight in enumerate(highlights, 1):
            yield from self._wrapped(f"{number:>3}. ", highlight.heading)
            yield from self._both(highlight.before, highlight.after)

    def details(self, changes: Sequence[Change]) -> Iterator[str]:
        for heading, of_topic in groupby(changes, lambda change: change.heading):
            yield ""
            yield heading
            for subject, group in groupby(of_topic, lambda change: change.subject):
                yield from self._subject(subject, list(group))

    def _subject(self, subject: str, changes: list[Change]) -> Iterator[str]:
        brief = [change for change in changes if is_brief(change)]
        if brief:
            steps = (f"{change.field} {change.before} → {change.after}".lstrip() for change in brief)
            yield from self._wrapped("  ~ ", f"{subject}: {'; '.join(steps)}")
        for change in changes:
            title = f"{subject}, {change.field}" if change.field else subject
            if change.kind == "added":
                yield from self._wrapped("  + ", f"{title}: {change.after}")
            elif change.kind == "removed":
                yield from self._wrapped("  - ", f"{title}: {change.before}")
            elif change not in brief:
                yield from self._wrapped("  ~ ", title)
                yield from self._both(change.before, change.after)

    def _both(self, before: str, after: str) -> Iterator[str]:
        room = max(map(len, self._names)) + 2
        for name, words in zip(self._names, (before, after), strict=True):
            yield from self._wrapped("      " + f"{name}:".ljust(room), words)

    def _wrapped(self, start: str, words: str) -> list[str]:
        indent = " " * min(len(start), self._width // 3)
        text = printable(start + words.replace("\u00a0", " "))
        return textwrap.wrap(
            text, self._width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )


def is_brief(change: Change) -> bool:
    """Whether it is a change of a figure, and not of a sentence."""
    is_short = all(len(words) <= _BRIEF and not words.endswith(".") for words in (change.before, change.after))
    return is_short and change.kind == "changed" and not change.path.endswith(".do")
