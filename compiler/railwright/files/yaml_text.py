"""Writes YAML as an author would: one thing a line, with comments, and quotes only where they are needed."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

WIDTH = 120

# Text needs no quotes if it is bare, and is not a word that YAML would read as another type.
_BARE = re.compile(r"[^\W_][\w .&+/'()=<>*-]*(?<! )")
_TYPED = re.compile("null|true|false", re.IGNORECASE)


class Block(dict[str, Any]):
    """A map that gets a line for each key."""


class Lines(list[str]):
    """A list that gets a line for each item, written as it is."""


class Comment(str):
    """As a key of a Block, a heading over the entries after it."""


def document(fields: Mapping[str, Any], heading: Iterable[str] = ()) -> str:
    """The text of a file. Each line of `heading` becomes a comment at its top."""
    comments = [f"# {line}" for line in heading]
    return "\n".join([*comments, *_block(fields, "")]) + "\n"


def _block(fields: Mapping[str, Any], indent: str) -> Iterator[str]:
    for index, (key, value) in enumerate(fields.items()):
        if isinstance(key, Comment):
            lines = [f"{indent}# {key}"]
            stands_apart = True
        else:
            lines = _entry(key, value, indent)
            stands_apart = not indent and isinstance(value, dict) and len(lines) > 1
        if stands_apart and index > 0:
            yield ""
        yield from lines


def _entry(key: object, value: object, indent: str) -> list[str]:
    """One key with its value: on one line if it fits, unless it is a Block or Lines."""
    start = f"{indent}{_inline(key)}:"
    one_line = f"{start} {_inline(value)}"
    too_wide = len(one_line) > WIDTH
    if isinstance(value, dict) and value and (isinstance(value, Block) or too_wide):
        return [start, *_block(value, indent + "  ")]
    if isinstance(value, Lines):
        return [start, *(f"{indent}  - {item}" for item in value)]
    if isinstance(value, list) and too_wide:
        return [start, *(f"{indent}  - {_inline(item)}" for item in value)]
    return [one_line]


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, str) and _BARE.fullmatch(value) and not _TYPED.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=False)
