"""Validates a merged title, and leaves out what the later stages should not read."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from railwright.diagnostics import Node, Report
from railwright.stages.validate.checker import validate

# Designs of the standard catalog that jsonschema has passed. All games share these nodes, and there are hundreds.
_sound_designs: set[Node] = set()


def validate_title(root: Node, report: Report) -> dict[str, Any]:
    """The title as typed data. Standard tile designs that it does not use are there by name only."""
    unused = _unused_designs(root)
    with _without_designs(root, {name for name, design in unused.items() if design in _sound_designs}):
        title: dict[str, Any] = validate(root, "title", report) or {}
    if not report.failed:
        _sound_designs.update(unused.values())
    if "catalog" in title:
        used = {name: design for name, design in title["catalog"].items() if name not in unused}
        title["catalog"] = used | {name: {} for name in unused}
    _drop_damaged_faces(title, report)
    return title


def _unused_designs(root: Node) -> dict[str, Node]:
    if "catalog" not in root.entries:
        return {}
    named = set(root.entries["tiles"].words()) if "tiles" in root.entries else set()
    standard = {name: node for name, node in root.entries["catalog"].entries.items() if node.place.source.rank == 0}
    return {name: design for name, design in standard.items() if name not in named}


@contextlib.contextmanager
def _without_designs(root: Node, names: set[str]) -> Iterator[None]:
    """Takes designs out of the root for a while. A copy would not do, since validation corrects the root's keys."""
    if not names:
        yield
        return
    catalog = root.entries["catalog"]
    kept = {name: design for name, design in catalog.entries.items() if name not in names}
    root.entries["catalog"] = replace(catalog, value=kept)
    yield
    root.entries["catalog"] = catalog


def _drop_damaged_faces(title: dict[str, Any], report: Report) -> None:
    """A hex or tile that has lost a field would seem to be another one, such as a home with no city."""
    faces_by_topic: dict[tuple[str, ...], dict[Any, Any]] = {
        ("map", "hexes"): title.get("map", {}).get("hexes", {}),
        ("tiles",): title.get("tiles", {}),
        ("catalog",): title.get("catalog", {}),
    }
    for topic, faces in faces_by_topic.items():
        for path in report.broken:
            if path[: len(topic)] == topic and len(path) > len(topic):
                faces.pop(path[len(topic)], None)
                report.lost.add(str(path[len(topic)]))
