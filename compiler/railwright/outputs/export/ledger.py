"""A title's rules as they differ from the standard ones. An export takes what it can express, and lists the rest."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from railwright import compile_title
from railwright.stages.bundle import Json

from .losses import Losses

_KINDS = ("modifiers", "vetoes", "triggers", "actions")
# Wording, and what follows from an expression's source once its parameters are known.
_INCIDENTAL = {"tree", "type", "cost", "text", "assumed", "because", "label", "carrier", "card", "rule", "id", "name"}
_PASSES = "waits"  # the value that only decides whether a player is asked to pass


class Ledger:
    """`own` has each rule that the standard lacks or has otherwise, by its dotted id, until an export takes it."""

    def __init__(self, bundle: Json) -> None:
        self.bundle, self._rules = bundle, _by_id(bundle["rules"])
        standard = {key: rule for key, rule in _baseline().items() if "use" not in key.split(".")}
        self.own = {key: rule for key, rule in self._rules.items() if _gist(rule) != _gist(standard.get(key))}
        self.lacking = {key: rule for key, rule in standard.items() if key not in self._rules}

    def is_standard(self, key: str) -> bool:
        return key in _baseline() and _gist(self._rules.get(key)) == _gist(_baseline()[key])

    def take(self, *keys: str) -> None:
        for key in keys:
            self.own.pop(key, None)
            self.lacking.pop(key, None)

    def constant(self, value: str, usual: Any = None) -> Any:
        """Takes a value's base if that is a plain number, word or truth value."""
        tree = self._rules[f"values.{value}"]["base"]["tree"] if f"values.{value}" in self._rules else None
        if tree is None or isinstance(tree, list) or not isinstance(tree, type(usual) if usual is not None else object):
            return usual
        self.take(f"values.{value}")
        return tree

    def uses(self, carrier: str | None, *templates: str) -> Iterator[tuple[str, Json]]:
        """Takes the uses of these standard templates, and gives each with its arguments."""
        for power in self.bundle["rules"]["powers"]:
            template, args = power["template"], {arg["name"]: arg["value"] for arg in power["args"]}
            if power["carrier"] != carrier or template not in templates or None in args.values():
                continue
            prefix = ".".join(filter(None, (carrier, "use", template, "")))
            found = {key: rule for key, rule in self._rules.items() if key.startswith(f"{prefix}.")}
            if _template(found, template) == _template(_baseline(), template):
                self.take(*found)
                yield template, args

    def has(self, carrier: str | None, template: str) -> bool:
        return bool(list(self.uses(carrier, template)))

    def carried(self, carrier: str | None) -> dict[str, Json]:
        return {key: rule for key, rule in self.own.items() if rule.get("carrier") == carrier}

    def words(self, carrier: str | None) -> str:
        """All that is printed on a card, a train, a phase or a company."""
        powers = (power for power in self.bundle["rules"]["powers"] if power["carrier"] == carrier)
        said = [rule["text"] for rule in (*powers, *self._rules.values()) if rule.get("carrier", "") == carrier]
        return " ".join(dict.fromkeys(filter(None, said)))

    def report(self, losses: Losses, *, lacking: bool = False) -> None:
        """Lists what was not taken, and with `lacking` the standard rules that the title does without."""
        for power in self.bundle["rules"]["powers"]:
            if not power["carrier"] and not power["template"] and power["text"]:
                losses.add(f"text: {power['text']}")
        carriers: dict[str, list[str]] = {}
        for key, rule in self.own.items():
            if rule.get("value") == _PASSES:
                continue
            if rule.get("carrier"):
                carriers.setdefault(rule["carrier"], []).append(key)
            else:
                losses.add(f"{key}: {self._said(key, rule)}")
        for carrier, keys in carriers.items():
            said = self.words(carrier) or " ".join(self._said(key, self.own[key]) for key in keys)
            names = dict.fromkeys(key.removeprefix(f"{carrier}.").split(".")[1] for key in keys)
            losses.add(f"{carrier} ({', '.join(names)}): {said}")
        for key, rule in self.lacking.items() if lacking else ():
            if not key.startswith("values.") and rule.get("value") != _PASSES:
                losses.add("The target plays these standard rules, which the title does not have", key)

    def _said(self, key: str, rule: Json) -> str:
        if "base" in rule:
            return f"{rule['text'] or ''} It is {rule['base']['source']}."
        if key.startswith("flows."):
            steps = " ".join(filter(None, (item["text"] for item in (rule, *flow_items(rule)))))
            return f"{rule['name'] or 'The order of play'} is the title's own. {steps}"
        if "sources" in rule:
            return " ".join(source["text"] for source in rule["sources"] if source["text"]) or "Who pays."
        if key.startswith("use.") and not rule["text"]:
            powers = self.bundle["rules"]["powers"]
            rule = next((power for power in powers if power["template"] == key.split(".")[1] and power["text"]), rule)
        if "stage" in rule and not rule["text"]:
            test = f" if {rule['if']['source']}" if rule["if"] else ""
            return f"Changes {rule['value']} ({rule['stage']} {rule['amount']['source']}){test}."
        fallback = f"It happens on {rule['when']}." if rule.get("when") else "It is the title's own."
        refusal = re.sub(r"\{(\w+)\}", r"the \1", rule.get("because") or "")
        return str(rule["text"] or refusal or rule.get("name") or fallback)


def flow_items(parent: Json) -> Iterator[Json]:
    """Every item of a flow, at any depth."""
    for item in (*parent.get("do", ()), *parent.get("else", ())):
        yield item
        yield from flow_items(item)


def step_args(item: Json) -> Json:
    """The arguments of a flow's item, as trees; a list of plain values as that list."""
    trees = {name: arg["tree"] for name, arg in item["args"].items()}
    return {name: tuple(tree[1:]) if _is_plain_list(tree) else tree for name, tree in trees.items()}


def _is_plain_list(tree: object) -> bool:
    return isinstance(tree, list) and tree[0] == "list" and not any(isinstance(item, list) for item in tree)


def _by_id(rules: Json) -> dict[str, Json]:
    found = {rule.get("rule", rule["id"]): rule for kind in _KINDS for rule in rules[kind]}
    found |= {f"{kind}.{rule['id']}": rule for kind in ("values", "flows") for rule in rules[kind]}
    found |= {f"funding.{rule['verb']}": rule for rule in rules["funding"]}
    # An ending and the trigger that tests for it share an id.
    return found | {f"endings.{end['id']}": found.get(f"endings.{end['id']}", {}) | end for end in rules["endings"]}


def _gist(part: object) -> object:
    if isinstance(part, dict):
        return {key: _gist(value) for key, value in part.items() if key not in _INCIDENTAL}
    return [_gist(value) for value in part] if isinstance(part, list) else part


def _template(rules: dict[str, Json], template: str) -> dict[str, object]:
    parts = ((f".{key}".partition(f".use.{template}."), rule) for key, rule in rules.items())
    return {name: _gist(rule) for (_, found, name), rule in parts if found}


@functools.cache
def _baseline() -> dict[str, Json]:
    return _by_id(compile_title(Path(__file__).with_name("baseline.yaml"))["rules"])
