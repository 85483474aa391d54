"""Lays each layer over those below it. Nothing below is changed, so every value keeps its history."""

import re
from dataclasses import replace

from railwright.diagnostics import Code, Node, Place, Report, Source
from railwright.diagnostics.wording import describe, dotted, listing
from railwright.stages.load import Budget
from railwright.stages.overlay import steps
from railwright.stages.overlay.layers import Layer
from railwright.stages.overlay.own_names import make_room
from railwright.stages.overlay.removal import without
from railwright.stages.validate import Outline, outline_of, validate
from railwright.stages.validate.messages import BAD_VALUE
from railwright.stages.validate.typed import expand, narrowed, unfold

CONFLICT = Code("conflict", "Two stacked variants or libraries change the same thing.")
LOST_TEMPLATE = Code(
    "lost-template", "A variant's `use` takes the place of its base's, whose rules then no longer apply."
)

_Path = tuple[str, ...]
_ABOUT = {"name", "description", "notice", "designer", "publisher", "play_time", "tips", "notes"}
_COUNTS = [str(count) for count in range(1, 13)]
_PLACED_DEPTH = 3  # `before` and `after` go no deeper than the steps of a flow


def merge_layers(layers: list[Layer], report: Report) -> Node:
    merger = _Merger(report)
    bases = {base for layer in layers if layer.path for base in layer.under}
    report.own_ranks = {rank for rank, layer in enumerate(layers) if layer.path and layer not in bases}
    for rank, layer in enumerate(layers):
        for source in (*layer.sources.values(), layer.root.place.source):
            source.rank = rank
            source.standard = layer.in_standard_folder
        # Changes made in memory are meant to win over everything.
        rivals = [other for other in layers[:rank] if other not in layer.under] if layer.path else []
        merger.add(layer, {source for other in rivals for source in other.sources.values()})
        layer.merged = merger.root
    report.accept([acceptance for layer in layers for acceptance in layer.acceptances(merger.root)])
    return merger.root


class _Merger:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.budget = Budget()  # for searching lists
        self.root = Node({}, Place(Source("")))
        self.rivals: set[Source] = set()  # the files of stacked variants that the present layer does not build on
        self.library_files: set[Source] = set()
        self.removed: dict[_Path, Place] = {}
        self.emptied: dict[_Path, Node] = {}  # the maps that the present layer removes from, as they were

    def add(self, layer: Layer, rivals: set[Source]) -> None:
        self.rivals = rivals
        self.emptied = {}
        if layer.library:
            self.library_files.update(layer.sources.values())
        for order in layer.listed("remove"):
            self.remove(order)
        players = layer.root.get("players")
        if players and players.value in _COUNTS:
            # One number stands for both bounds.
            players.value = {"min": replace(players), "max": replace(players)}
        if not layer.standard:
            self.root = make_room(self.root, layer.root, self.report)
        place = layer.root.place if layer.path else self.root.place
        root = self.without_credits(layer.root) if layer.library else layer.root
        self.root = replace(self.merge(self.root, root, outline_of("title"), ()), place=place)

    def without_credits(self, root: Node) -> Node:
        """A library's name, description and credits are its own, and not those of the game that includes it."""
        credits = {key: node for key, node in root.entries.items() if key in _ABOUT}
        validate(replace(root, value=credits), "title", self.report, whole=False)
        return replace(root, value={key: node for key, node in root.entries.items() if key not in _ABOUT})

    def remove(self, order: Node) -> None:
        path = tuple(str(order.value).split("."))
        if self.report.full or self.budget.spent or self.removed_by_rival(path, order.place):
            return
        if found := without(self.root, order, self.report, self.budget):
            self.emptied.setdefault(path[:-1], self.root.find(path[:-1])[0])
            self.root, gone = found
            self.claim(gone, order.place, path)
            self.removed[path] = order.place
            self.report.changes.append((path, order.place))
            self.report.removed |= {path[-1]: order.place, dotted(path): order.place}
            if len(path) == 1 or path == ("map", "hexes"):
                self.report.removed |= dict.fromkeys((gone.get("hexes") or gone).entries, order.place)

    def removed_by_rival(self, path: _Path, place: Place) -> bool:
        if not self.rivals:
            return False
        for length in range(1, len(path) + 1):
            other = self.removed.get(path[:length])
            if other and other.source in self.rivals:
                self.conflict(path[:length], place, other, "removes")
                return True
        return False

    def claim(self, old: Node, place: Place, path: _Path) -> None:
        """Reports a conflict if what is being replaced or removed holds another variant's work."""
        if not self.rivals or path[0] in _ABOUT or path[-1] == "assumed":
            return
        theirs = (node for node in old.walk() if node.place.source in self.rivals)
        if other := next((node for node in theirs if not isinstance(node.value, dict)), None):
            self.conflict(path, place, other.label, "sets")

    def conflict(self, path: _Path, place: Place, other: Place, verb: str) -> None:
        mine, theirs = place.source.layer, other.source.layer
        message = f"The variants {theirs} and {mine} both change {describe(path)}."
        hint = f"Leave one out. Or, if {mine} is meant to win, have it say 'requires: {theirs}'."
        if self.library_files & {place.source, other.source}:
            message = f"{theirs} and {mine} both change {describe(path)}, and neither builds on the other."
        if other.source in self.library_files:
            hint = f"Leave one out. Or, if {mine} is meant to win, have it include {theirs}."
        self.report.error(CONFLICT, place, message, hint, also=[(other, f"{theirs} {verb} it here")])

    def merge(self, old: Node | None, new: Node, outline: Outline, path: _Path) -> Node:
        if old is None and (len(path) > _PLACED_DEPTH or path == ("catalog",)):
            return new
        if old:
            expand(old, outline)
        expand(new, outline)
        outline = narrowed(outline, new)
        limit = outline.get("maxProperties")
        if limit and len(new.entries) > limit:
            return replace(new, below=old)  # validation will refuse it
        if "replace" in outline.fields and (new.text("replace") or "").lower() in ("true", "yes"):
            return self.replace_map(old, new, outline, path)
        if isinstance(new.value, dict) and (old is None or isinstance(old.value, dict)):
            return replace(new, value=self.entries(old, new.value, outline, path), below=old)
        if isinstance(new.value, list) and outline.get("x-merge") == "id":
            patched = steps.patch(old, new, self.report, lambda gone, at, name: self.claim(gone, at, (*path, name)))
            if patched:
                self.report.changes.append((path, new.label))
                return patched
        return self.override(old, new, path) if old else new

    def replace_map(self, old: Node | None, new: Node, outline: Outline, path: _Path) -> Node:
        """For a map that says `replace: true`."""
        if old:
            self.claim(old, new.label, path)
            self.report.changes.append((path, new.label))
        own = {key: child for key, child in new.entries.items() if key != "replace"}
        return replace(new, value=self.entries(None, own, outline, path), below=old)

    def override(self, old: Node, new: Node, path: _Path) -> Node:
        """For a value that does not merge, but takes the place of the old one."""
        if path[0] == "players" and old.place.source in self.rivals and (narrower := _narrower(old, new, path)):
            return narrower
        if path[-1] != "add" and isinstance(old.value, str) and isinstance(new.value, str):
            self.refuse_sum(old.value, new.value, new.place, path)
        if path == ("use",):
            self.warn_of_lost_templates(old, new)
        self.claim(old, new.label, path)
        self.report.changes.append((path, new.label))
        return replace(new, below=old)

    def refuse_sum(self, old: str, new: str, place: Place, path: _Path) -> None:
        """Whoever writes +1 over a base's 2 means 3, and would get 1."""
        if re.fullmatch(r"\+[0-9]{1,15}", new) and re.fullmatch(r"[1-9][0-9]{0,14}", old):
            message = f"A variant's number replaces the base's, so {new} is not added to {describe(path)}."
            hint = f"Write the new total: {int(old) + int(new)}. Or write {int(new)} with no plus sign."
            self.report.error(BAD_VALUE, place, message, hint)

    def warn_of_lost_templates(self, old: Node, new: Node) -> None:
        """Whoever names a template for the whole game most likely means to add it to those of the base."""
        kept = _templates(new)
        lost = [name for name in _templates(old) if name not in kept]
        if kept and lost:
            message = f"This replaces the base's `use`, so the game loses the rules of {listing(lost)}."
            if isinstance(old.value, dict):
                as_map = ", ".join(f"{name}: {{}}" for name in kept)
                keep = f"write `use: {{{as_map}}}`"
            else:
                keep = "name them here too"
            hint = f"To keep them, {keep}. If they are to go, add `remove: [use]`."
            self.report.warning(LOST_TEMPLATE, new.label, message, hint)

    def entries(self, old: Node | None, new: dict[str, Node], outline: Outline, path: _Path) -> dict[str, Node]:
        entries = dict(old.entries) if old else {}
        for key, child in new.items():
            unfold(child, key, outline.field(key))
            if old and path and key not in entries:
                self.report.changes.append(((*path, key), child.label))
            if key in entries or not self.removed_by_rival((*path, key), child.label):
                entries[key] = self.merge(entries.get(key), child, outline.field(key), (*path, key))
        if before := self.emptied.get(path):
            # What is removed and written afresh keeps its place in the order.
            entries = {key: entries[key] for key in before.entries if key in entries} | entries
        if outline.get("x-ordered"):
            entries = steps.reorder(entries, list(new), path, self.report)
        return entries


def _templates(use: Node) -> list[str]:
    """The names under a `use`, which is one name, a list or a map."""
    if isinstance(use.value, dict):
        return list(use.value)
    items = use.value if isinstance(use.value, list) else [use]
    return [item.value for item in items if isinstance(item.value, str) and not item.blank]


def _narrower(old: Node, new: Node, path: _Path) -> Node | None:
    """Of two variants' bounds on the number of players, the one that allows fewer."""
    bounds = [str(old.value), str(new.value)]
    if path[1:] not in (("min",), ("max",)) or not all(text in _COUNTS for text in bounds):
        return None
    old_bound, new_bound = map(int, bounds)
    old_wins = old_bound > new_bound if path[1] == "min" else old_bound <= new_bound
    return old if old_wins else replace(new, below=old)
