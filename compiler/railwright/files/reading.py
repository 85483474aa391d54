"""Reads a file that a stranger may have made, without waiting for ever or filling the memory."""

import errno
import stat
from pathlib import Path
from typing import BinaryIO

MEGABYTE = 1024 * 1024


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of an ordinary file of at most `limit` bytes. Anything else is an OSError."""
    # A pipe or a device could block or never end, so it is not even opened.
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        reason = "it is a folder, not a file" if stat.S_ISDIR(mode) else "it is not an ordinary file"
        raise OSError(errno.EINVAL, reason, str(path))
    with path.open("rb") as file:
        return read_stream(file, str(path), limit)


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit:,} bytes"
        raise OSError(errno.EFBIG, f"it is larger than the limit of {size}", name)
    return data
