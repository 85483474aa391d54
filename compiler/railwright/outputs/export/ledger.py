"""A title's rules as they differ from the standard ones. An export takes what it can express, and lists the rest."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from railwright.model.habits import without_habits
from railwright.words import Wording
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Power, Tree

from . import wording
from .losses import Losses
from .rule_index import RuleIndex, same_rule, use_prefix

_PASSES = "waits"  # the value that only decides whether a player is asked to pass

_Constant = TypeVar("_Constant", int, str, bool)
_Rule = TypeVar("_Rule")


class Use(NamedTuple):
    template: str
    args: dict[str, Any]


class Ledger:
    """Until an export takes them, `own` has the ids of the rules that the standard lacks or has otherwise, and
    `lacking` has those of the standard rules that the title does without.
    """

    def __init__(self, bundle: Bundle, baseline: Bundle) -> None:
        self.bundle = bundle
        self.rules = RuleIndex(without_habits(bundle)["rules"])
        self._wording = Wording(bundle)
        self._baseline = RuleIndex(baseline["rules"])
        # The baseline uses every template, and no title has those rules unless it says so.
        standard = {key: rule for key, rule in self._baseline.all.items() if "use" not in key.split(".")}
        self.own = {key: rule for key, rule in self.rules.all.items() if not same_rule(standard.get(key), rule)}
        self.lacking = {key: rule for key, rule in standard.items() if key not in self.rules.all}

    def is_standard(self, key: str) -> bool:
        return same_rule(self._baseline.all.get(key), self.rules.all.get(key))

    def take(self, *keys: str) -> None:
        for key in keys:
            self.own.pop(key, None)
            self.lacking.pop(key, None)

    def constant(self, value: str, usual: _Constant) -> _Constant:
        """Takes a value's base if that is a constant of the same type as `usual`."""
        key = f"values.{value}"
        tree = self.rules.values[key]["base"]["tree"] if key in self.rules.values else None
        if not isinstance(tree, type(usual)):
            return usual
        self.take(key)
        return tree

    def uses(self, carrier: str | None, *templates: str) -> list[Use]:
        """Takes the uses of these templates that have constant arguments and the standard meaning."""
        found = []
        for power in self.rules.powers:
            template = power["template"]
            if template is None or template not in templates or power["carrier"] != carrier:
                continue
            args = {arg["name"]: arg["value"] for arg in power["args"]}
            if None not in args.values() and self._has_standard_meaning(power, template):
                prefix = use_prefix(carrier, template)
                self.take(*(prefix + name for name in self.rules.of_use(carrier, template)))
                found.append(Use(template, args))
        return found

    def has(self, carrier: str | None, template: str) -> bool:
        return bool(self.uses(carrier, template))

    def carried(self, carrier: str | None, rules: Mapping[str, _Rule]) -> dict[str, _Rule]:
        """Those of these rules that are the title's own, are not taken yet, and are printed on this carrier."""
        return {key: rule for key, rule in rules.items() if key in self.own and self.own[key].carrier == carrier}

    def printed_text(self, carrier: str) -> str:
        """All that is printed on a card, a train, a phase or a company."""
        return wording.printed_text(self._wording, carrier)

    def report(self, losses: Losses, *, lacking: bool = False) -> None:
        """Lists what was not taken, and with `lacking` the standard rules that the title does without."""
        left = [key for key, rule in self.own.items() if rule.fields.get("value") != _PASSES]
        for line in wording.lost_rules(self._wording, self.rules, left):
            losses.add(line)
        if not lacking:
            return
        for key, rule in self.lacking.items():
            if key not in self._baseline.values and rule.fields.get("value") != _PASSES:
                losses.add("The target plays these standard rules, which the title does not have", key)

    def _has_standard_meaning(self, power: Power, template: str) -> bool:
        """Whether its rules are those of the baseline's use, once that has this carrier and these arguments."""
        example = next((each for each in self._baseline.powers if each["template"] == template), None)
        if example is None:
            return False
        standard = self._baseline.of_use(example["carrier"], template)
        own = self.rules.of_use(power["carrier"], template)
        given = _bindings(power)
        substitutions = [(tree, given.get(name)) for name, tree in _bindings(example).items()]
        if standard.keys() != own.keys():
            return False
        return all(same_rule(standard[name], own[name], substitutions) for name in standard)


def _bindings(power: Power) -> dict[str, Tree]:
    """What the compiler has put into a template's trees in place of its parameters, and of `self`."""
    trees: dict[str, Tree] = {}
    for arg in power["args"]:
        value = arg["value"]
        trees[arg["name"]] = ["list", *value] if isinstance(value, list) else value
    if power["carrier"]:
        trees["self"] = power["carrier"].partition(".")[2]
    return trees
