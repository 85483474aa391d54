"""Writes a bundle in the formats of other tools."""

import importlib
from pathlib import Path
from typing import NamedTuple

from railwright.diagnostics import Diagnostic
from railwright.files.signatures import LOSSES_SUFFIX
from railwright.stages.bundle import file_stem
from railwright_runtime.contract.bundle import Bundle

from .ledger import Ledger
from .losses import NOT_EXPORTED, Losses

# The sources of the title that an export compares its own with. The caller compiles them.
BASELINE = Path(__file__).with_name("baseline.yaml")

# The module and function of each, imported only when it is asked for.
TARGETS = {
    "18xx-maker": ("maker", "export"),
    "18xx.games": ("site", "export"),
    "board18": ("board18", "export"),
    "graphml": ("graphs", "graphml"),
    "dot": ("graphs", "dot"),
    "csv": ("spreadsheets", "export"),
}

# This target holds the bundle itself, so it loses nothing.
CONFORMANCE = "conformance"


class Export(NamedTuple):
    files: dict[str, str | bytes]  # by path, with / between folders
    warnings: list[Diagnostic]


def export_bundle(bundle: Bundle, target: str, baseline: Bundle, **settings: object) -> Export:
    """The last of the files lists all that the target cannot express.

    `baseline` is the bundle of BASELINE. `settings` are those that the target's own function takes.
    """
    if target == CONFORMANCE:
        from . import conformance

        return Export({**conformance.export(bundle)}, [])
    module, function = TARGETS[target]
    export = getattr(importlib.import_module(f"{__name__}.{module}"), function)
    losses = Losses()
    files: dict[str, str | bytes] = export(Ledger(bundle, baseline), losses, **settings)
    heading = f"What the {target} export of {bundle['name']} cannot express\n\n"
    items = "".join(f"- {line}\n" for line in losses.lines())
    files[f"{file_stem(bundle)}.{target}{LOSSES_SUFFIX}"] = heading + items + losses.afterword
    warnings = [Diagnostic("warning", NOT_EXPORTED.name, line) for line in losses.lines(whole=False)]
    return Export(files, warnings)
