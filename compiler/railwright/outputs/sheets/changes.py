"""What differs from another game: a variant's base, or any title."""

import functools
import itertools
from pathlib import Path

from railwright.outputs.diff import compare
from railwright.stages.pipeline import Compilation, compile_sources

from .blocks import Row, bold, muted, paragraph, section, table
from .document import Json
from .rulebook import Rulebook


def base_of(compiled: Compilation) -> Json | None:
    """The title under a variant, however many are stacked on it. None for a title, or if it cannot stand alone."""
    first, *variants = (layer for layer in compiled.layers if not layer.standard)
    if not variants or not first.path:
        return None
    below = (layer for layer in compiled.layers if layer.standard or layer is first)
    return _compiled(first.path, tuple((path, each.text) for layer in below for path, each in layer.sources.items()))


@functools.lru_cache(maxsize=1)
def _compiled(title: Path, texts: tuple[tuple[Path, str], ...]) -> Json | None:
    """The workbench prints a variant at every save, and the `texts` of its base seldom change."""
    return compile_sources(title).bundle


def changes_section(book: Rulebook, other: Json) -> Json:
    say, old = book.say, Rulebook(other, book.say)
    known = set(say.missing)
    changes = compare(other, book.bundle, (old, book))
    # The comparison puts all of both games in words, but only what is printed needs a translation.
    say.forget_unless_in(" ".join(text for change in changes for text in change[5:]), keep=known)
    rows: list[Row] = []
    for heading, group in itertools.groupby(changes, lambda change: change.heading):
        for i, change in enumerate(group):
            what: Row = [bold(say.name(change.subject)), f", {change.field}" if change.field else ""]
            rows.append([muted("" if i else heading), what, muted(change.before or "–"), change.after or "–"])
    listed = table(["", "", old.title, book.title], rows, "wwww", shares=(0.62, 1, 1.4, 1.4))
    return section("changes", say("What differs from {game}", game=old.title), [listed or paragraph(say("Nothing."))])
