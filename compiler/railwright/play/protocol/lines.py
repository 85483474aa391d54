"""Reads one JSON value from each line of a stream, within limits of size and depth."""

import json
import math
from collections.abc import Iterator
from typing import Any, BinaryIO, NoReturn

from railwright.files import MEGABYTE, json_fault
from railwright.play.protocol.errors import ErrorCode, ProtocolError

LONGEST_LINE = 32 * MEGABYTE  # as for a saved game in a file, since `load` takes one
DEEPEST = 200  # lists and objects inside one another

_SKIPPED_AT_ONCE = 64 * 1024
_LARGEST_EXACT_FLOAT = 2**53


def read_lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """Each line that is not blank. None stands for one that is too long, which is skipped and never held whole."""
    while line := stream.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = stream.readline(_SKIPPED_AT_ONCE)
            yield None
        elif not line.isspace():
            yield line


def parse(line: bytes | None) -> Any:
    """Raises ProtocolError."""
    if line is None:
        raise ProtocolError(ErrorCode.TOO_LARGE, f"A line may have at most {LONGEST_LINE:,} bytes.")
    try:
        # Some languages start a stream with a byte order mark unless they are told not to.
        text = line.decode("utf-8-sig").rstrip("\r\n")
        message = json.loads(text, parse_constant=_constant, parse_float=_number, object_pairs_hook=_object)
    except UnicodeDecodeError as error:
        _not_json(f"byte {error.start + 1} is not UTF-8")
    except json.JSONDecodeError as error:
        _not_json(f"at column {error.pos + 1}, {json_fault(error).replace('the file', 'the line')}")
    except ValueError:
        _not_json("a number has too many digits")
    except RecursionError:
        _too_deep()
    _check_depth(message)
    return message


def _not_json(cause: str) -> NoReturn:
    raise ProtocolError(ErrorCode.PARSE_ERROR, f"This line cannot be read as JSON: {cause}.") from None


def _too_deep() -> NoReturn:
    raise ProtocolError(ErrorCode.TOO_LARGE, f"A message may be nested at most {DEEPEST} deep.") from None


def _constant(word: str) -> NoReturn:
    _not_json(f"{word} is not a number that JSON allows")


def _number(text: str) -> int | float:
    """Some languages write the whole number 35 as 35.0, and JSON Schema calls that an integer too."""
    number = float(text)
    if not math.isfinite(number):
        _not_json(f"the number {text:.40} is too large")
    return int(number) if number.is_integer() and abs(number) <= _LARGEST_EXACT_FLOAT else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            _not_json(f"an object has the key '{key:.40}' twice")
        found[key] = value
    return found


def _check_depth(message: Any) -> None:
    level = [message]
    for _ in range(DEEPEST + 1):
        containers = [
            each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)
        ]
        if not containers:
            return
        level = [item for container in containers for item in container]
    _too_deep()
