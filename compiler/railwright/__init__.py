"""Railwright compiles an 18xx game from YAML into a bundle, which `railwright_runtime` plays."""

from __future__ import annotations

# This module imports nothing, so that the command line is ready for Ctrl-C as soon as it starts.
TYPE_CHECKING = False
if TYPE_CHECKING:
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

    return dict(compile_sources(game, variants).require())


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from railwright import diagnostics

        return getattr(diagnostics, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
