"""Both sides of a title's own cards, such as its private companies."""

import networkx as nx

from railwright.model.geometry import printed_coordinates
from railwright.model.walk import walk_items
from railwright.outputs.draw import Drawing, draw_hex
from railwright.outputs.draw.fonts import text_width
from railwright.outputs.draw.palette import PARTIES, WHITE
from railwright.outputs.draw.svg import moved
from railwright.words.definitions import as_tree, given
from railwright.words.translation import capitalized
from railwright_runtime.contract.bundle import Card
from railwright_runtime.contract.rules import Tree

from ..marks import map_marks
from ..rulebook import Figures, Rulebook
from .cards import figure_row, rules_text
from .frames import CARD, LEFT, RIGHT, SLATE, WIDTH, PrintedCard, banded, panel, plain_face
from .paper import line, paragraphs, piece

_FLIPPED = "#6f6a60"
_MOST_HEXES_SHOWN = 5


def power_cards(book: Rulebook) -> list[PrintedCard]:
    """A card whose figures change when it is flipped has its text on both sides. One drawn blind has a plain back."""
    plain_backs = _plain_backs(book)
    marks = map_marks(book)
    printed = []
    for card in book.bundle["cards"]:
        hexes = marks.of_card(card)
        front_figures, back_figures = _figures(book, card)
        front = _text_face(book, card, front_figures, SLATE, marks.tag_in_use(card))
        if back_figures:
            back = _text_face(book, card, back_figures, _FLIPPED, book.say("Flipped"))
        else:
            back = plain_backs.get(card["id"]) or _named_back(book, card, hexes)
        printed.append(PrintedCard(f"card-{card['id']}", front, back))
    return printed


def has_two_faced_draws(book: Rulebook) -> bool:
    """Whether a card that is drawn at random can be told by its back."""
    return any(_figures(book, card)[1] for pile in _piles(book) for card in pile)


def _figures(book: Rulebook, card: Card) -> tuple[Figures, Figures]:
    """A price or an income of nothing is left out. So is the back of a card that has no figure of its own there."""
    front, back = book.card_figures(card)
    front = [(label, figure) for label, figure in front if figure != book.money(0)]
    on_the_back = [variable for variable in book.rules["vars"] if variable["side"] == "back"]
    with_own = {first["entity"] for variable in on_the_back for first in variable["inits"]}
    return front, back if card["id"] in with_own or not with_own else []


def _text_face(book: Rulebook, card: Card, figures: Figures, color: str, corner: str) -> Drawing:
    width = RIGHT - LEFT
    markup = banded(color, 8) + line(corner, complex(RIGHT, 6), 2.8, 16, WHITE, anchor="end")
    taken = min(16, text_width(corner, 2.8)) + 2 if corner else 0
    markup += line(book.name_of("cards", card), complex(LEFT, 6), 4.4, width - taken, WHITE, True)
    texts = book.texts("cards", card) or [book.say("No special power.")]
    body, omitted = rules_text(book, texts, 10.8, 22.1 if figures else 30)
    return piece(markup + body + figure_row(figures, 33.4), CARD, omitted)


def _named_back(book: Rulebook, card: Card, hexes: list[str]) -> Drawing:
    """The card's name, over the hexes that it names as they are printed on the map: all of them, or none."""
    shown = hexes if len(hexes) <= _MOST_HEXES_SHOWN else []
    area = (6, 4, WIDTH - 12, 10 if shown else 36)
    markup, omitted = paragraphs([book.name_of("cards", card)], area, 6, WHITE, bold=True, middle=True)
    coordinates = printed_coordinates(book.bundle["map"])
    for index, hex_id in enumerate(shown):
        step = min(24, 58 / len(shown))
        x = WIDTH / 2 + step * (index - (len(shown) - 1) / 2)
        markup += moved(draw_hex(book.bundle, hex_id).body, complex(x, 25.5), step / 225)
        markup += line(coordinates[hex_id], complex(x, 39), 3.2, step, WHITE, True, "middle")
    return piece(panel(SLATE) + markup, CARD, omitted)


def _plain_backs(book: Rulebook) -> dict[str, Drawing]:
    """For each card that is drawn at random, the back that all of its pile share."""
    backs: dict[str, Drawing] = {}
    for number, pile in enumerate(_piles(book)):
        back = plain_face(_pile_name(book, pile), PARTIES[number % len(PARTIES)])
        backs |= dict.fromkeys((card["id"] for card in pile), back)
    return backs


def _piles(book: Rulebook) -> list[list[Card]]:
    """The cards that are drawn at random. Two that one draw could give are in the same pile."""
    cards = book.bundle["cards"]
    together: nx.Graph[str] = nx.Graph()
    for program in book.programs:
        for item in walk_items(program["do"]):
            if item["op"] == "step" and item["step"] == "draw" and item.get("type") in ("Card", "list[Card]"):
                source = book.definitions.simplify(item["args"]["from"]["tree"])
                nx.add_path(together, [card["id"] for card in cards if _may_hold(book, source, card)])
    return [[card for card in cards if card["id"] in pile] for pile in nx.connected_components(together)]


def _may_hold(book: Rulebook, source: Tree, card: Card) -> bool:
    """Whether a list of cards may have this one in it. It may, unless the title alone shows otherwise."""
    match source:
        case ["list", *items] if all(isinstance(item, str) for item in items):
            return card["id"] in items
        case ["call", "Deck.cards" | "Deck.discards", str(deck)]:
            return card.get("deck") == deck
        case ["call", "cards"] | ["call", "Holder.cards", "deck"]:
            return "deck" not in card
        case ["value", name] if not book.definitions.modifiers[name]:
            return _may_hold(book, book.definitions.definition(name).formula, card)
        case ["for", name, inner, condition, ["local", result]] if result == name:
            local: Tree = ["local", name]
            known = given((local, card["id"]), (["call", "Card.tags", local], as_tree(card["tags"])))
            return book.definitions.simplify(condition, known) is not False and _may_hold(book, inner, card)
    return True


def _pile_name(book: Rulebook, pile: list[Card]) -> str:
    """The name of their deck, or a tag that these cards have and no others, or else what cards are called."""
    decks = {card.get("deck") for card in pile}
    if len(decks) == 1 and "deck" in pile[0]:
        return capitalized(book.names.bare(pile[0]["deck"], "Tag"))
    for tag in pile[0]["tags"]:
        if [card for card in book.bundle["cards"] if tag in card["tags"]] == pile:
            return capitalized(book.names.bare(tag, "Tag"))
    return book.cards_name
