"""Builds nodes from the YAML parser's events, within limits and with no types guessed."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from railwright.diagnostics import Code, Node, Place, Report, Source
from railwright.diagnostics.wording import quote
from railwright.files import MEGABYTE, read_bytes
from railwright.stages.load import pitfalls
from railwright.stages.load.syntax import SYNTAX, report_syntax
from railwright.stages.load.text import ENCODING, character_name, decode, report_tab_indentation

MOST_BYTES = 2 * MEGABYTE
MOST_DEPTH = 50
MOST_NODES = 200_000
MOST_CHARACTERS = 8 * MEGABYTE

UNREADABLE = Code("unreadable", "A file is missing, too large, not an ordinary file, or outside its title's folder.")
TOO_BIG = Code("too-big", "The sources pass a limit of size or depth.")
DUPLICATE_KEY = Code("duplicate-key", "A key or an id is written twice.")
UNSUPPORTED_YAML = Code("unsupported-yaml", "A file uses tags, several documents, or a key that is not plain text.")

# Only the events are used, so nothing is ever constructed.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Budget:
    """What is left of the limits that all the files of one title share."""

    nodes: int = MOST_NODES
    characters: int = MOST_CHARACTERS

    @property
    def spent(self) -> bool:
        return self.nodes < 0 or self.characters < 0


class _Refused(Exception):
    """Parsing cannot go on, and the reason has been reported."""


def load_file(path: Path, source: Source, report: Report, budget: Budget | None = None) -> Node | None:
    """The file's contents, or None where they cannot be made out."""
    try:
        data = read_bytes(path, MOST_BYTES)
    except OSError as error:
        report.error(UNREADABLE, Place(source), f"Cannot read {source.name}: {error.strerror}.", _file_hint(error))
        return None
    return parse(data, source, report, budget)


def _file_hint(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "Check the spelling of its name."
    if isinstance(error, PermissionError):
        return "Check who may read the file."
    return f"A source is an ordinary text file of at most {MOST_BYTES // MEGABYTE} MB."


def parse(data: bytes, source: Source, report: Report, budget: Budget | None = None) -> Node | None:
    if not decode(data, source, report):
        return None
    builder = _Builder(source, report, budget or Budget())
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if mark and "nesting depth" in (error.problem or ""):
            builder.too_deep(Place(source, mark.line + 1, mark.column + 1, mark.line + 1, mark.column + 2))
        elif not (mark and report_tab_indentation(source, mark.line + 1, report)):
            report_syntax(error, source, report)
    except yaml.YAMLError as error:
        report.error(ENCODING, Place(source), f"This file is not plain text: {error}.", "Save it as UTF-8.")
    except _Refused:
        pass
    return None


def from_data(data: object, place: Place, depth: int = 0) -> Node:
    """Plain Python data as nodes, all said to be written at one place."""
    if depth > MOST_DEPTH:
        raise ValueError(f"data is nested more than {MOST_DEPTH} deep")
    if isinstance(data, Mapping):
        return Node({str(key): from_data(item, place, depth + 1) for key, item in data.items()}, place)
    if isinstance(data, list | tuple):
        return Node([from_data(item, place, depth + 1) for item in data], place)
    if data is None:
        return Node("null", place)
    if isinstance(data, bool):
        return Node(str(data).lower(), place)
    return Node(unicodedata.normalize("NFC", str(data)), place, quoted=isinstance(data, str))


class _Builder:
    def __init__(self, source: Source, report: Report, budget: Budget) -> None:
        self.source = source
        self.report = report
        self.budget = budget
        self.next_event: Any = _Loader(source.text).get_event
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with the nodes and characters in each
        self.unused_anchors: dict[Node, str] = {}  # those on scalars without quotes

    def document(self) -> Node:
        self.budget.characters -= len(self.source.text)
        root = None
        self.next_event()  # the start of the stream
        while not isinstance(self.next_event(), yaml.StreamEndEvent):
            node = self.node(self.next_event(), 1)
            self.next_event()  # the end of the document
            if node.value == "":
                continue
            if root:
                message = "A line of --- has started a second document in this file."
                raise self.refuse(UNSUPPORTED_YAML, node.place, message, "Take out the ---, or use two files.")
            root = node
        for node, name in self.unused_anchors.items():
            pitfalls.warn_of_unused_anchor(name, node, self.report)
        return root or Node({}, Place(self.source))

    def refuse(self, code: Code, place: Place, message: str, hint: str) -> _Refused:
        self.report.error(code, place, message, hint)
        return _Refused()

    def too_deep(self, place: Place) -> _Refused:
        return self.refuse(TOO_BIG, place, f"This is nested more than {MOST_DEPTH} deep.", "Use fewer levels.")

    def spend(self, place: Place, depth: int, nodes: int = 1, characters: int = 0) -> None:
        budget = self.budget
        budget.nodes -= nodes
        budget.characters -= characters
        if depth > MOST_DEPTH:
            raise self.too_deep(place)
        if budget.spent:
            limit = f"{MOST_CHARACTERS // MEGABYTE} MB of text"
            if budget.nodes < 0:
                limit = f"{MOST_NODES:,} keys and values"
            message = f"The sources pass the limit of {limit} here, counting each alias in full."
            raise self.refuse(TOO_BIG, place, message, "Make the title smaller, or use fewer aliases.")

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        place = Place(self.source, start.line + 1, start.column + 1, end.line + 1, end.column + 1)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event.anchor, place, depth)
        if event.tag is not None:
            message = "A value cannot start with !, which YAML reads as a tag."
            raise self.refuse(UNSUPPORTED_YAML, place, message, "Take the tag out, or put the value in quotes.")
        nodes, characters = self.budget.nodes, self.budget.characters
        if kind is yaml.ScalarEvent:
            text = event.value
            self.spend(place, depth, 1, len(text))
            node = Node(text, place, quoted=bool(event.style), block=event.style in ("|", ">"))
            if event.style == '"' and not text.replace("\n", "").isprintable():
                self.check_escapes(text, place)
        else:
            self.spend(place, depth)
            read = self.mapping if kind is yaml.MappingStartEvent else self.sequence
            value, end = read(depth + 1, bool(event.flow_style))
            node = Node(value, Place(self.source, place.line, place.column, end.line + 1, end.column + 1))
        if event.anchor:
            self.anchors[event.anchor] = node, nodes - self.budget.nodes, characters - self.budget.characters
            if kind is yaml.ScalarEvent and not node.quoted:
                self.unused_anchors[node] = event.anchor
        return node

    def check_escapes(self, text: str, place: Place) -> None:
        if any(unicodedata.category(c) in ("Cc", "Cs") and c not in "\n\t" for c in set(text)):
            message = "A backslash in this text writes a control character."
            raise self.refuse(ENCODING, place, message, "Use single quotes, or write the backslash twice.")

    def alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            message = f"*{name} repeats a value marked &{name}, and none is complete before here."
            raise self.refuse(SYNTAX, place, message, "If the * is part of a text, put the text in quotes.")
        node, nodes, characters = self.anchors[name]
        self.unused_anchors.pop(node, None)
        self.spend(place, depth, nodes, characters)
        self.spend(place, depth + _height(node), 0)
        return node.copy()

    def value(self, event: Any, depth: int) -> Node:
        node = self.node(event, depth)
        if isinstance(node.value, str) and not node.quoted:
            pitfalls.check_unquoted(node, node.value, self.report)
        return node

    def sequence(self, depth: int, flow: bool) -> tuple[list[Node], Any]:
        items: list[Node] = []
        split: dict[Node, int] = {}
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            item = self.value(event, depth)
            may_continue_last = flow and items and pitfalls.is_open(items[-1])
            if not (may_continue_last and self.rejoined(items[-1], item, split)):
                items.append(item)
        for node in split:
            pitfalls.report_split(node, self.report)
        if flow and len(items) > 2:
            pitfalls.check_numbers(items, self.report)
        return items, event.end_mark

    def rejoined(self, first: Node, rest: Node, split: dict[Node, int]) -> bool:
        """Joins two scalars that a comma cut apart, if it can. `split` counts the cuts in each value."""
        if not isinstance(first.value, str) or not isinstance(rest.value, str) or first.quoted:
            return False
        pitfalls.rejoin(first, rest)
        split[first] = split.get(first, 0) + 1
        if split[first] > 100:
            raise self.refuse(pitfalls.NEEDS_QUOTES, first.place, "Commas cut this value apart.", "Put it in quotes.")
        return True

    def mapping(self, depth: int, flow: bool) -> tuple[dict[str, Node], Any]:
        entries: dict[str, Node] = {}
        split: dict[Node, int] = {}
        shared: dict[str, Node] = {}  # what << brings in
        order: list[str] = []
        last = None
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self.node(event, depth)
            if not isinstance(key.value, str):
                hint = "Write one entry for each key. Put text with {{ or [ in quotes."
                raise self.refuse(UNSUPPORTED_YAML, key.place, "A key must be plain text, not a list or a map.", hint)
            node = self.value(self.next_event(), depth)
            if flow and node.blank and self.lacks_colon(key, key.value, last, split):
                continue
            name = pitfalls.check_key(key.value, key.place, self.report)
            node.key_place = key.place
            last = node
            if name == "<<" and not key.quoted:
                merged = self.merged_entries(node)
                shared.update({other: child for other, child in merged.items() if other not in shared})
                order += merged
            elif name in entries:
                hint = "Keep one of them, or give this one another name."
                first = [(entries[name].key_place, "first written here")]
                self.report.error(DUPLICATE_KEY, key.place, f"{quote(name)} is written twice.", hint, also=first)
                # Whatever only the second one holds is not there to be found.
                self.report.lost.update(node.value if isinstance(node.value, dict) else ())
            else:
                entries[name] = node
                order.append(name)
        for node in split:
            pitfalls.report_split(node, self.report)
        if shared:
            # Order matters among trains and phases, so what is brought in goes where the << is.
            entries = {name: entries.get(name) or shared[name] for name in order}
        return entries, event.end_mark

    def merged_entries(self, node: Node) -> dict[str, Node]:
        """Those of the map or maps after a <<. Of two maps with the same key, the first wins."""
        entries: dict[str, Node] = {}
        for each in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(each.value, dict):
                raise self.refuse(SYNTAX, each.place, "<< takes a map.", "Give it an alias of one: <<: *name.")
            for name, child in each.value.items():
                entries.setdefault(name, child)
        return entries

    def lacks_colon(self, key: Node, text: str, last: Node | None, split: dict[Node, int]) -> bool:
        """Whether these are words between braces that no colon follows. They are joined to the value before them."""
        if key.place.text_after(20).lstrip().startswith(":"):
            return False
        if ":" in text and last is not None and re.match(r"[a-z_]+[=;]\S", str(last.value)) and not last.quoted:
            message = "Between braces, a comma ends this tile code."
            raise self.refuse(SYNTAX, last.place, message, "Put the whole code in quotes.")
        if ":" in text and not key.quoted:
            name, _, value = text.partition(":")
            odd = f", not a {character_name(value[0])}" if value[:1].isspace() else ""
            message = f"The colon in {quote(text)} needs an ordinary space after it{odd}."
            raise self.refuse(SYNTAX, key.place, message, f"Write {name}: {value.strip()}.")
        return last is not None and self.rejoined(last, key, split)


def _height(node: Node) -> int:
    return 1 + max(map(_height, node.children), default=-1)
