"""The worked example: a scenario is played, and what it really did is printed, step by step."""

from .fitting import steps_of
from .playing import find_example
from .section import example_section, left_out_section

__all__ = ["example_section", "find_example", "left_out_section", "steps_of"]
