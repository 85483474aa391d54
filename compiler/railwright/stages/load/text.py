"""From the bytes of a file, as any editor saves them, to one canonical text."""

import codecs
import re
import unicodedata

from railwright.diagnostics import Code, Report, Source

ENCODING = Code("encoding", "A file is not text in UTF-8 or UTF-16, or holds a control character.")
INDENTATION = Code("indentation", "A line is indented with tabs or with special spaces.")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {b"{\\rtf": "rich text", b"PK\x03\x04": "a Word or spreadsheet document", b"%PDF": "a PDF"}
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffd-\uffff]")
_ODD_INDENT = re.compile(r"^ *+(?:- ++)*+([^\S \n]|[\u200b\ufeff])", re.MULTILINE)
_TAB_BEFORE_COMMENT = re.compile(r"^( *+)\t[ \t]*+(?=#)", re.MULTILINE)
# UTF-8 that some program read as Windows-1252 and saved again: Ã¶ for ö.
_GARBLED = re.compile("Ã[\xa0-\xbf…„–œ]|â€[\x9d™œ“”˜ž]")
_SAVE_AS = "Save the file again, choosing UTF-8 as the encoding."


def character_name(character: str) -> str:
    special = {"\t": "tab", "\xa0": "non-breaking space", "\ufeff": "byte order mark"}
    return special.get(character) or unicodedata.name(character, f"U+{ord(character):04X}").lower()


def decode(data: bytes, source: Source, report: Report) -> bool:
    """Sets the text of `source`, and says whether it is fit to parse."""
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            report.error(ENCODING, source.place(0), f"This file is {kind}, not plain text.", "Save it as plain text.")
            return False
    encoding = encoding_of(data)
    try:
        source.text = _canonical(data.decode(encoding))
    except UnicodeDecodeError as error:
        guess = "cp1252" if encoding == "utf-8" else encoding
        source.text = _canonical(data.decode(guess, "replace"))
        offset = len(_canonical(data[: error.start].decode(guess, "replace") + "x")) - 1
        cause = f"is damaged {encoding.upper()}"
        if encoding == "utf-8":
            cause = "is not in UTF-8; it looks like Windows-1252 (ANSI) or another older encoding"
        report.error(ENCODING, source.place(offset), f"This file {cause}.", _SAVE_AS)
        return False
    return _check_characters(source, report)


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte beside each ASCII character.
    if len(data) > 3 and (data[0] == 0) != (data[1] == 0) and data.count(0) > len(data) // 4:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def _canonical(text: str) -> str:
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # a byte order mark, and the end mark of DOS
    text = re.sub(r"\r{1,2}\n|\r", "\n", text)
    # The parser refuses a tab before a comment on a line of its own, though YAML allows it.
    text = _TAB_BEFORE_COMMENT.sub(r"\1", text)
    # Sorting a long run of accents takes quadratic time, and no language has one.
    if not text.isascii() and not _has_long_accent_run(text):
        text = unicodedata.normalize("NFC", text)
    return "\n".join(line.rstrip() for line in text.split("\n")).rstrip("\n") + "\n"


def _has_long_accent_run(text: str) -> bool:
    is_accent = bytes(map(bool, map(unicodedata.combining, text)))
    return bytes([True] * 64) in is_accent


def _check_characters(source: Source, report: Report) -> bool:
    text = source.text
    if found := _CONTROL.search(text):
        place = source.place(found.start())
        if found[0] == "\ufffd":
            message = "A letter here was lost when the file was saved in another encoding."
            report.error(ENCODING, place, message, "Type the letter again, and save the file as UTF-8.")
        else:
            message = f"There is an invisible control character here ({character_name(found[0])})."
            report.error(ENCODING, place, message, f"Delete it. If there are many: {_SAVE_AS.lower()}")
        return False
    # YAML allows a tab at the start of some lines, so tabs are left to the parser.
    special_space = next((odd for odd in _ODD_INDENT.finditer(text) if odd[1] != "\t"), None)
    if special_space:
        _report_indentation(special_space, source, report)
        return False
    if found := _GARBLED.search(text):
        message = f"'{found[0]}' looks like a letter garbled by opening UTF-8 as Windows-1252."
        report.error(ENCODING, source.place(found.start(), len(found[0])), message, "Type the letter again.")
    return True


def report_tab_indentation(source: Source, line: int, report: Report) -> bool:
    """Reports a tab if it starts the line where the parser stopped, and says whether it did."""
    offset = sum(len(earlier) + 1 for earlier in source.lines[: line - 1])
    tab = _ODD_INDENT.match(source.text, offset)
    if tab:
        _report_indentation(tab, source, report)
    return tab is not None


def _report_indentation(odd: re.Match[str], source: Source, report: Report) -> None:
    others = len(_ODD_INDENT.findall(source.text)) - 1
    message = f"This line is indented with a {character_name(odd[1])}"
    if others:
        message += f", and {others} more {'is' if others == 1 else 'are'} like it"
    hint = "Indent with ordinary spaces, two for each level."
    report.error(INDENTATION, source.place(odd.start(1)), f"{message}.", hint)
