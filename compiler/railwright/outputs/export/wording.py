"""The words for the rules that an export leaves out. No other module of the exports puts a rule into words."""

import re
from collections.abc import Iterable, Iterator

from railwright.model.walk import walk_items
from railwright_runtime.contract.rules import Flow, Modifier

from .rule_index import RuleIndex

_NO_WORDS = "It is the title's own."


def printed_text(rules: RuleIndex, carrier: str) -> str:
    """All that is printed on a card, a train, a phase or a company."""
    texts = [power["text"] for power in rules.powers if power["carrier"] == carrier]
    texts += [rule.text for rule in rules.all.values() if rule.carrier == carrier]
    return _joined(dict.fromkeys(texts))


def lost_rules(rules: RuleIndex, keys: Iterable[str]) -> Iterator[str]:
    """A line for the title's free text, for each general rule, and for each carrier with all of its rules."""
    for power in rules.powers:
        if not power["carrier"] and not power["template"] and power["text"]:
            yield f"text: {power['text']}"
    by_carrier: dict[str, list[str]] = {}
    for key in keys:
        carrier = rules.all[key].carrier
        if carrier:
            by_carrier.setdefault(carrier, []).append(key)
        else:
            yield f"{key}: {_describe(rules, key)}"
    for carrier, carried in by_carrier.items():
        text = printed_text(rules, carrier) or _joined(_describe(rules, key) for key in carried)
        # After the carrier, an id has the kind of rule or `use`, and then the rule's or the template's name.
        names = dict.fromkeys(key.removeprefix(f"{carrier}.").split(".")[1] for key in carried)
        yield f"{carrier} ({', '.join(names)}): {text}"


def _describe(rules: RuleIndex, key: str) -> str:
    if key in rules.values:
        value = rules.values[key]
        return f"{value['text'] or ''} It is {value['base']['source']}."
    if key in rules.flows:
        return _describe_flow(rules.flows[key])
    if key in rules.funding:
        return _joined(source["text"] for source in rules.funding[key]["sources"]) or "Who pays."
    return rules.all[key].text or _template_text(rules, key) or _describe_without_text(rules, key)


def _describe_flow(flow: Flow) -> str:
    texts = [flow["text"], *(item["text"] for item in walk_items(flow["do"]))]
    return f"{flow['name'] or 'The order of play'} is the title's own. {_joined(texts)}"


def _template_text(rules: RuleIndex, key: str) -> str | None:
    for power in rules.powers:
        if power["text"] and key.startswith(f"use.{power['template']}."):
            return power["text"]
    return None


def _describe_without_text(rules: RuleIndex, key: str) -> str:
    if key in rules.modifiers:
        return _describe_modifier(rules.modifiers[key])
    if key in rules.vetoes:
        return re.sub(r"\{(\w+)\}", r"the \1", rules.vetoes[key]["because"]) or _NO_WORDS
    if key in rules.actions:
        return rules.actions[key]["name"]
    event = rules.endings[key]["when"] if key in rules.endings else rules.triggers[key]["when"]
    return f"It happens on {event}." if event else _NO_WORDS


def _describe_modifier(modifier: Modifier) -> str:
    change = f"Changes {modifier['value']} ({modifier['stage']} {modifier['amount']['source']})"
    if modifier["if"]:
        return f"{change} if {modifier['if']['source']}."
    return f"{change}."


def _joined(texts: Iterable[str | None]) -> str:
    return " ".join(text for text in texts if text)
