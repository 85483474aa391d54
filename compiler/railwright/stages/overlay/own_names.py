"""Keeps a title's own values, flows and templates apart from standard ones that came after format 1.

Such a standard entry has `needs`. A title that was written before it existed may have its own entry of that name, and
the two must not be merged. So the standard entry moves to the key `standard/NAME`, where the standard rules find it.
"""

from collections.abc import Collection
from dataclasses import replace

from railwright.diagnostics import Node, Report
from railwright.stages.validate.messages import BAD_VALUE

_TOPICS = ("values", "flows", "templates")


def standard_key(name: str) -> str:
    return f"standard/{name}"


def only_sets_a_value(keys: Collection[str]) -> bool:
    """Whether an entry of `values` with these keys changes a value, and does not declare one."""
    return all(key in ("base", "assumed") for key in keys)


def make_room(root: Node, layer: Node, report: Report) -> Node:
    """The merged layers, with each later standard entry moved aside if this layer declares its own of that name."""
    for topic in _TOPICS:
        below, above = root.get(topic), layer.get(topic)
        if above is None:
            continue
        entries = dict(below.entries) if below else {}
        moved = [name for name, entry in above.entries.items() if _displaces(topic, entry, entries.get(name), report)]
        if below and moved:
            for name in moved:
                entries[standard_key(name)] = entries.pop(name)
            root = replace(root, value=root.entries | {topic: replace(below, value=entries)})
    return root


def _displaces(topic: str, entry: Node, below: Node | None, report: Report) -> bool:
    """An entry changes a later standard one if it only sets its base, or if it repeats its `needs`."""
    primitive = below.text("needs") if below else None
    claimed = entry.get("needs")
    if claimed is None:
        return primitive is not None and not (topic == "values" and only_sets_a_value(entry.entries))
    if primitive is None:
        message = "`needs` says that this changes a standard rule, but no standard rule of this name has `needs`."
        report.error(BAD_VALUE, claimed.label, message, "Take it out. What a title needs is found from its rules.")
    elif claimed.value != primitive:
        message = "This is not the primitive that the standard rule of this name belongs to."
        report.error(BAD_VALUE, claimed.place, message, f"Write `needs: {primitive}`.")
    return False
