"""Compiles the title under a variant, so that the two can be compared."""

import functools
from pathlib import Path

from railwright.stages.pipeline import Compilation, compile_sources


def compile_base(compiled: Compilation) -> Compilation | None:
    """The title under a variant, however many are stacked on it. None for a title, or if it cannot stand alone."""
    title = compiled.base
    if title is None or title.path is None:
        return None
    below = [layer for layer in compiled.layers if layer in title.under or layer is title]
    texts = tuple((path, source.text) for layer in below for path, source in layer.sources.items())
    base = _compile(title.path, texts)
    return base if base.bundle else None


@functools.lru_cache(maxsize=1)
def _compile(title: Path, texts: tuple[tuple[Path, str], ...]) -> Compilation:
    """The `texts` are the cache's key: the workbench prints a variant at every save, and its base seldom changes."""
    return compile_sources(title)
