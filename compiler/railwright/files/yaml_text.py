"""Writes YAML as an author would: one thing a line, with comments, and quotes only where they are needed."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

WIDTH = 120

_BARE = re.compile(r"[^\W_][\w .&+/'()=<>*-]*(?<! )")
_TYPED = re.compile("null|true|false", re.IGNORECASE)


class Block(dict[str, Any]):
    """A map that gets a line for each key."""


class Lines(list[str]):
    """A list that gets a line for each item, written as it is."""


class Comment(str):
    """As a key of a Block, a heading over the entries after it."""


def document(fields: Mapping[str, Any], heading: Iterable[str] = ()) -> str:
    return "\n".join([*(f"# {line}" for line in heading), *_block(fields, "")]) + "\n"


def _block(fields: Mapping[str, Any], indent: str) -> Iterator[str]:
    for index, (key, value) in enumerate(fields.items()):
        if isinstance(key, Comment):
            yield from [""] * bool(index) + [f"{indent}# {key}"]
            continue
        start = f"{indent}{_inline(key)}:"
        whole = f"{start} {_inline(value)}"
        if isinstance(value, dict) and value and (isinstance(value, Block) or len(whole) > WIDTH):
            yield from [""] * bool(index and not indent) + [start]
            yield from _block(value, indent + "  ")
        elif isinstance(value, Lines) or (isinstance(value, list) and len(whole) > WIDTH):
            yield start
            yield from (f"{indent}  - {item if isinstance(value, Lines) else _inline(item)}" for item in value)
        else:
            yield whole


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, str) and _BARE.fullmatch(value) and not _TYPED.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=False)
