"""Finds the variables and values that made sentences name. The others only serve rules that have a designer's text."""

from collections.abc import Iterable, Iterator

from railwright.model.walk import action_expressions, children, item_expressions, walk_items
from railwright_runtime.contract.rules import Expression, Item, Trigger
from railwright_runtime.contract.trees import names_in

from .claims import Rule, power_of
from .lexicon.values import VALUES
from .reader import Reader


def named_in_sentences(reader: Reader) -> set[str]:
    """The ids of the variables and values that some rule without a text reads."""
    found: set[str] = {name for name in reader.definitions.values if name in VALUES and VALUES[name].topic}
    waiting = [*_read_out(reader), *(each for name in found for each in _of_value(reader, name))]
    while waiting:
        tree = waiting.pop()["tree"]
        found.update(names_in(tree, "var"))
        for name in set(names_in(tree, "value")) - found:
            found.add(name)
            waiting += _of_value(reader, name)
    return found


def only_keeps_books(reader: Reader, trigger: Trigger) -> bool:
    """Whether a trigger does nothing but set variables that have no label, and that no made sentence names."""
    items = list(walk_items(trigger["do"]))
    changed = [change["var"] for item in items if item["op"] == "set" for change in item["changes"]]
    if not changed or not _is_only_setting(trigger) or any(reader.variable(name)["label"] for name in changed):
        return False
    return named_in_sentences(reader).isdisjoint(changed)


def _is_only_setting(trigger: Trigger) -> bool:
    return all(item["op"] in ("set", "if", "each", "let") and not item["text"] for item in walk_items(trigger["do"]))


def _has_text(reader: Reader, rule: Rule) -> bool:
    return bool(rule["text"] or power_of(reader, rule))


def _of_value(reader: Reader, name: str) -> list[Expression]:
    modifiers = [each for each in reader.definitions.modifiers[name] if not _has_text(reader, each)]
    parts = [part for each in modifiers for part in (each["if"], each["amount"]) if part]
    return [reader.definitions.values[name]["base"], *parts]


def _read_out(reader: Reader) -> Iterator[Expression]:
    rules = reader.rules
    yield from _in_items(reader, next(flow["do"] for flow in rules["flows"] if flow["id"] == "main"), set())
    for veto in rules["vetoes"]:
        if veto["if"] and not _has_text(reader, veto):
            yield veto["if"]
    worded_endings = {f"endings.{ending['id']}" for ending in rules["endings"] if ending["text"]}
    for trigger in rules["triggers"]:
        if not (_has_text(reader, trigger) or _is_only_setting(trigger) or trigger["id"] in worded_endings):
            yield from [trigger["if"]] if trigger["if"] else []
            yield from _in_items(reader, trigger["do"], set())
    for action in rules["actions"]:
        if not _has_text(reader, action):
            yield from action_expressions(action)
            yield from _in_items(reader, action["do"], set())


def _in_items(reader: Reader, items: Iterable[Item], seen: set[str]) -> Iterator[Expression]:
    for item in items:
        if item["op"] == "call" and item["flow"] not in seen:
            flow = next(flow for flow in reader.rules["flows"] if flow["id"] == item["flow"])
            if flow["round"] or not (flow["text"] or item["text"]):
                seen.add(flow["id"])
                yield from _in_items(reader, flow["do"], seen)
        # The steps of a turn and the rounds of a loop are told even where what holds them has a text.
        if not item["text"] or item["op"] in ("operate", "turns", "repeat", "step"):
            yield from item_expressions(item)
            yield from _in_items(reader, children(item), seen)
