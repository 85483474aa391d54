"""The kit's first page: what is in it, how to make it, and rulers to check the printer by."""

from collections.abc import Sequence

from railwright.outputs.draw.palette import INK, MUTED, PANEL, RULE
from railwright.outputs.draw.svg import HEX_MM, rect, text
from railwright.outputs.draw.tokens import TOKEN_MM

from ..rulebook import Rulebook
from .boards import OVERLAP
from .cards import CARD
from .paper import Page, Size, line, paragraphs, ruler
from .tiles import UNLIMITED_TILES

_LEFT = 20.0


def cover(book: Rulebook, paper: Size, contents: Sequence[tuple[str, str, str]]) -> Page:
    """`contents` has the name, the number of pieces and the pages of each part."""
    say, bundle, width = book.say, book.bundle, paper[0] - 2 * _LEFT
    markup = line(book.title, complex(_LEFT, 26), 16, width, INK, True)
    markup += line(" · ".join([say("Print-and-play kit"), *book.credits]), complex(_LEFT, 39), 5, width, MUTED)
    y = 52.0
    for i, (part, count, pages) in enumerate([(say("Part"), say("Pieces"), say("Pages")), *contents]):
        color = INK if i else MUTED
        markup += line(part, complex(_LEFT, y), 4, 62, color, bool(i))
        markup += line(count, complex(_LEFT + 80, y), 4, 16, color, anchor="end")
        markup += line(pages, complex(_LEFT + 90, y), 4, width - 90, color) + rect(_LEFT, y + 3.1, width, 0.2, RULE)
        y += 6.4
    steps = [
        say("Print at 100%, or “actual size”, and check the rulers below. Every page has a short one too."),
        say(
            "Map and market: neighboring pages overlap by {overlap} mm. Cut each page along its left and top marks, "
            "and glue it over its neighbors. The file of boards has each on one page, for a print shop.",
            overlap=OVERLAP,
        ),
        say(
            "Tiles are {size} mm across. Glue the sheets to card. Every cut runs straight from one mark to another.",
            size=HEX_MM,
        ),
        say("Stickers are {size} mm across, and there are two for each token.", size=round(TOKEN_MM)),
        say(
            "Cards are {width} × {height} mm. Print their file on both sides, flipping on the long edge.",
            width=CARD[0],
            height=CARD[1],
        ),
        say("The kit has no money: use poker chips or paper."),
    ]
    if any(tile["count"] is None for tile in bundle["tiles"]):
        steps.append(say("Of a tile that has no limit there are {count} copies.", count=UNLIMITED_TILES))
    if any(train["count"] is None for train in bundle["trains"]):
        steps.append(say("Of a train that has no limit there is one for each company."))
    if bundle["assumptions"]:
        steps.append(say("† marks what is assumed. The reference sheet gives the reasons."))
    top = paper[1] - 86
    markup += paragraphs(steps, (_LEFT, y + 3, width, top - y - 8), 4.2)[0] + rect(_LEFT, top, width, 42, PANEL, rx=2)
    start = complex(paper[0] / 2 - 76.2, top + 17)
    markup += ruler(start, 150, 1, (5, 10), 6) + ruler(start + 19j, 48, 25.4 / 8, (2, 4, 8), 6)
    markup += "".join(text(f"{i}" if i else "0 cm", start + 10 * i - 9j, 3) for i in range(16))
    markup += "".join(text(f"{i}" if i else "0 in", start + 25.4 * i + 10j, 3) for i in range(7))
    markup += paragraphs([book.notice], (_LEFT, top + 47, width, 21), 3.4, MUTED)[0]
    return Page(say("Print-and-play kit"), paper, marks=markup)
