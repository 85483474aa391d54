"""Both sides of every train and certificate, and of the players' own cards."""

from collections import Counter
from collections.abc import Sequence

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import INK, MUTED, PANEL, RULE, WHITE, color_of, ink_on, mix
from railwright.outputs.draw.svg import circle, rect
from railwright.outputs.draw.tokens import paint_token
from railwright_runtime.contract.bundle import Company, Train

from ..rulebook import Rulebook
from .frames import CARD, EDGE, HEIGHT, LEFT, RIGHT, SLATE, WIDTH, PrintedCard, banded, engine, panel, plain_face
from .paper import line, paragraphs, piece
from .supply import reshapings, train_copies
from .variables import Labelled, first_value

_MOST_TOKENS_ON_A_SHARE = 3


def train_cards(book: Rulebook) -> list[PrintedCard]:
    """A train that has another side has that on its back. One with several is printed once for each."""
    trains = book.bundle["trains"]
    cards = []
    for train in trains:
        if "side_of" in train:
            continue
        name, front, copies = f"train-{train['id']}", _train_front(book, train), train_copies(book, train)
        sides = [other for other in trains if other.get("side_of") == train["id"]]
        first_back = _train_front(book, sides[0]) if sides else _train_back(book, train)
        cards.append(PrintedCard(name, front, first_back, copies))
        cards += [PrintedCard(f"train-{side['id']}", front, _train_front(book, side), copies) for side in sides[1:]]
    return cards


def _train_front(book: Rulebook, train: Train) -> Drawing:
    color = book.train_color(train["id"])
    ink = ink_on(color)
    front = banded(color, 19) + engine(27.5 + 6.2j, 0.66, color)
    front += line(book.name_of("trains", train), complex(LEFT, 11.5), 15, 21, ink, True)
    front += line(book.money(train["price"]), complex(RIGHT, 11.5), 6.4, 17.5, ink, True, "end")
    notes, omitted = rules_text(book, book.train_notes(train), 22, 19)
    return piece(front + notes, CARD, omitted)


def _train_back(book: Rulebook, train: Train) -> Drawing:
    pale = mix(book.train_color(train["id"]), WHITE, 0.6)
    name = line(book.train_name(train["id"]), complex(WIDTH / 2, 32.5), 12, 56, INK, True, "middle")
    return piece(panel(pale) + engine(21.7 + 7j, 1, pale) + name, CARD)


def share_cards(book: Rulebook, company: Company) -> list[PrintedCard]:
    """Enough for every way in which the rules may divide the company."""
    kinds = Counter[tuple[int, bool]]()
    for shares in (company["shares"], *reshapings(book, company)):
        kinds |= Counter((percent, index == 0) for index, percent in enumerate(shares))
    pale = mix(color_of(company["color"]), WHITE, 0.75)
    back = piece(panel(pale) + paint_token(company, complex(WIDTH / 2, HEIGHT / 2), 12), CARD)
    cards = []
    for (percent, is_presidents), copies in kinds.items():
        name = f"share-{company['id']}-{percent}"
        if is_presidents:
            name += "-president"
        cards.append(PrintedCard(name, _share_front(book, company, percent, is_presidents), back, copies))
    return cards


def _share_front(book: Rulebook, company: Company, percent: int, is_presidents: bool) -> Drawing:
    color = color_of(company["color"])
    front = panel(mix(color, WHITE, 0.88) if is_presidents else WHITE, color)
    front += rect(EDGE, EDGE, 17, HEIGHT - 2 * EDGE, color, rx=2) + rect(16, EDGE, 3, HEIGHT - 2 * EDGE, color)
    share_count = company.get("share_count", 100 // min(company["shares"]))
    tokens = min(_MOST_TOKENS_ON_A_SHARE, max(1, round(percent * share_count / 100)))
    for index in range(tokens):
        center = complex(10.5, HEIGHT / 2 + 12.8 * (index - (tokens - 1) / 2))
        front += circle(center, 6.1, WHITE) + paint_token(company, center, 5.7)
    if is_presidents:
        front += rect(22, 23.5, 41, 5.6, INK, rx=1)
        front += line(book.say("President's certificate"), 42.5 + 26.3j, 3.6, 38, WHITE, True, "middle")
    heading, omitted = paragraphs([book.say.name(company["name"])], (22, 4, 41, 18), 5.4, bold=True, middle=True)
    front += heading + line(book.percent(percent), complex(RIGHT, 35.8), 9, 41, INK, True, "end")
    return piece(front, CARD, omitted)


def priority_card(book: Rulebook) -> PrintedCard:
    face = plain_face(book.say("Priority deal"), PANEL, SLATE)
    return PrintedCard("priority", face, face)


def seat_cards(book: Rulebook) -> list[PrintedCard]:
    """Dealt face down, they settle the seating. Each shows the starting cash of the games that have its seat."""
    say, games = book.say, book.bundle["players"]
    most = max(game["count"] for game in games)
    if most == 1:
        return []
    back = plain_face(say("Seat"), MUTED)
    cards = []
    for seat in range(1, most + 1):
        front = banded(MUTED, 19) + line(say("Seat"), complex(LEFT, 11.5), 7, 36, WHITE, True)
        front += line(str(seat), complex(RIGHT, 11.5), 15, 18, WHITE, True, "end")
        front += line(say("Starting cash"), complex(LEFT, 27), 3.6, RIGHT - LEFT, INK)
        cash = [
            (say.count("one player", "{count} players", game["count"]), book.money(game["starting_cash"]))
            for game in games
            if game["count"] >= seat
        ]
        front += figure_row(cash, 31.5)
        cards.append(PrintedCard(f"seat-{seat}", piece(front, CARD), back))
    return cards


def holding_card(book: Rulebook, labelled: Labelled) -> PrintedCard:
    """Players have no charters, so each gets a card on which to keep the money or the markers of a variable."""
    front = banded(MUTED, 8) + line(labelled.label, complex(LEFT, 6), 4.4, RIGHT - LEFT, WHITE, True)
    front += line(first_value(book, labelled, None), complex(LEFT, 14), 3.4, RIGHT - LEFT, MUTED)
    face, players = piece(front, CARD), max(game["count"] for game in book.bundle["players"])
    return PrintedCard(f"player-{labelled.variable['id'].partition('.')[2]}", face, face, players)


def rules_text(book: Rulebook, texts: Sequence[str], top: float, height: float) -> tuple[str, list[str]]:
    """A card's rules, and what was left out. Rules that are cut short say so, lest they pass for the whole."""
    markup, omitted = paragraphs(texts, (LEFT, top, RIGHT - LEFT, height), 3.7, middle=True)
    if not omitted:
        return markup, []
    markup, omitted = paragraphs(texts, (LEFT, top, RIGHT - LEFT, height - 2.6), 3.7)
    pointer = book.say("The reference sheet has the rest.")
    return markup + line(pointer, complex(RIGHT, top + height - 1.3), 2.2, RIGHT - LEFT, INK, True, "end"), omitted


def figure_row(figures: Sequence[tuple[str, str]], top: float) -> str:
    """Figures side by side under a line, each below its label."""
    if not figures:
        return ""
    step = (RIGHT - LEFT) / len(figures)
    markup = rect(LEFT, top, RIGHT - LEFT, 0.2, RULE)
    for index, (label, figure) in enumerate(figures):
        x = LEFT + step * (index + 0.5)
        markup += line(label, complex(x, top + 1.8), 2.3, step - 1, MUTED, anchor="middle")
        markup += line(figure, complex(x, top + 5.3), 4.4, step - 1, INK, True, "middle")
    return markup
