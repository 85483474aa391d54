"""Facts about one game, and changes between two."""

from collections.abc import Iterable
from typing import NamedTuple

from railwright.words import Statement, Wording, merged
from railwright_runtime.contract.bundle import Bundle

from .forms import as_played


class Change(NamedTuple):
    topic: str  # a key of TOPICS
    path: str
    kind: str  # added, removed or changed
    old: object
    new: object
    heading: str
    subject: str
    field: str  # empty for a whole thing
    before: str
    after: str


class Fact(NamedTuple):
    topic: str
    path: str
    subject: str
    value: object  # as a program gets it
    words: str
    field: str = ""
    part_of: str = ""  # the path of the thing that it describes
    meaning: object = None  # what is compared, where `value` also has the spelling of formulas
    alone: bool = True  # whether it is worth telling where the other game has no such fact
    whole: bool = False  # it sums up a thing whose changes are told by its parts

    def differs_from(self, other: "Fact") -> bool:
        if self.whole:
            return False
        if self.meaning is not None or other.meaning is not None:
            return self.meaning != other.meaning
        return self.value != other.value


class Field(NamedTuple):
    """One figure of a piece."""

    key: str
    label: str
    value: object
    words: str


class Side:
    """One of the two games."""

    def __init__(self, wording: Wording, other: Wording) -> None:
        self.wording = wording
        self.say = wording.say
        self.names = wording.names
        self.rules = wording.bundle["rules"]
        # Prices and costs are compared as they are played.
        self.bundle: Bundle = wording.figures.bundle
        self.other = other
        self._texts = {text["text"]: text["source"] for text in self.rules["texts"]}
        # Two titles put the same rule in different words. A variant that rewords one means something by it.
        self.related = self.bundle["layers"][0]["id"] == other.bundle["layers"][0]["id"]

    def meaning(self, rule: object) -> object:
        """What is compared of a rule."""
        return as_played(rule, self._texts if self.related else None)

    def listed(self, items: Iterable[object]) -> str:
        return ", ".join(map(str, items)) or self.say("none")

    def limit(self, number: int | None) -> str:
        return self.say("unlimited") if number is None else self.say.show(number)


def paragraph(statements: Iterable[Statement]) -> str:
    return merged(statements).text


def kind_of_change(in_old: bool, in_new: bool) -> str:
    if in_old and in_new:
        return "changed"
    return "added" if in_new else "removed"


def field_facts(whole: Fact, fields: Iterable[Field]) -> list[Fact]:
    return [
        Fact(whole.topic, f"{whole.path}.{field.key}", whole.subject, field.value, field.words, field.label, whole.path)
        for field in fields
    ]
