"""The ways that a scenario can fail."""

from railwright.diagnostics import Code

UNPLAYABLE = Code("unplayable-scenario", "A scenario's set-up or one of its moves is refused.")
UNMET = Code(
    "unmet-expectation", "In a scenario, a figure is not what was expected, or a move is not refused as expected."
)
