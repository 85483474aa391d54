"""Finds what a path leads to in a title."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from railwright.diagnostics import UNKNOWN_ID, Diagnostic, Node, TitleError, choices
from railwright.diagnostics.wording import closest, dotted, quote
from railwright.stages.overlay import Layer
from railwright.stages.pipeline import Compilation
from railwright_runtime.contract.bundle import Bundle

Path = tuple[str, ...]
_Way = tuple[str | int, ...]

# A name may be given without these.
_PREFIXES: tuple[Path, ...] = (
    *((topic,) for topic in ("values", "params", "cards", "companies", "flows", "modifiers", "templates", "trains")),
    ("map", "hexes"),
)


class Found(NamedTuple):
    path: Path  # in full
    node: Node | None  # None if it is left at its default
    value: Any  # as the schema has typed it


def look_up(compiled: Compilation, root: Node, asked: str) -> Found:
    """Raises TitleError if there is no such path."""
    steps = tuple(asked.split("."))
    if root.get(steps[0]) is None:
        steps = next((start + steps for start in _PREFIXES if root.find(start + steps[:1])[1]), steps)
    return _follow(compiled, root, steps)


def without_bodies(path: str) -> str:
    """A step of a flow may be named with or without the `do` that holds it. This ends in a point."""
    return f"{path}.".replace(".do.", ".")


def removals(compiled: Compilation) -> Iterator[tuple[Layer, Node]]:
    return ((layer, removal) for layer in compiled.layers for removal in layer.listed("remove"))


def _follow(compiled: Compilation, root: Node, steps: Path) -> Found:
    node, path = root, Path()
    value: Any = compiled.title
    for position, step in enumerate(steps):
        ways = _ways_on(node)
        if step not in ways:
            return _unwritten(compiled, root, path, steps[position:], list(ways))
        for key in ways[step]:
            child = node.get(key)
            assert child is not None
            node, value = child, value[key]
            name = node.text("id") if isinstance(key, int) else key
            path = (*path, name or step)
    return Found(path, node, value)


def _ways_on(node: Node) -> dict[str, _Way]:
    """A flow's items go by their ids at any depth, and other items by their place from 1."""
    if isinstance(node.value, list):
        return {item.text("id") or str(index + 1): (index,) for index, item in enumerate(node.value)}
    ways: dict[str, _Way] = {key: (key,) for key in node.entries}
    for key in ("do", "then", "else"):
        body = node.entries.get(key)
        if body is None or not isinstance(body.value, list):
            continue
        for index, item in enumerate(body.value):
            if name := item.text("id"):
                ways.setdefault(name, (key, index))
            for deeper, way in _ways_on(item).items():
                if len(way) > 1:
                    ways.setdefault(deeper, (key, index, *way))
    return ways


def _unwritten(compiled: Compilation, root: Node, path: Path, rest: Path, known: list[str]) -> Found:
    """No file has `rest` under `path`, but it may have a default."""
    whole = (*path, *rest)
    if len(path) == 2 and path[0] == "companies" and root.find(("company_defaults", rest[0]))[1]:
        return _follow(compiled, root, ("company_defaults", *rest))._replace(path=whole)
    piece = _piece(compiled.require(), path)
    if len(rest) == 1 and rest[0] in piece:
        return Found(whole, None, piece[rest[0]])
    _refuse_if_removed(compiled, whole)
    raise _unknown(root, path, rest[0], [*known, *piece])


def _refuse_if_removed(compiled: Compilation, path: Path) -> None:
    meanings = [without_bodies(dotted(start + path)) for start in ((), *_PREFIXES)]
    for layer, removal in removals(compiled):
        if any(meaning.startswith(without_bodies(str(removal.value))) for meaning in meanings):
            message = f"{quote(dotted(path))} is not in this game: {layer.id} removes it."
            raise TitleError([Diagnostic("error", UNKNOWN_ID.name, message, removal.place)])


def _unknown(root: Node, path: Path, name: str, known: list[str]) -> TitleError:
    if not path and not closest(name, known):
        short_names = [each for start in _PREFIXES for each in root.find(start)[0].entries]
        if closest(name, short_names):
            known = short_names
    hint = choices(name, known) or f"Ask for {quote(dotted(path))}, which has no parts."
    message = f"There is no {quote(name)} in {quote(dotted(path)) if path else 'this game'}."
    return TitleError([Diagnostic("error", UNKNOWN_ID.name, message, hint=hint)])


def _piece(bundle: Bundle, path: Path) -> dict[str, object]:
    """The fields of a piece, with their defaults filled in."""
    kinds: dict[Path, Sequence[Mapping[str, object]]] = {
        ("trains",): bundle["trains"],
        ("phases",): bundle["phases"],
        ("companies",): bundle["companies"],
        ("cards",): bundle["cards"],
        ("tiles",): bundle["tiles"],
        ("map", "hexes"): [{**place, **place["face"]} for place in bundle["map"]["hexes"]],
        ("map", "borders"): bundle["map"]["borders"],
    }
    for piece in kinds.get(path[:-1], ()):
        if piece["id"] == path[-1]:
            return {key: value for key, value in piece.items() if key not in ("face", "segments")}
    return {}
