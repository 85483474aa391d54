"""Writes files so that a failure leaves the old ones."""

import errno
import os
import secrets
from collections.abc import Mapping
from pathlib import Path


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
