"""Finds the designer's own text for a rule. The compiler has dropped those that a higher layer made untrue."""

from railwright_runtime.contract.rules import Action, Modifier, Power, Trigger, Veto

from .reader import Reader
from .statement import Statement, sentence

Rule = Modifier | Veto | Trigger | Action


def is_filed(rule: Rule) -> bool:
    """Whether a rule is told under a `topic` that the title gives it, and so not where it would otherwise be."""
    return "topic" in rule and not rule["carrier"]


def path_of(rule: Rule) -> str:
    return str(rule.get("rule", rule["id"]))


def power_of(reader: Reader, rule: Rule) -> Power | None:
    """The template that a rule comes from, or else the card or the like that has it, if that has a text."""
    inner = path_of(rule).removeprefix(f"{rule['carrier']}.")
    template = inner.split(".")[1] if inner.startswith("use.") else None
    if template is None and (rule["carrier"] is None or rule["text"]):
        return None
    powers = (power for power in reader.rules["powers"] if power["carrier"] == rule["carrier"] and power["text"])
    return next((power for power in powers if power["template"] == template), None)


def claim(reader: Reader, rule: Rule, key: str) -> Statement | None:
    """A template's text speaks for all the rules in it, and a card's for those that have no text of their own."""
    owner = power_of(reader, rule) or rule
    if not owner["text"]:
        return None
    return Statement(reader.names.text(owner["text"]), key).assuming(owner["assumed"], rule["assumed"])


def provided(reader: Reader, text: str, test: str) -> str:
    """A sentence that holds only if a condition does."""
    if ". " in text or ";" in text or ":" in text or test.count(",") > 2 or _has_condition(reader, text):
        return reader.say("If {test}: {rule}", test=test, rule=text)
    return sentence(reader.say("{rule} if {test}", rule=text.removesuffix("."), test=test))


def _has_condition(reader: Reader, text: str) -> bool:
    return reader.say("{rule} if {test}", rule="", test="") in text
