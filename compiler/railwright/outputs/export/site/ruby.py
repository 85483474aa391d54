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
        return _hash(value, indent)
    if isinstance(value, list | tuple):
        return _array(value, indent)
    if isinstance(value, Symbol):
        return f":{value}"
    if isinstance(value, str):
        return _string(value)
    return "nil" if value is None else str(value).lower()


def _hash(pairs: Mapping[object, object], indent: str) -> str:
    if not pairs:
        return "{}"
    inner = indent + "  "
    items = []
    for key, value in pairs.items():
        start = f"{literal(key, inner)} =>" if isinstance(pairs, Table) else f"{key}:"
        items.append(f"{start} {literal(value, inner)}")
    return _bracketed("{ ", items, " }", indent)


def _array(items: Sequence[object], indent: str) -> str:
    """Plain words get Ruby's short forms: %w for strings and %i for symbols."""
    if len(items) > 1 and all(re.fullmatch("[A-Za-z0-9_]+", str(item)) for item in items):
        words = " ".join(map(str, items))
        kinds = {type(item) for item in items}
        if kinds == {str}:
            return f"%w[{words}]"
        if kinds == {Symbol}:
            return f"%i[{words}]"
    return _bracketed("[", [literal(item, indent + "  ") for item in items], "]", indent)


def _bracketed(start: str, items: list[str], end: str, indent: str) -> str:
    line = f"{start}{', '.join(items)}{end}"
    if len(indent) + len(line) <= WIDTH - 16 and "\n" not in line:
        return line
    return "\n".join([start.strip(), *(f"{indent}  {item}," for item in items), indent + end.strip()])


def _string(text: str) -> str:
    if text.isprintable():
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    """As it may stand between double quotes."""
    if character in '\\"#' or not character.isprintable():
        return f"\\u{{{ord(character):x}}}"
    return character


def constants(values: Mapping[str, object]) -> list[str]:
    """Lines, with a gap around each constant that takes several."""
    lines: list[str] = []
    gap_is_due = False
    for name, value in values.items():
        text = f"{name} = {literal(value)}"
        if isinstance(value, dict | list):
            text += ".freeze"
        takes_several = "\n" in text
        if lines and (gap_is_due or takes_several):
            lines.append("")
        lines += text.split("\n")
        gap_is_due = takes_several
    return lines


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
