"""The core values that came after format 1, compiled from data/standard/core/values.yaml.

`python -m railwright.outputs.manual` generates this file: do not edit it.
"""

from typing import NamedTuple

from railwright_runtime.contract.rules import Value


class LaterValue(NamedTuple):
    needs: str  # the primitive that it belongs to
    value: Value


LATER_VALUES: dict[str, LaterValue] = {}
