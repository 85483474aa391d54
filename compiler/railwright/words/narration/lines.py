"""What the sentences for moves and for events share."""

from collections.abc import Callable, Mapping, Sequence
from typing import NotRequired, TypedDict, TypeVar, cast

from railwright.words.names import Names, spelled
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.types import tag_of
from railwright_runtime.vocabulary import Record

_E = TypeVar("_E", bound=Event)
_MONEY_FIELDS = ("price", "old_price", "amount", "revenue")


class Line(TypedDict):
    kind: str  # move, pass, event, news, round or turn
    text: str
    company: NotRequired[str]  # whose turn begins


class Untold:
    """The events of one move. The move's own sentence takes out those that it tells."""

    def __init__(self, happened: Sequence[Event]) -> None:
        self.events = list(happened)

    def take(self, kind: type[_E], wanted: Callable[[_E], bool] = lambda _: True) -> _E | None:
        for event in of_kind(self.events, kind):
            if wanted(event):
                self.events.remove(event)
                return event
        return None


def of_kind(happened: Sequence[Event], kind: type[_E]) -> list[_E]:
    name = tag_of(kind.__annotations__["event"])
    return [cast(_E, event) for event in happened if event["event"] == name]


def fields_in_words(names: Names, facts: Mapping[str, object], declaration: Record) -> dict[str, str]:
    words = {}
    for field, declared in declaration.fields.items():
        value = facts.get(field)
        if field in _MONEY_FIELDS and isinstance(value, int):
            words[field] = names.money(value)
        elif field == "percent" and isinstance(value, int):
            words[field] = names.percent(value)
        elif field in facts and field != "by":
            words[field] = names.bare(value, declared.type)
    return words


def with_details(names: Names, sentence: str, details: Mapping[str, str]) -> str:
    listed = ", ".join(f"{names.say(spelled(field))}: {words}" for field, words in details.items())
    return f"{sentence} ({listed})." if listed else f"{sentence}."
