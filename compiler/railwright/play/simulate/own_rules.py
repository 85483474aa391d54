"""Finds the rules that a variant adds or changes, by comparing its bundle with that of the title under it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, TypedDict

from railwright.model.habits import without_habits
from railwright.model.walk import children, walk_items
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import BundleRules, Item
from railwright_runtime.contract.trees import names_in, walk_tree

Kind = Literal["values", "modifiers", "vetoes", "triggers", "actions", "items"]

MOST_RULES = 40  # of one variant; each value, modifier and veto costs a second try at some moves

_PIECES = ("bank", "players", "trains", "phases", "companies", "cards", "tiles", "map", "market")
_WORDS = ("text", "assumed", "name", "label", "because", "source", "cost")


class OwnRule(TypedDict):
    """It is plain JSON, since it travels to the workers."""

    id: str  # its path, as in `triggers.toll` or `flows.stock.tax`
    kind: Kind
    before: Any  # a value, modifier or veto as the title under the variant has it; otherwise None


def own_rules(bundle: Bundle, base: Bundle) -> list[OwnRule]:
    """Those that can be watched."""
    gone = _removed_pieces(bundle, base)
    # A new value acts only through the rules that ask for it.
    changed = [rule for rule in _changed_rules(bundle, base) if rule["before"] or rule["kind"] != "values"]
    return [rule for rule in changed if _can_be_undone(rule, bundle["rules"], gone)]


def _changed_rules(bundle: Bundle, base: Bundle) -> list[OwnRule]:
    rules, old = without_habits(bundle)["rules"], without_habits(base)["rules"]
    return [
        *_changed("triggers", _by(rules["triggers"], "id"), _by(old["triggers"], "id")),
        *_changed("actions", _by(rules["actions"], "rule"), _by(old["actions"], "rule")),
        *_items(rules, old),
        *_changed("modifiers", _by(rules["modifiers"], "id"), _by(old["modifiers"], "id")),
        *_changed("vetoes", _by(rules["vetoes"], "id"), _by(old["vetoes"], "id")),
        *_changed("values", _by(rules["values"], "id", "values."), _by(old["values"], "id", "values.")),
    ]


def other_changes(bundle: Bundle, base: Bundle) -> list[str]:
    """What else the variant changes. These have no moment at which they act, so only a comparison can measure them."""
    new: Mapping[str, Any] = without_habits(bundle)
    old: Mapping[str, Any] = without_habits(base)
    found = [part for part in _PIECES if _meaning(new[part]) != _meaning(old[part])]
    found += [part for part in ("endings", "funding") if _meaning(new["rules"][part]) != _meaning(old["rules"][part])]
    if _rule_names(old["rules"]) - _rule_names(new["rules"]):
        found.append("removed rules")
    if any(item["id"] is None for _, item in _changed_items(new["rules"], old["rules"])):
        found.append("flow items that have no id")
    gone = _removed_pieces(bundle, base)
    found += [rule["id"] for rule in _changed_rules(bundle, base) if not _can_be_undone(rule, bundle["rules"], gone)]
    return found


def _removed_pieces(bundle: Mapping[str, Any], base: Mapping[str, Any]) -> set[str]:
    lists = [(bundle[part], base[part]) for part in ("trains", "phases", "companies", "cards", "tiles")]
    lists += [(bundle["map"][part], base["map"][part]) for part in ("hexes", "borders")]
    return {piece for new, old in lists for piece in _by(old, "id").keys() - _by(new, "id").keys()}


def _rule_names(rules: BundleRules) -> set[str]:
    names = {trigger["id"] for trigger in rules["triggers"]}
    names |= {modifier["id"] for modifier in rules["modifiers"]}
    names |= {veto["id"] for veto in rules["vetoes"]}
    names |= {action["rule"] for action in rules["actions"]}
    for flow in rules["flows"]:
        names |= {f"flows.{flow['id']}.{item['id']}" for item in walk_items(flow["do"]) if item["id"]}
    return names


def _by(rules: Sequence[Mapping[str, Any]], key: str, prefix: str = "") -> dict[str, Mapping[str, Any]]:
    return {prefix + rule[key]: rule for rule in rules}


def _changed(kind: Kind, rules: Mapping[str, Any], old: Mapping[str, Any]) -> Iterator[OwnRule]:
    for name, rule in rules.items():
        if _meaning(rule) != _meaning(old.get(name)):
            is_tried_without = kind in ("values", "modifiers", "vetoes")
            yield {"id": name, "kind": kind, "before": old.get(name) if is_tried_without else None}


def _meaning(part: Any) -> Any:
    """A part of a bundle without its wording."""
    if isinstance(part, list):
        return [_meaning(each) for each in part]
    if isinstance(part, dict):
        return {key: _meaning(each) for key, each in part.items() if key not in _WORDS}
    return part


def _items(rules: BundleRules, old: BundleRules) -> Iterator[OwnRule]:
    """An item is watched by its id."""
    for flow, item in _changed_items(rules, old):
        if item["id"]:
            yield {"id": f"flows.{flow}.{item['id']}", "kind": "items", "before": None}


def _changed_items(rules: BundleRules, old: BundleRules) -> Iterator[tuple[str, Item]]:
    """Those of the flows that the title had, each with its flow. A new flow counts with the rule that calls it."""
    old_flows = {flow["id"]: flow for flow in old["flows"]}
    for flow in rules["flows"]:
        if flow["id"] in old_flows:
            for item in _outermost_changed(flow["do"], list(walk_items(old_flows[flow["id"]]["do"]))):
                yield flow["id"], item


def _outermost_changed(items: Sequence[Item], old: Sequence[Item]) -> Iterator[Item]:
    """An item that holds some of the title's own, such as the loop over the companies, is not itself the change."""
    old_ids = {item["id"] for item in old if item["id"]}
    for item in items:
        held = list(walk_items(children(item)))
        if any(inner["id"] in old_ids for inner in held) or (held and item["id"] is None):
            yield from _outermost_changed(children(item), old)
        elif all(_meaning(item) != _meaning(other) for other in old if other["id"] == item["id"]):
            yield item


def _can_be_undone(rule: OwnRule, rules: BundleRules, gone: set[str]) -> bool:
    """An old rule may read a value, a variable or a piece that the variant has removed."""
    before = rule["before"]
    if before is None:
        return True
    trees = [before[key]["tree"] for key in ("base", "if", "amount") if before.get(key)]
    if any(isinstance(part, str) and part in gone for tree in trees for part in walk_tree(tree)):
        return False
    values = {name for tree in trees for name in names_in(tree, "value")}
    variables = {name for tree in trees for name in names_in(tree, "var")}
    has_values = values <= {value["id"] for value in rules["values"]}
    return has_values and variables <= {variable["id"] for variable in rules["vars"]}


def undone(bundle: Bundle, own: Sequence[OwnRule]) -> dict[str, Any]:
    """The bundle with these values, modifiers and vetoes as they were before the variant."""
    rules: dict[str, Any] = dict(bundle["rules"])
    for rule in own:
        name = rule["id"].removeprefix("values.") if rule["kind"] == "values" else rule["id"]
        replaced = [rule["before"] if each["id"] == name else each for each in rules[rule["kind"]]]
        rules[rule["kind"]] = [each for each in replaced if each is not None]
    return {**bundle, "rules": rules}
