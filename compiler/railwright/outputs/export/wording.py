"""The lines for the rules that an export leaves out."""

from collections.abc import Iterable, Iterator

from railwright.words import Statement, Wording, merged
from railwright.words.endings import building_funding, train_funding
from railwright_runtime.contract.rules import Flow

from .rule_index import RuleIndex

_NO_WORDS = "It is the title's own."


def printed_text(wording: Wording, carrier: str) -> str:
    """All that is printed on a card, a train, a phase or a company."""
    kind, _, piece = carrier.partition(".")
    # A designer's own text keeps its lines, which a sentence for the sheets does not.
    texts = [power["text"] or "" for power in wording.bundle["rules"]["powers"]]
    typed = {wording.names.text(text): text for text in texts if "\n" in text}
    return _plain(Statement(typed.get(each.text, each.text)) for each in wording.piece(kind, piece))


def lost_rules(wording: Wording, rules: RuleIndex, keys: Iterable[str]) -> Iterator[str]:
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
            yield f"{key}: {_plain(_statements(wording, rules, key)) or _NO_WORDS}"
    for carrier, carried in by_carrier.items():
        text = printed_text(wording, carrier) or _plain(
            each for key in carried for each in _statements(wording, rules, key)
        )
        # After the carrier, an id has the kind of rule or `use`, and then the rule's or the template's name.
        names = dict.fromkeys(key.removeprefix(f"{carrier}.").split(".")[1] for key in carried)
        yield f"{carrier} ({', '.join(names)}): {text or _NO_WORDS}"


def _statements(wording: Wording, rules: RuleIndex, key: str) -> list[Statement]:
    if key in rules.values:
        return wording.value(rules.values[key]["id"])
    if key in rules.flows:
        return _flow(wording, rules.flows[key])
    if key in rules.funding:
        verb = rules.funding[key]["verb"]
        return train_funding(wording.reader) if verb == "buy_train" else building_funding(wording.reader, verb)
    return [wording.rule(key)]


def _flow(wording: Wording, flow: Flow) -> list[Statement]:
    opening = Statement(f"{flow['name'] or 'The order of play'} is the title's own.")
    if flow["id"] == "main":
        return [opening, Statement(", ".join(space.name for space in wording.course.track()) + ".")]
    return [opening, Statement(wording.names.text(flow["text"])), wording.items(flow["do"])]


def _plain(statements: Iterable[Statement]) -> str:
    """Other programs get ordinary spaces."""
    return merged(statements).text.replace("\u00a0", " ")
