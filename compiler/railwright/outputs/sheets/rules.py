"""The full rules in order of play, the summary by question, and the glossary."""

import unicodedata
from collections.abc import Iterable, Iterator

from railwright.words import Statement
from railwright.words.course import Entry, Passage, Round
from railwright.words.glossary import glossary
from railwright.words.questions import summary
from railwright.words.statement import distinct

from .aid import PLAIN, ruled
from .blocks import Row, bold, columns, listing, muted, panel, paragraph, section, table
from .document import Json
from .rounds import round_color, track
from .rulebook import Rulebook

_SIDE = (1, 6)  # the widths of a heading and of its rules


def rules_section(book: Rulebook) -> Json:
    say, wording = book.say, book.wording
    told: set[Statement] = set()
    order = [Statement(" › ".join(space.name for space in track(book))), *wording.order_notes]
    opening = [Statement(say("Each player takes the starting cash from the bank."))]
    opening += [statement for entry in wording.setup for statement in entry.statements]
    panels = [
        panel(
            say("Set-up"),
            PLAIN,
            _topic(book, say("At the start"), opening),
            _topic(book, say("Order of rounds"), order),
        )
    ]
    for played in wording.rounds:
        panels.append(panel(played.name, round_color(played.kind), *_round(book, played, told)))
    panels.append(panel(say("Other rules"), PLAIN, *(_passage(book, each, told) for each in wording.further)))
    panels.append(panel(say("End of the game"), PLAIN, *_end(book)))
    return section("rules", say("The rules in order of play"), panels)


def _end(book: Rulebook) -> Iterator[Json | None]:
    statements = book.wording.end.statements
    endings = [each for each in statements if each.key.startswith("ending.")]
    yield _topic(book, book.say("What ends it"), endings)
    yield _topic(book, book.say("The final count"), (each for each in statements if each not in endings))


def _round(book: Rulebook, played: Round, told: set[Statement]) -> Iterator[Json | None]:
    say = book.say
    yield paragraph(ruled(book.rule(played.intro)) if played.intro.text else "")
    yield from _entries(book, played.before, told)
    for number, entry in enumerate(played.turn, 1):
        yield from _entries(book, [entry], told, f"{number}. " if len(played.turn) > 1 else "")
    yield _topic(book, say("At any point"), played.any_time)
    yield from _entries(book, played.after, told)


def _entries(book: Rulebook, entries: Iterable[Entry], told: set[Statement], number: str = "") -> Iterator[Json | None]:
    for entry in entries:
        first, *others = entry.headed_passages
        yield _topic(book, number + first.heading, [*entry.lead, *_new(first, told, book)])
        yield from (_passage(book, passage, told) for passage in others)
        is_own_step = not entry.lead and not entry.passages
        unnamed = [action for action in entry.actions if not action.heading]
        yield _topic(book, number if is_own_step else book.say("Also in this step"), unnamed)
        for action in entry.actions:
            if action.heading:
                yield _topic(book, (number if is_own_step else "") + action.heading, [action])


def _new(passage: Passage, told: set[Statement], book: Rulebook) -> list[Statement]:
    """A step that comes again in another round is not told twice."""
    statements = [statement for statement in passage.statements if statement not in told]
    is_repeated = len(statements) < len(passage.statements) / 2
    told.update(statements)
    if is_repeated:
        return [Statement(book.say("As above.")), *statements]
    return passage.statements


def _passage(book: Rulebook, passage: Passage, told: set[Statement]) -> Json | None:
    return _topic(book, passage.heading, _new(passage, told, book))


def _topic(book: Rulebook, heading: str, statements: Iterable[Statement]) -> Json | None:
    rules = listing(ruled(book.rule(statement)) for statement in distinct(statements))
    both = rules and columns([paragraph(bold(heading or " "))], [rules], widths=_SIDE)
    return both and both | {"spaced": True}


def summary_section(book: Rulebook) -> Json:
    panels = []
    for part in summary(book.wording):
        if part.answers[0].question:
            rows: list[Row] = [[muted(question), ruled(book.rule(answer))] for question, answer in part.answers]
            panels.append(panel(part.heading, PLAIN, table(["", ""], rows, "ww", shares=(1, 2.4))))
        else:
            panels.append(panel(part.heading, PLAIN, listing(ruled(book.rule(each)) for _, each in part.answers)))
    return section("summary", book.say("Summary by question"), panels)


def glossary_section(book: Rulebook) -> Json:
    terms = sorted(glossary(book.wording), key=lambda term: _alphabetical(term[0], book.say.language))
    entries = [paragraph([bold(f"{name}. "), meaning]) for name, meaning in terms]
    half = (len(entries) + 1) // 2
    return section("glossary", book.say("Glossary"), [columns(entries[:half], entries[half:])], whole=True)


def _alphabetical(word: str, language: str) -> str:
    """An accented letter goes with its plain one, except that Swedish has three more letters after z."""
    folded = word.casefold()
    if language.startswith("sv"):
        folded = folded.translate(str.maketrans("åäö", "{|}"))
    return "".join(char for char in unicodedata.normalize("NFD", folded) if not unicodedata.combining(char))
