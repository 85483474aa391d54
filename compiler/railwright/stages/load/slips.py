"""YAML that is legal but does not mean what its writer meant, and plain words for YAML that is not legal."""

import re
from itertools import pairwise

import yaml

from railwright.diagnostics import Code, Node, Place, Report, Source
from railwright.diagnostics.wording import quote
from railwright.stages.load.text import character_name

SYNTAX = Code("syntax", "A file is not well-formed YAML.")
NEEDS_QUOTES = Code("needs-quotes", "A comma or a # cuts a value short, because the value is not in quotes.")
SMART_QUOTES = Code("smart-quotes", "A value is in curly quotes, which YAML takes as part of the text.")
ODD_CHARACTER = Code("odd-character", "A key holds an invisible character, or a special space stands for a plain one.")

_OPENING = "“”„‘’‚«»"
_STRAIGHT = 'Use straight quotes, "like this", and turn off smart quotes in your editor.'
_HASH_VALUE = re.compile(r"[:,\[-] +(#[0-9A-Fa-f]{3,8})\b")
_ODD_SPACE = re.compile(r"[:,]([^\S \t\n])")


def check_key(text: str, place: Place, report: Report) -> str:
    """The key as it was meant."""
    if not text.isprintable():
        odd = next(character for character in text if not character.isprintable())
        message = f"The key {quote(text)} holds a {character_name(odd)}."
        report.error(ODD_CHARACTER, place, message, "Delete it, or type an ordinary space in its place.")
        return "".join(filter(str.isprintable, text))
    if len(text) > 2 and text[0] in _OPENING and text[-1] in _OPENING:
        report.error(SMART_QUOTES, place, f"The key {text} is in curly quotes.", _STRAIGHT)
        return text[1:-1]
    return text


def check_unquoted(node: Node, text: str, report: Report) -> None:
    """Reports slips in a scalar without quotes, and mends it so that they cause no second error."""
    place = node.place
    if not text.isascii():
        if text[0] in _OPENING and (text[-1] in _OPENING or not any(mark in text[1:] for mark in _OPENING)):
            report.error(SMART_QUOTES, place, f"{quote(text)} is in curly quotes, which would be kept.", _STRAIGHT)
            node.value = text.strip(_OPENING)
        elif odd := next((end for end in (text[0], text[-1]) if not end.isprintable()), None):
            message = f"{quote(text)} begins or ends with a {character_name(odd)}."
            report.error(ODD_CHARACTER, place, message, "Delete it, or type an ordinary space in its place.")
            node.value = text.strip(odd)
        return
    lines = place.source.lines
    if place.end_line > len(lines):
        return
    rest = lines[place.end_line - 1][place.end_column - 1 : place.end_column + 40]
    if "#" not in rest:
        return
    if not text and (found := re.match(r" *(#[0-9A-Fa-f]{3,8})\b", rest)):
        start = place.end_column + found.start(1)
        node.value, node.place = found[1], Place(place.source, place.line, start, place.line, start + len(found[1]))
        _report_hash(node.place, found[1], report)
    elif text and not text.isdigit() and re.match(r" #\d", rest):
        message = f"A # starts a comment, so this reads as just {quote(text)}."
        report.warning(NEEDS_QUOTES, place, message, "Put the whole text in quotes, or put a space after the #.")


def _report_hash(place: Place, color: str, report: Report) -> None:
    report.error(NEEDS_QUOTES, place, f"A # starts a comment, so {color} is not read.", f'Write "{color}", in quotes.')


def is_open(node: Node) -> bool:
    """An unquoted scalar that ends inside parentheses."""
    return isinstance(node.value, str) and not node.quoted and node.value.count("(") > node.value.count(")")


def rejoin(first: Node, rest: Node) -> None:
    """Puts back together a value that a comma cut in two."""
    tight = (rest.place.line, rest.place.column) == (first.place.end_line, first.place.end_column + 1)
    first.value = f"{first.value}{',' if tight else ', '}{rest.value}"
    first.place = first.place._replace(end_line=rest.place.end_line, end_column=rest.place.end_column)


def report_split(node: Node, report: Report) -> None:
    text = str(node.value)
    report.mended.add(node.place)
    if re.fullmatch(r"-?\d+(,\d+)+", text):
        message = f"The comma in {quote(text)} ends the number, so the rest is read as a key."
        hint = "Write a whole number with no comma, such as 1200."
        if re.fullmatch(r"-?[1-9]\d*(,\d{3})+", text):
            node.value = text.replace(",", "")
        elif len(text) < 80:
            hint += f" If it is several numbers, write [{text.replace(',', ', ')}]."
        report.error(NEEDS_QUOTES, node.place, message, hint)
    else:
        message = f"Inside {{ }} or [ ] a comma ends a value, so {quote(text)} is cut apart."
        hint = f'Put it in quotes: "{text}".' if len(text) < 80 else "Put it in quotes."
        if re.fullmatch(r"[\w+&-]{1,20}(, ?[\w+&-]{1,20}){1,5}", text):
            hint = f'If it is a list, write [{text}]. If it is one text, write "{text}".'
        elif "(" not in text:
            hint += " If what follows the comma is a key, give it a colon and a value."
        report.error(NEEDS_QUOTES, node.place, message, hint)


def check_numbers(items: list[Node], report: Report) -> None:
    """Warns of `[10, 12,5]`, where one comma is unlike the others."""
    pairs = [(a, b) for a, b in pairwise(items) if a.place.end_line == b.place.line]
    tight = [(a, b) for a, b in pairs if b.place.column == a.place.end_column + 1]
    if len(tight) < len(pairs):
        for a, b in tight:
            if all(isinstance(item.value, str) and item.value.isdigit() and not item.quoted for item in (a, b)):
                message = f"'{a.value},{b.value}' is read as two numbers, {a.value} and {b.value}."
                hint = "If that is right, put a space after the comma. One number is written whole, with no comma."
                report.warning(NEEDS_QUOTES, a.place._replace(end_column=b.place.end_column), message, hint)
                return


def report_syntax(error: yaml.MarkedYAMLError, source: Source, report: Report) -> None:
    """Says what the parser tripped over, in a designer's words."""

    def at(mark: yaml.Mark | None) -> Place:
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        last = max(len(source.lines) - 1, 1)
        if line > last:
            line, column = last, len(source.lines[last - 1]) + 1
        return Place(source, line, column, line, column + 1)

    place, start = at(error.problem_mark), at(error.context_mark or error.problem_mark)
    problem, context = error.problem or "", error.context or ""
    if _report_hidden_cause(source, start.line if "flow" in context or "key" in context else place.line, place, report):
        return
    line = source.lines[place.line - 1]
    here = line[place.column - 1 : place.column]
    starts_line = not line[: place.column - 1].strip()
    also = []
    if "quoted scalar" in context and "escape" not in problem and "hex" not in problem:
        place, message, hint = start, "This quote is never closed.", "Add the closing quote."
    elif "escape" in problem or "hex" in problem:
        message, hint = "A backslash has a special meaning in double quotes.", "Use single quotes, or write two."
    elif "flow" in context and "node" not in context:
        pair = "{}" if "mapping" in context else "[]"
        if place.line > start.line or not here:
            also = [(place, f"a comma or {pair[1]} was needed by here")]
            place, message = start, f"This {pair[0]} is not closed, or a comma is missing inside it."
            hint = f"Put a comma after each item, and {pair[1]} after the last."
        else:
            message = f"A comma or {pair[1]} was expected here."
            hint = "Put commas between items, and quotes around any value that holds : , [ ] { or }."
    elif "simple key" in context:
        place, message, hint = (
            start,
            "This line has no colon after its key.",
            "Write key: value, with a space after the colon.",
        )
    elif "mapping values" in problem and line.index(":") + 1 < place.column:
        message, hint = "This line has a second colon.", "Put a value that holds a colon in quotes."
    elif "mapping values" in problem:
        message = "This key is indented further than the line above, or that line lacks a colon and a space."
        hint = "Line up keys that belong together, and write each as key: value."
    elif starts_line and "block" in context and "node" not in context:
        message = "This line does not line up with the lines above it."
        hint = "Indent keys that belong together by the same amount, and start every item of a list with '- '."
    elif "block" in context and "node" not in context:
        message = "There is more on this line after the value has ended."
        hint = "If the value starts with a quote or a bracket, put all of it in quotes. Or look for a bracket too many."
    elif here == "\t":
        message, hint = "A tab cannot be used here.", "Use ordinary spaces."
    elif "any token" in problem or "alias" in context or "anchor" in context or "block scalar" in context:
        message, hint = "A value cannot start with this sign.", "Put the value in quotes."
    else:
        message, hint = (
            f"This is not well-formed YAML: {problem}.",
            "Look for a stray or missing sign just before here.",
        )
    report.error(SYNTAX, place, message, hint, also=also)


def _report_hidden_cause(source: Source, first: int, place: Place, report: Report) -> bool:
    """Looks near a syntax error for a slip that the eye does not see."""
    for number in range(max(min(first, place.line - 1), 1), min(place.line, first + 20) + 1):
        line = source.lines[number - 1][:2000]

        def at(found: re.Match[str], number: int = number) -> Place:
            return Place(source, number, found.start(1) + 1, number, found.end(1) + 1)

        if line.lstrip().startswith("#"):
            continue
        if found := re.match(" *(```|<<<<<<<|>>>>>>>)", line):
            cause = "a Markdown code fence" if "`" in found[1] else "a mark left by a merge conflict"
            report.error(SYNTAX, at(found), f"This line is {cause}, not YAML.", "Delete it, and any others like it.")
        elif number < first and not _ODD_SPACE.search(line):
            continue
        elif found := _HASH_VALUE.search(line):
            _report_hash(at(found), found[1], report)
        elif found := _ODD_SPACE.search(line):
            message = f"This is a {character_name(found[1])}, which YAML does not take as a space."
            report.error(ODD_CHARACTER, at(found), message, "Type an ordinary space in its place.")
        elif found := re.search(f"(?:^ *|[:,-] +|[\\[{{] *)([{_OPENING}])", line):
            report.error(SMART_QUOTES, at(found), "This is a curly quote, which YAML does not take as one.", _STRAIGHT)
        elif found := re.match(" *([–—•])", line):
            report.error(SYNTAX, at(found), "An item of a list starts with a plain hyphen.", f"Write - for {found[1]}.")
        else:
            continue
        return True
    return False
