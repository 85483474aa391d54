"""Judges a value by one schema keyword.

Importing and calling jsonschema would take a third of a cold `check`, so values that plainly pass never reach it.
It has the last word on all the others.
"""

import re
from collections.abc import Callable
from typing import Any

from railwright.stages.validate.schemas import Schema, validator

TYPES: dict[type, str] = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
    type(None): "null",
}

_PASSES: dict[str, Callable[[Any, Any], object]] = {
    "type": lambda value, types: TYPES[type(value)] in ([types] if isinstance(types, str) else types),
    "enum": lambda value, allowed: isinstance(value, str) and value in allowed,
    "const": lambda value, only: type(value) in (str, int, bool) and type(value) is type(only) and value == only,
    "not": lambda value, part: isinstance(value, str | list) and part.keys() == {"enum"} and value not in part["enum"],
    "minimum": lambda value, least: not isinstance(value, int | float) or value >= least,
    "maximum": lambda value, most: not isinstance(value, int | float) or value <= most,
    "minLength": lambda value, least: not isinstance(value, str) or len(value) >= least,
    "maxLength": lambda value, most: not isinstance(value, str) or len(value) <= most,
    "pattern": lambda value, pattern: not isinstance(value, str) or re.search(pattern, value),
    "minItems": lambda value, least: not isinstance(value, list) or len(value) >= least,
    "minProperties": lambda value, least: not isinstance(value, dict) or len(value) >= least,
    "uniqueItems": lambda value, _: (
        not isinstance(value, list) or len({item for item in value if isinstance(item, str)}) == len(value)
    ),
}

# The keywords that judge a value itself. The checker walks those that lead to other schemas.
ASSERTIONS = {*_PASSES, "anyOf", "oneOf", "contains", "dependentRequired", "dependentSchemas", "multipleOf"}
ASSERTIONS |= {"exclusiveMinimum", "exclusiveMaximum"}


def holds(keyword: str, argument: Any, value: Any, part: Schema) -> bool:
    if keyword in _PASSES and _PASSES[keyword](value, argument):
        return True
    judge = validator("title")
    return next(iter(judge.VALIDATORS[keyword](judge, argument, value, part) or ()), None) is None
