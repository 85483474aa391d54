"""YAML that is legal but does not mean what its writer meant."""

import re
from itertools import pairwise

from railwright.diagnostics import Code, Node, Place, Report
from railwright.diagnostics.wording import quote
from railwright.stages.load.text import character_name

NEEDS_QUOTES = Code("needs-quotes", "A comma, a # or a & cuts a value short, because the value is not in quotes.")
SMART_QUOTES = Code("smart-quotes", "A value is in curly quotes, which YAML takes as part of the text.")
ODD_CHARACTER = Code("odd-character", "A key holds an invisible character, or a special space stands for a plain one.")

CURLY_QUOTES = "“”„‘’‚«»"
STRAIGHT_QUOTES_HINT = 'Use straight quotes, "like this", and turn off smart quotes in your editor.'
_RETYPE_HINT = "Delete it, or type an ordinary space in its place."


def check_key(text: str, place: Place, report: Report) -> str:
    """The key as it was meant."""
    if not text.isprintable():
        odd = next(character for character in text if not character.isprintable())
        message = f"The key {quote(text)} holds a {character_name(odd)}."
        report.error(ODD_CHARACTER, place, message, _RETYPE_HINT)
        return "".join(filter(str.isprintable, text))
    if len(text) > 2 and text[0] in CURLY_QUOTES and text[-1] in CURLY_QUOTES:
        report.error(SMART_QUOTES, place, f"The key {text} is in curly quotes.", STRAIGHT_QUOTES_HINT)
        return text[1:-1]
    return text


def check_unquoted(node: Node, text: str, report: Report) -> None:
    """Reports pitfalls in a scalar without quotes, and mends it so that they cause no second error."""
    _check_comment(node, text, report)
    if not text.isascii():
        _check_ends(node, text, report)


def _check_ends(node: Node, text: str, report: Report) -> None:
    # Text such as “Big” Four starts with a curly quote on purpose.
    closed_early = text[-1] not in CURLY_QUOTES and any(mark in text[1:] for mark in CURLY_QUOTES)
    if text[0] in CURLY_QUOTES and not closed_early:
        message = f"{quote(text)} is in curly quotes, which would be kept."
        report.error(SMART_QUOTES, node.place, message, STRAIGHT_QUOTES_HINT)
        node.value = text.strip(CURLY_QUOTES)
    elif odd := next((end for end in (text[0], text[-1]) if not end.isprintable()), None):
        message = f"{quote(text)} begins or ends with a {character_name(odd)}."
        report.error(ODD_CHARACTER, node.place, message, _RETYPE_HINT)
        node.value = text.strip(odd)


def _check_comment(node: Node, text: str, report: Report) -> None:
    """Looks for a # that was meant as part of the value."""
    place = node.place
    rest = place.text_after(40)
    if "#" not in rest:
        return
    color = re.match(r" *(#[0-9A-Fa-f]{3,8})\b", rest)
    if color and not text:
        start = place.end_column + color.start(1)
        node.value = color[1]
        node.place = Place(place.source, place.line, start, place.line, start + len(color[1]))
        report_unquoted_color(node.place, color[1], report)
    elif text and not text.isdigit() and re.match(r" #\d", rest):
        message = f"A # starts a comment, so this reads as just {quote(text)}."
        report.warning(NEEDS_QUOTES, place, message, "Put the whole text in quotes, or put a space after the #.")


def report_unquoted_color(place: Place, color: str, report: Report) -> None:
    report.error(NEEDS_QUOTES, place, f"A # starts a comment, so {color} is not read.", f'Write "{color}", in quotes.')


def warn_of_unused_anchor(name: str, node: Node, report: Report) -> None:
    """For a scalar such as `&Co Railway`, whose first word YAML takes as a mark for aliases."""
    text = str(node.value)
    if text.isdigit():
        return  # the mark cannot have been part of a number
    message = f"A & starts an anchor, so &{name} is not part of this value, which reads as just {quote(text)}."
    report.warning(NEEDS_QUOTES, node.place, message, "Put the whole text in quotes, or take the anchor out.")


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
    pairs = [(left, right) for left, right in pairwise(items) if left.place.end_line == right.place.line]
    tight = [(left, right) for left, right in pairs if right.place.column == left.place.end_column + 1]
    if len(tight) == len(pairs):
        return
    for left, right in tight:
        if _is_digits(left) and _is_digits(right):
            message = f"'{left.value},{right.value}' is read as two numbers, {left.value} and {right.value}."
            hint = "If that is right, put a space after the comma. One number is written whole, with no comma."
            report.warning(NEEDS_QUOTES, left.place._replace(end_column=right.place.end_column), message, hint)
            return


def _is_digits(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.isdigit() and not node.quoted
