"""Writes Ruby literals and modules. Text is always quoted so that nothing in it is interpolated."""

import re
from collections.abc import Iterable, Mapping, Sequence

WIDTH = 110


class Symbol(str):
    """Only for names that this package spells itself."""


class Table(dict[object, object]):
    """A hash whose keys are literals. In a plain dict they are symbols."""


def literal(value: object, indent: str = "") -> str:
    """On one line if it fits."""
    if isinstance(value, dict):
        keys = (f"{literal(key, indent + '  ')} =>" if isinstance(value, Table) else f"{key}:" for key in value)
        items = [f"{key} {literal(item, indent + '  ')}" for key, item in zip(keys, value.values(), strict=True)]
        return _bracketed("{ ", items, " }", indent) if items else "{}"
    if isinstance(value, list | tuple):
        for kind, mark in ((str, "w"), (Symbol, "i")):
            if len(value) > 1 and all(type(item) is kind and re.fullmatch("[A-Za-z0-9_]+", item) for item in value):
                return f"%{mark}[{' '.join(value)}]"
        return _bracketed("[", [literal(item, indent + "  ") for item in value], "]", indent)
    if isinstance(value, Symbol):
        return f":{value}"
    if isinstance(value, str):
        return _string(value)
    return "nil" if value is None else str(value).lower()


def _bracketed(start: str, items: list[str], end: str, indent: str) -> str:
    line = f"{start}{', '.join(items)}{end}"
    if len(indent) + len(line) <= WIDTH - 16 and "\n" not in line:
        return line
    return "\n".join([start.strip(), *(f"{indent}  {item}," for item in items), indent + end.strip()])


def _string(text: str) -> str:
    if text.isprintable():
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
    escaped = (f"\\u{{{ord(c):x}}}" if c in '\\"#' or not c.isprintable() else c for c in text)
    return f'"{"".join(escaped)}"'


def constants(values: Mapping[str, object]) -> list[str]:
    """Lines, with a gap around each constant that takes several."""
    lines: list[str] = []
    for name, value in values.items():
        text = f"{name} = {literal(value)}{'.freeze' if isinstance(value, dict | list) else ''}".split("\n")
        gap = [""] * (len(text) > 1)
        lines += (gap if lines and lines[-1] else []) + text + gap
    return lines[:-1] if lines and not lines[-1] else lines


def source(requires: Iterable[str], openings: Sequence[str], body: Iterable[str], remarks: Iterable[str] = ()) -> str:
    """A file in which the body stands inside nested modules."""
    parts = [
        ["# frozen_string_literal: true"],
        [f"# {' '.join(remark.split())}".rstrip() for remark in remarks],
        [f"require_relative '{name}'" for name in requires],
        [
            *("  " * depth + opening for depth, opening in enumerate(openings)),
            *(("  " * len(openings) + line).rstrip() for line in body),
            *("  " * depth + "end" for depth in reversed(range(len(openings)))),
        ],
    ]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"
