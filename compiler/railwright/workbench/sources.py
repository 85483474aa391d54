"""A title's files, compiled again whenever one of them changes."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from railwright.diagnostics import Diagnostic, TitleError
from railwright.stages.load import folders
from railwright.stages.pipeline import Compilation, check_sources
from railwright_runtime import GameError
from railwright_runtime.contract.bundle import Bundle

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """Differs once the file has been written, replaced or deleted."""
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size, facts.st_ino


class Sources:
    """Looking at a few dozen files is cheap, so the page asks several times a second and no thread watches."""

    def __init__(self, game: str, variants: Sequence[str] = ()) -> None:
        self.game, self.variants = game, tuple(variants)
        self.good: Compilation | None = None  # the last version that compiled
        self.diagnostics: list[Diagnostic] = []
        self.version = ""
        self.paths: list[Path] = []  # each layer's file or folder
        self._stamps: dict[Path, Stamp] = {}
        self._failed = False
        if not self._compile().layers:
            raise TitleError(self.diagnostics)

    def require(self) -> Compilation:
        if self.good is None:
            raise GameError("The title does not compile yet.")
        return self.good

    def bundle(self) -> Bundle:
        return self.require().require()

    def refresh(self) -> None:
        if self._look() != self._stamps:
            self._compile()

    def _compile(self) -> Compilation:
        # Stamped first, so that a file saved during the compilation is seen next time.
        before = self._stamps = self._look()
        compiled = check_sources(self.game, self.variants)
        self.diagnostics, self.version = compiled.diagnostics, secrets.token_hex(8)
        self._failed = compiled.bundle is None or compiled.report.failed
        found = [layer.path for layer in compiled.layers if layer.path]
        if self._failed:
            # A broken header hides the layers under it, and the repair may be in one of those.
            found += self.paths
        self.paths = list(dict.fromkeys(found))
        self._stamps = {path: before.get(path, now) for path, now in self._look().items()}
        if not self._failed:
            self.good = compiled
        return compiled

    def _look(self) -> dict[Path, Stamp]:
        files = []
        for path in self.paths:
            if folders.is_folder(path):
                files += [file for name in (".", "scenarios", "text") for file in folders.yaml_files(path / name)]
            else:
                files.append(path)
            if self._failed:  # what is missing may be about to appear beside it
                files += [each for each in folders.entries(path.parent) if folders.is_yaml(each)]
        return {file: stamp(file) for file in files}
