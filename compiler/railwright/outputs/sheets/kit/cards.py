"""Both sides of every train, certificate and card. Nothing is printed near an edge, so a loose cut does no harm."""

from collections import Counter
from typing import NamedTuple

from railwright.outputs.draw import Drawing, draw_hex
from railwright.outputs.draw.fonts import text_width
from railwright.outputs.draw.palette import INK, MUTED, PANEL, RULE, WHITE, color_of, ink_on, mix
from railwright.outputs.draw.svg import circle, moved, rect, tag
from railwright.outputs.draw.tokens import paint_token

from ..document import Json
from ..rulebook import Rulebook
from .paper import line, paragraphs, piece

CARD = WIDTH, HEIGHT = 67.5, 44.0
_EDGE = 2.0
_LEFT, _RIGHT = 4.6, WIDTH - 4.6
_SLATE, _FLIPPED = "#27405c", "#6f6a60"
_ENGINE = "M0 2H9V3H8.4V6H13V5Q14.2 3.4 15.4 5V6H18.4L17.8 2.4H21L20.4 6Q22.4 6 22.4 8.2T20.4 10.6L24 13H1V3H0Z"
_WINDOW = "M2.6 4V7H6.6V4Z"


class Card(NamedTuple):
    name: str  # of its files
    front: Drawing
    back: Drawing
    copies: int


def train_card(book: Rulebook, train: Json) -> Card:
    color, name = book.train_color(train["id"]), book.say.name(train["name"])
    ink = ink_on(color)
    front = (
        _frame(color, 19)
        + line(book.name_of("trains", train), complex(_LEFT, 11.5), 15, 21, ink, True)
        + _engine(27.5 + 6.2j, 0.66, color)
    )
    front += line(book.money(train["price"]), complex(_RIGHT, 11.5), 6.4, 17.5, ink, True, "end")
    notes, rest = paragraphs(book.train_notes(train), (_LEFT, 22, _RIGHT - _LEFT, 19), 3.7, middle=True)
    pale = mix(color, WHITE, 0.6)
    back = (
        _panel(pale) + _engine(21.7 + 7j, 1, pale) + line(name, complex(WIDTH / 2, 32.5), 12, 56, INK, True, "middle")
    )
    # No company needs more than one train of a kind that never runs out, until all have one.
    copies = len(book.bundle["companies"]) if train["count"] is None else train["count"]
    return Card(f"train-{train['id']}", piece(front + notes, CARD, rest), piece(back, CARD), copies)


def share_cards(book: Rulebook, company: Json) -> list[Card]:
    """Enough for every way in which the rules may divide the company."""
    kinds = Counter[tuple[int, bool]]()
    for shares in (company["shares"], *book.reshapings(company)):
        kinds |= Counter((percent, not i) for i, percent in enumerate(shares))
    color, name = color_of(company["color"]), book.say.name(company["name"])
    back = _panel(mix(color, WHITE, 0.75)) + paint_token(company, complex(WIDTH / 2, HEIGHT / 2), 12)
    cards = []
    for (percent, presidents), copies in kinds.items():
        front = _panel(mix(color, WHITE, 0.88) if presidents else WHITE, color)
        front += rect(_EDGE, _EDGE, 17, HEIGHT - 2 * _EDGE, color, rx=2) + rect(16, _EDGE, 3, HEIGHT - 2 * _EDGE, color)
        units = min(3, max(1, percent // min(company["shares"])))
        for i in range(units):
            center = complex(10.5, HEIGHT / 2 + 12.8 * (i - (units - 1) / 2))
            front += circle(center, 6.1, WHITE) + paint_token(company, center, 5.7)
        heading, rest = paragraphs([name], (22, 4, 41, 18), 5.4, bold=True, middle=True)
        if presidents:
            front += rect(22, 23.5, 41, 5.6, INK, rx=1)
            front += line(book.say("President's certificate"), 42.5 + 26.3j, 3.6, 38, WHITE, True, "middle")
        front += heading + line(book.percent(percent), complex(_RIGHT, 35.8), 9, 41, INK, True, "end")
        kind = f"{percent}-president" if presidents else percent
        cards.append(Card(f"share-{company['id']}-{kind}", piece(front, CARD, rest), piece(back, CARD), copies))
    return cards


def power_card(book: Rulebook, card: Json) -> Card:
    """A card whose figures change when it is flipped has its text on both sides."""
    name, (front, back) = book.name_of("cards", card), book.card_figures(card)
    hexes = book.card_hexes(card)
    label = book.card_tag(card) if hexes or card in book.marker_cards() else ""
    texts = book.texts("cards", card) or [book.say("No special power.")]
    face = _power(name, texts, front, _SLATE, label)
    if back:
        reverse = _power(name, texts, back, _FLIPPED, book.say("Flipped"))
    else:
        heading, rest = paragraphs([name], (6, 4, WIDTH - 12, 10 if hexes else 36), 6, WHITE, bold=True, middle=True)
        reverse = piece(_panel(_SLATE) + heading + _places(book, hexes[:4]), CARD, rest)
    return Card(f"card-{card['id']}", face, reverse, 1)


def marker_card(name: str, words: str) -> Card:
    face = _panel(PANEL, _SLATE) + _engine(21.7 + 8j, 1, PANEL)
    face += line(words, complex(WIDTH / 2, 32), 7, 58, INK, True, "middle")
    return Card(name, piece(face, CARD), piece(face, CARD), 1)


def _power(name: str, texts: list[str], figures: list[tuple[str, str]], color: str, state: str) -> Drawing:
    width = _RIGHT - _LEFT
    markup = _frame(color, 8) + line(state, complex(_RIGHT, 6), 2.8, 16, WHITE, anchor="end")
    taken = min(16, text_width(state, 2.8)) + 2 if state else 0
    markup += line(name, complex(_LEFT, 6), 4.4, width - taken, WHITE, True)
    body, rest = paragraphs(texts, (_LEFT, 10.8, width, 22.6 if figures else 30), 3.7, middle=True)
    if figures:
        markup += rect(_LEFT, 33.9, width, 0.2, RULE)
    for i, (label, figure) in enumerate(figures):
        x, each = _LEFT + width * (i + 0.5) / len(figures), width / len(figures) - 1
        markup += line(label, complex(x, 35.7), 2.3, each, MUTED, anchor="middle")
        markup += line(figure, complex(x, 39.2), 4.4, each, INK, True, "middle")
    return piece(markup + body, CARD, rest)


def _places(book: Rulebook, hexes: list[str]) -> str:
    """The hexes that a card names, as they are printed on the map."""
    step, markup = min(24, 58 / (len(hexes) or 1)), ""
    for i, hex_id in enumerate(hexes):
        x = WIDTH / 2 + step * (i - (len(hexes) - 1) / 2)
        markup += moved(draw_hex(book.bundle, hex_id).body, complex(x, 25.5), step / 225)
        markup += line(hex_id, complex(x, 39), 3.2, step, WHITE, True, "middle")
    return markup


def _panel(color: str, rim: str | None = None) -> str:
    return rect(
        _EDGE, _EDGE, WIDTH - 2 * _EDGE, HEIGHT - 2 * _EDGE, color, rx=2, stroke=rim or color, stroke_width=0.35
    )


def _frame(color: str, band: float) -> str:
    width = WIDTH - 2 * _EDGE
    return _panel(WHITE, color) + rect(_EDGE, _EDGE, width, band, color, rx=2) + rect(_EDGE, band, width, _EDGE, color)


def _engine(at: complex, scale: float, ground: str) -> str:
    ink = ink_on(ground)
    wheels = ((5 + 12.4j, 3.2), (12 + 13.4j, 2.2), (17.2 + 13.4j, 2.2))
    body = tag("path", d=_ENGINE + _WINDOW, fill=ink, fill_rule="evenodd")
    body += "".join(circle(at, r, ink, stroke=ground, stroke_width=0.6) + circle(at, 0.6, ground) for at, r in wheels)
    return moved(body, at, scale)
