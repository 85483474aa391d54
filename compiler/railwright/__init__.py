"""Railwright compiles an 18xx game from YAML into a bundle, which `railwright_runtime` plays."""

import os
from collections.abc import Iterable
from typing import Any

from railwright.diagnostics import Diagnostic, TitleError

__all__ = ["Diagnostic", "TitleError", "compile_title"]


def compile_title(game: str | os.PathLike[str], variants: Iterable[str | os.PathLike[str]] = ()) -> dict[str, Any]:
    """The bundle of a bundled title, a TITLE/VARIANT, a folder or a YAML file, with any `variants` stacked on it.

    Raises TitleError, whose `diagnostics` are every error and warning.
    """
    from railwright.stages.pipeline import compile_sources

    return compile_sources(game, variants).require()
