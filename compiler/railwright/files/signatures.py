"""Knows Railwright's outputs by their contents, for files that the journal has no entry for.

Those were written on another computer, were moved, or are older than the journal. Users keep such files, so when the
form of an output changes, add a signature and keep the old one.
"""

import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

Kind = Literal["build", "export", "import", "simulation", "trace"]
Signature = Callable[[bytes], bool]

LOSSES_SUFFIX = ".not-exported.txt"
SEAL_LENGTH = 75

_ONE_RUN = 5  # seconds within which one command writes, or one copy makes, all of its files
_MAKER_KEYS = "info bank floatPercent players trains phases turns colors companies privates stock tiles map"
_CSV_HEADINGS = (
    "count,starting_cash,cert_limit,bank",
    "id,name,stops,price,count,rusts_on,available_in,trade_in,text",
    "id,on,tiles,train_limit,operating_rounds,text",
    "id,name,price,income,min_players,tags,text",
    "id,name,abbreviation,color,home,tokens,shares,tags,text",
    "id,count,special,color,label,stops,values,slots,track,cost,terrain,groups,upgrades",
    "id,name,x,y,color,label,stops,values,slots,track,cost,terrain,groups,upgrades,tags,neighbors",
    "id,name,cost,terrain,impassable,closed",
    "row,column,price,zones",
)


def looks_like_output(path: Path, data: bytes, kind: Kind) -> bool:
    if any(signature(data) for signature in _SIGNATURES[kind]):
        return True
    return kind == "build" and _is_page_of_own_template(path)


def changed_after_export(path: Path, folder: Path) -> bool:
    """An export writes its list of losses last, so a file that is newer than every such list has been edited."""
    exports = [each.stat().st_mtime for each in folder.glob(f"*{LOSSES_SUFFIX}") if each.is_file()]
    return bool(exports) and path.stat().st_mtime > max(exports) + _ONE_RUN


def is_intact_bundle(data: bytes) -> bool:
    """A bundle holds the hash of its own contents, so it shows any edit."""
    bundle = _json_object(data) if data.startswith(b'{"format":') else {}
    claimed: object = bundle.pop("hash", None)
    hashed = json.dumps(bundle, sort_keys=True, separators=(",", ":"))
    return claimed == hashlib.sha256(hashed.encode()).hexdigest()


def sealed(data: bytes) -> bytes:
    """The data with its own hash after it, for a format that has room there. Such a file shows any edit."""
    return data + f"Railwright {hashlib.sha256(data).hexdigest()}".encode()


def _is_sealed(data: bytes) -> bool:
    return sealed(data[:-SEAL_LENGTH]) == data


def _text(start: str, end: str, holding: str = "") -> Signature:
    """The signature of a text that starts with one pattern, holds another, and has this end."""

    def matches(data: bytes) -> bool:
        if not data.endswith(end.encode()) or not re.match(start.encode(), data):
            return False
        return re.search(holding.encode(), data) is not None

    return matches


def _json_object(data: bytes) -> dict[str, Any]:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _is_pdf(data: bytes) -> bool:
    """Ours are set by Typst with no date. A viewer that saves a note in one adds a second end to it."""
    dated = re.search(rb"/CreationDate ?\(D:(?!1970)", data)
    return data.startswith(b"%PDF") and b"/Creator(Typst " in data and not dated and data.count(b"%%EOF") == 1


def _is_page_of_own_template(path: Path) -> bool:
    """A user's template may write anything. Its page is known by our PDF of the same name, written just after it."""
    pdf = path.with_suffix(".pdf")
    if path.suffix != ".html" or not pdf.is_file():
        return False
    delay = pdf.stat().st_mtime - path.stat().st_mtime
    return 0 <= delay <= _ONE_RUN and _is_pdf(pdf.read_bytes())


def _is_blank_worksheet(data: bytes) -> bool:
    import yaml

    if not re.match(rb"(#.*\n)*format: 1\n", data):
        return False
    try:
        texts = yaml.load(data, yaml.BaseLoader).get("texts")
    except (yaml.YAMLError, RecursionError):
        return False
    return isinstance(texts, dict) and not any(texts.values())


def _is_maker_game(data: bytes) -> bool:
    """A designer's own file does not have all of these keys in this order, in this very layout."""
    game = _json_object(data)
    ours = _MAKER_KEYS.split()
    if [key for key in game if key in ours] != ours:
        return False
    return data == (json.dumps(game, ensure_ascii=False, indent=2) + "\n").encode(errors="replace")


_is_drawing = _text(r"""<svg xmlns="[^>]* font-family="'Barlow Semi Condensed', Barlow, sans-serif" """, "</svg>")

_SIGNATURES: dict[Kind, tuple[Signature, ...]] = {
    "build": (
        _is_drawing,
        _is_pdf,
        _text("<!doctype html>", "</html>\n", holding=" · [0-9a-f]{12} · Railwright"),
        _is_blank_worksheet,
    ),
    "export": (
        _is_drawing,
        _text(r"What the \S+ export of .* cannot express\n", "\n"),
        _text(f"\ufeff({'|'.join(_CSV_HEADINGS)})\r\n", "\r\n"),
        _text(r"# frozen_string_literal: true\n\n# Written by Railwright\.", "\nend\n"),
        _text(r"# frozen_string_literal: true\n\nmodule Engine\n  module Game\n    module \w+\n    end\n", "\nend\n"),
        _text(r'digraph ".*: (track|upgrades)" \{\n  rankdir=LR;\n', "\n}\n"),
        _text(r"<\?xml .*\n<graphml ", "</graphml>\n", holding=": (track|upgrades)</data>"),
        _is_maker_game,
        _text(r'\{"format":\d+,\n"bundle":\{', "]}\n", holding='\n"expressions":'),  # conformance
        _is_sealed,
    ),
    "import": (),  # what an import writes is for the author to edit
    "simulation": (
        _text("<!DOCTYPE html>", "", holding=": balance report</title>"),
        _text(r'\{\n "format": \d+,\n "games": \d+,\n', "\n}\n"),
        _text(r'\{"format": \d+, .*"moves": \[', "}", holding='"bundle": '),  # a game that failed
    ),
    "trace": (_text(r'\{"n": 0, .*"state": \{', "}\n"),),
}
