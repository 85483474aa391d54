"""Writes Ruby literals and modules. Text is always quoted so that nothing in it is interpolated."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence

# The site allows lines of 130 characters, and all that is written here stands 8 spaces in.
_WIDTH = 122
_SHORT = 94  # A list, a hash or a text that is longer takes several lines.

# In a line of code, this stands for a space where the line may be broken. No literal holds one.
BREAK = "\0"


class Symbol(str):
    """Text that is written as a symbol."""


class Table(dict[object, object]):
    """A hash whose keys are literals. In a plain dict they are symbols."""


def literal(value: object, indent: str = "") -> str:
    """On one line if it fits."""
    if isinstance(value, dict):
        return _hash(value, indent)
    if isinstance(value, list | tuple):
        return _array(value, indent)
    if isinstance(value, Symbol):
        return f":{value}" if re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", value) else f":{_quoted(value)}"
    if isinstance(value, str):
        return f" \\\n{indent}  ".join(map(_quoted, _pieces(value)))
    return "nil" if value is None else str(value).lower()


def _hash(pairs: Mapping[object, object], indent: str) -> str:
    if not pairs:
        return "{}"
    inner = indent + "  "
    items = []
    for key, value in pairs.items():
        start = f"{literal(key, inner)} =>" if isinstance(pairs, Table) else f"{key}:"
        item = f"{start} {literal(value, inner)}"
        if any(len(line) >= _WIDTH for line in (inner + item).split("\n")):
            item = f"{start}\n{inner}  {literal(value, inner + '  ')}"
        items.append(item)
    return _bracketed("{ ", items, " }", indent)


def _array(items: Sequence[object], indent: str) -> str:
    """Plain words get Ruby's short forms: %w for strings and %i for symbols."""
    if len(items) > 1 and all(re.fullmatch("[A-Za-z0-9_]+", str(item)) for item in items):
        rows = textwrap.wrap(" ".join(map(str, items)), _SHORT, break_long_words=False)
        words = f"\n{indent}   ".join(rows)
        kinds = {type(item) for item in items}
        if kinds == {str} and max(map(len, rows)) <= _SHORT:
            return f"%w[{words}]"
        if kinds == {Symbol}:
            return f"%i[{words}]"
    return _bracketed("[", [literal(item, indent + "  ") for item in items], "]", indent)


def _bracketed(start: str, items: list[str], end: str, indent: str) -> str:
    line = f"{start}{', '.join(items)}{end}"
    if len(indent) + len(line) <= _SHORT and "\n" not in line:
        return line
    return "\n".join([start.strip(), *(f"{indent}  {item}," for item in items), indent + end.strip()])


def _pieces(text: str) -> list[str]:
    """A long text is written in pieces, which end after a space or a semicolon where they can."""
    if len(_quoted(text)) <= _SHORT:
        return [text]
    pieces = [""]
    for word in re.findall("[^ ;]*[ ;]|[^ ;]+", text):
        fits_a_line = len(_quoted(word)) <= _SHORT
        parts = [word] if fits_a_line else list(word)
        for part in parts:
            if len(_quoted(pieces[-1] + part)) > _SHORT:
                pieces.append("")
            pieces[-1] += part
    return pieces


def _quoted(text: str) -> str:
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


def inline(value: object) -> str:
    """A literal as a part of a line of code. It has a BREAK wherever it could take another line."""
    if isinstance(value, list | tuple):
        if all(type(item) is str and re.fullmatch("[A-Za-z0-9_]{1,80}", item) for item in value):
            return f"%w[{BREAK.join(value)}]"
        return f"[{f',{BREAK}'.join(map(inline, value))}]"
    if type(value) is str:
        pieces = [_quoted(piece) for piece in _pieces(value)]
        return pieces[0] if len(pieces) == 1 else f"({f' +{BREAK}'.join(pieces)})"
    return literal(value)


def block(opening: str, body: Iterable[str]) -> list[str]:
    """The lines of a method, a class or the like."""
    return [opening, *(f"  {line}".rstrip(" ") for line in body), "end"]


def _broken(line: str) -> list[str]:
    """Breaks a line of code where it must, and where it has a BREAK."""
    first, *parts = line.split(BREAK)
    indent = " " * (len(first) - len(first.lstrip(" ")) + 4)
    lines = [first]
    for part in parts:
        if len(lines[-1]) + len(part) < _WIDTH:
            lines[-1] += f" {part}"
        else:
            lines.append(indent + part)
    return lines


def source(requires: Iterable[str], openings: Sequence[str], body: Iterable[str], remarks: Iterable[str] = ()) -> str:
    """A file in which the body stands inside nested modules."""
    parts = [
        ["# frozen_string_literal: true"],
        [f"# {' '.join(remark.split())}".rstrip() for remark in remarks],
        [f"require_relative '{name}'" for name in requires],
        [
            *("  " * depth + opening for depth, opening in enumerate(openings)),
            *(("  " * len(openings) + part).rstrip() for line in body for part in _broken(line)),
            *("  " * depth + "end" for depth in reversed(range(len(openings)))),
        ],
    ]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"
