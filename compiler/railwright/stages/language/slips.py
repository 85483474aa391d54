"""The mistakes that an expression can hold, and what their writer most likely meant."""

import ast
import difflib
import functools
import re
from collections.abc import Iterable

from railwright.diagnostics import UNKNOWN_ID, Code, listing
from railwright.diagnostics.wording import closest
from railwright.stages.language.codes import SYNTAX
from railwright.stages.language.scope import Context, Scope, Signature
from railwright.stages.language.types import fits, item_of, noun
from railwright_runtime.vocabulary import FUNCTIONS

Span = tuple[int, int] | None

_LEFT_OUT: dict[type, str] = {
    ast.Tuple: "A decimal is written with a point, and a list in square brackets.",
    ast.BitAnd: "Write `and` as a word. An id with a sign in it needs quotes here.",
    ast.BitOr: "Write `or` as a word.",
    **dict.fromkeys((ast.Pow, ast.BitXor), "The operators are + - * / // %."),
    **dict.fromkeys((ast.ListComp, ast.GeneratorExp), "Use one `for` in each pair of brackets."),
}
_ANSWERS = {"yes": "true", "on": "true", "always": "true", "no": "false", "off": "false", "never": "false"}
_ENDLESS = ("unlimited", "infinite", "infinity")


class Mistake(Exception):
    def __init__(self, code: Code, message: str, hint: str, span: Span = None) -> None:
        self.code, self.message, self.hint, self.span = code, message, hint, span


class Unknown(Exception):
    def __init__(self, kind: str, word: str, candidates: Iterable[str], span: Span = None) -> None:
        self.kind, self.word, self.candidates, self.span = kind, word, candidates, span


@functools.cache
def function_signature(name: str) -> Signature:
    head, _, result = FUNCTIONS[name].signature.partition(" -> ")
    return Signature(dict(re.findall(r"(\w+): ([\w\[\]]+)", head)), result)


def fields_of(owner: str, kind: str) -> list[str]:
    """The fields of one type that are of another, and take no arguments."""
    names = (name for name in FUNCTIONS if name.startswith(f"{owner}."))
    return [name.partition(".")[2] for name in names if function_signature(name) == ({}, kind)]


def left_out(node: ast.expr) -> str:
    """What to write in place of Python that the language lacks."""
    return _LEFT_OUT.get(
        type(node.op if isinstance(node, ast.BinOp) else node), "See docs/rules.md for what they have."
    )


def conversion(text: str, found: str, wanted: str) -> str:
    """How to get the wanted type from an expression of another."""
    if wanted == "bool":
        test = "count({}) > 0" if item_of(found) else "{} > 0" if found == "number" else "{} != None"
        return f"Say what must hold, as in `{test.format(text)}`."
    if wanted == "number" and item_of(found):
        return f"To count them, write `count({text})`."
    if f"{found}.{wanted.lower()}" in FUNCTIONS:
        return f"Write `{text}.{wanted.lower()}`."
    if f"{wanted}.{found.lower()}" in FUNCTIONS:
        return f"Write something here that gives {noun(wanted)}, or compare it with the other's `.{found.lower()}`."
    return f"Write something here that gives {noun(wanted)}."


def unknown_name(cx: Context, name: str, scope: Scope, hoped: str | None, span: Span) -> Mistake | Unknown:
    """A word that is a field of something in reach has more likely lost its owner than been misspelt."""
    if name not in cx.report.lost and name not in cx.report.removed:
        if hoped == "bool" and name.lower() in _ANSWERS:
            return Mistake(UNKNOWN_ID, f"There is no name '{name}'.", f"Write `{_ANSWERS[name.lower()]}`.", span)
        if hoped == "number" and name.lower() in _ENDLESS:
            hint = "A formula needs a number. Write one too large to be reached, such as 999."
            return Mistake(UNKNOWN_ID, f"There is no name '{name}'.", hint, span)
        if hoped == "Phase" and name in cx.ids["Color"]:
            hint = f"Name the phase by its id, or write `{name} in game.phase.tiles`."
            return Mistake(UNKNOWN_ID, f"'{name}' is a color, not a phase.", hint, span)
    plain = {each: kind for each, kind in scope.locals.items() if "." not in each}
    owners = plain | ({"self": scope.carrier.type} if scope.carrier else {}) | {"game": "game", "turn": "turn"}
    fields = [f"e.{name}"] * (f"e.{name}" in scope.locals)
    for owner, kind in owners.items():
        kinds = [kind, kind.title(), *["Holder"] * (kind in ("Player", "Company"))]
        if any(f"{each}.{name}" in FUNCTIONS or f"{each}.{name}" in cx.vars for each in kinds):
            fields.append(f"{owner}.{name}")
    if fields and not closest(name, plain) and name not in cx.report.lost and name not in cx.report.removed:
        hint = f"Did you mean {listing((f'`{each}`' for each in fields), 'or')}?"
        return Mistake(UNKNOWN_ID, f"There is no name '{name}' here.", hint, span)
    if hoped and (sort := next((each for each in ("Color", "StopKind") if name in cx.ids[each]), None)):
        for function in (each for each in FUNCTIONS if each.startswith(f"{hoped}.")):
            if function_signature(function).type == sort and name not in cx.report.lost:
                owner = next((each for each, its in plain.items() if its == hoped), "")
                hint = f"Compare `{owner}{function.removeprefix(hoped)}` with it."
                return Mistake(UNKNOWN_ID, f"'{name}' is {noun(sort)}, not {noun(hoped)}.", hint, span)
    kind = noun(hoped).partition(" ")[2] if hoped and hoped in cx.ids else "name"

    def serves(found: str) -> bool:
        return kind == "name" or fits(item_of(found) or found, str(hoped))

    near = [
        *(each for each in plain if serves(plain[each])),
        *(each for each, its in scope.params.items() if serves(its.value.type)),
    ]
    near += cx.ids.get(hoped or "", ())
    if kind == "name" or hoped == "Holder":
        near += [*cx.values, *(each for each in FUNCTIONS if "." not in each), "self", "game", "turn", "true", "false"]
    others = [each for each, its in cx.values.items() if serves(its.type)]
    others += cx.ids["Holder"] if kind == "name" or hoped in ("Player", "Company") else ()
    if not closest(name, near) and (other := closest(name, others)) and len(name) > 2:
        kind, near = "name", [other]
    return Unknown(kind, name, near, span)


def unknown_field(cx: Context, whose: str, name: str, fields: dict[str, str], span: Span) -> Mistake | Unknown:
    """A guess at a field's name is no misspelling: the nearest may mean something else, so each is explained."""
    words = set(name.split("_")) - {"is", "has"}
    akin = [field for field, full in fields.items() if full in FUNCTIONS and not words.isdisjoint(field.split("_"))]
    gone = name in cx.report.lost or name in cx.report.removed
    if len(akin) < 2 or gone or difflib.get_close_matches(name, fields, cutoff=0.8):
        return Unknown(f"field of {whose} called", name, fields, span)
    hint = " ".join(f"`{field}`: {FUNCTIONS[fields[field]].meaning}" for field in akin[:4])
    return Mistake(UNKNOWN_ID, f"There is no field of {whose} called '{name}'.", f"Is it one of these? {hint}", span)


def unquoted_id(cx: Context, text: str, span: Span) -> Mistake | None:
    """Where a mistake lies inside an id that has a sign in it, the sign is the cause."""
    for found in re.finditer(r"(?<![\w'\"&+-])\w+(?:[&+-]\w*)+", text[:2000]) if span else ():
        touches = span and found.start() <= span[0] < found.end()
        if touches and found[0] != text and any(found[0] in ids for ids in cx.ids.values()):
            message = f"The id {found[0]} has a sign in it, so it needs quotes inside an expression."
            return Mistake(SYNTAX, message, f"Write '{found[0]}'.", found.span())
    return None
