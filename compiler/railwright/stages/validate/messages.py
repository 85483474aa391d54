"""Puts a violation of a schema into plain words."""

import json
import re
from typing import Any

from railwright.diagnostics import Code, Node, TitlePath, listing, suggest
from railwright.diagnostics.wording import describe, quote
from railwright.stages.validate.judge import Violation
from railwright.stages.validate.outline import Outline
from railwright.stages.validate.typed import NULLS

UNKNOWN_KEY = Code("unknown-key", "A key is not one that belongs in this place.")
MISSING_KEY = Code("missing-key", "A key that must be given is not.")
WRONG_TYPE = Code("wrong-type", "A value is of the wrong kind, such as text where a number belongs.")
OUT_OF_RANGE = Code("out-of-range", "A number, a text or a list is too small or too large.")
BAD_VALUE = Code("bad-value", "A value is not one of those allowed, or is not written in the right form.")
BAD_ID = Code("bad-id", "An id is not written in the right form.")

_KINDS = {
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "string": "text",
    "array": "a list",
    "object": "a map of keys and values",
}
BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
}
# Each keyword that limits a size: how it is put, and what it counts, as one and as several.
SIZES = {
    "minLength": ("needs at least", "character", "characters"),
    "maxLength": ("may have at most", "character", "characters"),
    "minItems": ("needs at least", "item", "items"),
    "maxItems": ("may have at most", "item", "items"),
    "minProperties": ("needs at least", "entry", "entries"),
    "maxProperties": ("may have at most", "entry", "entries"),
}


def subject(path: TitlePath) -> str:
    words = describe(path)
    return words[0].upper() + words[1:]


def expected(outline: Outline) -> str:
    """What belongs at a spot, such as "a whole number or a list"."""
    if words := outline.get("x-expected"):
        return str(words)
    if outline.expression and outline.types != {"object"}:
        return "an expression"
    if outline.get("enum") is not None:
        return listing(map(as_yaml, outline.get("enum")), "or")
    if outline.get("const") is not None:
        return as_yaml(outline.get("const"))
    types = set(outline.types)
    if "number" in types:
        types.discard("integer")
    if outline.stays_text and "string" in types:
        types -= {"integer", "number"}
    return listing([words for kind, words in _KINDS.items() if kind in types], "or") or "something else"


def guidance(outline: Outline) -> str:
    """What the schema itself has to say about a field."""
    if hint := outline.get("x-hint"):
        return str(hint)
    description: str = outline.get("description") or f"Write {expected(outline)}."
    if examples := outline.get("examples"):
        return f"{description} For example: {as_yaml(examples[0])}"
    return description


def as_yaml(value: Any) -> str:
    """A value as it would be typed."""
    if isinstance(value, list):
        return f"[{', '.join(map(as_yaml, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {as_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, str) and re.fullmatch(r"\w[\w +-]*", value):
        return value
    return json.dumps(value)


def allowed_values(violation: Violation) -> list[str]:
    """Those of an `enum` or a `const`."""
    values = violation.argument if violation.keyword == "enum" else [violation.argument]
    return [as_yaml(value) for value in values]


def _found(node: Node) -> str:
    if isinstance(node.value, str):
        return quote(node.value)
    return "a list" if isinstance(node.value, list) else "a map"


def explain(violation: Violation, outline: Outline, node: Node, name: str) -> tuple[Code, str]:
    """The code and the message for a value that fails one keyword. `name` is what the message calls the value."""
    _, keyword, argument, _ = violation
    if node.blank:
        return WRONG_TYPE, f"{name} has no value."
    if keyword == "type" and "string" in outline.types and node.value in NULLS and not node.quoted:
        return WRONG_TYPE, f"{name} is {node.value}, which in YAML means that it has no value."
    if keyword == "type":
        return WRONG_TYPE, f"{name} must be {expected(outline)}, not {_found(node)}."
    if keyword in BOUNDS:
        return OUT_OF_RANGE, f"{name} is {node.value}, but must be {BOUNDS[keyword]} {argument}."
    if keyword in SIZES:
        bound, one, several = SIZES[keyword]
        size = len(node.value)
        return OUT_OF_RANGE, f"{name} has {size} {one if size == 1 else several}, but {bound} {argument}."
    if isinstance(node.value, dict) and (about_keys := _explain_keys(violation, node, name)):
        return about_keys
    return BAD_VALUE, _bad_value(violation, outline, node, name)


def _explain_keys(violation: Violation, node: Node, name: str) -> tuple[Code, str] | None:
    """For the keywords that say which keys go together."""
    _, keyword, argument, _ = violation
    if keyword == "dependentRequired":
        key, needed = unmet_dependency(violation, node)
        return MISSING_KEY, f"{name} has '{key}', so it needs '{needed}' too."
    if keyword in ("anyOf", "oneOf"):
        keys = [quote(key) for branch in argument for key in branch.get("required", ())]
        amount = "exactly one" if keyword == "oneOf" else "at least one"
        if keys:
            return MISSING_KEY, f"{name} needs {amount} of {listing(keys, 'or')}."
    if keyword == "not" and "required" in argument:
        keys = [quote(key) for key in argument["required"]]
        together = " together" if len(keys) > 1 else ""
        return BAD_VALUE, f"{name} cannot have {listing(keys)}{together}."
    return None


def unmet_dependency(violation: Violation, node: Node) -> tuple[str, str]:
    """A key that is there, and one that it needs which is not."""
    pairs = ((key, needed) for key, needs in violation.argument.items() for needed in needs)
    return next((key, needed) for key, needed in pairs if key in node.entries and needed not in node.entries)


def _bad_value(violation: Violation, outline: Outline, node: Node, name: str) -> str:
    if violation.keyword == "uniqueItems":
        return f"{name} lists {_repeated_item(node)} twice."
    if violation.keyword == "multipleOf":
        return f"{name} must be a multiple of {violation.argument}, not {node.value}."
    wanted = outline.get("x-expected")
    if violation.keyword in ("enum", "const"):
        wanted = wanted or listing(allowed_values(violation), "or")
    if wanted:
        return f"{name} must be {wanted}, not {_found(node)}."
    if isinstance(node.value, str) and node.value:
        return f"{name} cannot be {_found(node)}."
    return f"{name} cannot be written like this."


def _repeated_item(node: Node) -> str:
    assert isinstance(node.value, list)
    seen = set()
    for item in node.value:
        if isinstance(item.value, str):
            if item.value in seen:
                return quote(item.value)
            seen.add(item.value)
    return "an item"


def bad_key(violation: Violation, outline: Outline, owner: str) -> tuple[str, str]:
    """The message and the hint for a key that is not written as the `outline` of the keys asks."""
    key = str(violation.key)
    known = allowed_values(violation) if violation.keyword == "enum" else []
    message = f"{quote(key)} cannot be a key of {owner}"
    if known or outline.get("x-expected"):
        message += f": it must be {expected(outline)}"
    return f"{message}.", suggest(key, known) or guidance(outline)
