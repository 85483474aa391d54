"""Writes a command's output without replacing a file that is the user's."""

import errno
from collections.abc import Iterable, Mapping
from pathlib import Path

from railwright.files import journal
from railwright.files.reading import MEGABYTE, read_bytes
from railwright.files.signatures import Kind, changed_after_export, is_intact_bundle, looks_like_output
from railwright.files.writing import as_bytes, is_stream, write_together

_LARGEST_OUTPUT = 512 * MEGABYTE
_FOREIGN = "Railwright did not write it as this output"
_EDITED = "it has been changed since Railwright wrote it"


class UsersFilesError(FileExistsError):
    """Writing would replace files that are the user's. `reasons` says of each how that is known."""

    def __init__(self, reasons: dict[Path, str]) -> None:
        path, reason = next(iter(reasons.items()))
        super().__init__(errno.EEXIST, f"{reason}, and only --force replaces it", str(path))
        self.reasons = reasons


def write_outputs(files: Mapping[Path, str | bytes], kind: Kind, *, force: bool = False) -> None:
    """Writes all the files or none. Unless `force` is set, only unedited outputs of the same kind are replaced.

    Raises UsersFilesError or another OSError.
    """
    contents = {path: as_bytes(data) for path, data in files.items()}
    if not force:
        check_outputs([path for path, data in contents.items() if not holds(path, data)], kind, _folder(files))
    write_together(contents)
    journal.remember({path: journal.fingerprint(kind, data) for path, data in contents.items() if not is_stream(path)})


def check_outputs(paths: Iterable[Path], kind: Kind, folder: Path | None = None) -> None:
    """Raises what `write_outputs` would, so that a slow command can refuse before it does its work."""
    # An empty file holds nothing to lose, and scripts make one to reserve a name.
    existing = [path for path in paths if path.is_file() and not is_stream(path) and path.stat().st_size > 0]
    if not existing:
        return
    written = journal.recall(existing)
    reasons = {}
    for path in existing:
        reason = _why_the_users(path, kind, written.get(path, set()), folder or path.parent)
        if reason:
            reasons[path] = reason
    if reasons:
        raise UsersFilesError(reasons)


def holds(path: Path, data: bytes) -> bool:
    """Whether an ordinary file with just these contents is there."""
    try:
        return read_bytes(path, len(data)) == data
    except OSError:
        return False


def was_edited(path: Path, kind: Kind) -> bool:
    """Whether the journal shows that the file has been changed since it was written."""
    written = journal.recall([path]).get(path, set())
    return bool(written) and journal.fingerprint(kind, path.read_bytes()) not in written


def _folder(paths: Iterable[Path]) -> Path | None:
    """The output folder itself, where some of the files are in folders inside it."""
    return min((path.parent for path in paths), key=lambda folder: len(folder.parts), default=None)


def _why_the_users(path: Path, kind: Kind, written: set[str], folder: Path) -> str | None:
    """None if the file is an output of this kind, and unedited as far as can be told."""
    if path.stat().st_size > _LARGEST_OUTPUT:
        return _FOREIGN
    data = path.read_bytes()
    if journal.fingerprint(kind, data) in written or (kind == "build" and is_intact_bundle(data)):
        return None
    if any(fingerprint.startswith(kind) for fingerprint in written):
        return _EDITED
    if not looks_like_output(path, data, kind):
        return _FOREIGN
    if kind == "export" and changed_after_export(path, folder):
        return _EDITED
    return None
