"""The player aid: one page with all that is looked up during a game."""

from collections.abc import Iterable

from railwright.outputs.draw.palette import color_of, ink_on
from railwright.words import Statement, merged
from railwright.words.course import Entry, Round
from railwright.words.questions import bank_sentence
from railwright_runtime.contract.bundle import Train

from .blocks import (
    BREAK,
    Row,
    Text,
    bold,
    characters,
    chip,
    columns,
    joined,
    listing,
    mark,
    muted,
    panel,
    paragraph,
    small,
    spans,
    table,
)
from .document import Json
from .rounds import emergency_money, round_color, track, turn_steps
from .rulebook import Rule, Rulebook

PLAIN = "#27405c"


def player_aid(book: Rulebook) -> list[Json]:
    say, course = book.say, _track(book)  # first, since assumptions are numbered as they are met
    # Operating rounds are the longest to tell, so they come last and share a column with only the endings.
    rounds = sorted(book.wording.rounds, key=lambda each: len(each.turn) > 1)
    panels = [_setup(book), *(_round(book, each) for each in rounds), _further(book), _end(book)]
    # Read down the left column and then the right one, the panels keep their order.
    ways = ((panels[:split], panels[split:]) for split in range(1, len(panels)))
    left, right = min(ways, key=lambda way: max(map(characters, way)))
    blocks = [
        paragraph(book.description),
        course,
        columns(left, right, widths=(1.14, 1)),
        _phases(book),
    ]
    assumed = say("† marks what is assumed. The reasons are at the end.") if book.bundle["assumptions"] else ""
    origin = say("Printed by Railwright from the rules with the hash {hash}.", hash=book.bundle["hash"])
    blocks.append(paragraph(joined(map(small, [assumed, book.notice, origin]))))
    return [block for block in blocks if block]


def ruled(rule: Rule) -> Text:
    return [rule.text, mark(rule.mark)]


def _setup(book: Rulebook) -> Json | None:
    say, seats = book.say, book.bundle["players"]
    rows: list[Row] = [
        [[say("Players"), mark(book.mark("players"))], *(bold(str(each["count"])) for each in seats)],
        [say("Starting cash"), *(book.money(each["starting_cash"]) for each in seats)],
        [say("Certificate limit"), *(str(each["cert_limit"] or "–") for each in seats)],
    ]
    if len(seats) > 6:
        head = [say("Players"), say("Starting cash"), say("Certificate limit")]
        seating = table(head, zip(*(row[1:] for row in rows), strict=True), "lrr")
    else:
        seating = table([""] * len(rows[0]), rows, "w" + "r" * len(seats))
    # The last entry has separate rules. In one paragraph, the condition of one would seem to hold for the next.
    *steps, rules = book.wording.setup
    opening = [*(paragraph for entry in steps for paragraph in entry.brief()), *rules.statements]
    return panel(
        say("Set-up"), PLAIN, seating, listing([bank_sentence(book.wording), *_lines(book, opening, headed=False)])
    )


def _lines(book: Rulebook, statements: Iterable[Statement], headed: bool = True) -> list[Text]:
    return [
        [bold(f"{each.heading}. ") if each.heading and headed else "", ruled(book.rule(each))]
        for each in statements
        if each.text and each.on_aid
    ]


def _brief(book: Rulebook, entries: Iterable[Entry]) -> list[Text]:
    return _lines(book, (statement for entry in entries for statement in entry.brief()))


def _round(book: Rulebook, played: Round) -> Json | None:
    title: Text = [played.name, mark(book.noted(*played.intro.assumed))]
    return panel(
        title,
        round_color(played.kind),
        paragraph(played.intro.text),
        listing(_brief(book, played.before)),
        _turn(book, played),
        listing([*_lines(book, [*emergency_money(played), *played.any_time]), *_brief(book, played.after)]),
    )


def _turn(book: Rulebook, played: Round) -> Json | None:
    """A turn of one step has no order to number, and each of its actions is a choice with a line of its own."""
    if len(played.turn) == 1:
        return listing(_lines(book, (each for each in played.turn[0].brief() if each.key != "emergency")))
    return listing(_lines(book, turn_steps(played)), numbered=True)


def _further(book: Rulebook) -> Json | None:
    """These rules have no step to stand in, so each has a line of its own."""
    statements = [statement for passage in book.wording.further for statement in passage.statements]
    if topics := [passage.heading for passage in book.wording.further if passage.topic == "own"]:
        statements.append(Statement(book.say("See the full rules for: {topics}.", topics="; ".join(topics))))
    return panel(book.say("Other rules"), PLAIN, listing(_lines(book, statements)))


def _end(book: Rulebook) -> Json | None:
    say, statements = book.say, book.wording.end.statements
    endings = listing(_lines(book, (each for each in statements if each.key.startswith("ending."))))
    scoring = joined(_lines(book, (each for each in statements if not each.key.startswith("ending."))))
    opening = endings and paragraph(say("Any of these ends it:"))
    return panel(say("End of the game"), PLAIN, opening, endings, paragraph(scoring))


def _track(book: Rulebook) -> Json | None:
    spaces = [{"text": each.name, "color": each.color, "ink": ink_on(each.color)} for each in track(book)]
    note = merged(book.wording.order_notes).assuming(book.wording.course.flows["main"]["assumed"])
    return {"type": "track", "spaces": spaces, "note": spans(ruled(book.rule(note)))} if spaces else None


def _copies(train: Train) -> str:
    """The second side of a card has no copies of its own."""
    if "side_of" in train:
        return "–"
    return "∞" if train["count"] is None else str(train["count"])


def _phases(book: Rulebook) -> Json | None:
    say, rows, before = book.say, list[Row](), list[str]()
    earlier: list[str] = []
    earlier_rules: list[str] = []
    for phase in book.bundle["phases"]:
        trains = book.trains_of(phase)
        texts = book.texts("phases", phase)
        notes: Row = [muted(say("As above."))] if texts and texts == earlier else [*texts]
        earlier = texts
        for train in trains:
            rules = book.train_rules(train)
            if rules and rules == earlier_rules and len(trains) == 1:
                notes.append(muted(say("The train runs as above.")))
            elif rules:
                # Without its name, a train's rules would seem to go on from those of the phase.
                notes += [bold(f"{say.name(train['name'])}:") if texts or len(trains) > 1 else "", *rules]
            earlier_rules = rules
        new = [color for color in phase["tiles"] if color not in before]
        before += new
        rows.append(
            [
                [chip(phase["id"], book.phase_color(phase)), mark(book.mark(f"phases.{phase['id']}"))],
                joined(([bold(say.name(t["name"])), mark(book.mark(f"trains.{t['id']}"))] for t in trains), BREAK),
                joined((book.money(train["price"]) for train in trains), BREAK),
                joined(map(_copies, trains), BREAK),
                str(phase["train_limit"]),
                str(phase["operating_rounds"]) if book.wording.course.phases_set_rounds() else "",
                joined(chip(book.color_name(color), color_of(color)) for color in new),
                ", ".join(book.rusted_by(*phase["on"])),
                joined(notes),
            ]
        )
    head = [say("Phase"), say("Train"), say("Price"), say("Copies"), say("Train limit"), say("ORs")]
    head += [say("New tiles"), say("Rusts"), say("Notes")]
    return panel(say("Phases and trains"), PLAIN, table(head, rows, "llrrrrllw"))
