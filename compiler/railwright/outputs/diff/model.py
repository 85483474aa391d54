"""Facts about one game, changes between two, and the words for them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from railwright.outputs.diff.formulas import in_words
from railwright_runtime.core.expressions import Constant, closure
from railwright_runtime.inspection import plain

Json = dict[str, Any]

_CARRIERS = {"cards": "this card", "trains": "this train", "phases": "this phase", "companies": "this company"}
_FOR_READERS = ("assumed", "text", "name", "label")


class Change(NamedTuple):
    topic: str  # a key of TOPICS
    path: str
    kind: str  # added, removed or changed
    old: Any
    new: Any
    heading: str
    subject: str
    field: str  # empty for a whole thing
    before: str
    after: str


class Fact(NamedTuple):
    topic: str
    path: str
    subject: str
    value: Any
    words: str
    field: str = ""
    part_of: str = ""  # the path of the thing that it describes
    workings: Sequence[str] = ()  # what a rule does, for when its words do not show a change
    alone: bool = True  # whether it is worth telling where the other game has no such fact
    whole: bool = False  # it sums up a thing whose changes are told by its parts

    def differs_from(self, other: "Fact") -> bool:
        return not self.whole and self.value != other.value


class Voice(Protocol):
    """Words in some language. `say(text, **figures)` translates a phrase and fills its placeholders."""

    @property
    def say(self) -> Callable[..., str]: ...

    def text(self, filled: str | None) -> str: ...

    def money(self, amount: int) -> str: ...


class Side:
    """One of the two games."""

    def __init__(self, bundle: Json, other: Json, voice: Voice | None = None) -> None:
        self.bundle, self.other, self.voice = bundle, other, voice
        self.rules: Json = bundle["rules"]
        # Two titles put the same rule in different words. A variant that rewords one means something by it.
        self.related: bool = bundle["layers"][0]["id"] == other["layers"][0]["id"]

    def say(self, text: str, /, **figures: object) -> str:
        if self.voice:
            return self.voice.say(text, **figures)
        return re.sub(r"\{(\w+)\}", lambda found: str(figures[found[1]]), text)

    def text(self, filled: str | None) -> str:
        return self.voice.text(filled) if self.voice else " ".join((filled or "").split())

    def name(self, name: str) -> str:
        return str(getattr(self.voice and self.voice.say, "name", str)(name))

    def money(self, amount: int) -> str:
        return self.voice.money(amount) if self.voice else self.bundle["currency"].replace("{amount}", str(amount))

    def listed(self, items: Iterable[object]) -> str:
        return ", ".join(map(str, items)) or self.say("none")

    def formula(self, expression: Json | None, carrier: str | None = None) -> str:
        """In words if they can be English ones, and else as written."""
        if expression is None:
            return ""
        if getattr(self.voice and self.voice.say, "language", "en") != "en":
            return str(expression["source"])
        # That a card's rule holds only while somebody has the card goes without saying.
        source = re.sub(r"^\(self\.held\) and \((.*)\)$", r"\1", expression["source"], flags=re.DOTALL)
        own = {"self": _CARRIERS[carrier.partition(".")[0]]} if carrier else {}
        return in_words(source, own | self._figures.get(None, {}) | self._figures.get(carrier, {}))

    def figure(self, arg: Json) -> str:
        if arg["value"] is None:
            return str(arg["source"])
        one = self.money if "money" in arg["type"] else str
        return self.listed(map(one, arg["value"] if isinstance(arg["value"], list) else [arg["value"]]))

    def played(self) -> Json:
        """All that decides how the game plays, by path."""
        parts = ("bank", "players", "trains", "phases", "companies", "cards", "tiles", "map", "market")
        found = {part: self.bundle[part] for part in parts} | {"funding": self.rules["funding"]}
        for block in ("vars", "values", "flows", "endings"):
            found |= {f"{block}.{each['id']}": _evaluated(each) for each in self.rules[block]}
        for block in ("modifiers", "vetoes", "triggers", "actions"):
            found |= {f"rules.{each['id']}": _evaluated(each) for each in self.rules[block]}
        return {path: without(each, _FOR_READERS) for path, each in found.items()}

    @cached_property
    def _figures(self) -> dict[str | None, dict[str, str]]:
        found: dict[str | None, dict[str, str]] = {}
        for power in self.rules["powers"]:
            found.setdefault(power["carrier"], {}).update({arg["name"]: self.figure(arg) for arg in power["args"]})
        return found


def without(value: Any, keys: Sequence[str]) -> Any:
    if isinstance(value, dict):
        return {key: without(each, keys) for key, each in value.items() if key not in keys}
    return [without(each, keys) for each in value] if isinstance(value, list) else value


def as_written(rule: Any) -> Any:
    """A rule with its expressions as text, so that a parameter's new figure does not change all that names it."""
    if isinstance(rule, list):
        return [as_written(each) for each in rule]
    if not isinstance(rule, dict):
        return rule
    if "tree" in rule:
        return " ".join(rule["source"].split())
    return {key: as_written(each) for key, each in rule.items() if key not in ("assumed", "cost") and each is not None}


def _evaluated(rule: Any) -> Any:
    if isinstance(rule, list):
        return [_evaluated(each) for each in rule]
    if not isinstance(rule, dict):
        return rule
    if "tree" in rule:
        return folded.value if isinstance(folded := closure(rule), Constant) else rule["tree"]
    return {key: _evaluated(each) for key, each in rule.items() if key != "cost"}


def settled(expression: Json) -> Any:
    """The value of an expression where no game is needed to tell it, or else its text."""
    folded = closure(expression)
    return plain(folded.value) if isinstance(folded, Constant) else as_written(expression)


def spelled(name: str) -> str:
    """An id as a heading."""
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]
