"""Finds the bundled titles and schemas."""

from functools import cache
from pathlib import Path
from typing import Literal


@cache
def resource_folder(name: Literal["data", "schema"]) -> Path:
    """The folder inside the installed package, or else at the top of the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / name if (package / name).is_dir() else package.parents[1] / name
