"""A company's charter: room for its stations, trains and treasury, and the rules that its president looks up most."""

from railwright.outputs.draw import Drawing
from railwright.outputs.draw.palette import INK, MUTED, PANEL, RULE, WHITE, bold_ink_on, color_of, ink_on
from railwright.outputs.draw.svg import circle, rect
from railwright.outputs.draw.tokens import TOKEN_MM, paint_token

from ..document import Json
from ..rounds import company_turn
from ..rulebook import Rulebook
from .paper import line, paragraphs, piece

CHARTER = WIDTH, HEIGHT = 186.0, 126.0
_EDGE, _LEFT, _MIDDLE = 2.0, 7.0, 86.0
_LOWER = 84.0  # where the printed rules begin


def charter(book: Rulebook, company: Json) -> Drawing:
    say, color = book.say, color_of(company["color"])
    ink, inner = bold_ink_on(color), WIDTH - 2 * _EDGE
    markup = rect(_EDGE, _EDGE, inner, HEIGHT - 2 * _EDGE, WHITE, rx=3, stroke=color, stroke_width=0.6)
    markup += rect(_EDGE, _EDGE, inner, 26, color, rx=3) + rect(_EDGE, 24, inner, 4, color)
    markup += circle(16 + 15j, 9.6, WHITE) + paint_token(company, 16 + 15j, 9)
    costs = company["tokens"]
    step = min(TOKEN_MM + 3, 84 / max(1, len(costs)))
    start = WIDTH - 6 - step * len(costs)
    for i, cost in enumerate(costs):
        x = start + step * (i + 0.5)
        markup += circle(complex(x, 12.4), step * 0.42, WHITE, stroke=INK, stroke_width=0.25)
        markup += line(book.money(cost) if cost else say("Free"), complex(x, 22.4), 3.4, step - 1, ink, True, "middle")
    name, omitted = paragraphs(
        [book.name_of("companies", company)], (29, 4, start - 32, 16.5), 9, ink, bold=True, middle=True
    )
    markup += name + line(say("Home: {place}", place=book.home(company)), 29 + 23j, 3.6, start - 32, ink)
    markup += rect(_MIDDLE - 3, 32, 0.25, HEIGHT - 38, RULE)
    markup += line(say("Trains"), complex(_LEFT, 34), 4.6, 70, MUTED, True)
    markup += line(say("Treasury"), complex(_MIDDLE + 1, 34), 4.6, 90, MUTED, True)
    steps = [f"{i}. {step}" for i, step in enumerate(company_turn(book), 1)]
    texts = [*steps, *book.texts("companies", company)]
    turn, rest = paragraphs(
        texts, (_MIDDLE + 3, _LOWER + 1.5, WIDTH - _MIDDLE - 12, HEIGHT - _LOWER - 9), 3.2, middle=True
    )
    if texts:
        markup += rect(_MIDDLE, _LOWER, WIDTH - _MIDDLE - 6, HEIGHT - _LOWER - 6, PANEL, rx=1.5) + turn
    return piece(markup + _phases(book), CHARTER, omitted + rest)


def _phases(book: Rulebook) -> str:
    say, phases = book.say, book.bundle["phases"]
    height = min(5, (HEIGHT - _LOWER - 6) / (len(phases) + 1))
    rows = [([say("Phase"), say("Price"), say("Train limit"), say("Rusts")], WHITE)]
    for phase in phases:
        prices = " / ".join(book.money(train["price"]) for train in book.trains_of(phase))
        rusts = ", ".join(book.rusted_by(*phase["on"]))
        rows.append(([phase["id"], prices, str(phase["train_limit"]), rusts], book.phase_color(phase)))
    markup, y = "", HEIGHT - 6 - height * len(rows)
    for number, (cells, color) in enumerate(rows):
        markup += rect(_LEFT, y, 14, height, color) + rect(_LEFT, y + height - 0.1, 73, 0.2, RULE)
        for i, (cell, x, width) in enumerate(zip(cells, (7, 25, 47, 65), (13, 20, 20, 15), strict=True)):
            shade = MUTED if not number else INK if i else ink_on(color)
            markup += line(cell, complex(_LEFT + x, y + height / 2), height * 0.62, width, shade, not i, "middle")
        y += height
    return markup
