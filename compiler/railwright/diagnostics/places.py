"""Source files, places in them, and values that remember where they were written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

TitlePath = Sequence[str | int]

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # what YAML counts as one


@dataclass(eq=False)
class Source:
    """One file: its name as shown to the user, its text, and the id of the title or variant it is part of."""

    name: str
    text: str = field(default="", repr=False)  # or every place in it would print the whole file
    layer: str = ""
    rank: int = 0  # how many layers lie under its own
    standard: bool = False  # it is part of the standard rules

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    def place(self, offset: int, length: int = 1) -> Place:
        before = _LINE_BREAK.split(self.text[:offset])
        line, column = len(before), len(before[-1]) + 1
        return Place(self, line, column, line, column + length)


class Place(NamedTuple):
    """A stretch of a file. Lines and columns count from 1, and the end column is just past the stretch."""

    source: Source
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"

    def holds(self, other: Place) -> bool:
        """Whether the other place starts in this one."""
        start = (other.line, other.column)
        if other.source is not self.source or start < (self.line, self.column):
            return False
        return start == (self.line, self.column) or start < (self.end_line, self.end_column)

    def text_after(self, length: int) -> str:
        """The start of what follows on the line where this ends."""
        if self.end_line > len(self.source.lines):
            return ""
        return self.source.lines[self.end_line - 1][self.end_column - 1 : self.end_column + length]

    def narrowed(self, text: str, start: int, end: int) -> Place:
        """The place of `text[start:end]`, where `text` is the scalar written here.

        Quotes, escapes and folded lines make the file longer than the text, so the two are walked together.
        """
        written = self._characters()
        found = []
        for index, character in enumerate(text[: max(end, start + 1)]):
            if character.isspace():
                continue
            spot = next(((line, column) for line, column, seen in written if seen == character), None)
            if spot is None:
                return self
            if index >= start:
                found.append(spot)
        return Place(self.source, *found[0], found[-1][0], found[-1][1] + 1) if found else self

    def _characters(self) -> Iterator[tuple[int, int, str]]:
        for line, text in enumerate(self.source.lines[self.line - 1 : self.end_line], self.line):
            first = self.column if line == self.line else 1
            if line == self.line and text[first - 1 : first] in ("|", ">"):
                continue
            if line == self.line and text[first - 1 : first] in ("'", '"'):
                first += 1
            for column, character in enumerate(text[first - 1 :], first):
                yield line, column, character


@dataclass(slots=True, eq=False)
class Node:
    """A value as written. Scalars stay text until a schema gives them a type."""

    value: str | list[Node] | dict[str, Node]
    place: Place
    key_place: Place | None = None
    quoted: bool = False
    below: Node | None = None  # what the next layer down wrote here, which this replaced or merged with
    block: bool = False  # written on the lines after a | or a >

    @property
    def blank(self) -> bool:
        """Nothing at all was written after the key."""
        return self.value == "" and not self.quoted

    @property
    def label(self) -> Place:
        """The shortest place that stands for this node: its key, if it has one."""
        return self.key_place or self.place

    @property
    def entries(self) -> dict[str, Node]:
        """The children of a map. Anything else has none."""
        return self.value if isinstance(self.value, dict) else {}

    @property
    def children(self) -> list[Node]:
        """The items of a list, or the values of a map."""
        return self.value if isinstance(self.value, list) else list(self.entries.values())

    def overridden(self) -> list[tuple[Place, str]]:
        """A note on what the layer below wrote here, if this changed it."""
        if self.below is None:
            return []
        place = self.below.place if isinstance(self.below.value, str) else self.below.label
        return [(place, f"this changes what {place.source.layer or 'the base'} says here")]

    def get(self, step: str | int) -> Node | None:
        """The child under a key, or an item of a list by its index or its `id`."""
        if isinstance(self.value, dict):
            return self.value.get(str(step))
        if isinstance(self.value, list):
            if isinstance(step, int):
                return self.value[step] if 0 <= step < len(self.value) else None
            return next((item for item in self.value if item.text("id") == step), None)
        return None

    def text(self, key: str) -> str | None:
        """The scalar under a key of this map, if there is one."""
        child = self.value.get(key) if isinstance(self.value, dict) else None
        return child.value if child and isinstance(child.value, str) else None

    def find(self, path: TitlePath) -> tuple[Node, bool]:
        """The node at a path and True, or else the nearest one above it and False."""
        node = self
        for step in path:
            child = node.get(step)
            if child is None:
                # One value may stand for a list of one.
                if step == 0 and not isinstance(node.value, list):
                    continue
                return node, False
            node = child
        return node, True

    def copy(self) -> Node:
        value = self.value
        if isinstance(value, dict):
            value = {key: child.copy() for key, child in value.items()}
        elif isinstance(value, list):
            value = [item.copy() for item in value]
        return Node(value, self.place, self.key_place, self.quoted, self.below, self.block)

    def walk(self) -> Iterator[Node]:
        """This node and all under it."""
        yield self
        for child in self.children:
            yield from child.walk()

    def places(self) -> Iterator[Place]:
        """Where the layers wrote this node and all under it, with their keys."""
        for node in self.walk():
            for version in node.history():
                yield version.label
                yield version.place

    def history(self) -> list[Node]:
        """What each layer wrote here, bottom first."""
        nodes = [self]
        while nodes[-1].below:
            nodes.append(nodes[-1].below)
        return nodes[::-1]

    def words(self) -> Iterator[str]:
        """Every key and scalar in and under this node."""
        if isinstance(self.value, str):
            yield self.value
        elif isinstance(self.value, list):
            for item in self.value:
                yield from item.words()
        else:
            for key, child in self.value.items():
                yield key
                yield from child.words()
