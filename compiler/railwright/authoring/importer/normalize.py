"""Gives each value of a valid 18xx-maker file the one form that the import reads, as the schema says."""

from typing import Any, NamedTuple

from railwright.stages.validate.schemas import lookup

from .game_file import SCHEMA
from .values import Json, clean_text

KeyPath = tuple[str | int, ...]


class Normalized(NamedTuple):
    game: Json  # with only the keys that the schema lists, and with no nulls but the market's gaps
    unread: list[KeyPath]  # of every other key


def normalize(data: object) -> Normalized:
    unread: list[KeyPath] = []
    return Normalized(_value(data, lookup(SCHEMA), (), unread), unread)


def _value(value: Any, schema: Json, path: KeyPath, unread: list[KeyPath]) -> Any:
    schema = _resolved(schema)
    if value is None or not schema:
        return value
    if isinstance(value, list):
        keeps_gaps = path[:2] == ("stock", "market")
        items = [_value(item, schema["items"], (*path, index), unread) for index, item in enumerate(value)]
        return [item for item in items if item is not None or keeps_gaps]
    if not isinstance(value, dict):
        return _scalar(value, schema.get("x-read-as"))
    if schema.get("x-read-as") == "list":
        return [_value(value, schema["items"], path, unread)]
    return _object(value, schema, path, unread)


def _object(fields: Json, schema: Json, path: KeyPath, unread: list[KeyPath]) -> Json:
    read = {}
    for key, value in fields.items():
        if value is None:
            continue
        part = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
        if part is None:
            unread.append((*path, key))
        else:
            read[clean_text(key)] = _value(value, part, (*path, key), unread)
    return read


def _scalar(value: str | float, form: str | None) -> str | float:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and form != "number":
        return clean_text(value)
    number = float(value)
    if number.is_integer():
        number = int(number)
    return str(number) if form == "text" else number


def _resolved(schema: Json) -> Json:
    """A schema together with the one that it extends."""
    if "$ref" not in schema:
        return schema
    base = _resolved(lookup(schema["$ref"]))
    return base | schema | {"properties": base.get("properties", {}) | schema.get("properties", {})}
