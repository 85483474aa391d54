"""The rules that change a thing in play."""

from collections.abc import Iterator

from railwright.diagnostics import Node
from railwright.diagnostics.wording import dotted
from railwright.model.walk import walk_items
from railwright.words import Wording
from railwright.words.lexicon.values import VALUES
from railwright.words.reader import Reader
from railwright.words.values import modifier_statement
from railwright_runtime.contract.rules import BundleRules, Expression, Modifier, Override
from railwright_runtime.contract.trees import names_in

from .lines import SourceLine, source_line
from .paths import Path

_TYPES = {
    "trains": "Train",
    "phases": "Phase",
    "companies": "Company",
    "cards": "Card",
    "hexes": "Hex",
    "borders": "Border",
}
# The function through which rules read a field, where it is not named after the field.
_READ_BY = {
    "cert_limit": "Player.cert_limit",
    "tokens": "Company.next_token_cost",
    "trade_in": "Train.trade_price",
    **dict.fromkeys(("city", "town", "offboard"), "Stop.printed_value"),
}


class Modification(SourceLine):
    rule: str
    value: str
    stage: str
    in_words: str


def read_out(wording: Wording, value: str, formula: Expression) -> str:
    """A formula for a value, in that value's unit."""
    declared = wording.definitions.values[value]
    facts = {argument["name"]: argument["type"] for argument in declared["args"]}
    if declared["type"] == "bool" and not isinstance(formula["tree"], bool):
        return _plain(f"yes if {wording.condition(formula['tree'], facts)}")
    unit = VALUES[value].unit if value in VALUES else None
    return _plain(wording.formula(formula["tree"], unit, declared["type"], facts))


def modifications(wording: Wording, root: Node, path: Path) -> Iterator[Modification]:
    rules = wording.bundle["rules"]
    values = _values_that_read(rules, path)
    for modifier in rules["modifiers"]:
        if modifier["value"] in values or modifier["carrier"] == dotted(path) or path == ("values",):
            # The made sentence tells what the formulas do, whatever the designer's text claims.
            words = modifier_statement(_reader_for(wording, modifier), modifier).text
            words = words or read_out(wording, modifier["value"], modifier["amount"])
            yield _modification(root, modifier["id"], modifier["value"], modifier["stage"], _plain(words))
    for rule, override in _overrides(rules):
        if override["value"] in values:
            words = f"{read_out(wording, override['value'], override['to'])}, during one step"
            yield _modification(root, rule, override["value"], "with", words)


def _reader_for(wording: Wording, modifier: Modifier) -> Reader:
    """That a card's rule holds only while somebody has the card goes without saying."""
    kind, _, piece = (modifier["carrier"] or "").partition(".")
    return wording.reader.knowing((["call", "Card.held", piece], True)) if kind == "cards" else wording.reader


def _plain(words: str) -> str:
    return words.replace("\u00a0", " ")


def _values_that_read(rules: BundleRules, path: Path) -> set[str]:
    """The value at this path, or those whose formulas read the field there."""
    topic = path[1] if path[0] == "map" and path[1:] else path[0]
    functions = {_READ_BY.get(step, f"{_TYPES.get(topic)}.{step}") for step in path}
    values = {value["id"] for value in rules["values"] if functions & {*names_in(value["base"]["tree"], "call")}}
    return values | {*path[1:2]} if path[0] == "values" else values


def _overrides(rules: BundleRules) -> Iterator[tuple[str, Override]]:
    """What each step's `with` sets, and the rule that has the step."""
    programs = [(f"flows.{flow['id']}", flow["do"]) for flow in rules["flows"]]
    programs += [(trigger["id"], trigger["do"]) for trigger in rules["triggers"]]
    programs += [(action["rule"], action["do"]) for action in rules["actions"]]
    for rule, items in programs:
        for item in walk_items(items):
            if item["op"] == "step":
                yield from ((rule, override) for override in item["with"])


def _modification(root: Node, rule: str, value: str, stage: str, words: str) -> Modification:
    # A template's rule is written in the template.
    _, is_used, within = f".{rule}".partition(".use.")
    written_at = f"templates.{within}" if is_used else rule
    line = source_line(root.find(written_at.split("."))[0].label)
    return {"rule": rule, "value": value, "stage": stage, "in_words": words, **line}
