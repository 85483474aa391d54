"""Carries out one entry of a variant's `remove`."""

from dataclasses import replace

from railwright.diagnostics import UNKNOWN_ID, Node, Report, choices
from railwright.diagnostics.wording import closest, dotted, quote
from railwright.stages.load.parser import TOO_BIG, Budget
from railwright.stages.overlay.steps import homes, index_of


def without(root: Node, order: Node, report: Report, budget: Budget) -> tuple[Node, Node] | None:
    """The tree without what `order` names, and that thing. None, and an error, if it is not there."""
    path = str(order.value).split(".")
    root = node = replace(root)
    for depth, step in enumerate(path):
        if step in node.entries:
            holder = node.value = dict(node.entries)
            if depth == len(path) - 1:
                return root, holder.pop(step)
            holder[step] = replace(holder[step])
            node = holder[step]
            continue
        if depth > 1:
            budget.nodes -= sum(1 for _ in node.walk())
            node.value = node.copy().value
        if budget.spent:
            report.error(TOO_BIG, order.place, "Too much is removed from long lists.", "Write the lists afresh.")
            return None
        if depth > 1 and (items := homes(node).get(step)):
            index = index_of(step, items)
        elif isinstance(node.value, list) and step in (words := [item.value for item in node.value]):
            items = node.value = list(node.value)
            index = words.index(step)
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
    names = [*node.entries, *(homes(node) if depth > 1 else ())]
    if isinstance(node.value, list):
        names += [item.value for item in node.value if isinstance(item.value, str)]
    start = len(dotted(path[:depth])) + (depth > 0)
    place = order.place.narrowed(str(order.value), start, start + len(step))
    elsewhere = [topic for topic, child in root.entries.items() if step in child.entries and topic != "catalog"]
    elsewhere += ["map.hexes"] if step in root.find(("map", "hexes"))[0].entries else []
    also = []
    if earlier := report.removed.get(dotted(path[: depth + 1])):
        hint, also = "It is gone already. Take this entry out.", [(earlier, "removed here")]
    elif depth == 0 and elsewhere:
        hint = f"Did you mean '{dotted([elsewhere[0], *path])}'?"
    elif guess := closest(step, names):
        hint = f"Did you mean '{dotted([*path[:depth], guess, *path[depth + 1 :]])}'?"
    else:
        hint = choices(step, names) or "Take this entry out."
    within = f" in {dotted(path[:depth])}" if depth else ""
    report.error(UNKNOWN_ID, place, f"The base has no {quote(step)}{within} to remove.", hint, also=also)
