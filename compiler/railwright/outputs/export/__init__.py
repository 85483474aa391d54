"""Writes a bundle in the formats of other tools."""

import importlib
from typing import NamedTuple

from railwright.diagnostics import Diagnostic
from railwright.stages.bundle import Json, file_stem

from .losses import NOT_EXPORTED, Losses

# The module and function of each, imported only when it is asked for.
TARGETS = {
    "18xx-maker": ("maker", "export"),
    "18xx.games": ("site", "export"),
    "graphml": ("graphs", "graphml"),
    "dot": ("graphs", "dot"),
    "csv": ("spreadsheets", "export"),
}


class Export(NamedTuple):
    files: dict[str, str]  # by path, with / between folders
    warnings: list[Diagnostic]


def export_bundle(bundle: Json, target: str) -> Export:
    """The last of the files lists all that the target cannot express."""
    module, function = TARGETS[target]
    losses = Losses()
    files = getattr(importlib.import_module(f"{__name__}.{module}"), function)(bundle, losses)
    heading = f"What the {target} export of {bundle['name']} cannot express\n\n"
    files[f"{file_stem(bundle)}.{target}.not-exported.txt"] = heading + "".join(
        f"- {line}\n" for line in losses.lines()
    )
    return Export(files, [Diagnostic("warning", NOT_EXPORTED.name, line) for line in losses.lines(whole=False)])
