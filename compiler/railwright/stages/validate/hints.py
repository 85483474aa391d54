"""The likely fix for a value or a key that its schema refuses."""

import re
import unicodedata

from railwright.diagnostics import Node, TitlePath, choices, suggest
from railwright.diagnostics.wording import RULES, quote
from railwright.stages.load.text import character_name
from railwright.stages.validate.judge import Violation
from railwright.stages.validate.messages import BOUNDS, SIZES, allowed_values, expected, guidance, unmet_dependency
from railwright.stages.validate.outline import Outline
from railwright_runtime.vocabulary import STEPS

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
    "import": ("include",),
    "libraries": ("include",),
    "delete": ("remove",),
    "title": ("name",),
    "cash": ("starting_cash",),
    "capital": ("starting_cash",),
    "on": ("when",),
    "event": ("when",),
    "when": ("if", "on"),
    "condition": ("if",),
    "then": ("do",),
    "ors": ("operating_rounds",),
    "reason": ("because",),
    "why": ("because",),
    "code": ("warning",),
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


def value_hint(violation: Violation, outline: Outline, node: Node, path: TitlePath) -> str:
    keyword = violation.keyword
    if node.blank:
        return f"Write {expected(outline)} after the colon, or take the key out."
    if keyword == "minimum" and violation.argument >= 0 and str(node.value).startswith("-"):
        return "Take away the minus sign."
    if keyword in BOUNDS or keyword in SIZES or keyword == "multipleOf":
        return guidance(outline)
    if keyword == "uniqueItems":
        return "Take one out."
    if keyword == "dependentRequired":
        key, needed = unmet_dependency(violation, node)
        return f"Add '{needed}', or take out '{key}'."
    if isinstance(node.value, str):
        hint = _choice_hint(violation, node.value) or _text_hint(node.value, outline)
        return hint or _scalar_form_hint(node.value, outline, path) or guidance(outline)
    return outline.get("x-hint") or _collection_form_hint(node, outline) or guidance(outline)


def missing_hint(key: str, outline: Outline) -> str:
    if key not in outline.fields:
        return f"Add '{key}'."
    return f"Add '{key}'. {guidance(outline.field(key))}"


def _choice_hint(violation: Violation, text: str) -> str | None:
    if violation.keyword not in ("enum", "const") or not text:
        return None
    values = allowed_values(violation)
    if _OTHER_VALUES.get(text) in values:
        return f"Did you mean '{_OTHER_VALUES[text]}'?"
    return suggest(text, values)


def _text_hint(text: str, outline: Outline) -> str | None:
    text = text[:200]
    if text.lower() in ("null", "~", "none"):
        return "To take a key away from the base, name it under 'remove'. Otherwise leave the key out."
    wants_number = "integer" in outline.types and not outline.stays_text
    if wants_number and (hint := _number_hint(text)):
        return hint
    if odd := next((character for character in text if not character.isprintable()), None):
        return f"It holds a {character_name(odd)}. Type it again."
    if wants_number:
        # The examples hold the words that may stand for a number, such as `unlimited`.
        return suggest(text, [word for word in outline.get("examples") or () if isinstance(word, str)])
    return None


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


def _scalar_form_hint(text: str, outline: Outline, path: TitlePath) -> str | None:
    """For a scalar where a list or a map belongs."""
    types = outline.types
    if "string" in types:
        return None
    pair = re.match(r"([\w-]{1,60}) ?(?::(?! )|=|：)\s*(\S{1,60})", text)
    if "object" in types and pair:
        return f"Put a colon and an ordinary space after each key: {pair[1]}: {pair[2]}"
    if "array" in types and text.startswith(("-", "–", "—", "•")):
        return "Start each item with a plain hyphen and a space."
    if "array" in types and len(text) < 80 and not outline.get("x-hint"):
        return f"Put it in square brackets: [{text}]"
    return _map_hint(text, outline, path) if types == {"object"} else None


def _map_hint(text: str, outline: Outline, path: TitlePath) -> str | None:
    """For a scalar where only a map will do."""
    last = path[-1] if path else None
    if len(path) > 1 and path[-2] in RULES and last in outline.fields:
        return f"Give the {RULES[str(path[-2])]} a name of your own, and indent its keys further than that name."
    if isinstance(last, int) and "step" in outline.fields:
        return "Write what the item does as a key, as in `step: run` or `pay: {from: bank, to: actor, amount: 10}`."
    if last in outline.fields:
        return f"If '{last}' belongs to the entry above it, indent it further."
    if not outline.fields or outline.get("x-hint"):
        return None
    keys = [key for key in outline.fields if key in outline.required or key == text]
    if len(keys) > 1:
        parts = ", ".join(f"{key}: ..." for key in keys)
        return f"Give each of its parts: {{{parts}}}."
    key = keys[0] if keys else next(iter(outline.fields))
    return f"Say what the value is for, as in {{{key}: {text[:40]}}}."


def _collection_form_hint(node: Node, outline: Outline) -> str | None:
    """For a list or a map where something else belongs."""
    types = outline.types
    if isinstance(node.value, list):
        if "object" in types and "array" not in types and not _in_brackets(node):
            return "Write each entry as key: value, with no hyphen before it."
    elif types == {"array"}:
        return "Start each item with a hyphen and a space, or put the whole in square brackets."
    elif "string" in types and "object" not in types:
        return "If this is meant as text with a colon or braces in it, put it in quotes. Or check the indentation."
    return None


def _in_brackets(node: Node) -> bool:
    place = node.place
    lines = place.source.lines
    return place.line <= len(lines) and lines[place.line - 1][place.column - 1 : place.column] == "["


def other_word(key: str, outline: Outline) -> str | None:
    """Our word for what another tool or a rulebook calls `key`."""
    return next((word for word in _OTHER_WORDS.get(key.lower(), ()) if word in outline.fields), None)


def key_hint(key: str, node: Node, outline: Outline, outer: Outline | None, siblings: dict[str, Node]) -> str:
    """The likely fix for a key that does not belong. `outer` is the outline of the map around this one."""
    if outer and key in outer.fields:
        return f"'{key}' belongs one level further out. Indent it less."
    if meant := other_word(key, outline):
        return f"Did you mean '{meant}'?"
    if key in ("subtract", "sub", "minus") and "add" in outline.fields:
        return "Use 'add' with a minus sign, as in 'add: -20'."
    if key in STEPS and "step" in outline.fields:
        return f"It is a kind of step: write `step: {key}`."
    if hint := suggest(key, outline.fields):
        return hint
    if owner := _likely_owner(key, node, outline, siblings):
        return f"If it belongs to '{owner}', indent it further."
    fields = [name for name in outline.fields if name not in ("before", "after", "replace", "assumed")]
    return choices(key, fields) or guidance(outline)


def _likely_owner(key: str, node: Node, outline: Outline, siblings: dict[str, Node]) -> str | None:
    """The earlier sibling that a key would belong to, were it indented further."""
    if len(siblings) > len(outline.fields) * 2:
        return None  # with so many unknown keys, a search for each would be slow
    for name, sibling in siblings.items():
        if name in outline.fields and key in outline.field(name).fields and sibling.label.line < node.label.line:
            return name
    for name, sibling in siblings.items():
        if sibling.label.source is node.label.source and sibling.label.line == node.label.line - 1:
            # A blank that was read as an empty map has the place of its key.
            return name if sibling.blank or sibling.place == sibling.label else None
    return None
