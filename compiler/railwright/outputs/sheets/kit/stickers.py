"""Stickers for both faces of every token."""

from typing import NamedTuple

from railwright.outputs.draw import Drawing, draw_token
from railwright.outputs.draw.fonts import wrap
from railwright.outputs.draw.palette import INK, PARTIES, WHITE, bold_ink_on, color_of, mix
from railwright.outputs.draw.svg import circle, moved, number, pair, polyline, stroke
from railwright.outputs.draw.tokens import NEUTRAL_TOKEN
from railwright.words.course import initials
from railwright_runtime.contract.bundle import Company

from ..marks import card_tag, marker_cards
from ..rulebook import Rulebook
from .charts import revenue_lap, uses_par
from .paper import MARGIN, Page, Size, line, piece, room
from .supply import neutral_copies, station_copies
from .variables import BACK_OF_A_COUNTER, Labelled, marked_variables

_BLEED = 1.0
_GAP = 1.6
_MOST_COUNTERS = 60
_SMALLEST_CAPTION = 1.8
_RADIUS = 5.5  # A face with a caption is drawn at this size, and then scaled to the token's.


class Token(NamedTuple):
    front: Drawing
    back: Drawing


class Stickers:
    """`groups` has the tokens of each company, then those of the game, then those of each variable.

    `markers` has those of the cards and the variables again.
    """

    def __init__(self, book: Rulebook, token_mm: float, bleed_mm: float = _BLEED) -> None:
        self._book = book
        self._token_mm = token_mm
        self._bleed_mm = bleed_mm
        self._lap = revenue_lap(book)
        self.groups = [self._of_company(company) for company in book.bundle["companies"]]
        self.round_marker = self._plain(book.say("Round"))
        self.markers = [self._plain(card_tag(book, card)) for card in marker_cards(book)]
        self.groups.append([self.round_marker, *self.markers])
        neutral = draw_token(NEUTRAL_TOKEN, diameter_mm=token_mm, bleed_mm=bleed_mm)
        self.groups.append([Token(neutral, neutral)] * neutral_copies(book))
        for index, labelled in enumerate(marked_variables(book)):
            markers = self._of_variable(labelled, PARTIES[index % len(PARTIES)])
            self.groups.append(markers)
            self.markers += markers

    def _of_company(self, company: Company) -> list[Token]:
        say, color, letters = self._book.say, color_of(company["color"]), company["abbreviation"]
        pale = mix(color, WHITE, 0.75)
        station = draw_token(company, diameter_mm=self._token_mm, bleed_mm=self._bleed_mm)
        tokens = [Token(station, station)] * station_copies(self._book, company)
        tokens.append(Token(self._face(letters, say("Price"), color), self._face(letters, say("Operated"), pale)))
        if uses_par(self._book):
            par = self._face(letters, say("Par"), color)
            tokens.append(Token(par, par))
        if self._lap:
            tokens.append(Token(self._face(letters, say("Revenue"), color), self._face(letters, f"+{self._lap}", pale)))
        return tokens

    def _plain(self, label: str) -> Token:
        face = draw_token(
            {"id": label, "abbreviation": label, "color": WHITE}, diameter_mm=self._token_mm, bleed_mm=self._bleed_mm
        )
        return Token(face, face)

    def _of_variable(self, labelled: Labelled, color: str) -> list[Token]:
        bundle, kind = self._book.bundle, labelled.variable["type"]
        fits = len(_caption_lines(labelled.label)) <= 2
        caption = labelled.label if fits else initials(labelled.label)
        if kind in ("Hex", "Stop") and labelled.owner == "Company":
            # These lie on the map, so they must say whose they are.
            faces = [self._face(each["abbreviation"], caption, color_of(each["color"])) for each in bundle["companies"]]
            return [Token(face, face) for face in faces] * labelled.markers_each
        pale = mix(color, WHITE, 0.75)
        if kind == "number":
            token = Token(self._face("1", caption, pale), self._face(str(BACK_OF_A_COUNTER), caption, color))
        else:
            face = self._face("", caption, pale)
            token = Token(face, face)
        holders = {
            "Company": len(bundle["companies"]),
            "Player": max(seats["count"] for seats in bundle["players"]),
            "Card": len(labelled.variable["inits"]),
        }
        count = labelled.markers_each * max(1, holders.get(labelled.owner, 1))
        # Counters are shared, and few of many holders count high at once.
        return [token] * (min(count, _MOST_COUNTERS) if kind == "number" else count)

    def _face(self, letters: str, caption: str, color: str) -> Drawing:
        """Letters, or else a check mark, over a caption that says what the marker is for."""
        ink = bold_ink_on(color)
        face = circle(0, _RADIUS - 0.25, color, stroke=INK, stroke_width=0.3)
        lines = _caption_lines(caption)
        top = -1.9j if len(lines) == 2 else -1.1j
        if letters:
            face += line(letters, top, 4, 1.45 * _RADIUS, ink, True, "middle")
        else:
            face += stroke(polyline([top - 1.7, top - 0.5 + 1.2j, top + 1.8 - 1.4j]), ink, 0.7)
        if len(lines) == 2:
            face += line(lines[0], 1.1j, _SMALLEST_CAPTION, 1.6 * _RADIUS, ink, False, "middle")
            face += line(lines[1], 3j, _SMALLEST_CAPTION, 1.3 * _RADIUS, ink, False, "middle")
        else:
            face += line(caption, 2.2j, 2.2, 1.45 * _RADIUS, ink, False, "middle")
        outer = self._token_mm / 2 + self._bleed_mm
        center = complex(outer, outer)
        markup = circle(center, outer, color) + moved(face, center, self._token_mm / 2 / _RADIUS)
        return piece(markup, (2 * outer, 2 * outer))

    def pages(self, title: str, paper: Size) -> list[Page]:
        """Each group starts a new row, and a token's back follows its front."""
        width, height = room(paper)
        outer = self._token_mm / 2 + self._bleed_mm
        pitch = 2 * outer + _GAP
        across = int((width - 2) // (2 * pitch))
        rows = [group[start : start + across] for group in self.groups for start in range(0, len(group), across)]
        per_page = int(height // pitch)
        pages = []
        for first in range(0, len(rows), per_page):
            page = Page(title, paper)
            for down, row in enumerate(rows[first : first + per_page]):
                for column, face in enumerate(face for token in row for face in token):
                    corner = complex(MARGIN + 2 + column * pitch, MARGIN + down * pitch)
                    page.put(face, corner)
                    page.cuts.append(_round_cut(corner + complex(outer, outer), self._token_mm / 2))
            pages.append(page)
        return pages


def _caption_lines(caption: str) -> list[str]:
    """A single word is never broken, but printed smaller."""
    return wrap(caption, _SMALLEST_CAPTION, 1.45 * _RADIUS) if " " in caption else [caption]


def _round_cut(center: complex, radius: float) -> str:
    half_turn = f"A{number(radius)} {number(radius)} 0 1 1 "
    return f"M{pair(center - radius)}{half_turn}{pair(center + radius)}{half_turn}{pair(center - radius)}Z"
