"""The title's reference sheet, and the mistakes in files that compiling the title does not read."""

import dataclasses
import threading
from collections.abc import Iterator
from typing import NamedTuple

from railwright.diagnostics import Diagnostic, TitleError
from railwright.files.resources import resource_folder
from railwright.outputs.sheets.printing import print_title
from railwright.play.scenarios import read_scenarios
from railwright.stages.base import compile_base
from railwright.stages.load.folders import inside
from railwright.stages.overlay import Layer
from railwright.stages.pipeline import Compilation
from railwright.words import load_words


class Sheet(NamedTuple):
    page: str | None  # None if an error keeps it from being printed
    problems: list[Diagnostic]


class Reference:
    """Prints the sheet once for each version of the files."""

    def __init__(self) -> None:
        self._printed: tuple[Compilation, Sheet] | None = None
        self._lock = threading.Lock()

    def sheet(self, title: Compilation) -> Sheet:
        with self._lock:
            if self._printed is None or self._printed[0] is not title:
                self._printed = (title, _print(title))
            return self._printed[1]


def own_folders(title: Compilation) -> list[Layer]:
    """The layers in which the user may have scenarios and translations."""
    return [layer for layer in title.layers if layer.folder and not inside(layer.folder, resource_folder("data"))]


def _print(title: Compilation) -> Sheet:
    try:
        printed = print_title(title, pdf=False, compare=compile_base(title))
        page = next(str(text) for name, text in printed.files.items() if name.endswith(".html"))
        problems = list(printed.warnings)
    except TitleError as error:
        page, problems = None, list(error.diagnostics)
    reported = {problem.place.source.name for problem in problems if problem.place}
    # These files may not be on the sheet at all, so their errors are only warnings here.
    for problem in _unreadable_files(title):
        if problem.place is None or problem.place.source.name not in reported:
            problems.append(dataclasses.replace(problem, severity="warning"))
    return Sheet(page, problems)


def _unreadable_files(title: Compilation) -> Iterator[Diagnostic]:
    """A scenario in which `example` is misspelled is never even opened for the sheet, so each one is read here."""
    for layer in own_folders(title):
        for path in [*layer.files_in("scenarios"), *layer.files_in("text")]:
            try:
                if path.parent.name == "text":
                    load_words(path.stem, [path])
                else:
                    read_scenarios(path)
            except TitleError as error:
                yield from error.diagnostics
