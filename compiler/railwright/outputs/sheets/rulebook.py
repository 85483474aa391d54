"""What a title's rules say, in the reader's language."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from railwright.words import Words
from railwright_runtime.core.expressions import Constant, closure

from .document import Json
from .pieces import ASSUMED, Pieces

Figures = list[tuple[str, str]]  # label and figure


class Rule(NamedTuple):
    text: str
    mark: str = ""


def walk(items: Iterable[Json]) -> Iterator[Json]:
    """The items of a flow, and those inside them."""
    for item in items:
        yield item
        yield from walk([*item.get("do", ()), *item.get("else", ())])


def constant(expression: Json | None) -> Any:
    """The value of an expression, or None if only a game can tell."""
    folded = closure(expression, None)
    return folded.value if isinstance(folded, Constant) else None


def initials(name: str) -> str:
    words = re.findall(r"\w+", name)
    return "".join(word[0] for word in words[:3]).upper() if len(words) > 1 else name[:3]


class Rulebook(Pieces):
    def __init__(self, bundle: Json, say: Words) -> None:
        super().__init__(bundle, say)
        self.rules: Json = bundle["rules"]
        self.flows: dict[str, Json] = {flow["id"]: flow for flow in self.rules["flows"]}
        self.values: dict[str, Json] = {value["id"]: value for value in self.rules["values"]}
        self.programs: list[Json] = [*self.reached("main"), *self.rules["triggers"], *self.rules["actions"]]
        self.steps = {item["step"] for each in self.programs for item in walk(each["do"]) if item["op"] == "step"}
        self._sources = {each["text"]: each for each in self.rules["texts"]}

    def reached(self, start: str) -> list[Json]:
        """A flow and all that it calls, in the order of their first call."""
        found: dict[str, Json] = {}
        ahead = [start]
        while ahead:
            if (name := ahead.pop()) not in found:
                found[name] = self.flows[name]
                ahead += reversed([item["flow"] for item in walk(found[name]["do"]) if item["op"] == "call"])
        return [*found.values()]

    def text(self, filled: str | None) -> str:
        """A rule's text is translated as it was written, and gets its figures afterwards."""
        if filled not in self._sources:
            return self.say(filled or "")
        source, args = self._sources[filled]["source"], self._sources[filled]["args"]
        values = {arg["name"]: self._argument(arg, f"{{{arg['name']}:money}}" in source) for arg in args}
        return self.say(source.replace(":money}", "}"), **values)

    def rule(self, said: Json) -> Rule:
        return Rule(self.text(said.get("text")), self.noted(said.get("assumed")))

    def formula(self, name: str) -> Json | None:
        """The expression that gives a value, unless a modifier's condition holds."""
        always = [m for m in self.rules["modifiers"] if m["value"] == name and not m["if"]]
        if any(modifier["stage"] not in ("set", "final") for modifier in always):
            return None
        expression: Json | None = always[-1]["amount"] if always else self.values.get(name, {}).get("base")
        return expression

    def sources(self, name: str) -> str:
        """All that may give a value, as written."""
        parts = [self.formula(name), *(m["amount"] for m in self.rules["modifiers"] if m["value"] == name)]
        return " ".join(part["source"] for part in parts if part)

    def carried(self, carrier: str | None, *blocks: str) -> list[Json]:
        return [each for block in blocks for each in self.rules[block] if each.get("carrier") == carrier]

    def texts(self, kind: str, piece: Json) -> list[str]:
        """Those of the templates that it uses, then its own."""
        carrier = f"{kind}.{piece['id']}"
        said = sorted(self.carried(carrier, "powers"), key=lambda power: not power["template"])
        said += filter(self.tells_more, self.carried(carrier, "actions", "modifiers", "vetoes", "triggers"))
        return [self.text(text) for text in dict.fromkeys(each.get("text") for each in said) if text]

    def tells_more(self, rule: Json) -> bool:
        """A template's text speaks for all the rules in it."""
        path = f".{rule.get('rule') or rule.get('id')}"
        powers = self.carried(rule.get("carrier"), "powers")
        return not any(power["text"] and f".use.{power['template']}." in path for power in powers)

    def name_of(self, kind: str, piece: Json) -> str:
        """For a component, which has no room for the number of an assumption."""
        return self.say.name(piece["name"]) + (f"\u00a0{ASSUMED}" if self.mark(f"{kind}.{piece['id']}") else "")

    def train_rules(self, train: Json) -> list[str]:
        stops = train["stops"]
        length = [] if train["name"] == str(stops) else [self._length(stops)]
        return [*length, *self.texts("trains", train), *self.sale_notes(train)]

    def train_notes(self, train: Json) -> list[str]:
        say, phase, rusted = self.say, self.phase_of(train["id"]), self.rusted_by(train["id"])
        first = [say("The first one starts phase {phase}.", phase=phase["id"])] if train["id"] in phase["on"] else []
        first += [say("It rusts: {trains}.", trains=", ".join(rusted))] if rusted else []
        by = say.either(map(self.train_name, train["rusts_on"]))
        life = say("Rusted by the first {train}.", train=by) if by else say("Permanent.")
        return [life, " ".join(first), " ".join(self.train_rules(train))]

    @property
    def cards_name(self) -> str:
        return (
            self.say("Private companies") if any(card["price"] for card in self.bundle["cards"]) else self.say("Cards")
        )

    def card_figures(self, card: Json) -> tuple[Figures, Figures]:
        """What its front and its back show."""
        say, cards = self.say, self.bundle["cards"]
        front = [(say("Price"), self.money(card["price"]))] if any(each["price"] for each in cards) else []
        front += [(say("Income"), self.money(card["income"]))] if any(each["income"] for each in cards) else []
        back: Figures = []
        for variable in self.rules["vars"]:
            if variable["id"].startswith("Card.") and variable.get("label"):
                own = {each["entity"]: each["init"] for each in variable["inits"]}
                if (value := constant(own.get(card["id"], variable["init"]))) is not None:
                    (back if variable.get("side") == "back" else front).append(
                        (say(variable["label"]), say.show(value))
                    )
        if card["min_players"]:
            front.append((say("Players"), f"{card['min_players']}+"))
        return front, back

    def card_tag(self, card: Json) -> str:
        return str(card["id"]) if len(card["id"]) <= 5 else initials(self.say.name(card["name"]))

    def card_hexes(self, card: Json) -> list[str]:
        args = [arg for power in self.carried(f"cards.{card['id']}", "powers") for arg in power["args"]]
        named = [arg["value"] for arg in args if arg["type"] in ("Hex", "list[Hex]") and arg["value"]]
        return list(dict.fromkeys(each for value in named for each in (value if isinstance(value, list) else [value])))

    def map_marks(self) -> dict[str, list[str]]:
        marks: dict[str, list[str]] = {}
        for card in self.bundle["cards"]:
            for hex_id in self.card_hexes(card):
                marks.setdefault(hex_id, []).append(self.card_tag(card))
        return marks

    def marker_cards(self) -> list[Json]:
        """The cards that pick a place during play, which the map must then show."""

        def picks(item: Json) -> bool:
            return item["op"] == "open" or any(change["to"]["type"] == "Hex" for change in item.get("changes", ()))

        return [
            card
            for card in self.bundle["cards"]
            if any(
                picks(item) for action in self.carried(f"cards.{card['id']}", "actions") for item in walk(action["do"])
            )
        ]

    def reshapings(self, company: Json) -> list[list[int]]:
        """The other sets of certificates that a rule may give it."""
        args = (item["args"] for each in self.programs for item in walk(each["do"]) if item["op"] == "reshape")
        found = (constant(each["percents"]) for each in args if constant(each["company"]) in (None, company["id"]))
        return [[int(percent) for percent in percents] for percents in found if percents]

    def _length(self, stops: int | None) -> str:
        return self.say("Any number of stops.") if stops is None else self.say("Stops: {count}.", count=stops)

    def _argument(self, arg: Json, money: bool) -> str:
        kind = arg["type"].removeprefix("list[").removesuffix("]")
        names = {
            each["id"]: each["name"]
            for each in self.bundle.get({"Company": "companies", "Card": "cards"}.get(kind, ""), ())
        }

        def one(value: Any) -> str:
            if money or kind == "money":
                return self.money(value)
            return self.say.name(names.get(value, value)) if isinstance(value, str) else self.say.show(value)

        value = arg["value"]
        if value is None:
            return str(arg["source"])
        return self.say.each(map(one, value)) if isinstance(value, list) else one(value)
