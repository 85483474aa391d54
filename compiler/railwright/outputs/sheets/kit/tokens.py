"""Stickers for both faces of every token, and the track that the round marker moves on."""

from railwright.outputs.draw import Drawing, draw_token
from railwright.outputs.draw.palette import INK, MUTED, WHITE, ink_on
from railwright.outputs.draw.svg import arrow, circle, rect
from railwright.outputs.draw.tokens import TOKEN_MM

from ..document import Json
from ..rounds import track
from ..rulebook import Rulebook
from .paper import MARGIN, Page, Size, line, piece, room

_BLEED = 1.0
_PITCH = TOKEN_MM + 2 * _BLEED + 1.6
_SPACE, _PER_LINE = 22.0, 8  # of the round track


def sticker(company: Json) -> Drawing:
    return draw_token(company, bleed_mm=_BLEED)


def token_count(book: Rulebook, company: Json) -> int:
    """Its stations, its marker on the market and, if shares go on selling at par, a marker for that."""
    return len(company["tokens"]) + 1 + (book.reads("share_price", "Company.par"))


def markers(book: Rulebook) -> list[Json]:
    """The tokens that are no company's."""
    labels = [book.say("Round"), *map(book.card_tag, book.marker_cards())]
    return [{"id": label, "abbreviation": label, "color": WHITE} for label in labels]


def token_pages(book: Rulebook, title: str, paper: Size) -> list[Page]:
    groups = [[sticker(each)] * (2 * token_count(book, each)) for each in book.bundle["companies"]]
    groups.append([sticker(each) for each in markers(book) for _ in range(2)])
    width, height = room(paper)
    across = int((width - 2) // _PITCH)
    lines = [group[start : start + across] for group in groups for start in range(0, len(group), across)]
    if board := round_track(book):
        lines.append([board])
    pages, y = [Page(title, paper)], 0.0
    for row in lines:
        tall = row[0].size_mm[1] + 1.6
        if y and y + tall > height:
            pages.append(Page(title, paper))
            y = 0
        for i, drawing in enumerate(row):
            pages[-1].put(drawing, complex(MARGIN + 2 + i * _PITCH, MARGIN + y))
        y += tall
    return pages


def round_track(book: Rulebook) -> Drawing | None:
    spaces = track(book)[: _PER_LINE * 10]
    if not spaces:
        return None
    across = -(-len(spaces) // -(-len(spaces) // _PER_LINE))
    width, height = max(3, across) * _SPACE + 4, -(-len(spaces) // across) * _SPACE + 20
    markup = rect(0.2, 6, width - 0.4, height - 6.2, WHITE, stroke=MUTED, stroke_width=0.15)
    markup += line(book.say("Round track"), 4 + 12.5j, 5, width - 8, INK, True)
    for i, space in enumerate(spaces):
        center = complex(2 + _SPACE * (i % across + 0.5), 17 + _SPACE * (i // across + 0.5))
        markup += circle(center, 8, space.color, stroke=INK, stroke_width=0.3)
        markup += line(space.label, center, 5, 13.5, ink_on(space.color), True, "middle")
        if i + 1 < len(spaces) and (i + 1) % across:
            markup += arrow(center + 8.8, center + 13.2, MUTED, 0.5)
    return piece(markup, (width, height))
