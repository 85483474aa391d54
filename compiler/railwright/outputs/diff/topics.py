"""The headings of a comparison, and under which of them each rule belongs."""

from collections.abc import Iterable

from railwright.model.walk import item_expressions, walk_items
from railwright.words.lexicon.values import VALUES
from railwright.words.translation import mark
from railwright_runtime.contract.rules import BundleRules, Expression
from railwright_runtime.contract.trees import names_in

TOPICS = {
    "players": mark("Players and money"),
    "rounds": mark("Sequence of play"),
    "order": mark("Turn order"),
    "capital": mark("Capitalization and floating"),
    "stock": mark("Stock round"),
    "operating": mark("Operating round"),
    "track": mark("Track and stations"),
    "earnings": mark("Routes and dividends"),
    "trains": mark("Trains"),
    "phases": mark("Phases"),
    "funding": mark("Emergency money"),
    "cards": mark("Private companies and cards"),
    "companies": mark("Companies"),
    "endings": mark("End of the game"),
    "map": mark("Map"),
    "tiles": mark("Tiles"),
    "market": mark("Stock market"),
    "other": mark("Other rules"),
}

# The topics of the words package are finer.
_FINER_TOPICS = {
    "players": ("setup",),
    "order": ("operating",),
    "capital": ("floating", "issue"),
    "stock": ("turns", "buying", "selling", "limits", "presidents", "sold_out"),
    "track": ("home", "track", "stations"),
    "earnings": ("routes", "dividends"),
    "trains": ("trains",),
    "funding": ("emergency", "credit"),
    "cards": ("auction", "sealed", "income", "cards"),
    "endings": ("end",),
    "market": ("market",),
}
_VALUES_APART = {"turn_order": "order", "share_price": "capital", "must_own_train": "trains"}


def topic_for(finer: str) -> str:
    return next((topic for topic, members in _FINER_TOPICS.items() if finer in members), "other")


def topic_of_round(kind: str | None) -> str:
    if kind in ("stock", "operating"):
        return kind
    return "cards" if kind == "auction" else "rounds"


def topic_of_value(rules: BundleRules, name: str, seen: frozenset[str] = frozenset()) -> str:
    """A title's own value belongs with the first value or round that asks for it."""
    if name in VALUES:
        return _VALUES_APART.get(name) or topic_for(VALUES[name].topic)
    formulas = [(value["id"], value["base"]) for value in rules["values"]]
    formulas += [(modifier["value"], modifier["amount"]) for modifier in rules["modifiers"] if not modifier["carrier"]]
    for asker, formula in formulas:
        if asker not in seen and asker != name and _asks(name, [formula]):
            return topic_of_value(rules, asker, seen | {name})
    for flow in rules["flows"]:
        if _asks(name, (each for item in walk_items(flow["do"]) for each in item_expressions(item))):
            return topic_of_round(flow["round"])
    return "other"


def _asks(name: str, expressions: Iterable[Expression]) -> bool:
    return any(name in names_in(expression["tree"], "value") for expression in expressions)
