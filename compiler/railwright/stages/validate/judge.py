"""Runs jsonschema over a document, and lists what it finds. Nothing else decides whether a value is valid."""

from __future__ import annotations

import functools
import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from railwright.stages.validate.schemas import Schema, lookup

if TYPE_CHECKING:
    from jsonschema import ValidationError

DataPath = tuple[str | int, ...]
# What jsonschema calls for a keyword, with the validator, the keyword's argument, the value and the schema.
_Keyword = Callable[[Any, Any, Any, Schema], Iterable["ValidationError"] | None]

UNKNOWN = "additionalProperties"
MISSING = "required"
SIZE_LIMITS: dict[type, str] = {str: "maxLength", list: "maxItems", dict: "maxProperties"}

_COSTLY_KEYWORDS = ("items", "uniqueItems", "contains", "propertyNames", "pattern")

# The values that jsonschema has passed, each as a reference to its schema and a digest of the value. Games share
# most of their parts, and the workbench compiles a title again at every save.
_passed: set[tuple[str, bytes]] = set()
_MOST_PASSED = 50_000


class Violation(NamedTuple):
    """One keyword that one value fails."""

    path: DataPath
    keyword: str
    argument: Any  # what the schema has under the keyword
    key: str | None = None  # the key of this map that is unknown, missing or malformed


def violations(data: object, schema: Schema, limit: int) -> list[Violation]:
    """The first `limit` violations. jsonschema works lazily, so it stops there."""
    errors = _validator_class()(schema).iter_errors(data)
    return list(islice((found for error in errors for found in _violations_in(error)), limit))


def is_valid(data: object, schema: Schema) -> bool:
    return not violations(data, schema, 1)


def most_telling(found: Iterable[Violation]) -> Violation | None:
    """Of one value's violations, the one to report: a wrong type explains the others, and so does a wrong size."""
    sizes = SIZE_LIMITS.values()
    return min(found, key=lambda each: (each.keyword != "type", each.keyword not in sizes), default=None)


def _violations_in(error: ValidationError) -> Iterator[Violation]:
    path = tuple(error.absolute_path)
    keyword = str(error.validator)
    if "propertyNames" in error.absolute_schema_path:
        yield Violation(path, keyword, error.validator_value, str(error.instance))
    elif keyword == UNKNOWN:
        yield from (Violation(path, UNKNOWN, False, key) for key in _unknown_keys(error.instance, error.schema))
    elif keyword in (MISSING, "x-required"):
        yield from (Violation(path, MISSING, None, key) for key in _missing_keys(error.instance, error.validator_value))
    elif inner_errors := _errors_of_intended_branch(error):
        for inner in inner_errors:
            yield from _violations_in(inner)
    elif error.context and not _branches_of_right_type(error):
        yield Violation(path, "type", None)
    else:
        yield Violation(path, keyword, error.validator_value)


def _unknown_keys(value: Any, schema: Any) -> Iterator[str]:
    """jsonschema names these only in the text of its message."""
    patterns = schema.get("patternProperties", ())
    for key in value:
        if key not in schema.get("properties", ()) and not any(re.search(pattern, key) for pattern in patterns):
            yield key


def _missing_keys(value: Any, required: Any) -> list[str]:
    return [key for key in required if key not in value]


def _branches_of_right_type(error: ValidationError) -> list[list[ValidationError]]:
    """The errors of each branch of an `anyOf` or `oneOf` that takes this type of value."""
    branches: dict[object, list[ValidationError]] = {}
    for inner in error.context or ():
        branches.setdefault(inner.relative_schema_path[0], []).append(inner)
    return [errors for errors in branches.values() if not any(map(_is_wrong_type, errors))]


def _is_wrong_type(error: ValidationError) -> bool:
    if error.relative_path:
        return False
    if error.context:
        return not _branches_of_right_type(error)
    return str(error.validator) == "type"


def _errors_of_intended_branch(error: ValidationError) -> list[ValidationError]:
    branches = _branches_of_right_type(error)
    return branches[0] if len(branches) == 1 else []


@functools.cache
def _validator_class() -> Any:
    """JSON Schema 2020-12 with our two keywords that judge. jsonschema is slow to import, so that waits until here."""
    from jsonschema import Draft202012Validator, validators

    stock = Draft202012Validator.VALIDATORS
    keywords = {name: _unless_too_large(stock[name]) for name in _COSTLY_KEYWORDS}
    keywords[UNKNOWN] = _unless_too_large(_in_written_order(stock[UNKNOWN]))
    keywords["$ref"] = _follow_reference
    keywords["x-required"] = stock["required"]
    keywords["x-expression"] = _refuse_blanks
    extend: Callable[..., Any] = validators.extend
    return extend(Draft202012Validator, keywords)


def _unless_too_large(keyword: _Keyword) -> _Keyword:
    """A value past its size limit is refused for that alone, with no time spent on what is in it."""

    def guarded(validator: Any, argument: Any, value: Any, schema: Schema) -> Iterable[ValidationError] | None:
        limit = schema.get(SIZE_LIMITS.get(type(value), ""))
        if limit is not None and len(value) > limit:
            return None
        return keyword(validator, argument, value, schema)

    return guarded


def _in_written_order(keyword: _Keyword) -> _Keyword:
    """jsonschema takes a map's other entries as a set, so the first violations would differ from run to run."""

    def ordered(validator: Any, argument: Any, value: Any, schema: Schema) -> Iterable[ValidationError] | None:
        if not isinstance(argument, dict) or not isinstance(value, dict):
            return keyword(validator, argument, value, schema)
        entries = ({key: child} for key, child in value.items())
        return (error for entry in entries for error in keyword(validator, argument, entry, schema) or ())

    return ordered


def _follow_reference(validator: Any, reference: str, value: Any, schema: Schema) -> Iterator[ValidationError]:
    """The stock keyword resolves a reference anew for each value, which takes most of the time of a pass."""
    key = (reference, hashlib.blake2b(repr(value).encode(), digest_size=16).digest())
    if key in _passed:
        return
    sound = True
    for error in validator.descend(value, lookup(reference)):
        sound = False
        yield error
    if sound:
        if len(_passed) >= _MOST_PASSED:
            _passed.clear()
        _passed.add(key)


def _refuse_blanks(validator: Any, _: bool, value: Any, schema: Schema) -> Iterator[ValidationError]:
    """In an expression every scalar is text, so None can only be a key or an item with nothing after it."""
    if value is None:
        yield from validator.descend(value, {"type": "string"})
    elif isinstance(value, dict | list):
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(child, str):
                yield from validator.descend(child, {"x-expression": True}, path=step)
