"""The file that holds the game in progress: an ordinary saved game, which also says which seats are bots'."""

import contextlib
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from filelock import FileLock, Timeout

from railwright.files import MEGABYTE, read_bytes, read_json, write_atomically
from railwright.stages.bundle import file_stem
from railwright.stages.load import folders
from railwright_runtime import GameError

from .archive import Archive
from .pieces import Json
from .sources import Sources, Stamp, stamp

MOST_BYTES = 32 * MEGABYTE
LOCK_SECONDS = 10


def default_path(sources: Sources) -> Path:
    """One file for each title and stack of variants, kept out of the title's folder, which may be read-only."""
    bundled = folders.bundled()
    places = {name: folders.at_path(name, Path.cwd()) for name in (sources.game, *sources.variants)}
    names = [str(folders.real(place)) if place and name not in bundled else name for name, place in places.items()]
    digest = hashlib.sha256(json.dumps(names).encode()).hexdigest()[:8]
    stem = file_stem({"id": folders.plain_name(Path(names[0]))})
    return Path(click.get_app_dir("railwright")) / "games" / f"{stem}-{digest}.json"


class WrittenMeanwhile(Exception):
    """Something else has written the autosave since it was last read."""


class Autosave:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.archive = Archive(path)
        self._stamp: Stamp = None
        self._content: bytes | None = None  # of the file, when it was last read or written here

    def changed(self) -> bool:
        """Whether something else, such as a second workbench, has written the file. It is cheap enough to ask often."""
        return stamp(self.path) not in (self._stamp, None)

    def read(self) -> Any:
        self._stamp = stamp(self.path)
        self._content = read_bytes(self.path, MOST_BYTES)
        return read_json(self.path)

    def write(self, saved: Json, *, leaving: Json | None, keep_file: bool) -> None:
        """First puts the game that is `leaving` the table into the archive, and the file itself if asked to.

        Raises WrittenMeanwhile. The lock makes sure that no other workbench writes between that check and this write.
        """
        with self._lock():
            on_disk = read_bytes(self.path, MOST_BYTES) if self.path.exists() else None
            if on_disk not in (None, self._content):
                self._stamp = None  # a coarse clock may have left the stamp as it was
                raise WrittenMeanwhile
            if keep_file and on_disk is not None:
                self.archive.keep(on_disk)
            if leaving:
                self.archive.keep(_encoded(leaving))
            content = _encoded(saved)
            write_atomically(self.path, content)
            self._stamp, self._content = stamp(self.path), content

    def keep(self, saved: Json) -> None:
        with self._lock():
            self.archive.keep(_encoded(saved))

    @contextlib.contextmanager
    def _lock(self) -> Iterator[None]:
        target = self.path.resolve()  # two workbenches may know the file by different links
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(target.with_name(f".{target.name}.lock"), timeout=LOCK_SECONDS):
                yield
        except Timeout:
            raise GameError(f"Nothing was changed, because another program keeps {self.path} locked.") from None


def _encoded(saved: Json) -> bytes:
    return json.dumps(saved).encode()
