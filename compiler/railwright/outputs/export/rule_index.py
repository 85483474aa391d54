"""The rules of a bundle by their dotted ids, and whether two of them mean the same."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from railwright_runtime.contract.rules import BundleRules, Tree
from railwright_runtime.contract.trees import names_in

# These fields name, word or weigh a rule, and do not change what it does.
_INCIDENTAL = {"type", "cost", "text", "assumed", "because", "label", "carrier", "card", "rule", "id", "name", "reason"}
_NOTING = ("set", "if", "each", "let")

Substitutions = Sequence[tuple[Tree, Tree]]  # a part of the standard's tree, and what the title has in its place


class Rule(NamedTuple):
    """What all kinds of rule have in common."""

    carrier: str | None  # the card, train, phase or company that it is printed on
    text: str | None
    fields: Mapping[str, object]


class RuleIndex:
    """`all` has every rule. The other tables have the rules of one kind, by the same ids."""

    def __init__(self, rules: BundleRules) -> None:
        self.powers = rules["powers"]
        self.modifiers = {modifier["id"]: modifier for modifier in rules["modifiers"]}
        self.vetoes = {veto["id"]: veto for veto in rules["vetoes"]}
        self.triggers = {trigger["id"]: trigger for trigger in rules["triggers"]}
        self.actions = {action["rule"]: action for action in rules["actions"]}
        self.values = {f"values.{value['id']}": value for value in rules["values"]}
        self.flows = {f"flows.{flow['id']}": flow for flow in rules["flows"]}
        self.funding = {f"funding.{funding['verb']}": funding for funding in rules["funding"]}
        self.endings = {f"endings.{ending['id']}": ending for ending in rules["endings"]}

        self.all: dict[str, Rule] = {}
        for carried in (self.modifiers, self.vetoes, self.triggers, self.actions):
            self.all |= {key: Rule(rule["carrier"], rule["text"], rule) for key, rule in carried.items()}
        for general in (self.values, self.flows):
            self.all |= {key: Rule(None, rule["text"], rule) for key, rule in general.items()}
        self.all |= {key: Rule(None, None, funding) for key, funding in self.funding.items()}
        for key, ending in self.endings.items():
            # An ending and the trigger that tests for it share an id, and count as one rule.
            trigger = self.all[key].fields if key in self.all else {}
            self.all[key] = Rule(None, ending["text"], {**trigger, **ending})

    def of_use(self, carrier: str | None, template: str) -> dict[str, Rule]:
        """The rules that one use of a template brings, by what follows the template's name in their ids."""
        prefix = use_prefix(carrier, template)
        return {key.removeprefix(prefix): rule for key, rule in self.all.items() if key.startswith(prefix)}


def use_prefix(carrier: str | None, template: str) -> str:
    return f"{carrier}.use.{template}." if carrier else f"use.{template}."


def rules_used(part: object) -> set[str]:
    """The ids of the values that a rule asks for, and of the flows that it calls."""
    calls = {f"flows.{fields['flow']}" for fields in _tables(part) if fields.get("op") == "call"}
    return calls | {f"values.{name}" for name in _names(part, "value")}


def variables_read(part: object) -> set[str]:
    return _names(part, "var")


def variables_set(rule: Rule) -> set[str]:
    """The variables that a trigger sets, if it does nothing else."""
    items = [fields for fields in _tables(rule.fields) if "op" in fields]
    if "when" not in rule.fields or "after" in rule.fields or any(item["op"] not in _NOTING for item in items):
        return set()
    return {change["var"] for item in items for change in item.get("changes", ())}


def _names(part: object, kind: str) -> set[str]:
    return {name for fields in _tables(part) if "tree" in fields for name in names_in(fields["tree"], kind)}


def _tables(part: object) -> Iterator[Mapping[str, Any]]:
    """Each mapping at any depth, without going into an expression."""
    if isinstance(part, list):
        for each in part:
            yield from _tables(each)
    elif isinstance(part, Mapping):
        yield part
        if "tree" not in part:
            yield from _tables(list(part.values()))


def same_rule(standard: Rule | None, own: Rule | None, substitutions: Substitutions = ()) -> bool:
    return standard is not None and own is not None and same_part(standard.fields, own.fields, substitutions)


def same_part(standard: object, own: object, substitutions: Substitutions = ()) -> bool:
    if isinstance(standard, dict) and isinstance(own, dict):
        if "tree" in standard and "tree" in own:
            return _same_tree(standard["tree"], own["tree"], substitutions)
        keys = standard.keys() - _INCIDENTAL
        if keys != own.keys() - _INCIDENTAL:
            return False
        return all(same_part(standard[key], own[key], substitutions) for key in keys)
    if isinstance(standard, list) and isinstance(own, list) and len(standard) == len(own):
        return all(same_part(first, second, substitutions) for first, second in zip(standard, own, strict=True))
    return standard == own


def _same_tree(standard: Tree, own: Tree, substitutions: Substitutions) -> bool:
    for original, substitute in substitutions:
        if standard == original:
            return own == substitute
    if isinstance(standard, list) and isinstance(own, list) and len(standard) == len(own):
        return all(_same_tree(first, second, substitutions) for first, second in zip(standard, own, strict=True))
    return standard == own
