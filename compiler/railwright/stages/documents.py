"""Reads a file that stands alone, such as a scenario or a translation: the load and validate stages, and no others."""

import os
from pathlib import Path
from typing import Any

from railwright.diagnostics import Report, Source, TitleError
from railwright.stages.load import folders, load_file
from railwright.stages.validate import validate


def load_document(path: str | os.PathLike[str], schema: str) -> tuple[Any, Report]:
    """A YAML file, typed and checked by a schema such as "scenario". Raises TitleError.

    The report holds any warnings, and places further errors by their path in the file.
    """
    report = Report()
    report.root = load_file(Path(path), Source(folders.shown(Path(path))), report)
    data = validate(report.root, schema, report) if report.root else None
    if report.failed:
        raise TitleError(report.sorted())
    return data, report
