"""Carries out one entry of a variant's `remove`."""

from dataclasses import replace

from railwright.diagnostics import UNKNOWN_ID, Node, Report, choices
from railwright.diagnostics.wording import closest, dotted, quote
from railwright.stages.load.parser import TOO_BIG, Budget
from railwright.stages.overlay.steps import index_of, lists_by_step


def without(root: Node, order: Node, report: Report, budget: Budget) -> tuple[Node, Node] | None:
    """The tree without what `order` names, and that thing. None, and an error, if it is not there."""
    path = str(order.value).split(".")
    # Each node on the way is copied, so that the layers below keep what they wrote.
    root = node = replace(root)
    for depth, step in enumerate(path):
        if step in node.entries:
            holder = node.value = dict(node.entries)
            if depth == len(path) - 1:
                return root, holder.pop(step)
            holder[step] = replace(holder[step])
            node = holder[step]
            continue
        # Inside a thing, a path may go on to a step at any depth, or to a word of a list.
        if depth > 1:
            budget.nodes -= sum(1 for _ in node.walk())
            node.value = node.copy().value
        if budget.spent:
            report.error(TOO_BIG, order.place, "Too much is removed from long lists.", "Write the lists afresh.")
            return None
        if depth > 1 and (items := lists_by_step(node).get(step)):
            index = index_of(step, items)
        elif isinstance(node.value, list) and any(item.value == step for item in node.value):
            items = node.value = list(node.value)
            index = [item.value for item in items].index(step)
        elif step == "text" and depth == len(path) - 1 and depth > 0:
            return None  # a base may have left its words to the sheets since the variant was written
        else:
            _report_absent(root, node, path, depth, order, report)
            return None
        if depth == len(path) - 1:
            return root, items.pop(index)
        node = items[index]
    return None


def _report_absent(root: Node, node: Node, path: list[str], depth: int, order: Node, report: Report) -> None:
    step = path[depth]
    if step in report.lost or not report.sound(path[0]) or report.full:
        return
    names = list(node.entries)
    if depth > 1:
        names += lists_by_step(node)
    if isinstance(node.value, list):
        names += [item.value for item in node.value if isinstance(item.value, str)]
    start = sum(len(f"{earlier}.") for earlier in path[:depth])
    place = order.place.narrowed(str(order.value), start, start + len(step))
    elsewhere = [topic for topic, child in root.entries.items() if step in child.entries and topic != "catalog"]
    if step in root.find(("map", "hexes"))[0].entries:
        elsewhere.append("map.hexes")
    also = []
    if earlier := report.removed.get(dotted(path[: depth + 1])):
        hint = "It is gone already. Take this entry out."
        also = [(earlier, "removed here")]
    elif depth == 0 and elsewhere:
        hint = f"Did you mean '{dotted([elsewhere[0], *path])}'?"
    elif guess := closest(step, names):
        hint = f"Did you mean '{dotted([*path[:depth], guess, *path[depth + 1 :]])}'?"
    else:
        hint = choices(step, names) or "Take this entry out."
    within = f" in {dotted(path[:depth])}" if depth else ""
    report.error(UNKNOWN_ID, place, f"The base has no {quote(step)}{within} to remove.", hint, also=also)
