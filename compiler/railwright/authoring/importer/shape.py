"""The parts of an 18xx-maker file that are read, and their types.

This asks less than 18xx-maker's own schema, so that files of older versions import too.
"""

import contextlib
import re
import unicodedata
from typing import Any, NamedTuple

from railwright.diagnostics.wording import quote

Json = dict[str, Any]

MOST_NUMBER = 1_000_000
MOST_TEXT = 2000
MOST_ON_A_HEX = 40  # of each kind of thing


class ShapeError(Exception):
    """A value has the wrong type. The message names its place."""


class Many(NamedTuple):
    item: object
    most: int = MOST_ON_A_HEX
    keyed: bool = False  # an object of any keys, not a list


class Either(NamedTuple):
    shapes: tuple[object, ...]


def _either(*shapes: object) -> Either:
    return Either(shapes)


_AMOUNT = _either(float, str)
_PLACED = dict.fromkeys(("angle", "percent", "rotation", "rotate", "side", "x", "y"), float) | {"hidden": bool}
_SIDES = Many(float)
_NAME = _PLACED | {"name": str}
_STOP = _PLACED | {"name": _either(_NAME, str), "groups": Many(str, 20)}
_TOKEN = _PLACED | {"label": str, "abbrev": str, "company": str, "reserved": bool, "destination": bool}
_COST = _PLACED | {"type": str, "cost": _AMOUNT}
_FACE = {
    "color": str,
    "tile": str,
    "group": str,
    "quantity": _AMOUNT,
    "hexes": Many(str, 2000),
    "track": Many(_PLACED | {"type": str, "path": str, "gauge": str, "start": float, "end": float, "sides": _SIDES}),
    "cities": Many(_STOP | {"size": _AMOUNT, "companies": Many(_either(_TOKEN, str)), "pass": bool, "width": float}),
    **dict.fromkeys(("towns", "centerTowns", "mediumCities"), Many(_STOP)),
    "boomtowns": Many(_STOP | {"city": bool}),
    "values": Many(_PLACED | {"value": _AMOUNT}),
    "labels": Many(_PLACED | {"label": str}),
    "names": Many(_NAME),
    "tokens": Many(_TOKEN),
    **dict.fromkeys(("terrain", "icons", "bridges", "tunnels"), Many(_COST)),
    "borders": Many({"side": float, "color": str, "dashed": bool}),
    "removeBorders": _either(_SIDES, bool),
    "offBoardRevenue": _STOP
    | {"revenues": Many({"color": str} | dict.fromkeys(("value", "revenue", "cost"), _AMOUNT))},
}
_MAP = {"name": str, "hexes": Many(_FACE, 2000)}
_EVENT = _either({"on": str, "index": float}, str)
_EVENTS = _either(Many(_EVENT), *_EVENT.shapes)
_TOKENS = Many(_either({"cost": _AMOUNT}, float, str))
_SHARES = Many({"quantity": float, "percent": _AMOUNT})
_MONEY = dict.fromkeys(("bank", "capital", "certLimit"), _AMOUNT)
_CELL = _either(
    {"value": _AMOUNT, "label": _AMOUNT, "par": bool, "legend": _either(float, Many(float)), "color": str}, float, str
)
_ABILITY = {
    **dict.fromkeys(("type", "owner_type", "terrain", "corporation"), str),
    **dict.fromkeys(("hexes", "tiles", "corporations", "shares", "from"), _either(Many(str, 200), str)),
    "must_lay_all": bool,
}
GAME = {
    "info": dict.fromkeys(("title", "subtitle", "designer", "publisher", "notes", "orientation", "currency"), str)
    | {"capitalization": str, "mustSellInBlocks": bool},
    **_MONEY,
    "floatPercent": float,
    "colors": Many(_either(str, {}), 500, keyed=True),
    "players": Many(_MONEY | {"number": _AMOUNT}),
    "tokenTypes": Many(_TOKENS, 200, keyed=True),
    "shareTypes": Many(_SHARES, 200, keyed=True),
    "companies": Many(
        dict.fromkeys(("id", "name", "abbrev", "color"), str)
        | {"minor": bool, "tokens": _either(_TOKENS, str), "shares": _either(_SHARES, str)}
        | {"home": _either(Many(str), str)},
        100,
    ),
    "trains": Many(
        dict.fromkeys(("name", "description", "available"), str)
        | dict.fromkeys(("rust", "obsolete", "phased"), _EVENTS)
        | {"price": _AMOUNT, "quantity": _AMOUNT, "discount": Many(_AMOUNT, keyed=True)},
        50,
    ),
    "phases": Many(
        {"name": str, "tiles": str, "company": str, "train": _either(Many(str), str), "on": _EVENTS}
        | {"limit": _AMOUNT, "rounds": _AMOUNT, "minor": bool, "buy_companies": bool}
        | {"events": Many(bool, keyed=True), "notes": _either(Many(str), str)},
        50,
    ),
    "privates": Many(
        dict.fromkeys(("id", "sym", "name", "description", "tile", "hex"), str)
        | {"price": _AMOUNT, "revenue": _either(Many(_AMOUNT), float, str), "abilities": Many(_ABILITY)}
        | {"minPlayers": float, "maxPlayers": float},
        100,
    ),
    "tiles": Many(_either(_FACE, float, str), 600, keyed=True),
    "map": _either(Many(_MAP), _MAP),
    "stock": {
        "type": str,
        "market": Many(_either(Many(_CELL, 100), *_CELL.shapes), 100),
        "par": {"values": Many(_either(Many(_CELL), *_CELL.shapes), 100)},
        "legend": Many(dict.fromkeys(("id", "name", "color", "description"), str), 25),
    },
}
_WORDS = {str: "text", float: "a number", bool: "true or false"}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffd-\uffff]")


def conform(value: Any, shape: Any = GAME, where: str = "") -> Any:
    """A copy in which all that `shape` names has its type. Null fields are left out, and numbers may stand for text."""
    options = shape.shapes if isinstance(shape, Either) else (shape,)
    for option in options:
        if isinstance(option, Many) and isinstance(value, dict if option.keyed else list):
            return _many(value, option, where)
        if isinstance(option, dict) and isinstance(value, dict):
            return {
                key: conform(item, option[key], f"{where}.{key}") if key in option else item
                for key, item in value.items()
                if item is not None
            }
        if option is bool and isinstance(value, bool):
            return value
        if option is str and isinstance(value, str):
            return _text(value)
        if option in (float, str) and type(value) in (int, float):
            if not abs(value) <= MOST_NUMBER:
                raise ShapeError(f"{where[1:]} is beyond the limit of {MOST_NUMBER:,}.")
            number = int(value) if value == int(value) else value
            return number if option is float else str(number)
    if float in options and isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,6}(\.[0-9]+)?", value):
        return conform(float(value), float, where)
    wanted = " or ".join(dict.fromkeys(map(_expected, options)))
    raise ShapeError(f"{where[1:] or 'The file'} must be {wanted}, not {_found(value)}.")


def _many(value: Any, shape: Many, where: str) -> Any:
    if len(value) > shape.most:
        raise ShapeError(f"{where[1:]} has {len(value):,} entries, and the limit is {shape.most:,}.")
    if shape.keyed:
        entries = ((_text(key), item) for key, item in value.items() if item is not None)
        return {key: conform(item, shape.item, f"{where}.{key[:60]}") for key, item in entries}
    # Only in the market does a null hold a place.
    return [
        None if item is None else conform(item, shape.item, f"{where}[{index}]")
        for index, item in enumerate(value)
        if item is not None or where.startswith(".stock.market")
    ]


def _text(text: str) -> str:
    """One line of printable text."""
    if text.strip() in ("null", "~"):  # YAML's words for nothing
        return ""
    # Mends UTF-8 that was once read as Windows-1252.
    with contextlib.suppress(UnicodeError):
        text = text.encode("cp1252").decode()
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", text[:MOST_TEXT]).split()))[:MOST_TEXT]


def _expected(shape: Any) -> str:
    if isinstance(shape, Many) and not shape.keyed:
        return "a list"
    return _WORDS[shape] if isinstance(shape, type) else "an object"


def _found(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quote(_text(value))}"
    return {dict: "an object", list: "a list", bool: "true or false", type(None): "null"}.get(type(value), "a number")


def amount(written: object) -> int | None:
    """The first whole number in a figure such as 80, '$1,100' or '40/hex'."""
    if isinstance(written, int | float):
        return round(written) if written >= 0 else None
    found = re.search(r"[0-9]{1,3}(?:[,. ][0-9]{3})+(?![0-9])|[0-9]+", written) if isinstance(written, str) else None
    return min(int(re.sub("[,. ]", "", found[0])[:9]), MOST_NUMBER) if found else None


def is_plain(written: object) -> bool:
    """Whether `amount` loses nothing of it but a currency sign."""
    return isinstance(written, int) or (
        isinstance(written, str) and bool(re.fullmatch(r"[^0-9+/%-]{0,3}[0-9][0-9,. ]*[^0-9+/%]{0,3}", written))
    )


def as_list(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [] if written is None else [written]
