"""What differs from another game: a variant's base, or any title."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from railwright.outputs.diff import Change, comparison
from railwright.outputs.diff.text import is_brief
from railwright_runtime.contract.bundle import Note

from .blocks import Row, Text, bold, joined, muted, paragraph, section, table
from .document import Json
from .notes import note_paragraph
from .rulebook import Rulebook

_SHARES = (0.62, 1.4, 1.4)  # the widths of what is compared, and of the two games' columns


def changes_section(book: Rulebook, other: Rulebook) -> Json:
    """Each game is told in its own words."""
    say = book.say
    known = set(say.missing)
    highlights, details = comparison(other.wording, book.wording)
    # The comparison puts all of both games in words, but only what is printed needs a translation.
    printed = [text for highlight in highlights for text in highlight]
    printed += [
        text
        for change in details
        for text in (change.heading, change.subject, change.field, change.before, change.after)
    ]
    say.forget_unless_in(" ".join(printed), keep=known)

    head = ["", other.title, book.title]
    rows: list[Row] = [
        [bold(f"{number}. {heading}"), before, after] for number, (heading, before, after) in enumerate(highlights, 1)
    ]
    blocks = [table(head, rows, "www", shares=_SHARES)]
    blocks += [note_paragraph(teller, note) for teller, note in _notes(book, other)]
    told = {(before, after) for _, before, after in highlights}
    no_rule = say("There is no such rule.")
    rest = [change for change in details if (change.before or no_rule, change.after or no_rule) not in told]
    if rest and highlights:
        blocks.append(paragraph(bold(say("In detail"))))
    blocks.append(table(head, _rows(rest), "www", shares=_SHARES))
    if (
        any(game.bundle["assumptions"] for game in (book, other))
        and other.bundle["layers"][0] != book.bundle["layers"][0]
    ):
        blocks.append(paragraph(muted(say("What a game's sheet marks with † is assumed here too."))))
    if not details:
        blocks.append(paragraph(say("Nothing.")))
    return section("changes", say("What differs from {game}", game=other.title), blocks)


def _notes(book: Rulebook, other: Rulebook) -> Iterator[tuple[Rulebook, Note]]:
    """What either game's author says of the two."""
    for teller, about in ((book, other), (other, book)):
        notes = teller.wording.bundle.get("notes", ())
        yield from ((teller, note) for note in notes if note["compared_with"] == about.wording.bundle["id"])


def _rows(changes: Sequence[Change]) -> Iterator[Row]:
    """A row for each rule or piece. The figures of one piece share theirs."""
    for (_, subject), group in groupby(changes, lambda change: (change.topic, change.subject)):
        of_subject = list(group)
        if of_subject[0].path in ("cards", "companies"):
            subject = of_subject[0].heading  # the table has no headings for its topics
        figures = [change for change in of_subject if is_brief(change) and change.field]
        if figures:
            before: list[Text] = [[muted(f"{change.field} "), change.before] for change in figures]
            after: list[Text] = [[muted(f"{change.field} "), change.after] for change in figures]
            yield [bold(subject), joined(before, "; "), joined(after, "; ")]
        for change in of_subject:
            if change not in figures:
                field = f", {change.field}" if change.field else ""
                yield [[bold(subject), field], change.before or "–", change.after or "–"]
