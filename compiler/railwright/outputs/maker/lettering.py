"""Sets a hex's name so that it stays inside the hex. 18xx-maker neither breaks nor shrinks one."""

import itertools
import math
from typing import NamedTuple

from railwright.outputs.draw.fonts import text_width
from railwright.outputs.draw.placement import Box

from .conventions import SCALE

_SIZES = (11, 10, 9, 8, 7, 6, 5)
_LINE = 1.2  # of the font's size
# The app uses the system's bold sans-serif. DejaVu Sans, the widest of the usual ones, is this much wider than ours.
_WIDER = 1.52


class Setting(NamedTuple):
    lines: tuple[str, ...]
    size: int

    @property
    def cost(self) -> float:
        """How much further from its favorite place a name should go, sooner than be set like this."""
        return 5 * math.pow(_SIZES[0] - self.size, 1.5) + 8 * (len(self.lines) - 1)

    def offsets(self) -> list[complex]:
        """Of each line from the middle of the name."""
        middle = (len(self.lines) - 1) / 2
        return [1j * (index - middle) * _LINE * self.size * SCALE for index in range(len(self.lines))]

    def boxes(self) -> tuple[Box, ...]:
        size = self.size * SCALE
        halves = (_WIDER * text_width(line, size, bold=True) / 2 for line in self.lines)
        return tuple(
            (-half, at.imag - 0.8 * size, half, at.imag + 0.5 * size)
            for half, at in zip(halves, self.offsets(), strict=True)
        )


def settings(name: str) -> list[Setting]:
    """The ways to set a name, the best first."""
    ways = [Setting(lines, size) for lines in _breaks(name) for size in _SIZES]
    return sorted(ways, key=lambda setting: setting.cost)


def _breaks(name: str) -> list[tuple[str, ...]]:
    """The name on one line, and as evenly as it goes on two and on three."""
    words = name.split()
    found: list[tuple[str, ...]] = [(name,)]
    for count in (1, 2):
        cuts = itertools.combinations(range(1, len(words)), count)
        ways = [
            tuple(" ".join(words[start:end]) for start, end in itertools.pairwise((0, *cut, len(words))))
            for cut in cuts
        ]
        # A figure alone on a line would be taken for a value.
        clear = [lines for lines in ways if not any(line.isdigit() for line in lines)]
        found += sorted(clear, key=lambda lines: max(map(len, lines)))[:1]
    return found
