"""Finds the bundled library that has a name, for a title that forgot to include it."""

import functools
from pathlib import Path

from railwright.diagnostics import Report
from railwright.stages.load import Budget, folders
from railwright.stages.overlay.layers import Layer, read_layer


def library_with(topic: str, name: str) -> str | None:
    """The first library that declares this name under a topic such as `templates`."""

    def has_it(path: Path) -> bool:
        _, is_there = _read(path).root.find((topic, name))
        return is_there

    # A library that names a classic flow only changes it.
    if has_it(folders.standard_folder() / "classic"):
        return None
    return next((library for library, path in folders.libraries().items() if has_it(path)), None)


@functools.cache
def _read(path: Path) -> Layer:
    return read_layer(path, Report(), Budget())
