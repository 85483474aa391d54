"""The player aid: one page with all that is looked up during a game."""

from railwright.draw.palette import color_of, ink_on

from .blocks import BREAK, Text, bold, chip, columns, joined, listing, mark, muted, panel, paragraph, spans, table
from .document import Json
from .rulebook import Round, Rule, Rulebook

PLAIN = "#27405c"


def player_aid(book: Rulebook) -> list[Json]:
    say = book.say
    rounds = [_round(each) for each in book.rounds()]
    ending = panel(say("End of the game"), PLAIN, listing(map(ruled, book.endings())))
    # The longest panel gets a column to itself.
    longest = max(rounds, key=characters, default=None)
    others = [each for each in rounds if each is not longest]
    left, right = [_setup(book)], [longest]
    for each in [*others, ending]:
        (left if each is not ending and each is others[0] or characters(left) <= characters(right) else right).append(
            each
        )
    blocks = [paragraph(say(book.bundle["description"] or "")), _track(book), columns(left, right), _phases(book)]
    if book.reasons:
        blocks.append(paragraph(muted(say("† marks what is assumed. The reasons are at the end."))))
    return [block for block in blocks if block]


def ruled(rule: Rule) -> Text:
    return [rule.text, mark(rule.mark)]


def characters(data: object) -> int:
    """Roughly how much room some blocks take, counted in characters."""
    if isinstance(data, dict):
        extra = 60 * len(data.get("rows", ())) + 25 * len(data.get("entries", ())) + 90 * (data.get("type") == "panel")
        return extra + (len(data["text"]) if "style" in data else characters([*data.values()]))
    return sum(map(characters, data)) if isinstance(data, list) else 0


def _setup(book: Rulebook) -> Json | None:
    say, bundle, seats = book.say, book.bundle, book.bundle["players"]
    rows: list[list[Text]] = [
        [[say("Players"), mark(book.mark("players"))], *(bold(str(each["count"])) for each in seats)],
        [say("Starting cash"), *(book.money(each["starting_cash"]) for each in seats)],
        [say("Certificate limit"), *(str(each["cert_limit"] or "–") for each in seats)],
    ]
    bank = say("The bank has no limit.")
    if bundle["bank"] is not None:
        bank = say("The bank has {amount}, starting cash included.", amount=book.money(bundle["bank"]))
    if len(seats) > 6:
        head = [say("Players"), say("Starting cash"), say("Certificate limit")]
        seating = table(head, zip(*(row[1:] for row in rows), strict=True), "lrr")
    else:
        seating = table([""] * len(rows[0]), rows, "w" + "r" * len(seats))
    return panel(say("Set-up"), PLAIN, seating, listing([bank, *map(ruled, book.setup())]))


def _round(each: Round) -> Json | None:
    intro = paragraph(each.text)
    steps = listing(map(ruled, each.steps), numbered=len(each.steps) > 1)
    turn = listing(map(ruled, each.turn), numbered=True)
    if turn:
        steps = listing(map(ruled, each.steps))
    title = [each.name, f" ({each.label})" if each.label != each.name else "", mark(each.mark)]
    return panel(title, each.color, intro, steps, turn, listing(map(ruled, each.after)))


def _track(book: Rulebook) -> Json | None:
    spaces = [{"text": each.label, "color": each.color, "ink": ink_on(each.color)} for each in book.track()]
    return {"type": "track", "spaces": spaces, "note": spans(ruled(book.track_note()))} if spaces else None


def _phases(book: Rulebook) -> Json | None:
    say, rows, before = book.say, [], list[str]()
    for phase in book.bundle["phases"]:
        trains = book.trains_of(phase)
        notes = [*book.texts("phases", phase), *(note for train in trains for note in book.train_rules(train))]
        new = [color for color in phase["tiles"] if color not in before]
        before += new
        rows.append(
            [
                [chip(phase["id"], book.phase_color(phase)), mark(book.mark(f"phases.{phase['id']}"))],
                joined(([bold(say.name(t["name"])), mark(book.mark(f"trains.{t['id']}"))] for t in trains), BREAK),
                joined((book.money(train["price"]) for train in trains), BREAK),
                joined(("∞" if train["count"] is None else str(train["count"]) for train in trains), BREAK),
                str(phase["train_limit"]),
                str(phase["operating_rounds"]) if book.phases_set_rounds else "",
                joined(chip(book.color_name(color), color_of(color)) for color in new),
                ", ".join(book.rusted_by(*phase["on"])),
                " ".join(notes),
            ]
        )
    head = [say("Phase"), say("Train"), say("Price"), say("Copies"), say("Train limit"), say("ORs")]
    head += [say("New tiles"), say("Rusts"), say("Notes")]
    return panel(say("Phases and trains"), PLAIN, table(head, rows, "llrrrrllw"))
