"""Finds a division by a figure that is sure to be zero, perhaps only with some number of players."""

from collections.abc import Iterator

from railwright.model.walk import item_expressions
from railwright.stages.rule_places import Path
from railwright_runtime.contract.rules import Expression, Tree
from railwright_runtime.contract.trees import operands, walk_tree

from .codes import ABSURD_FIGURE
from .constants import Constants
from .title import Title

_DIVISIONS = ("/", "//", "%")


def check_divisions(title: Title) -> None:
    for rule, item, tree in _formulas(title):
        if not any(isinstance(part, list) and part[0] in _DIVISIONS for part in walk_tree(tree)):
            continue
        counts = [seats["count"] for seats in title.bundle["players"]]
        failing = [count for count in counts if _divides_by_zero(tree, title.constants.for_players(count))]
        if failing:
            when = "" if failing == counts else f" with {failing[0]} players"
            path = title.places.path(rule, item)
            message = f"The rule {rule} divides by zero{when}, and will fail in play."
            suspects = [path, *title.changes_under("params"), *title.changes_under("players")]
            title.warn(ABSURD_FIGURE, suspects, message, "Correct the divisor.", [(path, "the division is here")])


def _formulas(title: Title) -> Iterator[tuple[str, Path, Tree]]:
    """Each with its rule, and its place in that rule. What has a condition is joined to it by `and`."""
    for value in title.rules["values"]:
        yield f"values.{value['id']}", (), value["base"]["tree"]
    for modifier in title.rules["modifiers"]:
        yield modifier["id"], (), ["and", _condition(modifier["if"]), modifier["amount"]["tree"]]
    for veto in title.rules["vetoes"]:
        yield veto["id"], ("if",), _condition(veto["if"])
    for trigger in title.rules["triggers"]:
        yield trigger["id"], ("if",), _condition(trigger["if"])
    # An item under a condition may be guarded by it.
    guarded = {trigger["id"] for trigger in title.rules["triggers"] if trigger["if"]}
    guarded |= {action["rule"] for action in title.rules["actions"] if action["conditions"]}
    for reached in title.all_items:
        if reached.certain and reached.rule not in guarded:
            for expression in item_expressions(reached.item):
                yield reached.rule, reached.path, expression["tree"]


def _condition(expression: Expression | None) -> Tree:
    return expression["tree"] if expression else True


def _divides_by_zero(tree: Tree, constants: Constants) -> bool:
    if not isinstance(tree, list):
        return False
    parts = operands(tree)
    if tree[0] in _DIVISIONS and constants.of_tree(parts[1]) == 0:
        return True
    return any(_divides_by_zero(part, constants) for part in _evaluated(tree[0], parts, constants))


def _evaluated(kind: str, parts: list[Tree], constants: Constants) -> list[Tree]:
    """The operands that are sure to be evaluated."""
    if kind in ("for", "sort"):
        return parts[:1]
    if kind not in ("if", "and", "or"):
        return parts
    test = constants.of_tree(parts[0])
    if test is None:
        return parts[:1]
    if kind == "if":
        return [parts[0], parts[1] if test else parts[2]]
    goes_on = test if kind == "and" else not test
    return parts if goes_on else parts[:1]
