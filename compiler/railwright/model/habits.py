"""The rules that only help to replay the records of 18xx.games. They are not the game's, so nothing shows them."""

import copy

from railwright.model.walk import all_expressions
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import BundleRules, Trigger
from railwright_runtime.contract.trees import names_in


def without_habits(bundle: Bundle) -> Bundle:
    """Leaves out the title's `site.habits` and `measures`, and the triggers that only keep notes for `waits`."""
    kept = copy.copy(bundle["rules"])
    kept["modifiers"] = [each for each in kept["modifiers"] if each["carrier"] != "site"]
    kept["vetoes"] = [each for each in kept["vetoes"] if each["carrier"] != "site"]
    kept["actions"] = [each for each in kept["actions"] if each["carrier"] != "site"]
    kept["triggers"] = [each for each in kept["triggers"] if each["carrier"] != "site"]
    kept.pop("measures", None)
    notes = _notes_for_waits(kept)
    kept["triggers"] = [each for each in kept["triggers"] if not _only_sets(each, notes)]
    return {**bundle, "rules": kept}


def values_of_habits(bundle: Bundle) -> set[str]:
    """The values that no rule asks for but those that `without_habits` leaves out."""
    return _values_in_use(bundle["rules"]) - _values_in_use(without_habits(bundle)["rules"])


def _values_in_use(rules: BundleRules) -> set[str]:
    """The values that a rule asks for or changes, and those that their formulas ask for in turn."""
    bases = {value["id"]: value["base"] for value in rules["values"]}
    others = copy.copy(rules)
    others["values"] = []
    waiting = [name for expression in all_expressions(others) for name in names_in(expression["tree"], "value")]
    waiting += [modifier["value"] for modifier in rules["modifiers"]]
    found: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name in bases and name not in found:
            found.add(name)
            waiting += names_in(bases[name]["tree"], "value")
    return found


def _notes_for_waits(rules: BundleRules) -> set[str]:
    """The hidden variables that modifiers of `waits` read, and nothing else does."""
    others = copy.copy(rules)
    others["modifiers"] = [each for each in rules["modifiers"] if each["value"] != "waits"]
    hidden = {variable["id"] for variable in rules["vars"] if variable["visibility"] == "hidden"}
    return (hidden & _variables_read(rules)) - _variables_read(others) if hidden else set()


def _variables_read(rules: BundleRules) -> set[str]:
    return {name for expression in all_expressions(rules) for name in names_in(expression["tree"], "var")}


def _only_sets(trigger: Trigger, variables: set[str]) -> bool:
    items = trigger["do"]
    changed = [change["var"] for item in items if item["op"] == "set" for change in item["changes"]]
    return bool(changed) and variables.issuperset(changed) and all(item["op"] == "set" for item in items)
