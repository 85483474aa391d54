"""Traces one thing in a title: what it finally is, which layers set it, and which rules change it in play."""

import re
from collections.abc import Iterator
from typing import Any

from railwright.diagnostics import UNKNOWN_ID, Diagnostic, Node, Place, TitleError, choices
from railwright.diagnostics.wording import closest, dotted, quote
from railwright.outputs.diff.flows import inside
from railwright.outputs.diff.model import Json, Side
from railwright.outputs.diff.workings import BLOCKS, amount, modification
from railwright.stages.pipeline import Compilation
from railwright_runtime.contract.trees import names_in

Path = tuple[str, ...]

# A name may be given without these.
_PREFIXES: tuple[Path, ...] = (
    *((topic,) for topic in ("values", "params", "cards", "companies", "flows", "modifiers", "templates", "trains")),
    ("map", "hexes"),
)
_TYPES = {
    "trains": "Train",
    "phases": "Phase",
    "companies": "Company",
    "cards": "Card",
    "hexes": "Hex",
    "borders": "Border",
}
_PROSE = ("text", "assumed", "because", "name", "id", "value", "reason", "description", "notice")  # never formulas
# The function through which rules read a field, where it is not named after the field.
_READ_BY = {
    "cert_limit": "Player.cert_limit",
    "tokens": "Company.next_token_cost",
    "trade_in": "Train.trade_price",
    **dict.fromkeys(("city", "town", "offboard"), "Stop.printed_value"),
}


def explain(compiled: Compilation, asked: str) -> Json:
    """Raises TitleError if the title does not compile or has no such path."""
    bundle, root = compiled.require(), compiled.root
    assert root is not None
    side, steps = Side(bundle, bundle), tuple(asked.split("."))
    if root.get(steps[0]) is None:
        steps = next((start + steps for start in _PREFIXES if root.find(start + steps[:1])[1]), steps)
    path, node, value = _look_up(compiled, steps)
    about = next((each for each in side.rules["values"] if path[:2] == ("values", each["id"])), None)
    if about and node and len(path) == 2:
        node, value = node.get("base"), value["base"]
    elif path[-2:-1] == ("params",) and isinstance(value, dict) and value.keys() == {"value"}:
        value = value["value"]
    places = [*(_places(node) if node else ()), *_removals(compiled, path)]
    return {
        "path": dotted(path),
        "value": value,
        "text": about and about["text"],
        "in_words": amount(side, about["id"], about["base"]) if about and path[2:] in ((), ("base",)) else None,
        "layers": [_where(place) for place in _first_of_each_layer(places)],
        "modifiers": list(_modifiers(side, root, path)),
        "used_by": list(_users(root, path)),
        "assumed": [each["reason"] for each in bundle["assumptions"] if _overlap(each["path"], dotted(path))],
    }


def _overlap(a: str, b: str) -> bool:
    return f"{a}.".startswith(f"{b}.") or f"{b}.".startswith(f"{a}.")


def _look_up(compiled: Compilation, steps: Path) -> tuple[Path, Node | None, Any]:
    """The full path, its node unless it is left at its default, and its typed value."""
    assert compiled.root is not None
    node, path = compiled.root, Path()
    value: Any = compiled.title
    for at, step in enumerate(steps):
        routes = _routes(node)
        if step not in routes:
            return _unwritten(compiled, path, steps[at:], [*routes])
        for key in routes[step]:
            child = node.get(key)
            assert child is not None
            node, value = child, value[key]
            name = node.text("id") if isinstance(key, int) else key
            path = (*path, name or step)
    return path, node, value


def _routes(node: Node) -> dict[str, tuple[str | int, ...]]:
    """The ways on from a node. A flow's items go by their ids at any depth, and other items by their place from 1."""
    if isinstance(node.value, list):
        return {item.text("id") or str(at + 1): (at,) for at, item in enumerate(node.value)}
    routes: dict[str, tuple[str | int, ...]] = {key: (key,) for key in node.entries}
    for key in ("do", "then", "else"):
        items = node.entries[key].value if key in node.entries else None
        for at, item in enumerate(items if isinstance(items, list) else ()):
            deeper = {name: way for name, way in _routes(item).items() if len(way) > 1}
            for name, way in ({item.text("id"): ()} | deeper).items():
                if name:
                    routes.setdefault(name, (key, at, *way))
    return routes


def _unwritten(compiled: Compilation, path: Path, rest: Path, known: list[str]) -> tuple[Path, Node | None, Any]:
    assert compiled.root is not None and compiled.bundle is not None
    whole = (*path, *rest)
    if len(path) == 2 and path[0] == "companies" and compiled.root.find(("company_defaults", rest[0]))[1]:
        return whole, *_look_up(compiled, ("company_defaults", *rest))[1:]
    piece = _piece(compiled.bundle, path)
    if len(rest) == 1 and rest[0] in piece:
        return whole, None, piece[rest[0]]
    for layer in compiled.layers:
        for removal in layer.listed("remove"):
            gone = str(removal.value).replace(".do.", ".")
            if any(
                f"{dotted(start + whole)}.".replace(".do.", ".").startswith(f"{gone}.") for start in ((), *_PREFIXES)
            ):
                message = f"{quote(dotted(whole))} is not in this game: {layer.id} removes it."
                raise TitleError([Diagnostic("error", UNKNOWN_ID.name, message, removal.place)])
    hint = choices(rest[0], [*known, *piece]) or f"Ask for {quote(dotted(path))}, which has no parts."
    if not path:
        names = [name for start in _PREFIXES for name in compiled.root.find(start)[0].entries]
        hint = choices(rest[0], names if not closest(rest[0], known) and closest(rest[0], names) else known) or hint
    message = f"There is no {quote(rest[0])} in {quote(dotted(path)) if path else 'this game'}."
    raise TitleError([Diagnostic("error", UNKNOWN_ID.name, message, hint=hint)])


def _piece(bundle: Json, path: Path) -> Json:
    """The fields of a piece, with their defaults filled in."""
    pieces = bundle["map"] if path[:1] == ("map",) else bundle
    topic, *names = path[1:] if path[:1] == ("map",) and path[1:] else path or ("",)
    found: Json = (
        next((each for each in pieces[topic] if [each["id"]] == names), {}) if topic in (*_TYPES, "tiles") else {}
    )
    return {key: each for key, each in (found | found.get("face", {})).items() if key not in ("face", "segments")}


def _places(node: Node) -> list[Place]:
    return [said.label for part in node.walk() for said in part.history()]


def _removals(compiled: Compilation, path: Path) -> list[Place]:
    """The lines that take something out of it."""
    start = f"{dotted(path)}.".replace(".do.", ".")
    orders = (order for layer in compiled.layers for order in layer.listed("remove"))
    return [order.place for order in orders if str(order.value).replace(".do.", ".").startswith(start)]


def _first_of_each_layer(places: list[Place]) -> list[Place]:
    first: dict[str, Place] = {}
    for place in places:
        first.setdefault(place.source.layer, place)
    return sorted(first.values(), key=lambda place: place.source.rank)


def _where(place: Place) -> Json:
    source = place.source
    return {
        "layer": source.layer,
        "file": source.name,
        "line": place.line,
        "says": source.lines[place.line - 1].strip(),
    }


def _rule_place(root: Node, rule: str) -> Json:
    """A template's rule is written in the template."""
    _, used, within = f".{rule}".partition(".use.")
    return _where(root.find((f"templates.{within}" if used else rule).split("."))[0].label)


def _modifiers(side: Side, root: Node, path: Path) -> Iterator[Json]:
    carrier, values = dotted(path), {path[1]} if path[0] == "values" and path[1:] else set()
    kind = _TYPES.get(path[1] if path[0] == "map" and path[1:] else path[0])
    functions = {_READ_BY.get(step, f"{kind}.{step}") for step in path}
    values |= {each["id"] for each in side.rules["values"] if functions & {*names_in(each["base"]["tree"], "call")}}
    for each in side.rules["modifiers"]:
        if each["value"] in values or each["carrier"] == carrier or path == ("values",):
            said = {"rule": each["id"], "value": each["value"], "stage": each["stage"]}
            yield said | {"in_words": modification(side, each)} | _rule_place(root, each["id"])
    holders = [(f"flows.{flow['id']}", flow) for flow in side.rules["flows"]]
    holders += [(rule.get("rule", rule["id"]), rule) for block in BLOCKS for rule in side.rules[block]]
    for rule, holder in holders:
        ahead = inside(holder)
        for item in ahead:
            ahead += inside(item)
            for each in (each for each in item.get("with", ()) if each["value"] in values):
                words = f"{amount(side, each['value'], each['to'], holder.get('carrier'))}, during one step"
                yield {"rule": rule, "value": each["value"], "stage": "with", "in_words": words} | _rule_place(
                    root, rule
                )


def _users(root: Node, path: Path) -> Iterator[Json]:
    """The lines that name a parameter or a value."""
    if "params" in path[:-1]:
        at = path.index("params")
    elif path[0] == "values" and path[1:]:
        at = 0
    else:
        return
    word = re.escape(path[at + 1])
    in_formula, in_text = re.compile(rf"(?<![\w.]){word}\b"), re.compile(rf"\{{{word}[:}}]")
    places = {}
    for node in root.find(path[:at])[0].walk():
        for key, child in node.entries.items():
            for each in child.value if isinstance(child.value, list) else [child]:
                if isinstance(each.value, str) and (
                    found := (in_text if key in _PROSE else in_formula).search(each.value)
                ):
                    place = each.place.narrowed(each.value, *found.span())
                    places[place.source.rank, place.source.name, place.line] = place
    yield from (_where(places[line]) for line in sorted(places))
