"""The sentences for the rules that an export leaves out. They are those of the sheets."""

import re
from collections.abc import Iterable, Sequence

from railwright.model.walk import walk_items
from railwright.words import Statement, Wording, merged
from railwright.words.endings import building_funding, train_funding
from railwright.words.statement import sentence
from railwright_runtime.contract.rules import Flow, Funding, Item, Veto

from .rule_index import RuleIndex, use_prefix


def printed_text(wording: Wording, carrier: str) -> str:
    """All that is printed on a card, a train, a phase or a company."""
    kind, _, piece = carrier.partition(".")
    return _as_typed(wording, wording.piece(kind, piece))


def refusal(veto: Veto) -> str:
    """Why a move is refused, in general words where a game would name the pieces."""
    return sentence(re.sub(r"\{(\w+)\}", r"the \1", veto["because"]))


class Teller:
    """Tells the rules of one bundle."""

    def __init__(self, wording: Wording, rules: RuleIndex) -> None:
        self.wording = wording
        self.rules = rules

    def rule(self, key: str) -> str:
        wording, rules = self.wording, self.rules
        if key in rules.values:
            # Its modifiers are told as rules of their own, if they are lost.
            return plain(wording.value(rules.values[key]["id"])[:1])
        if key in rules.flows:
            return self._flow(rules.flows[key])
        if key in rules.funding:
            return self._funding(rules.funding[key])
        reason = refusal(rules.vetoes[key]) if key in rules.vetoes else ""
        return plain([wording.rule(key)]) or plain([Statement(wording.names.text(rules.all[key].text) or reason)])

    def _funding(self, funding: Funding) -> str:
        reader = self.wording.reader
        if funding["verb"] != "buy_train":
            return plain(building_funding(reader, funding["verb"]))
        # The sheets need not deny a rule that the title lacks. The target plays it unless told.
        if all(source["source"] == "treasury" for source in funding["sources"]):
            return "A president neither pays nor sells shares for a train, and cannot go bankrupt over one."
        return plain(train_funding(reader))

    def _flow(self, flow: Flow) -> str:
        name = Statement(f"{flow['name']}." if flow["name"] else "")
        text = self.wording.names.text(flow["text"])
        return plain([name, Statement(text or self.items(flow["do"]))])

    def items(self, items: Sequence[Item]) -> str:
        """The rounds and the endings among them are told by themselves, so these give only their own text."""
        told = [item for item in items if item["text"] or not (item["op"] == "end_game" or self.plays_round(item))]
        return plain([self.wording.items(told)])

    def plays_round(self, item: Item) -> bool:
        called = [self.rules.flows[f"flows.{each['flow']}"] for each in walk_items([item]) if each["op"] == "call"]
        return any(flow["round"] or any(map(self.plays_round, flow["do"])) for flow in called)

    def carrier(self, carrier: str, keys: Sequence[str]) -> str:
        """What is printed on a piece, without the texts of those templates that have none of these rules."""
        wording = self.wording
        kept = set()
        for power in self.rules.powers:
            if power["carrier"] == carrier and power["template"]:
                prefix = use_prefix(carrier, power["template"])
                if not any(key.startswith(prefix) for key in keys):
                    kept.add(wording.names.text(power["text"]))
        kind, _, piece = carrier.partition(".")
        statements = [each for each in wording.piece(kind, piece) if each.text not in kept]
        return _as_typed(wording, statements) or " ".join(dict.fromkeys(filter(None, map(self.rule, keys))))

    def name(self, carrier: str) -> str:
        """A card or a company has a name that its text does not repeat."""
        kind, _, piece = carrier.partition(".")
        bundle = self.wording.bundle
        if kind not in ("cards", "companies"):
            return ""
        pieces = bundle["cards"] if kind == "cards" else bundle["companies"]
        return next((f"{each['name'].removesuffix('.')}. " for each in pieces if each["id"] == piece), "")


def _as_typed(wording: Wording, statements: Iterable[Statement]) -> str:
    """A designer's own text keeps its lines, which a sentence for the sheets does not."""
    texts = [power["text"] or "" for power in wording.bundle["rules"]["powers"]]
    typed = {wording.names.text(text): text for text in texts if "\n" in text}
    return plain(Statement(typed.get(each.text, each.text)) for each in statements)


def plain(statements: Iterable[Statement]) -> str:
    """Other programs get ordinary spaces."""
    return merged(statements).text.replace("\u00a0", " ")
