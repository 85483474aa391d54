"""The print-and-play kit: a file of one-sided pages, one of two-sided cards, one of whole boards, and perhaps money."""

from typing import NamedTuple, NoReturn

from railwright.diagnostics import Diagnostic, TitleError
from railwright.outputs.draw import Drawing, draw_tile, draw_token, draw_upgrades

from ..codes import TOO_MUCH
from ..document import Document
from ..pictures import map_of, market_of
from ..rulebook import Rulebook
from . import charts
from .boards import tiled, whole
from .cards import holding_card, priority_card, seat_cards, share_cards, train_cards
from .charters import Charters
from .cover import Listed, cover
from .frames import CARD, PrintedCard
from .mats import mats
from .money import NOTE, notes
from .options import KitOptions
from .outlines import outline_drawings
from .paper import MARGIN, Page, Size, bind, grid, room
from .powers import power_cards
from .stickers import Stickers
from .tiles import copies, tile_pages
from .variables import labelled_variables

__all__ = ["Kit", "KitOptions", "make_kit"]

MOST_PIECES = 5000
MOST_BOARD_MM = 3000
_CHART_GAP = 4.0


class Kit(NamedTuple):
    documents: dict[str, Document]
    drawings: dict[tuple[str, ...], Drawing]  # by folder and name


def make_kit(book: Rulebook, paper: Size, options: KitOptions | None = None) -> Kit:
    return _KitMaker(book, paper, options or KitOptions()).make()


class _KitMaker:
    """Each `_add` method puts one kind of component in the pages, the contents and the drawings."""

    def __init__(self, book: Rulebook, paper: Size, options: KitOptions) -> None:
        self._book = book
        self._paper = paper
        self._options = options
        self._files: dict[str, list[Page]] = {"kit": [], "cards": [], "boards": [], "money": []}
        self._contents: list[Listed] = []
        self._drawings: dict[tuple[str, ...], Drawing] = {}

    def make(self) -> Kit:
        book = self._book
        decks = self._decks()
        tiles = sum(map(copies, book.bundle["tiles"]))
        pieces = tiles + sum(card.copies for deck in decks.values() for card in deck)
        if pieces > MOST_PIECES:
            message = f"The kit would have {pieces:,} tiles and cards, and the limit is {MOST_PIECES:,}."
            _refuse(message, "Where a large count means that there is no limit, write `unlimited`.")
        self._add_boards()
        self._add_tiles(tiles)
        self._add_stickers()
        self._add_charters()
        self._add_charts()
        self._add_mats()
        self._add_cards(decks)
        if self._options.money:
            self._add_money()
        self._files["kit"].insert(0, cover(book, self._paper, self._contents, self._options))
        if self._options.outlines:
            self._drawings |= {("outlines", name): each for name, each in outline_drawings(self._files).items()}
        files = {name: pages for name, pages in self._files.items() if pages}
        documents = {name: bind(pages, book.title, book.say.language, book.stamp) for name, pages in files.items()}
        return Kit(documents, self._drawings)

    def _add_pages(self, title: str, pieces: int, pages: list[Page]) -> None:
        if not pages:
            return
        first = len(self._files["kit"]) + 2  # The cover comes before them all.
        last = first + len(pages) - 1
        self._contents.append(Listed(title, str(pieces), f"{first}–{last}" if first < last else str(first)))
        self._files["kit"] += pages

    def _add_boards(self) -> None:
        book, say = self._book, self._book.say
        boards = [
            ("map", say("Map"), map_of(book, titled=True).scaled(self._options.map_scale)),
            ("market", say("Stock market"), market_of(book, keyed=True).scaled(self._options.market_scale)),
        ]
        for name, title, drawing in boards:
            longest = max(drawing.size_mm)
            if longest > MOST_BOARD_MM:
                message = f"A board would be {longest:,.0f} mm long, and the limit is {MOST_BOARD_MM:,} mm."
                _refuse(message, "Look for a hex whose id puts it far from the others.")
            self._add_pages(title, 1, tiled(title, drawing, self._paper, say))
            self._files["boards"].append(whole(title, drawing))
            self._drawings[name,] = drawing

    def _add_tiles(self, count: int) -> None:
        bundle, title = self._book.bundle, self._book.say("Tiles")
        self._add_pages(title, count, tile_pages(bundle, title, self._paper, self._options.hex_mm))
        self._drawings["upgrades",] = draw_upgrades(bundle)
        for tile in bundle["tiles"]:
            self._drawings["tiles", tile["id"]] = draw_tile(bundle, tile["id"]).scaled(self._options.map_scale)

    def _add_stickers(self) -> None:
        title, token_mm = self._book.say("Tokens"), self._options.token_mm
        stickers = Stickers(self._book, token_mm)
        count = sum(map(len, stickers.groups))
        if count > MOST_PIECES:
            message = f"The kit would have {count:,} tokens, and the limit is {MOST_PIECES:,}."
            _refuse(message, "Each variable with a `label` gets markers. Give fewer of them one.")
        self._add_pages(title, count, stickers.pages(title, self._paper))
        for company in self._book.bundle["companies"]:
            self._drawings["tokens", company["id"]] = draw_token(company, diameter_mm=token_mm)

    def _add_charters(self) -> None:
        title = self._book.say("Charters")
        charters = Charters(self._book, self._options.token_mm)
        if charters.size[1] > room(self._paper)[1]:
            message = f"A charter would be {charters.size[1]:.0f} mm tall, which is more than a page holds."
            _refuse(message, "Choose smaller tokens, or give fewer of the companies' variables a `label`.")
        drawings = {company["id"]: charters.draw(company) for company in self._book.bundle["companies"]}
        by_size: dict[Size, list[Drawing]] = {}
        for company in self._book.bundle["companies"]:
            by_size.setdefault(charters.size_of(company), []).append(drawings[company["id"]])
        pages = [page for size, alike in by_size.items() for page in grid(title, self._paper, alike, size)]
        self._add_pages(title, len(drawings), pages)
        self._drawings |= {("charters", company): drawing for company, drawing in drawings.items()}

    def _add_charts(self) -> None:
        book, token_mm = self._book, self._options.token_mm
        title = book.say("Tracks and tables")
        possible = {
            "rounds": charts.round_track(book, token_mm),
            "pars": charts.par_chart(book, token_mm),
            "revenue": charts.revenue_track(book, token_mm),
            "payouts": charts.payout_table(book),
        }
        present = {name: drawing for name, drawing in possible.items() if drawing}
        self._add_pages(title, len(present), self._stacked(title, list(present.values())))
        self._drawings |= {(name,): drawing for name, drawing in present.items()}

    def _stacked(self, title: str, drawings: list[Drawing]) -> list[Page]:
        """Drawings one below another. One that is too large for a page is tiled."""
        most_width, most_height = room(self._paper)
        pages: list[Page] = []
        used = most_height
        for drawing in drawings:
            width, height = drawing.size_mm
            if width > most_width or height > most_height:
                pages += tiled(title, drawing, self._paper, self._book.say)
                used = most_height
                continue
            if used + height > most_height:
                pages.append(Page(title, self._paper))
                used = 0
            pages[-1].put(drawing, complex((self._paper[0] - width) / 2, MARGIN + used))
            used += height + _CHART_GAP
        return pages

    def _add_mats(self) -> None:
        lying = (self._paper[1], self._paper[0])
        pages = []
        found = mats(self._book, self._paper)
        for mat in found:
            for number, sheet in enumerate(mat.sheets, 1):
                page = Page(mat.title, lying)
                page.put(sheet, complex((lying[0] - sheet.size_mm[0]) / 2, MARGIN))
                pages.append(page)
                self._drawings["mats", mat.name if number == 1 else f"{mat.name}-{number}"] = sheet
        self._add_pages(self._book.say("Mats"), len(found), pages)

    def _decks(self) -> dict[str, list[PrintedCard]]:
        book, say, bundle = self._book, self._book.say, self._book.bundle
        decks: dict[str, list[PrintedCard]] = {
            say("Trains"): train_cards(book),
            say("Certificates"): [card for company in bundle["companies"] for card in share_cards(book, company)],
            book.cards_name: power_cards(book),
            say("Seat cards"): seat_cards(book),
        }
        for labelled in labelled_variables(book, "Player"):
            decks.setdefault(labelled.label, []).append(holding_card(book, labelled))
        if book.reads("turn_order", "game.priority"):
            decks[say("Priority deal")] = [priority_card(book)]
        return {title: deck for title, deck in decks.items() if deck}

    def _add_cards(self, decks: dict[str, list[PrintedCard]]) -> None:
        say = self._book.say
        stock: list[PrintedCard] = []
        for title, deck in decks.items():
            self._contents.append(Listed(title, str(sum(card.copies for card in deck)), say("In the file of cards")))
            for card in deck:
                stock += [card] * card.copies
                self._drawings["cards", card.name] = card.front
                self._drawings["cards", f"{card.name}-back"] = card.back
        fronts = grid(say("Fronts"), self._paper, [card.front for card in stock], CARD)
        backs = grid(say("Backs"), self._paper, [card.back for card in stock], CARD, backs=True)
        self._files["cards"] = [page for leaf in zip(fronts, backs, strict=True) for page in leaf]

    def _add_money(self) -> None:
        title = self._book.say("Money")
        stock: list[Drawing] = []
        for value, (note, count) in notes(self._book).items():
            stock += [note] * count
            self._drawings["money", str(value)] = note
        self._contents.append(Listed(title, str(len(stock)), self._book.say("In the file of money")))
        self._files["money"] = grid(title, self._paper, stock, NOTE)


def _refuse(message: str, hint: str) -> NoReturn:
    raise TitleError([Diagnostic("error", TOO_MUCH.name, message, hint=hint)])
