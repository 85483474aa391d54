"""A title's rules as they differ from the standard ones. An export takes what it can express, and lists the rest."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

from railwright.model.habits import without_habits
from railwright.words import Wording, with_texts
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Power, Tree
from railwright_runtime.vocabulary import LATER_VALUES

from . import wording
from .losses import Losses
from .lost_rules import tell_lacking, tell_lost
from .rule_index import Rule, RuleIndex, Substitutions, rules_used, same_rule, use_prefix, variables_read, variables_set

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
        self.compiled = bundle  # the sheets would take the texts of `bundle` for the designer's own
        self.bundle = with_texts(bundle)
        self.rules = RuleIndex(without_habits(bundle)["rules"])
        self.wording = Wording(bundle)
        self.baseline = baseline
        self.standard = RuleIndex(baseline["rules"])
        # The baseline uses every template, and no title has those rules unless it says so.
        standard = {key: rule for key, rule in self.standard.all.items() if "use" not in key.split(".")}
        for name, later in LATER_VALUES.items():
            standard.pop(f"values.{name}", None)
            if self.is_asked_by_runtime(name):
                standard[f"values.{name}"] = Rule(None, None, later.value)
        self._standard_keys = set(standard)
        self.own = {key: rule for key, rule in self.rules.all.items() if not same_rule(standard.get(key), rule)}
        self.lacking = {key: rule for key, rule in standard.items() if key not in self.rules.all}

    def is_standard(self, key: str) -> bool:
        return same_rule(self.standard.all.get(key), self.rules.all.get(key))

    def is_asked_by_runtime(self, value: str) -> bool:
        """A title may have a value of its own with the name of a core value that came later."""
        return value not in LATER_VALUES or LATER_VALUES[value].needs in self.bundle.get("needs", ())

    def take(self, *keys: str) -> None:
        for key in keys:
            self.own.pop(key, None)
            self.lacking.pop(key, None)

    def constant(self, value: str, usual: _Constant) -> _Constant:
        """Takes a value's base if that is a constant of the same type as `usual`."""
        key = f"values.{value}"
        tree = self.rules.values[key]["base"]["tree"] if key in self.rules.values else None
        if not isinstance(tree, type(usual)) or not self.is_asked_by_runtime(value):
            return usual
        self.take(key)
        return tree

    def uses(self, carrier: str | None, *templates: str) -> list[Use]:
        """Takes the uses of these templates that have constant arguments and the standard meaning."""
        found = self.standard_uses(carrier, *templates)
        for template, _ in found:
            self.take(*(use_prefix(carrier, template) + name for name in self.rules.of_use(carrier, template)))
        return found

    def standard_uses(self, carrier: str | None, *templates: str) -> list[Use]:
        """The same uses, without taking them."""
        found = []
        for power in self.rules.powers:
            template = power["template"]
            if template is None or template not in templates or power["carrier"] != carrier:
                continue
            args = {arg["name"]: arg["value"] for arg in power["args"]}
            if None not in args.values() and self._has_standard_meaning(power, template):
                found.append(Use(template, args))
        return found

    def has(self, carrier: str | None, template: str) -> bool:
        return bool(self.uses(carrier, template))

    def carried(self, carrier: str | None, rules: Mapping[str, _Rule]) -> dict[str, _Rule]:
        """Those of these rules that are the title's own, are not taken yet, and are printed on this carrier."""
        return {key: rule for key, rule in rules.items() if key in self.own and self.own[key].carrier == carrier}

    def printed_text(self, carrier: str) -> str:
        """All that is printed on a card, a train, a phase or a company."""
        return wording.printed_text(self.wording, carrier)

    def left(self) -> dict[str, Rule]:
        """The title's own rules that were not taken, and that can change a game.

        A value or a flow of its own counts, with its modifiers, only if one of the others uses it.
        """
        left = {key: rule for key, rule in self.own.items() if rule.fields.get("value") != _PASSES}
        unused = {key: helper for key in left if (helper := self._helper_of(key))}
        waiting = [key for key in left if key not in unused]
        while waiting:
            used = rules_used(left[waiting.pop()].fields)
            found = [key for key, helper in unused.items() if helper in used]
            unused = {key: helper for key, helper in unused.items() if helper not in used}
            waiting += found
        return {key: rule for key, rule in left.items() if key not in unused}

    def _helper_of(self, key: str) -> str | None:
        """The title's own value or flow that a rule is, or modifies."""
        if key in self.rules.modifiers:
            key = f"values.{self.rules.modifiers[key]['value']}"
        is_helper = key in self.rules.values or key in self.rules.flows
        return key if is_helper and key not in self._standard_keys else None

    def left_lacking(self) -> list[str]:
        """The standard rules that the title does without, and that were not taken."""
        rules = {key: rule for key, rule in self.lacking.items() if not key.startswith("values.")}
        return [key for key, rule in rules.items() if rule.fields.get("value") != _PASSES]

    def report(self, losses: Losses, *, lacking: bool = False) -> None:
        """Lists what was not taken, and with `lacking` the standard rules that the title does without."""
        own = wording.Teller(self.wording, self.rules)
        standard = wording.Teller(Wording(self.baseline | {"currency": self.bundle["currency"]}), self.standard)
        tell_lost(own, standard, [key for key in self.left() if not self._only_serves(key)], losses)
        if lacking:
            tell_lacking(standard, self.left_lacking(), losses)

    def _only_serves(self, key: str) -> bool:
        """Whether a rule is only the inner working of other lost rules, whose sentences then speak for it."""
        rule = self.rules.all[key]
        if self._helper_of(key) == key:
            return not rule.fields.get("round")
        if rule.text or rule.carrier:
            return False
        noted = variables_set(rule)
        kept = (each for other, each in self.rules.all.items() if other not in self.own)
        return bool(noted) and not any(noted & variables_read(each.fields) for each in kept)

    def _has_standard_meaning(self, power: Power, template: str) -> bool:
        """Whether its rules are those of the baseline's use, once that has this carrier and these arguments."""
        example = next((each for each in self.standard.powers if each["template"] == template), None)
        if example is None:
            return False
        standard = self.standard.of_use(example["carrier"], template)
        own = self.rules.of_use(power["carrier"], template)
        given = _bindings(power)
        substitutions = [(tree, given.get(name)) for name, tree in _bindings(example).items()]
        if standard.keys() != own.keys():
            return False
        # A template may also keep an argument in a variable of its carrier.
        for variable, first in _first_values(self.baseline, example).items():
            for_example = any(variable in variables_read(rule.fields) for rule in standard.values())
            if for_example and _first_values(self.bundle, power).get(variable) != _swapped(first, substitutions):
                return False
        return all(same_rule(standard[name], own[name], substitutions) for name in standard)


def _first_values(bundle: Bundle, power: Power) -> dict[str, Tree]:
    """What each variable of a use's carrier starts as, where it has a value of its own."""
    entity = (power["carrier"] or "").partition(".")[2]
    return {
        variable["id"]: first["init"]["tree"]
        for variable in bundle["rules"]["vars"]
        for first in variable["inits"]
        if first["entity"] == entity
    }


def _swapped(tree: Tree, substitutions: Substitutions) -> Tree:
    return next((substitute for original, substitute in substitutions if original == tree), tree)


def _bindings(power: Power) -> dict[str, Tree]:
    """What the compiler has put into a template's trees in place of its parameters, and of `self`."""
    trees: dict[str, Tree] = {}
    for arg in power["args"]:
        value = arg["value"]
        trees[arg["name"]] = ["list", *value] if isinstance(value, list) else value
    if power["carrier"]:
        trees["self"] = power["carrier"].partition(".")[2]
    return trees
