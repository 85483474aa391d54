"""The sentences for the rules that an export leaves out. They are those of the sheets."""

import re
from collections.abc import Iterable, Sequence

from railwright.model.walk import children, walk_items
from railwright.words import Statement, Wording, merged
from railwright.words.endings import building_funding, train_funding
from railwright.words.statement import sentence
from railwright_runtime.contract.rules import Flow, Funding, Item, Veto

from .losses import Losses
from .rule_index import RuleIndex, same_part, use_prefix

_WORDLESS = "These rules, which the sheets do not tell, are left out too"
_LOOPS = ("operate", "repeat")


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
            return _plain(wording.value(rules.values[key]["id"])[:1])
        if key in rules.flows:
            return self._flow(rules.flows[key])
        if key in rules.funding:
            return self._funding(rules.funding[key])
        reason = refusal(rules.vetoes[key]) if key in rules.vetoes else ""
        return _plain([wording.rule(key)]) or _plain([Statement(wording.names.text(rules.all[key].text) or reason)])

    def _funding(self, funding: Funding) -> str:
        reader = self.wording.reader
        if funding["verb"] != "buy_train":
            return _plain(building_funding(reader, funding["verb"]))
        # The sheets need not deny a rule that the title lacks. The target plays it unless told.
        if all(source["source"] == "treasury" for source in funding["sources"]):
            return "A president neither pays nor sells shares for a train, and cannot go bankrupt over one."
        return _plain(train_funding(reader))

    def _flow(self, flow: Flow) -> str:
        name = Statement(f"{flow['name']}." if flow["name"] else "")
        text = self.wording.names.text(flow["text"])
        return _plain([name, Statement(text or self.items(flow["do"]))])

    def items(self, items: Sequence[Item]) -> str:
        """Without the rounds and the endings among them, which are told by themselves."""
        told = [item for item in items if item["op"] != "end_game" and not self._plays_round(item)]
        return _plain([self.wording.items(told)])

    def _plays_round(self, item: Item) -> bool:
        called = [self.rules.flows[f"flows.{each['flow']}"] for each in walk_items([item]) if each["op"] == "call"]
        return any(flow["round"] or any(map(self._plays_round, flow["do"])) for flow in called)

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
        pieces = bundle["cards"] if kind == "cards" else bundle["companies"] if kind == "companies" else []
        return next((f"{each['name'].removesuffix('.')}. " for each in pieces if each["id"] == piece), "")


def tell_lost(own: Teller, standard: Teller, keys: Iterable[str], losses: Losses) -> None:
    """A line for the title's free text, for each general rule, and for each carrier with all of its rules."""
    for power in own.rules.powers:
        if not power["carrier"] and not power["template"] and power["text"]:
            losses.add(f"text: {power['text']}")
    by_carrier: dict[str, list[str]] = {}
    wordless = []
    for key in keys:
        carrier = own.rules.all[key].carrier
        if carrier:
            by_carrier.setdefault(carrier, []).append(key)
            continue
        is_changed_flow = key in own.rules.flows and key in standard.rules.flows
        text = _changed_flow(own, standard, key) if is_changed_flow else own.rule(key)
        if key in own.rules.flows and not is_changed_flow:
            text += " The target has no such round."
        if text:
            losses.add(f"{key}: {text}")
        else:
            wordless.append(key)
    for carrier, carried in by_carrier.items():
        # After the carrier, an id has the kind of rule or `use`, and then the rule's or the template's name.
        names = dict.fromkeys(key.removeprefix(f"{carrier}.").split(".")[1] for key in carried)
        if text := own.carrier(carrier, carried):
            losses.add(f"{carrier} ({', '.join(names)}): {own.name(carrier)}{text}")
        else:
            wordless += carried
    if wordless:
        losses.add(_WORDLESS, *wordless)


def tell_lacking(standard: Teller, keys: Iterable[str], losses: Losses) -> None:
    for key in keys:
        losses.add(f"The target plays a standard rule that the title does not have: {key}. {standard.rule(key)}")


def _changed_flow(own: Teller, standard: Teller, key: str) -> str:
    """Tells only what sets the title's flow apart from the standard one."""
    flow = own.rules.flows[key]
    added, dropped = _differences(own, standard, flow["do"], standard.rules.flows[key]["do"])
    match flow["do"], dropped:
        case [{"op": "step", "step": str(step), "text": None}], [] if flow["round"]:
            # The sheets have a whole paragraph for this round, which says more than the step's fields.
            added = _new_sentences(own.wording.step(step), standard.wording.step(step)) or added
    if flow["id"] == "main":
        added += _order_of_play(own.wording, standard.wording)
    if dropped:
        added += ["The title does without this:", *dropped]
    name = f"{flow['name']}." if flow["name"] else ""
    return _plain(map(Statement, [name, *(added or ["Its order or its details are the title's own."])]))


def _order_of_play(own: Wording, standard: Wording) -> list[str]:
    rounds = [space.name for space in own.course.track()]
    usual_notes = [each.text for each in standard.order_notes]
    notes = [each.text for each in own.order_notes if each.text not in usual_notes]
    if not notes and rounds == [space.name for space in standard.course.track()]:
        return []
    return [f"The order of play is: {', '.join(rounds)}.", *notes]


def _differences(
    own: Teller, standard: Teller, items: Sequence[Item], usual: Sequence[Item]
) -> tuple[list[str], list[str]]:
    """The sentences that only the title's items give, and those of the standard items that it lacks."""
    usual_by_id = {item["id"]: item for item in usual}
    own_ids = {item["id"] for item in items}
    dropped = _sentences(standard.items([item for item in usual if item["id"] not in own_ids]))
    changed, replaced, in_loops = [], [], []
    for item in items:
        other = usual_by_id.get(item["id"]) if item["id"] else None
        if other and same_part(other, item):
            continue
        if other and item["op"] in _LOOPS and other["op"] == item["op"] and same_part(other["args"], item["args"]):
            added_there, dropped_there = _differences(own, standard, children(item), children(other))
            in_loops += added_there
            dropped += dropped_there
        else:
            changed.append(item)
            replaced += [other] if other else []
    # They are read together, since an item may use a name that an earlier one binds.
    return _new_sentences(own.items(changed), standard.items(replaced)) + in_loops, dropped


def _new_sentences(text: str, known: str) -> list[str]:
    return [each for each in _sentences(text) if each not in _sentences(known)]


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) (?=[A-Z])", text) if text else []


def _as_typed(wording: Wording, statements: Iterable[Statement]) -> str:
    """A designer's own text keeps its lines, which a sentence for the sheets does not."""
    texts = [power["text"] or "" for power in wording.bundle["rules"]["powers"]]
    typed = {wording.names.text(text): text for text in texts if "\n" in text}
    return _plain(Statement(typed.get(each.text, each.text)) for each in statements)


def _plain(statements: Iterable[Statement]) -> str:
    """Other programs get ordinary spaces."""
    return merged(statements).text.replace("\u00a0", " ")
