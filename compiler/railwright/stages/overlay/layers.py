"""One layer of a game: a title, a variant, a library or a set of standard rules, read from its file or folder."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any

from railwright.diagnostics import Node, Place, Report, Source
from railwright.diagnostics.acceptance import Acceptance
from railwright.diagnostics.wording import THINGS, closest, describe, quote
from railwright.files.resources import resource_folder
from railwright.stages.load import Budget, folders, from_data, load_file
from railwright.stages.load.parser import DUPLICATE_KEY, TOO_BIG, UNREADABLE
from railwright.stages.validate import outline_of, validate
from railwright.stages.validate.messages import MISSING_KEY, UNKNOWN_KEY, WRONG_TYPE

_HEADER = "title.schema.json#/$defs/header"
_TOP_KEY = re.compile(r"""^["']?(\w+)["']? ?:""", re.MULTILINE)


@dataclass(eq=False)
class Layer:
    id: str
    path: Path | None  # its file or folder; None for changes made in memory
    root: Node  # all its files as one map, without the header
    sources: dict[Path, Source] = field(default_factory=dict)
    header: dict[str, Node] = field(default_factory=dict)  # the sound ones of format, id, extends, remove, ...
    readable: bool = True  # False if what it extends, includes or removes could not be made out
    under: set[Layer] = field(default_factory=set)  # the layers that it builds on, and so may change
    library: bool = False  # it is here because another layer includes it
    merged: Node | None = None  # the title as this layer and those before it make it

    def __repr__(self) -> str:
        # The default would print every layer under it, and those under them, in full.
        return f"Layer({self.id!r})"

    @property
    def folder(self) -> Path | None:
        """Where its scenarios/, text/ and variants/ are. A layer that is one file has none."""
        return self.path if self.path and folders.is_folder(self.path) else None

    @cached_property
    def standard(self) -> bool:
        return self.path is not None and folders.is_rule_set(self.path)

    @cached_property
    def in_standard_folder(self) -> bool:
        """It is a set of standard rules or a bundled library."""
        return self.path is not None and folders.inside(self.path, folders.standard_folder())

    @property
    def title_or_variant(self) -> bool:
        """These make up the game's id and name. Standard rules, libraries and changes made in memory do not."""
        return self.path is not None and not self.standard and not self.library

    @property
    def full_id(self) -> str:
        """What messages call it."""
        return f"{folders.STANDARD}/{self.id}" if self.in_standard_folder else self.id

    @property
    def bundled_title(self) -> bool:
        return self.path is not None and folders.real(self.path).parent == resource_folder("data")

    def files_in(self, name: str) -> list[Path]:
        """The YAML files in one of its folders, such as scenarios/, leaving out links that lead elsewhere."""
        if self.folder is None:
            return []
        return [path for path in folders.yaml_files(self.folder / name) if folders.inside(path, self.folder)]

    def acceptances(self, merged: Node) -> Iterator[Acceptance]:
        """What it has under `accept`."""
        for entry in self.listed("accept"):
            code = entry.entries["warning"]
            reason = str(entry.entries["because"].value).strip()
            at = entry.get("at")
            if at is None:
                yield Acceptance(code, None, reason, merged)
            else:
                yield from (Acceptance(code, path, reason, merged) for path in at.children or [at])

    def listed(self, key: str) -> list[Node]:
        """What the header has under a key that takes one thing or a list, such as `remove`."""
        node = self.header.get(key)
        if node is None:
            return []
        return node.value if isinstance(node.value, list) else [node]


def title_among(layers: Sequence[Layer]) -> Layer:
    """The title that the other layers are variants of. A bundled title is one even if it extends another."""
    own = [layer for layer in layers if layer.title_or_variant] or layers
    return next((layer for layer in reversed(own) if layer.bundled_title), own[0])


_parsed: dict[Path, tuple[object, Layer]] = {}


def read_base(path: Path, report: Report) -> Layer:
    """Standard rules or a bundled title. Many games stand on these, so they are parsed once until a file changes.

    Games then share its sources. That is safe since it has the same layers under it, and so the same rank, in all.
    """
    stamp = [(folders.shown(file), file.stat().st_mtime_ns) for file in folders.yaml_files(path)]
    known, layer = _parsed.get(path, (None, None))
    if layer is None or known != stamp:
        before = len(report.diagnostics)
        layer = read_layer(path, report, Budget())
        if len(report.diagnostics) == before:
            _parsed[path] = stamp, layer
    # Validation mends what it finds wrong, and must not do so to the nodes that are kept. Designs are never at fault.
    topics = {key: node if key == "catalog" else node.copy() for key, node in layer.root.entries.items()}
    return replace(layer, root=replace(layer.root, value=topics), under=set())


def read_layer(path: Path, report: Report, budget: Budget) -> Layer:
    layer = Layer(folders.plain_name(folders.real(path)), path, Node({}, Place(Source(folders.shown(path)))))
    files = folders.yaml_files(path) if layer.folder else [path]
    if len(files) > folders.MOST_FILES:
        message = f"This folder has more than {folders.MOST_FILES} YAML files."
        report.error(TOO_BIG, layer.root.place, message, "Give the title a folder of its own.")
        files = []
        layer.readable = False
    if layer.folder:
        _warn_of_misnamed_files(layer.folder, report)
    entries: dict[str, Node] = {}
    for file in files:
        source = layer.sources[file] = Source(folders.shown(file))
        node = _read_file(file, source, layer.folder, report, budget)
        if node and isinstance(node.value, dict):
            _combine(entries, node.value, (), report)
        else:
            _give_up(source, layer, report)
        if budget.spent:
            layer.readable = False
            break
    first = next(iter(layer.sources.values()), layer.root.place.source)
    layer.root = Node(entries, entries["id"].label if "id" in entries else Place(first))
    if layer.readable and not entries and not report.broken:
        hint = "A variant starts with three lines, such as 'format: 1', 'id: my-variant' and 'extends:' with its base."
        report.error(MISSING_KEY, Place(first), f"{folders.shown(path)} is empty.", hint)
        layer.readable = False
    _take_header(layer, entries, report)
    if layer.readable:
        _require_header(layer, folders.shown(path), Place(first), report)
    if "id" in layer.header:
        layer.id = str(layer.header["id"].value)
    for source in layer.sources.values():
        source.layer = layer.full_id
    return layer


def _warn_of_misnamed_files(folder: Path, report: Report) -> None:
    for file, meant in folders.misnamed(folder).items():
        message = f"{file.name} is not read, because its name does not end in .yaml or .yml."
        report.warning(UNREADABLE, Place(Source(folders.shown(file))), message, f"Rename it to {meant}.")


def _require_header(layer: Layer, name: str, place: Place, report: Report) -> None:
    examples = {"format": "1", "id": re.sub(r"\W+", "-", layer.id).strip("-") or "my-game"}
    for key, example in examples.items():
        if key not in layer.header and report.sound(key):
            report.error(MISSING_KEY, place, f"{name} has no '{key}'.", f"Add the line '{key}: {example}' at the top.")


def read_overlay(changes: Mapping[str, Any] | Node | Path, report: Report, budget: Budget) -> Layer:
    """Changes that go on top of everything. A key of a mapping may be a dotted path."""
    if isinstance(changes, Path):
        source = Source(folders.shown(changes))
        root = _read_file(changes, source, None, report, budget)
        sources = {changes: source}
    elif isinstance(changes, Node):
        root, sources = changes.copy(), {}
    else:
        root, sources = from_data(_nested(changes), Place(Source("<changes>"))), {}
    if root is None or not isinstance(root.value, dict):
        place = root.place if root else Place(Source(""))
        if root:
            report.error(WRONG_TYPE, place, "Changes must be a map of keys and values.", "Write them as in a variant.")
        return Layer("changes", None, Node({}, place), sources, readable=False)
    layer = Layer("changes", None, root, sources)
    _take_header(layer, root.value, report)
    if "include" in layer.header:
        message = "A library cannot be included from here."
        report.error(UNKNOWN_KEY, layer.header["include"].label, message, "Include it in the title or in a variant.")
    return layer


def _nested(changes: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for path, value in changes.items():
        *parents, key = str(path).split(".")
        branch = tree
        for parent in parents:
            below = branch.get(parent)
            branch[parent] = {str(name): item for name, item in below.items()} if isinstance(below, Mapping) else {}
            branch = branch[parent]
        branch[key] = value
    return tree


def _read_file(file: Path, source: Source, folder: Path | None, report: Report, budget: Budget) -> Node | None:
    if folder and not folders.inside(file, folder):
        message = f"{source.name} is a link to something outside the title's folder."
        report.error(UNREADABLE, Place(source), message, "Put a copy of the file in the folder, or use 'extends'.")
        return None
    node = load_file(file, source, report, budget)
    if node and not isinstance(node.value, dict):
        place = node.place._replace(end_line=node.place.line + 1)
        hint = "Start each topic at the left margin with its key, a colon and a space, such as 'trains:'."
        report.error(WRONG_TYPE, place, "This file must be a map of keys and values.", hint)
        return None
    return node


def _give_up(source: Source, layer: Layer, report: Report) -> None:
    """Notes what a file that could not be parsed seems to hold, so that nothing in it is reported as missing."""
    keys = set(_TOP_KEY.findall(source.text))
    if not keys or keys & {"id", "extends", "include", "remove"} or not keys <= outline_of("title").fields.keys():
        layer.readable = False
    report.broken += [(key,) for key in keys]
    report.lost.update(re.findall(r"[\w&+-]+", source.text))


def _combine(entries: dict[str, Node], more: dict[str, Node], path: tuple[str, ...], report: Report) -> None:
    """A topic may be spread over several files, but each thing is written once."""
    for key, node in more.items():
        first = entries.setdefault(key, node)
        if first is node or (key == "format" and first.value == node.value):
            continue
        if not path and key in ("accept", "include") and isinstance(first.value, list) and isinstance(node.value, list):
            first.value += node.value
            continue
        if isinstance(first.value, dict) and isinstance(node.value, dict) and path in ((), ("map",)):
            _combine(first.value, node.value, (*path, key), report)
            continue
        hint = "Keep one of them. Every YAML file in a folder is part of one title; variants go in variants/."
        message = f"Two files give {describe((*path, key))}."
        report.error(DUPLICATE_KEY, node.label, message, hint, also=[(first.label, "also given here")])


def _take_header(layer: Layer, entries: dict[str, Node], report: Report) -> None:
    header_keys = outline_of(_HEADER).fields
    known = outline_of("title").fields
    for key in [key for key in entries if key not in known][:100]:
        # Left as it is, a misspelled `extends` would make everything seem to be missing.
        meant = closest(key, known)
        # A topic is mended before the merge too, if it is nearly right, so that its entries meet those of the base.
        header = meant in header_keys and not entries[key].entries
        topic = meant in THINGS and entries[key].entries and get_close_matches(key.lower(), [meant], cutoff=0.8)
        if meant and (header or topic) and meant not in entries:
            message = f"{quote(key)} is not a key of this kind of file."
            report.error(UNKNOWN_KEY, entries[key].label, message, f"Did you mean '{meant}'?")
            entries[meant] = entries.pop(key)
    written = {key: entries.pop(key) for key in header_keys if key in entries}
    sound = validate(Node(dict(written), layer.root.place), _HEADER, report) or {}
    layer.header = {key: node for key, node in written.items() if key in sound}
    if (written.keys() - sound.keys()) & {"extends", "include", "format"}:
        layer.readable = False
