"""The marks on the map: one for each hex that a rule names, and a legend that says what each stands for."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from railwright.model.geometry import printed_coordinates
from railwright.model.walk import action_expressions, item_expressions, walk_items
from railwright.outputs.draw import LegendEntry, Mark
from railwright.outputs.draw.palette import color_of
from railwright.words import Statement, merged
from railwright.words.bookkeeping import named_in_sentences
from railwright.words.course import initials
from railwright.words.definitions import as_tree
from railwright.words.lexicon.values import VALUES
from railwright.words.names import spelled
from railwright.words.statement import sentence
from railwright.words.translation import capitalized
from railwright_runtime.contract.bundle import Card
from railwright_runtime.contract.rules import Expression, Item, Tree
from railwright_runtime.contract.trees import names_in, walk_tree

from .rulebook import Rulebook

_LONGEST_TAG = 5  # A card with a longer id is marked by its initials.
_LONGEST_WORD = 10  # So is a longer tag of a hex.
_PLACE_TYPES = ("Hex", "list[Hex]", "Stop", "list[Stop]")
_TAG_FUNCTIONS = ("Hex.tags", "Stop.tags")


class _Rule(NamedTuple):
    """Any rule, with all that it could name a place in."""

    carrier: str | None
    expressions: list[Expression]
    words: Callable[[], str]


class MapMarks:
    """`by_hex` has the marks, and `legend` their meanings."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._coordinates = printed_coordinates(book.bundle["map"])
        self._rules = list(_rules(book))
        bundle = book.bundle
        pieces = (bundle["tiles"], bundle["companies"], bundle["cards"], bundle["trains"], bundle["phases"])
        self._other_ids = {piece["id"] for kind in pieces for piece in kind}
        self.by_hex: dict[str, list[Mark]] = {}
        self._meanings: dict[tuple[Mark, str], dict[str, None]] = {}
        for card in bundle["cards"]:
            self._add(Mark(card_tag(book, card)), self.of_card(card), partial(book.say.name, card["name"]))
        self._add_companies()
        self._add_other_rules()
        self._add_tags()
        self.legend = list(self._entries())

    def _entries(self) -> Iterator[LegendEntry]:
        """A tag whose rule has a number of its own points to that, and does not tell it again."""
        numbers: dict[str, str] = {}
        for (mark, places), texts in self._meanings.items():
            text = _joined(list(texts))
            yield LegendEntry(mark, f"{places}: {numbers.get(text, text)}")
            if mark.words.startswith("§"):
                numbers[text] = mark.words

    def of_card(self, card: Card) -> list[str]:
        """The hexes that a card's rules name."""
        carrier = f"cards.{card['id']}"
        hexes: list[str] = []
        for power in self._book.rules["powers"]:
            if power["carrier"] == carrier:
                places = [each["value"] for each in power["args"] if each["type"] in _PLACE_TYPES and each["value"]]
                hexes += self._hexes_in(as_tree(places), typed=True)
        for rule in self._rules:
            if rule.carrier == carrier:
                hexes += self._named_in(rule.expressions)
        for variable in self._book.rules["vars"]:
            if variable["id"].startswith("Card.") and variable["visibility"] == "public":
                hexes += self._named_in(first["init"] for first in variable["inits"] if first["entity"] == card["id"])
        return list(dict.fromkeys(hexes))

    def tag_in_use(self, card: Card) -> str:
        """A card's tag if the map or a marker shows it, or else nothing."""
        in_use = self.of_card(card) or card in marker_cards(self._book)
        return card_tag(self._book, card) if in_use else ""

    def _add(self, mark: Mark, hexes: list[str], words: Callable[[], str]) -> None:
        """`words` is asked only if there is a hex, so that nothing else is taken for a text to translate."""
        if not hexes:
            return
        for hex_id in hexes:
            if mark not in self.by_hex.setdefault(hex_id, []):
                self.by_hex[hex_id].append(mark)
        places = ", ".join(self._coordinates[hex_id] for hex_id in hexes)
        # Several rules may be told by one text.
        self._meanings.setdefault((mark, places), {})[words()] = None

    def _add_companies(self) -> None:
        book = self._book
        for company in book.bundle["companies"]:
            mark = Mark(company["abbreviation"], color_of(company["color"]))
            for variable in book.rules["vars"]:
                if variable["id"].startswith("Company.") and variable["visibility"] == "public":
                    own = [first["init"] for first in variable["inits"] if first["entity"] == company["id"]]
                    label = variable["label"] or capitalized(spelled(variable["id"]))
                    self._add(mark, self._named_in(own), partial(self._labelled, label, company["name"]))
            for rule in self._rules:
                if rule.carrier == f"companies.{company['id']}":
                    self._add(mark, self._named_in(rule.expressions), rule.words)

    def _labelled(self, label: str, company: str) -> str:
        return f"{self._book.say(label)} ({self._book.say.name(company)})"

    def _add_other_rules(self) -> None:
        """The rules of the game, a train or a phase are numbered. Those that are told as one share a number."""
        hexes_by_text: dict[str, list[str]] = {}
        for rule in self._rules:
            if (rule.carrier or "").startswith(("cards.", "companies.")):
                continue
            if hexes := self._named_in(rule.expressions):
                hexes_by_text.setdefault(rule.words(), []).extend(hexes)
        for number, (words, hexes) in enumerate(hexes_by_text.items(), 1):
            self._add(Mark(f"§{number}"), list(dict.fromkeys(hexes)), partial(str, words))

    def _add_tags(self) -> None:
        """A tag that a rule asks about is printed on its hexes, unless it only repeats their color."""
        book = self._book
        asking: dict[str, list[_Rule]] = {}
        for rule in self._rules:
            for tag in dict.fromkeys(tag for expression in rule.expressions for tag in _tags_in(expression["tree"])):
                asking.setdefault(tag, []).append(rule)
        for tag, rules in asking.items():
            hexes = []
            for place in book.bundle["map"]["hexes"]:
                tags = [*place["tags"], *(each for stop in place["face"]["stops"] for each in stop["tags"])]
                if tag in tags and tag != place["face"]["color"]:
                    hexes.append(place["id"])
            if hexes:
                word = book.names.bare(tag, "Tag")
                mark = Mark(word if len(word) <= _LONGEST_WORD else initials(word))
                self._add(mark, hexes, partial(self._told, rules))

    def _told(self, rules: list[_Rule]) -> str:
        """A card's rule is on the card, so its name is enough."""
        names = {f"cards.{card['id']}": card["name"] for card in self._book.bundle["cards"]}
        cards = [self._book.say.name(names[rule.carrier]) for rule in rules if rule.carrier in names]
        texts = [rule.words() for rule in rules if rule.carrier not in names]
        told, named = " ".join(dict.fromkeys(texts)), ", ".join(dict.fromkeys(cards))
        return f"{told} ({named})" if told and named else told or named

    def _named_in(self, expressions: Iterable[Expression]) -> list[str]:
        found: list[str] = []
        for expression in expressions:
            found += self._hexes_in(expression["tree"], typed=expression["type"] in _PLACE_TYPES)
        return list(dict.fromkeys(found))

    def _hexes_in(self, tree: Tree, *, typed: bool) -> list[str]:
        """An id that a tile or the like has too counts only in a tree that is known to be `typed` as a place."""
        ids = [part for part in walk_tree(tree) if isinstance(part, str) and (typed or part not in self._other_ids)]
        hexes = [_hex_of(each) for each in ids]
        return [hex_id for hex_id in hexes if hex_id in self._coordinates]


def _joined(texts: list[str]) -> str:
    """A label gets a period if more follows it."""
    return " ".join([*map(sentence, texts[:-1]), texts[-1]])


@lru_cache(maxsize=1)
def map_marks(book: Rulebook) -> MapMarks:
    return MapMarks(book)


def card_tag(book: Rulebook, card: Card) -> str:
    """What stands for a card on the map and on its marker. Cards with the same initials are numbered."""
    letters = _letters(book, card)
    alike = [other["id"] for other in book.bundle["cards"] if _letters(book, other) == letters]
    return letters if len(alike) == 1 else f"{letters}{alike.index(card['id']) + 1}"


def _letters(book: Rulebook, card: Card) -> str:
    return card["id"] if len(card["id"]) <= _LONGEST_TAG else initials(book.say.name(card["name"]))


def marker_cards(book: Rulebook) -> list[Card]:
    """The cards that pick a place during play, which the map must then show."""
    picking = {action["card"] for action in book.rules["actions"] if any(map(_picks_a_place, walk_items(action["do"])))}
    return [card for card in book.bundle["cards"] if card["id"] in picking]


def _picks_a_place(item: Item) -> bool:
    if item["op"] == "set":
        return any(change["to"]["type"] in ("Hex", "Stop") for change in item["changes"])
    return item["op"] == "open"


def _hex_of(place: str) -> str:
    """A stop's hex. Any other id stays as it is."""
    hex_id, _, index = place.partition("-")
    return hex_id if index.isdigit() else place


def _tags_in(tree: Tree) -> Iterator[str]:
    for part in walk_tree(tree):
        match part:
            case ["in", str(tag), ["call", function, *_]] if function in _TAG_FUNCTIONS:
                yield tag


def _rules(book: Rulebook) -> Iterator[_Rule]:
    """A value that no sentence names stands behind the texts of the rules that ask for it, so its places are theirs."""
    named = named_in_sentences(book.wording.reader) | VALUES.keys()
    behind = {value["id"]: value["base"] for value in book.rules["values"] if value["id"] not in named}
    for rule in _own_rules(book, named):
        expressions, asked = list(rule.expressions), set()
        for expression in expressions:
            for name in names_in(expression["tree"], "value"):
                if name in behind and name not in asked:
                    asked.add(name)
                    expressions.append(behind[name])
        yield rule._replace(expressions=expressions)


def _own_rules(book: Rulebook, values: set[str]) -> Iterator[_Rule]:
    wording, rules = book.wording, book.rules
    for modifier in rules["modifiers"]:
        expressions = _present(modifier["if"], modifier["amount"])
        yield _Rule(modifier["carrier"], expressions, _text_of(partial(wording.modifier, modifier)))
    for veto in rules["vetoes"]:
        yield _Rule(veto["carrier"], _present(veto["if"]), _text_of(partial(wording.veto, veto)))
    for trigger in rules["triggers"]:
        expressions = _present(trigger["if"]) + _inside(trigger["do"])
        yield _Rule(trigger["carrier"], expressions, _text_of(partial(wording.trigger, trigger)))
    for action in rules["actions"]:
        expressions = [*action_expressions(action), *_inside(action["do"])]
        yield _Rule(action["carrier"], expressions, _text_of(partial(wording.action, action)))
    for value in rules["values"]:
        if value["id"] in values:
            yield _Rule(None, [value["base"]], partial(_value_text, book, value["id"]))
    for item in _told_items(book):
        yield _Rule(None, list(item_expressions(item)), _text_of(partial(wording.items, [item])))
    for variable in rules["vars"]:
        if variable["init"] and variable["visibility"] == "public":
            label = variable["label"] or capitalized(spelled(variable["id"]))
            yield _Rule(None, [variable["init"]], partial(book.say, label))


def _told_items(book: Rulebook) -> list[Item]:
    """A flow's text speaks for its items, and says itself which places matter."""
    flows = book.wording.course.reached()
    return [item for flow in flows for item in walk_items(flow["do"]) if item["text"] or not flow["text"]]


def _present(*expressions: Expression | None) -> list[Expression]:
    return [expression for expression in expressions if expression]


def _inside(items: list[Item]) -> list[Expression]:
    return [expression for item in walk_items(items) for expression in item_expressions(item)]


def _text_of(statement: Callable[[], Statement]) -> Callable[[], str]:
    return lambda: statement().text


def _value_text(book: Rulebook, name: str) -> str:
    return merged(book.wording.value(name)).text
