"""Says what the YAML parser could not read, in a designer's words."""

import re

import yaml

from railwright.diagnostics import Code, Place, Report, Source
from railwright.stages.load.pitfalls import (
    CURLY_QUOTES,
    ODD_CHARACTER,
    SMART_QUOTES,
    STRAIGHT_QUOTES_HINT,
    report_unquoted_color,
)
from railwright.stages.load.text import character_name

SYNTAX = Code("syntax", "A file is not well-formed YAML.")

_UNQUOTED_COLOR = re.compile(r"[:,\[-] +(#[0-9A-Fa-f]{3,8})\b")
_ODD_SPACE = re.compile(r"[:,]([^\S \t\n])")
_CURLY_QUOTE = re.compile(f"(?:^ *|[:,-] +|[\\[{{] *)([{CURLY_QUOTES}])")
_FOREIGN_LINE = re.compile("^ *(```|<<<<<<<|>>>>>>>)")
_BULLET = re.compile("^ *([–—•])")


def report_syntax(error: yaml.MarkedYAMLError, source: Source, report: Report) -> None:
    """The parser gives a problem, and the context that it was in, each with a mark."""
    problem = error.problem or ""
    context = error.context or ""
    place = _place_of(error.problem_mark, source)
    start = _place_of(error.context_mark or error.problem_mark, source)
    first_line = start.line if "flow" in context or "key" in context else place.line
    if _report_hidden_cause(source, first_line, place.line, report):
        return
    if "escape" in problem or "hex" in problem:
        message = "A backslash has a special meaning in double quotes."
        report.error(SYNTAX, place, message, "Use single quotes, or write two.")
    elif "quoted scalar" in context:
        report.error(SYNTAX, start, "This quote is never closed.", "Add the closing quote.")
    elif "flow" in context and "node" not in context:
        _report_brackets("{}" if "mapping" in context else "[]", start, place, report)
    elif "simple key" in context:
        message = "This line has no colon after its key."
        report.error(SYNTAX, start, message, "Write key: value, with a space after the colon.")
    else:
        report.error(SYNTAX, place, *_explain_line(problem, context, place))


def _place_of(mark: yaml.Mark | None, source: Source) -> Place:
    line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
    last = max(len(source.lines) - 1, 1)
    if line > last:
        line = last
        column = len(source.lines[last - 1]) + 1
    return Place(source, line, column, line, column + 1)


def _report_brackets(brackets: str, start: Place, place: Place, report: Report) -> None:
    opening, closing = brackets[0], brackets[1]
    at_line_end = place.column > len(place.source.lines[place.line - 1])
    if place.line > start.line or at_line_end:
        message = f"This {opening} is not closed, or a comma is missing inside it."
        hint = f"Put a comma after each item, and {closing} after the last."
        report.error(SYNTAX, start, message, hint, also=[(place, f"a comma or {closing} was needed by here")])
    else:
        hint = "Put commas between items, and quotes around any value that holds : , [ ] { or }."
        report.error(SYNTAX, place, f"A comma or {closing} was expected here.", hint)


def _explain_line(problem: str, context: str, place: Place) -> tuple[str, str]:
    """A message and a hint."""
    line = place.source.lines[place.line - 1]
    before = line[: place.column - 1]
    if "mapping values" in problem:
        if ":" in before:
            return "This line has a second colon.", "Put a value that holds a colon in quotes."
        message = "This key is indented further than the line above, or that line lacks a colon and a space."
        return message, "Line up keys that belong together, and write each as key: value."
    if "block" in context and "node" not in context:
        if not before.strip():
            hint = "Indent keys that belong together by the same amount, and start every item of a list with '- '."
            return "This line does not line up with the lines above it.", hint
        hint = "If the value starts with a quote or a bracket, put all of it in quotes. Or look for a bracket too many."
        return "There is more on this line after the value has ended.", hint
    if line.startswith("\t", len(before)):
        return "A tab cannot be used here.", "Use ordinary spaces."
    if "any token" in problem or "alias" in context or "anchor" in context:
        return "A value cannot start with this sign.", "Put the value in quotes."
    return f"This is not well-formed YAML: {problem}.", "Look for a stray or missing sign just before here."


def _report_hidden_cause(source: Source, first: int, last: int, report: Report) -> bool:
    """Looks in the lines of a syntax error, and the one before, for a cause that the eye does not see."""
    for number in range(max(min(first, last - 1), 1), min(last, first + 20) + 1):
        line = source.lines[number - 1][:2000]
        if line.lstrip().startswith("#"):
            continue
        # Only these two let the parser read on into the next line.
        suspect = number >= first or _FOREIGN_LINE.search(line) or _ODD_SPACE.search(line)
        if suspect and _report_in_line(line, number, source, report):
            return True
    return False


def _report_in_line(line: str, number: int, source: Source, report: Report) -> bool:
    def place(found: re.Match[str]) -> Place:
        return Place(source, number, found.start(1) + 1, number, found.end(1) + 1)

    if found := _FOREIGN_LINE.search(line):
        cause = "a Markdown code fence" if "`" in found[1] else "a mark left by a merge conflict"
        report.error(SYNTAX, place(found), f"This line is {cause}, not YAML.", "Delete it, and any others like it.")
    elif found := _UNQUOTED_COLOR.search(line):
        report_unquoted_color(place(found), found[1], report)
    elif found := _ODD_SPACE.search(line):
        message = f"This is a {character_name(found[1])}, which YAML does not take as a space."
        report.error(ODD_CHARACTER, place(found), message, "Type an ordinary space in its place.")
    elif found := _CURLY_QUOTE.search(line):
        message = "This is a curly quote, which YAML does not take as one."
        report.error(SMART_QUOTES, place(found), message, STRAIGHT_QUOTES_HINT)
    elif found := _BULLET.search(line):
        report.error(SYNTAX, place(found), "An item of a list starts with a plain hyphen.", f"Write - for {found[1]}.")
    return found is not None
