"""Has jsonschema judge an 18xx-maker file by schema/maker.schema.json, and words the first mistake."""

from collections.abc import Iterable

from jsonschema import ValidationError

from railwright.diagnostics.wording import quote
from railwright.stages.validate.schemas import validator

from .values import MOST_NUMBER, Json, clean_text

SCHEMA = "maker"
MOST_VALUES = 250_000  # jsonschema takes some seconds for so many

_WANTED = {"object": "an object", "array": "a list", "string": "text", "number": "a number", "boolean": "true or false"}
_FOUND = {dict: "an object", list: "a list", bool: "true or false", type(None): "null"}
# For each form that a value is read as, the type that is accepted too but is not worth recommending.
_TOLERATED = {"text": "number", "number": "string"}


class GameFileError(Exception):
    """The file is no game of 18xx-maker, or is past a limit. The message names the place."""


def check_game(data: object) -> None:
    _check_size(data)
    error = next(validator(SCHEMA).iter_errors(data), None)
    if error is not None:
        raise GameFileError(f"{place_name(error.absolute_path) or 'The file'} {_complaint(error)}.")


def place_name(path: Iterable[str | int]) -> str:
    """A path as JavaScript would write it, such as map.hexes[3].track."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{clean_text(step)[:60]}" for step in path)
    return "".join(steps).removeprefix(".")


def _check_size(data: object) -> None:
    values = [data]
    for value in values:
        if isinstance(value, dict):
            values += value.values()
        elif isinstance(value, list):
            values += value
        if len(values) > MOST_VALUES:
            raise GameFileError(f"The file holds too many values: the limit is {MOST_VALUES:,}.")


def _complaint(error: ValidationError) -> str:
    value = error.instance
    if error.validator in ("minimum", "maximum"):
        return f"is beyond the limit of {MOST_NUMBER:,}"
    if error.validator in ("maxItems", "maxProperties") and isinstance(value, list | dict):
        return f"has {len(value):,} entries, and the limit is {error.validator_value:,}"
    assert isinstance(error.schema, dict)
    return f"must be {_wanted(error.schema)}, not {_found(value)}"


def _wanted(schema: Json) -> str:
    types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    unmentioned = ("null", _TOLERATED.get(schema.get("x-read-as", "")))
    return " or ".join(_WANTED[name] for name in types if name not in unmentioned)


def _found(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quote(clean_text(value))}"
    return _FOUND.get(type(value), "a number")
