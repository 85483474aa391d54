"""What the writer of a faulty expression most likely meant."""

import ast
import difflib
import re

from railwright.diagnostics import UNKNOWN_ID, listing
from railwright.diagnostics.wording import closest
from railwright.stages.language import codes
from railwright.stages.language.checker.errors import Mistake, Span, UnknownName
from railwright.stages.language.context import Context
from railwright.stages.language.scope import EVENT, Scope, function_signature, functions_of, global_functions
from railwright.stages.language.types import bare_noun, fits, item_of, noun, owner_types, single_type
from railwright_runtime.vocabulary import FUNCTIONS

_UNSUPPORTED: dict[type, str] = {
    ast.Tuple: "A decimal is written with a point, and a list in square brackets.",
    ast.BitAnd: "Write `and` as a word. An id with a sign in it needs quotes here.",
    ast.BitOr: "Write `or` as a word.",
    ast.Pow: "The operators are + - * / // %.",
    ast.BitXor: "The operators are + - * / // %.",
    ast.ListComp: "Use one `for` in each pair of brackets.",
    ast.GeneratorExp: "Use one `for` in each pair of brackets.",
}

# Patterns in an expression that cannot be parsed. The first that matches gives the hint.
_UNREADABLE = {
    r"(?<![=!<>])=(?![=<>])": "To compare, write ==.",
    r"&&|\|\||!(?!=)": "Write and, or and not as words.",
    r"\b(AND|OR|NOT|And|Or|Not)\b": "Write and, or and not in small letters.",
    r"[\w)] [x×] [\w(]|×|÷": "Multiply with * and divide with /.",
    r"≥|≤|≠|=>|=<|<>": "Compare with >=, <= and !=.",
    r"[“”‘’]": "Use straight quotes.",
    r"^\s*\d+[oO]+\d*\s*$": "It has the letter O where a zero belongs.",
    r"\d\s*%(?!\s*[\d(])": "Leave out the percent sign. 50% of a company is 50, and to multiply by 50%, write 0.5.",
    r"\b(is|is not) an? (player|company)\b": "Ask with `.is_player` or `.is_company`, as in `source.is_company`.",
    r"\bis (not )?an? \w": "Compare with == or !=, as in `stop.kind == town`.",
    r"[\w)\]](?<!\band)(?<!\bor)(?<!\bif)(?<!\bis)(?<!\belse) not (?!in\b)": "To say that two things differ, write !=.",
    r"^\W?\s*\d+\s*[^\W\d]*%?$": "Write the number alone, without a currency or a percent sign.",
    r"\bif\b(?!.*\belse\b)|\bthen\b": "A choice is written `a if condition else b`.",
}

_WORDS_FOR_TRUTH = {"yes": "true", "on": "true", "always": "true", "no": "false", "off": "false", "never": "false"}
_WORDS_FOR_NUMBERS = {"none": 0, "once": 1, "one": 1, "twice": 2, "two": 2, "three": 3, "double": 2, "half": 0.5}
_WORDS_FOR_NO_LIMIT = ("unlimited", "infinite", "infinity")
_ID_WITH_A_SIGN = re.compile(r"(?<![\w'\"&+-])\w+(?:[&+-]\w*)+")
_LONGEST_SEARCH = 2_000  # characters
_MOST_FIELDS_EXPLAINED = 4


def unreadable(text: str) -> str:
    for pattern, hint in _UNREADABLE.items():
        if re.search(pattern, text):
            return hint
    return "Check its brackets and quotes."


def unsupported_syntax(node: ast.expr) -> str:
    """What to write in place of Python that the language lacks."""
    part = node.op if isinstance(node, ast.BinOp) else node
    return _UNSUPPORTED.get(type(part), "The section Expressions of docs/rules.md shows what can be written.")


def conversion(text: str, found: str, wanted: str) -> str:
    """How to get the wanted type from an expression of another."""
    if wanted == "bool":
        return f"Say what must hold, as in `{_as_a_condition(text, found)}`."
    if wanted == "number" and item_of(found):
        return f"To count them, write `count({text})`."
    if f"{found}.{wanted.lower()}" in FUNCTIONS:
        return f"Write `{text}.{wanted.lower()}`."
    if f"{wanted}.{found.lower()}" in FUNCTIONS:
        return f"Write something here that gives {noun(wanted)}, or compare it with the other's `.{found.lower()}`."
    return f"Write something here that gives {noun(wanted)}."


def _as_a_condition(text: str, kind: str) -> str:
    if item_of(kind):
        return f"count({text}) > 0"
    return f"{text} > 0" if kind == "number" else f"{text} != None"


def unknown_name(context: Context, name: str, scope: Scope, expected: str | None, span: Span) -> Mistake | UnknownName:
    """The error for a name that means nothing here. A likelier cause comes before a misspelling."""
    cause = None
    if not _was_dropped(context, name):
        cause = _everyday_word(context, name, expected) or _field_without_owner(context, name, scope)
    if cause is None and expected and name not in context.report.lost:
        cause = _property_for_thing(context, name, scope, expected)
    if cause:
        message, hint = cause
        return Mistake(UNKNOWN_ID, message, hint, span)
    kind, candidates = _spelling_candidates(context, name, scope, expected)
    return UnknownName(kind, name, candidates, span)


def _was_dropped(context: Context, name: str) -> bool:
    """Whether the name was declared, but is malformed or was removed by a variant. The report explains those."""
    return name in context.report.lost or name in context.report.removed


def _everyday_word(context: Context, name: str, expected: str | None) -> tuple[str, str] | None:
    if expected == "bool" and name.lower() in _WORDS_FOR_TRUTH:
        return f"There is no name '{name}'.", f"Write `{_WORDS_FOR_TRUTH[name.lower()]}`."
    if expected == "number" and name.lower() in _WORDS_FOR_NUMBERS:
        return f"There is no name '{name}'.", f"Write it as a figure: {_WORDS_FOR_NUMBERS[name.lower()]}."
    if expected == "number" and name.lower() in _WORDS_FOR_NO_LIMIT:
        hint = "A formula needs a number. Write one too large to be reached, such as 999."
        return f"There is no name '{name}'.", hint
    if expected == "Phase" and name in context.ids["Color"]:
        return f"'{name}' is a color, not a phase.", f"Name the phase by its id, or write `{name} in game.phase.tiles`."
    return None


def _field_without_owner(context: Context, name: str, scope: Scope) -> tuple[str, str] | None:
    """For `cash` where `company.cash` was meant."""
    owners = scope.plain_locals()
    if scope.carrier:
        owners["self"] = scope.carrier.type
    owners |= {"game": "game", "turn": "turn"}
    fields = [EVENT + name] if name in scope.event_facts() else []
    for owner, kind in owners.items():
        full_names = [f"{each}.{name}" for each in (*owner_types(kind), kind.title())]
        if any(each in FUNCTIONS or each in context.vars for each in full_names):
            fields.append(f"{owner}.{name}")
    if not fields or closest(name, scope.plain_locals()):
        return None
    return f"There is no name '{name}' here.", f"Did you mean {listing((f'`{each}`' for each in fields), 'or')}?"


def _property_for_thing(context: Context, name: str, scope: Scope, expected: str) -> tuple[str, str] | None:
    """For `tile == green` where `tile.color == green` was meant."""
    kind = next((each for each in ("Color", "StopKind") if name in context.ids[each]), None)
    if kind is None:
        return None
    for field in functions_of(expected):
        if function_signature(f"{expected}.{field}").type == kind:
            owner = next((local for local, its_type in scope.plain_locals().items() if its_type == expected), "")
            return f"'{name}' is {noun(kind)}, not {noun(expected)}.", f"Compare `{owner}.{field}` with it."
    return None


def _spelling_candidates(context: Context, name: str, scope: Scope, expected: str | None) -> tuple[str, list[str]]:
    """What kind of name is unknown, and the names that it may be a misspelling of."""
    id_type = expected if expected in context.ids else None

    def would_do(kind: str) -> bool:
        return id_type is None or fits(single_type(kind), id_type)

    near = [local for local, kind in scope.plain_locals().items() if would_do(kind)]
    near += [word for word, param in scope.params.items() if would_do(param.value.type)]
    if id_type:
        near += context.ids[id_type]
    if id_type in (None, "Holder"):
        near += [*context.values, *global_functions(), "self", "game", "turn", "true", "false"]

    farther = [value for value, signature in context.values.items() if would_do(signature.type)]
    if id_type in (None, "Player", "Company"):
        farther += context.ids["Holder"]
    if len(name) > 2 and not closest(name, near):
        other = closest(name, farther)
        if other:
            return "name", [other]
    return (bare_noun(id_type) if id_type else "name"), near


def unknown_field(context: Context, whose: str, name: str, fields: dict[str, str], span: Span) -> Mistake | UnknownName:
    """A guess at a field's name is no misspelling: the nearest may mean something else, so each is explained.

    `fields` maps each field to its full name.
    """
    words = set(name.split("_")) - {"is", "has"}
    related = [field for field, full in fields.items() if full in FUNCTIONS and not words.isdisjoint(field.split("_"))]
    if len(related) < 2 and not _was_dropped(context, name) and not closest(name, fields):
        hint = f"Choose from {listing(fields, 'or')}. To keep a figure of your own, declare it under `vars`."
        return Mistake(UNKNOWN_ID, f"There is no field of {whose} called '{name}'.", hint, span)
    if len(related) < 2 or _was_dropped(context, name) or difflib.get_close_matches(name, fields, cutoff=0.8):
        return UnknownName(f"field of {whose} called", name, fields, span)
    meanings = [f"`{field}`: {FUNCTIONS[fields[field]].meaning}" for field in related[:_MOST_FIELDS_EXPLAINED]]
    hint = f"Is it one of these? {' '.join(meanings)}"
    return Mistake(UNKNOWN_ID, f"There is no field of {whose} called '{name}'.", hint, span)


def unquoted_id(context: Context, text: str, span: Span) -> Mistake | None:
    """Where a mistake lies inside an id that has a sign in it, the sign is the cause."""
    if span is None:
        return None
    for found in _ID_WITH_A_SIGN.finditer(text[:_LONGEST_SEARCH]):
        word = found[0]
        if found.start() <= span[0] < found.end() and word != text and context.is_id(word):
            message = f"The id {word} has a sign in it, so it needs quotes inside an expression."
            return Mistake(codes.SYNTAX, message, f"Write '{word}'.", found.span())
    return None
