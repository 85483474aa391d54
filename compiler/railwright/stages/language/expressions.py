"""Reads one field as an expression: parses it, has it type-checked, and reports what is wrong with it."""

import ast
import functools
import re
import warnings
from typing import Any

from railwright.diagnostics import Place
from railwright.stages.language import codes
from railwright.stages.language.checker import Mistake, Span, UnknownName, checker_for, hints
from railwright.stages.language.context import Context
from railwright.stages.language.scope import Json, Path, Scope, Typed
from railwright.stages.language.types import NONE, bare_noun, common, fits, item_of, list_of, noun, single_type
from railwright_runtime.contract.rules import Expression, Tree
from railwright_runtime.contract.trees import size

LONGEST = 2_000  # characters
LARGEST = 2_000  # parts, once parameters are filled in
DEEPEST = 30
MOST_PARTS = 300_000  # in a whole title


def read(
    context: Context,
    raw: Any,
    path: Path,
    scope: Scope,
    wanted: str | None = None,
    *,
    key: bool = False,
    added: int = 0,
) -> Typed | None:
    """The typed tree of a field, or None once its mistake is reported. One thing may stand for a list of one.

    `key` says that the expression is the key at `path`. `added` counts characters at its start that the file lacks.
    """
    report = context.report
    if isinstance(raw, list):
        return _read_list(context, raw, path, scope, wanted)
    if isinstance(raw, dict):
        hint = "If this is an expression with a colon or braces in it, put it in quotes."
        report.error(codes.SYNTAX, path, "An expression belongs here, not a map.", hint, also=scope.notes)
        return None
    if context.parts_read > MOST_PARTS:
        message = f"The rules have more than {MOST_PARTS:,} parts in all."
        report.error(codes.TOO_COMPLEX, None, message, "Split the title.")
        return None
    text = source(raw)
    try:
        return _read_text(context, text, path, scope, wanted)
    except (UnknownName, Mistake) as caught:
        error = hints.unquoted_id(context, text, caught.span) or caught
    where = _place_in_key(context, path, text, error.span, added) if key else path
    if isinstance(error, UnknownName):
        report.unknown(where, error.kind, error.word, error.candidates, span=error.span, also=scope.notes)
    elif report.locate(path) not in report.mended:
        report.error(error.code, where, error.message, error.hint, span=error.span, also=scope.notes)
    return None


def lowered(context: Context, raw: Any, path: Path, scope: Scope, wanted: str) -> Expression:
    """A field in the bundle's form. After a mistake it is a blank, so that checking can go on."""
    found = read(context, raw, path, scope, wanted) or Typed(None, wanted)
    return expression(found.tree, found.type, source(raw))


def condition(context: Context, spec: Json, path: Path, scope: Scope, key: str = "if") -> Expression | None:
    if key not in spec:
        return None
    return lowered(context, spec[key], (*path, key), scope, "bool")


def expression(tree: Tree, kind: str, text: str = "") -> Expression:
    return {"source": text, "type": kind, "tree": tree}


def source(raw: Any) -> str:
    """A field as its writer typed it."""
    if isinstance(raw, list):
        return f"[{', '.join(map(source, raw))}]"
    if isinstance(raw, bool):
        return str(raw).lower()
    return str(raw).strip()


def both(first: Expression | None, second: Expression | None) -> Expression | None:
    """Two conditions joined by `and`. Either may be absent."""
    if first is None or second is None:
        return first or second
    return expression(["and", first["tree"], second["tree"]], "bool", f"({first['source']}) and ({second['source']})")


def cost(*expressions: Expression | None) -> int:
    """What a rule with these expressions weighs against the runtime's budget of work."""
    return 1 + sum(size(each["tree"]) for each in expressions if each)


def _read_text(context: Context, text: str, path: Path, scope: Scope, wanted: str | None) -> Typed:
    checker = checker_for(context, text, standard=context.is_standard(path))
    wanted_item = single_type(wanted) if wanted else None
    is_declared = text in scope.locals or text in scope.params
    # An id needs no quotes where it is the whole field, whatever characters it has.
    if wanted_item and text in context.ids.get(wanted_item, ()) and not is_declared:
        found = Typed(text, wanted_item)
    else:
        found = checker.infer(_parse(context, text, wanted_item), scope, wanted)
    if wanted_item and item_of(wanted) and not item_of(found.type) and fits(found.type, wanted_item):
        found = Typed(["list", found.tree], list_of(found.type))
    if wanted and not fits(found.type, wanted):
        raise checker.mismatch(None, found.type, wanted)
    _check_size(context, found.tree)
    context.use_type(found.type)
    return found


def _place_in_key(context: Context, path: Path, text: str, span: Span, added: int) -> Place | None:
    place = context.report.locate(path, key=True)
    if place and span and span[0] >= added:
        # The file may lack quotes that were added around an id.
        return place.narrowed(text[added:].replace("'", " "), span[0] - added, span[1] - added)
    return place


def _read_list(context: Context, raw: list[Any], path: Path, scope: Scope, wanted: str | None) -> Typed | None:
    """A list that YAML has parsed, in which each item is an expression."""
    report = context.report
    if wanted and not item_of(wanted):
        message = f"This is a list, but {noun(wanted)} is needed."
        hint = "An expression that starts with [ must be in quotes."
        report.error(codes.WRONG_TYPE, path, message, hint, also=scope.notes)
        return None
    if raw and _is_unquoted_comprehension(raw[0]):
        message = "YAML reads this as a list of its own, not as an expression."
        report.error(codes.SYNTAX, path, message, 'Put it in quotes: "[...]".', also=scope.notes)
        return None
    results = [read(context, each, (*path, index), scope, item_of(wanted)) for index, each in enumerate(raw)]
    items = [item for item in results if item is not None]
    if len(items) < len(results):
        return None
    item_type = _type_of_items(items, item_of(wanted))
    if item_type is None:
        message = "A list holds single things of one kind."
        report.error(codes.WRONG_TYPE, path, message, "Take out the item that differs.", also=scope.notes)
        return None
    return Typed(["list", *(item.tree for item in items)], list_of(item_type))


def _is_unquoted_comprehension(first_item: Any) -> bool:
    if not isinstance(first_item, str) or not re.search(r"\bfor \w+ in\b", first_item):
        return False
    # In `[sum(x for x in list)]`, the `for` belongs to the call.
    return "(" not in first_item.partition(" for ")[0]


def _type_of_items(items: list[Typed], wanted: str | None) -> str | None:
    """The one type that all the items of a list have, or None if they cannot stand in one list."""
    if not items:
        return wanted or NONE
    kind = wanted or items[0].type
    for item in items:
        widened = common(kind, item.type)
        if widened is None:
            return None
        kind = widened
    return None if kind == NONE or item_of(kind) else kind


def _parse(context: Context, text: str, wanted_item: str | None) -> ast.expr:
    if len(text) > LONGEST:
        message = f"An expression may have {LONGEST:,} characters."
        raise Mistake(codes.TOO_COMPLEX, message, "Give parts names as values.")
    node: ast.expr | None = None
    fault: SyntaxError | None = None
    try:
        node = _syntax_tree(text)
    except SyntaxError as error:
        fault = error
    except (ValueError, MemoryError, RecursionError):
        pass  # it is reported below, without a cause
    # Where an id is wanted, something like `B&X` is a misspelled id and not a sum.
    looks_like_an_id = re.fullmatch(r"[\w&+\-]+", text) and not isinstance(node, ast.Name | ast.Constant)
    if wanted_item in context.ids and looks_like_an_id:
        raise UnknownName(bare_noun(wanted_item), text, context.ids[wanted_item])
    if node is None:
        raise _unreadable(text, fault)
    return node


@functools.lru_cache(maxsize=2_000)
def _syntax_tree(text: str) -> ast.expr:
    """The checker only reads these, so like expressions can share one."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(re.sub(r"[\n\r\f]", " ", text), mode="eval").body


def _unreadable(text: str, fault: SyntaxError | None) -> Mistake:
    column = len(text)
    if fault and fault.offset:
        column = min(max(fault.offset, 1), len(text))
    is_one_word = not re.search(r"\W", text)
    span = None if is_one_word else (column - 1, column)
    cause = ""
    if fault and not fault.msg.startswith("invalid"):
        cause = f": {fault.msg.partition('. ')[0]}"
    return Mistake(codes.SYNTAX, f"This expression cannot be read{cause}.", hints.unreadable(text), span)


def _check_size(context: Context, tree: Tree) -> None:
    """Counts level by level and stops early, since parameters that name each other can make a tree enormous."""
    level = [tree]
    parts = 0
    for _ in range(DEEPEST):
        parts += len(level)
        level = [part for each in level if isinstance(each, list) for part in each[1:]]
        if not level or parts + len(level) > LARGEST:
            break
    context.parts_read += parts
    if level:
        message = f"An expression may have {LARGEST:,} parts, nested {DEEPEST} deep."
        raise Mistake(codes.TOO_COMPLEX, message, "Give parts of it names, as values.")
