"""The print-and-play kit, in three files: one-sided pages, two-sided cards, and the boards whole."""

from typing import NamedTuple

from railwright.diagnostics import Diagnostic, TitleError
from railwright.outputs.draw import Drawing, draw_tile, draw_token, draw_upgrades

from ..codes import TOO_MUCH
from ..document import Document
from ..pictures import map_of, market_of
from ..rulebook import Rulebook
from .boards import tiled, whole
from .cards import CARD, Card, marker_card, power_card, share_cards, train_card
from .charters import CHARTER, charter
from .cover import cover
from .paper import Page, Size, bind, grid
from .tiles import copies, tile_pages
from .tokens import markers, round_track, token_count, token_pages

MOST_PIECES = 5000
MOST_BOARD_MM = 3000


class Kit(NamedTuple):
    documents: dict[str, Document]
    drawings: dict[tuple[str, ...], Drawing]  # by folder and name


def make_kit(book: Rulebook, paper: Size) -> Kit:
    say, bundle = book.say, book.bundle
    boards = {"map": (say("Map"), map_of(book, titled=True)), "market": (say("Stock market"), market_of(book, True))}
    decks = {
        say("Trains"): [train_card(book, train) for train in bundle["trains"]],
        say("Certificates"): [card for company in bundle["companies"] for card in share_cards(book, company)],
        book.cards_name: [power_card(book, card) for card in bundle["cards"]],
    }
    if book.reads("turn_order", "game.priority"):
        decks[say("Priority deal")] = [marker_card("priority", say("Priority deal"))]
    cards = [card for deck in decks.values() for card in deck]
    tiles = sum(map(copies, bundle["tiles"]))
    _refuse_too_much(tiles + sum(card.copies for card in cards), [drawing for _, drawing in boards.values()])
    charters = {company["id"]: charter(book, company) for company in bundle["companies"]}
    tokens = sum(token_count(book, company) for company in bundle["companies"]) + len(markers(book))
    parts = [(title, 1, tiled(title, drawing, paper, say)) for title, drawing in boards.values()]
    parts += [
        (say("Tiles"), tiles, tile_pages(bundle, say("Tiles"), paper)),
        (say("Tokens"), tokens, token_pages(book, say("Tokens"), paper)),
        (say("Charters"), len(charters), grid(say("Charters"), paper, [*charters.values()], CHARTER)),
    ]
    contents, pages = [], list[Page]()
    for title, count, some in parts:
        first, last = len(pages) + 2, len(pages) + len(some) + 1
        contents += [(title, str(count), f"{first}–{last}" if first < last else str(first))] if some else []
        pages += some
    for title, deck in decks.items():
        contents += [(title, str(sum(card.copies for card in deck)), say("In the file of cards"))] if deck else []
    files = {
        "kit": [cover(book, paper, contents), *pages],
        "cards": _duplex(book, cards, paper),
        "boards": [whole(*board) for board in boards.values()],
    }
    drawings: dict[tuple[str, ...], Drawing] = {(name,): drawing for name, (_, drawing) in boards.items()}
    drawings |= {("upgrades",): draw_upgrades(bundle)} | ({("rounds",): track} if (track := round_track(book)) else {})
    drawings |= {("tiles", tile["id"]): draw_tile(bundle, tile["id"]) for tile in bundle["tiles"]}
    drawings |= {("tokens", company["id"]): draw_token(company) for company in bundle["companies"]}
    drawings |= {("charters", company): drawing for company, drawing in charters.items()}
    for card in cards:
        drawings |= {("cards", card.name): card.front, ("cards", f"{card.name}-back"): card.back}
    documents = {name: bind(some, book.title, say.language, book.stamp) for name, some in files.items() if some}
    return Kit(documents, drawings)


def _duplex(book: Rulebook, cards: list[Card], paper: Size) -> list[Page]:
    stock = [card for card in cards for _ in range(card.copies)]
    fronts = grid(book.say("Fronts"), paper, [card.front for card in stock], CARD)
    backs = grid(book.say("Backs"), paper, [card.back for card in stock], CARD, mirrored=True)
    return [page for leaf in zip(fronts, backs, strict=True) for page in leaf]


def _refuse_too_much(pieces: int, boards: list[Drawing]) -> None:
    longest = max(length for board in boards for length in board.size_mm)
    if pieces > MOST_PIECES:
        message = f"The kit would have {pieces:,} tiles and cards, and the limit is {MOST_PIECES:,}."
        hint = "Where a large count means that there is no limit, write `unlimited`."
    elif longest > MOST_BOARD_MM:
        message = f"A board would be {longest:,.0f} mm long, and the limit is {MOST_BOARD_MM:,} mm."
        hint = "Look for a hex whose id puts it far from the others."
    else:
        return
    raise TitleError([Diagnostic("error", TOO_MUCH.name, message, hint=hint)])
