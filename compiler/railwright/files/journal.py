"""Remembers what Railwright wrote where, so that it can tell whether somebody has changed a file since.

The journal is kept with the user's settings, so that an output folder holds only the outputs. It is an aid and no
more: where it cannot be read or written, files are judged by their contents.
"""

import contextlib
import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from railwright.files.writing import real_path

if TYPE_CHECKING:
    import sqlite3

MOST_ENTRIES = 20_000  # the oldest are forgotten first
_WAIT = 5  # seconds, for another command that is writing


def fingerprint(kind: str, data: bytes) -> str:
    """The kind is part of it, so that one command never takes another's output for its own."""
    return f"{kind} {hashlib.sha256(data).hexdigest()}"


def recall(paths: Iterable[Path]) -> dict[Path, set[str]]:
    """The fingerprints of all that was written at each path. Version control may bring back any one of them."""
    found: dict[Path, set[str]] = {}
    with contextlib.suppress(OSError, ImportError), _open() as journal:
        for path in paths:
            rows = journal.execute("SELECT fingerprint FROM written WHERE path = ?", (_key(path),))
            found[path] = {row[0] for row in rows}
    return found


def remember(fingerprints: Mapping[Path, str]) -> None:
    rows = [(_key(path), each) for path, each in fingerprints.items()]
    with contextlib.suppress(OSError, ImportError), _open() as journal:
        journal.executemany("INSERT OR REPLACE INTO written VALUES (?, ?)", rows)
        journal.execute("DELETE FROM written WHERE rowid <= (SELECT max(rowid) FROM written) - ?", (MOST_ENTRIES,))


def _key(path: Path) -> bytes:
    return os.fsencode(os.path.normcase(real_path(path)))


@contextlib.contextmanager
def _open() -> Iterator["sqlite3.Connection"]:
    """Raises OSError, or ImportError in a Python that was built without SQLite."""
    import sqlite3

    import click

    folder = Path(click.get_app_dir("railwright"))
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with contextlib.closing(sqlite3.connect(folder / "written.sqlite", timeout=_WAIT)) as journal, journal:
            journal.execute("PRAGMA synchronous = OFF")
            journal.execute("CREATE TABLE IF NOT EXISTS written (path, fingerprint, UNIQUE (path, fingerprint))")
            yield journal
    except sqlite3.Error as error:
        raise OSError(str(error)) from error
