"""Reads one field as an expression: parses it, has it type-checked, and reports what is wrong with it."""

import ast
import re
import warnings
from typing import Any

from railwright.diagnostics import Place
from railwright.stages.language import codes
from railwright.stages.language.checker import Checker
from railwright.stages.language.scope import Context, Json, Path, Scope, Typed
from railwright.stages.language.slips import Mistake, Span, Unknown, unquoted_id
from railwright.stages.language.types import NONE, common, fits, item_of, list_of, noun
from railwright.stages.language.vocabulary import ASKS
from railwright_runtime.contract.trees import size

LONGEST = 2_000  # characters
LARGEST = 2_000  # parts, once parameters are filled in
DEEPEST = 30
MOST_WORK = 300_000  # parts in a whole title

_SLIPS = {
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
    r"\bif\b(?!.*\belse\b)": "A choice is written `a if condition else b`.",
}


def read(
    cx: Context, raw: Any, path: Path, scope: Scope, wanted: str | None = None, *, key: bool = False, added: int = 0
) -> Typed | None:
    """The typed tree of a field, or None once its mistake is reported. One thing may stand for a list of one.

    `added` counts characters at the start of `raw` that are not in the file.
    """
    if isinstance(raw, list):
        return _read_list(cx, raw, path, scope, wanted)
    if isinstance(raw, dict):
        hint = "If this is an expression with a colon or braces in it, put it in quotes."
        cx.report.error(codes.SYNTAX, path, "An expression belongs here, not a map.", hint, also=scope.notes)
        return None
    text, element = source(raw), item_of(wanted) or wanted
    if cx.work > MOST_WORK:
        cx.report.error(
            codes.TOO_COMPLEX, None, f"The rules have more than {MOST_WORK:,} parts in all.", "Split the title."
        )
        return None
    try:
        checker = Checker(cx, text)
        # An id needs no quotes where it is the whole field, whatever characters it has.
        if element and text in cx.ids.get(element, ()) and text not in scope.locals and text not in scope.params:
            found = Typed(text, element)
        else:
            found = checker.infer(_parse(cx, text, element), scope, wanted)
        if wanted and item_of(wanted) and not item_of(found.type) and fits(found.type, element or ""):
            found = Typed(["list", found.tree], list_of(found.type))
        if wanted and not fits(found.type, wanted):
            raise checker.mismatch(None, found, wanted)
        _measure(cx, found.tree)
    except (Unknown, Mistake) as caught:
        slip = unquoted_id(cx, text, caught.span) or caught
    else:
        return found
    where = _in_key(cx, path, text, slip.span, added) if key else path
    if isinstance(slip, Unknown):
        cx.report.unknown(where, slip.kind, slip.word, slip.candidates, span=slip.span, also=scope.notes)
    elif cx.report.locate(path) not in cx.report.mended:
        cx.report.error(slip.code, where, slip.message, slip.hint, span=slip.span, also=scope.notes)
    return None


def _in_key(cx: Context, path: Path, text: str, span: Span, added: int) -> Place | None:
    place = cx.report.locate(path, key=True)
    if place and span and span[0] >= added:
        # The file may lack quotes that were added around an id.
        return place.narrowed(text[added:].replace("'", " "), span[0] - added, span[1] - added)
    return place


def lowered(cx: Context, raw: Any, path: Path, scope: Scope, wanted: str | None = None) -> Json:
    """A field in the bundle's form. After a mistake it is a blank, so that checking can go on."""
    return packed(read(cx, raw, path, scope, wanted) or Typed(None, wanted or NONE), source(raw))


def packed(found: Typed, text: str = "") -> Json:
    return {"source": text, "type": found.type, "tree": found.tree}


def source(raw: Any) -> str:
    if isinstance(raw, list):
        return f"[{', '.join(map(source, raw))}]"
    return str(raw).lower() if isinstance(raw, bool) else str(raw).strip()


def both(*conditions: Json | None) -> Json | None:
    """The conditions that are given, joined by `and`."""
    given = [each for each in conditions if each]
    if len(given) < 2:
        return given[0] if given else None
    tree = given[-1]["tree"]
    for each in reversed(given[:-1]):
        tree = ["and", each["tree"], tree]
    return packed(Typed(tree, "bool"), " and ".join(f"({each['source']})" for each in given))


def cost(*expressions: Json | None) -> int:
    return 1 + sum(size(each["tree"]) for each in expressions if each)


def mentions(tree: Any, *kinds: str) -> list[str]:
    """The names in all parts of these kinds, such as each `value` that is asked."""
    if not isinstance(tree, list):
        return []
    return ([tree[1]] if tree[0] in kinds else []) + [name for part in tree[1:] for name in mentions(part, *kinds)]


def values_asked(tree: Any) -> list[str]:
    return mentions(tree, "value") + [name for call in mentions(tree, "call") for name in ASKS.get(call, ())]


def _read_list(cx: Context, raw: list[Any], path: Path, scope: Scope, wanted: str | None) -> Typed | None:
    if wanted and not item_of(wanted):
        hint = "An expression that starts with [ must be in quotes."
        cx.report.error(
            codes.WRONG_TYPE, path, f"This is a list, but {noun(wanted)} is needed.", hint, also=scope.notes
        )
        return None
    if raw and isinstance(raw[0], str) and re.search(r"\bfor \w+ in\b", raw[0]) and "(" not in raw[0].split(" for ")[0]:
        message = "YAML reads this as a list of its own, not as an expression."
        cx.report.error(codes.SYNTAX, path, message, 'Put it in quotes: "[...]".', also=scope.notes)
        return None
    items = [read(cx, each, (*path, index), scope, item_of(wanted)) for index, each in enumerate(raw)]
    kind: str | None = item_of(wanted) or (items[0].type if items and items[0] else NONE)
    for item in items:
        if item is None:
            return None
        kind = kind and common(kind, item.type)
    if kind is None or item_of(kind) or (items and kind == NONE):
        message, hint = "A list holds single things of one kind.", "Take out the item that differs."
        cx.report.error(codes.WRONG_TYPE, path, message, hint, also=scope.notes)
        return None
    return Typed(["list", *(item.tree for item in items if item)], list_of(kind))


def _parse(cx: Context, text: str, element: str | None) -> ast.expr:
    if len(text) > LONGEST:
        raise Mistake(
            codes.TOO_COMPLEX, f"An expression may have {LONGEST:,} characters.", "Give parts names as values."
        )
    tree: ast.expr | None = None
    fault: SyntaxError | None = None
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(re.sub(r"[\n\r\f]", " ", text), mode="eval").body
    except SyntaxError as error:
        fault = error
    except (ValueError, MemoryError, RecursionError):
        pass
    if element in cx.ids and re.fullmatch(r"[\w&+\-]+", text) and not isinstance(tree, ast.Name | ast.Constant):
        raise Unknown(noun(element).partition(" ")[2], text, cx.ids[element])
    if tree is None:
        hint = next((hint for slip, hint in _SLIPS.items() if re.search(slip, text)), "Check its brackets and quotes.")
        start = min(max((fault and fault.offset) or len(text), 1), len(text)) - 1
        span = (start, start + 1) if re.search(r"\W", text) else None
        cause = f": {fault.msg.partition('. ')[0]}" if fault and not fault.msg.startswith("invalid") else ""
        raise Mistake(codes.SYNTAX, f"This expression cannot be read{cause}.", hint, span)
    return tree


def _measure(cx: Context, tree: Any) -> None:
    level, parts = [tree], 0
    for _ in range(DEEPEST):
        parts += len(level)
        level = [part for each in level if isinstance(each, list) for part in each[1:]]
        if parts + len(level) > LARGEST or not level:
            break
    cx.work += parts
    if level:
        message = f"An expression may have {LARGEST:,} parts, nested {DEEPEST} deep."
        raise Mistake(codes.TOO_COMPLEX, message, "Give parts of it names, as values.")
