"""The file that holds the game in progress: an ordinary saved game, which also says which seats are bots'."""

import hashlib
import json
from pathlib import Path

import click

from railwright.files import read_json, write_atomically
from railwright.stages.bundle import file_stem
from railwright.stages.load import folders

from .pieces import Json
from .sources import Sources, Stamp, stamp


def default_path(sources: Sources) -> Path:
    """One file for each title and stack of variants, kept out of the title's folder, which may be read-only."""
    bundled = folders.bundled()
    places = {name: folders.at_path(name, Path.cwd()) for name in (sources.game, *sources.variants)}
    names = [str(folders.real(place)) if place and name not in bundled else name for name, place in places.items()]
    digest = hashlib.sha256(json.dumps(names).encode()).hexdigest()[:8]
    stem = file_stem({"id": folders.plain_name(Path(names[0]))})
    return Path(click.get_app_dir("railwright")) / "games" / f"{stem}-{digest}.json"


class Autosave:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.previous = path.with_name(f"{path.stem}.previous{path.suffix}")
        self._stamp: Stamp = None

    def changed(self) -> bool:
        """Whether something else, such as a second workbench, has written the file."""
        return stamp(self.path) not in (self._stamp, None)

    def read(self) -> Json:
        self._stamp = stamp(self.path)
        saved: Json = read_json(self.path)
        return saved

    def write(self, saved: Json) -> None:
        write_atomically(self.path, json.dumps(saved))
        self._stamp = stamp(self.path)

    def keep(self) -> None:
        """Copies the file aside before another game takes its place."""
        if self.path.is_file():
            write_atomically(self.previous, self.path.read_bytes())
