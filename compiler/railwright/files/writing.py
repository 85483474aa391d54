"""Writes files so that a failure leaves the old ones, and so that links, pipes and modes are honored."""

import contextlib
import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

_STANDARD_STREAMS = (1, 2)


@dataclass
class _Replacement:
    """A new file that waits beside the one whose place it will take."""

    name: Path  # as the caller gave it, for messages
    target: Path  # with symbolic links followed
    draft: Path
    backup: Path
    existed: bool


def write_atomically(path: str | Path, data: str | bytes) -> None:
    """Writes a whole file or nothing, making its folder if need be. Text is written as UTF-8."""
    write_together({Path(path): data})


def write_together(files: Mapping[Path, str | bytes]) -> None:
    """Writes all the files or none. An OSError names the file that could not be written."""
    streams = [path for path in files if is_stream(path)]
    replacements: list[_Replacement] = []
    try:
        for path, data in files.items():
            if path not in streams:
                replacement = _plan(path)
                replacements.append(replacement)
                with _naming(path):
                    _write_draft(replacement, as_bytes(data))
        # What goes into a pipe cannot be taken back, so it waits until every draft is written.
        for path in streams:
            with _naming(path), _open_stream(path) as stream:
                stream.write(as_bytes(files[path]))
        _replace_all(replacements)
    finally:
        for replacement in replacements:
            with contextlib.suppress(OSError):
                replacement.draft.unlink()


def as_bytes(data: str | bytes) -> bytes:
    return data.encode(errors="replace") if isinstance(data, str) else data


def is_stream(path: Path) -> bool:
    """Whether a path is written through and never replaced: a pipe, a device, or a name for our standard output."""
    try:
        status = path.stat()
    except OSError:
        return False
    if not stat.S_ISREG(status.st_mode):
        return not stat.S_ISDIR(status.st_mode)
    # /dev/stdout leads to an ordinary file when the shell has redirected the output.
    return path.is_symlink() and _standard_stream(path) is not None


def _standard_stream(path: Path) -> int | None:
    """The descriptor of standard output or standard error, if that is where the path leads."""
    for descriptor in _STANDARD_STREAMS:
        with contextlib.suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _open_stream(path: Path) -> BinaryIO:
    # A file that is opened anew has a position of its own, so what the command prints later would write over it.
    descriptor = _standard_stream(path) if path.is_file() else None
    if descriptor is not None:
        return os.fdopen(descriptor, "wb", closefd=False)
    return path.open("wb")


def real_path(path: Path) -> Path:
    """Where a path leads, whether or not a file is there."""
    return Path(os.path.realpath(path))


def _plan(path: Path) -> _Replacement:
    if path.is_dir():
        raise OSError(errno.EISDIR, "a folder has that name", str(path))
    if path.parent.exists() and not path.parent.is_dir():
        raise OSError(errno.ENOTDIR, "it is a file, not a folder", str(path.parent))
    target = real_path(path)
    if target.is_symlink():
        raise OSError(errno.ELOOP, "it is a link that leads back to itself", str(path))
    token = secrets.token_hex(8)
    draft = target.with_name(f".{token}.tmp")
    backup = target.with_name(f".{token}.old")
    return _Replacement(path, target, draft, backup, target.exists())


def _write_draft(replacement: _Replacement, data: bytes) -> None:
    replacement.target.parent.mkdir(parents=True, exist_ok=True)
    with replacement.draft.open("xb") as file:
        # The mode is set first, so that a private file's contents are never open to others.
        if replacement.existed:
            _copy_permissions(replacement.target, replacement.draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _copy_permissions(old: Path, new: Path) -> None:
    status = old.stat()
    if hasattr(os, "chown"):
        # Anyone may keep a group that they belong to, but only an administrator may keep another owner.
        with contextlib.suppress(OSError):
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)
    # Some file systems have no modes.
    with contextlib.suppress(OSError):
        new.chmod(stat.S_IMODE(status.st_mode))


def _replace_all(replacements: list[_Replacement]) -> None:
    """Puts the old files back if one cannot be replaced, as when a viewer on Windows has locked it."""
    done: list[_Replacement] = []
    try:
        for replacement in replacements:
            with _naming(replacement.name):
                # Nothing can fail after the last file, so that one needs no backup.
                if replacement.existed and replacement is not replacements[-1]:
                    _back_up(replacement)
                replacement.draft.replace(replacement.target)
            done.append(replacement)
    except BaseException:
        for replacement in reversed(done):
            _undo(replacement)
        # An old file that could not be put back stays as its backup.
        _remove_backups(replacements[len(done) :])
        raise
    _remove_backups(replacements)


def _back_up(replacement: _Replacement) -> None:
    replacement.backup.touch(mode=0o600, exist_ok=False)
    shutil.copyfile(replacement.target, replacement.backup)
    _copy_permissions(replacement.target, replacement.backup)
    status = replacement.target.stat()
    with contextlib.suppress(OSError):
        os.utime(replacement.backup, ns=(status.st_atime_ns, status.st_mtime_ns))


def _undo(replacement: _Replacement) -> None:
    with contextlib.suppress(OSError):
        if replacement.existed:
            replacement.backup.replace(replacement.target)
        else:
            replacement.target.unlink()


def _remove_backups(replacements: list[_Replacement]) -> None:
    for replacement in replacements:
        with contextlib.suppress(OSError):
            replacement.backup.unlink()


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Makes an OSError name the file that the user asked for, and not a draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
