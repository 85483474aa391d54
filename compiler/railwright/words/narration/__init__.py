"""Moves and events as sentences. One that has no sentence of its own gets a general one from its declaration."""

from .lines import Line
from .narrator import Narrator, PassContext, pass_context
from .short_names import ShortNames

__all__ = ["Line", "Narrator", "PassContext", "ShortNames", "pass_context"]
