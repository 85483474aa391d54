"""Mats with a space for each stack of cards that lies at the bank: new shares, the pool and the trains."""

from collections.abc import Sequence
from typing import NamedTuple

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import INK, MUTED, WHITE, color_of, ink_on, mix
from railwright.outputs.draw.svg import rect
from railwright_runtime.contract.bundle import Train

from ..rulebook import Rulebook
from .frames import CARD, SLATE
from .paper import Size, line, piece, room
from .supply import reshapings, train_copies

_HEADING = 12.0
_CAPTION = 6.5  # above each space, where a stack does not hide it
_GAP = 2.0


class _Space(NamedTuple):
    caption: str
    color: str
    letters: str  # shown large until a card covers them
    figure: str = ""


class Mat(NamedTuple):
    name: str  # of its files
    title: str
    sheets: list[Drawing]


def mats(book: Rulebook, paper: Size) -> list[Mat]:
    say, bundle = book.say, book.bundle
    spaces = {
        company["id"]: _Space(say.name(company["name"]), color_of(company["color"]), company["abbreviation"])
        for company in bundle["companies"]
    }
    # A president's certificate never goes to the pool, so a company that has no other needs no space there.
    pooled = [spaces[each["id"]] for each in bundle["companies"] if len(each["shares"]) > 1 or reshapings(book, each)]
    trains = [
        _train_space(book, train) for train in bundle["trains"] if "side_of" not in train and train_copies(book, train)
    ]
    contents = [
        ("new-shares", say("Initial offering"), list(spaces.values())),
        ("pool", say("Pool"), [*pooled, _Space(say("Trains"), SLATE, say("Trains"))]),
        ("trains", say("Train supply"), trains),
    ]
    return [Mat(name, title, _sheets(title, held, paper)) for name, title, held in contents if held]


def _train_space(book: Rulebook, train: Train) -> _Space:
    """The number of trains is printed only where no rule changes it."""
    sides = [each for each in book.bundle["trains"] if train["id"] in (each["id"], each.get("side_of"))]
    name = " / ".join(book.train_name(side["id"]) for side in sides)
    caption: str = book.say("Train {name}", name=name)
    if train["count"] and "train_supply" not in book.bundle.get("needs", ()):
        caption += f" ({train['count']}×)"
    prices = " / ".join(book.money(side["price"]) for side in sides)
    return _Space(caption, book.train_color(train["id"]), name, prices)


def _sheets(title: str, spaces: Sequence[_Space], paper: Size) -> list[Drawing]:
    """As many lying pages as the spaces need."""
    width, height = room((paper[1], paper[0]))
    step = complex(CARD[0] + _GAP, CARD[1] + _CAPTION + 2 * _GAP)
    columns, rows = int((width + _GAP) // step.real), int((height - _HEADING) // step.imag)
    sheets = []
    for start in range(0, len(spaces), columns * rows):
        some = spaces[start : start + columns * rows]
        size = (columns * step.real - _GAP, _HEADING + -(-len(some) // columns) * step.imag)
        markup = line(title, complex(0.5, _HEADING / 2 - 1), 8, size[0], INK, True)
        for index, space in enumerate(some):
            row, column = divmod(index, columns)
            markup += _paint_space(space, complex(column * step.real, _HEADING + row * step.imag))
        sheets.append(piece(markup, size))
    return sheets


def _paint_space(space: _Space, corner: complex) -> str:
    x, y = corner.real, corner.imag
    width, height = CARD
    ink = ink_on(space.color)
    markup = rect(
        x + 0.2,
        y,
        width - 0.4,
        _CAPTION + height + 1,
        mix(space.color, WHITE, 0.88),
        rx=2,
        stroke=MUTED,
        stroke_width=0.25,
    )
    markup += rect(x + 0.2, y, width - 0.4, _CAPTION, space.color, rx=2)
    middle = y + _CAPTION / 2
    markup += line(space.caption, complex(x + 2.5, middle), 4, width - (33 if space.figure else 5), ink, True)
    markup += line(space.figure, complex(x + width - 2.5, middle), 4, 26, ink, True, "end")
    center = complex(x + width / 2, y + _CAPTION + height / 2)
    return markup + line(space.letters, center, 16, width - 10, mix(space.color, MUTED, 0.3), True, "middle")
