"""What differs from another game: a variant's base, or any title."""

import itertools

from railwright.outputs.diff import compare
from railwright_runtime.contract.bundle import Bundle

from .blocks import Row, bold, muted, paragraph, section, table
from .document import Json
from .rulebook import Rulebook


def changes_section(book: Rulebook, other: Bundle) -> Json:
    say, old = book.say, Rulebook(other, book.say)
    known = set(say.missing)
    changes = compare(dict(other), dict(book.wording.bundle), (old, book))
    # The comparison puts all of both games in words, but only what is printed needs a translation.
    say.forget_unless_in(" ".join(text for change in changes for text in change[5:]), keep=known)
    rows: list[Row] = []
    for heading, group in itertools.groupby(changes, lambda change: change.heading):
        for i, change in enumerate(group):
            what: Row = [bold(say.name(change.subject)), f", {change.field}" if change.field else ""]
            rows.append([muted("" if i else heading), what, muted(change.before or "–"), change.after or "–"])
    listed = table(["", "", old.title, book.title], rows, "wwww", shares=(0.62, 1, 1.4, 1.4))
    return section("changes", say("What differs from {game}", game=old.title), [listed or paragraph(say("Nothing."))])
