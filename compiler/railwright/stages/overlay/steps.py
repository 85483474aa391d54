"""Order: putting steps into a flow, and trains, phases and the like beside one another."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from railwright.diagnostics import UNKNOWN_ID, Code, Node, Place, Report, listing, suggest
from railwright.diagnostics.wording import THINGS, quote
from railwright.stages.load.parser import TOO_BIG

MOST_STEPS = 1000

BAD_POSITION = Code("bad-position", "A variant does not make clear where a step, train or phase goes.")

_SIDES = ("before", "after")

# Is told of each step that is replaced or moved: the old step, the place that does it, and the step's id.
Claim = Callable[[Node, Place, str], None]


def step_lists(node: Node) -> list[list[Node]]:
    """Every list in and under a node, outermost first."""
    found = []
    waiting = deque([node])
    while waiting:
        current = waiting.popleft()
        if isinstance(current.value, list):
            found.append(current.value)
        waiting += current.children
    return found


def lists_by_step(node: Node) -> dict[str, list[Node]]:
    """The list that holds each step with an id, at any depth."""
    return {name: items for items in reversed(step_lists(node)) for item in items if (name := item.text("id"))}


def index_of(name: str, items: list[Node]) -> int:
    return next(index for index, item in enumerate(items) if item.text("id") == name)


def patch(old: Node | None, new: Node, report: Report, claim: Claim) -> Node | None:
    """The old steps with the new ones put in. None if the new list names no old step, and so replaces them all."""
    result = old.copy() if old and isinstance(old.value, list) else replace(new, value=[])
    known = lists_by_step(result)
    if not any(item.text("id") in known or _has_position(item) for item in new.children):
        if not _warn_of_misspelling(new.children, known, report):
            _warn_of_loss(result, new, report)
        return None
    if len(new.children) + max(map(len, step_lists(result))) > MOST_STEPS:
        report.error(TOO_BIG, new.label, f"A list that is changed may have {MOST_STEPS} steps.", "Split the flow.")
        return None
    _warn_of_order(new.children, known, report)
    editor = _StepEditor(known, report, claim)
    for item in new.children:
        step, side, anchor = _take_position(item, report)
        if anchor:
            editor.put_beside(step, side, anchor)
        elif old is None:
            editor.insert(step, result.children, len(result.children), nested=False)
        elif item.text("id") in known:
            editor.put_in_place(step)
        elif not _has_position(item):
            _report_no_position(item, known, report)
    return replace(result, below=old)


class _StepEditor:
    """Puts steps into the lists of one flow."""

    def __init__(self, known: dict[str, list[Node]], report: Report, claim: Claim) -> None:
        self.known = known
        self.report = report
        self.claim = claim
        self.last_after: dict[str, Node] = {}  # several steps after the same one stay in the order they are written

    def put_in_place(self, step: Node) -> None:
        name = str(step.text("id"))
        items = self.known[name]
        index = index_of(name, items)
        self.insert(replace(step, below=self.take_out(name, step.place)), items, index)

    def put_beside(self, step: Node, side: str | None, anchor: Node) -> None:
        known = self.known
        name = step.text("id") or ""
        target = str(anchor.value)
        if not known:
            message = f"There is no step {quote(target)}: the base has no steps here."
            hint = "Check the name of the flow. `railwright explain GAME flows` shows the base's flows."
            self.report.error(UNKNOWN_ID, anchor.place, message, hint)
            self.report.lost.add(name)
            return
        if target not in known or target == name:
            self.report.unknown(anchor.place, "step", target, [other for other in known if other != name])
            self.report.lost.add(name)
            return
        items = known[target]
        if name in known:
            if target in lists_by_step(known[name][index_of(name, known[name])]):
                message = f"Step {name} cannot go inside itself."
                self.report.error(BAD_POSITION, anchor.place, message, "Name another step.")
                return
            old = self.take_out(name, step.place)
            # With nothing but its id and a position, a step is only moved.
            step = old if step.entries.keys() == {"id"} else replace(step, below=old)
        index = index_of(target, items)
        if side == "after":
            if self.last_after.get(target) in items:
                index = items.index(self.last_after[target])
            index += 1
            self.last_after[target] = step
        self.insert(step, items, index)

    def take_out(self, name: str, by: Place) -> Node:
        items = self.known[name]
        old = items.pop(index_of(name, items))
        self.claim(old, by, name)
        for inner in lists_by_step(old):
            self.known.pop(inner, None)
        return old

    def insert(self, step: Node, items: list[Node], index: int, *, nested: bool = True) -> None:
        """With `nested`, later steps may be placed beside those inside this one too."""
        items.insert(index, step)
        if nested:
            self.known.update(lists_by_step(step))
        if name := step.text("id"):
            self.known[name] = items


def _has_position(item: Node) -> bool:
    return any(side in item.entries for side in _SIDES)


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


def _report_no_position(item: Node, known: dict[str, list[Node]], report: Report) -> None:
    name = item.text("id")
    hint = suggest(name, known) if name else None
    hint = hint or "Give it 'before: ID' or 'after: ID'. To write the whole list afresh, name it under 'remove' too."
    message = "The other steps here change the base's list, but this one does not say where it goes."
    report.error(BAD_POSITION, item.entries.get("id", item).place, message, hint)


def _warn_of_misspelling(items: list[Node], known: dict[str, list[Node]], report: Report) -> bool:
    for item in items[:20]:
        if (name := item.text("id")) and (guess := suggest(name, known)):
            message = f"The base has no step {quote(name)}, so this list replaces all of its steps."
            hint = f"{guess} To add a step, give it 'after: ID'. If all are to go, name the list under 'remove' too."
            report.warning(BAD_POSITION, item.entries["id"].place, message, hint)
            return True
    return False


def _warn_of_loss(old: Node, new: Node, report: Report) -> None:
    """A list that is shorter than the one it replaces was more likely meant to join it."""
    names = list(lists_by_step(old))
    if names and 0 < len(new.value) < len(old.value):
        message = f"Nothing here says where it goes, so this list replaces the base's steps: {listing(names)}."
        hint = "To add a step, give it 'before: ID' or 'after: ID'. If all are to go, name the list under 'remove' too."
        report.warning(BAD_POSITION, new.label, message, hint)


def _warn_of_order(items: list[Node], known: dict[str, list[Node]], report: Report) -> None:
    """Whoever lists a flow's steps in another order most likely means to change the order."""
    replacing = [item for item in items if item.text("id") in known and not _has_position(item)]
    for previous, item in pairwise(replacing):
        first = str(previous.text("id"))
        second = str(item.text("id"))
        steps = known[first]
        if known[second] is steps and index_of(second, steps) < index_of(first, steps):
            message = f"Step {second} stays before step {first}: a step that is replaced keeps its place."
            hint = f"To move it, add 'after: {first}'. Or else list it first."
            report.warning(BAD_POSITION, item.entries["id"].place, message, hint)
            return


def reorder(entries: dict[str, Node], written: list[str], path: tuple[str, ...], report: Report) -> dict[str, Node]:
    """Moves those of the `written` entries that say `before` or `after`."""
    order = list(entries)
    last_after: dict[str, str] = {}
    for key in written[:MOST_STEPS]:
        if key not in entries:
            continue
        entries[key], side, anchor = _take_position(entries[key], report)
        if anchor is None:
            continue
        target = str(anchor.value)
        if target == key or target not in entries:
            report.unknown(
                anchor.place, THINGS.get(path[-1], "entry"), target, [other for other in order if other != key]
            )
            report.broken.append(path)
            continue
        order.remove(key)
        if side == "before":
            order.insert(order.index(target), key)
        else:
            order.insert(order.index(last_after.get(target, target)) + 1, key)
            last_after[target] = key
    return {key: entries[key] for key in order}
