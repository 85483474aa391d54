"""Warnings that a title accepts, each with its reason."""

import re
from dataclasses import dataclass
from functools import cached_property

from railwright.diagnostics.model import CODES, Code, Diagnostic
from railwright.diagnostics.places import Node, Place, Source
from railwright.diagnostics.wording import choices, quote, suggest

UNUSED_ACCEPTANCE = Code("unused-acceptance", "A title accepts a warning that it does not have.")


@dataclass(eq=False)
class Acceptance:
    """One entry under `accept`, or one of its places if it names several."""

    code: Node
    at: Node | None  # a dotted path into the title
    reason: str
    root: Node  # the merged title
    used: bool = False

    def covers(self, warning: Diagnostic) -> bool:
        if warning.code != self.code.value:
            return False
        place = warning.place
        if place is None:
            return self.at is None
        if place.source.rank > self.code.place.source.rank:
            return False  # a base cannot answer for what a variant writes
        return self.at is None or any(stretch.holds(place) for stretch in self._stretches.get(place.source, ()))

    @cached_property
    def _stretches(self) -> dict[Source, list[Place]]:
        """All that the layers wrote at the path, by file."""
        node, exact = self._find()
        stretches: dict[Source, list[Place]] = {}
        if exact:
            for place in node.places():
                stretches.setdefault(place.source, []).append(place)
        return stretches

    def _find(self) -> tuple[Node, bool]:
        return self.root.find(str(self.at.value).split(".") if self.at else ())

    def explain_unused(self) -> tuple[Place, str, str]:
        """The place, the message and the hint for an acceptance that covers no warning."""
        code = str(self.code.value)
        if code not in CODES:
            hint = suggest(code, CODES) or "Write the word that `check` shows in brackets after 'warning'."
            return self.code.place, f"No warning has the code {quote(code)}.", hint
        if self.at is None:
            return self.code.place, f"There is no warning {quote(code)} to accept.", "Take this entry out."
        path = str(self.at.value)
        nearest, exact = self._find()
        if exact:
            return self.at.place, f"There is no warning {quote(code)} at {path} to accept.", "Take this place out."
        hint = choices(path.rpartition(".")[2], nearest.entries) or "Write a path with dots, such as tiles.57."
        return self.at.place, f"The title has nothing at {quote(path)}.", hint


def example_acceptance(warning: Diagnostic, root: Node) -> str:
    """An entry for `accept` that would cover a warning."""
    path: list[str] = []
    node = root
    # Two steps lead to a thing, such as tiles.57. Under the map and the market, it takes three.
    while warning.place and len(path) < (3 if path[:1] in (["map"], ["market"]) else 2):
        key = _key_holding(node, warning.place)
        if key is None:
            break
        path.append(key)
        node = node.entries[key]
    at = f" at: {'.'.join(path)}," if path else ""
    return f"{{warning: {warning.code},{at} because: YOUR REASON}}"


def _key_holding(node: Node, place: Place) -> str | None:
    for key, child in node.entries.items():
        if re.fullmatch(r"[\w+&-]+", key) and any(stretch.holds(place) for stretch in child.places()):
            return key
    return None
