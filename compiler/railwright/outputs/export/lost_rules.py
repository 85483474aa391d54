"""The lines for the rules that an export leaves out."""

from collections.abc import Iterable

from .losses import Losses
from .lost_flows import ChangedFlow
from .wording import Teller

_WORDLESS = "These rules, which the sheets do not tell, are left out too"


def tell_lost(own: Teller, standard: Teller, keys: Iterable[str], losses: Losses) -> None:
    """A line for the title's free text, for each general rule, and for each carrier with all of its rules."""
    for power in own.rules.powers:
        if not power["carrier"] and not power["template"] and power["text"]:
            losses.add(f"text: {power['text']}")
    by_carrier: dict[str, list[str]] = {}
    wordless = []
    for key in keys:
        if carrier := own.rules.all[key].carrier:
            by_carrier.setdefault(carrier, []).append(key)
        elif lines := _general_lines(own, standard, key):
            for line in lines:
                losses.add(line)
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


def _general_lines(own: Teller, standard: Teller, key: str) -> list[str]:
    if key not in own.rules.flows:
        return [f"{key}: {text}"] if (text := own.rule(key)) else []
    if key in standard.rules.flows:
        return ChangedFlow(own, standard, key).lines()
    return [f"{key}: {own.rule(key)} The target has no such round."]


def tell_lacking(standard: Teller, keys: Iterable[str], losses: Losses) -> None:
    for key in keys:
        losses.add(f"The target plays a standard rule that the title does not have: {key}. {standard.rule(key)}")
