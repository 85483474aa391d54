"""The games that have left the table. They lie beside the autosave, and none is ever written over."""

import contextlib
import re
import shutil
from pathlib import Path
from typing import Any

from railwright.files import read_json, write_atomically
from railwright_runtime import GameError

from .pieces import Json

MOST_LISTED = 100


class Archive:
    """The latest is NAME.previous.json. Those before it are NAME.previous-1.json, NAME.previous-2.json and so on."""

    def __init__(self, autosave: Path) -> None:
        self._autosave = autosave
        self._stem = f"{autosave.stem}.previous"
        self.latest = autosave.with_name(self._stem + autosave.suffix)

    def keep(self, content: bytes) -> Path:
        for path in self.files():
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                return path
        if self.latest.exists():
            number = max(self._numbered(), default=0) + 1
            self.latest.rename(self.latest.with_name(f"{self._stem}-{number}{self._autosave.suffix}"))
        write_atomically(self.latest, content)
        with contextlib.suppress(OSError):
            shutil.copymode(self._autosave, self.latest)  # a saved game holds secrets, so a private one stays private
        return self.latest

    def files(self) -> list[Path]:
        """Latest first."""
        numbered = self._numbered()
        paths = [self.latest, *(numbered[number] for number in sorted(numbered, reverse=True))]
        return [path for path in paths if path.is_file()]

    def listing(self) -> list[Json]:
        return [_entry(path) for path in self.files()[:MOST_LISTED]]

    def read(self, name: str) -> Any:
        for path in self.files():
            if path.name == name:
                try:
                    return read_json(path)
                except OSError as error:
                    raise GameError(f"{path} cannot be read: {error.strerror}.") from None
        raise GameError(f"There is no earlier game called {name:.100}.")

    def _numbered(self) -> dict[int, Path]:
        pattern = re.compile(rf"{re.escape(self._stem)}-(\d{{1,9}}){re.escape(self._autosave.suffix)}")
        folder = self.latest.parent
        matches = [pattern.fullmatch(path.name) for path in folder.iterdir()] if folder.is_dir() else []
        return {int(match[1]): folder / match[0] for match in matches if match}


def _entry(path: Path) -> Json:
    entry: Json = {"file": path.name, "time": path.stat().st_mtime}
    try:
        saved = read_json(path)
        # The page counts the moves that somebody decided, which seeded draws are not.
        moves = [move for move in saved["moves"] if saved["seed"] is None or move["do"] != "draw"]
        players = [str(player) for player in saved["players"]]
        return entry | {"title": str(saved["bundle"]["name"]), "players": players, "moves": len(moves)}
    except (GameError, OSError, LookupError, TypeError):
        return entry | {"damaged": True}
