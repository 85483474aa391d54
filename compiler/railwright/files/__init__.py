"""Reading files that strangers wrote, and writing files so that a failure leaves the old ones."""

import errno
import json
import os
import re
import secrets
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn

from railwright_runtime.core.errors import GameError

MEGABYTE = 1024 * 1024

_NOT_JSON = {
    ("```",): "take out the Markdown code fence",
    ("//", "/*", "#"): "it cannot hold comments",
    ("'", "“", "”", "‘", "’", "„"): "text needs straight double quotes",
    ("<",): "it looks like a web page",
}


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of an ordinary file of at most `limit` bytes. Anything else is an OSError."""
    # A pipe or a device could block or never end, so it is not even opened.
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        reason = "it is a folder, not a file" if stat.S_ISDIR(mode) else "it is not an ordinary file"
        raise OSError(errno.EINVAL, reason, str(path))
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit:,} bytes"
        raise OSError(errno.EFBIG, f"it is larger than the limit of {size}", str(path))
    return data


def read_json(path: str | Path, limit: int = 32 * MEGABYTE) -> Any:
    """The JSON in a file of at most `limit` bytes. Raises OSError, or GameError naming the place and the cause."""
    data = read_bytes(Path(path), limit)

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
    """The cause in a writer's words. The parser's own says only what it expected."""
    before, here = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 200].lstrip()
    if not before and not here:
        return "the file is empty"
    if not here or error.msg.startswith("Unterminated"):
        return "a quote or a bracket is never closed, or the file is cut short"
    if re.match(r",\s*[]}]", here) or (before.endswith(",") and here[0] in "]}"):
        return "no comma may follow the last item"
    return next((cause for start, cause in _NOT_JSON.items() if here.startswith(start)), error.msg.removesuffix(" at"))


def write_atomically(path: str | Path, data: str | bytes) -> None:
    """Writes a whole file or nothing, making its folder if need be. Text is written as UTF-8."""
    write_together({Path(path): data})


def write_together(files: Mapping[Path, str | bytes]) -> None:
    """Writes every file in full beside its target before any takes the place of an old one."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            if path.is_dir():
                raise OSError(errno.EISDIR, "a folder has that name", str(path))
            if path.parent.exists() and not path.parent.is_dir():
                raise OSError(errno.ENOTDIR, "it is a file, not a folder", str(path.parent))
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
            try:
                with draft.open("xb") as file:
                    drafts[path] = draft
                    file.write(data.encode(errors="replace") if isinstance(data, str) else data)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from None
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
