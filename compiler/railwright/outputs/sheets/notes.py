"""The author's tips and notes."""

from railwright_runtime.contract.bundle import Note

from .blocks import bold, listing, paragraph, section
from .document import Json
from .rulebook import Rulebook


def notes_section(book: Rulebook) -> Json:
    say, bundle = book.say, book.wording.bundle
    tips = listing(say(tip) for tip in bundle.get("tips", ()))
    notes = [note_paragraph(book, note) for note in bundle.get("notes", ()) if not note["compared_with"]]
    if not notes:
        return section("tips", say("Tips") if tips else "", [tips], whole=True)
    return section("tips", say("Tips and notes") if tips else say("Notes"), [tips, *notes], whole=True)


def note_paragraph(book: Rulebook, note: Note) -> Json | None:
    heading = f"{book.say(note['heading']).rstrip('.')}. " if note["heading"] else ""
    return paragraph([bold(heading), book.say(note["text"])])
