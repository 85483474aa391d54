"""The figures, texts and lists of an 18xx-maker file, which are written to be printed."""

import contextlib
import re
import unicodedata
from typing import Any

Json = dict[str, Any]  # a part of the 18xx-maker file, or of the YAML that the import writes

MOST_NUMBER = 1_000_000
MOST_TEXT = 2000

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffd-\uffff]")
_NUMBER = re.compile(r"[0-9]{1,3}(?:[,. ][0-9]{3})+(?![0-9])|[0-9]+")
_PLAIN = re.compile(r"[^0-9+/%-]{0,3}[0-9][0-9,. ]*[^0-9+/%]{0,3}")


def amount(written: object) -> int | None:
    """The first whole number in a figure such as 80, '$1,100' or '40/hex'."""
    if isinstance(written, int | float):
        return round(written) if written >= 0 else None
    found = _NUMBER.search(written) if isinstance(written, str) else None
    if found is None:
        return None
    digits = re.sub("[,. ]", "", found[0])
    return min(int(digits[:9]), MOST_NUMBER)


def is_plain(written: object) -> bool:
    """Whether `amount` loses nothing of it but a currency sign."""
    if isinstance(written, str):
        return _PLAIN.fullmatch(written) is not None
    return isinstance(written, int)


def as_list(written: Any) -> list[Any]:
    if written is None:
        return []
    return written if isinstance(written, list) else [written]


def clean_text(text: str) -> str:
    """One line of printable text."""
    if text.strip() in ("null", "~"):  # YAML's words for nothing
        return ""
    # This mends UTF-8 that was once read as Windows-1252.
    with contextlib.suppress(UnicodeError):
        text = text.encode("cp1252").decode()
    words = _UNPRINTABLE.sub(" ", text[:MOST_TEXT]).split()
    return unicodedata.normalize("NFC", " ".join(words))[:MOST_TEXT]
