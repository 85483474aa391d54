"""The one walker over a flow's items, and over all the rules of a bundle.

The walker over an expression's tree is `railwright_runtime.contract.trees`, since the runtime needs it too.
"""

from collections.abc import Iterable, Iterator

from railwright_runtime.contract.rules import Action, BundleRules, Expression, Flow, Item, Trigger

Program = Flow | Trigger | Action  # a rule that has items under `do`


def children(item: Item) -> list[Item]:
    """The items directly inside this one. A `call` has none: see `reached_flows`."""
    if item["op"] == "if":
        return item["do"] + item["else"]
    if item["op"] == "each" or item["op"] == "repeat" or item["op"] == "operate" or item["op"] == "turns":
        return item["do"]
    return []


def walk_paths(items: Iterable[Item], parents: tuple[Item, ...] = ()) -> Iterator[tuple[Item, tuple[Item, ...]]]:
    """Each item at any depth, in the order written, with the items that it stands in, outermost first."""
    for item in items:
        yield item, parents
        yield from walk_paths(children(item), (*parents, item))


def walk_items(items: Iterable[Item]) -> Iterator[Item]:
    """Each item at any depth, in the order written."""
    return (item for item, _ in walk_paths(items))


def is_endless_loop(item: Item) -> bool:
    """Whether it is a `repeat: forever` that only the end of the game can stop."""
    if item["op"] != "repeat" or "times" in item["args"] or "while" in item["args"]:
        return False
    return not any(inner["op"] in ("return", "end_turn") for inner in walk_items(item["do"]))


def reached_flows(rules: BundleRules, start: str) -> list[Flow]:
    """A flow and all that it calls, directly or not: each once, in the order that they are first called."""
    flows = {flow["id"]: flow for flow in rules["flows"]}
    found: dict[str, Flow] = {}
    waiting = [start]
    while waiting:
        name = waiting.pop()
        if name in flows and name not in found:
            found[name] = flows[name]
            called = [item["flow"] for item in walk_items(flows[name]["do"]) if item["op"] == "call"]
            waiting += reversed(called)
    return list(found.values())


def programs(rules: BundleRules) -> list[Program]:
    return [*rules["flows"], *rules["triggers"], *rules["actions"]]


def all_items(rules: BundleRules) -> Iterator[Item]:
    """Each item of every flow, trigger and action."""
    for program in programs(rules):
        yield from walk_items(program["do"])


def item_expressions(item: Item) -> Iterator[Expression]:
    """An item's own expressions, without those of the items inside it."""
    yield from item["args"].values()
    if item["op"] == "set":
        for change in item["changes"]:
            yield change["owner"]
            yield change["to"]
    if item["op"] == "step":
        for override in item["with"]:
            yield override["to"]


def action_expressions(action: Action) -> Iterator[Expression]:
    """An action's conditions and the bounds of its arguments, without the expressions of its items."""
    if action["out_of_turn"]:
        yield action["out_of_turn"]
    for condition in action["conditions"]:
        yield condition["if"]
    for argument in action["args"]:
        for key in ("from", "min", "max", "step"):
            if key in argument:
                yield argument[key]


def all_expressions(rules: BundleRules) -> Iterator[Expression]:
    """Every expression of a bundle."""
    found: list[Expression | None] = []
    for variable in rules["vars"]:
        found.append(variable["init"])
        found += [first["init"] for first in variable["inits"]]
    found += [value["base"] for value in rules["values"]]
    for modifier in rules["modifiers"]:
        found += [modifier["if"], modifier["amount"]]
    found += [veto["if"] for veto in rules["vetoes"]]
    found += [trigger["if"] for trigger in rules["triggers"]]
    for action in rules["actions"]:
        found += action_expressions(action)
    for item in all_items(rules):
        found += item_expressions(item)
    return (expression for expression in found if expression is not None)
