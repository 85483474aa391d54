"""Puts a schema's complaints into plain words, each with a likely fix."""

import json
import re
import unicodedata
from typing import Any

from railwright.diagnostics import Code, Node, TitlePath, choices, listing, suggest
from railwright.diagnostics.wording import RULES, describe, quote
from railwright.stages.load.text import character_name
from railwright.stages.validate.shapes import Shape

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
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
}
# What other tools and rulebooks call things.
_OTHER_WORDS = {
    "cost": ("price",),
    "price": ("cost",),
    "value": ("price", "city"),
    "revenue": ("income", "city"),
    "quantity": ("count",),
    "num": ("count",),
    "number": ("count",),
    "distance": ("stops",),
    "length": ("stops",),
    "rust": ("rusts_on",),
    "rusts": ("rusts_on",),
    "limit": ("train_limit",),
    "train": ("on", "trains"),
    "rounds": ("operating_rounds",),
    "stations": ("tokens", "slots"),
    "coordinates": ("home",),
    "privates": ("cards",),
    "corporations": ("companies",),
    "base": ("extends",),
    "delete": ("remove",),
    "title": ("name",),
    "cash": ("starting_cash",),
    "capital": ("starting_cash",),
    "on": ("when",),
    "event": ("when",),
    "when": ("if", "on"),
    "condition": ("if",),
    "ors": ("operating_rounds",),
    "reason": ("because",),
    "plus": ("add",),
    "times": ("mul",),
    "multiply": ("mul",),
}
_OTHER_VALUES = {
    "train_bought": "train_moved",
    "train_purchased": "train_moved",
    "card_bought": "card_moved",
    "private_bought": "card_moved",
    "share_bought": "shares_moved",
    "shares_bought": "shares_moved",
}
_SIZES = {"Length": "character", "Items": "item", "Properties": "entry"}


def subject(path: TitlePath) -> str:
    words = describe(path)
    return words[0].upper() + words[1:]


def expected(shape: Shape) -> str:
    if words := shape.get("x-expected"):
        return str(words)
    if shape.expression:
        return "an expression"
    if (values := shape.get("enum")) is not None:
        return listing(map(_written, values), "or")
    types = shape.types - {"integer"} if "number" in shape.types else shape.types
    types = types - {"integer", "number"} if shape.raw and "string" in types else types
    return listing([words for kind, words in _KINDS.items() if kind in types], "or") or "something else"


def guidance(shape: Shape) -> str:
    """What the schema itself has to say about a field."""
    if hint := shape.get("x-hint"):
        return str(hint)
    examples = shape.get("examples")
    example = f" For example: {_written(examples[0])}" if examples else ""
    return f"{shape.get('description') or f'Write {expected(shape)}.'}{example}"


def _written(value: Any) -> str:
    """A value as it would be typed in YAML."""
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_written(item)}" for key, item in value.items()) + "}"
    return value if isinstance(value, str) and re.fullmatch(r"\w[\w +-]*", value) else json.dumps(value)


def _found(node: Node) -> str:
    return quote(node.value) if isinstance(node.value, str) else "a list" if isinstance(node.value, list) else "a map"


def explain(keyword: str, argument: Any, shape: Shape, node: Node, path: TitlePath) -> tuple[Code, str, str]:
    """The code, message and hint for a value that fails one keyword."""
    name = subject(path)
    text = node.value if isinstance(node.value, str) else None
    if keyword in _BOUNDS:
        message = f"{name} is {text}, but must be {_BOUNDS[keyword]} {argument}."
        negative = keyword == "minimum" and argument >= 0 and str(text).startswith("-")
        return OUT_OF_RANGE, message, "Take away the minus sign." if negative else guidance(shape)
    if keyword[3:] in _SIZES and not node.blank:
        size, unit = len(node.value), _SIZES[keyword[3:]]
        units = unit if size == 1 else unit.replace("y", "ie") + "s"
        bound = "needs at least" if keyword.startswith("min") else "may have at most"
        return OUT_OF_RANGE, f"{name} has {size} {units}, but {bound} {argument}.", guidance(shape)
    if keyword == "uniqueItems" and isinstance(node.value, list):
        words = [item.value for item in node.value if isinstance(item.value, str)]
        twice = next((quote(word) for index, word in enumerate(words) if word in words[:index]), "an item")
        return BAD_VALUE, f"{name} lists {twice} twice.", "Take one out."
    if keyword == "multipleOf":
        return BAD_VALUE, f"{name} must be a multiple of {argument}, not {text}.", guidance(shape)
    if keyword == "dependentRequired" and isinstance(node.value, dict):
        key, needs = next((k, n) for k in argument if k in node.value for n in argument[k] if n not in node.value)
        return MISSING_KEY, f"{name} has '{key}', so it needs '{needs}' too.", f"Add '{needs}', or take out '{key}'."
    if keyword in ("anyOf", "oneOf") and isinstance(node.value, dict):
        keys = [quote(key) for branch in argument for key in branch.get("required", ())]
        if keys:
            amount = "exactly one" if keyword == "oneOf" else "at least one"
            return MISSING_KEY, f"{name} needs {amount} of {listing(keys, 'or')}.", guidance(shape)
    if keyword == "not" and (keys := [quote(key) for key in argument.get("required", ())]):
        return BAD_VALUE, f"{name} cannot have {listing(keys)}{' together' * (len(keys) > 1)}.", guidance(shape)
    if node.blank:
        return WRONG_TYPE, f"{name} has no value.", f"Write {expected(shape)} after the colon, or take the key out."
    hint = _text_hint(text, shape) if text is not None else shape.get("x-hint")
    hint = hint or _form_hint(node, shape, path) or guidance(shape)
    if keyword in ("enum", "const"):
        values = [_written(value) for value in (argument if keyword == "enum" else [argument])]
        wanted = shape.get("x-expected") or listing(values, "or")
        if (meant := _OTHER_VALUES.get(text or "")) in values:
            hint = f"Did you mean '{meant}'?"
        else:
            hint = (suggest(text, values) if text else None) or hint
        return BAD_VALUE, f"{name} must be {wanted}, not {_found(node)}.", hint
    if keyword == "type" or shape.get("x-expected"):
        code = WRONG_TYPE if keyword == "type" else BAD_VALUE
        return code, f"{name} must be {expected(shape)}, not {_found(node)}.", hint
    return BAD_VALUE, f"{name} cannot be {_found(node) if text else 'written like this'}.", hint


def _text_hint(text: str, shape: Shape) -> str | None:
    text = text[:200]
    if text.lower() in ("null", "~", "none"):
        return "To take a key away from the base, name it under 'remove'. Otherwise leave the key out."
    if not shape.raw and {"integer", "number"} & shape.types and (hint := _number_hint(text)):
        return hint
    if odd := next((character for character in text if not character.isprintable()), None):
        return f"It holds a {character_name(odd)}. Type it again."
    words = [str(word) for word in shape.get("examples") or () if isinstance(word, str)]
    return suggest(text, words) if "integer" in shape.types and not shape.raw else None


def _number_hint(text: str) -> str | None:
    if re.fullmatch(r"[-+]?[1-9][0-9]*", text):
        return "That number is too large." if len(text) > 17 else None
    if re.fullmatch(r"0[0-9]+", text):
        return f"Leave out the leading zero: {int(text)}. A comma in a list starts a new number."
    if re.fullmatch(r"-?[0-9]{1,3}([,.'’_\s][0-9]{3})+", text):
        return f"Write numbers with no separator: {re.sub(r'[^-0-9]', '', text)}."
    if found := re.fullmatch(r"(-?[0-9]+)([,.])([0-9]+|-)", text):
        mark = "comma" if found[2] == "," else "point"
        return f"Leave out the decimal {mark}: only whole numbers, such as {found[1]}, can be used here."
    digits = unicodedata.normalize("NFKC", text).translate(str.maketrans("OoIl−–", "0011--"))
    if digits != text and re.fullmatch(r"-?[0-9]+", digits) and any(map(str.isdigit, text)):
        odd = next(a for a, b in zip(text, digits, strict=False) if a != b)
        return f"'{odd}' is {'a letter' if odd.isalpha() else 'not the plain sign'}. Did you mean {digits}?"
    if found := re.fullmatch(r"([^\d,.-]*)(-?[0-9]+)([^\d/*×]*)", text):
        extra = f"{found[1]} {found[3]}".strip()
        return f"Write just the number, {found[2]}, without {quote(extra) if extra else 'spaces'}."
    return None


def _form_hint(node: Node, shape: Shape, path: TitlePath) -> str | None:
    """For a scalar, a list or a map where another of the three belongs."""
    value, types = node.value, shape.types
    if isinstance(value, str) and "string" not in types:
        if "object" in types and (found := re.match(r"([\w-]{1,60}) ?(?::(?! )|=|：)\s*(\S{1,60})", value)):
            return f"Put a colon and an ordinary space after each key: {found[1]}: {found[2]}"
        if "array" in types and value.startswith(("-", "–", "—", "•")):
            return "Start each item with a plain hyphen and a space."
        if "array" in types and len(value) < 80 and not shape.get("x-hint"):
            return f"Put it in square brackets: [{value}]"
        if types == {"object"} and len(path) > 1 and path[-2] in RULES and path[-1] in shape.fields:
            return f"Give the {RULES[str(path[-2])]} a name of your own, and indent its keys further than that name."
        if types == {"object"} and path and isinstance(path[-1], int) and "step" in shape.fields:
            return "Write what the item does as a key, as in `step: run` or `pay: {from: bank, to: actor, amount: 10}`."
        if types == {"object"} and path and path[-1] in shape.fields:
            return f"If '{path[-1]}' belongs to the entry above it, indent it further."
        if types == {"object"} and shape.fields and not shape.get("x-hint"):
            keys = [key for key in shape.fields if key in shape.required or key == value]
            if len(keys) > 1:
                return f"Give each of its parts: {{{', '.join(f'{key}: ...' for key in keys)}}}."
            return f"Say what the value is for, as in {{{(keys or list(shape.fields))[0]}: {value[:40]}}}."
    if isinstance(value, dict) and types == {"array"}:
        return "Start each item with a hyphen and a space, or put the whole in square brackets."
    if isinstance(value, list) and "object" in types and "array" not in types and not _in_brackets(node):
        return "Write each entry as key: value, with no hyphen before it."
    if isinstance(value, dict) and "string" in types and "object" not in types:
        return "If this is meant as text with a colon or braces in it, put it in quotes. Or check the indentation."
    return None


def _in_brackets(node: Node) -> bool:
    lines, place = node.place.source.lines, node.place
    return place.line <= len(lines) and lines[place.line - 1][place.column - 1 : place.column] == "["


def other_word(key: str, shape: Shape) -> str | None:
    return next((word for word in _OTHER_WORDS.get(key.lower(), ()) if word in shape.fields), None)


def key_hint(key: str, node: Node, shape: Shape, parent: Shape | None, siblings: dict[str, Node]) -> str:
    """The likely fix for a key that does not belong."""
    if parent and key in parent.fields:
        return f"'{key}' belongs one level further out. Indent it less."
    if meant := other_word(key, shape):
        return f"Did you mean '{meant}'?"
    if key in ("subtract", "sub", "minus") and "add" in shape.fields:
        return "Use 'add' with a minus sign, as in 'add: -20'."
    if hint := suggest(key, shape.fields):
        return hint
    siblings = siblings if len(siblings) <= len(shape.fields) * 2 else {}
    for name, sibling in siblings.items():
        inner = shape.field(name) if name in shape.fields else None
        if inner and key in inner.fields and sibling.label.line < node.label.line:
            return f"If it belongs to '{name}', indent it further."
    above = [
        (name, other) for name, other in siblings.items() if other.label[:2] == (node.label.source, node.label.line - 1)
    ]
    if above and (above[0][1].blank or above[0][1].place == above[0][1].label):
        return f"If it belongs to '{above[0][0]}', indent it further."
    fields = [name for name in shape.fields if name not in ("before", "after", "replace", "assumed")]
    return choices(key, fields) or guidance(shape)
