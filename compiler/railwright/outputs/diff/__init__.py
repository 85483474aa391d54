"""What differs between two games.

`compare` lists each changed thing by its path, for programs. `comparison` is for readers: it leads with the
differences that change how one plays, and tells the rules in the sentences of the games' own sheets.
"""

from .changes import compare
from .model import Change
from .report import Comparison, comparison
from .topics import TOPICS

__all__ = ["TOPICS", "Change", "Comparison", "compare", "comparison"]
