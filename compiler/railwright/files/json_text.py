"""Reads JSON, and says in a writer's words what is wrong with a file that is not JSON."""

import json
import re
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

from railwright.files.reading import MEGABYTE, read_bytes, read_stream
from railwright_runtime import GameError

# The cause of a fault, by what stands at its place.
_NOT_JSON = {
    ("```",): "take out the Markdown code fence",
    ("//", "/*", "#"): "it cannot hold comments",
    ("'", "“", "”", "‘", "’", "„"): "text needs straight double quotes",
    ("<",): "it looks like a web page",
}


def read_json(path: str | Path, limit: int = 32 * MEGABYTE) -> Any:
    """The JSON in a file of at most `limit` bytes. Raises OSError, or GameError naming the place and the cause."""
    return _parse(read_bytes(Path(path), limit), path)


def read_json_stream(stream: BinaryIO, name: str, limit: int = 32 * MEGABYTE) -> Any:
    """The same for a stream that the user has asked for, such as standard input."""
    return _parse(read_stream(stream, name, limit), name)


def _parse(data: bytes, path: str | Path) -> Any:
    def refuse(word: str) -> NoReturn:
        raise GameError(f"{path}: {word} is not a number that JSON allows")

    try:
        return json.loads(data, parse_constant=refuse)
    except json.JSONDecodeError as error:
        cause = json_fault(error)
        raise GameError(f"{path}:{error.lineno}:{error.colno}: this is not JSON: {cause}") from None
    except UnicodeDecodeError:
        raise GameError(f"{path}: this is not JSON: the file is not text in UTF-8") from None
    except RecursionError:
        raise GameError(f"{path}: the JSON is nested too deeply") from None
    except ValueError:
        raise GameError(f"{path}: a number in the JSON has too many digits") from None


def json_fault(error: json.JSONDecodeError) -> str:
    """The cause in a writer's words. The parser's own message says only what it expected."""
    before = error.doc[: error.pos].rstrip()
    here = error.doc[error.pos : error.pos + 200].lstrip()
    if not before and not here:
        return "the file is empty"
    if not here or error.msg.startswith("Unterminated"):
        return "a quote or a bracket is never closed, or the file is cut short"
    # Newer versions of Python point at a trailing comma, and older ones at the bracket after it.
    if re.match(r",\s*[]}]", here) or (before.endswith(",") and here[0] in "]}"):
        return "no comma may follow the last item"
    for starts, cause in _NOT_JSON.items():
        if here.startswith(starts):
            return cause
    return error.msg.removesuffix(" at")
