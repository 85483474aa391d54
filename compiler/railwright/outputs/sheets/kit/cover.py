"""The kit's first page: what is in it, how to make it, and rulers to check the printer by."""

from collections.abc import Sequence
from typing import NamedTuple

from railwright.outputs.draw.palette import INK, MUTED, PANEL, RULE
from railwright.outputs.draw.svg import rect, text

from ..rulebook import Rulebook
from .boards import OVERLAP
from .charts import revenue_lap
from .frames import CARD
from .money import note_counts
from .options import KitOptions
from .paper import Page, Size, line, paragraphs, piece, ruler
from .powers import has_two_faced_draws
from .supply import bank_size, unlimited_trains
from .tiles import UNLIMITED_TILES
from .variables import BACK_OF_A_COUNTER, COUNTER_MARKERS, labelled_variables

_LEFT = 18.0
_ROW = 5.6
_COLUMN_GAP = 8.0


class Listed(NamedTuple):
    """A line of the contents."""

    part: str
    pieces: str
    pages: str


def cover(book: Rulebook, paper: Size, contents: Sequence[Listed], options: KitOptions) -> Page:
    say = book.say
    width = paper[0] - 2 * _LEFT
    markup = line(book.title, complex(_LEFT, 23), 16, width, INK, True)
    markup += line(" · ".join([say("Print-and-play kit"), *book.credits]), complex(_LEFT, 35), 5, width, MUTED)
    rows = -(-len(contents) // 2)
    headings = Listed(say("Part"), say("Pieces"), say("Pages"))
    column_width = (width - _COLUMN_GAP) / 2
    markup += _contents([headings, *contents[:rows]], complex(_LEFT, 46), column_width)
    markup += _contents([headings, *contents[rows:]], complex(_LEFT + column_width + _COLUMN_GAP, 46), column_width)
    top = 46 + (rows + 1) * _ROW + 1
    rulers_top = paper[1] - 76
    steps = [*_how_to_make(book, options), *_how_to_use(book)]
    advice, omitted = paragraphs(steps, (_LEFT, top, width, rulers_top - top - 3), 4.2)
    markup += (
        advice
        + rect(_LEFT, rulers_top, width, 40, PANEL, rx=2)
        + _rulers(complex(paper[0] / 2 - 76.2, rulers_top + 16))
    )
    notice, left_out = paragraphs([book.notice], (_LEFT, rulers_top + 43, width, 17), 3.4, MUTED)
    page = Page(say("Print-and-play kit"), paper)
    page.put(piece(markup + notice, paper, omitted + left_out), 0)
    return page


def _contents(rows: Sequence[Listed], corner: complex, width: float) -> str:
    """The first row has the headings."""
    markup = ""
    for number, row in enumerate(rows):
        at = corner + 1j * number * _ROW
        color = INK if number else MUTED
        markup += line(row.part, at, 3.7, width - 48, color, bold=number > 0)
        markup += line(row.pieces, at + width - 35, 3.7, 12, color, anchor="end")
        markup += line(row.pages, at + width - 30, 3.7, 30, color) + rect(at.real, at.imag + 2.7, width, 0.2, RULE)
    return markup


def _rulers(start: complex) -> str:
    markup = ruler(start, 150, 1, (5, 10), 6) + ruler(start + 19j, 48, 25.4 / 8, (2, 4, 8), 6)
    markup += text("0 cm", start - 9j, 3) + text("0 in", start + 10j, 3)
    markup += "".join(text(str(cm), start + 10 * cm - 9j, 3) for cm in range(1, 16))
    return markup + "".join(text(str(inch), start + 25.4 * inch + 10j, 3) for inch in range(1, 7))


def _how_to_make(book: Rulebook, options: KitOptions) -> list[str]:
    say = book.say
    steps: list[str] = [
        say("Print at 100%, or “actual size”, and check the rulers below. Every page has a short one too."),
        say(
            "Map and market: neighboring pages overlap by {overlap} mm. Cut each page along its left and top marks, "
            "and glue it over its neighbors. The file of boards has each on one page, for a print shop.",
            overlap=OVERLAP,
        ),
        say(
            "Tiles are {size} mm across. Glue the sheets to card. Every cut runs straight from one mark to another.",
            size=options.hex_mm,
        ),
        say("Stickers are {size} mm across, and there are two for each token.", size=round(options.token_mm, 1)),
    ]
    if options.token_mm > options.slot_mm + 0.5:
        steps.append(say("A station's place in a city is only {size} mm across.", size=round(options.slot_mm, 1)))
    steps.append(
        say(
            "Cards are {width} × {height} mm. Print their file on both sides, flipping on the long edge.",
            width=CARD[0],
            height=CARD[1],
        )
    )
    if options.money:
        total = sum(value * count for value, count in note_counts(book.bundle, bank_size(book)).items())
        steps.append(say("Print the file of money on one side. It adds up to {amount}.", amount=book.money(total)))
    else:
        steps.append(say("The kit has no money: use poker chips or paper."))
    if options.outlines:
        steps.append(say("For a cutting machine, each page has a file of outlines. Cut the red lines only."))
    return steps


def _how_to_use(book: Rulebook) -> list[str]:
    say, bundle = book.say, book.bundle
    steps: list[str] = [say("Turn a company's price marker over once it has operated.")]
    if lap := revenue_lap(book):
        steps[0] += " " + say("A revenue marker that is turned over counts {amount} more.", amount=book.money(lap))
    if any(each.markers_each == COUNTER_MARKERS for each in labelled_variables(book)):
        steps.append(
            say("A marker with a number counts 1, or {count} when it is turned over.", count=BACK_OF_A_COUNTER)
        )
    if has_two_faced_draws(book):
        steps.append(say("Cards with two faces cannot hide in a deck. Draw them from a bag or an envelope."))
    if any(tile["count"] is None for tile in bundle["tiles"]):
        steps.append(say("Of a tile that has no limit there are {count} copies.", count=UNLIMITED_TILES))
    if any(train["count"] is None for train in bundle["trains"]):
        steps.append(say("Of a train that has no limit there are {count} copies.", count=unlimited_trains(book)))
    if bundle["assumptions"]:
        steps.append(say("† marks what is assumed. The reference sheet gives the reasons."))
    return steps
