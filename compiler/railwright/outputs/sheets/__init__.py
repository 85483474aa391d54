"""Prints a title: a reference sheet and a print-and-play kit, as HTML, PDF and SVG."""

from railwright.words import Words
from railwright_runtime.contract.bundle import Bundle

from .reference import make_reference
from .render import Templates
from .rulebook import Rulebook

__all__ = ["reference_html"]


def reference_html(bundle: Bundle) -> str:
    """The reference sheet in English, as one self-contained page. A bundle has no scenarios, so it has no example."""
    return Templates().html(make_reference(Rulebook(bundle, Words())))
