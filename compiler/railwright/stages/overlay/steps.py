"""Order: putting steps into a flow, and trains, phases and the like beside one another."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from railwright.diagnostics import Code, Node, Place, Report, listing, suggest
from railwright.diagnostics.wording import THINGS, quote
from railwright.stages.load.parser import TOO_BIG

MOST_STEPS = 1000

BAD_POSITION = Code("bad-position", "A variant does not make clear where a step, train or phase goes.")

_SIDES = ("before", "after")


def step_lists(node: Node) -> list[list[Node]]:
    """Every list in and under a node, outermost first."""
    found, ahead = [], [node]
    for each in ahead:
        if isinstance(each.value, list):
            found.append(each.value)
        ahead += each.value if isinstance(each.value, list) else each.entries.values()
    return found


def homes(node: Node) -> dict[str, list[Node]]:
    """The list that holds each step with an id, at any depth."""
    return {name: items for items in reversed(step_lists(node)) for item in items if (name := item.text("id"))}


def index_of(name: str, items: list[Node]) -> int:
    return next(index for index, item in enumerate(items) if item.text("id") == name)


def patch(old: Node | None, new: Node, report: Report, claim: Callable[[Node, Place, str], None]) -> Node | None:
    """The old steps with the new ones put in. None if the new list names no old step, and so replaces them all."""
    assert isinstance(new.value, list)
    result = replace(new, value=[]) if old is None or not isinstance(old.value, list) else old.copy()
    known = homes(result)
    if not any(item.text("id") in known or item.entries.keys() & _SIDES for item in new.value):
        if not _warn_of_slips(new.value, known, report):
            _warn_of_loss(result, new, report)
        return None
    if len(new.value) + max(map(len, step_lists(result))) > MOST_STEPS:
        report.error(TOO_BIG, new.label, f"A list that is changed may have {MOST_STEPS} steps.", "Split the flow.")
        return None
    _warn_of_order(new.value, known, report)
    tails: dict[str, Node] = {}  # several steps after the same one stay in the order they are written
    for item in new.value:
        name = item.text("id") or ""
        step, side, anchor = _take_position(item, report)
        target = str(anchor.value) if anchor else name
        if anchor and (target not in known or target == name):
            report.unknown(anchor.place, "step", target, [other for other in known if other != name])
            report.lost.add(name)
            continue
        if old is None and not anchor and isinstance(result.value, list):
            result.value.append(step)
            known |= {name: result.value} if name else {}
            continue
        if target not in known:
            if not item.entries.keys() & _SIDES:
                _report_adrift(item, name, known, report)
            continue
        items = known[target]
        if anchor and name in known and target in homes(known[name][index_of(name, known[name])]):
            report.error(BAD_POSITION, anchor.place, f"Step {name} cannot go inside itself.", "Name another step.")
            continue
        if name in known:
            at = index_of(name, known[name])
            gone = known[name].pop(at)
            claim(gone, item.place, name)
            # With nothing but its id and a position, a step is only moved.
            step = gone if anchor and step.entries.keys() == {"id"} else replace(step, below=gone)
            for inner in homes(gone):
                known.pop(inner, None)
        if side == "after":
            at = (items.index(tails[target]) if tails.get(target) in items else index_of(target, items)) + 1
            tails[target] = step
        elif side == "before":
            at = index_of(target, items)
        items.insert(at, step)
        known |= homes(step) | ({name: items} if name else {})
    return replace(result, below=old)


def _take_position(item: Node, report: Report) -> tuple[Node, str | None, Node | None]:
    """The item without `before` or `after`, which of the two it had, and what that named."""
    sides = [side for side in _SIDES if side in item.entries]
    if not sides:
        return item, None, None
    rest = replace(item, value={key: child for key, child in item.entries.items() if key not in _SIDES})
    anchor = item.entries[sides[-1]]
    if len(sides) > 1:
        report.error(BAD_POSITION, anchor.label, "This has both 'before' and 'after'.", "Keep one of them.")
    elif not isinstance(anchor.value, str) or not anchor.value:
        report.error(BAD_POSITION, anchor.label, f"'{sides[0]}' takes one id.", "Name the neighbor by its id.")
    else:
        return rest, sides[0], anchor
    return rest, None, None


def _report_adrift(item: Node, name: str, known: dict[str, list[Node]], report: Report) -> None:
    hint = suggest(name, known) if name else None
    hint = hint or "Give it 'before: ID' or 'after: ID'. To write the whole list afresh, name it under 'remove' too."
    message = "The other steps here change the base's list, but this one does not say where it goes."
    report.error(BAD_POSITION, item.entries.get("id", item).place, message, hint)


def _warn_of_slips(items: list[Node], known: dict[str, list[Node]], report: Report) -> bool:
    for item in items[:20]:
        if (name := item.text("id")) and (guess := suggest(name, known)):
            message = f"The base has no step {quote(name)}, so this list replaces all of its steps."
            hint = f"{guess} To add a step, give it 'after: ID'. If all are to go, name the list under 'remove' too."
            report.warning(BAD_POSITION, item.entries["id"].place, message, hint)
            return True
    return False


def _warn_of_loss(old: Node, new: Node, report: Report) -> None:
    """A list that is shorter than the one it replaces was more likely meant to join it."""
    names = list(homes(old))
    if names and 0 < len(new.value) < len(old.value):
        message = f"Nothing here says where it goes, so this list replaces the base's steps: {listing(names)}."
        hint = "To add a step, give it 'before: ID' or 'after: ID'. If all are to go, name the list under 'remove' too."
        report.warning(BAD_POSITION, new.label, message, hint)


def _warn_of_order(items: list[Node], known: dict[str, list[Node]], report: Report) -> None:
    """Whoever lists a flow's steps in another order most likely means to change the order."""
    names = [(name, item) for item in items if (name := item.text("id")) in known and not item.entries.keys() & _SIDES]
    for (first, _), (second, item) in pairwise(names):
        steps = known[str(first)]
        if known[str(second)] is steps and index_of(str(second), steps) < index_of(str(first), steps):
            message = f"Step {second} stays before step {first}: a step that is replaced keeps its place."
            hint = f"To move it, add 'after: {first}'. Or else list it first."
            report.warning(BAD_POSITION, item.entries["id"].place, message, hint)
            return


def reorder(entries: dict[str, Node], written: list[str], path: tuple[str, ...], report: Report) -> dict[str, Node]:
    """Moves those of the `written` entries that say `before` or `after`."""
    order = list(entries)
    tails: dict[str, str] = {}
    for key in written[:MOST_STEPS]:
        if key not in entries:
            continue
        entries[key], side, anchor = _take_position(entries[key], report)
        if anchor is None:
            continue
        target = str(anchor.value)
        if target == key or target not in entries:
            report.unknown(anchor.place, THINGS.get(path[-1], "entry"), target, [k for k in order if k != key])
            report.broken.append(path)
            continue
        order.remove(key)
        order.insert(order.index(target) if side == "before" else order.index(tails.get(target, target)) + 1, key)
        if side == "after":
            tails[target] = key
    return {key: entries[key] for key in order}
