"""A company's charter: room for its stations, trains and treasury, and the rules that its president looks up most."""

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import INK, MUTED, PANEL, RULE, WHITE, bold_ink_on, color_of
from railwright.outputs.draw.svg import circle, rect
from railwright.outputs.draw.tokens import paint_token
from railwright_runtime.contract.bundle import Company

from ..rounds import company_turn
from ..rulebook import Rulebook
from .boxes import boxes_height, paint_boxes
from .limits import train_limit
from .paper import Size, line, paragraphs, piece, text_height
from .phases import phase_table
from .variables import labelled_variables

WIDTH = 186.0
_PLAIN_HEIGHT = 126.0  # of a charter with few stations and no variables, so that two fit on a page
_EDGE = 2.0
_LEFT = 7.0
_RIGHT = WIDTH - 6
_MIDDLE = 86.0
_BAND = 28.0  # where the colored heading ends
_RULES_HEIGHT = 36.0  # of the order of a turn
_TALLEST_RULES = 56.0
_ROOM_IN_THE_BAND = 84.0  # for stations
_TALLEST_IN_THE_BAND = 14.0
_BOXES_LEFT = 112.0  # of boxes that stand in the treasury
_MOST_BOXES_BESIDE = 2
_TALLEST_BOXES_BESIDE = 30.0
_SPACE_MARGIN = 0.8  # A station's space is this much wider than its token.


class Charters:
    """A charter grows to make room for many stations or variables. `size` is that of the largest."""

    def __init__(self, book: Rulebook, token_mm: float) -> None:
        self._book = book
        self._token_mm = token_mm
        self._step = token_mm + 3
        self._row_height = token_mm + 8
        self._per_row = int((_RIGHT - _LEFT) // self._step)
        self._variables = labelled_variables(book, "Company")
        self._turn = [f"{number}. {step}" for number, step in enumerate(company_turn(book), 1)]
        boxes = boxes_height(self._variables, token_mm)
        # A box or two fit in the treasury, so that a page still holds two charters.
        self._boxes_beside = len(self._variables) <= _MOST_BOXES_BESIDE and boxes <= _TALLEST_BOXES_BESIDE
        self._boxes_height = 0.0 if self._boxes_beside else boxes
        self.size = max(map(self.size_of, book.bundle["companies"]), default=(WIDTH, _PLAIN_HEIGHT))

    def size_of(self, company: Company) -> Size:
        return WIDTH, _PLAIN_HEIGHT + self._station_rows(company) * self._row_height + self._boxes_height

    def _station_rows(self, company: Company) -> int:
        """How many rows of stations there are below the band. A few small ones fit in the band itself."""
        count = len(company["tokens"])
        if count * self._step <= _ROOM_IN_THE_BAND and self._token_mm <= _TALLEST_IN_THE_BAND:
            return 0
        return -(-count // self._per_row)

    def draw(self, company: Company) -> Drawing:
        book, say = self._book, self._book.say
        height = self.size_of(company)[1]
        color = color_of(company["color"])
        markup = rect(_EDGE, _EDGE, WIDTH - 2 * _EDGE, height - 2 * _EDGE, WHITE, rx=3, stroke=color, stroke_width=0.6)
        band, omitted = self._band(company)
        markup += band + self._stations(company)
        y = _BAND + 3 + self._station_rows(company) * self._row_height
        left = _BOXES_LEFT if self._boxes_beside else _LEFT
        boxes, left_out = paint_boxes(
            book, self._variables, company["id"], complex(left, y), _RIGHT - left, self._token_mm
        )
        y += self._boxes_height
        markup += boxes + rect(_MIDDLE - 3, y + 1, 0.25, height - y - 7, RULE)
        markup += line(say("Trains"), complex(_LEFT, y + 3), 4.6, 70, MUTED, True)
        markup += line(say("Treasury"), complex(_MIDDLE + 1, y + 3), 4.6, _BOXES_LEFT - _MIDDLE - 3, MUTED, True)
        rules, rest = self._rules(company)
        markup += rules + phase_table(book, company, _LEFT, height - 6)
        return piece(markup, self.size_of(company), omitted + left_out + rest)

    def _band(self, company: Company) -> tuple[str, list[str]]:
        book = self._book
        color = color_of(company["color"])
        ink, inner = bold_ink_on(color), WIDTH - 2 * _EDGE
        markup = rect(_EDGE, _EDGE, inner, _BAND - _EDGE, color, rx=3) + rect(_EDGE, _BAND - 4, inner, 4, color)
        markup += circle(16 + 15j, 9.6, WHITE) + paint_token(company, 16 + 15j, 9)
        width = _RIGHT - 32
        if not self._station_rows(company):
            width -= self._step * len(company["tokens"])
        name, omitted = paragraphs(
            [book.name_of("companies", company)], (29, 4, width, 16.5), 9, ink, bold=True, middle=True
        )
        if company["home"]:
            markup += line(book.say("Home: {place}", place=book.home(company)), 29 + 23j, 3.6, width, ink)
        return markup + name, omitted

    def _stations(self, company: Company) -> str:
        """A space for each station, which is never smaller than its token, over its price."""
        book, costs = self._book, company["tokens"]
        radius = (self._token_mm + _SPACE_MARGIN) / 2
        if self._station_rows(company):
            corner, ink = complex(_LEFT, _BAND + 2.5), INK
        else:
            corner, ink = (
                complex(_RIGHT - self._step * len(costs), 12.4 - radius),
                bold_ink_on(color_of(company["color"])),
            )
        markup = ""
        for index, cost in enumerate(costs):
            row, column = divmod(index, self._per_row)
            center = corner + complex(self._step * (column + 0.5), self._row_height * row + radius)
            price = book.money(cost) if cost else book.say("Free")
            markup += circle(center, radius, WHITE, stroke=INK, stroke_width=0.25, data_station=index)
            markup += line(price, center + 1j * (radius + 3.4), 3.4, self._step - 1, ink, True, "middle")
        return markup

    def _rules(self, company: Company) -> tuple[str, list[str]]:
        book = self._book
        unless = (text for phase in book.bundle["phases"] for text in train_limit(book, company, phase).unless)
        own = (f"{company['abbreviation']}: {text}" for text in book.texts("companies", company))
        texts = [*self._turn, *own, *(f"* {text}" for text in dict.fromkeys(unless))]
        if not texts:
            return "", []
        width = _RIGHT - _MIDDLE
        # A long turn takes room from the treasury, sooner than be printed too small to read.
        height = min(_TALLEST_RULES, max(_RULES_HEIGHT, text_height(texts, 3, width - 6) + 3))
        top = self.size_of(company)[1] - 6 - height
        words, omitted = paragraphs(texts, (_MIDDLE + 3, top + 1.5, width - 6, height - 3), 3.2, middle=True)
        return rect(_MIDDLE, top, width, height, PANEL, rx=1.5) + words, omitted
