"""Hints for a key that is spelled rightly, but belongs somewhere else in the title."""

import re

from railwright.diagnostics import Node, TitlePath, suggest
from railwright.diagnostics.wording import THINGS, quote
from railwright.stages.validate.outline import Outline, outline_of

CARRIERS = ("trains", "phases", "companies", "cards")

_RESERVING = ("home", "homes", "reserved", "reserved_for", "reserve", "reservation", "company", "companies")
_VALUE_NAMES = {"float": "float_percent"}  # what designers write for a value's name


def misplaced(key: str, node: Node, outline: Outline, path: TitlePath, root: Node | None) -> str | None:
    if root is None or "values" not in root.entries:
        return None  # not a title
    value = node.value if isinstance(node.value, str) and 0 < len(node.value) < 40 else "..."
    if key in _RESERVING and "city" in outline.fields:
        return _reserving(node, path, root)
    if len(path) == 2 and path[0] in CARRIERS and (hint := _in_carrier(key, node, value, path, root)):
        return hint
    if not path and (hint := _rule_at_top(key, value, root)):
        return hint
    if key in _names(root, "templates") and "use" in outline.fields:
        return f"It is a template: write `use: {{{key}: {value}}}`."
    if tuple(path) == ("map",) and re.fullmatch(r"[A-Z]{1,2}[0-9]+", key):
        return "Hexes go under 'hexes', inside 'map'."
    return None if path else _under_topic(key, outline, root)


def _in_carrier(key: str, node: Node, value: str, path: TitlePath, root: Node) -> str | None:
    """For a key of a train, a phase, a company or a card."""
    if key == "values":
        name, first = next(iter(node.entries.items()), ("NAME", node))
        written = first.value if isinstance(first.value, str) else first.text("base") or "..."
        return _as_modifier(name, written, path, root)
    if names := _variables(key, path, root):
        ways = " or ".join(f"`vars: {{{name}: {value}}}`" for name in names)
        return f"It is a variable: write {ways}."
    if key in _names(root, *path, "params"):
        return _as_parameter(key, value)
    name = _VALUE_NAMES.get(key, key)
    return _as_modifier(name, value, path, root) if name in _names(root, "values") else None


def _rule_at_top(key: str, value: str, root: Node) -> str | None:
    if key in _names(root, "params"):
        return _as_parameter(key, value)
    name = _VALUE_NAMES.get(key, key)
    if name in _names(root, "values"):
        return f"It is a value: write `values: {{{name}: {value}}}`."
    return None


def _under_topic(key: str, title: Outline, root: Node) -> str | None:
    """For a key at the left margin that should have been indented."""
    for topic in ("map", "market"):
        if key in title.field(topic).fields:
            return f"It belongs under '{topic}'."
    for topic in CARRIERS:
        if key in _names(root, topic):
            return f"To change the {THINGS[topic]} {key}, indent this under '{topic}'."
    return None


def _names(root: Node, *path: str | int) -> dict[str, Node]:
    node, exact = root.find(path)
    return node.entries if exact else {}


def _variables(key: str, path: TitlePath, root: Node) -> list[str]:
    """Those of this kind of thing that have the key for a name or a label."""
    own = {name: var for name, var in _names(root, "vars").items() if var.text("of") == THINGS[str(path[0])]}
    return [name for name, var in own.items() if key.casefold() in (name, (var.text("label") or "").casefold())]


def _as_parameter(name: str, value: str) -> str:
    return f"It is a parameter: write `params: {{{name}: {value}}}`."


def _as_modifier(name: str, value: str, path: TitlePath, root: Node) -> str:
    test = ""
    if path[0] == "cards":
        # A card's modifier holds for everybody until its `if` says otherwise.
        args = {arg: kind.value for arg, kind in _names(root, "values", name, "args").items()}
        tests = [f"{arg} == self" for arg, kind in args.items() if kind == "Card"]
        tests += [f"{arg} == self.owner" for arg, kind in args.items() if kind in ("Company", "Player")]
        test = f"if: {tests[0]}, " if tests else ""
    rule = f"{{value: {name}, {test}set: {value}}}"
    return f"Here a value is changed by a modifier: `modifiers: {{own_{name}: {rule}}}`."


def as_a_key(name: str, value: str) -> str | None:
    """The hint for a key of the game or of its pieces that is written under `values`."""
    title = outline_of("title")
    if name in title.fields:
        return f"It is a key of the game: write `{name}: {value[:40]}` at the left margin."
    for topic in CARRIERS:
        if name in title.field(topic).field("ID").fields:
            return f"It is a key of each {THINGS[topic]}: write `{topic}: {{ID: {{{name}: {value[:40]}}}}}`."
    return None


def _reserving(node: Node, path: TitlePath, root: Node) -> str:
    companies = _names(root, "companies")
    rule = "A city is kept for a company by naming the hex as that company's 'home', under 'companies'."
    named = [] if node.entries else [word for word in node.words() if word]
    if unknown := next((word for word in named if word not in companies), None):
        sentences = [f"There is no company {quote(unknown)} either.", suggest(unknown, companies), rule]
        return " ".join(filter(None, sentences))
    if named and tuple(path[:2]) == ("map", "hexes"):
        return f"{rule} Write `companies: {{{named[0]}: {{home: {path[2]}}}}}`."
    return rule
