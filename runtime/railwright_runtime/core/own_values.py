"""Adds the core values that came after a bundle was made, and keeps a title's own values apart from them."""

from collections.abc import Collection, Mapping
from typing import Any

from railwright_runtime.contract.rules import BundleRules, Tree
from railwright_runtime.core.later_values import LATER_VALUES


def private_id(name: str) -> str:
    """The id of a title's own value that has the name of a later core value. No title can write a name with a dot."""
    return f"own.{name}"


def with_later_values(rules: BundleRules, needs: Collection[str]) -> BundleRules:
    """The rules with every core value. The given rules are not changed.

    A bundle can only hold a later core value if it needs its primitive. Otherwise a value of that name is the title's.
    """
    ids = [value["id"] for value in rules["values"]]
    own = {name: private_id(name) for name in ids if name in LATER_VALUES and LATER_VALUES[name].needs not in needs}
    if own:
        rules = with_values_renamed(rules, own)
    missing = [later.value for name, later in LATER_VALUES.items() if name in own or name not in ids]
    return {**rules, "values": rules["values"] + missing}


def with_values_renamed(rules: BundleRules, new_ids: Mapping[str, str]) -> BundleRules:
    """A copy of the rules in which these values have new ids, wherever they are declared, asked or changed."""
    renamed: BundleRules = _copy_renamed(rules, new_ids)
    for value in renamed["values"]:
        value["id"] = new_ids.get(value["id"], value["id"])
    return renamed


def tree_with_values_renamed(tree: Tree, new_ids: Mapping[str, str]) -> Tree:
    if not isinstance(tree, list):
        return tree
    renamed = [tree_with_values_renamed(part, new_ids) for part in tree]
    if tree[0] == "value":
        renamed[1] = new_ids.get(tree[1], tree[1])
    return renamed


def _copy_renamed(data: Any, new_ids: Mapping[str, str]) -> Any:
    """Goes by the shape of the data, so that it also covers kinds of item that are added later."""
    if isinstance(data, list):
        return [_copy_renamed(each, new_ids) for each in data]
    if not isinstance(data, dict):
        return data
    is_expression = "tree" in data and isinstance(data.get("source"), str)
    if is_expression:
        return {**data, "tree": tree_with_values_renamed(data["tree"], new_ids)}
    copied = {key: _copy_renamed(each, new_ids) for key, each in data.items()}
    is_modifier_or_override = isinstance(data.get("value"), str) and ("stage" in data or "to" in data)
    if is_modifier_or_override:
        copied["value"] = new_ids.get(data["value"], data["value"])
    return copied
