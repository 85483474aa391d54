"""Hints for a key that is spelled rightly, but belongs somewhere else in the title."""

import re

from railwright.diagnostics import Node, TitlePath, suggest
from railwright.diagnostics.wording import THINGS, quote
from railwright.validate.shapes import Shape

_CARRIERS = ("trains", "phases", "companies", "cards")
_RESERVING = ("home", "homes", "reserved", "reserved_for", "reserve", "reservation", "company", "companies")
_STAND_INS = {"float": "float_percent"}


def misplaced(key: str, node: Node, shape: Shape, path: TitlePath, root: Node | None) -> str | None:
    if root is None or "values" not in root.entries:
        return None  # not a title
    value = node.value if isinstance(node.value, str) and 0 < len(node.value) < 40 else "..."
    carrier = len(path) == 2 and path[0] in _CARRIERS
    if key in _RESERVING and "city" in shape.fields:
        return _reserving(node, path, root)
    if carrier and key == "values":
        key, node = next(iter(node.entries.items()), ("NAME", node))
        return _as_modifier(key, node.text("base") or (node.value if isinstance(node.value, str) else "..."))
    if (carrier or not path) and key in _names(root, *path, "params"):
        return f"It is a parameter: write `params: {{{key}: {value}}}`."
    if (name := _STAND_INS.get(key, key)) in _names(root, "values") and (carrier or not path):
        return _as_modifier(name, value) if carrier else f"It is a value: write `values: {{{name}: {value}}}`."
    if key in _names(root, "templates") and "use" in shape.fields:
        return f"It is a template: write `use: {{{key}: {value}}}`."
    if tuple(path) == ("map",) and re.fullmatch(r"[A-Z]{1,2}[0-9]+", key):
        return "Hexes go under 'hexes', inside 'map'."
    if not path:
        for topic in ("map", "market"):
            if (inner := shape.field(topic)) and key in inner.fields:
                return f"It belongs under '{topic}'."
        for topic in _CARRIERS:
            if key in _names(root, topic):
                return f"To change the {THINGS[topic]} {key}, indent this under '{topic}'."
    return None


def _names(root: Node, *path: str | int) -> dict[str, Node]:
    node, exact = root.find(path)
    return node.entries if exact else {}


def _as_modifier(name: str, value: str) -> str:
    return f"Here a value is changed by a modifier: `modifiers: {{own_{name}: {{value: {name}, set: {value}}}}}`."


def _reserving(node: Node, path: TitlePath, root: Node) -> str:
    companies = _names(root, "companies")
    rule = "A city is kept for a company by naming the hex as that company's 'home', under 'companies'."
    named = [] if node.entries else [word for word in node.words() if word]
    if unknown := next((word for word in named if word not in companies), None):
        return " ".join(
            filter(None, [f"There is no company {quote(unknown)} either.", suggest(unknown, companies), rule])
        )
    if named and tuple(path[:2]) == ("map", "hexes"):
        return f"{rule} Write `companies: {{{named[0]}: {{home: {path[2]}}}}}`."
    return rule
