"""What a title's rules say, in the reader's language."""

from typing import NamedTuple

from .document import Json
from .pieces import Pieces


class Rule(NamedTuple):
    text: str
    mark: str = ""


class Round(NamedTuple):
    name: str
    label: str
    color: str
    mark: str
    text: str
    steps: list[Rule]
    turn: list[Rule]  # of each company
    after: list[Rule]


class Space(NamedTuple):
    label: str
    color: str


class Topic(NamedTuple):
    name: str
    rules: list[Rule]
    ordered: bool = False


class Rulebook(Pieces):
    keeps_par = has_priority = phases_set_rounds = True
    cards_name = "Cards"

    def texts(self, kind: str, each: Json) -> list[str]:
        return [self.say(each["text"])] if each["text"] else []

    def train_rules(self, train: Json) -> list[str]:
        return [*self.sale_notes(train), *self.texts("trains", train)]

    def train_notes(self, train: Json) -> list[str]:
        return self.train_rules(train)

    def card_figures(self, card):
        return [("Price", self.money(card["price"]))], []

    def card_markers(self):
        return []

    def company_turn(self):
        return []

    def track(self):
        return []

    def track_note(self):
        return Rule("")

    def market_moves(self):
        return []

    def map_marks(self):
        return {}

    def rounds(self):
        return []

    def setup(self):
        return []

    def endings(self):
        return []

    def topics(self):
        return []

    def payments(self):
        return {}

    def subject(self, path):
        return path
